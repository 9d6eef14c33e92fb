/* LwPlayPanel. Its buttons do not take the focus from a click, so Space always throws for someone
 * who uses the pointer. */

#include "config.h"

#include "ui/play/lw-play-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-game-wording.h"
#include "ui/common/lw-fields.h"
#include "ui/common/lw-magnifier.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/panels/lw-panel-parts.h"
#include "ui/play/lw-play-parts.h"

#define SITTING_OPACITY 0.35

/* The room that a presented page is laid out in, before it is magnified. */
#define PRESENTED_WIDTH 330
#define PRESENTED_HEIGHT 440
#define PRESENTED_ROW_HEIGHT 26

struct _LwPlayPanel
{
  AdwBin parent_instance;

  LwMagnifier *magnifier;
  GtkWidget *die_button;
  LwDiceView *dice;
  LwPawnIcon *pawn;
  GtkLabel *status;
  GtkLabel *news;
  LwStandings *standings;
  GtkButton *throw_button;
  GtkEditable *real_die;
  GtkButton *run_button;
  GtkWidget *skip_button;
  GtkButton *screen_button;
  GtkWidget *speed;
  GtkWidget *table_row;
  LwSettingButton *players;
  GtkMenuButton *names_button;
  LwNamesForm *names;
  GtkLabel *refusal;
  GtkWidget *way_back;
  GtkLabel *way_back_label;
  LwMoveLog *log;
  GtkWidget *seed_expander;
  GtkLabel *seed_label;
  GtkEditable *seed;

  const LwWorkspace *workspace;
  gboolean presenting;
  gboolean players_set; /* and not typed at since, so a further digit is not meant for that field */
};

G_DEFINE_FINAL_TYPE (LwPlayPanel, lw_play_panel, ADW_TYPE_BIN)

static const LwPlaybackState *
get_state (LwPlayPanel *self)
{
  return lw_playback_get_state (self->workspace->playback);
}

/* The log must not be empty. */
static const LwLogEntry *
get_last_entry (const LwPlaybackState *state)
{
  return &g_array_index (state->log, LwLogEntry, state->log->len - 1);
}

static gboolean
throws_again (const LwPlaybackState *state)
{
  return state->log->len > 0 && get_last_entry (state)->play.move.turns == 0;
}

static char *
word_status (const LwPlaybackState *state)
{
  const LwGame *game = &state->game;
  gboolean named = lw_wording_names_players (game);

  if (state->card != 0)
    return named ? lw_wording_of_player (LW_PHRASE_TURN, game, state->play.seat, 0)
                 : lw_wording_landing (game, state->play.seat, state->card);
  if (state->hopeless)
    return g_strdup (game->throws == 0 ? _ ("This board can never be won.")
                                       : _ ("Nobody can win any more."));
  if (state->over)
    return lw_wording_game_end (game);
  if (state->sitter != LW_NOBODY)
    return lw_wording_sat_out (game, &get_last_entry (state)->play,
                               get_last_entry (state)->sat_out);
  if (named)
    return lw_wording_of_player (throws_again (state) ? LW_PHRASE_THROWS_AGAIN : LW_PHRASE_TURN,
                                 game, game->seat, 0);
  if (throws_again (state))
    return g_strdup (C_ ("status", "Throw again"));
  if (game->throws == 0)
    return g_strdup (_ ("Ready to throw"));
  return g_strdup_printf (ngettext ("%d throw so far", "%d throws so far", game->throws),
                          game->throws);
}

