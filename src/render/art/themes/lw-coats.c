/* The colours of snakes, ladders and special squares in each theme. */

#include "render/art/lw-palette-private.h"

/* Body and pattern, for the colourful theme and the calm one. */
static const LwRgb skins[][2][2] = {
  { { 0x3fae49, 0xf4ec58 }, { 0x7d9f6b, 0xe9e6b8 } },
  { { 0xe8433f, 0xffe3a8 }, { 0xc2705a, 0xf3dfc0 } },
  { { 0x2f8be6, 0xc5f1ff }, { 0x6c93b0, 0xdde9ec } },
  { { 0xff8f1f, 0x8f3510 }, { 0xd39d5c, 0x86573a } },
  { { 0x9355d6, 0xffd95e }, { 0x9580ab, 0xeadfc8 } },
  { { 0x13b0a5, 0xe2ffd0 }, { 0x5a9c96, 0xdcebd9 } },
  { { 0x9bcf2f, 0x2c7a35 }, { 0xa6b06a, 0x5d7548 } },
  { { 0xf0569d, 0xffe9f2 }, { 0xc7868f, 0xf6e4dd } },
  { { 0x5668dd, 0xffb3d1 }, { 0x7583b0, 0xe6d5d8 } },
  { { 0x1f9463, 0xffb340 }, { 0x5a8770, 0xe3c88c } },
  { { 0xffc926, 0xd9482b }, { 0xd9bc66, 0xa8683f } },
  { { 0x3cc4ee, 0x2450b0 }, { 0x86b1bd, 0x4c7088 } },
  { { 0xc93fb4, 0x9ff0dc }, { 0xa87596, 0xdfe5d2 } },
};

/* Rails and rungs, likewise. They differ enough to follow one ladder through a heap of them. */
static const LwRgb woods[][2][2] = {
  { { 0xd58c3c, 0xf3c277 }, { 0xbb956a, 0xdfc59c } },
  { { 0xa8612e, 0xe8b06a }, { 0x96724f, 0xd0b38a } },
  { { 0xf0bd62, 0xfce3ab }, { 0xd8bc8c, 0xefdfbd } },
  { { 0xcf5a35, 0xf6cd8c }, { 0xb27f62, 0xe2c8a4 } },
  { { 0xe0a04a, 0xb9763a }, { 0xc6a478, 0xa38059 } },
};

/* The tile of a special square and the bright parts of its sign, likewise, and then for the painted
 * theme. The tiles are deeper than any other, and carry white words. */
static const LwRgb forward[][2] = { { 0x15803d, 0xffd83d },
                                    { 0x4f7550, 0xf0d98f },
                                    { 0x35603f, 0xefc25a } };
static const LwRgb back[][2] = { { 0xcf2e35, 0xffd83d },
                                 { 0xa5523f, 0xf0d98f },
                                 { 0xa8321d, 0xefc25a } };
static const LwRgb again[][2] = { { 0x0f6fd0, 0xffa82e },
                                  { 0x446f8f, 0xe9b872 },
                                  { 0x27507f, 0xefc25a } };
static const LwRgb miss[][2] = { { 0x6637b5, 0xffd83d },
                                 { 0x6b5a87, 0xf0d98f },
                                 { 0x522f55, 0xefc25a } };

/* The painted theme keeps to pigments: lamp black, indigo, green earth and lac for its serpents,
 * and lighter ones for its bamboo. No channel of a serpent's body is past half. */
static const LwRgb serpents[][2] = {
  { 0x26232b, 0xeec35c }, { 0x243f66, 0xf3e3b5 }, { 0x2a4d35, 0xeec35c }, { 0x5f1f24, 0xf0cf8a },
  { 0x1f4a52, 0xf3e3b5 }, { 0x6c3a7c, 0xf3e3b5 }, { 0x4a3220, 0xf3e3b5 },
};
static const LwRgb bamboos[][2] = {
  { 0xdca033, 0xb5401f }, { 0x939a3c, 0x7a4a18 }, { 0xd67a2c, 0x8f2418 }, { 0x5f9488, 0x243f66 },
  { 0xc2503a, 0x5f1f24 }, { 0x7189ad, 0x243f66 }, { 0xa87a4c, 0x4a3220 },
};

