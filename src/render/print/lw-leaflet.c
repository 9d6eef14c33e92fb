/* The rules in force as a numbered list, with the board's own signs beside the sentences that
 * explain them. Lengths are in points. */

#include "render/print/lw-page-kinds-private.h"

#include "render/art/lw-sign-private.h"
#include "report/lw-wording.h"

#define SIGN_SIDE 26.0
#define SIGN_PITCH 30.0

/* The looks that a go can have. Any other effect has one. */
enum
{
  FORWARD,
  BACK,
  HOME,
  N_LOOKS,
};

/* The signs that one sentence explains. */
typedef struct
{
  LwDesign *design;
  const LwJump *jumps[N_LOOKS];
  int count;
} Key;

static Key
find_signs (LwDesign *design, const char *sentence)
{
  LwGeometry geometry = lw_geometry_of (design);
  gboolean seen[N_LOOKS] = { FALSE };
  Key key = { design };

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];
      int look = lw_sign_leads_home (&geometry, jump) ? HOME
                 : jump->to < jump->from              ? BACK
                                                      : FORWARD;

      if (lw_geometry_has_special (&geometry, jump) && !seen[look]
          && g_str_equal (sentence, lw_wording_effect_rule (jump->kind)))
        {
          seen[look] = TRUE;
          key.jumps[key.count++] = jump;
        }
    }
  return key;
}

static void
paint_signs (cairo_t *cr, LwRect area, gpointer data)
{
  const Key *key = data;
  LwGeometry geometry = lw_geometry_of (key->design);
  LwPalette palette = lw_palette_for (key->design, LW_STYLE_LIGHT);
  g_autoptr (LwLettering) lettering = lw_lettering_new_in (palette.font);

  for (int i = 0; i < key->count; i++)
    {
      LwRect tile = { area.x + i * SIGN_PITCH, area.y, SIGN_SIDE, SIGN_SIDE };

      lw_draw_rounded (cr, tile, SIGN_SIDE / 8);
      lw_draw_fill (cr, lw_palette_get_special_tile (&palette, key->jumps[i]));
      lw_sign_paint (key->jumps[i], &geometry, &palette, lettering, cr,
                     lw_rect_grow (tile, -SIGN_SIDE / 10));
    }
}

void
lw_leaflet_add (LwFlow *flow, LwDesign *design)
{
  g_auto (GStrv) rules = lw_wording_rules_leaflet (design);

  for (int i = 0; rules[i] != NULL; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      Key key = find_signs (design, rules[i]);
      LwPoint size = { key.count * SIGN_PITCH, key.count > 0 ? SIGN_SIDE : 0 };

      lw_flow_add_item (flow, number, rules[i], size, paint_signs,
                        key.count > 0 ? g_memdup2 (&key, sizeof key) : NULL);
    }
}
