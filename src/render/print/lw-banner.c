/* What makes a page belong to its board: the font, the colours, and a banner with the title and the
 * logo over a row of squares. Lengths are in points. */

#include "render/print/lw-page-kinds-private.h"

#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/lw-palette-private.h"
#include "report/lw-wording.h"

#define PADDING 20.0
#define GAP 12.0
#define CORNER 8.0
#define OUTLINE 1.0

/* As shares of the banner's height. */
#define STRIP_HEIGHT 0.12
#define TITLE_SIZE 0.32
#define LOGO_HEIGHT 0.64
#define LOGO_WIDTH 1.3

#define LEAST_TITLE_SIZE 8.0

/* A colour with less contrast than this does not stand out from the paper. */
#define PALE_CONTRAST 1.5

static gboolean
is_pale (LwRgb colour)
{
  return lw_rgb_get_contrast (colour, LW_WHITE) < PALE_CONTRAST;
}

LwRgb
lw_banner_get_accent (LwDesign *design)
{
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);
  LwRgb accent = !is_pale (palette.frame) ? palette.frame
                 : palette.ruled          ? palette.rule
                                          : palette.title;

  if (palette.line_art)
    return LW_BLACK;
  while (lw_rgb_get_contrast (accent, LW_WHITE) < LW_LEAST_CONTRAST + 1)
    accent = lw_rgb_mix (accent, LW_BLACK, 0.1);
  return accent;
}

LwRgb
lw_banner_get_tint (LwDesign *design)
{
  return lw_rgb_mix (LW_WHITE, lw_banner_get_accent (design), 0.09);
}

void
lw_banner_dress (LwFlow *flow, LwDesign *design, double text_size)
{
  lw_flow_set_style (flow, lw_palette_for (design, LW_STYLE_LIGHT).font,
                     lw_banner_get_accent (design), text_size);
  if (design->theme == LW_THEME_LINE_ART)
    lw_flow_keep_to_grey (flow);
}

static void
paint_ground (cairo_t *cr, LwRect area, gpointer data)
{
  LwPalette palette = lw_palette_for (data, LW_STYLE_LIGHT);
  LwRgb line = is_pale (palette.frame) ? lw_banner_get_accent (data) : palette.frame;
  double height = STRIP_HEIGHT * area.height;
  int count = (int) lround (area.width / height / 2);

  lw_draw_rounded (cr, area, CORNER);
  cairo_clip_preserve (cr);
  lw_draw_fill (cr, palette.frame);
  for (int i = 0; i < count; i++)
    {
      cairo_rectangle (cr, area.x + i * area.width / count, area.y + area.height - height,
                       area.width / count, height);
      lw_draw_outlined (cr, palette.tiles[i % palette.n_tiles], line, OUTLINE);
    }
  lw_draw_rounded (cr, area, CORNER);
  lw_draw_stroke (cr, line, 3 * OUTLINE);
}

void
lw_banner_paint_image (cairo_t *cr, LwRect area, gpointer image)
{
  lw_picture_paint (cr, image, (cairo_rectangle_t){ area.x, area.y, area.width, area.height },
                    LW_FIT_CONTAIN);
}

void
lw_banner_add (LwFlow *flow, LwDesign *design, const char *subject, double height)
{
  const char *title = lw_wording_printed_title (design);
  LwImage *logo = design->look.logo;
  LwRgb ink = lw_palette_for (design, LW_STYLE_LIGHT).title;
  LwType large = { .size = TITLE_SIZE * height, .ink = ink, .bold = TRUE, .own_direction = TRUE };
  LwType small = { .size = 12, .ink = ink, .one_line = TRUE };
  LwRect area = lw_flow_get_room (flow);
  double clear = (1 - STRIP_HEIGHT) * height;
  double width = area.width - 2 * PADDING;
  double below = lw_flow_measure (flow, small, subject, width).y;
  LwPoint at = { area.x + PADDING, area.y };
  LwPoint size;

  area.height = height;
  lw_flow_place_picture (flow, area, paint_ground, (gpointer) design);
  if (logo != NULL)
    {
      double wide = height * MIN (LOGO_WIDTH, LOGO_HEIGHT * lw_image_get_aspect (logo));
      LwRect place = { at.x + width - wide, area.y + (clear - LOGO_HEIGHT * height) / 2, wide,
                       LOGO_HEIGHT * height };

      lw_flow_place_picture (flow, place, lw_banner_paint_image, (gpointer) logo);
      width -= wide + GAP;
    }

  while ((size = lw_flow_measure (flow, large, title, width)).y + below > clear - GAP
         && large.size > LEAST_TITLE_SIZE)
    large.size *= 0.92;
  at.y += (clear - size.y - below) / 2;
  lw_flow_place_against (flow, large, title, at, width, FALSE);
  lw_flow_place_text (flow, small, subject, (LwPoint){ at.x, at.y + size.y }, width);
  lw_flow_advance (flow, height + GAP);
}
