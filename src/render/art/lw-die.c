/* The face of a die. */

#include "render/art/lw-die.h"

#include <math.h>

#include "render/art/lw-lettering-private.h"
#include "render/art/lw-palette-private.h"

/* For each value, which places of a three by three grid have a pip: an octal digit to a row. */
static const guint16 pips[] = { 0000, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777 };

static void
paint_pips (cairo_t *cr, int value, LwRgb colour)
{
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (pips[value] >> (3 * row + column) & 1)
        lw_draw_circle (cr, (LwPoint){ 0.47 * (column - 1), 0.47 * (row - 1) },
                        value == 1 ? 0.25 : 0.17);
  lw_draw_fill (cr, colour);
}

void
lw_die_paint (int value, int highest, LwTheme theme, cairo_t *cr, LwRect area)
{
  LwPalette palette = lw_palette_of (theme, LW_STYLE_LIGHT);
  LwRect face = lw_rect_around ((LwPoint){ 0, 0 }, 0.96);

  g_return_if_fail (value >= 0);

  lw_draw_enter_square (cr, area);
  lw_draw_rounded (cr, face, 0.36);
  lw_draw_outlined (cr, lw_rgb_mix (palette.plate, palette.ink, palette.line_art ? 0 : 0.14),
                    palette.ink, 0.05);
  lw_draw_rounded (cr, (LwRect){ -0.92, -0.92, 1.79, 1.76 }, 0.33);
  lw_draw_fill (cr, palette.plate);

  if (MAX (value, highest) < (int) G_N_ELEMENTS (pips))
    paint_pips (cr, value, value == 1 && theme == LW_THEME_COLOURFUL ? 0xd92b32 : palette.ink);
  else
    {
      g_autoptr (LwLettering) lettering = lw_lettering_new ();
      double width = lw_lettering_measure_number (lettering, value, 1).width;

      lw_lettering_show_number (lettering, cr, value, fmin (1.15, 1.45 / width), (LwPoint){ 0, 0 },
                                palette.ink);
    }
  cairo_restore (cr);
}
