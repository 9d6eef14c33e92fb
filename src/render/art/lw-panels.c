/* What fills the room that a board of a given size has to spare: a crest of a snake and a ladder,
 * and the theme's sprigs, strewn round whatever else stands there. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"

/* From one sprig to the next, in scales of the frame, unless a side would then have too many. */
#define SPRIG_PITCH 0.8
#define MOST_SPRIGS 120

/* A crest is drawn as on a board whose shorter side has this many squares. */
#define CREST_SQUARES 2.3
#define CREST_INSET 0.5
#define MOST_CREST_SHAPE 2.2

/* Returns the side of a square of the crest in @area, and sets *@end to where the snake's tail
 * lies from its middle, in such squares. The other ends mirror that. */
static double
measure_crest (LwRect area, LwPoint *end)
{
  double scale = fmin (area.width, area.height) / CREST_SQUARES;

  end->x = fmin (area.width / scale, MOST_CREST_SHAPE * CREST_SQUARES) / 2 - CREST_INSET;
  end->y = fmin (area.height / scale, MOST_CREST_SHAPE * CREST_SQUARES) / 2 - CREST_INSET;
  return scale;
}

static gboolean
is_on_crest (LwRect area, LwRect place)
{
  LwPoint end;
  LwTransform transform = { measure_crest (area, &end), lw_rect_get_centre (area) };
  LwPoint at = lw_transform_to_board (&transform, lw_rect_get_centre (place));

  return lw_point_distance_to_line ((LwPoint){ fabs (at.x), fabs (at.y) }, (LwPoint){ 0, 0 }, end)
         < CREST_INSET + place.width / 2 / transform.scale;
}

static gboolean
is_taken (const LwCanvas *canvas, LwRect place)
{
  const LwBanner *banner = &canvas->layout->banner;
  gboolean has_start = canvas->geometry.has_pad || canvas->geometry.ornament >= LW_SIGNPOSTS_FROM;
  const LwRect taken[] = { banner->title, banner->logo,
                           has_start ? canvas->geometry.pad : (LwRect){ 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (taken); i++)
    if (taken[i].width > 0 && lw_rect_overlaps (taken[i], place))
      return TRUE;
  return banner->crest.width > 0 && is_on_crest (banner->crest, place);
}

/* Large and small sprigs take turns, like the squares of a chequerboard. */
static void
strew (const LwCanvas *canvas, LwRect area)
{
  double pitch = fmax (SPRIG_PITCH * canvas->geometry.ornament,
                       sqrt (area.width * area.height / MOST_SPRIGS));
  int across = (int) fmin (area.width / pitch + 0.4, MOST_SPRIGS);
  int down = (int) fmin (area.height / pitch + 0.4, MOST_SPRIGS);

  for (int row = 0; row < down; row++)
    for (int column = 0; column < across; column++)
      {
        LwPoint centre = { area.x + (column + 0.5) * area.width / across,
                           area.y + (row + 0.5) * area.height / down };
        LwRect place = lw_rect_around (centre, 0.3 * pitch);

        if (!is_taken (canvas, place)
            && lw_rect_overlaps (lw_rect_grow (place, pitch), canvas->visible))
          lw_artist_of (canvas)->paint_sprig (canvas, centre, pitch, (row + column) % 2 == 0);
      }
}

/* The two cross like a saltire, on a little board of their own, with the detail that suits it. */
static void
paint_crest (const LwCanvas *canvas, LwRect area)
{
  LwPoint end;
  double scale = measure_crest (area, &end);
  const LwJump jumps[] = { lw_jump_between (0, 2), lw_jump_between (4, 2) };
  const LwPoint starts[] = { { -end.x, end.y }, { -end.x, -end.y } };
  LwScene scene = { canvas->scene->design, canvas->scene->style,
                    canvas->scene->square_pixels * scale };
  LwCanvas little;

  cairo_save (canvas->cr);
  lw_transform_apply (&(LwTransform){ scale, lw_rect_get_centre (area) }, canvas->cr);
  lw_canvas_init (&little, &scene, canvas->cr);
  little.geometry.girth = 1;
  little.geometry.grid = lw_rect_grow ((LwRect){ -end.x, -end.y, 2 * end.x, 2 * end.y },
                                       CREST_INSET);
  for (int i = 0; i < 2; i++)
    {
      LwCurve curve = lw_curve_between (&little.geometry, &jumps[i], starts[i],
                                        (LwPoint){ -starts[i].x, -starts[i].y });
      const LwArtist *artist = lw_artist_of (canvas);

      (i == 0 ? artist->paint_ladder
              : artist->paint_snake) (&little, &curve, (LwStretch){ 0, curve.length },
                                      lw_palette_get_coat (&canvas->palette, &jumps[i], FALSE));
    }
  lw_canvas_clear (&little);
  cairo_restore (canvas->cr);
}

void
lw_panels_paint (const LwCanvas *canvas)
{
  LwRect crest = canvas->layout->banner.crest;

  if (!canvas->geometry.sized || canvas->scene->design->look.background != NULL
      || canvas->geometry.border < 2 * canvas->pixel)
    return;

  for (LwSide side = 0; side < LW_N_SIDES; side++)
    strew (canvas, lw_geometry_get_spare (&canvas->geometry, side));
  if (crest.width > 0 && lw_rect_overlaps (crest, canvas->visible))
    paint_crest (canvas, crest);
}
