/* LwPinStore. On disk there is an ordinary board file for each pin, and a key file that lists them.
 * A board can be large, so it is written once, and a new name or order touches only the list. */

#include "config.h"

#include "model/lw-pin-store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/lw-validator.h"
#include "formats/lw-board-file.h"
#include "formats/lw-file.h"
#include "formats/lw-reading.h"
#include "model/lw-property.h"

#define LIST_NAME "boards.ini"
#define SEATING_GROUP "Seating"

/* A board that cannot be read, perhaps because a later release wrote it, is put out of harm's way.
 */
#define SET_ASIDE_SUFFIX ".unread"

typedef struct
{
  char *id; /* the name of its file in the folder, and of its group in the list */
  char *name;
  LwDesign *design;
  GFile *file;
} Entry;

/* All that is kept, as an immutable value. */
typedef struct
{
  Entry entries[LW_MAX_PINS];
  int n_entries;
  LwSeating seating;
  char *failure; /* why a board is missing, or NULL */
} Shelf;

struct _LwPinStore
{
  GObject parent_instance;

  LwPins *pins;
  Shelf *shelf; /* as last read or sent to be written; NULL until it is loaded */
  LwJob *reading;
  LwJob *writing;
  gboolean failing;
};

enum
{
  LOADED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LwPinStore, lw_pin_store, G_TYPE_OBJECT)

static void
clear_shelf (gpointer data)
{
  Shelf *shelf = data;

  for (int i = 0; i < shelf->n_entries; i++)
    {
      g_free (shelf->entries[i].id);
      g_free (shelf->entries[i].name);
      lw_design_unref (shelf->entries[i].design);
      g_clear_object (&shelf->entries[i].file);
    }
  g_free (shelf->failure);
}

static void
shelf_unref (gpointer shelf)
{
  g_atomic_rc_box_release_full (shelf, clear_shelf);
}

/* A NULL @name gives the folder itself. */
static GFile *
locate (const char *name)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "ladderworks", "compare", name, NULL);
}

/* Returns the names of the board files in the folder. */
static GStrv
list_boards (void)
{
  g_autoptr (GFile) folder = locate (NULL);
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, LW_BOARD_FILE_EXTENSION))
      g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

static void
read_entry (Shelf *shelf, GKeyFile *list, const char *id)
{
  g_autoptr (GFile) file = locate (id);
  g_autoptr (GBytes) source = lw_file_read (file, NULL, NULL);
  g_autoptr (LwReading) reading = source != NULL ? lw_reading_new (source, NULL, NULL) : NULL;
  g_autofree char *name = g_key_file_get_string (list, id, "name", NULL);
  g_autofree char *uri = g_key_file_get_string (list, id, "file", NULL);
  g_autofree char *aside = g_strconcat (g_file_peek_path (file), SET_ASIDE_SUFFIX, NULL);

  if (reading != NULL && reading->form == LW_FORM_NATIVE
      && lw_validate_possible (reading->design, NULL))
    {
      shelf->entries[shelf->n_entries++] =
          (Entry){ g_strdup (id), g_strdup (name != NULL ? name : reading->design->title),
                   lw_design_ref (reading->design), uri != NULL ? g_file_new_for_uri (uri) : NULL };
      return;
    }

  g_rename (g_file_peek_path (file), aside);
  if (shelf->failure == NULL)
    shelf->failure = g_strdup_printf (_ ("The copy of “%s” that was kept could not be read."),
                                      name != NULL ? name : id);
}

static void
read_seating (GKeyFile *list, LwSeating *seating)
{
  int players = g_key_file_get_integer (list, SEATING_GROUP, "players", NULL);
  double seconds = g_key_file_get_double (list, SEATING_GROUP, "seconds-per-throw", NULL);

  if (players >= 1 && players <= LW_MAX_PLAYERS && seconds >= LW_MIN_SECONDS_PER_THROW
      && seconds <= LW_MAX_SECONDS_PER_THROW)
    *seating = (LwSeating){ players, seconds,
                            g_key_file_get_boolean (list, SEATING_GROUP, "own", NULL) };
}

