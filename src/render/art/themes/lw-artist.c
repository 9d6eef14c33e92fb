/* What the families of themes share. */

#include "render/art/themes/lw-artist-private.h"

#include <math.h>

double
lw_artist_get_gutter (const LwCanvas *canvas)
{
  if (canvas->detail != LW_DETAIL_FULL || canvas->palette.ruled)
    return 0;
  /* Squares lie on a picture like stepping stones. */
  return canvas->palette.see_through ? 1.7 * LW_GUTTER : LW_GUTTER;
}

void
lw_artist_trace_tile (const LwCanvas *canvas, LwRect rect)
{
  double gutter = lw_artist_get_gutter (canvas);

  lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -gutter), gutter > 0 ? LW_TILE_CORNER : 0);
}

LwPoint
lw_artist_place_emblem (const LwCanvas *canvas)
{
  return lw_geometry_get_place (&canvas->geometry, canvas->geometry.goal,
                                canvas->detail == LW_DETAIL_FULL ? LW_PLACE_EMBLEM
                                                                 : LW_PLACE_MIDDLE);
}

void
lw_artist_paint_rays (const LwCanvas *canvas, LwRect rect, LwPoint centre, int count)
{
  cairo_t *cr = canvas->cr;

  if (!lw_canvas_has_depth (canvas) || canvas->scene->shading != NULL)
    return;

  lw_artist_trace_tile (
      canvas,
      lw_rect_grow (rect, canvas->palette.ruled || canvas->palette.see_through ? -LW_GUTTER : 0));
  lw_draw_begin_clip (cr);
  for (int i = 0; i < count; i++)
    {
      cairo_move_to (cr, centre.x, centre.y);
      cairo_arc (cr, centre.x, centre.y, fmax (rect.width, rect.height), 2 * G_PI * i / count,
                 2 * G_PI * (i + 0.5) / count);
    }
  lw_draw_fill (cr, lw_rgb_mix (canvas->palette.finish, LW_WHITE, 0.42));
  lw_draw_end_clip (cr);
}

void
lw_artist_paint_chequers (const LwCanvas *canvas, LwRect rect)
{
  cairo_t *cr = canvas->cr;
  double wanted = fmin (lw_canvas_at_least (canvas, 0.05, 1.5), 0.25);
  int across = (int) lround (rect.width / wanted);
  int down = (int) lround (rect.height / wanted);
  LwPoint check = { rect.width / across, rect.height / down };

  lw_draw_rounded (cr, rect, 0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  lw_draw_set_colour (cr, lw_palette_of (canvas->palette.theme, LW_STYLE_LIGHT).ink, 1);
  cairo_set_line_width (cr, 2.3 * wanted);
  lw_draw_stroke_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (int row = -1; row <= down; row++)
    for (int column = -1; column <= across; column++)
      if ((row + column) % 2 == 0
          && (row < 1 || row >= down - 1 || column < 1 || column >= across - 1))
        cairo_rectangle (cr, rect.x + column * check.x, rect.y + row * check.y, check.x, check.y);
  lw_draw_fill (cr, LW_WHITE);
}

double
lw_artist_get_plaque_height (LwRect title, LwRect room)
{
  return fmax (0.72 * room.height, fmin (1.22 * title.height, title.height + 0.3 * room.height));
}

gboolean
lw_artist_paint_plaque (const LwCanvas *canvas, LwRect title, LwRect room)
{
  double width = fmin (title.width + 0.7 * room.height, room.width);
  double height = lw_artist_get_plaque_height (title, room);
  LwRect plaque = { room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                    height };

  if (canvas->scene->design->look.background == NULL)
    return FALSE;

  lw_draw_rounded (canvas->cr, plaque, 0.2 * room.height);
  lw_draw_fill (canvas->cr, canvas->palette.frame);
  lw_draw_rounded (canvas->cr, lw_rect_grow (plaque, -0.045 * room.height), 0.155 * room.height);
  lw_draw_stroke (canvas->cr, canvas->palette.trim, 0.022 * room.height);
  return TRUE;
}
