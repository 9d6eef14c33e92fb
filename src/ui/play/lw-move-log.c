/* LwMoveLog. */

#include "config.h"

#include "ui/play/lw-play-parts.h"

#include <glib/gi18n.h>

#include "report/lw-game-wording.h"
#include "ui/common/lw-widgets.h"

#define FRAMES_TO_FOLLOW 3

struct _LwMoveLog
{
  AdwBin parent_instance;

  LwPlayback *playback;
  GtkWidget *list;
  GListStore *rows; /* a placeholder for each entry, so that only those in sight are worded */
  int frames_to_follow;
};

G_DEFINE_FINAL_TYPE (LwMoveLog, lw_move_log, ADW_TYPE_BIN)

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *row)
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
bind_row (LwMoveLog *self, GtkListItem *row)
{
  const LwPlaybackState *state = lw_playback_get_state (self->playback);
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
follow_end (GtkWidget *log, GdkFrameClock *clock, gpointer data)
{
  LwMoveLog *self = data;
  guint length = g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  if (length > 0)
    gtk_widget_activate_action (log, "list.scroll-to-item", "u", length - 1);
  return --self->frames_to_follow > 0;
}

static void
update (LwMoveLog *self)
{
  guint length = lw_playback_get_state (self->playback)->log->len;

  if (length == g_list_model_get_n_items (G_LIST_MODEL (self->rows)))
    return;

  lw_list_store_resize (self->rows, length);
  if (self->frames_to_follow == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->list), follow_end, self, NULL);
  self->frames_to_follow = FRAMES_TO_FOLLOW;
}

static void
lw_move_log_class_init (LwMoveLogClass *klass)
{
}

static void
lw_move_log_init (LwMoveLog *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  lw_observe (factory, "bind", bind_row, self);
  self->rows = g_list_store_new (G_TYPE_OBJECT);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->rows))), factory);
  gtk_widget_add_css_class (self->list, "log");
  lw_widget_set_accessible_name (self->list, _ ("Move log"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

void
lw_move_log_bind (LwMoveLog *self, const LwWorkspace *workspace)
{
  self->playback = workspace->playback;
  lw_observe (self->playback, "rewritten", g_list_store_remove_all, self->rows);
  lw_observe (self->playback, "changed", update, self);
}