/* Setting a tooltip asks the display where the pointer is, so it is not done for nothing. */
static void
show_purpose (GtkButton *button, const char *purpose, const char *icon)
{
  if (g_strcmp0 (purpose, gtk_widget_get_tooltip_text (GTK_WIDGET (button))) == 0)
    return;

  gtk_button_set_icon_name (button, icon);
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
show_seed (LwPlayPanel *self)
{
  const LwPlaybackState *state = get_state (self);
  gint64 seed;

  if (!read_seed (self, &seed))
    return;
  if (state->replay)
    gtk_label_set_text (self->seed_label, _ ("This game is replayed from a run."));
  else if (!state->by_seed)
    gtk_label_set_text (self->seed_label,
                        _ ("Throws were typed or taken back, so no seed repeats this game."));
  else
    lw_label_take_text (self->seed_label, g_strdup_printf (_ ("This game’s seed is %llu."),
                                                           (unsigned long long) state->seed));
}

static void
show_way_back (LwPlayPanel *self)
{
  gboolean other_design = FALSE;
  gboolean offered = lw_playback_can_go_back (self->workspace->playback, &other_design);

  lw_widget_show_or_pass_focus (self->way_back, offered, GTK_WIDGET (self->throw_button));
  gtk_label_set_text (self->way_back_label,
                      other_design ? _ ("The last game was not finished. Going back to it also "
                                        "puts back its board, rules and players.")
                                   : _ ("The last game was not finished."));
}

/* What has just happened stays up until the next throw has come to rest. */
static void
show_news (LwPlayPanel *self)
{
  const LwPlaybackState *state = get_state (self);
  g_autofree char *news = NULL;

  if (state->log->len > 0)
    news = lw_wording_play_in_lines (&state->game, &get_last_entry (state)->play);
  lw_standings_update (self->standings, self->workspace);
  gtk_label_set_text (self->news, news);
  lw_magnifier_set_room (self->magnifier, PRESENTED_WIDTH,
                         PRESENTED_HEIGHT + PRESENTED_ROW_HEIGHT * ((state->game.players + 1) / 2));
}

static void
update (LwPlayPanel *self)
{
  const LwPlaybackState *state = get_state (self);
  gboolean sitting = state->sitter != LW_NOBODY && state->card == 0;

  lw_label_take_text (self->status, word_status (state));
  lw_pawn_icon_show (self->pawn, lw_workspace_get_design (self->workspace),
                     lw_playback_state_get_seat (state));
  gtk_widget_set_opacity (GTK_WIDGET (self->dice), sitting ? SITTING_OPACITY : 1);
  /* One button for both, so that the focus stays on it. */
  gtk_button_set_label (self->throw_button, sitting ? _ ("Miss the _Turn") : _ ("_Throw"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->throw_button), !state->over && state->card == 0);
  gtk_widget_set_sensitive (self->skip_button, !state->over);
  if (state->running)
    show_purpose (self->run_button, _ ("Pause"), "media-playback-pause-symbolic");
  else
    show_purpose (self->run_button, C_ ("verb", "Play"), "media-playback-start-symbolic");
  show_way_back (self);
  show_seed (self);
  if (self->presenting)
    show_news (self);
}

static void
on_design_changed (LwPlayPanel *self)
{
  self->players_set = TRUE;
  update (self);
}

static void
clear_real_die (LwPlayPanel *self)
{
  gtk_editable_set_text (self->real_die, "");
}

static void
throw_dice (LwPlayPanel *self)
{
  lw_playback_set_running (self->workspace->playback, FALSE);
  lw_playback_throw (self->workspace->playback);
}

/* A throw that is refused stays, selected, for the next one to be typed over. */
static void
throw_real_die (LwPlayPanel *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->real_die)));
  g_auto (GStrv) dice = g_regex_split_simple ("[\\s+,]+", text, 0, 0);
  g_autofree char *thrown = g_strjoinv ("+", dice);

  if (*text == '\0')
    return;

  if (lw_playback_throw_typed (self->workspace->playback, thrown, &error))
    {
      clear_real_die (self);
      return;
    }
  lw_label_show_text (self->refusal, error->message);
  gtk_widget_add_css_class (GTK_WIDGET (self->real_die), "error");
  gtk_editable_select_region (self->real_die, 0, -1);
}

static void
on_real_die_changed (LwPlayPanel *self)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self->real_die), "error"))
    lw_label_show_text (self->refusal, NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self->real_die), "error");
}

static void
prepare_names (GtkMenuButton *button, gpointer data)
{
  LwPlayPanel *self = data;

  lw_names_form_fill (self->names, self->workspace);
}

/* Space should now throw, and not open the names again. */
static void
focus_throw (LwPlayPanel *self)
{
  if (!gtk_widget_grab_focus (GTK_WIDGET (self->throw_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->real_die));
}

static void
go_back (LwPlayPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!lw_playback_go_back (self->workspace->playback, &error))
    lw_label_show_text (self->refusal, error->message);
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
  g_type_ensure (LW_TYPE_MAGNIFIER);
  g_type_ensure (LW_TYPE_MOVE_LOG);
  g_type_ensure (LW_TYPE_NAMES_FORM);
  g_type_ensure (LW_TYPE_PAWN_ICON);
  g_type_ensure (LW_TYPE_SETTING_BUTTON);
  g_type_ensure (LW_TYPE_STANDINGS);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("play/lw-play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, magnifier);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, die_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, dice);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, pawn);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, status);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, news);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, standings);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, throw_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, real_die);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, skip_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, screen_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, speed);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, table_row);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, players);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, names_button);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, names);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, way_back);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, way_back_label);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, log);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, seed_expander);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, seed_label);
  gtk_widget_class_bind_template_child (widget_class, LwPlayPanel, seed);
  gtk_widget_class_bind_template_callback (widget_class, throw_dice);
  gtk_widget_class_bind_template_callback (widget_class, throw_real_die);
  gtk_widget_class_bind_template_callback (widget_class, on_real_die_changed);
  gtk_widget_class_bind_template_callback (widget_class, focus_throw);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running);
  gtk_widget_class_bind_template_callback (widget_class, skip);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
}

