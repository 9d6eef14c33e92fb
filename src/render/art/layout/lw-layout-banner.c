/* Where the title and the logo go. The room round the squares is cut into bays by folds and seams.
 * The title takes the bay in which it is largest, the logo another or a share of that one, and a
 * crest of a snake and a ladder any panel that is still bare. */

#include <math.h>

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-palette-private.h"
#include "report/lw-wording.h"

/* In scales of the frame: the air beside a fold, the highest band that a title is drawn for, the
 * highest logo, and the least side of a crest. */
#define AIR 0.12
#define MOST_BAND 2.6
#define MOST_LOGO 1.9
#define LEAST_CREST 1.7

/* As shares of a band: the height of a logo and the most width that it takes beside a title. */
#define LOGO_HEIGHT 0.8
#define LOGO_WIDTH 2.6

/* The share of a panel's width that stays clear on each side of its title. */
#define PANEL_INSET 0.05

/* A title that keeps off the seams may shrink to this share of its size, and a logo that gets a bay
 * of its own to the next. */
#define SHARE_OFF_SEAMS 0.6
#define SHARE_APART 0.7

typedef struct
{
  const LwGeometry *geometry;
  LwParagraph *title; /* NULL if the logo stands in for it */
  double aspect;      /* of the logo, or 0 */
} Wants;

/* Cuts each of @bays in two where @crease runs through it. */
static void
cut_bays (GArray *bays, LwRect crease, double air)
{
  LwRect gap = lw_rect_grow (crease, air);

  for (guint i = bays->len; i-- > 0;)
    {
      LwRect bay = g_array_index (bays, LwRect, i);
      LwRect parts[2] = { bay, bay };

      if (!lw_rect_overlaps (lw_rect_grow (bay, -1e-9), crease))
        continue;
      if (crease.width < crease.height)
        {
          parts[0].width = gap.x - bay.x;
          parts[1].x = gap.x + gap.width;
          parts[1].width = bay.x + bay.width - parts[1].x;
        }
      else
        {
          parts[0].height = gap.y - bay.y;
          parts[1].y = gap.y + gap.height;
          parts[1].height = bay.y + bay.height - parts[1].y;
        }
      g_array_remove_index (bays, i);
      for (int part = 1; part >= 0; part--)
        if (parts[part].width > 0 && parts[part].height > 0)
          g_array_insert_val (bays, i, parts[part]);
    }
}

/* Returns the bays that the first @n_creases of the layout's creases leave. */
static GArray *
list_bays (LwLayout *layout, guint n_creases)
{
  const LwGeometry *geometry = &layout->geometry;
  GArray *bays = g_array_new (FALSE, FALSE, sizeof (LwRect));

  for (LwSide side = 0; side < LW_N_SIDES; side++)
    {
      LwRect strip = lw_geometry_get_spare (geometry, side);

      if (side == LW_SIDE_BELOW && (geometry->has_pad || geometry->ornament >= LW_SIGNPOSTS_FROM))
        {
          double left = geometry->pad.x + 1.15 * geometry->pad.width;

          strip = (LwRect){ left, strip.y, strip.x + strip.width - left, strip.height };
        }
      if (strip.width > 1e-9 && strip.height > 1e-9)
        g_array_append_val (bays, strip);
    }
  for (guint i = 0; i < n_creases; i++)
    cut_bays (bays, g_array_index (layout->creases, LwRect, i), AIR * geometry->ornament);
  return bays;
}

static double
measure_logo (const Wants *wants, LwRect bay)
{
  return fmin (LOGO_HEIGHT * fmin (bay.height, bay.width / wants->aspect),
               MOST_LOGO * fmax (wants->geometry->ornament, wants->geometry->pad_scale));
}

static LwPoint
get_title_room (LwRect bay)
{
  return (LwPoint){ 0.7 * bay.width, 0.6 * bay.height };
}

