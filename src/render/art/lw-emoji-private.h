/* Emoji as pictures. */

#pragma once

#include "render/art/lw-draw.h"

/* Whether @text is one emoji or a few, and nothing else. */
gboolean lw_emoji_is_alone (const char *text);

/* Paints @text as large as fits in the middle of @box, without colour if @grey. It is made as
 * sharp as a @pixel, in the units of @cr, can show; 0 asks for the best. An emoji that the fonts
 * have only in outline takes the source of @cr. */
void lw_emoji_paint (const char *text, cairo_t *cr, LwRect box, double pixel, gboolean grey);