static void
lw_play_panel_init (LwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->names_button, prepare_names, self, NULL);
}

void
lw_play_panel_bind (LwPlayPanel *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_dice_view_bind (self->dice, workspace);
  lw_move_log_bind (self->log, workspace);
  lw_setting_button_bind (self->players, workspace);
  lw_fields_guard (GTK_WIDGET (self), (LwRefusalFunc) lw_label_show_text, self->refusal);
  lw_observe (workspace->playback, "changed", update, self);
  lw_observe (workspace->document, "notify::design", on_design_changed, self);
  lw_observe (workspace->playback, "thrown", clear_real_die, self);
  lw_play_panel_set_presenting (self, FALSE);
}

void
lw_play_panel_set_presenting (LwPlayPanel *self, gboolean presenting)
{
  GtkWidget *heir = GTK_WIDGET (self->throw_button);

  self->presenting = presenting;
  lw_widget_set_css_class (GTK_WIDGET (self), "presenting", presenting);
  gtk_widget_set_vexpand (self->die_button, presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->news), presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->standings), presenting);
  lw_widget_show_or_pass_focus (self->speed, !presenting, heir);
  lw_widget_show_or_pass_focus (self->table_row, !presenting, heir);
  lw_widget_show_or_pass_focus (GTK_WIDGET (self->log), !presenting, heir);
  lw_widget_show_or_pass_focus (self->seed_expander, !presenting, heir);
  if (presenting)
    show_purpose (self->screen_button, _ ("Leave Full Screen"), "view-restore-symbolic");
  else
    show_purpose (self->screen_button, _ ("Full Screen"), "view-fullscreen-symbolic");
  lw_magnifier_set_room (self->magnifier, 0, 0);
  update (self);
}

/* One die with a single digit on each face needs no Enter. */
static void
type_digit (LwPlayPanel *self, char digit)
{
  const LwDice *dice = &get_state (self)->game.board->rules.dice;
  int position;

  /* Somebody may be typing the answer. */
  if (get_state (self)->card != 0)
    return;

  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->real_die));
  gtk_editable_delete_selection (self->real_die);
  position = gtk_editable_get_position (self->real_die);
  gtk_editable_insert_text (self->real_die, (char[]){ digit, '\0' }, 1, &position);
  gtk_editable_set_position (self->real_die, position);
  if (dice->count == 1 && lw_dice_get_highest (dice) <= 9)
    throw_real_die (self);
}

static gboolean
is_within (GtkWidget *focus, gpointer field)
{
  return focus != NULL && gtk_widget_is_ancestor (focus, field);
}

static gboolean
wants_digits (LwPlayPanel *self, GtkWidget *focus)
{
  if (!GTK_IS_TEXT (focus) || is_within (focus, self->real_die))
    return FALSE;
  return !is_within (focus, self->players) || !self->players_set
         || gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL);
}

/* Space presses any button but Throw, and parts the dice of a throw that is being typed. */
static gboolean
wants_space (LwPlayPanel *self, GtkWidget *focus)
{
  if (is_within (focus, self->real_die))
    return !lw_entry_is_blank (self->real_die);
  return focus != GTK_WIDGET (self->throw_button)
         && (GTK_IS_BUTTON (focus) || GTK_IS_EXPANDER (focus));
}

gboolean
lw_play_panel_take_key (LwPlayPanel *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (g_unichar_isdigit (character) && !wants_digits (self, focus))
    type_digit (self, (char) ('0' + g_unichar_digit_value (character)));
  else if (character == ' ' && !wants_space (self, focus))
    throw_dice (self);
  else
    {
      /* Enter ends the typing, and anything else may be part of it. */
      self->players_set = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
      return FALSE;
    }
  return TRUE;
}