/* Returns the size of the title's type in @bay. */
static double
measure_title (const Wants *wants, LwRect bay)
{
  double band = fmin (bay.height, MOST_BAND * wants->geometry->ornament);

  if (wants->title == NULL)
    return measure_logo (wants, bay);
  return lw_paragraph_find_size (wants->title, band / 2, get_title_room (bay));
}

/* A crest would be taken for part of the game if it stood by the start. */
static double
measure_crest (const Wants *wants, LwRect bay)
{
  double side = fmin (bay.width, bay.height);

  return bay.y < wants->geometry->band.y && side >= LEAST_CREST * wants->geometry->ornament ? side
                                                                                            : 0;
}

/* Returns the index of the bay that @measure finds best, or -1, and sets *@size to what it finds.
 * Of those that are as good, the widest wins, and then the first. */
static int
find_bay (GArray *bays, const Wants *wants, double (*measure) (const Wants *, LwRect), double *size)
{
  double best = 0;
  int found = -1;

  *size = 0;
  for (guint i = 0; i < bays->len; i++)
    {
      LwRect bay = g_array_index (bays, LwRect, i);
      double measured = measure (wants, bay);
      double worth = measured * (1 + 0.05 * bay.width / wants->geometry->width);

      if (worth > best * 1.001)
        {
          best = worth;
          *size = measured;
          found = (int) i;
        }
    }
  return found;
}

static LwRect
take_bay (GArray *bays, int index)
{
  LwRect bay = g_array_index (bays, LwRect, index);

  g_array_remove_index (bays, index);
  return bay;
}

/* Returns the widest part of @bay that is centred on the squares, if it is @least wide, or else all
 * of @bay. */
static LwRect
centre_on_squares (const LwGeometry *geometry, LwRect bay, double least)
{
  double middle = lw_rect_get_centre (geometry->grid).x;
  double half = fmin (middle - bay.x, bay.x + bay.width - middle);

  return 2 * half >= least ? (LwRect){ middle - half, bay.y, 2 * half, bay.height } : bay;
}

