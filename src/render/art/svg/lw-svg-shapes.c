/* The paths of an SVG, in as few letters as will spell them. */

#include "render/art/svg/lw-svg-private.h"

#include <math.h>

/* A path of so many points is worth defining, in case it is painted again. */
#define SHARED_FROM 150

/* In units. Points nearer than the first differ by cairo's rounding, and the second is ours. */
#define SAME_POINT 0.05
#define ROUNDING 1

typedef struct
{
  GString *text;
  LwPoint at; /* rounded, so that the errors of steps do not add up */
  LwPoint start;
  LwPoint mirrored; /* the last handle, about where the pen is */
  char command;
} Pen;

static void
put_command (Pen *pen, char command)
{
  if (command != pen->command || command == 'm')
    g_string_append_c (pen->text, command);
  pen->command = command;
}

/* printf() would take most of the time of a large export. */
static void
put_step (Pen *pen, double step)
{
  char digits[24];
  char *end = digits + sizeof digits;
  char *first = end;
  long rest = labs (lround (step));

  do
    *--first = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  if (step < 0)
    *--first = '-';
  else if (g_ascii_isdigit (pen->text->str[pen->text->len - 1]))
    *--first = ' ';
  g_string_append_len (pen->text, first, end - first);
}

static LwPoint
round_point (LwPoint point)
{
  return (LwPoint){ round (point.x), round (point.y) };
}

static void
put_points (Pen *pen, char command, const LwPoint *points, int n_points)
{
  put_command (pen, command);
  for (int i = 0; i < n_points; i++)
    {
      if (command != 'v')
        put_step (pen, round (points[i].x) - pen->at.x);
      if (command != 'h')
        put_step (pen, round (points[i].y) - pen->at.y);
    }
  pen->mirrored = pen->at = round_point (points[n_points - 1]);
  if (command == 'c' || command == 's')
    pen->mirrored = lw_point_mix (round_point (points[n_points - 2]), pen->at, 2);
}

static void
put_line (Pen *pen, LwPoint to)
{
  if (round (to.y) == pen->at.y)
    put_points (pen, 'h', &to, 1);
  else
    put_points (pen, round (to.x) == pen->at.x ? 'v' : 'l', &to, 1);
}

/* A parabola needs one handle, and so does a curve that goes on evenly from the last. */
static void
put_curve (Pen *pen, const LwPoint points[3])
{
  LwPoint apex = lw_point_mix (points[2], points[1], 1.5);

  if (lw_point_distance (apex, lw_point_mix (pen->at, points[0], 1.5)) <= ROUNDING)
    put_points (pen, 'q', (LwPoint[]){ apex, points[2] }, 2);
  else if (lw_point_distance (pen->mirrored, points[0]) <= ROUNDING)
    put_points (pen, 's', points + 1, 2);
  else
    put_points (pen, 'c', points, 3);
}

static LwPoint
get_point (const cairo_path_t *path, int index)
{
  return (LwPoint){ path->data[index].point.x, path->data[index].point.y };
}

static void
put_path (LwSvg *svg, const cairo_path_t *path)
{
  Pen pen = { .text = g_string_append (svg->text, " d=\"") };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    switch (path->data[i].header.type)
      {
      case CAIRO_PATH_MOVE_TO:
        /* cairo follows each closing with a move that goes nowhere. */
        if (i + 2 < path->num_data)
          put_points (&pen, 'm', (LwPoint[]){ get_point (path, i + 1) }, 1);
        pen.start = pen.at;
        break;
      case CAIRO_PATH_LINE_TO:
        put_line (&pen, get_point (path, i + 1));
        break;
      case CAIRO_PATH_CURVE_TO:
        put_curve (&pen, (LwPoint[]){ get_point (path, i + 1), get_point (path, i + 2),
                                      get_point (path, i + 3) });
        break;
      case CAIRO_PATH_CLOSE_PATH:
        put_command (&pen, 'z');
        pen.mirrored = pen.at = pen.start;
        break;
      }
  g_string_append_c (svg->text, '"');
}

/* Returns the current path in the units of the SVG, as they are within a transform of @space. */
static cairo_path_t *
copy_path (LwSvg *svg, cairo_t *cr, cairo_matrix_t space)
{
  cairo_path_t *path;

  cairo_save (cr);
  space.x0 = svg->origin.x;
  space.y0 = svg->origin.y;
  cairo_set_matrix (cr, &space);
  path = cairo_copy_path (cr);
  cairo_restore (cr);
  return path;
}

