/* Paintings of scenes, and where two of them differ. */

#pragma once

#include "render/art/lw-scene.h"
#include "support/lw-test.h"

#define SQUARE_PIXELS 48
#define N_THEMES LW_N_THEMES
#define N_STYLES 4

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static inline Image *
create_image (int width, int height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
}

static inline guint32
get_pixel (Image *image, int x, int y)
{
  gconstpointer row = cairo_image_surface_get_data (image)
                      + (gsize) y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x];
}

/* Paints @scene, or what @clip holds of it. @clip is in pixels, and may be NULL. */
static inline Image *
paint (const LwScene *scene, const LwRect *clip)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  Image *image = create_image ((int) ceil (geometry.width * SQUARE_PIXELS),
                               (int) ceil (geometry.height * SQUARE_PIXELS));
  g_autoptr (cairo_t) cr = cairo_create (image);

  if (clip != NULL)
    {
      cairo_rectangle (cr, clip->x, clip->y, clip->width, clip->height);
      cairo_clip (cr);
    }
  cairo_scale (cr, SQUARE_PIXELS, SQUARE_PIXELS);
  lw_scene_paint (scene, cr);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  return image;
}

static inline Image *
paint_design (LwDesign *design)
{
  return paint (&(LwScene){ design }, NULL);
}

static inline gboolean
differ_visibly (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > 40)
      return TRUE;
  return FALSE;
}

/* Returns the least rectangle, in board units, that holds every difference. */
static inline LwRect
find_differences (Image *a, Image *b)
{
  LwRect found = { 0 };

  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      if (differ_visibly (get_pixel (a, x, y), get_pixel (b, x, y)))
        found = lw_rect_union (found, (LwRect){ x, y, 1, 1 });
  return lw_transform_from_board (&(LwTransform){ 1.0 / SQUARE_PIXELS }, found);
}

static inline void
assert_differ_only_in (Image *a, Image *b, LwRect rect)
{
  LwRect found = find_differences (a, b);
  LwRect both = lw_rect_union (rect, found);

  ck_assert_double_gt (found.width, 0);
  ck_assert_double_lt (both.width + both.height - rect.width - rect.height, 1e-9);
}

static inline LwDesign *
with_theme (LwDesign *design, LwTheme theme)
{
  LwDesignFields fields = *design;

  fields.theme = theme;
  return lw_design_new (&fields);
}

static inline LwDesign *
with_caption (LwDesign *design, int square, const char *text)
{
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *design;

  ck_assert (lw_test_put_captions (design->captions, square, &text, 1, &captions, NULL));
  fields.captions = captions;
  return lw_design_new (&fields);
}
