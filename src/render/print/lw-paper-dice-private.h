/* Dice made of paper: nets that fold into cubes, or a spinner. Lengths are in points. */

#pragma once

#include "render/art/lw-geometry.h"

/* Whether the faces of @dice can be shared out evenly over a cube. Other dice get a spinner. */
gboolean lw_paper_dice_are_cubes (const LwDice *dice);

/* Paints a net for each of @dice, or one spinner, into @area. Every face is as likely as it is on
 * the real dice. */
void lw_paper_dice_paint (const LwDice *dice, LwTheme theme, cairo_t *cr, LwRect area);

/* Stroke the current path as a line to cut along, or to fold along. */
void lw_paper_stroke_cut (cairo_t *cr);
void lw_paper_stroke_fold (cairo_t *cr);
