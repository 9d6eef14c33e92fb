/* What the game is played with: thick counters, each seat with its own shape, colour and number,
 * and the face of a die. */

#include "render/art/lw-pieces.h"

#include <math.h>

#include "render/art/lw-lettering-private.h"
#include "render/art/lw-palette-private.h"
#include "render/art/themes/lw-motifs-private.h"

#define OUTLINE 0x1c1420

/* The size of the gilt line on a painted piece, as a share of its own. */
#define INLAY 0.84
#define ORIGIN ((LwPoint){ 0, 0 })

typedef enum
{
  SHAPE_DISC,
  SHAPE_SQUARE,
  SHAPE_TRIANGLE,
  SHAPE_DIAMOND,
  SHAPE_STAR,
  SHAPE_HEART,
  SHAPE_HEXAGON,
  SHAPE_FLOWER,
} Shape;

static const LwRgb colours[LW_MAX_PLAYERS] = { 0xd92b32, 0x1f6bdb, 0xffcf24, 0x14853f,
                                               0x8440cc, 0xff8fbf, 0x35d0dd, 0xff8a1c };
static const LwRgb lacquers[LW_MAX_PLAYERS] = { 0xb5301c, 0x28508f, 0xe0a526, 0x2f6b3f,
                                                0x63388a, 0xe88a86, 0x4db1b0, 0xe07a26 };

static void
trace_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.76);
  cairo_curve_to (cr, -0.5, 0.4, -0.8, 0.1, -0.8, -0.26);
  cairo_curve_to (cr, -0.8, -0.76, -0.18, -0.84, 0, -0.48);
  cairo_curve_to (cr, 0.18, -0.84, 0.8, -0.76, 0.8, -0.26);
  cairo_curve_to (cr, 0.8, 0.1, 0.5, 0.4, 0, 0.76);
  cairo_close_path (cr);
}

static void
trace_flower (cairo_t *cr)
{
  cairo_new_sub_path (cr);
  for (int petal = 0; petal < 4; petal++)
    {
      double angle = petal * G_PI_2;

      cairo_arc (cr, 0.44 * cos (angle), 0.44 * sin (angle), 0.36, angle - 1.82, angle + 1.82);
    }
  cairo_close_path (cr);
}

static void
trace_shape (cairo_t *cr, Shape shape)
{
  switch (shape)
    {
    case SHAPE_DISC:
      lw_draw_circle (cr, ORIGIN, 0.73);
      break;
    case SHAPE_SQUARE:
      lw_draw_rounded (cr, lw_rect_around (ORIGIN, 0.64), 0.14);
      break;
    case SHAPE_TRIANGLE:
      lw_draw_star (cr, (LwPoint){ 0, 0.12 }, 3, 0.92, 0);
      break;
    case SHAPE_DIAMOND:
      lw_draw_star (cr, ORIGIN, 4, 0.8, 0);
      break;
    case SHAPE_STAR:
      lw_draw_star (cr, (LwPoint){ 0, 0.04 }, 5, 0.84, 0.5);
      break;
    case SHAPE_HEART:
      trace_heart (cr);
      break;
    case SHAPE_HEXAGON:
      lw_draw_star (cr, ORIGIN, 6, 0.78, 0);
      break;
    case SHAPE_FLOWER:
      trace_flower (cr);
      break;
    }
}

/* Paints the side that shows below the top, inside a white rim that sets the piece off. */
static void
paint_thickness (cairo_t *cr, Shape shape, LwRgb colour)
{
  cairo_translate (cr, 0, 0.07);
  trace_shape (cr, shape);
  cairo_translate (cr, 0, -0.14);
  trace_shape (cr, shape);
  lw_draw_stroke (cr, LW_WHITE, 0.25);

  cairo_translate (cr, 0, 0.14);
  trace_shape (cr, shape);
  lw_draw_outlined (cr, lw_rgb_mix (colour, OUTLINE, 0.4), OUTLINE, 0.08);
  cairo_translate (cr, 0, -0.14);
}

guint32
lw_pawn_get_colour (int seat)
{
  return colours[seat];
}

