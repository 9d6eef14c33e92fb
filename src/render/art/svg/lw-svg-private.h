/* An SVG while it is being written. Its units are the device units of its context, and are so fine
 * that places are whole numbers. */

#pragma once

#include "render/art/svg/lw-svg-ink-private.h"

typedef struct
{
  GString *text;
  LwSvgFlags flags;
  LwSvgLayer layer;
  int n_ids;            /* that have been given to definitions */
  GHashTable *defined;  /* their numbers, by a picture's name or a repeat's text */
  gsize repeat_begins;  /* in the text */
  LwPoint origin;       /* of that repeat, or 0 */
  cairo_path_t *shared; /* the last path to be defined, or NULL */
  int shared_id;
  char *family;         /* of the last text */
  char *families;       /* what the SVG says for that */
  gsize paragraph_ends; /* in the text, after the last line that another can follow */
  gsize bare_words;     /* where its words begin while it has one line, and then 0 */
  LwPoint first_line;
  cairo_matrix_t paragraph_matrix;
} LwSvg;

/* Returns the drawing of @cr, or NULL. */
LwSvg *lw_svg_of (cairo_t *cr);

/* Returns how many times the matrix of @cr enlarges things, and sets *@rest to what else it does,
 * less any shift. */
double lw_svg_split_matrix (cairo_t *cr, cairo_matrix_t *rest);

/* Each appends to the text: a number, to seven figures; an attribute that is a number, a colour, or
 * the source of @cr with any opacity; a transform, unless it does nothing; a user's @words. */
void lw_svg_put_number (LwSvg *svg, double number);
void lw_svg_put_length (LwSvg *svg, const char *name, double length);
void lw_svg_put_colour (LwSvg *svg, const char *name, guint32 colour);
void lw_svg_put_source (LwSvg *svg, const char *name, cairo_t *cr);
void lw_svg_put_transform (LwSvg *svg, const cairo_matrix_t *matrix);
void lw_svg_put_words (LwSvg *svg, const char *words);

/* Opens a clone of the definition @id, to which the caller may add attributes. */
void lw_svg_open_clone (LwSvg *svg, int id, LwPoint at);
