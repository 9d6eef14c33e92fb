/* LwDiceView. The faces that tumble past are for show, and draw nothing from the game's seed. */

#include "config.h"

#include "ui/play/lw-play-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/lw-pieces.h"
#include "ui/common/lw-widgets.h"

/* The side of a die, as shares of the height and of the width that each has. */
#define SHARE_OF_HEIGHT 0.76
#define SHARE_OF_WIDTH 0.82

#define TUMBLES 7
#define IDLE_OPACITY 0.55

struct _LwDiceView
{
  GtkDrawingArea parent_instance;

  const LwWorkspace *workspace;
  AdwAnimation *roll; /* from 1 down to 0, at rest */
};

G_DEFINE_FINAL_TYPE (LwDiceView, lw_dice_view, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LwDiceView *self = LW_DICE_VIEW (area);
  const LwPlaybackState *state = lw_playback_get_state (self->workspace->playback);
  LwDesign *design = lw_workspace_get_design (self->workspace);
  const LwDice *dice = &design->rules.dice;
  int highest = lw_dice_get_highest (dice) / dice->count;
  double side = fmin (SHARE_OF_HEIGHT * height, SHARE_OF_WIDTH * width / dice->count);
  double spin = state->moving ? adw_animation_get_value (self->roll) : 0;
  int tumble = (int) (spin * TUMBLES);

  cairo_push_group (cr);
  for (int i = 0; i < dice->count; i++)
    {
      int value = state->play.thrown.count > 0 ? state->play.thrown.values[i] : highest;

      if (tumble > 0)
        value = dice->faces[(tumble * 11 + i * 3 + state->game.throws) % dice->n_faces];

      cairo_save (cr);
      cairo_translate (cr, width / 2.0 + (i - (dice->count - 1) / 2.0) * side / SHARE_OF_WIDTH,
                       height / 2.0);
      cairo_rotate (cr, spin * G_PI * (i % 2 == 0 ? -1.5 : 1.5));
      lw_die_paint (value, highest, design, cr, (LwRect){ -side / 2, -side / 2, side, side });
      cairo_restore (cr);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, state->play.thrown.count > 0 ? 1 : IDLE_OPACITY);
}

static void
on_rolling (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
on_thrown (LwDiceView *self)
{
  const LwPlaybackState *state = lw_playback_get_state (self->workspace->playback);
  double seconds = state->play.returned ? 0 : LW_ROLL_SECONDS / state->speed;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->roll), (guint) (1000 * seconds));
  adw_animation_play (self->roll);
}

static void
on_changed (LwDiceView *self)
{
  const LwThrow *thrown = &lw_playback_get_state (self->workspace->playback)->play.thrown;
  g_autofree char *name = g_strdup_printf ("%s: %d", _ ("Dice"), lw_throw_get_total (thrown));

  lw_widget_set_accessible_name (GTK_WIDGET (self), thrown->count > 0 ? name : _ ("Dice"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lw_dice_view_dispose (GObject *object)
{
  g_clear_object (&LW_DICE_VIEW (object)->roll);

  G_OBJECT_CLASS (lw_dice_view_parent_class)->dispose (object);
}

static void
lw_dice_view_class_init (LwDiceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_dice_view_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lw_dice_view_init (LwDiceView *self)
{
  self->roll = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, 1,
                                        adw_callback_animation_target_new (on_rolling, self, NULL));
}

void
lw_dice_view_bind (LwDiceView *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  lw_observe (workspace->playback, "thrown", on_thrown, self);
  lw_observe (workspace->playback, "changed", on_changed, self);
  on_changed (self);
}
