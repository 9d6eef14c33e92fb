/* The face of a die. */

#pragma once

#include "render/art/lw-geometry.h"

/* Paints a face showing @value in the middle of @area, in the units of @cr. @highest is the die's
 * highest face: up to 9 it has pips, and none for 0; past that it has numbers. */
void lw_die_paint (int value, int highest, LwTheme theme, cairo_t *cr, LwRect area);
