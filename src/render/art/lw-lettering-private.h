/* Text at any scale. Nothing is hinted, so a line breaks alike on screen and on paper. Sizes are
 * the height of the font, in the units of the cairo context. */

#pragma once

#include "render/art/lw-draw.h"

typedef struct _LwLettering LwLettering;

/* The height of a digit, as a share of the size. */
#define LW_DIGIT_HEIGHT 0.72

/* Return lettering for use on the calling thread, in @family or in the usual one. */
LwLettering *lw_lettering_new_in (const char *family);
LwLettering *lw_lettering_new (void);

/* Frees @lettering. */
void lw_lettering_free (LwLettering *lettering);

/* Sets plain @text in centred lines, at @size or as much smaller as it takes to fit @width and
 * @height. Returns the rectangle that it fills, about the origin. */
LwRect lw_lettering_fit (LwLettering *lettering,
                         const char *text,
                         double size,
                         double width,
                         double height);

/* Paints the text that was last fitted, about @centre. */
void lw_lettering_show (LwLettering *lettering, cairo_t *cr, LwPoint centre, LwRgb colour);

/* Fits @text into @box and paints it in the middle. */
void lw_lettering_paint (LwLettering *lettering,
                         cairo_t *cr,
                         const char *text,
                         double size,
                         LwRect box,
                         LwRgb colour);

/* Returns the rectangle that the digits of @number fill, about the origin. */
LwRect lw_lettering_measure_number (const LwLettering *lettering, int number, double size);

/* Paints @number, which is not negative, about @centre. Far quicker than fitting it as text. */
void lw_lettering_show_number (const LwLettering *lettering,
                               cairo_t *cr,
                               int number,
                               double size,
                               LwPoint centre,
                               LwRgb colour);

/* Paints a stroke of @width round the same in the source of @cr, or the digits if that is 0. */
void lw_lettering_show_halo (const LwLettering *lettering,
                             cairo_t *cr,
                             int number,
                             double size,
                             LwPoint centre,
                             double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLettering, lw_lettering_free)
