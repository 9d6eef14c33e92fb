/* The document of an SVG: its layers and groups, and how values are spelt in it. */

#include "config.h"

#include "render/art/svg/lw-svg-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Units to the millimetre. A poster is seen from further off, and has far more to spell out. */
#define FINE_UNITS 100
#define POSTER_UNITS 20
#define POSTER_MM 1000

/* A matrix that is this near to doing nothing moves no point by half a unit. */
#define NEGLIGIBLE 1e-6

#define ROUND_PEN "stroke-linecap=\"round\" stroke-linejoin=\"round\""

static const cairo_user_data_key_t key;

static const struct
{
  const char *id;
  const char *label;
} layers[] = {
  [LW_SVG_BACKGROUND] = { "background", NC_ ("layer", "Background") },
  [LW_SVG_SQUARES] = { "squares", NC_ ("layer", "Squares") },
  [LW_SVG_PICTURES] = { "pictures", NC_ ("layer", "Pictures") },
  [LW_SVG_LADDERS] = { "ladders", NC_ ("layer", "Ladders") },
  [LW_SVG_SNAKES] = { "snakes", NC_ ("layer", "Snakes") },
  [LW_SVG_LETTERING] = { "lettering", NC_ ("layer", "Lettering") },
  [LW_SVG_GUIDES] = { "guides", NC_ ("layer", "Guides") },
};

LwSvg *
lw_svg_of (cairo_t *cr)
{
  return cairo_get_user_data (cr, &key);
}

gboolean
lw_svg_is_writing (cairo_t *cr)
{
  return lw_svg_of (cr) != NULL;
}

double
lw_svg_split_matrix (cairo_t *cr, cairo_matrix_t *rest)
{
  cairo_matrix_t all;
  double scale;

  cairo_get_matrix (cr, &all);
  scale = sqrt (fabs (all.xx * all.yy - all.xy * all.yx));
  cairo_matrix_init (rest, all.xx / scale, all.yx / scale, all.xy / scale, all.yy / scale, 0, 0);
  return scale;
}

void
lw_svg_put_number (LwSvg *svg, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (svg->text, g_ascii_formatd (digits, sizeof digits, "%.7g", number));
}

void
lw_svg_put_length (LwSvg *svg, const char *name, double length)
{
  g_string_append_printf (svg->text, " %s=\"", name);
  lw_svg_put_number (svg, round (100 * length) / 100);
  g_string_append_c (svg->text, '"');
}

void
lw_svg_put_colour (LwSvg *svg, const char *name, guint32 colour)
{
  g_string_append_printf (svg->text, " %s=\"#%06x\"", name, colour);
}

void
lw_svg_put_source (LwSvg *svg, const char *name, cairo_t *cr)
{
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;

  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  lw_svg_put_colour (svg, name,
                     lround (255 * red) << 16 | lround (255 * green) << 8 | lround (255 * blue));
  if (alpha < 1)
    {
      g_autofree char *opacity = g_strconcat (name, "-opacity", NULL);

      lw_svg_put_length (svg, opacity, alpha);
    }
}

void
lw_svg_put_transform (LwSvg *svg, const cairo_matrix_t *matrix)
{
  const double terms[] = { matrix->xx, matrix->yx, matrix->xy, matrix->yy, matrix->x0, matrix->y0 };
  double change = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    change += fabs (terms[i] - (i == 0 || i == 3));
  if (change < NEGLIGIBLE)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      g_string_append (svg->text, i == 0 ? " transform=\"matrix(" : " ");
      lw_svg_put_number (svg, terms[i]);
    }
  g_string_append (svg->text, ")\"");
}

void
lw_svg_put_words (LwSvg *svg, const char *words)
{
  for (const char *at = words; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      /* XML cannot hold these at all. */
      if (letter < ' ' || letter == 0xfffe || letter == 0xffff)
        g_string_append_c (svg->text, ' ');
      else if (letter == '&' || letter == '<' || letter == '>' || letter == '"')
        g_string_append_printf (svg->text, "&#%u;", letter);
      else
        g_string_append_unichar (svg->text, letter);
    }
}

void
lw_svg_open_clone (LwSvg *svg, int id, LwPoint at)
{
  g_string_append_printf (svg->text, "<use xlink:href=\"#d%d\"", id);
  if (at.x != 0 || at.y != 0)
    g_string_append_printf (svg->text, " x=\"%ld\" y=\"%ld\"", lround (at.x), lround (at.y));
}

static void
open_group (LwSvg *svg, const char *id, const char *label)
{
  g_string_append_printf (svg->text, "<g id=\"%s\" inkscape:label=\"", id);
  lw_svg_put_words (svg, label);
  g_string_append_c (svg->text, '"');
}

static void
open_layer (LwSvg *svg)
{
  open_group (svg, layers[svg->layer].id, g_dpgettext2 (NULL, "layer", layers[svg->layer].label));
  g_string_append (svg->text, " inkscape:groupmode=\"layer\" " ROUND_PEN ">\n");
}

