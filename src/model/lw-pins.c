/* LwPins. One request solves all the pins that need it, so that the figures always change together.
 */

#include "config.h"

#include "model/lw-pins.h"

#include <glib/gi18n.h>

#include "analysis/exact/lw-analyse.h"
#include "core/lw-error.h"
#include "core/lw-text.h"
#include "formats/lw-file.h"
#include "model/lw-property.h"
#include "model/storage/lw-output.h"

struct _LwPins
{
  GObject parent_instance;

  GPtrArray *pins;    /* of LwPin */
  GPtrArray *removed; /* likewise */
  int removed_index;
  LwSeating seating;
  LwJob *job;
};

enum
{
  CHANGED,
  SOLVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LwPins, lw_pins, G_TYPE_OBJECT)

static void
pin_free (gpointer data)
{
  LwPin *pin = data;

  if (pin->file != NULL)
    lw_output_release (pin);
  g_free (pin->name);
  g_clear_pointer (&pin->design, lw_design_unref);
  g_clear_object (&pin->file);
  g_clear_pointer (&pin->figures, lw_figures_unref);
  g_free (pin->failure);
  g_free (pin);
}

/* The list cannot change under a request, since that starts a new one. */
typedef struct
{
  LwDesign *designs[LW_MAX_PINS]; /* by pin; NULL for one that is up to date */
  int players[LW_MAX_PINS];
  int n_designs;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  for (int i = 0; i < LW_MAX_PINS; i++)
    g_clear_pointer (&request->designs[i], lw_design_unref);
  g_free (request);
}

typedef struct
{
  const LwProgress *whole;
  int n_done;
  int n_designs;
} Share;

static gboolean
update_share (double fraction, gpointer data)
{
  const Share *share = data;

  return lw_progress_update (share->whole, (share->n_done + fraction) / share->n_designs);
}

/* Returns a GPtrArray with an LwPin for each index, of which only figures or failure are set. */
static gpointer
solve (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (pin_free);
  Share share = { lw_job_run_get_progress (run), 0, request->n_designs };

  for (int i = 0; i < LW_MAX_PINS; i++)
    {
      LwPin *answer = g_new0 (LwPin, 1);
      g_autoptr (GError) failure = NULL;

      g_ptr_array_add (answers, answer);
      if (request->designs[i] == NULL)
        continue;

      answer->figures = lw_analyse (request->designs[i], request->players[i],
                                    LW_FIGURES_GAME | LW_FIGURES_FEEL,
                                    &(LwProgress){ update_share, &share }, &failure);
      if (g_error_matches (failure, LW_ERROR, LW_ERROR_CANCELLED))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      answer->failure = failure != NULL ? g_strdup (failure->message) : NULL;
      share.n_done++;
    }
  return g_steal_pointer (&answers);
}

static void
take_answers (gpointer owner, gconstpointer data, gpointer result, const GError *error)
{
  LwPins *self = owner;
  const Request *request = data;
  const GPtrArray *answers = result;

  if (answers == NULL)
    return;

  for (guint i = 0; i < self->pins->len; i++)
    {
      LwPin *pin = self->pins->pdata[i];
      const LwPin *answer = answers->pdata[i];

      if (request->designs[i] == NULL)
        continue;
      g_clear_pointer (&pin->figures, lw_figures_unref);
      pin->figures = answer->figures != NULL ? lw_figures_ref (answer->figures) : NULL;
      pin->failure = g_strdup (answer->failure);
    }
  g_signal_emit (self, signals[SOLVED], 0);
}

static const LwJobKind solving = { solve, take_answers, free_request,
                                   (GDestroyNotify) g_ptr_array_unref };

void
lw_pins_solve (LwPins *self)
{
  Request request = { 0 };

  for (int i = 0; i < lw_pins_count (self); i++)
    {
      const LwPin *pin = lw_pins_get (self, i);

      request.players[i] = self->seating.own ? pin->design->players : self->seating.players;
      if (pin->failure == NULL
          && (pin->figures == NULL || pin->figures->players.count != request.players[i]))
        {
          request.designs[i] = lw_design_ref (pin->design);
          request.n_designs++;
        }
    }

  if (request.n_designs > 0)
    lw_job_start (self->job, g_memdup2 (&request, sizeof request));
  else
    lw_job_discard (self->job);
}

static void
lw_pins_dispose (GObject *object)
{
  LwPins *self = LW_PINS (object);

  g_clear_pointer (&self->job, lw_job_release);
  g_clear_pointer (&self->pins, g_ptr_array_unref);
  g_clear_pointer (&self->removed, g_ptr_array_unref);

  G_OBJECT_CLASS (lw_pins_parent_class)->dispose (object);
}

static void
lw_pins_class_init (LwPinsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_pins_dispose;

  signals[CHANGED] = lw_signal_plain (klass, "changed");
  signals[SOLVED] = lw_signal_plain (klass, "solved");
}

static void
lw_pins_init (LwPins *self)
{
  self->pins = g_ptr_array_new_with_free_func (pin_free);
  self->removed = g_ptr_array_new_with_free_func (pin_free);
  self->seating.players = 2;
  self->seating.seconds_per_throw = lw_design_fields_default (LW_MIN_SQUARES).seconds_per_throw;
  self->job = lw_job_new (&solving, self);
}

LwPins *
lw_pins_new (void)
{
  return g_object_new (LW_TYPE_PINS, NULL);
}