void
lw_pawn_paint_in_play (int seat, LwDesign *design, cairo_t *cr, LwRect area)
{
  LwDesignFields coloured = *design;

  if (design->theme == LW_THEME_LINE_ART || design->theme == LW_THEME_LESSON)
    coloured.theme = LW_THEME_COLOURFUL;
  lw_pawn_paint (seat, &coloured, cr, area);
}

void
lw_pawn_paint (int seat, LwDesign *design, cairo_t *cr, LwRect area)
{
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);
  gboolean painted = design->theme == LW_THEME_PAINTED;
  g_autoptr (LwLettering) lettering = NULL;
  LwRgb colour;

  g_return_if_fail (seat >= 0 && seat < LW_MAX_PLAYERS);

  lettering = lw_lettering_new_in (palette.font);
  colour = palette.line_art ? LW_WHITE : painted ? lacquers[seat] : colours[seat];
  /* A photocopier would lose a number on a deep colour. */
  if (design->theme == LW_THEME_LESSON)
    colour = lw_rgb_mix (colour, LW_WHITE, 0.62);

  lw_draw_enter_square (cr, area);
  if (!palette.line_art)
    paint_thickness (cr, (Shape) seat, painted ? colour : colours[seat]);
  trace_shape (cr, (Shape) seat);
  lw_draw_outlined (cr, colour, OUTLINE, 0.08);
  if (painted)
    {
      cairo_scale (cr, INLAY, INLAY);
      trace_shape (cr, (Shape) seat);
      lw_draw_stroke (cr, lw_rgb_mix (LW_PIGMENT_GOLD, LW_IVORY, 0.4), 0.05);
    }
  lw_lettering_show_number (lettering, cr, seat + 1, 0.8,
                            (LwPoint){ 0, seat == SHAPE_TRIANGLE ? 0.14 : 0 },
                            lw_rgb_get_ink (colour));
  cairo_restore (cr);
}

/* For each value, which places of a three by three grid have a pip: an octal digit to a row. */
static const guint16 pips[] = { 0000, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777 };

/* The pips of an old ivory die are each a dot in a ring. */
static void
paint_pips (cairo_t *cr, int value, const LwPalette *palette)
{
  double radius = value == 1 ? 0.25 : 0.17;
  gboolean red = value == 1 && palette->theme == LW_THEME_COLOURFUL;

  for (int place = 0; place < 9; place++)
    {
      int row = place / 3;
      LwPoint centre = { 0.47 * (place % 3 - 1), 0.47 * (row - 1) };

      if (!(pips[value] >> place & 1))
        continue;
      lw_draw_circle (cr, centre, radius);
      if (palette->theme == LW_THEME_PAINTED)
        {
          lw_draw_stroke (cr, LW_PIGMENT_VERMILION, 0.05);
          lw_draw_circle (cr, centre, 0.6 * radius);
        }
      lw_draw_fill (cr, red ? 0xd92b32 : palette->ink);
    }
}

void
lw_die_paint (int value, int highest, LwDesign *design, cairo_t *cr, LwRect area)
{
  /* A die is pale whatever the colours of the squares. */
  LwPalette palette = lw_palette_of (design->theme, LW_STYLE_LIGHT);
  gboolean flat = palette.line_art || palette.theme == LW_THEME_LESSON;
  LwRect face = lw_rect_around ((LwPoint){ 0, 0 }, 0.96);

  g_return_if_fail (value >= 0);

  lw_draw_enter_square (cr, area);
  lw_draw_rounded (cr, face, 0.36);
  lw_draw_outlined (cr, lw_rgb_mix (palette.plate, palette.ink, flat ? 0 : 0.14), palette.ink,
                    0.05);
  lw_draw_rounded (cr, (LwRect){ -0.92, -0.92, 1.79, 1.76 }, 0.33);
  lw_draw_fill (cr, palette.plate);

  if (MAX (value, highest) < (int) G_N_ELEMENTS (pips))
    paint_pips (cr, value, &palette);
  else
    {
      g_autoptr (LwLettering)
          lettering = lw_lettering_new_in (lw_palette_for (design, LW_STYLE_LIGHT).font);
      double width = lw_lettering_measure_number (lettering, value, 1).width;

      lw_lettering_show_number (lettering, cr, value, fmin (1.15, 1.45 / width), (LwPoint){ 0, 0 },
                                palette.ink);
    }
  cairo_restore (cr);
}