static LwRect
place_logo (const Wants *wants, LwRect bay)
{
  double height = measure_logo (wants, bay);
  double width = height * wants->aspect;
  LwPoint centre = lw_rect_get_centre (centre_on_squares (wants->geometry, bay, width));

  return (LwRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

/* Gives the logo the best of the other @bays, unless it would be much lower there than @height.
 * Returns whether it did. */
static gboolean
set_logo_apart (LwBanner *banner, const Wants *wants, GArray *bays, double height)
{
  double apart;
  int index = find_bay (bays, wants, measure_logo, &apart);

  if (index < 0 || apart < SHARE_APART * height)
    return FALSE;
  banner->logo = place_logo (wants, take_bay (bays, index));
  return TRUE;
}

/* In a low @bay, a logo stands at the right of the title, or in its place if both will not fit. */
static void
fill_band (LwBanner *banner, const Wants *wants, GArray *bays, LwRect bay)
{
  double width = fmin (LOGO_HEIGHT * banner->band * wants->aspect,
                       fmin (LOGO_WIDTH * banner->band, 0.35 * bay.width));
  double height = wants->aspect > 0 ? width / wants->aspect : 0;

  if (wants->aspect > 0 && !set_logo_apart (banner, wants, bays, height))
    {
      if (bay.width < 2 * banner->band)
        {
          banner->logo = place_logo (wants, bay);
          return;
        }
      banner->logo = (LwRect){ bay.x + bay.width - width, bay.y + (bay.height - height) / 2, width,
                               height };
      bay.width -= width + 0.15 * banner->band;
    }
  banner->title = centre_on_squares (wants->geometry, bay, 3.7 * banner->band);
}

/* In a high @bay, a title @height high stands over what finds no bay of its own, evenly spaced. */
static void
fill_panel (LwBanner *banner, const Wants *wants, GArray *bays, LwRect bay, double height)
{
  LwRect rest = { bay.x, bay.y + height, bay.width, bay.height - height };
  LwRect *stack[3] = { &banner->title };
  int count = 1;
  double side;
  int bare = find_bay (bays, wants, measure_crest, &side);

  banner->title = (LwRect){ bay.x + PANEL_INSET * bay.width, 0, (1 - 2 * PANEL_INSET) * bay.width,
                            height };
  if (side < measure_crest (wants, rest) / 2)
    bare = -1;
  if (bare >= 0)
    banner->crest = take_bay (bays, bare);
  if (wants->aspect > 0 && !set_logo_apart (banner, wants, bays, measure_logo (wants, rest)))
    {
      banner->logo = place_logo (wants, rest);
      rest.height -= banner->logo.height;
      stack[count++] = &banner->logo;
    }
  if (bare < 0 && measure_crest (wants, rest) > 0)
    {
      banner->crest = (LwRect){ bay.x, 0, bay.width, fmin (rest.height, 1.5 * bay.width) };
      rest.height -= banner->crest.height;
      stack[count++] = &banner->crest;
    }
  for (int i = 0; i < count; i++)
    {
      stack[i]->y = bay.y + rest.height / (count + 1);
      bay.y = stack[i]->y + stack[i]->height;
    }
}

static void
set_crest_apart (LwBanner *banner, const Wants *wants, GArray *bays)
{
  double side;
  int index = find_bay (bays, wants, measure_crest, &side);

  if (index >= 0)
    banner->crest = take_bay (bays, index);
}

static void
fill_bays (LwBanner *banner, const Wants *wants, GArray *bays)
{
  const LwGeometry *geometry = wants->geometry;
  g_autoptr (GArray) lines = NULL;
  double size;
  int index = find_bay (bays, wants, measure_title, &size);
  LwPoint extent;
  LwRect bay;

  if (index < 0)
    return;

  bay = take_bay (bays, index);
  if (wants->title == NULL)
    {
      banner->logo = place_logo (wants, bay);
      set_crest_apart (banner, wants, bays);
      return;
    }

  lines = lw_paragraph_set (wants->title, size, get_title_room (bay), &extent);
  banner->band = fmin (bay.height, fmax (2 * size, geometry->pad_scale));
  extent.y += 0.7 * banner->band;
  if (bay.height - extent.y >= geometry->ornament)
    fill_panel (banner, wants, bays, bay, fmax (extent.y, banner->band));
  else
    {
      fill_band (banner, wants, bays, bay);
      set_crest_apart (banner, wants, bays);
    }
}

void
lw_layout_place_banner (LwPlan *plan)
{
  LwDesign *design = plan->design;
  struct _LwLayout *layout = plan->layout;
  LwImage *logo = design->look.logo;
  g_autoptr (PangoLayout)
      type = lw_paragraph_new_layout (lw_palette_for (design, LW_STYLE_LIGHT).font);
  g_autoptr (LwParagraph)
      title = design->title[0] != '\0' || logo == NULL
                  ? lw_paragraph_new (type, lw_wording_printed_title (design), TRUE)
                  : NULL;
  Wants wants = { &layout->geometry, title, logo != NULL ? lw_image_get_aspect (logo) : 0 };
  g_autoptr (GArray) off_folds = list_bays (layout, layout->geometry.n_folds);
  g_autoptr (GArray) off_all = list_bays (layout, layout->creases->len);
  double sizes[2];

  find_bay (off_folds, &wants, measure_title, &sizes[0]);
  find_bay (off_all, &wants, measure_title, &sizes[1]);
  fill_bays (&layout->banner, &wants, sizes[1] >= SHARE_OFF_SEAMS * sizes[0] ? off_all : off_folds);
  if (layout->banner.title.width > 0)
    layout->banner.title_size = measure_title (&wants, layout->banner.title);
}

LwRect
lw_layout_get_logo (LwLayout *layout)
{
  return layout->banner.logo;
}

double
lw_layout_get_title_size (LwLayout *layout)
{
  return layout->banner.title_size;
}
