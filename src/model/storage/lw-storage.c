/* LwStorage. Saves wait in a queue, since each must know the tag that the one before left. */

#include "config.h"

#include "model/storage/lw-storage.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "formats/lw-board-file.h"
#include "formats/lw-file.h"
#include "model/lw-property.h"
#include "model/storage/lw-draft-keeper-private.h"
#include "report/lw-wording.h"

struct _LwStorage
{
  GObject parent_instance;

  LwDocument *document;
  LwOrigin origin;
  LwDraftKeeper *keeper;
  GQueue saves;     /* of GTask, whose data is a Save; the head is being written */
  guint generation; /* counts the boards that the document has held */
};

typedef struct
{
  LwDesign *design;
  LwOrigin target;    /* its etag is the one to expect on disk, if any */
  char *written_etag; /* set by the worker */
  guint generation;
} Save;

enum
{
  PROP_FILE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint draft_failed_signal;

G_DEFINE_FINAL_TYPE (LwStorage, lw_storage, G_TYPE_OBJECT)

static void begin_next_save (LwStorage *self);

static void
set_origin (LwStorage *self, const LwOrigin *origin)
{
  gboolean changed = self->origin.file != origin->file;

  lw_origin_set (&self->origin, origin);
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
}

static void
reset (LwStorage *self, LwDesign *design, const LwOrigin *origin, gboolean edited)
{
  self->generation++;
  set_origin (self, origin);
  lw_document_reset (self->document, design, edited);
}

void
lw_storage_begin (LwStorage *self, LwDesign *design)
{
  g_return_if_fail (LW_IS_STORAGE (self));

  reset (self, design, &(LwOrigin){ 0 }, FALSE);
}

void
lw_storage_adopt (LwStorage *self, const LwReading *reading, GFile *file)
{
  g_return_if_fail (LW_IS_STORAGE (self) && reading->refusal == NULL);

  /* The old board's draft must never be paired with the new board's file. */
  lw_draft_keeper_discard (self->keeper);
  if (file != NULL && reading->form == LW_FORM_NATIVE)
    {
      g_autofree char *etag = lw_file_make_etag (reading->source);

      reset (self, reading->design, &(LwOrigin){ .file = file, .etag = etag }, FALSE);
    }
  else
    reset (self, reading->design, &(LwOrigin){ .imported = file }, TRUE);
}

void
lw_storage_restore (LwStorage *self, LwDraft *draft)
{
  g_return_if_fail (LW_IS_STORAGE (self));

  lw_draft_keeper_carry_on (self->keeper, draft);
  reset (self, draft->design, &draft->origin, TRUE);
}

void
lw_storage_discard_draft (LwStorage *self)
{
  g_return_if_fail (LW_IS_STORAGE (self));

  lw_draft_keeper_discard (self->keeper);
}

GFile *
lw_storage_get_file (LwStorage *self)
{
  g_return_val_if_fail (LW_IS_STORAGE (self), NULL);

  return self->origin.file;
}

static GFile *
get_nearest_file (LwStorage *self)
{
  return self->origin.file != NULL ? self->origin.file : self->origin.imported;
}

char *
lw_storage_dup_suggested_stem (LwStorage *self)
{
  char *stem;
  char *dot;

  if (get_nearest_file (self) == NULL)
    return g_strdup (lw_wording_title (lw_document_get_design (self->document)));

  stem = lw_file_dup_name (get_nearest_file (self));
  dot = strrchr (stem, '.');
  if (dot != NULL && dot != stem)
    *dot = '\0';
  return stem;
}

GFile *
lw_storage_dup_suggested_folder (LwStorage *self)
{
  g_return_val_if_fail (LW_IS_STORAGE (self), NULL);

  return get_nearest_file (self) != NULL ? g_file_get_parent (get_nearest_file (self)) : NULL;
}

static void
free_save (gpointer data)
{
  Save *save = data;

  lw_design_unref (save->design);
  lw_origin_clear (&save->target);
  g_free (save->written_etag);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  const LwOrigin *target = &save->target;
  g_autoptr (GBytes) contents = lw_board_file_write (save->design);
  g_autofree char *name = lw_file_dup_name (target->file);
  GError *error = NULL;

  save->written_etag = lw_file_make_etag (contents);
  if (target->imported != NULL && lw_file_is_same (target->file, target->imported))
    g_task_return_new_error (task, LW_ERROR, LW_ERROR_INVALID,
                             _ ("This board was imported from “%s”, which is never overwritten. "
                                "Choose another name."),
                             name);
  else if (lw_file_write (target->file, contents, target->etag, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Tells the saves that wait for the same file what they will find there. */
static void
pass_etag_on (gpointer task, gpointer data)
{
  Save *waiting = g_task_get_task_data (task);
  const Save *done = data;

  if (waiting->target.etag != NULL && g_file_equal (waiting->target.file, done->target.file))
    {
      g_free (waiting->target.etag);
      waiting->target.etag = g_strdup (done->written_etag);
    }
}

static void
record_save (LwStorage *self, Save *save)
{
  g_queue_foreach (&self->saves, pass_etag_on, save);
  if (save->generation != self->generation || self->document == NULL)
    return;

  set_origin (self, &(LwOrigin){ save->target.file, save->written_etag, save->target.imported });
  lw_document_mark_saved (self->document, save->design);
  lw_draft_keeper_update (self->keeper);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  LwStorage *self = data;
  g_autoptr (GTask) task = g_queue_peek_head (&self->saves);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    record_save (self, g_task_get_task_data (task));
  g_queue_pop_head (&self->saves);
  begin_next_save (self);

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The worker gets a task of its own that owns nothing, so the storage is never freed on it. */
static void
begin_next_save (LwStorage *self)
{
  g_autoptr (GTask) worker = NULL;

  if (g_queue_is_empty (&self->saves))
    return;

  worker = g_task_new (NULL, NULL, on_saved, self);
  g_task_set_task_data (worker, g_task_get_task_data (g_queue_peek_head (&self->saves)), NULL);
  g_task_run_in_thread (worker, save_in_thread);
}

void
lw_storage_save_async (LwStorage *self,
                       GFile *file,
                       gboolean overwrite,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  LwOrigin target;
  GTask *task;
  Save *save;

  g_return_if_fail (LW_IS_STORAGE (self) && (file != NULL || self->origin.file != NULL));

  target = self->origin;
  if (file != NULL)
    target.file = file;
  if (file != NULL || overwrite)
    target.etag = NULL;

  save = g_new0 (Save, 1);
  save->design = lw_design_ref (lw_document_get_design (self->document));
  save->generation = self->generation;
  lw_origin_set (&save->target, &target);

  task = g_task_new (self, NULL, callback, data);
  g_task_set_task_data (task, save, free_save);
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    begin_next_save (self);
}

gboolean
lw_storage_save_finish (LwStorage *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
on_draft_failed (gpointer self, const GError *error)
{
  /* Translators: %s is a sentence that gives the reason. */
  g_autofree char *message = g_strdup_printf (
      _ ("Your edits cannot be recovered after a crash until you save them. %s"), error->message);

  g_signal_emit (self, draft_failed_signal, 0, message);
}

static void
lw_storage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FILE)
    g_value_set_object (value, LW_STORAGE (object)->origin.file);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
lw_storage_dispose (GObject *object)
{
  LwStorage *self = LW_STORAGE (object);

  g_clear_pointer (&self->keeper, lw_draft_keeper_free);
  g_clear_object (&self->document);
  lw_origin_clear (&self->origin);

  G_OBJECT_CLASS (lw_storage_parent_class)->dispose (object);
}

static void
lw_storage_class_init (LwStorageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_storage_get_property;
  object_class->dispose = lw_storage_dispose;

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, LW_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  draft_failed_signal = g_signal_new ("draft-failed", LW_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lw_storage_init (LwStorage *self)
{
}

LwStorage *
lw_storage_new (LwDocument *document)
{
  LwStorage *self;

  g_return_val_if_fail (LW_IS_DOCUMENT (document), NULL);

  self = g_object_new (LW_TYPE_STORAGE, NULL);
  self->document = g_object_ref (document);
  self->keeper = lw_draft_keeper_new (document, &self->origin, on_draft_failed, self);
  return self;
}
