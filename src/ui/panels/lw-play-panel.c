/* LwPlayPanel. */

#include "config.h"

#include "ui/panels/lw-panels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/lw-pieces.h"
#include "report/lw-wording.h"
#include "ui/common/lw-fields.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/panels/lw-panel-parts.h"

#define SITTING_OPACITY 0.35
#define FRAMES_TO_FOLLOW 3

struct _LwPlayPanel
{
  GtkBox parent_instance;

  LwDiceView *dice;
  GtkDrawingArea *pawn;
  GtkLabel *status;
  GtkButton *throw_button;
  GtkButton *run_button;
  GtkWidget *skip_button;
  LwSettingButton *players;
  GtkLabel *refusal;
  GtkListView *log;
  GtkLabel *seed_label;
  GtkEditable *seed;

  const LwWorkspace *workspace;
  GListStore *log_rows; /* a placeholder for each entry, so that only those in sight are worded */
  int frames_to_follow;
};

G_DEFINE_FINAL_TYPE (LwPlayPanel, lw_play_panel, GTK_TYPE_BOX)

static const LwPlaybackState *
get_state (LwPlayPanel *self)
{
  return lw_playback_get_state (self->workspace->playback);
}

static void
draw_pawn (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LwPlayPanel *self = data;

  lw_pawn_paint (lw_playback_state_get_seat (get_state (self)),
                 lw_workspace_get_design (self->workspace), cr, (LwRect){ 0, 0, width, height });
}

static void
set_up_log_row (GtkListItemFactory *factory, GtkListItem *row)
{
  gtk_list_item_set_child (row, lw_label_new_paragraph (NULL, "numeric"));
  gtk_list_item_set_activatable (row, FALSE);
}

static char *
word_entry (const LwPlaybackState *state, guint position)
{
  const LwLogEntry *entry = &g_array_index (state->log, LwLogEntry, position);

  return entry->sat_out != LW_NOBODY
             ? lw_wording_sat_out (&state->game, &entry->play, entry->sat_out)
             : lw_wording_play (&state->game, &entry->play);
}

/* Only throws are numbered. */
static void
bind_log_row (LwPlayPanel *self, GtkListItem *row)
{
  const LwPlaybackState *state = get_state (self);
  guint position = gtk_list_item_get_position (row);
  GtkWidget *label = gtk_list_item_get_child (row);
  const LwLogEntry *entry = &g_array_index (state->log, LwLogEntry, position);
  g_autofree char *move = word_entry (state, position);

  lw_label_take_text (GTK_LABEL (label), entry->sat_out == LW_NOBODY
                                             ? g_strdup_printf ("%d.  %s", entry->number, move)
                                             : g_strdup (move));
  lw_widget_set_css_class (label, "sat-out", entry->sat_out != LW_NOBODY);
  lw_widget_set_accessible_name (gtk_widget_get_parent (label), move);
}

/* A list only guesses at the height of a new row until it has been laid out, and the status above
 * may grow as well, so the end is sought again for a few frames. */
static gboolean
follow_log (GtkWidget *log, GdkFrameClock *clock, gpointer data)
{
  LwPlayPanel *self = data;
  guint length = g_list_model_get_n_items (G_LIST_MODEL (self->log_rows));

  if (length > 0)
    gtk_widget_activate_action (log, "list.scroll-to-item", "u", length - 1);
  return --self->frames_to_follow > 0;
}

static void
update_log (LwPlayPanel *self)
{
  guint length = get_state (self)->log->len;

  if (length == g_list_model_get_n_items (G_LIST_MODEL (self->log_rows)))
    return;

  lw_list_store_resize (self->log_rows, length);
  if (self->frames_to_follow == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->log), follow_log, self, NULL);
  self->frames_to_follow = FRAMES_TO_FOLLOW;
}

static gboolean
throws_again (const LwPlaybackState *state)
{
  return state->log->len > 0
         && g_array_index (state->log, LwLogEntry, state->log->len - 1).play.move.turns == 0;
}

static char *
word_status (const LwPlaybackState *state)
{
  if (state->hopeless)
    return g_strdup (state->game.throws == 0 ? _ ("This board can never be won.")
                                             : _ ("Nobody can win any more."));
  if (state->over)
    return lw_wording_game_end (&state->game);
  if (state->sitter != LW_NOBODY)
    return word_entry (state, state->log->len - 1);
  if (throws_again (state))
    return state->game.players > 1
               ? g_strdup_printf (_ ("Player %d throws again"), state->game.seat + 1)
               : g_strdup (C_ ("status", "Throw again"));
  if (state->game.players > 1)
    return g_strdup_printf (_ ("Player %d’s turn"), state->game.seat + 1);
  if (state->game.throws == 0)
    return g_strdup (_ ("Ready to throw"));
  return g_strdup_printf (ngettext ("%d throw so far", "%d throws so far", state->game.throws),
                          state->game.throws);
}

