/* Paints the images of a design: from pixels of about the right size, or as a source that a vector
 * surface can embed. */

#include "config.h"

#include "render/art/images/lw-picture.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "render/art/images/lw-pixels-private.h"
#include "render/art/lw-draw.h"
#include "render/art/svg/lw-svg-ink-private.h"

/* Pixels that go into a PDF are halved while they keep this many to a point, and this
 * many along their longer side. */
#define PRINTED_PIXELS_PER_POINT (600 / 72.0)
#define LEAST_PRINTED_PIXELS 1000

/* The same for the rare image that an SVG cannot hold as it is. */
#define LEAST_SVG_PIXELS 3000

/* The level in which a drawing's paths are recorded. Its blurs and masks become pixels of it. */
#define DRAWING_LEVEL 1

/* At least a pixel of a drawing that is too large to have pixels of its own, as a share of it. */
#define OVERHANG (1.5 / LW_SVG_PIXELS)

/* By EXIF orientation: from the stored pixels to the upright image, both as squares of side 1. */
static const cairo_matrix_t uprights[] = {
  [1] = { 1, 0, 0, 1, 0, 0 },   [2] = { -1, 0, 0, 1, 1, 0 }, [3] = { -1, 0, 0, -1, 1, 1 },
  [4] = { 1, 0, 0, -1, 0, 1 },  [5] = { 0, 1, 1, 0, 0, 0 },  [6] = { 0, 1, -1, 0, 1, 0 },
  [7] = { 0, -1, -1, 0, 1, 1 }, [8] = { 0, -1, 1, 0, 0, 1 },
};

gboolean
lw_picture_check (LwImage *image, GError **error)
{
  g_autoptr (cairo_surface_t) pixels = lw_pixels_fetch (image, lw_pixels_choose_level (image, 0));

  return pixels != NULL || lw_image_refuse_damaged (image, error);
}

gboolean
lw_picture_check_all (LwDesign *design, GError **error)
{
  if (design->look.background != NULL && !lw_picture_check (design->look.background, error))
    {
      g_prefix_error (error, "%s ", _ ("Replace or remove the background."));
      return FALSE;
    }
  if (design->look.logo != NULL && !lw_picture_check (design->look.logo, error))
    {
      g_prefix_error (error, "%s ", _ ("Replace or remove the logo."));
      return FALSE;
    }
  for (int square = 1; square <= design->squares; square++)
    {
      LwImage *picture = lw_captions_get_card (design->captions, square).picture;

      if (picture != NULL && !lw_picture_check (picture, error))
        {
          g_prefix_error_literal (error, " ");
          g_prefix_error (error, _ ("Replace or remove the picture on square %d."), square);
          return FALSE;
        }
    }
  return TRUE;
}

static void
attach (cairo_surface_t *surface, const char *mime_type, GBytes *bytes)
{
  cairo_surface_set_mime_data (surface, mime_type, g_bytes_get_data (bytes, NULL),
                               g_bytes_get_size (bytes), (cairo_destroy_func_t) g_bytes_unref,
                               g_bytes_ref (bytes));
}

/* Returns the bytes that @target may embed in place of the pixels, or NULL. */
static GBytes *
dup_original (LwImage *image, cairo_surface_t *target)
{
  gsize size = g_bytes_get_size (image->bytes);
  guint8 *copy;

  if (image->format == LW_IMAGE_PNG)
    return image->orientation == 1 ? g_bytes_ref (image->bytes) : NULL;
  if (!image->is_common_jpeg)
    return NULL;
  if (image->orientation == 1 || cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_PDF)
    return g_bytes_ref (image->bytes);

  /* A browser obeys the rotation in a photograph, and would turn it a second time. */
  copy = g_memdup2 (g_bytes_get_data (image->bytes, NULL), size);
  copy[image->orientation_at] = 1;
  return g_bytes_new_take (copy, size);
}

static cairo_surface_t *
record_drawing (LwImage *image)
{
  cairo_rectangle_int_t size = lw_pixels_measure (image, DRAWING_LEVEL);
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.width, size.height });
  cairo_t *cr = cairo_create (recording);
  gboolean drawn = lw_pixels_draw_svg (image, cr, size.width, size.height);

  cairo_destroy (cr);
  return drawn ? g_steal_pointer (&recording) : NULL;
}

