/* The colours of each theme, on paper and in each screen style. */

#include "render/art/lw-palette-private.h"

#include "render/art/lw-font.h"

/* By LwTheme, light and then dark. */
static const LwPalette palettes[][2] = {
  [LW_THEME_COLOURFUL] = {
    { .frame = 0x1d4f9c, .trim = 0xffd24d, .title = 0xfff6dc, .ground = 0xfffdf6,
      .tiles = { 0xffe487, 0xa9defa, 0xffbfae, 0xbfeab0, 0xe2cdf8 }, .n_tiles = 5,
      .start = 0x21874a, .finish = 0xffc72e, .ink = 0x1f2a4d, .plate = 0xfffdf6 },
    { .frame = 0x16305e, .trim = 0xe8bd45, .title = 0xfbefcf, .ground = 0x10182b,
      .tiles = { 0x2f3f7c, 0x1b4f6e, 0x613057, 0x1b544e, 0x463576 }, .n_tiles = 5,
      .start = 0x21874a, .finish = 0xe5ad1e, .ink = 0xfdf8ec, .plate = 0x151d33 },
  },
  [LW_THEME_CALM] = {
    { .frame = 0x44625c, .trim = 0xd9c590, .title = 0xf7f1e1, .ground = 0xfdfbf4,
      .tiles = { 0xf4ecd8, 0xd6e2d0 }, .n_tiles = 2,
      .start = 0x9d5a41, .finish = 0xe9c877, .ink = 0x2f403c, .plate = 0xfdfbf4 },
    { .frame = 0x2b3f3b, .trim = 0xb5a476, .title = 0xe9e3d2, .ground = 0x1a2322,
      .tiles = { 0x454a42, 0x30423e }, .n_tiles = 2,
      .start = 0x9d5a41, .finish = 0xc9a95c, .ink = 0xf0ebdc, .plate = 0x1a2322 },
  },
  [LW_THEME_LINE_ART] = {
    { .frame = LW_WHITE, .trim = LW_BLACK, .title = LW_BLACK, .ground = LW_WHITE,
      .tiles = { LW_WHITE }, .n_tiles = 1,
      .start = LW_WHITE, .finish = LW_WHITE, .ink = LW_BLACK, .plate = LW_WHITE },
    { .frame = 0x1e1e22, .trim = 0xeeeeee, .title = 0xeeeeee, .ground = 0x1e1e22,
      .tiles = { 0x1e1e22 }, .n_tiles = 1,
      .start = 0x1e1e22, .finish = 0x1e1e22, .ink = 0xeeeeee, .plate = 0x1e1e22 },
  },
  [LW_THEME_PAINTED] = {
    { .frame = 0x8f2a1c, .trim = 0xe3b04b, .title = 0xf7e8c3, .ground = 0xf1dfb4,
      .tiles = { 0xf1dfb4, 0xe9cd92 }, .n_tiles = 2,
      .start = 0x3f6448, .finish = 0xe8b33c, .ink = 0x33190f, .plate = 0xf7ebcb },
    { .frame = 0x5c1b14, .trim = 0xcf9f45, .title = 0xf0dfb6, .ground = 0x2e2620,
      .tiles = { 0x3d3128, 0x4b3a2a }, .n_tiles = 2,
      .start = 0x3f6448, .finish = 0xcf9f35, .ink = 0xf5e7c6, .plate = 0x2a211b },
  },
  [LW_THEME_LESSON] = {
    { .frame = LW_WHITE, .trim = 0x1d5c8c, .title = 0x16202c, .ground = LW_WHITE,
      .tiles = { LW_WHITE, 0xf1f6fa }, .n_tiles = 2,
      .start = 0xe3f3e4, .finish = 0xfff3c9, .ink = 0x16202c, .plate = LW_WHITE },
    { .frame = 0x1f252c, .trim = 0x8fc3ea, .title = 0xf0f3f6, .ground = 0x1f252c,
      .tiles = { 0x242b33, 0x2b343e }, .n_tiles = 2,
      .start = 0x27442f, .finish = 0x4d431f, .ink = 0xf0f3f6, .plate = 0x242b33 },
  },
};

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

/* The tile of a special square and the bright parts of its sign, likewise. The tiles are deeper
 * than any other, and carry white words. */