/* Setting a tooltip asks the display where the pointer is, so it is not done for nothing. */
static void
show_running (GtkButton *button, gboolean running)
{
  const char *purpose = running ? _ ("Pause") : C_ ("verb", "Play");

  if (g_strcmp0 (purpose, gtk_widget_get_tooltip_text (GTK_WIDGET (button))) == 0)
    return;

  gtk_button_set_icon_name (button, running ? "media-playback-pause-symbolic"
                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), purpose);
  lw_widget_name_controls (GTK_WIDGET (button));
}

/* A seed that was refused is not in use, and that must stay said for as long as it stands there. */
static gboolean
read_seed (LwPlayPanel *self, gint64 *seed)
{
  g_autoptr (GError) error = NULL;

  if (!lw_entry_read_optional (self->seed, 0, LW_MAX_SEED, LW_FRESH_SEED, seed, &error))
    gtk_label_set_text (self->seed_label, error->message);
  lw_widget_set_css_class (GTK_WIDGET (self->seed_label), "error", error != NULL);
  return error == NULL;
}

static void
update (LwPlayPanel *self)
{
  const LwPlaybackState *state = get_state (self);
  gboolean sitting = state->sitter != LW_NOBODY;
  gint64 seed;

  lw_label_take_text (self->status, word_status (state));
  gtk_widget_queue_draw (GTK_WIDGET (self->pawn));
  gtk_widget_set_opacity (GTK_WIDGET (self->dice), sitting ? SITTING_OPACITY : 1);
  /* One button for both, so that the focus stays on it. */
  gtk_button_set_label (self->throw_button, sitting ? _ ("Miss the _Turn") : _ ("_Throw"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->throw_button), !state->over);
  gtk_widget_set_sensitive (self->skip_button, !state->over);
  show_running (self->run_button, state->running);
  update_log (self);

  if (!read_seed (self, &seed))
    return;
  if (state->replay)
    gtk_label_set_text (self->seed_label, _ ("This game is replayed from a run."));
  else
    lw_label_take_text (self->seed_label, g_strdup_printf (_ ("This game’s seed is %llu."),
                                                           (unsigned long long) state->seed));
}

static void
throw_dice (LwPlayPanel *self)
{
  lw_playback_set_running (self->workspace->playback, FALSE);
  lw_playback_throw (self->workspace->playback);
}

static void
toggle_running (LwPlayPanel *self)
{
  lw_playback_set_running (self->workspace->playback, !get_state (self)->running);
}

static void
skip (LwPlayPanel *self)
{
  lw_playback_skip (self->workspace->playback);
}

static void
restart (LwPlayPanel *self)
{
  lw_playback_restart (self->workspace->playback);
}

/* Each step of the slider doubles the speed. */
static void
on_speed_changed (LwPlayPanel *self, GtkAdjustment *adjustment)
{
  lw_playback_set_speed (self->workspace->playback, exp2 (gtk_adjustment_get_value (adjustment)));
}

static void
on_seed_changed (LwPlayPanel *self)
{
  gint64 seed;

  if (read_seed (self, &seed))
    lw_playback_set_seed (self->workspace->playback, seed);
}

static void
lw_play_panel_class_init (LwPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LW_TYPE_DICE_VIEW);
  g_type_ensure (LW_TYPE_SETTING_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("panels/lw-play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, dice);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, pawn);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, status);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, throw_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, skip_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, players);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, log);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, seed_label);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, seed);
  gtk_widget_class_bind_template_callback (widget_class, throw_dice);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running);
  gtk_widget_class_bind_template_callback (widget_class, skip);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
}

static void
lw_play_panel_init (LwPlayPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->log_rows = g_list_store_new (G_TYPE_OBJECT);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->log_rows));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_log_row), NULL);
  lw_observe (factory, "bind", bind_log_row, self);
  gtk_list_view_set_factory (self->log, factory);
  gtk_list_view_set_model (self->log, GTK_SELECTION_MODEL (selection));
}

void
lw_play_panel_bind (LwPlayPanel *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_dice_view_bind (self->dice, workspace);
  lw_setting_button_bind (self->players, workspace);
  lw_fields_guard (GTK_WIDGET (self), (LwRefusalFunc) lw_label_show_text, self->refusal);
  gtk_drawing_area_set_draw_func (self->pawn, draw_pawn, self, NULL);
  lw_observe (workspace->playback, "changed", update, self);
  update (self);
}
