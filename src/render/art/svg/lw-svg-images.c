/* The pictures of an SVG. Each is defined once, and cloned wherever it shows. */

#include "render/art/svg/lw-svg-private.h"

cairo_status_t
lw_svg_collect (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
lw_svg_has_picture (cairo_t *cr, const char *name)
{
  return g_hash_table_contains (lw_svg_of (cr)->defined, name);
}

gboolean
lw_svg_takes_svg_files (cairo_t *cr)
{
  return (lw_svg_of (cr)->flags & LW_SVG_INLINE) != 0;
}

static void
open_definition (LwSvg *svg, const char *name, const char *element)
{
  g_hash_table_insert (svg->defined, g_strdup (name), GINT_TO_POINTER (++svg->n_ids));
  g_string_append_printf (svg->text, "<defs><%s id=\"d%d\"", element, svg->n_ids);
}

void
lw_svg_define_file (cairo_t *cr,
                    const char *name,
                    const char *mime_type,
                    GBytes *bytes,
                    LwPoint size)
{
  LwSvg *svg = lw_svg_of (cr);
  g_autofree char *base64 = g_base64_encode (g_bytes_get_data (bytes, NULL),
                                             g_bytes_get_size (bytes));

  open_definition (svg, name, "image");
  lw_svg_put_length (svg, "width", size.x);
  lw_svg_put_length (svg, "height", size.y);
  g_string_append_printf (svg->text, " preserveAspectRatio=\"none\" xlink:href=\"data:%s;base64,",
                          mime_type);
  g_string_append (g_string_append (svg->text, base64), "\"/></defs>\n");
}

void
lw_svg_define_pixels (cairo_t *cr, const char *name, cairo_surface_t *pixels, LwPoint size)
{
  GString *png = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_write_to_png_stream (pixels, lw_svg_collect, png);
  bytes = g_string_free_to_bytes (png);
  lw_svg_define_file (cr, name, "image/png", bytes, size);
}

/* cairo has written only shapes, so no script or link of the user's file comes along. Its names
 * would clash with those of another drawing, and are given a prefix. */
void
lw_svg_define_drawing (cairo_t *cr, const char *name, const char *drawing)
{
  LwSvg *svg = lw_svg_of (cr);
  g_autoptr (GRegex) names = g_regex_new (" id=\"|href=\"#|url\\(#", G_REGEX_RAW, 0, NULL);
  const char *begin = strchr (strstr (drawing, "<svg"), '>') + 1;
  g_autofree char *prefixed = NULL;
  g_autofree char *shapes = NULL;

  open_definition (svg, name, "g");
  prefixed = g_strdup_printf ("\\0d%d-", svg->n_ids);
  shapes = g_regex_replace (names, begin, g_strrstr (begin, "</svg>") - begin, 0, prefixed, 0,
                            NULL);
  g_string_append (svg->text, " stroke-linecap=\"butt\" stroke-linejoin=\"miter\">");
  g_string_append (g_string_append (svg->text, shapes), "</g></defs>\n");
}

void
lw_svg_show_picture (cairo_t *cr, const char *name)
{
  LwSvg *svg = lw_svg_of (cr);
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  lw_svg_open_clone (svg, GPOINTER_TO_INT (g_hash_table_lookup (svg->defined, name)),
                     (LwPoint){ 0, 0 });
  lw_svg_put_transform (svg, &matrix);
  g_string_append (svg->text, "/>\n");
}
