/* What the painters of one layer share. */

#include "render/art/lw-canvas-private.h"

#include <math.h>

#include "report/lw-wording.h"

/* How far an outline may stray: in board units, the same in a heap, and in pixels. */
#define TOLERANCE 0.001
#define HEAP_TOLERANCE 0.006
#define TOLERANCE_PIXELS 0.5

static LwDetail
choose_detail (double square_pixels)
{
  if (square_pixels <= 0 || square_pixels >= LW_FULL_PIXELS)
    return LW_DETAIL_FULL;
  return square_pixels >= LW_PLAIN_PIXELS ? LW_DETAIL_PLAIN : LW_DETAIL_SKETCH;
}

void
lw_canvas_init (LwCanvas *canvas, const LwScene *scene, cairo_t *cr)
{
  LwPoint first;
  LwPoint last;

  cairo_clip_extents (cr, &first.x, &first.y, &last.x, &last.y);
  *canvas = (LwCanvas){
    .cr = cr,
    .scene = scene,
    .marks = scene->marks != NULL ? *scene->marks : LW_MARKS_NONE,
    .geometry = lw_geometry_of (scene->design),
    .palette = lw_palette_for (scene->design, scene->style),
    .detail = choose_detail (scene->square_pixels),
    .pixel = scene->square_pixels > 0 ? 1 / scene->square_pixels : 0,
    .visible = { first.x, first.y, last.x - first.x, last.y - first.y },
    .covered = g_new0 (guint8, scene->design->squares + 1),
    .specials = g_new0 (const LwJump *, scene->design->squares + 1),
  };
  if (scene->layout != NULL
      && lw_geometry_same_squares (&scene->layout->geometry, &canvas->geometry))
    canvas->layout = scene->layout;
  canvas->lettering = lw_lettering_new_in (canvas->palette.font);
  canvas->type = lw_paragraph_new_layout (canvas->palette.font);
  canvas->palette.line = lw_canvas_at_least (canvas, canvas->palette.line, 0.6);
  for (int i = scene->design->n_jumps - 1; i >= 0; i--)
    {
      const LwJump *jump = &scene->design->jumps[i];

      if (i != canvas->marks.hidden && lw_geometry_has_special (&canvas->geometry, jump))
        canvas->specials[jump->from] = jump;
    }

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
lw_canvas_clear (LwCanvas *canvas)
{
  cairo_restore (canvas->cr);
  lw_lettering_free (canvas->lettering);
  g_object_unref (canvas->type);
  g_free (canvas->covered);
  g_free (canvas->specials);
}

gboolean
lw_canvas_go_on (const LwCanvas *canvas, LwPass pass, int done, int total)
{
  /* Roughly where each pass begins and ends on a board that is slow to paint. */
  static const double bounds[] = { 0, 0.15, 0.85, 1 };

  return lw_progress_update (canvas->scene->progress,
                             bounds[pass] + (bounds[pass + 1] - bounds[pass]) * done / total);
}

double
lw_canvas_at_least (const LwCanvas *canvas, double size, double pixels)
{
  return fmax (size, pixels * canvas->pixel);
}

gboolean
lw_canvas_shows_square (const LwCanvas *canvas, int square)
{
  const LwGeometry *geometry = &canvas->geometry;

  return lw_geometry_has_square (geometry, square)
         && lw_rect_overlaps (lw_rect_grow (lw_geometry_get_square (geometry, square), 0.2),
                              canvas->visible);
}

gboolean
lw_canvas_is_heaped (const LwCanvas *canvas)
{
  return canvas->layout != NULL && !canvas->layout->planned;
}

double
lw_canvas_get_tolerance (const LwCanvas *canvas)
{
  if (canvas->detail == LW_DETAIL_FULL && !lw_canvas_is_heaped (canvas))
    return TOLERANCE;
  return lw_canvas_at_least (canvas, HEAP_TOLERANCE, TOLERANCE_PIXELS);
}

gboolean
lw_canvas_has_depth (const LwCanvas *canvas)
{
  return canvas->detail == LW_DETAIL_FULL && !canvas->palette.line_art;
}

void
lw_canvas_begin_jump (const LwCanvas *canvas, const LwJump *jump)
{
  g_autofree char *id = NULL;
  g_autofree char *label = NULL;

  if (!lw_svg_is_writing (canvas->cr))
    return;

  id = lw_jump_is_special (jump)
           ? g_strdup_printf ("special-%d", jump->from)
           : g_strdup_printf ("%s-%d-%d", jump->kind == LW_SNAKE ? "snake" : "ladder", jump->from,
                              jump->to);
  label = lw_wording_jump (canvas->scene->design, jump);
  lw_svg_begin_group (canvas->cr, id, label);
}

void
lw_canvas_cover (LwCanvas *canvas, LwRect rect)
{
  int across = (int) ceil (rect.width);
  int down = (int) ceil (rect.height);

  for (int row = 0; row <= down; row++)
    for (int column = 0; column <= across; column++)
      {
        LwPoint point = { rect.x + fmin (column, rect.width), rect.y + fmin (row, rect.height) };
        int square = lw_geometry_find_square (&canvas->geometry, point);

        if (square != LW_NO_SQUARE)
          canvas->covered[square] = TRUE;
      }
}

void
lw_canvas_cover_curve (LwCanvas *canvas, const LwCurve *curve)
{
  const double step = 0.3;
  LwStretch stretch = lw_curve_clip (curve, lw_rect_grow (canvas->visible, 1.2));
  int last = (int) ceil (stretch.end / step);

  /* Nothing is written on a sketch. */
  if (canvas->detail == LW_DETAIL_SKETCH || stretch.end < stretch.begin)
    return;

  for (int i = (int) (stretch.begin / step); i <= last; i++)
    lw_canvas_cover (
        canvas,
        lw_rect_around (lw_curve_get_point (curve, fmin (i * step, curve->length)).at, 0.3));
}

double
lw_canvas_get_outline (const LwCanvas *canvas, const LwCurve *curve)
{
  return lw_canvas_at_least (canvas, canvas->palette.line * fmin (0.2 + curve->girth, 1), 0.6);
}

void
lw_canvas_stroke_gap (const LwCanvas *canvas, double width)
{
  if (!canvas->palette.line_art || canvas->detail != LW_DETAIL_FULL)
    return;

  lw_draw_set_colour (canvas->cr, canvas->palette.ground, 1);
  cairo_set_line_width (canvas->cr, width + 0.045);
  lw_draw_stroke_and_keep (canvas->cr);
}

void
lw_canvas_stroke_cased (const LwCanvas *canvas, LwRgb colour, double width)
{
  cairo_t *cr = canvas->cr;

  lw_draw_set_colour (cr, canvas->palette.plate, 1);
  cairo_set_line_width (cr, width + lw_canvas_at_least (canvas, 0.05, 2));
  lw_draw_stroke_and_keep (cr);
  lw_draw_stroke (cr, colour, width);
}

void
lw_canvas_stroke_dotted (const LwCanvas *canvas, LwRgb colour)
{
  double width = lw_canvas_at_least (canvas, 0.085, 2);
  const double dots[] = { 0, 2 * width };

  cairo_set_dash (canvas->cr, dots, G_N_ELEMENTS (dots), 0);
  lw_canvas_stroke_cased (canvas, colour, 1.2 * width);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

LwRect
lw_canvas_paint_badge (const LwCanvas *canvas, int square, LwRgb colour)
{
  LwPoint centre = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_BADGE);
  double radius = fmin (lw_canvas_at_least (canvas, 0.17, 8), 0.5);

  lw_draw_circle (canvas->cr, centre, radius);
  lw_draw_outlined (canvas->cr, colour, canvas->palette.plate, radius / 6);
  return lw_rect_around (centre, radius);
}
