/* LwRosterView, and the small picture of a piece. Most windows never show the rows, so they are
 * made on demand. */

#include "config.h"

#include "ui/play/lw-play-parts.h"

#include <glib/gi18n.h>

#include "report/lw-game-wording.h"
#include "ui/common/lw-widgets.h"

#define SPACING 6
#define NAME_CHARS 14
#define STANDINGS_COLUMNS 2

typedef struct
{
  GtkWidget *box;
  GtkWidget *name;  /* an entry, or a label */
  GtkWidget *other; /* the check button for the computer, or a label with the square */
} Row;

struct _LwRosterView
{
  GtkBox parent_instance;

  const LwWorkspace *workspace;
  gboolean editable;
  Row rows[LW_MAX_PLAYERS];
};

G_DEFINE_FINAL_TYPE (LwRosterView, lw_roster_view, GTK_TYPE_BOX)

static void
draw_pawn (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LwWorkspace *workspace = data;
  int seat = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (area), "seat"));

  if (seat == LW_NOBODY)
    seat = lw_playback_state_get_seat (lw_playback_get_state (workspace->playback));
  lw_pawn_paint_in_play (seat, lw_workspace_get_design (workspace), cr,
                         (LwRect){ 0, 0, width, height });
}

void
lw_pawn_area_bind (GtkDrawingArea *area, const LwWorkspace *workspace, int seat)
{
  g_object_set_data (G_OBJECT (area), "seat", GINT_TO_POINTER (seat));
  gtk_drawing_area_set_draw_func (area, draw_pawn, (gpointer) workspace, NULL);
  lw_observe (workspace->document, "notify::design", gtk_widget_queue_draw, area);
  if (seat == LW_NOBODY)
    lw_observe (workspace->playback, "changed", gtk_widget_queue_draw, area);
}

static void
show_standing (const Row *row, const LwPlaybackState *state, int seat)
{
  lw_label_take_text (GTK_LABEL (row->name), lw_wording_player (&state->game, seat));
  lw_label_take_text (GTK_LABEL (row->other),
                      g_strdup_printf ("%d", state->game.pieces[seat].square));
  lw_widget_set_css_class (row->box, "has-turn", seat == lw_playback_state_get_seat (state));
}

static void
update (LwRosterView *self)
{
  const LwPlaybackState *state = lw_playback_get_state (self->workspace->playback);

  if (self->rows[0].box == NULL)
    return;

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    {
      g_autofree char *name = NULL;

      gtk_widget_set_visible (self->rows[seat].box, seat < state->game.players);
      if (!self->editable)
        show_standing (&self->rows[seat], state, seat);
      else
        gtk_entry_set_placeholder_text (GTK_ENTRY (self->rows[seat].name),
                                        name = lw_wording_player (&state->game, seat));
    }
}

static void
on_edited (LwRosterView *self, GtkWidget *control)
{
  for (Row *row = self->rows; row < self->rows + LW_MAX_PLAYERS; row++)
    if (control == row->name || control == row->other)
      lw_playback_set_player (self->workspace->playback, (int) (row - self->rows),
                              gtk_editable_get_text (GTK_EDITABLE (row->name)),
                              gtk_check_button_get_active (GTK_CHECK_BUTTON (row->other)));
}

/* Enter goes on to the next name, and leaves after the last. */
static void
on_name_activated (LwRosterView *self, GtkWidget *entry)
{
  GtkWidget *next = gtk_widget_get_next_sibling (gtk_widget_get_parent (entry));

  if (next == NULL || !gtk_widget_child_focus (next, GTK_DIR_TAB_FORWARD))
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
}

static void
make_fields (LwRosterView *self, Row *row, int seat)
{
  const LwPlayer *player = &lw_playback_get_state (self->workspace->playback)->game.roster[seat];
  g_autofree char *name = g_strdup_printf (_ ("Name of player %d"), seat + 1);
  g_autofree char *computer = g_strdup_printf (_ ("The computer is player %d"), seat + 1);

  row->name = g_object_new (GTK_TYPE_ENTRY, "text", player->name, "max-length",
                            LW_MAX_PLAYER_NAME_LENGTH, "width-chars", NAME_CHARS, "input-purpose",
                            GTK_INPUT_PURPOSE_NAME, NULL);
  row->other = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Computer"), "active",
                             player->computer, NULL);
  lw_widget_set_accessible_name (row->name, name);
  lw_widget_set_accessible_name (row->other, computer);
  lw_observe (row->name, "changed", on_edited, self);
  lw_observe (row->name, "activate", on_name_activated, self);
  lw_observe (row->other, "toggled", on_edited, self);
}

static void
make_rows (LwRosterView *self)
{
  int columns = self->editable ? 1 : STANDINGS_COLUMNS;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing",
                                SPACING, "row-spacing", self->editable ? SPACING : 0, "hexpand",
                                TRUE, NULL);

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    {
      Row *row = &self->rows[seat];
      GtkWidget *pawn = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_widget_add_css_class (pawn, "pawn");
      lw_pawn_area_bind (GTK_DRAWING_AREA (pawn), self->workspace, seat);
      if (self->editable)
        make_fields (self, row, seat);
      else
        {
          row->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                                    "hexpand", TRUE, NULL);
          row->other = gtk_label_new (NULL);
        }

      row->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
      gtk_box_append (GTK_BOX (row->box), pawn);
      gtk_box_append (GTK_BOX (row->box), row->name);
      gtk_box_append (GTK_BOX (row->box), row->other);
      gtk_grid_attach (grid, row->box, seat % columns, seat / columns, 1, 1);
    }
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (grid));
}

static void
lw_roster_view_class_init (LwRosterViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "rosterview");
}

static void
lw_roster_view_init (LwRosterView *self)
{
}

void
lw_roster_view_bind (LwRosterView *self, const LwWorkspace *workspace, gboolean editable)
{
  self->workspace = workspace;
  self->editable = editable;
  lw_observe (workspace->playback, "changed", update, self);
}

void
lw_roster_view_wake (LwRosterView *self)
{
  if (self->rows[0].box == NULL)
    make_rows (self);
  update (self);
}
