/* The colours of each theme, on paper and in each screen style, and what a look makes of them. */

#include "render/art/lw-palette-private.h"

#include <math.h>

#include "render/art/lw-font.h"

/* The theme's own ink gives way to black or white before it is barely readable. */
#define EASY_CONTRAST 5.5

/* Ornaments need only be seen. */
#define TRIM_CONTRAST 1.8

/* Squares of less luminance take white lettering. */
#define DARK_LUMINANCE 0.18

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
    { .frame = 0x8f2418, .trim = 0xe8b84f, .title = 0xfaecc6, .ground = 0xf3e2b8, .rule = 0xa5321f,
      .tiles = { 0xf4e5be, 0xedd49c }, .n_tiles = 2,
      .start = 0x35603f, .finish = 0xf0b73a, .ink = 0x33190f, .plate = 0xf8edcf },
    { .frame = 0x651a13, .trim = 0xd6a648, .title = 0xf0dfb6, .ground = 0x2e2620, .rule = 0xa8502f,
      .tiles = { 0x332922, 0x413224 }, .n_tiles = 2,
      .start = 0x35603f, .finish = 0xd9a436, .ink = 0xf5e7c6, .plate = 0x2a211b },
  },
  [LW_THEME_LESSON] = {
    { .frame = LW_WHITE, .trim = 0x1c5580, .title = 0x16202c, .ground = LW_WHITE, .rule = 0x1c4466,
      .tiles = { LW_WHITE, 0xf5f9fc }, .n_tiles = 2,
      .start = 0xe6f5e6, .finish = 0xfff6d4, .ink = 0x16202c, .plate = LW_WHITE },
    { .frame = 0x1f252c, .trim = 0x8fc3ea, .title = 0xf0f3f6, .ground = 0x1f252c, .rule = 0x8fb2cf,
      .tiles = { 0x242b33, 0x29313a }, .n_tiles = 2,
      .start = 0x27442f, .finish = 0x4d431f, .ink = 0xf0f3f6, .plate = 0x242b33 },
  },
};

/* What each theme has in every style. */
static const struct
{
  const char *font;
  double girth;
  double build;
  double number_scale;
  LwRgb star;
  gboolean ruled;
} manners[] = {
  [LW_THEME_COLOURFUL] = { "Sans", 1, 1, 1, 0xe8433f },
  [LW_THEME_CALM] = { "Sans", 1, 1, 1, 0xb5654a },
  [LW_THEME_LINE_ART] = { "Sans", 1, 1, 1, .ruled = TRUE },
  [LW_THEME_PAINTED] = { "Noto Serif, Serif", 0.8, 0.8, 0.85, 0x8f2418, TRUE },
  [LW_THEME_LESSON] = { "Sans", 0.55, 0.74, 0.7, 0x1c5580, TRUE },
};

/* Pushes everything behind the artwork towards the paper, and everything on it away. */
static void
raise_contrast (LwPalette *palette)
{
  gboolean dark = (palette->style & LW_STYLE_DARK) != 0;
  LwRgb paper = dark ? LW_BLACK : LW_WHITE;

  for (int i = 0; i < palette->n_tiles; i++)
    palette->tiles[i] = lw_rgb_mix (palette->tiles[i], paper, 0.65);
  palette->ground = palette->plate = paper;
  palette->ink = palette->rule = dark ? LW_WHITE : LW_BLACK;
  palette->text = 0;
  palette->opacity = fmax (palette->opacity, 0.9);
  if (lw_rgb_get_luminance (palette->frame) >= DARK_LUMINANCE)
    palette->title = LW_BLACK;
  else
    {
      palette->frame = lw_rgb_mix (palette->frame, LW_BLACK, 0.5);
      palette->title = LW_WHITE;
    }
  palette->ruled = TRUE;
  palette->line = 0.032;
}

static LwRgb
to_rgb (LwColour colour)
{
  return colour & LW_WHITE;
}

/* Returns @wish if it is readable on @background, or else @ink, or else black or white. */
static LwRgb
choose_ink (LwColour wish, LwRgb ink, LwRgb background)
{
  if (wish != 0 && lw_rgb_get_contrast (to_rgb (wish), background) >= LW_LEAST_CONTRAST)
    return to_rgb (wish);
  if (lw_rgb_get_contrast (ink, background) >= EASY_CONTRAST)
    return ink;
  if (lw_rgb_get_contrast (lw_rgb_get_ink (background), background) >= LW_LEAST_CONTRAST)
    return lw_rgb_get_ink (background);
  return LW_BLACK;
}

