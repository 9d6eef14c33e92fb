/* A cairo context that writes an SVG for people to edit. cairo's own has no groups, names or text,
 * and spells out every shape each time.
 *
 * The context keeps the path, the matrix and the pen as any other does, so the painters are the
 * same. Only their last step, which puts ink down, must go through lw-draw.h, lw-type-private.h or
 * lw-picture.h. Those pass it on to lw-svg-ink-private.h. */

#pragma once

#include <cairo.h>

#include "render/art/lw-geometry.h"

typedef enum
{
  LW_SVG_OUTLINES = 1 << 0, /* text is paths, which need no font */
  LW_SVG_COMPACT = 1 << 1,  /* what repeats is cloned, which is smaller but harder to edit */
  LW_SVG_INLINE = 1 << 2,   /* for a web page: no prologue or title, and SVG pictures as files */
} LwSvgFlags;

/* From the bottom up. */
typedef enum
{
  LW_SVG_BACKGROUND,
  LW_SVG_SQUARES,
  LW_SVG_PICTURES,
  LW_SVG_LADDERS,
  LW_SVG_SNAKES,
  LW_SVG_LETTERING,
  LW_SVG_GUIDES,
} LwSvgLayer;

/* Returns a context on the lowest layer of a drawing of @size. Both are in millimetres. */
cairo_t *lw_svg_begin (LwPoint size, const char *title, LwSvgFlags flags);

/* Destroys that context, and returns the drawing, or NULL with the reason in *@status. */
GString *lw_svg_finish (cairo_t *cr, cairo_status_t *status);

/* Whether lw_svg_begin() made @cr. On any other context, all below but the spares do nothing. */
gboolean lw_svg_is_writing (cairo_t *cr);

/* Goes up to @layer, if it is not yet there or past it. No group may be open. */
void lw_svg_enter_layer (cairo_t *cr, LwSvgLayer layer);

/* Group what is painted between them, with an @id for programs and a @label for people. */
void lw_svg_begin_group (cairo_t *cr, const char *id, const char *label);
void lw_svg_end_group (cairo_t *cr);

/* Keep what is painted between them out of sight, for a script to clone by its @id. */
void lw_svg_begin_spare (cairo_t *cr, const char *id);
void lw_svg_end_spare (cairo_t *cr);

/* Enclose shapes that may well be painted again, the same but about another @origin. A compact
 * drawing then holds them once. They do not nest. */
void lw_svg_begin_repeat (cairo_t *cr, LwPoint origin);
void lw_svg_end_repeat (cairo_t *cr);