/* Those of the lesson theme are dark enough to come out of a photocopier as lines. */
static const LwRgb slim_skins[][2] = {
  { 0x1f8a4c, LW_WHITE }, { 0xd23c3c, LW_WHITE }, { 0x8149bd, LW_WHITE }, { 0x0d8590, LW_WHITE },
  { 0xc7377f, LW_WHITE }, { 0x2f62c4, LW_WHITE }, { 0x66751a, LW_WHITE },
};
static const LwRgb slim_woods[][2] = { { 0xb36a1c, 0xb36a1c }, { 0x85592f, 0x85592f } };

static const LwRgb *
get_colours (const LwJump *jump, LwTheme theme)
{
  gboolean calm = theme == LW_THEME_CALM;
  int set = theme == LW_THEME_PAINTED ? 2 : calm;
  gboolean snake = jump->kind == LW_SNAKE;

  if (jump->kind == LW_GO)
    return jump->to > jump->from ? forward[set] : back[set];
  if (lw_jump_is_special (jump))
    return jump->kind == LW_AGAIN ? again[set] : miss[set];
  if (theme == LW_THEME_PAINTED)
    return snake ? serpents[jump->from % G_N_ELEMENTS (serpents)]
                 : bamboos[jump->from % G_N_ELEMENTS (bamboos)];
  if (theme == LW_THEME_LESSON)
    return snake ? slim_skins[jump->from % G_N_ELEMENTS (slim_skins)]
                 : slim_woods[jump->from % G_N_ELEMENTS (slim_woods)];
  return snake ? skins[jump->from % G_N_ELEMENTS (skins)][calm]
               : woods[jump->from % G_N_ELEMENTS (woods)][calm];
}

/* Returns @coat as it stands out on dark squares. */
static LwCoat
lift (LwCoat coat, const LwJump *jump, LwTheme theme)
{
  /* White would make a serpent grey. It is twice as bright instead, within a line of gold. */
  if (theme == LW_THEME_PAINTED && jump->kind == LW_SNAKE)
    return (LwCoat){ 2 * coat.body, coat.pattern, lw_rgb_mix (coat.pattern, coat.body, 0.3) };
  coat.body = lw_rgb_mix (coat.body, LW_WHITE, theme == LW_THEME_LESSON ? 0.3 : 0.14);
  return coat;
}

LwCoat
lw_palette_get_coat (const LwPalette *palette, const LwJump *jump, gboolean faded)
{
  gboolean calm = palette->theme == LW_THEME_CALM;
  const LwRgb *colours = get_colours (jump, palette->theme);
  LwCoat coat = { colours[0], colours[1], lw_rgb_mix (colours[0], 0x1a0f1f, calm ? 0.62 : 0.7) };

  if (palette->line_art)
    return (LwCoat){ palette->ground, palette->ground, palette->ink };
  if (lw_jump_is_special (jump))
    coat.body = lw_rgb_mix (coat.body, LW_BLACK,
                            palette->style & LW_STYLE_HIGH_CONTRAST ? 0.25 : 0);
  else if (palette->style & LW_STYLE_DARK)
    coat = lift (coat, jump, palette->theme);
  if (faded)
    coat = (LwCoat){ 0xdedcd8, jump->kind == LW_SNAKE ? 0xa5a3a0 : 0xf2f0ec, 0x45454a };
  if (palette->style & LW_STYLE_HIGH_CONTRAST)
    coat.outline = LW_BLACK;
  return coat;
}

LwRgb
lw_palette_get_special_tile (const LwPalette *palette, const LwJump *special)
{
  LwRgb colour = lw_palette_get_coat (palette, special, FALSE).body;

  /* A photocopier would make a deep colour black. */
  if (palette->theme == LW_THEME_LESSON)
    return lw_rgb_mix (palette->plate, colour, palette->style & LW_STYLE_DARK ? 0.35 : 0.1);
  return colour;
}