int
lw_pins_find (LwPins *self, LwDesign *design)
{
  for (int i = 0; i < lw_pins_count (self); i++)
    if (lw_design_equal (lw_pins_get (self, i)->design, design))
      return i;
  return LW_MAX_PINS;
}

static gboolean
check_room (LwPins *self, LwDesign *design, GError **error)
{
  int twin = lw_pins_find (self, design);

  if (twin != LW_MAX_PINS)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("That board is here already, as “%s”."),
                   lw_pins_get (self, twin)->name);
      return FALSE;
    }

  if (lw_pins_count (self) == LW_MAX_PINS)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("Up to %d boards can be compared. Remove one first."), LW_MAX_PINS);
      return FALSE;
    }
  return TRUE;
}

static void
announce_change (LwPins *self)
{
  lw_pins_solve (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
lw_pins_insert (LwPins *self,
                int index,
                LwDesign *design,
                const char *title,
                const char *file_name,
                GFile *file,
                GError **error)
{
  const char *taken[LW_MAX_PINS + 1] = { NULL };
  LwPin *pin;

  if (!check_room (self, design, error))
    return FALSE;

  for (int i = 0; i < lw_pins_count (self); i++)
    taken[i] = lw_pins_get (self, i)->name;
  pin = g_new0 (LwPin, 1);
  pin->name = lw_comparison_name (title, file_name, taken);
  pin->design = lw_design_ref (design);
  if (g_set_object (&pin->file, file))
    lw_output_protect (pin->file, LW_USE_COMPARED, pin);
  g_ptr_array_insert (self->pins, MIN (index, lw_pins_count (self)), pin);
  announce_change (self);
  return TRUE;
}

gboolean
lw_pins_add (LwPins *self, LwDesign *design, const char *title, GFile *file, GError **error)
{
  g_autofree char *file_name = file != NULL ? lw_file_dup_name (file) : NULL;

  return lw_pins_insert (self, LW_MAX_PINS, design, title, file_name, file, error);
}

gboolean
lw_pins_check_name (LwPins *self, int index, const char *name, GError **error)
{
  g_autofree char *clean = lw_text_clean (name);

  if (*clean == '\0' || g_utf8_strlen (clean, -1) > LW_MAX_NAME_LENGTH)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("A name needs 1 to %d characters."),
                   LW_MAX_NAME_LENGTH);
      return FALSE;
    }

  for (int i = 0; i < lw_pins_count (self); i++)
    if (i != index && g_str_equal (lw_pins_get (self, i)->name, clean))
      {
        g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("Another board is called “%s”."), clean);
        return FALSE;
      }
  return TRUE;
}

void
lw_pins_rename (LwPins *self, int index, const char *name)
{
  g_autofree char *old = NULL;
  LwPin *pin;

  g_return_if_fail (index >= 0 && index < lw_pins_count (self));

  pin = self->pins->pdata[index];
  old = pin->name;
  pin->name = lw_text_clean (name);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
lw_pins_remove (LwPins *self, int index, int count)
{
  g_return_if_fail (index >= 0 && index + count <= lw_pins_count (self));

  g_ptr_array_set_size (self->removed, 0);
  self->removed_index = index;
  for (int i = 0; i < count; i++)
    {
      g_ptr_array_add (self->removed, g_ptr_array_steal_index (self->pins, index));
      lw_output_release (self->removed->pdata[i]);
    }
  announce_change (self);
}

gboolean
lw_pins_restore (LwPins *self, GError **error)
{
  while (self->removed->len > 0)
    {
      const LwPin *pin = self->removed->pdata[0];

      /* One that has been pinned again meanwhile must not hold the others up. */
      if (lw_pins_find (self, pin->design) == LW_MAX_PINS
          && !lw_pins_insert (self, self->removed_index, pin->design, pin->name, NULL, pin->file,
                              error))
        return FALSE;
      self->removed_index++;
      g_ptr_array_remove_index (self->removed, 0);
    }
  return TRUE;
}

int
lw_pins_count (LwPins *self)
{
  return (int) self->pins->len;
}

const LwPin *
lw_pins_get (LwPins *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < lw_pins_count (self), NULL);

  return self->pins->pdata[index];
}

LwSeating
lw_pins_get_seating (LwPins *self)
{
  return self->seating;
}

void
lw_pins_set_seating (LwPins *self, LwSeating seating)
{
  gboolean same_players = seating.players == self->seating.players
                          && seating.own == self->seating.own;

  self->seating = seating;
  if (!same_players)
    lw_pins_solve (self);
  g_signal_emit (self, signals[SOLVED], 0);
}

double
lw_pins_get_pace (LwPins *self)
{
  return self->seating.own ? LW_OWN_PACE : self->seating.seconds_per_throw;
}

int
lw_pins_list_solved (LwPins *self, LwCompared boards[LW_MAX_PINS])
{
  int n_boards = 0;

  for (guint i = 0; i < self->pins->len; i++)
    {
      const LwPin *pin = self->pins->pdata[i];

      if (pin->figures != NULL)
        boards[n_boards++] = (LwCompared){ pin->name, pin->figures };
    }
  return n_boards;
}

LwTable *
lw_pins_tabulate (LwPins *self)
{
  LwCompared boards[LW_MAX_PINS];
  int n_boards = lw_pins_list_solved (self, boards);

  return n_boards > 0 ? lw_comparison_table (boards, n_boards, lw_pins_get_pace (self)) : NULL;
}

LwJob *
lw_pins_get_job (LwPins *self)
{
  return self->job;
}
