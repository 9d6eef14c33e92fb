/* The frame round the squares, the picture that may cover it, and what stands on it: ornaments,
 * signposts, the title and the logo. Also the guides for a print shop. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"
#include "report/lw-wording.h"

#define LEAST_TITLE_WIDTH 0.5

/* The colours of guides, and their width as a share of the board's longer side. */
#define TRIM_COLOUR 0xe01b24
#define SAFE_COLOUR 0x0091ea
#define FOLD_COLOUR 0xc400c4
#define GUIDE_SHARE 0.002

/* Where a mirror image slips under the picture, lest a hairline show between them. */
#define SEAM 0.01

static LwRect
get_whole (const LwCanvas *canvas)
{
  return (LwRect){ 0, 0, canvas->geometry.width, canvas->geometry.height };
}

static void
trace_edge (const LwCanvas *canvas, double inset)
{
  double bleed = canvas->scene->bleed;

  if (bleed > 0 && inset == 0)
    lw_draw_rounded (canvas->cr, lw_rect_grow (get_whole (canvas), bleed), 0);
  else
    lw_draw_rounded (canvas->cr, lw_rect_grow (get_whole (canvas), -inset),
                     lw_artist_of (canvas)->corner * canvas->geometry.border - inset);
}

/* Paints the picture in @area, or its mirror image beside that: @side says where, by -1, 0 or 1. */
static void
paint_reflection (const LwCanvas *canvas, LwRect area, LwPoint side)
{
  cairo_t *cr = canvas->cr;
  LwRect place = { area.x + side.x * (area.width - SEAM), area.y + side.y * (area.height - SEAM),
                   area.width, area.height };
  LwRect sheet = lw_rect_grow (get_whole (canvas), canvas->scene->bleed - 2 * SEAM);
  LwPoint centre = lw_rect_get_centre (place);

  if (!lw_rect_overlaps (place, sheet) || !lw_rect_overlaps (place, canvas->visible))
    return;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, side.x != 0 ? -1 : 1, side.y != 0 ? -1 : 1);
  lw_picture_paint (
      cr, canvas->scene->design->look.background,
      (cairo_rectangle_t){ -area.width / 2, -area.height / 2, area.width, area.height },
      LW_FIT_COVER);
  cairo_restore (cr);
}

/* The picture just covers the board as it is cut, so that no bleed shifts it against the squares.
 * Where it does not reach the end of the bleed, it is mirrored. */
static void
paint_background (const LwCanvas *canvas, LwImage *image)
{
  LwRect whole = get_whole (canvas);
  double aspect = lw_image_get_aspect (image);
  double width = fmax (whole.width, whole.height * aspect);
  LwRect area = { (whole.width - width) / 2, (whole.height - width / aspect) / 2, width,
                  width / aspect };

  trace_edge (canvas, 0);
  lw_draw_begin_clip (canvas->cr);
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      if (across != 0 || down != 0)
        paint_reflection (canvas, area, (LwPoint){ across, down });
  paint_reflection (canvas, area, (LwPoint){ 0, 0 });
  lw_draw_end_clip (canvas->cr);
}

void
lw_frame_paint_background (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  LwImage *background = canvas->scene->design->look.background;
  double width = lw_canvas_at_least (canvas, canvas->geometry.border / 11, 1);

  trace_edge (canvas, 0);
  lw_draw_fill (canvas->cr, palette->frame);
  if (background != NULL)
    paint_background (canvas, background);
  else if (palette->line_art || palette->style & LW_STYLE_HIGH_CONTRAST)
    {
      trace_edge (canvas, width / 2);
      lw_draw_stroke (canvas->cr, palette->title, width);
    }
}

void
lw_frame_paint_logo (const LwCanvas *canvas)
{
  LwRect area = canvas->layout->banner.logo;

  if (area.width > 0 && lw_rect_overlaps (area, canvas->visible))
    lw_picture_paint (canvas->cr, canvas->scene->design->look.logo,
                      (cairo_rectangle_t){ area.x, area.y, area.width, area.height },
                      LW_FIT_CONTAIN);
}

void
lw_frame_paint_title (const LwCanvas *canvas)
{
  double band = canvas->layout->banner.band;
  LwRect room = canvas->layout->banner.title;
  /* A flourish may run the whole width. */
  LwRect strip = { 0, room.y, canvas->geometry.width, room.height };
  LwPoint centre = lw_rect_get_centre (room);
  /* Over a picture or a pond, the title stands on a plaque, which needs room of its own. */
  gboolean plaque = canvas->scene->design->look.background != NULL
                    || canvas->palette.theme == LW_THEME_PAINTED;
  double width = plaque ? room.width - fmin (0.8 * band, 0.25 * room.width) : room.width;
  LwRect text;

  if (width < LEAST_TITLE_WIDTH || band < 9 * canvas->pixel
      || !lw_rect_overlaps (strip, canvas->visible))
    return;

  text = lw_lettering_fit (canvas->lettering, lw_wording_printed_title (canvas->scene->design),
                           (plaque ? 0.45 : 0.5) * band, width,
                           room.height - (plaque ? 0.42 : 0.24) * band);
  text.x += centre.x;
  text.y += centre.y;
  lw_artist_of (canvas)->paint_flourish (canvas, text,
                                         (LwRect){ room.x, centre.y - band / 2, room.width, band });
  lw_lettering_show (canvas->lettering, canvas->cr, centre, canvas->palette.title);
}

