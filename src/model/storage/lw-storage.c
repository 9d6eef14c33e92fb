/* LwStorage. Saves wait in a queue, since each must know the tag that the one before left. */

#include "config.h"

#include "model/storage/lw-storage.h"

#include <glib/gi18n.h>

#include "formats/lw-board-file.h"
#include "formats/lw-file.h"
#include "model/lw-job.h"
#include "model/lw-property.h"
#include "model/storage/lw-draft-keeper-private.h"
#include "model/storage/lw-output.h"
#include "report/lw-wording.h"

struct _LwStorage
{
  GObject parent_instance;

  LwDocument *document;
  LwOrigin origin;
  LwDraftKeeper *keeper;
  GQueue saves;     /* of Save; the head is being written */
  guint generation; /* counts the boards that the document has held */
};

typedef struct
{
  LwStorage *storage;
  LwDesign *design;
  GFile *file;
  char *etag; /* the one to expect on disk, if any */
  GFile *own; /* the storage's file when the save was asked for, or NULL */
  guint generation;
  LwSavedFunc saved;
  gpointer data;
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
  lw_output_release (self);
  if (self->origin.file != NULL)
    lw_output_protect (self->origin.file, LW_USE_OPEN, self);
  if (self->origin.imported != NULL)
    lw_output_protect (self->origin.imported, LW_USE_IMPORTED, self);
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
      g_autofree char *etag = reading->etag != NULL ? g_strdup (reading->etag)
                                                    : lw_file_make_etag (reading->source);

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
lw_storage_close (LwStorage *self)
{
  g_return_if_fail (LW_IS_STORAGE (self));

  self->generation++;
  lw_output_release (self);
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

  g_object_unref (save->storage);
  lw_design_unref (save->design);
  g_object_unref (save->file);
  g_free (save->etag);
  g_clear_object (&save->own);
  g_free (save);
}

/* Returns the tag that the file now has. */
static gpointer
write_board (gconstpointer request, LwJobRun *run, GError **error)
{
  const Save *save = request;
  g_autoptr (GBytes) contents = NULL;

  if (!lw_board_file_check_size (save->design, error))
    return NULL;

  contents = lw_board_file_write (save->design);
  return lw_output_write_board (save->file, contents, save->etag, save->own, error)
             ? lw_file_make_etag (contents)
             : NULL;
}

static void
record_save (LwStorage *self, const Save *save, char *etag)
{
  /* The saves that wait for the same file will find this one there. */
  for (GList *link = self->saves.head; link != NULL; link = link->next)
    {
      Save *waiting = link->data;

      if (!g_file_equal (waiting->file, save->file))
        continue;
      g_set_object (&waiting->own, save->file);
      if (waiting->etag != NULL)
        {
          g_free (waiting->etag);
          waiting->etag = g_strdup (etag);
        }
    }
  if (save->generation != self->generation)
    return;

  set_origin (self, &(LwOrigin){ save->file, etag, self->origin.imported });
  lw_document_mark_saved (self->document, save->design);
  lw_draft_keeper_update (self->keeper);
}

static void
on_written (gpointer owner, gconstpointer request, gpointer etag, const GError *error)
{
  LwStorage *self = owner;
  const Save *save = g_queue_pop_head (&self->saves);

  if (error == NULL)
    record_save (self, save, etag);
  begin_next_save (self);
  save->saved (save->file, error, save->data);
}

static void
begin_next_save (LwStorage *self)
{
  static const LwJobKind saving = { write_board, on_written, free_save, g_free };

  if (!g_queue_is_empty (&self->saves))
    lw_job_do_once (&saving, self, g_queue_peek_head (&self->saves));
}

void
lw_storage_save (LwStorage *self, GFile *file, gboolean overwrite, LwSavedFunc saved, gpointer data)
{
  Save save;

  g_return_if_fail (LW_IS_STORAGE (self) && (file != NULL || self->origin.file != NULL));

  save = (Save){
    .storage = g_object_ref (self),
    .design = lw_design_ref (lw_document_get_design (self->document)),
    .file = g_object_ref (file != NULL ? file : self->origin.file),
    .etag = file == NULL && !overwrite ? g_strdup (self->origin.etag) : NULL,
    .generation = self->generation,
    .saved = saved,
    .data = data,
  };
  g_set_object (&save.own, self->origin.file);
  g_queue_push_tail (&self->saves, g_memdup2 (&save, sizeof save));
  if (self->saves.length == 1)
    begin_next_save (self);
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

  lw_output_release (self);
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
