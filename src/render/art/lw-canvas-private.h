/* What the painters of one layer share. */

#pragma once

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-lettering-private.h"
#include "render/art/lw-palette-private.h"
#include "render/art/lw-scene.h"
#include "render/art/svg/lw-svg.h"

typedef enum
{
  LW_DETAIL_SKETCH, /* flat squares, and jumps as lines */
  LW_DETAIL_PLAIN,  /* true shapes, without patterns or shadows */
  LW_DETAIL_FULL,
} LwDetail;

/* The side of a square, in pixels, from which each level of detail can be made out. */
#define LW_PLAIN_PIXELS 11
#define LW_FULL_PIXELS 32

typedef struct
{
  cairo_t *cr;
  const LwScene *scene;
  LwMarks marks;
  LwGeometry geometry;
  LwLayout *layout; /* may be NULL, or of an earlier design, but not for the board's layer */
  LwPalette palette;
  LwDetail detail;
  double pixel; /* in board units; 0 if nothing is too fine */
  LwRect visible;
  LwLettering *lettering;
  PangoLayout *type; /* for the layout's lines */
  guint8 *covered;   /* by square: whether artwork that the layout did not plan has come near it */
  const LwJump **specials; /* by square: the one that is shown there, or NULL */
} LwCanvas;

/* The light comes from the top left. */
#define LW_SHADOW_OFFSET ((LwPoint){ 0.035, 0.06 })

/* Prepares to paint @scene on @cr, whose state is saved until the canvas is cleared. */
void lw_canvas_init (LwCanvas *canvas, const LwScene *scene, cairo_t *cr);
void lw_canvas_clear (LwCanvas *canvas);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwCanvas, lw_canvas_clear)

/* The parts of a painting that take time, in their order. */
typedef enum
{
  LW_PASS_TILES,
  LW_PASS_JUMPS,
  LW_PASS_LABELS,
} LwPass;

/* Tells the scene's progress that @done of the @total things in @pass are painted. Returns whether
 * to go on. */
gboolean lw_canvas_go_on (const LwCanvas *canvas, LwPass pass, int done, int total);

/* Returns @size, in board units, or as much more as makes it @pixels across. */
double lw_canvas_at_least (const LwCanvas *canvas, double size, double pixels);

/* Whether @square is on the board and could show. */
gboolean lw_canvas_shows_square (const LwCanvas *canvas, int square);

/* Whether the jumps are too many to have been laid out. Such a heap hides the small errors of a
 * quicker drawing. */
gboolean lw_canvas_is_heaped (const LwCanvas *canvas);

/* Returns how far, in board units, an outline may stray from the true one unseen. */
double lw_canvas_get_tolerance (const LwCanvas *canvas);

/* Whether shadows and highlights are painted. */
gboolean lw_canvas_has_depth (const LwCanvas *canvas);

/* In an SVG, names what is painted until lw_svg_end_group() after @jump. */
void lw_canvas_begin_jump (const LwCanvas *canvas, const LwJump *jump);

/* Notes that artwork lies in @rect, or along @curve. */
void lw_canvas_cover (LwCanvas *canvas, LwRect rect);
void lw_canvas_cover_curve (LwCanvas *canvas, const LwCurve *curve);

/* Returns the width of the outline of a jump, which is finer on a slim one. */
double lw_canvas_get_outline (const LwCanvas *canvas, const LwCurve *curve);

/* In line art, which has no colours to tell things apart, clears a gap round a stroke of @width
 * along the current path, and keeps the path. Whatever lies under it is then seen to pass under. */
void lw_canvas_stroke_gap (const LwCanvas *canvas, double width);

/* Strokes and clears the current path, with a pale edge that sets it off from any background. */
void lw_canvas_stroke_cased (const LwCanvas *canvas, LwRgb colour, double width);

/* The same in dots. */
void lw_canvas_stroke_dotted (const LwCanvas *canvas, LwRgb colour);

/* Paints a disc of @colour in a corner of @square, and returns its rectangle for a symbol. */
LwRect lw_canvas_paint_badge (const LwCanvas *canvas, int square, LwRgb colour);