static void
open_document (LwSvg *svg, LwPoint size, double units, const char *title)
{
  if (!(svg->flags & LW_SVG_INLINE))
    g_string_append (svg->text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_string_append (svg->text,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                   "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                   "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
                   "xmlns:sodipodi=\"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd\" "
                   "version=\"1.1\" width=\"");
  lw_svg_put_number (svg, size.x);
  g_string_append (svg->text, "mm\" height=\"");
  lw_svg_put_number (svg, size.y);
  g_string_append (svg->text, "mm\" viewBox=\"0 0 ");
  lw_svg_put_number (svg, size.x * units);
  g_string_append_c (svg->text, ' ');
  lw_svg_put_number (svg, size.y * units);
  g_string_append (svg->text, "\">\n");
  if (!(svg->flags & LW_SVG_INLINE))
    {
      g_string_append (svg->text, "<title>");
      lw_svg_put_words (svg, title);
      g_string_append (svg->text, "</title>\n");
    }
}

static void
free_svg (gpointer data)
{
  LwSvg *svg = data;

  if (svg->text != NULL)
    g_string_free (svg->text, TRUE);
  g_hash_table_unref (svg->defined);
  cairo_path_destroy (svg->shared);
  g_free (svg->family);
  g_free (svg->families);
  g_free (svg);
}

cairo_t *
lw_svg_begin (LwPoint size, const char *title, LwSvgFlags flags)
{
  double units = fmax (size.x, size.y) > POSTER_MM ? POSTER_UNITS : FINE_UNITS;
  cairo_surface_t *surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.x * units, size.y * units });
  cairo_t *cr = cairo_create (surface);
  LwSvg *svg = g_new0 (LwSvg, 1);

  svg->text = g_string_new (NULL);
  svg->flags = flags;
  svg->defined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  open_document (svg, size, units, title);
  open_layer (svg);

  cairo_surface_destroy (surface);
  cairo_set_user_data (cr, &key, svg, free_svg);
  cairo_set_tolerance (cr, 0.5);
  cairo_scale (cr, units, units);
  return cr;
}

GString *
lw_svg_finish (cairo_t *cr, cairo_status_t *status)
{
  GString *text = NULL;
  double stray_ink = 0;

  cairo_recording_surface_ink_extents (cairo_get_target (cr), NULL, NULL, &stray_ink, NULL);
  if (stray_ink > 0)
    g_critical ("A painter has called cairo for ink, and so is missing from the SVG");

  *status = cairo_status (cr);
  if (*status == CAIRO_STATUS_SUCCESS)
    {
      lw_svg_enter_layer (cr, LW_SVG_GUIDES);
      text = g_string_append (g_steal_pointer (&lw_svg_of (cr)->text), "</g>\n</svg>\n");
    }
  cairo_destroy (cr);
  return text;
}

void
lw_svg_enter_layer (cairo_t *cr, LwSvgLayer layer)
{
  LwSvg *svg = lw_svg_of (cr);

  while (svg != NULL && svg->layer < layer)
    {
      lw_svg_end_group (cr);
      svg->layer++;
      open_layer (svg);
    }
}

void
lw_svg_begin_group (cairo_t *cr, const char *id, const char *label)
{
  LwSvg *svg = lw_svg_of (cr);

  if (svg == NULL)
    return;

  open_group (svg, id, label);
  g_string_append (svg->text, ">\n");
}

void
lw_svg_end_group (cairo_t *cr)
{
  LwSvg *svg = lw_svg_of (cr);

  if (svg != NULL)
    g_string_append (svg->text, "</g>\n");
}

void
lw_svg_begin_spare (cairo_t *cr, const char *id)
{
  g_string_append_printf (lw_svg_of (cr)->text, "<defs><g id=\"%s\" " ROUND_PEN ">\n", id);
}

void
lw_svg_end_spare (cairo_t *cr)
{
  g_string_append (lw_svg_of (cr)->text, "</g></defs>\n");
}

void
lw_svg_begin_repeat (cairo_t *cr, LwPoint origin)
{
  LwSvg *svg = lw_svg_of (cr);

  if (svg == NULL || !(svg->flags & LW_SVG_COMPACT))
    return;

  cairo_user_to_device (cr, &origin.x, &origin.y);
  svg->origin = origin;
  svg->repeat_begins = svg->text->len;
}

/* Repeats are known by their text, so no painter has to say what makes one differ from another. */
void
lw_svg_end_repeat (cairo_t *cr)
{
  LwSvg *svg = lw_svg_of (cr);
  g_autofree char *shapes = NULL;
  int id;

  if (svg == NULL || svg->repeat_begins == 0)
    return;

  shapes = g_strdup (svg->text->str + svg->repeat_begins);
  g_string_truncate (svg->text, svg->repeat_begins);
  id = GPOINTER_TO_INT (g_hash_table_lookup (svg->defined, shapes));
  if (id == 0)
    {
      id = ++svg->n_ids;
      g_string_append_printf (svg->text, "<defs><g id=\"d%d\">\n%s</g></defs>\n", id, shapes);
      g_hash_table_insert (svg->defined, g_steal_pointer (&shapes), GINT_TO_POINTER (id));
    }
  lw_svg_open_clone (svg, id, svg->origin);
  g_string_append (svg->text, "/>\n");
  svg->origin = (LwPoint){ 0, 0 };
  svg->repeat_begins = 0;
}
