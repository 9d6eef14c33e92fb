/* What stands in for cairo's ink on a context from lw_svg_begin(). Each function uses the matrix,
 * the path and the plain colour of @cr, and leaves them as they are. */

#pragma once

#include <pango/pango.h>

#include "render/art/svg/lw-svg.h"

/* lw-svg-shapes.c: fills the path; strokes it, over a @fill of 0xRRGGBB unless that is NULL; and
 * clips to it until lw_svg_end_group(). */
void lw_svg_fill (cairo_t *cr);
void lw_svg_stroke (cairo_t *cr, const guint32 *fill);
void lw_svg_begin_clip (cairo_t *cr);

/* One line of plain text. */
typedef struct
{
  const char *text;
  PangoLayout *layout; /* that has its family and weight */
  double size;
  LwPoint middle; /* of its baseline */
  double halo;    /* if above 0, it is only a stroke of this width round the letters */
  gboolean right_to_left;
  gboolean continues; /* the paragraph of the line before */
} LwSvgLine;

/* lw-svg-text.c: writes @line as live text, or returns FALSE if @cr is of another kind or wants
 * outlines. */
gboolean lw_svg_show_line (cairo_t *cr, const LwSvgLine *line);

/* lw-svg-images.c: whether the picture called @name has been defined. */
gboolean lw_svg_has_picture (cairo_t *cr, const char *name);

/* Whether an SVG picture is best given as its file, which a browser draws well and runs nothing of.
 * An editor would make pixels of that, and wants its shapes. */
gboolean lw_svg_takes_svg_files (cairo_t *cr);

/* Define a picture: from a file, stretched to @size; from an image surface, likewise; or from an
 * SVG that cairo has written. */
void lw_svg_define_file (cairo_t *cr,
                         const char *name,
                         const char *mime_type,
                         GBytes *bytes,
                         LwPoint size);
void lw_svg_define_pixels (cairo_t *cr, const char *name, cairo_surface_t *pixels, LwPoint size);
void lw_svg_define_drawing (cairo_t *cr, const char *name, const char *drawing);

/* Shows a picture from the origin, at the size that it was defined with. */
void lw_svg_show_picture (cairo_t *cr, const char *name);

/* A cairo_write_func_t that appends to the GString @string. */
cairo_status_t lw_svg_collect (void *string, const unsigned char *data, unsigned int length);
