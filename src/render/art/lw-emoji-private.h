/* Emoji as pictures. */

#pragma once

#include "render/art/lw-draw.h"

/* About how many times as wide as high one is. */
#define LW_EMOJI_ASPECT 1.06

/* In a line of type, as shares of its size: how far one rises above the baseline, and its height.
 */
#define LW_EMOJI_ASCENT 0.9
#define LW_EMOJI_HEIGHT 1.14

/* Returns how many emoji @text is, if it is one or a few and nothing else; otherwise 0. */
int lw_emoji_count (const char *text);

/* Paints @text as large as fits in the middle of @box, without colour if @grey. It is made as
 * sharp as a @pixel, in the units of @cr, can show; 0 asks for the best. An emoji that the fonts
 * have only in outline takes the source of @cr. */
void lw_emoji_paint (const char *text, cairo_t *cr, LwRect box, double pixel, gboolean grey);
