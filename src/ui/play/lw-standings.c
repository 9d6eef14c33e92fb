/* LwStandings. A row is made when its seat is first taken. */

#include "ui/play/lw-play-parts.h"

#include "report/lw-game-wording.h"
#include "ui/common/lw-widgets.h"

#define SPACING 6
#define COLUMNS 2

typedef struct
{
  GtkBox *box;
  LwPawnIcon *pawn;
  GtkLabel *name;
  GtkLabel *square;
} Row;

struct _LwStandings
{
  GtkGrid parent_instance;

  Row rows[LW_MAX_PLAYERS];
  int n_rows;
};

G_DEFINE_FINAL_TYPE (LwStandings, lw_standings, GTK_TYPE_GRID)

static void
add_row (LwStandings *self)
{
  int seat = self->n_rows++;
  Row *row = &self->rows[seat];

  row->box = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);
  row->pawn = g_object_new (LW_TYPE_PAWN_ICON, NULL);
  row->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign", 0.0,
                            "hexpand", TRUE, NULL);
  row->square = g_object_new (GTK_TYPE_LABEL, NULL);
  gtk_box_append (row->box, GTK_WIDGET (row->pawn));
  gtk_box_append (row->box, GTK_WIDGET (row->name));
  gtk_box_append (row->box, GTK_WIDGET (row->square));
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (row->box), seat % COLUMNS, seat / COLUMNS, 1, 1);
}

static void
lw_standings_class_init (LwStandingsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "standings");
}

static void
lw_standings_init (LwStandings *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", SPACING, "hexpand", FALSE,
                NULL);
}

void
lw_standings_update (LwStandings *self, const LwWorkspace *workspace)
{
  const LwPlaybackState *state = lw_playback_get_state (workspace->playback);

  while (self->n_rows < state->game.players)
    add_row (self);

  for (int seat = 0; seat < self->n_rows; seat++)
    {
      const Row *row = &self->rows[seat];

      gtk_widget_set_visible (GTK_WIDGET (row->box), seat < state->game.players);
      lw_widget_set_css_class (GTK_WIDGET (row->box), "has-turn",
                               seat == lw_playback_state_get_seat (state));
      lw_pawn_icon_show (row->pawn, lw_workspace_get_design (workspace), seat);
      lw_label_take_text (row->name, lw_wording_player (&state->game, seat));
      lw_label_take_text (row->square, g_strdup_printf ("%d", state->game.pieces[seat].square));
    }
}
