/* LwLiveHints: one job for each gesture. */

#include "model/lw-live-hints.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-hints.h"
#include "model/lw-job.h"
#include "model/lw-property.h"

/* By square, in a reference-counted box. */
typedef struct
{
  double *means;
  double *minutes; /* NULL until they have come */
} Hints;

struct _LwLiveHints
{
  GObject parent_instance;

  LwDocument *document;
  LwEditor *editor;
  LwLiveFigures *figures;
  LwJob *job;
  gboolean has_gesture;
  gboolean has_minutes;
  Hints *hints; /* or NULL */
};

typedef struct
{
  LwDesign *design;
  int index;
  LwJump *places;
  gboolean with_minutes;
} Request;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LwLiveHints, lw_live_hints, G_TYPE_OBJECT)

static void
clear_hints (gpointer hints)
{
  g_free (((Hints *) hints)->means);
  g_free (((Hints *) hints)->minutes);
}

static void
hints_unref (gpointer hints)
{
  g_atomic_rc_box_release_full (hints, clear_hints);
}

static gpointer
compute (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  const LwProgress *progress = lw_job_run_get_progress (run);
  gsize size = (request->design->squares + 1) * sizeof (double);
  Hints hints = { lw_hints_compute (request->design, request->index, request->places, progress,
                                    error) };

  if (hints.means == NULL)
    return NULL;
  if (request->with_minutes)
    {
      Hints so_far = { g_memdup2 (hints.means, size) };

      lw_job_run_publish (run, g_atomic_rc_box_dup (sizeof so_far, &so_far));
      hints.minutes = g_memdup2 (hints.means, size);
      if (!lw_hints_convert_to_minutes (hints.minutes, request->design, request->index,
                                        request->places, progress, error))
        {
          clear_hints (&hints);
          return NULL;
        }
    }
  return g_atomic_rc_box_dup (sizeof hints, &hints);
}

/* An error is a limit that the figures already report, so it only means no hints. */
static void
deliver (gpointer owner, gconstpointer request, gpointer hints, const GError *error)
{
  LwLiveHints *self = owner;

  g_clear_pointer (&self->hints, hints_unref);
  self->hints = hints != NULL ? g_atomic_rc_box_acquire (hints) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
free_request (gpointer data)
{
  lw_design_unref (((Request *) data)->design);
  g_free (((Request *) data)->places);
  g_free (data);
}

static const LwJobKind hints_kind = { compute, deliver, free_request, hints_unref };

static Request *
request_new (LwDesign *design, const LwGesture *gesture, gboolean with_minutes)
{
  Request request = { lw_design_ref (design), gesture->index,
                      g_memdup2 (gesture->places, (design->squares + 1) * sizeof (LwJump)),
                      with_minutes };

  return g_memdup2 (&request, sizeof request);
}

static void
on_editor_changed (LwLiveHints *self)
{
  const LwGesture *gesture = lw_editor_get_gesture (self->editor);
  LwFigures *figures = lw_live_figures_get_current (self->figures);

  /* One gesture never follows another without a gap. */
  if (self->has_gesture == (gesture != NULL))
    return;

  self->has_gesture = gesture != NULL;
  self->has_minutes = gesture != NULL && figures != NULL && lw_analyse_can_price_players (figures);
  if (gesture == NULL)
    {
      lw_job_discard (self->job);
      deliver (self, NULL, NULL, NULL);
      return;
    }

  if (lw_jump_leads_away (&gesture->jump))
    lw_job_start (self->job, request_new (lw_document_get_design (self->document), gesture,
                                          self->has_minutes));
}

static void
lw_live_hints_finalize (GObject *object)
{
  LwLiveHints *self = LW_LIVE_HINTS (object);

  lw_job_release (self->job);
  g_clear_pointer (&self->hints, hints_unref);
  g_object_unref (self->figures);
  g_object_unref (self->editor);
  g_object_unref (self->document);

  G_OBJECT_CLASS (lw_live_hints_parent_class)->finalize (object);
}

static void
lw_live_hints_class_init (LwLiveHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_live_hints_finalize;

  changed_signal = lw_signal_plain (klass, "changed");
}

static void
lw_live_hints_init (LwLiveHints *self)
{
  self->job = lw_job_new (&hints_kind, self);
}

LwLiveHints *
lw_live_hints_new (LwDocument *document, LwEditor *editor, LwLiveFigures *figures)
{
  LwLiveHints *self = g_object_new (LW_TYPE_LIVE_HINTS, NULL);

  self->document = g_object_ref (document);
  self->editor = g_object_ref (editor);
  self->figures = g_object_ref (figures);
  lw_observe (editor, "changed", on_editor_changed, self);
  return self;
}

const double *
lw_live_hints_get_means (LwLiveHints *self)
{
  return lw_editor_get_gesture (self->editor) != NULL && self->hints != NULL ? self->hints->means
                                                                             : NULL;
}

gboolean
lw_live_hints_has_minutes (LwLiveHints *self)
{
  return self->has_minutes;
}

const double *
lw_live_hints_get_minutes (LwLiveHints *self)
{
  return lw_live_hints_get_means (self) != NULL ? self->hints->minutes : NULL;
}