/* Returns the x nearest to @x at which a sign that has @reach keeps off the edges and the folds. */
static double
place_signpost (const LwGeometry *geometry, double x, double reach)
{
  double left = geometry->safe + 0.6 * geometry->border;
  double right = geometry->width - left;

  for (int i = 0; i < geometry->n_folds; i++)
    if (geometry->folds[i].width == 0 && geometry->folds[i].x < x)
      left = fmax (left, geometry->folds[i].x);
    else if (geometry->folds[i].width == 0)
      right = fmin (right, geometry->folds[i].x);
  return fmin (fmax (x, left + reach), right - reach);
}

/* Puts @word on the frame, at the height @y, with a pointer to the column of @square. */
static void
paint_signpost (const LwCanvas *canvas, int square, double y, const char *word, LwRgb colour)
{
  cairo_t *cr = canvas->cr;
  double margin = canvas->geometry.border;
  LwPoint target = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_MIDDLE);
  LwRect text = lw_lettering_fit (canvas->lettering, word, 0.5 * margin, 4 * margin, margin);
  double reach = text.width / 2 + 0.3 * margin;
  LwPoint centre = { place_signpost (&canvas->geometry, target.x, reach + 0.1 * margin), y };
  double towards = target.y > y ? margin : -margin;
  LwRect sign = { centre.x - reach, y - 0.32 * margin, 2 * reach, 0.64 * margin };

  lw_draw_rounded (cr, sign, 0.2 * margin);
  lw_draw_outlined (cr, colour, canvas->palette.title, margin / 25);
  cairo_move_to (cr, target.x - 0.17 * margin, y + 0.32 * towards);
  cairo_line_to (cr, target.x + 0.17 * margin, y + 0.32 * towards);
  cairo_line_to (cr, target.x, y + 0.55 * towards);
  lw_draw_fill (cr, canvas->palette.title);
  lw_lettering_show (canvas->lettering, cr, centre, lw_palette_get_ink (&canvas->palette, colour));
}

static void
paint_signposts (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;
  double margin = geometry->border;

  if (geometry->ornament < LW_SIGNPOSTS_FROM || margin < 10 * canvas->pixel)
    return;

  if (!geometry->has_pad)
    paint_signpost (canvas, 1, geometry->band.y + 0.55 * margin, C_ ("square", "Start"),
                    canvas->palette.start);
  /* Further down, it would seem to point at another square. */
  if (lw_geometry_get_cell (geometry, geometry->goal).row == geometry->rows - 1)
    paint_signpost (canvas, geometry->goal, geometry->grid.y - 0.52 * margin,
                    C_ ("square", "Finish"), canvas->palette.finish);
}

void
lw_frame_paint_ornaments (const LwCanvas *canvas)
{
  lw_artist_of (canvas)->paint_border (canvas);
  lw_panels_paint (canvas);
  paint_signposts (canvas);
}

/* Strokes the current path on a white line, so that it shows on any artwork. A @dash of 0 is solid.
 */
static void
stroke_guide (const LwCanvas *canvas, LwRgb colour, double dash)
{
  double width = lw_canvas_at_least (
      canvas, GUIDE_SHARE * fmax (canvas->geometry.width, canvas->geometry.height), 1);
  const double dashes[] = { dash * width, 4 * width };

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  lw_draw_set_colour (canvas->cr, LW_WHITE, 0.75);
  cairo_set_line_width (canvas->cr, 1.8 * width);
  lw_draw_stroke_and_keep (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, dash > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  lw_draw_stroke (canvas->cr, colour, width);
  cairo_restore (canvas->cr);
}

void
lw_frame_paint_guides (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;

  lw_draw_rounded (canvas->cr, get_whole (canvas), 0);
  stroke_guide (canvas, TRIM_COLOUR, 0);
  if (geometry->safe > 0)
    {
      lw_draw_rounded (canvas->cr, lw_rect_grow (get_whole (canvas), -geometry->safe), 0);
      stroke_guide (canvas, SAFE_COLOUR, 4);
    }
  for (int i = 0; i < geometry->n_folds; i++)
    {
      cairo_move_to (canvas->cr, geometry->folds[i].x, geometry->folds[i].y);
      cairo_rel_line_to (canvas->cr, geometry->folds[i].width, geometry->folds[i].height);
      stroke_guide (canvas, FOLD_COLOUR, 10);
    }
}