static cairo_surface_t *
make_embeddable (LwImage *image, int level, cairo_surface_t *target)
{
  cairo_surface_t *source = image->format == LW_IMAGE_SVG ? record_drawing (image)
                                                          : lw_pixels_fetch (image, level);
  g_autoptr (GBytes) original = NULL;
  g_autoptr (GBytes) name = NULL;
  char *text;

  if (source == NULL || image->format == LW_IMAGE_SVG)
    return source;

  text = g_strdup_printf ("%s-%d", image->id, level);
  name = g_bytes_new_take (text, strlen (text));
  attach (source, CAIRO_MIME_TYPE_UNIQUE_ID, name);
  original = dup_original (image, target);
  if (original != NULL)
    attach (source, lw_image_get_mime_type (image), original);
  return source;
}

/* A vector surface copies a source that is destroyed before it, and embeds each source that it has
 * not seen. So @target keeps its own, which serves again unless it has under half the pixels
 * that are wanted across. */
static cairo_surface_t *
fetch_embeddable (LwImage *image, int level, cairo_surface_t *target)
{
  static const cairo_user_data_key_t key;
  GHashTable *sources = cairo_surface_get_user_data (target, &key);
  cairo_surface_t *source;

  if (sources == NULL)
    {
      sources = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) cairo_surface_destroy);
      if (cairo_surface_set_user_data (target, &key, sources,
                                       (cairo_destroy_func_t) g_hash_table_unref)
          != CAIRO_STATUS_SUCCESS)
        {
          g_hash_table_unref (sources);
          return NULL;
        }
    }

  source = g_hash_table_lookup (sources, image->id);
  if (source == NULL
      || (image->format != LW_IMAGE_SVG && !image->is_common_jpeg
          && cairo_image_surface_get_width (source) < lw_pixels_measure (image, level + 1).width))
    {
      source = make_embeddable (image, level, target);
      g_hash_table_insert (sources, g_strdup (image->id), source);
    }
  return cairo_surface_reference (source);
}

static gboolean
is_vector (cairo_surface_t *target)
{
  cairo_surface_type_t type = cairo_surface_get_type (target);

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS
         || type == CAIRO_SURFACE_TYPE_RECORDING;
}

/* Returns the longer side of the unit square, in pixels or else in points. */
static double
measure_unit_square (cairo_t *cr)
{
  cairo_matrix_t matrix;
  double factor = 1;

  cairo_get_matrix (cr, &matrix);
  if (!is_vector (cairo_get_target (cr)))
    cairo_surface_get_device_scale (cairo_get_target (cr), &factor, NULL);
  return factor * MAX (hypot (matrix.xx, matrix.yx), hypot (matrix.xy, matrix.yy));
}

static void
paint_source (cairo_t *cr, cairo_surface_t *source)
{
  cairo_rectangle_t size = { 0, 0, 1, 1 };

  if (cairo_surface_get_type (source) == CAIRO_SURFACE_TYPE_RECORDING)
    cairo_recording_surface_get_extents (source, &size);
  else
    size = (cairo_rectangle_t){ 0, 0, cairo_image_surface_get_width (source),
                                cairo_image_surface_get_height (source) };
  /* A drawing's lower layers would show along its edge, so on pixels that lies just out of sight.
   */
  if (is_vector (source) && !is_vector (cairo_get_target (cr)))
    cairo_transform (
        cr, &(cairo_matrix_t){ 1 + 2 * OVERHANG, 0, 0, 1 + 2 * OVERHANG, -OVERHANG, -OVERHANG });
  cairo_scale (cr, 1 / size.width, 1 / size.height);
  cairo_set_source_surface (cr, source, 0, 0);

  /* Edges would fade out on a screen, but padding would cost a PDF its JPEG, and have all of a
   * drawing painted for the sake of any part. */
  if (!is_vector (cairo_get_target (cr)) && !is_vector (source))
    {
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    }
  cairo_paint (cr);
}

static void
paint_crossed_box (cairo_t *cr)
{
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
  cairo_paint (cr);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 1, 1);
  cairo_move_to (cr, 1, 0);
  cairo_line_to (cr, 0, 1);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

