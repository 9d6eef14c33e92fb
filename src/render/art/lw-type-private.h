/* Plain text set with Pango, so that it takes the same room on every surface and at every scale,
 * and can be searched and copied in a PDF. */

#pragma once

#include <pango/pangocairo.h>

#include "render/art/lw-draw.h"

/* A width at which text never wraps. */
#define LW_TYPE_UNLIMITED (-1.0)

/* The inks of every printed page. */
#define LW_INK_TEXT 0x1f2430
#define LW_INK_QUIET 0x5b6270
#define LW_INK_ACCENT 0x1a5f8f
#define LW_INK_RULE 0xc9ced6
#define LW_INK_TINT 0xf1f4f7
#define LW_INK_GLUE 0xdddddd
#define LW_INK_BAR 0x9cc3e6

typedef struct
{
  double size; /* in the units of the cairo context */
  LwRgb ink;
  gboolean bold;
  gboolean one_line; /* cut short with an ellipsis rather than wrapped */
  PangoAlignment align;
  gboolean own_direction; /* a right-to-left text is read, and aligned, from the right */
} LwType;

/* How a line that is already shaped is painted. */
typedef struct
{
  double pixel;       /* in the units of the context; 0 if nothing is too fine */
  double halo;        /* if above 0, only a stroke of this width round the letters */
  gboolean grey;      /* emoji have no colour */
  gboolean continues; /* the paragraph of the line before */
} LwQuill;

/* Paints @line in the source of @cr, from the origin along its baseline. */
void lw_type_show_line (PangoLayoutLine *line, LwQuill quill, cairo_t *cr);

/* Returns an empty layout in @family, or in the pages' typeface if that is NULL. It belongs to the
 * calling thread, and is meant to be used for text after text. */
PangoLayout *lw_type_new_layout (const char *family);

/* Puts @text into @layout, wrapped to @width, and returns the size that it takes. */
LwPoint lw_type_set (PangoLayout *layout, LwType type, const char *text, double width);

/* Returns whether @text, which it puts into @layout, is written from right to left. */
gboolean lw_type_runs_leftwards (PangoLayout *layout, const char *text);

/* Shows @text with its top left corner at @at, aligned within @width. With no limit on the width,
 * @at is the point that it is aligned on. */
void lw_type_show (PangoLayout *layout,
                   LwType type,
                   const char *text,
                   cairo_t *cr,
                   LwPoint at,
                   double width);