/* Takes the LwSeating to fall back on, and returns a Shelf. Without a list, no board is lost. */
static gpointer
read_shelf (gconstpointer seating, LwJobRun *run, GError **error)
{
  Shelf *shelf = g_atomic_rc_box_new0 (Shelf);
  g_autoptr (GFile) file = locate (LIST_NAME);
  g_autoptr (GKeyFile) list = g_key_file_new ();
  gboolean listed = g_key_file_load_from_file (list, g_file_peek_path (file), 0, NULL)
                    && g_key_file_has_group (list, SEATING_GROUP);
  g_auto (GStrv) ids = listed ? g_key_file_get_groups (list, NULL) : list_boards ();

  shelf->seating = *(const LwSeating *) seating;
  read_seating (list, &shelf->seating);
  for (int i = 0; ids[i] != NULL && shelf->n_entries < LW_MAX_PINS; i++)
    if (g_str_has_suffix (ids[i], LW_BOARD_FILE_EXTENSION)
        && strchr (ids[i], G_DIR_SEPARATOR) == NULL)
      read_entry (shelf, list, ids[i]);
  return shelf;
}

static gboolean
write_entry (const Entry *entry, GKeyFile *list, GError **error)
{
  g_autoptr (GFile) file = locate (entry->id);
  g_autofree char *uri = entry->file != NULL ? g_file_get_uri (entry->file) : NULL;
  g_autoptr (GBytes) board = NULL;

  g_key_file_set_string (list, entry->id, "name", entry->name);
  if (uri != NULL)
    g_key_file_set_string (list, entry->id, "file", uri);
  if (g_file_query_exists (file, NULL))
    return TRUE;
  board = lw_board_file_write (entry->design);
  return lw_file_write (file, board, NULL, NULL, error);
}

static void
delete_unlisted (GKeyFile *list)
{
  g_auto (GStrv) ids = list_boards ();

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (GFile) file = locate (ids[i]);

      if (!g_key_file_has_group (list, ids[i]))
        g_file_delete (file, NULL, NULL);
    }
}