/* Paints the stored image into the unit square. */
static void
paint_stored (cairo_t *cr, LwImage *image)
{
  cairo_surface_t *target = cairo_get_target (cr);
  double side = measure_unit_square (cr);
  gboolean on_main_loop = g_main_context_is_owner (g_main_context_default ());
  g_autoptr (cairo_surface_t) source = NULL;

  if (on_main_loop)
    source = lw_pixels_peek (image, lw_pixels_choose_level (image, side));
  else if (is_vector (target))
    source = fetch_embeddable (image,
                               lw_pixels_choose_level (image, fmax (side * PRINTED_PIXELS_PER_POINT,
                                                                    LEAST_PRINTED_PIXELS)),
                               target);
  else if (image->format == LW_IMAGE_SVG && side > LW_SVG_PIXELS)
    source = record_drawing (image);
  else
    source = lw_pixels_fetch (image, lw_pixels_choose_level (image, side));

  if (source != NULL)
    paint_source (cr, source);
  else if (!on_main_loop)
    paint_crossed_box (cr);
}

/* librsvg draws the SVG @image for cairo to write out, which leaves nothing but its shapes. */
static void
define_drawing (cairo_t *cr, LwImage *image, LwPoint size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (cairo_surface_t)
      surface = cairo_svg_surface_create_for_stream (lw_svg_collect, text, size.x, size.y);
  cairo_t *drawing = cairo_create (surface);

  lw_pixels_draw_svg (image, drawing, size.x, size.y);
  cairo_destroy (drawing);
  cairo_surface_finish (surface);
  if (cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
    lw_svg_define_drawing (cr, image->id, text->str);
}

/* A browser needs the namespace of a drawing, and scales only one that has a view box. */
static gboolean
suits_a_browser (LwImage *image)
{
  gsize size;
  const char *text = g_bytes_get_data (image->bytes, &size);

  return g_strstr_len (text, (gssize) size, "viewBox") != NULL
         && g_strstr_len (text, (gssize) size, "http://www.w3.org/2000/svg") != NULL;
}

static void
define_picture (cairo_t *cr, LwImage *image, LwPoint size)
{
  gboolean drawing = image->format == LW_IMAGE_SVG;
  g_autoptr (GBytes) original = drawing && lw_svg_takes_svg_files (cr) && suits_a_browser (image)
                                    ? g_bytes_ref (image->bytes)
                                    : dup_original (image, cairo_get_target (cr));
  g_autoptr (cairo_surface_t) pixels = NULL;

  if (original != NULL)
    lw_svg_define_file (cr, image->id, lw_image_get_mime_type (image), original, size);
  else if (drawing)
    define_drawing (cr, image, size);
  else
    pixels = lw_pixels_fetch (image, lw_pixels_choose_level (image, LEAST_SVG_PIXELS));
  if (pixels != NULL)
    lw_svg_define_pixels (cr, image->id, pixels, size);
}

/* As paint_stored(), for an SVG that is being written. */
static void
write_stored (cairo_t *cr, LwImage *image)
{
  cairo_rectangle_int_t size =
      lw_pixels_measure (image, image->format == LW_IMAGE_SVG ? DRAWING_LEVEL : 0);

  if (!lw_svg_has_picture (cr, image->id))
    define_picture (cr, image, (LwPoint){ size.width, size.height });
  cairo_scale (cr, 1.0 / size.width, 1.0 / size.height);
  lw_svg_show_picture (cr, image->id);
}

static gboolean
is_in_sight (cairo_t *cr)
{
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return right > left && bottom > top;
}

void
lw_picture_paint (cairo_t *cr, LwImage *image, cairo_rectangle_t area, LwFit fit)
{
  double across = area.width / image->width;
  double down = area.height / image->height;
  double scale = fit == LW_FIT_COVER ? MAX (across, down) : MIN (across, down);
  double width = scale * image->width;
  double height = scale * image->height;

  if (area.width <= 0 || area.height <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, area.x + area.width / 2, area.y + area.height / 2);
  area.width = MIN (area.width, width);
  area.height = MIN (area.height, height);
  cairo_new_path (cr);
  cairo_rectangle (cr, -area.width / 2, -area.height / 2, area.width, area.height);
  lw_draw_begin_clip (cr);
  if (is_in_sight (cr))
    {
      cairo_transform (cr, &(cairo_matrix_t){ width, 0, 0, height, -width / 2, -height / 2 });
      cairo_transform (cr, &uprights[image->orientation]);
      if (lw_svg_is_writing (cr))
        write_stored (cr, image);
      else
        paint_stored (cr, image);
    }
  lw_draw_end_clip (cr);
  cairo_restore (cr);
}
