/* LwAnimator. A throw is a roll of the dice, the piece's motion, and a rest. The next throw always
 * comes from a timeout, so that a game cannot recurse through itself when motion is skipped. */

#include "ui/play/lw-play-parts.h"

#include "render/art/lw-motion.h"
#include "ui/common/lw-widgets.h"

/* In seconds, at a natural pace. With no motion to watch, the rest gives time to read the move. */
#define REST 0.25
#define REST_WITHOUT_MOTION 0.9
#define REST_SITTING_OUT 1.5
#define REST_BEFORE_COMPUTER 0.9

struct _LwAnimator
{
  GObject parent_instance;

  LwBoardView *view;
  const LwWorkspace *workspace;
  gboolean shown;

  LwMotion *motion;
  double seconds; /* into the throw, at a natural pace */
  gint64 last_frame;
  guint tick;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (LwAnimator, lw_animator, G_TYPE_OBJECT)

static const LwPlaybackState *
get_state (LwAnimator *self)
{
  return lw_playback_get_state (self->workspace->playback);
}

static double
get_progress (LwAnimator *self)
{
  return CLAMP ((self->seconds - LW_ROLL_SECONDS) / lw_motion_get_seconds (self->motion), 0, 1);
}

static void
place_pawns (LwAnimator *self)
{
  const LwGame *game = &get_state (self)->game;
  LwGeometry geometry = *lw_board_view_get_geometry (self->view);
  LwPawn pawns[LW_MAX_PLAYERS];

  for (int seat = 0; seat < game->players; seat++)
    pawns[seat] = (LwPawn){
      .seat = seat,
      .at = lw_geometry_get_anchor (&geometry, game->pieces[seat].square),
      .active = seat == lw_playback_state_get_seat (get_state (self)),
    };
  if (self->motion != NULL)
    pawns[game->seat] = lw_motion_get_pawn (self->motion, get_progress (self));
  lw_board_view_set_pawns (self->view, pawns, self->shown ? game->players : 0);
}

static void
stop_motion (LwAnimator *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->view), self->tick);
  self->tick = 0;
  g_clear_pointer (&self->motion, lw_motion_free);
}

static gboolean
on_tick (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  LwAnimator *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->last_frame != 0)
    self->seconds += (double) (now - self->last_frame) / G_USEC_PER_SEC * get_state (self)->speed;
  self->last_frame = now;

  /* Settling removes this callback. */
  if (get_progress (self) >= 1)
    lw_playback_settle (self->workspace->playback);
  else
    place_pawns (self);
  return G_SOURCE_CONTINUE;
}

static void
on_timeout (gpointer data)
{
  LwAnimator *self = data;

  self->timeout = 0;
  if (get_state (self)->moving)
    lw_playback_settle (self->workspace->playback);
  else
    lw_playback_throw (self->workspace->playback);
}

static void
on_thrown (LwAnimator *self)
{
  LwScene scene = lw_board_view_get_scene (self->view);

  stop_motion (self);
  g_clear_handle_id (&self->timeout, g_source_remove);

  if (!lw_widget_should_animate (GTK_WIDGET (self->view)))
    {
      self->timeout = g_idle_add_once (on_timeout, self);
      return;
    }

  scene.design = lw_workspace_get_design (self->workspace);
  self->motion = lw_motion_new (&scene, &get_state (self)->play);
  self->seconds = get_state (self)->play.returned ? LW_ROLL_SECONDS : 0;
  self->last_frame = 0;
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->view), on_tick, self, NULL);
}

static void
on_changed (LwAnimator *self)
{
  const LwPlaybackState *state = get_state (self);
  double rest = lw_widget_should_animate (GTK_WIDGET (self->view)) ? REST : REST_WITHOUT_MOTION;

  if (!state->running)
    rest = REST_BEFORE_COMPUTER;
  if (state->sitter != LW_NOBODY)
    rest = REST_SITTING_OUT;
  if (!state->moving)
    {
      stop_motion (self);
      g_clear_handle_id (&self->timeout, g_source_remove);
      if (state->due)
        self->timeout = g_timeout_add_once ((guint) (1000 * rest / state->speed), on_timeout, self);
    }
  place_pawns (self);
}

static void
lw_animator_finalize (GObject *object)
{
  LwAnimator *self = LW_ANIMATOR (object);

  stop_motion (self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_object_unref (self->view);

  G_OBJECT_CLASS (lw_animator_parent_class)->finalize (object);
}

static void
lw_animator_class_init (LwAnimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_animator_finalize;
}

static void
lw_animator_init (LwAnimator *self)
{
}

/* The columns or the title may have moved the squares, so a motion under way no longer fits. */
static void
on_design_changed (LwAnimator *self)
{
  lw_playback_settle (self->workspace->playback);
}

LwAnimator *
lw_animator_new (LwBoardView *view, const LwWorkspace *workspace)
{
  LwAnimator *self = g_object_new (LW_TYPE_ANIMATOR, NULL);

  self->view = g_object_ref (view);
  self->workspace = workspace;
  lw_observe (workspace->playback, "thrown", on_thrown, self);
  lw_observe (workspace->playback, "changed", on_changed, self);
  lw_observe (workspace->document, "notify::design", on_design_changed, self);
  return self;
}

void
lw_animator_set_shown (LwAnimator *self, gboolean shown)
{
  self->shown = shown;
  place_pawns (self);
}
