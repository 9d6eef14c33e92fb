/* A look: what a designer has changed of a board's theme. It is part of a design, which holds a
 * reference to each image, so a copy of a design's fields copies nothing large. */

#pragma once

#include "core/lw-image.h"
#include "core/lw-limits.h"

/* 0xffRRGGBB, or 0 for the theme's own. */
typedef guint32 LwColour;

#define LW_COLOUR(rgb) ((LwColour) (0xff000000U | (rgb)))
#define LW_MAX_SQUARE_COLOURS 12
#define LW_MAX_FONT_LENGTH 200
#define LW_OPACITY_RANGE ((LwRange){ 0, 100 })

typedef struct
{
  const char *font; /* a family, which need not be installed; "" for the theme's own */
  LwColour frame;
  LwColour text;
  LwColour squares[LW_MAX_SQUARE_COLOURS]; /* repeated along the path */
  int n_squares;                           /* 0 for the theme's own */
  LwImage *background;                     /* under the squares, or NULL */
  int opacity;                             /* of the squares over it, in per cent */
  LwImage *logo;                           /* in the frame, or NULL */
} LwLook;

/* Returns the look that changes nothing. */
LwLook lw_look_default (void);

/* Fails with the reason if @look is past a limit. */
gboolean lw_look_check (const LwLook *look, GError **error);

/* Whether all is the same. */
gboolean lw_look_equal (const LwLook *a, const LwLook *b);

/* Returns a copy of @look that owns its font, cleaned, and its images, until lw_look_clear(). */
LwLook lw_look_copy (const LwLook *look);
void lw_look_clear (LwLook *look);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwLook, lw_look_clear)