/* New boards, then the list, then old boards: whenever it is cut short, the list is true. */
static gpointer
write_shelf (gconstpointer request, LwJobRun *run, GError **error)
{
  const Shelf *shelf = request;
  g_autoptr (GFile) folder = locate (NULL);
  g_autoptr (GFile) file = locate (LIST_NAME);
  g_autoptr (GKeyFile) list = g_key_file_new ();
  g_autoptr (GBytes) contents = NULL;
  gsize length;
  char *text;

  /* If this fails, so does the writing, and that gives the reason. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_key_file_set_integer (list, SEATING_GROUP, "players", shelf->seating.players);
  g_key_file_set_double (list, SEATING_GROUP, "seconds-per-throw",
                         shelf->seating.seconds_per_throw);
  g_key_file_set_boolean (list, SEATING_GROUP, "own", shelf->seating.own);
  for (int i = 0; i < shelf->n_entries; i++)
    if (!write_entry (&shelf->entries[i], list, error))
      return NULL;

  text = g_key_file_to_data (list, &length, NULL);
  contents = g_bytes_new_take (text, length);
  if (lw_file_write (file, contents, NULL, NULL, error))
    delete_unlisted (list);
  return NULL;
}

/* Of a run of failures, only the first is told. */
static void
on_written (gpointer owner, gconstpointer request, gpointer result, const GError *error)
{
  LwPinStore *self = owner;

  if (error != NULL && !self->failing)
    {
      /* Translators: %s is a sentence that gives the reason. */
      g_autofree char *message =
          g_strdup_printf (_ ("These boards cannot be kept for next time. %s"), error->message);

      g_signal_emit (self, signals[FAILED], 0, message);
    }
  self->failing = error != NULL;
}

static char *
dup_id (const Shelf *shelf, LwDesign *design)
{
  g_autofree char *fresh = g_uuid_string_random ();

  for (int i = 0; i < shelf->n_entries; i++)
    if (shelf->entries[i].design == design)
      return g_strdup (shelf->entries[i].id);
  return g_strconcat (fresh, LW_BOARD_FILE_EXTENSION, NULL);
}

static void
keep_pins (LwPinStore *self)
{
  Shelf *shelf = g_atomic_rc_box_new0 (Shelf);

  shelf->seating = lw_pins_get_seating (self->pins);
  shelf->n_entries = lw_pins_count (self->pins);
  for (int i = 0; i < shelf->n_entries; i++)
    {
      const LwPin *pin = lw_pins_get (self->pins, i);

      shelf->entries[i] = (Entry){ dup_id (self->shelf, pin->design), g_strdup (pin->name),
                                   lw_design_ref (pin->design) };
      g_set_object (&shelf->entries[i].file, pin->file);
    }
  shelf_unref (self->shelf);
  self->shelf = shelf;
  lw_job_queue (self->writing, g_atomic_rc_box_acquire (shelf));
}

static void
on_solved (LwPinStore *self)
{
  LwSeating now = lw_pins_get_seating (self->pins);
  LwSeating kept = self->shelf->seating;

  if (now.players != kept.players || now.seconds_per_throw != kept.seconds_per_throw
      || now.own != kept.own)
    keep_pins (self);
}

static void
on_read (gpointer owner, gconstpointer request, gpointer result, const GError *error)
{
  LwPinStore *self = owner;
  const Shelf *shelf = result;

  lw_pins_set_seating (self->pins, shelf->seating);
  for (const Entry *entry = shelf->entries; entry < shelf->entries + shelf->n_entries; entry++)
    lw_pins_add (self->pins, entry->design, entry->name, entry->file, NULL);
  /* Whoever asked may have gone, and exiting waits for every job. */
  lw_job_discard (lw_pins_get_job (self->pins));

  self->shelf = g_atomic_rc_box_acquire (result);
  g_signal_connect_object (self->pins, "changed", G_CALLBACK (keep_pins), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pins, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  if (shelf->failure != NULL)
    {
      g_signal_emit (self, signals[FAILED], 0, shelf->failure);
      keep_pins (self);
    }
  g_signal_emit (self, signals[LOADED], 0);
}

static void
lw_pin_store_dispose (GObject *object)
{
  LwPinStore *self = LW_PIN_STORE (object);

  g_clear_pointer (&self->reading, lw_job_release);
  g_clear_pointer (&self->writing, lw_job_release);
  g_clear_pointer (&self->shelf, shelf_unref);
  g_clear_object (&self->pins);

  G_OBJECT_CLASS (lw_pin_store_parent_class)->dispose (object);
}

static void
lw_pin_store_class_init (LwPinStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_pin_store_dispose;

  signals[LOADED] = lw_signal_plain (klass, "loaded");
  signals[FAILED] = g_signal_new ("failed", LW_TYPE_PIN_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lw_pin_store_init (LwPinStore *self)
{
  static const LwJobKind reading = { read_shelf, on_read, g_free, shelf_unref };
  static const LwJobKind writing = { write_shelf, on_written, shelf_unref };
  LwSeating seating;

  self->pins = lw_pins_new ();
  self->reading = lw_job_new (&reading, self);
  self->writing = lw_job_new (&writing, self);
  seating = lw_pins_get_seating (self->pins);
  lw_job_start (self->reading, g_memdup2 (&seating, sizeof seating));
}

LwPinStore *
lw_pin_store_new (void)
{
  return g_object_new (LW_TYPE_PIN_STORE, NULL);
}

LwPins *
lw_pin_store_get_pins (LwPinStore *self)
{
  return self->pins;
}

gboolean
lw_pin_store_is_loaded (LwPinStore *self)
{
  return self->shelf != NULL;
}
