/* What the game is played with: pieces and dice. Each of the LW_MAX_PLAYERS seats has its own
 * shape, colour and number. A design gives them its theme and font, and may be a copy of one's
 * fields. */

#pragma once

#include "render/art/lw-geometry.h"

/* A piece as it is seen on the board. Pawns at or near one point make room for each other. */
typedef struct
{
  int seat;        /* from 0 */
  LwPoint at;      /* lw_geometry_get_anchor() for a piece at rest */
  double lift;     /* how high it is in a hop, in squares */
  gboolean active; /* it is this seat's turn: ringed, and above the others */
} LwPawn;

/* Returns the bright colour of @seat, as 0xRRGGBB. */
guint32 lw_pawn_get_colour (int seat);

/* Paints the piece of @seat in the middle of @area, in the units of @cr. */
void lw_pawn_paint (int seat, LwDesign *design, cairo_t *cr, LwRect area);

/* The same on a screen, where it keeps its colour under the themes that are for a photocopier. */
void lw_pawn_paint_in_play (int seat, LwDesign *design, cairo_t *cr, LwRect area);

/* Paints a face showing @value in the middle of @area, in the units of @cr. @highest is the die's
 * highest face: up to 9 it has pips, and none for 0; past that it has numbers. */
void lw_die_paint (int value, int highest, LwDesign *design, cairo_t *cr, LwRect area);
