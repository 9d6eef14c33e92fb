/* Plain text that has been shaped once, so that it can be wrapped to any size and width by
 * arithmetic alone. */

#pragma once

#include "render/art/lw-draw.h"

/* One line of type. */
typedef struct
{
  char *text;
  LwRect box;      /* holds its ink. Type that is wider by nature is condensed to fit. */
  double baseline; /* below the top of the box */
  gboolean right_to_left;
} LwLine;

typedef struct _LwParagraph LwParagraph;

/* Returns a layout in @family for the functions below, to be used on the calling thread. */
PangoLayout *lw_paragraph_new_layout (const char *family);

/* Returns @text, which is not empty, shaped with @layout. */
LwParagraph *lw_paragraph_new (PangoLayout *layout, const char *text, gboolean bold);

/* Frees @paragraph, which may be NULL. */
void lw_paragraph_free (LwParagraph *paragraph);

/* Whether it fits in @room at @size with whole words, slightly condensed if need be. */
gboolean lw_paragraph_fits (const LwParagraph *paragraph, double size, LwPoint room);

/* Returns the largest size up to @most at which it does. */
double lw_paragraph_find_size (const LwParagraph *paragraph, double most, LwPoint room);

/* Returns its LwLines at @size, as few as fit the width of @room and as even as can be, centred in
 * a block of *@extent with its top left corner at the origin. No line's ink touches another's. */
GArray *lw_paragraph_set (const LwParagraph *paragraph, double size, LwPoint room, LwPoint *extent);

/* How lines are painted. */
typedef struct
{
  PangoLayout *layout;
  double pixel;  /* in the units of the context; 0 if nothing is too fine */
  gboolean grey; /* emoji have no colour */
} LwPen;

/* Paints @line at @size, with the origin of its block at @origin, in the source of @cr. With a
 * @halo above 0, paints only a stroke of that width round its letters. */
void lw_line_paint (const LwLine *line,
                    const LwPen *pen,
                    cairo_t *cr,
                    LwPoint origin,
                    double size,
                    gboolean bold,
                    double halo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwParagraph, lw_paragraph_free)