/* Whether @path is @other, moved by *@shift. */
static gboolean
is_moved (const cairo_path_t *path, const cairo_path_t *other, LwPoint *shift)
{
  if (other == NULL || other->num_data != path->num_data)
    return FALSE;

  *shift = (LwPoint){ get_point (path, 1).x - get_point (other, 1).x,
                      get_point (path, 1).y - get_point (other, 1).y };
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      if (path->data[i].header.type != other->data[i].header.type)
        return FALSE;
      for (int k = i + 1; k < i + path->data[i].header.length; k++)
        if (fabs (get_point (path, k).x - get_point (other, k).x - shift->x) > SAME_POINT
            || fabs (get_point (path, k).y - get_point (other, k).y - shift->y) > SAME_POINT)
          return FALSE;
    }
  return TRUE;
}

/* Opens an element for the current path, and returns FALSE if that is empty. A body is painted as
 * its own shadow and outline too, one after the other. */
static gboolean
open_shape (LwSvg *svg, cairo_t *cr, cairo_matrix_t space)
{
  cairo_path_t *path = copy_path (svg, cr, space);
  gboolean empty = path->num_data <= 2;
  LwPoint shift;

  if (is_moved (path, svg->shared, &shift))
    lw_svg_open_clone (svg, svg->shared_id, shift);
  else if (svg->flags & LW_SVG_COMPACT && svg->repeat_begins == 0 && path->num_data >= SHARED_FROM)
    {
      svg->shared_id = ++svg->n_ids;
      g_string_append_printf (svg->text, "<defs><path id=\"d%d\"", svg->shared_id);
      put_path (svg, path);
      g_string_append (svg->text, "/></defs>");
      lw_svg_open_clone (svg, svg->shared_id, (LwPoint){ 0, 0 });
      cairo_path_destroy (svg->shared);
      svg->shared = g_steal_pointer (&path);
    }
  else if (!empty)
    {
      g_string_append (svg->text, "<path");
      put_path (svg, path);
    }
  cairo_path_destroy (path);
  return !empty;
}

static const cairo_matrix_t plain_space = { .xx = 1, .yy = 1 };

void
lw_svg_fill (cairo_t *cr)
{
  LwSvg *svg = lw_svg_of (cr);

  if (!open_shape (svg, cr, plain_space))
    return;

  lw_svg_put_source (svg, "fill", cr);
  g_string_append (svg->text, "/>\n");
}

static void
put_dashes (LwSvg *svg, cairo_t *cr, double scale)
{
  int n_dashes = cairo_get_dash_count (cr);
  g_autofree double *dashes = g_new (double, n_dashes);
  double offset;

  if (n_dashes == 0)
    return;

  cairo_get_dash (cr, dashes, &offset);
  for (int i = 0; i < n_dashes; i++)
    {
      g_string_append (svg->text, i == 0 ? " stroke-dasharray=\"" : " ");
      lw_svg_put_number (svg, scale * dashes[i]);
    }
  g_string_append_c (svg->text, '"');
  if (offset != 0)
    lw_svg_put_length (svg, "stroke-dashoffset", scale * offset);
}

void
lw_svg_stroke (cairo_t *cr, const guint32 *fill)
{
  LwSvg *svg = lw_svg_of (cr);
  cairo_line_cap_t cap = cairo_get_line_cap (cr);
  cairo_line_join_t join = cairo_get_line_join (cr);
  cairo_matrix_t space;
  double scale = lw_svg_split_matrix (cr, &space);

  /* A pen that is only turned or mirrored is still round. */
  if (fabs (hypot (space.xx, space.yx) - 1) + fabs (hypot (space.xy, space.yy) - 1) < 1e-3)
    space = plain_space;
  if (!open_shape (svg, cr, space))
    return;

  lw_svg_put_transform (svg, &space);
  if (fill != NULL)
    lw_svg_put_colour (svg, "fill", *fill);
  else
    g_string_append (svg->text, " fill=\"none\"");
  lw_svg_put_source (svg, "stroke", cr);
  lw_svg_put_length (svg, "stroke-width", scale * cairo_get_line_width (cr));
  if (cap != CAIRO_LINE_CAP_ROUND)
    g_string_append_printf (svg->text, " stroke-linecap=\"%s\"",
                            cap == CAIRO_LINE_CAP_BUTT ? "butt" : "square");
  if (join != CAIRO_LINE_JOIN_ROUND)
    g_string_append_printf (svg->text, " stroke-linejoin=\"%s\"",
                            join == CAIRO_LINE_JOIN_MITER ? "miter" : "bevel");
  put_dashes (svg, cr, scale);
  g_string_append (svg->text, "/>\n");
}

void
lw_svg_begin_clip (cairo_t *cr)
{
  LwSvg *svg = lw_svg_of (cr);
  cairo_path_t *path = copy_path (svg, cr, plain_space);

  g_string_append_printf (svg->text, "<clipPath id=\"d%d\"><path", ++svg->n_ids);
  put_path (svg, path);
  g_string_append_printf (svg->text, "/></clipPath>\n<g clip-path=\"url(#d%d)\">\n", svg->n_ids);
  cairo_path_destroy (path);
}
