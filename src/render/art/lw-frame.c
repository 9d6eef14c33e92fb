/* The frame round the squares, the picture that may cover it, and what stands on it: ornaments,
 * signposts, the title and the logo. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"

/* From this scale of ornament, one square is too small to catch the eye. */
#define SIGNPOSTS_FROM 2.5

/* As shares of the band: the height of a logo and the most width that it takes beside a title. */
#define LOGO_HEIGHT 0.8
#define LOGO_WIDTH 2.6

#define LEAST_TITLE_WIDTH 0.5

/* Where a mirror image slips under the picture, lest a hairline show between them. */
#define SEAM 0.01

/* The places in the band under the squares. One that is not used has no width. */
typedef struct
{
  LwRect title;
  LwRect logo;
} Banner;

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
                     lw_artist_of (canvas)->corner * canvas->geometry.grid.x - inset);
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
  double width = lw_canvas_at_least (canvas, canvas->geometry.grid.x / 11, 1);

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

/* A logo stands at the right, across from the start pad, or in the middle in place of a title that
 * the board has not got or has no room for. */
static Banner
lay_out_banner (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;
  LwDesign *design = canvas->scene->design;
  LwRect band = geometry->band;
  double left = geometry->has_pad || geometry->ornament >= SIGNPOSTS_FROM
                    ? 1.15 * lw_geometry_get_square (geometry, 0).width
                    : 0;
  double room = band.width - left;
  double right = 0;
  Banner banner = { 0 };

  if (design->look.logo != NULL)
    {
      double aspect = lw_image_get_aspect (design->look.logo);
      double height = LOGO_HEIGHT * band.height;
      gboolean alone = design->title[0] == '\0' || room < 2 * band.height;
      double width = fmin (height * aspect,
                           alone ? room : fmin (LOGO_WIDTH * band.height, 0.35 * room));
      double x = alone ? fmax ((band.width - width) / 2, left) : band.width - width;

      banner.logo = (LwRect){ band.x + x, band.y + (band.height - height) / 2, width, height };
      if (alone)
        return banner;
      right = width + 0.15 * band.height;
    }

  /* The title is centred under the board if there is room, and otherwise in what is left. */
  if (band.width - 2 * fmax (left, right) >= 3.7 * band.height)
    left = right = fmax (left, right);
  banner.title = (LwRect){ band.x + left, band.y, band.width - left - right, band.height };
  return banner;
}

void
lw_frame_paint_logo (const LwCanvas *canvas)
{
  LwRect area = lay_out_banner (canvas).logo;

  if (area.width > 0 && lw_rect_overlaps (area, canvas->visible))
    lw_picture_paint (canvas->cr, canvas->scene->design->look.logo,
                      (cairo_rectangle_t){ area.x, area.y, area.width, area.height },
                      LW_FIT_CONTAIN);
}

void
lw_frame_paint_title (const LwCanvas *canvas)
{
  const char *title = canvas->scene->design->title;
  LwRect room = lay_out_banner (canvas).title;
  LwPoint centre = lw_rect_get_centre (room);
  /* Over a picture or a pond, the title stands on a plaque, which needs room of its own. */
  gboolean plaque = canvas->scene->design->look.background != NULL
                    || canvas->palette.theme == LW_THEME_PAINTED;
  double width = plaque ? room.width - fmin (0.8 * room.height, 0.25 * room.width) : room.width;
  LwRect text;

  if (width < LEAST_TITLE_WIDTH || room.height < 9 * canvas->pixel
      || !lw_rect_overlaps (room, canvas->visible))
    return;

  /* Translators: the name of the game, printed on a board that has no title. */
  text = lw_lettering_fit (canvas->lettering, title[0] != '\0' ? title : _ ("Snakes & Ladders"),
                           (plaque ? 0.45 : 0.5) * room.height, width,
                           (plaque ? 0.58 : 0.76) * room.height);
  text.x += centre.x;
  text.y += centre.y;
  lw_artist_of (canvas)->paint_flourish (canvas, text, room);
  lw_lettering_show (canvas->lettering, canvas->cr, centre, canvas->palette.title);
}

/* Puts @word on the frame, at the height @y, with a pointer to the column of @square. */
static void
paint_signpost (const LwCanvas *canvas, int square, double y, const char *word, LwRgb colour)
{
  cairo_t *cr = canvas->cr;
  double margin = canvas->geometry.grid.x;
  LwPoint target = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_MIDDLE);
  LwRect text = lw_lettering_fit (canvas->lettering, word, 0.5 * margin, 4 * margin, margin);
  double reach = text.width / 2 + 0.3 * margin;
  LwPoint centre = {
    fmin (fmax (target.x, 0.7 * margin + reach), canvas->geometry.width - 0.7 * margin - reach), y
  };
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
  double margin = geometry->grid.x;

  if (geometry->ornament < SIGNPOSTS_FROM || margin < 10 * canvas->pixel)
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
  paint_signposts (canvas);
}
