/* LwNamesForm. What is typed takes effect at once. */

#include "config.h"

#include "ui/play/lw-play-parts.h"

#include <glib/gi18n.h>

#include "report/lw-game-wording.h"
#include "ui/common/lw-widgets.h"

#define SPACING 6
#define NAME_CHARS 14

struct _LwNamesForm
{
  GtkBox parent_instance;

  LwPlayback *playback;
  GtkEntry *names[LW_MAX_PLAYERS];
  GtkCheckButton *computers[LW_MAX_PLAYERS];
};

G_DEFINE_FINAL_TYPE (LwNamesForm, lw_names_form, GTK_TYPE_BOX)

static const LwGame *
get_game (LwNamesForm *self)
{
  return &lw_playback_get_state (self->playback)->game;
}

static void
show_placeholder (LwNamesForm *self, int seat)
{
  g_autofree char *name = lw_wording_player (get_game (self), seat);

  gtk_entry_set_placeholder_text (self->names[seat], name);
}

static void
on_edited (LwNamesForm *self, gpointer control)
{
  int seat = 0;

  while (control != self->names[seat] && control != self->computers[seat])
    seat++;
  lw_playback_set_player (self->playback, seat,
                          gtk_editable_get_text (GTK_EDITABLE (self->names[seat])),
                          gtk_check_button_get_active (self->computers[seat]));
  show_placeholder (self, seat);
}

/* Enter goes on to the next name, and leaves after the last. */
static void
on_name_activated (GtkWidget *entry)
{
  GtkWidget *next = gtk_widget_get_next_sibling (gtk_widget_get_parent (entry));

  if (next != NULL)
    gtk_widget_child_focus (next, GTK_DIR_TAB_FORWARD);
  else
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
}

static GtkWidget *
make_row (LwNamesForm *self, LwDesign *design, int seat)
{
  const LwPlayer *player = &get_game (self)->seats[seat];
  g_autofree char *name = g_strdup_printf (_ ("Name of player %d"), seat + 1);
  g_autofree char *computer = g_strdup_printf (_ ("The computer is player %d"), seat + 1);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);
  LwPawnIcon *pawn = g_object_new (LW_TYPE_PAWN_ICON, NULL);

  self->names[seat] = g_object_new (GTK_TYPE_ENTRY, "text", player->name, "max-length",
                                    LW_MAX_PLAYER_NAME_LENGTH, "width-chars", NAME_CHARS,
                                    "input-purpose", GTK_INPUT_PURPOSE_NAME, NULL);
  self->computers[seat] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Computer"), "active",
                                        player->computer, NULL);
  lw_pawn_icon_show (pawn, design, seat);
  show_placeholder (self, seat);
  lw_widget_set_accessible_name (GTK_WIDGET (self->names[seat]), name);
  lw_widget_set_accessible_name (GTK_WIDGET (self->computers[seat]), computer);
  g_signal_connect (self->names[seat], "activate", G_CALLBACK (on_name_activated), NULL);
  lw_observe (self->names[seat], "changed", on_edited, self);
  lw_observe (self->computers[seat], "toggled", on_edited, self);

  gtk_box_append (row, GTK_WIDGET (pawn));
  gtk_box_append (row, GTK_WIDGET (self->names[seat]));
  gtk_box_append (row, GTK_WIDGET (self->computers[seat]));
  return GTK_WIDGET (row);
}

static void
lw_names_form_class_init (LwNamesFormClass *klass)
{
}

static void
lw_names_form_init (LwNamesForm *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
}

void
lw_names_form_fill (LwNamesForm *self, const LwWorkspace *workspace)
{
  self->playback = workspace->playback;
  lw_widget_remove_children (GTK_WIDGET (self));
  for (int seat = 0; seat < get_game (self)->players; seat++)
    gtk_box_append (GTK_BOX (self), make_row (self, lw_workspace_get_design (workspace), seat));
}