/* Whether the squares are to be dark. Colours that a designer chose are shown as they will print,
 * whatever the screen. */
static gboolean
is_dark (const LwLook *look, LwStyle style)
{
  int balance = 0;

  for (int i = 0; i < look->n_squares; i++)
    balance += lw_rgb_get_luminance (to_rgb (look->squares[i])) < DARK_LUMINANCE ? 1 : -1;
  if (look->n_squares > 0 || look->frame != 0 || look->text != 0 || look->background != NULL)
    return balance > 0;
  return (style & LW_STYLE_DARK) != 0;
}

/* Gives @palette the colour of @frame, and makes what lies on it and between the squares suit. */
static void
take_frame (LwPalette *palette, LwRgb frame)
{
  gboolean dark = (palette->style & LW_STYLE_DARK) != 0;
  LwRgb rule = lw_rgb_mix (frame, palette->ink, 0.2);

  palette->frame = frame;
  if (lw_rgb_get_contrast (palette->trim, frame) < TRIM_CONTRAST)
    palette->trim = lw_rgb_mix (frame, lw_rgb_get_ink (frame), 0.62);
  if (!palette->ruled)
    palette->ground = lw_rgb_mix (frame, dark ? LW_BLACK : LW_WHITE, dark ? 0.85 : 0.95);
  if (!palette->line_art && lw_rgb_get_contrast (rule, palette->ground) >= LW_LEAST_CONTRAST)
    palette->rule = rule;
}

static LwPalette
make_palette (LwTheme theme, const LwLook *look, LwStyle style)
{
  gboolean dark = is_dark (look, style);
  LwPalette palette = palettes[theme][dark];

  palette.theme = theme;
  palette.style = (style & ~LW_STYLE_DARK) | (dark ? LW_STYLE_DARK : 0);
  palette.line_art = theme == LW_THEME_LINE_ART;
  palette.ruled = manners[theme].ruled;
  palette.line = 0.022;
  palette.font = lw_font_is_installed (look->font) ? look->font : manners[theme].font;
  palette.girth = manners[theme].girth;
  palette.build = manners[theme].build;
  palette.hooded = theme == LW_THEME_PAINTED;
  palette.number_scale = manners[theme].number_scale;
  palette.star = palette.line_art ? palette.ink : manners[theme].star;
  palette.rule = palette.line_art ? palette.ink : palette.rule;
  palette.accent = dark ? 0x7fc0ff : 0x0b57d0;
  palette.warning = dark ? 0xff7b72 : 0xc4162a;
  /* A heat map and its key follow the screen. */
  palette.plain_tile = style & LW_STYLE_DARK ? 0x2e3036 : 0xe6e5e3;

  palette.text = look->text;
  palette.see_through = look->background != NULL && look->opacity < 100;
  palette.opacity = palette.see_through ? look->opacity / 100.0 : 1;
  palette.along_path = look->n_squares > 0;
  if (palette.along_path)
    {
      /* Dark squares bring the dark style's inks, but not its frame. */
      palette.frame = palettes[theme][FALSE].frame;
      palette.trim = palettes[theme][FALSE].trim;
      palette.n_tiles = look->n_squares;
      for (int i = 0; i < look->n_squares; i++)
        palette.tiles[i] = to_rgb (look->squares[i]);
    }
  if (look->frame != 0)
    take_frame (&palette, to_rgb (look->frame));
  palette.title = choose_ink (look->text, palette.title, palette.frame);

  if (style & LW_STYLE_HIGH_CONTRAST)
    raise_contrast (&palette);
  return palette;
}

LwPalette
lw_palette_of (LwTheme theme, LwStyle style)
{
  LwLook look = lw_look_default ();

  return make_palette (theme, &look, style);
}

LwPalette
lw_palette_for (LwDesign *design, LwStyle style)
{
  return make_palette (design->theme, &design->look, style);
}

LwRgb
lw_palette_get_ink (const LwPalette *palette, LwRgb background)
{
  return choose_ink (palette->text, palette->ink, background);
}
