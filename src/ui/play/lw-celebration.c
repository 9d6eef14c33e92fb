/* LwCelebration. Each scrap of confetti is a function of the time and of its own number. Where the
 * system asks for no motion they are shown once, in mid-air. */

#include "ui/play/lw-play-parts.h"

#include <math.h>

#include "report/lw-game-wording.h"
#include "ui/common/lw-magnifier.h"
#include "ui/common/lw-widgets.h"

#define N_SCRAPS 140
#define MILLISECONDS 5000
#define STILL_TIME 0.45
#define SCRAP_SHARE 0.022 /* of the shorter side of the board */

struct _LwCelebration
{
  AdwBin parent_instance;

  const LwWorkspace *workspace;
  GtkLabel *banner;
  AdwAnimation *fall;
  gboolean still;
};

G_DEFINE_FINAL_TYPE (LwCelebration, lw_celebration, ADW_TYPE_BIN)

/* Returns a number from 0 to 1 that is well spread over the scraps, and another for each @trait. */
static double
scatter (int scrap, int trait)
{
  return fmod ((scrap + 1) * sqrt (2 + 3 * trait), 1);
}

static void
snapshot_scrap (GtkSnapshot *snapshot, int scrap, double time, LwPoint size)
{
  float side = (float) (SCRAP_SHARE * fmin (size.x, size.y));
  guint32 colour = lw_pawn_get_colour (scrap % LW_MAX_PLAYERS);
  /* All begin above the board, and are below it at the end. */
  double fallen = time * (2.3 + scatter (scrap, 3)) - 0.1 - 1.1 * scatter (scrap, 1);
  double turn = 2 * G_PI * (scatter (scrap, 4) + 5 * time);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) (size.x * scatter (scrap, 0) + side * sin (turn)),
                                      (float) (size.y * fallen)));
  gtk_snapshot_rotate (snapshot, (float) (360 * scatter (scrap, 5) + 40 * turn));
  gtk_snapshot_append_color (
      snapshot,
      &(GdkRGBA){ (colour >> 16) / 255.F, (colour >> 8 & 0xff) / 255.F, (colour & 0xff) / 255.F,
                  1 },
      &GRAPHENE_RECT_INIT (-side / 2, 0, side, side * (float) (0.4 + 0.25 * cos (turn))));
  gtk_snapshot_restore (snapshot);
}

static void
lw_celebration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwCelebration *self = LW_CELEBRATION (widget);
  double time = self->still ? STILL_TIME : adw_animation_get_value (self->fall);
  LwPoint size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  for (int scrap = 0; time < 1 && scrap < N_SCRAPS; scrap++)
    snapshot_scrap (snapshot, scrap, time, size);
  GTK_WIDGET_CLASS (lw_celebration_parent_class)->snapshot (widget, snapshot);
}

static void
on_falling (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
update (LwCelebration *self)
{
  const LwPlaybackState *state = lw_playback_get_state (self->workspace->playback);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean begins = state->cheered && !gtk_widget_get_visible (widget);

  gtk_widget_set_visible (widget, state->cheered);
  if (state->cheered)
    lw_label_take_text (self->banner,
                        lw_wording_of_player (LW_PHRASE_WINS, &state->game, state->game.winner, 0));
  if (!begins)
    return;

  self->still = !lw_widget_should_animate (widget);
  adw_animation_play (self->fall);
}

static void
lw_celebration_dispose (GObject *object)
{
  g_clear_object (&LW_CELEBRATION (object)->fall);

  G_OBJECT_CLASS (lw_celebration_parent_class)->dispose (object);
}

static void
lw_celebration_class_init (LwCelebrationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_celebration_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = lw_celebration_snapshot;
}

static void
lw_celebration_init (LwCelebration *self)
{
  GtkWidget *magnifier = g_object_new (LW_TYPE_MAGNIFIER, NULL);

  g_object_set (self, "visible", FALSE, "can-target", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->banner = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->banner), "winner");
  gtk_widget_set_parent (GTK_WIDGET (self->banner), magnifier);
  lw_magnifier_set_room (LW_MAGNIFIER (magnifier), LW_CARD_ROOM_WIDTH, LW_CARD_ROOM_HEIGHT);
  adw_bin_set_child (ADW_BIN (self), magnifier);

  self->fall = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MILLISECONDS,
                                        adw_callback_animation_target_new (on_falling, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->fall), ADW_LINEAR);
}

void
lw_celebration_bind (LwCelebration *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_observe (workspace->playback, "changed", update, self);
}