static const LwRgb forward[2][2] = { { 0x15803d, 0xffd83d }, { 0x4f7550, 0xf0d98f } };
static const LwRgb back[2][2] = { { 0xcf2e35, 0xffd83d }, { 0xa5523f, 0xf0d98f } };
static const LwRgb again[2][2] = { { 0x0f6fd0, 0xffa82e }, { 0x446f8f, 0xe9b872 } };
static const LwRgb miss[2][2] = { { 0x6637b5, 0xffd83d }, { 0x6b5a87, 0xf0d98f } };

static const LwRgb *
get_colours (const LwJump *jump, gboolean calm)
{
  if (jump->kind == LW_SNAKE)
    return skins[jump->from % G_N_ELEMENTS (skins)][calm];
  if (jump->kind == LW_LADDER)
    return woods[jump->from % G_N_ELEMENTS (woods)][calm];
  if (jump->kind == LW_GO)
    return jump->to > jump->from ? forward[calm] : back[calm];
  return jump->kind == LW_AGAIN ? again[calm] : miss[calm];
}

/* Pushes everything behind the artwork towards the paper, and everything on it away. */
static void
raise_contrast (LwPalette *palette, gboolean dark)
{
  LwRgb paper = dark ? LW_BLACK : LW_WHITE;

  for (int i = 0; i < palette->n_tiles; i++)
    palette->tiles[i] = lw_rgb_mix (palette->tiles[i], paper, 0.65);
  palette->ground = palette->plate = paper;
  palette->ink = dark ? LW_WHITE : LW_BLACK;
  if (!palette->line_art)
    {
      palette->frame = lw_rgb_mix (palette->frame, LW_BLACK, 0.5);
      palette->title = LW_WHITE;
    }
  palette->ruled = TRUE;
  palette->line = 0.032;
}

LwPalette
lw_palette_of (LwTheme theme, LwStyle style)
{
  gboolean dark = (style & LW_STYLE_DARK) != 0;
  LwPalette palette = palettes[theme][dark];

  palette.theme = theme;
  palette.style = style;
  palette.line_art = palette.ruled = theme == LW_THEME_LINE_ART;
  palette.line = 0.022;
  palette.font = theme == LW_THEME_PAINTED ? "Noto Serif, Serif" : "Sans";
  palette.girth = theme == LW_THEME_LESSON ? 0.55 : theme == LW_THEME_PAINTED ? 0.8 : 1;
  palette.plain_tile = dark ? 0x2e3036 : 0xe6e5e3;
  palette.star = palette.line_art ? palette.ink : theme == LW_THEME_CALM ? 0xb5654a : 0xe8433f;
  palette.accent = dark ? 0x7fc0ff : 0x0b57d0;
  palette.warning = dark ? 0xff7b72 : 0xc4162a;
  if (style & LW_STYLE_HIGH_CONTRAST)
    raise_contrast (&palette, dark);
  return palette;
}

LwPalette
lw_palette_for (LwDesign *design, LwStyle style)
{
  LwPalette palette = lw_palette_of (design->theme, style);

  if (lw_font_is_installed (design->look.font))
    palette.font = design->look.font;
  palette.see_through = design->look.background != NULL;
  return palette;
}

LwRgb
lw_palette_get_ink (const LwPalette *palette, LwRgb background)
{
  return lw_rgb_get_contrast (palette->ink, background) >= 5.5 ? palette->ink
                                                               : lw_rgb_get_ink (background);
}

LwCoat
lw_palette_get_coat (const LwPalette *palette, const LwJump *jump, gboolean faded)
{
  gboolean calm = palette->theme == LW_THEME_CALM;
  const LwRgb *colours = get_colours (jump, calm);
  LwCoat coat = { colours[0], colours[1], lw_rgb_mix (colours[0], 0x1a0f1f, calm ? 0.62 : 0.7) };

  if (palette->line_art)
    return (LwCoat){ palette->ground, palette->ground, palette->ink };
  if (lw_jump_is_special (jump))
    coat.body = lw_rgb_mix (coat.body, LW_BLACK,
                            palette->style & LW_STYLE_HIGH_CONTRAST ? 0.25 : 0);
  else if (palette->style & LW_STYLE_DARK)
    coat.body = lw_rgb_mix (coat.body, LW_WHITE, 0.14);
  if (faded)
    coat = (LwCoat){ 0xdedcd8, jump->kind == LW_SNAKE ? 0xa5a3a0 : 0xf2f0ec, 0x45454a };
  if (palette->style & LW_STYLE_HIGH_CONTRAST)
    coat.outline = LW_BLACK;
  return coat;
}
