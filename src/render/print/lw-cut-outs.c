/* The page that makes a printed board a whole game: the rules, pieces that stand up, and dice. */

#include "config.h"

#include "render/print/lw-cut-outs-private.h"

#include <glib/gi18n.h>

#include "render/art/lw-pawn.h"
#include "render/print/lw-paper-dice-private.h"
#include "report/lw-wording.h"

#define PIECES_HEIGHT 150.0
#define PIECE_WIDTH 48.0
#define FOOT_HEIGHT 20.0

#define MIN_DICE_HEIGHT 190.0
#define MAX_DICE_HEIGHT 330.0
#define ADVICE_HEIGHT 32.0

/* A strip that folds into a tent: a foot, a side, the other side upside down, and a foot. */
static void
paint_piece (int seat, LwTheme theme, cairo_t *cr, LwRect strip)
{
  double side = strip.height / 2 - FOOT_HEIGHT;
  double size = 0.84 * MIN (strip.width, side);

  cairo_save (cr);
  cairo_translate (cr, strip.x + strip.width / 2, strip.y + strip.height / 2);
  for (int half = 0; half < 2; half++)
    {
      lw_pawn_paint (seat, theme, cr, (LwRect){ -size / 2, (side - size) / 2, size, size });
      cairo_rectangle (cr, -strip.width / 2, side, strip.width, FOOT_HEIGHT);
      lw_draw_fill (cr, LW_INK_GLUE);
      cairo_move_to (cr, -strip.width / 2, side);
      cairo_rel_line_to (cr, strip.width, 0);
      lw_paper_stroke_fold (cr);
      cairo_rotate (cr, G_PI);
    }
  cairo_move_to (cr, -strip.width / 2, 0);
  cairo_rel_line_to (cr, strip.width, 0);
  lw_paper_stroke_fold (cr);
  cairo_restore (cr);

  cairo_rectangle (cr, strip.x, strip.y, strip.width, strip.height);
  lw_paper_stroke_cut (cr);
}

static void
paint_pieces (cairo_t *cr, LwRect area, gpointer data)
{
  LwDesign *design = data;
  double pitch = (area.width - PIECE_WIDTH) / (LW_MAX_PLAYERS - 1);

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    paint_piece (seat, design->theme, cr,
                 (LwRect){ area.x + seat * pitch, area.y, PIECE_WIDTH, area.height });
}

static void
paint_dice (cairo_t *cr, LwRect area, gpointer data)
{
  LwDesign *design = data;

  lw_paper_dice_paint (&design->rules.dice, design->theme, cr, area);
}

static void
add_dice (LwFlow *flow, LwDesign *design)
{
  const LwDice *dice = &design->rules.dice;

  if (lw_paper_dice_are_cubes (dice))
    {
      lw_flow_add_heading (flow, ngettext ("Die to make", "Dice to make", dice->count),
                           ADVICE_HEIGHT + MIN_DICE_HEIGHT);
      lw_flow_add_text (flow, LW_TYPE_NOTE,
                        _ ("Cut along the solid lines, fold along the dashed ones, and glue the "
                           "grey tabs inside."));
    }
  else
    {
      g_autofree char *spins
          /* Translators: %d is 2, 3 or 4. */
          = g_strdup_printf (_ ("Spin %d times for each throw, once for each die."), dice->count);

      lw_flow_add_heading (flow, _ ("Spinner"), 2 * ADVICE_HEIGHT + MIN_DICE_HEIGHT);
      lw_flow_add_text (flow, LW_TYPE_NOTE,
                        _ ("Hold a paper clip on the middle with the point of a pencil, and flick "
                           "it round."));
      if (dice->count > 1)
        lw_flow_add_text (flow, LW_TYPE_NOTE, spins);
    }
  lw_flow_add_picture (flow, MIN (lw_flow_get_room (flow).height, MAX_DICE_HEIGHT), paint_dice,
                       (gpointer) design);
}

void
lw_cut_outs_add (LwFlow *flow, LwDesign *design)
{
  g_auto (GStrv) rules = lw_wording_rules_leaflet (design);
  LwType title = LW_TYPE_TITLE;

  title.one_line = TRUE;
  if (*design->title != '\0')
    lw_flow_add_text (flow, title, design->title);
  lw_flow_add_heading (flow, _ ("How to play"), 0);
  lw_flow_add_list (flow, (const char *const *) rules, TRUE);

  lw_flow_add_heading (flow, _ ("Pieces"), ADVICE_HEIGHT + PIECES_HEIGHT);
  lw_flow_add_text (
      flow, LW_TYPE_NOTE,
      _ ("Cut out a strip, fold it into a tent, and glue one grey end on the other."));
  lw_flow_add_picture (flow, PIECES_HEIGHT, paint_pieces, (gpointer) design);

  add_dice (flow, design);
}
