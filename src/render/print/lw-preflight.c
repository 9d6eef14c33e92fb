/* The checks before printing. Each kind of fault takes one line, however many squares have it. */

#include "config.h"

#include "render/print/lw-preflight.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/lw-font.h"
#include "render/print/lw-small-print.h"
#include "render/print/lw-tiling-private.h"
#include "report/lw-number.h"

#define LEAST_DPI 200
#define LEAST_POINTS 6

/* The squares on which some measure is too low, and the lowest that it gets. */
typedef struct
{
  GArray *squares;
  double least;
} Shortfall;

static void add (GString *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (GString *lines, const char *format, ...)
{
  va_list arguments;

  g_string_append (lines, lines->len > 0 ? "\n" : "");
  va_start (arguments, format);
  g_string_append_vprintf (lines, format, arguments);
  va_end (arguments);
}

static char *
name_squares (const GArray *squares)
{
  return lw_number_list ((const int *) (gconstpointer) squares->data, (int) squares->len);
}

/* Returns the whole dots to the inch of @image in @box. A drawing has as many as are wanted. */
static double
measure_dpi (LwImage *image, LwRect box, LwFit fit, double square_mm)
{
  double across;
  double down;

  if (image == NULL || image->format == LW_IMAGE_SVG || box.width <= 0)
    return INFINITY;

  across = image->width / box.width;
  down = image->height / box.height;
  return round ((fit == LW_FIT_COVER ? fmin (across, down) : fmax (across, down)) * LW_MM_PER_INCH
                / square_mm);
}

/* To a tenth, as it is reported. Where there is no type, none is too small. */
static double
measure_points (double size, double square_mm)
{
  return size > 0 ? round (10 * size * square_mm * LW_POINTS_PER_MM) / 10 : INFINITY;
}

static void
note (Shortfall *shortfall, int square, double value, double limit)
{
  GArray *squares = shortfall->squares;

  if (value >= limit)
    return;
  shortfall->least = fmin (shortfall->least, value);
  if (squares->len == 0 || g_array_index (squares, int, squares->len - 1) != square)
    g_array_append_val (squares, square);
}

static void
check_frame (GString *lines, LwDesign *design, LwLayout *layout, double square_mm)
{
  LwGeometry geometry = lw_geometry_of (design);
  double background = measure_dpi (design->look.background,
                                   (LwRect){ 0, 0, geometry.width, geometry.height }, LW_FIT_COVER,
                                   square_mm);
  double logo = measure_dpi (design->look.logo, lw_layout_get_logo (layout), LW_FIT_CONTAIN,
                             square_mm);
  double title = measure_points (lw_layout_get_title_size (layout), square_mm);
  g_autofree char *points = title < LEAST_POINTS ? lw_number_decimal (title, 1) : NULL;

  if (background < LEAST_DPI)
    add (lines,
         _ ("The background picture has %d dpi at this size, and may look blurred below %d."),
         (int) background, LEAST_DPI);
  if (logo < LEAST_DPI)
    add (lines, _ ("The logo has %d dpi at this size, and may look blurred below %d."), (int) logo,
         LEAST_DPI);
  if (points != NULL)
    add (lines, _ ("The title is in type of %s points, and is hard to read below %d."), points,
         LEAST_POINTS);
}

static void
check_squares (GString *lines, LwDesign *design, LwLayout *layout, double square_mm)
{
  g_autoptr (GArray) coarse = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) small = g_array_new (FALSE, FALSE, sizeof (int));
  Shortfall dpi = { coarse, LEAST_DPI };
  Shortfall points = { small, LEAST_POINTS };

  for (int square = 1; square <= design->squares; square++)
    {
      LwImage *picture = lw_captions_get_card (design->captions, square).picture;
      int n_labels;
      const LwLabel *labels = lw_layout_get_labels (layout, square, &n_labels);

      for (int i = 0; i < n_labels; i++)
        if (labels[i].kind == LW_LABEL_PICTURE)
          note (&dpi, square, measure_dpi (picture, labels[i].box, LW_FIT_CONTAIN, square_mm),
                LEAST_DPI);
        else
          note (&points, square, measure_points (labels[i].size, square_mm), LEAST_POINTS);
    }

  if (coarse->len > 0)
    {
      g_autofree char *names = name_squares (coarse);

      add (lines,
           ngettext (
               "The picture on square %s has %d dpi at this size, and may look blurred below %d.",
               "The pictures on squares %s have as little as %d dpi at this size, and may "
               "look blurred below %d.",
               coarse->len),
           names, (int) dpi.least, LEAST_DPI);
    }
  if (small->len > 0)
    {
      g_autofree char *names = name_squares (small);
      g_autofree char *least = lw_number_decimal (points.least, 1);

      add (lines,
           ngettext ("Type on square %s is as small as %s points, and is hard to read below %d.",
                     "Type on squares %s is as small as %s points, and is hard to read below %d.",
                     small->len),
           names, least, LEAST_POINTS);
    }
}

static void
check_folds (GString *lines, LwLayout *layout)
{
  g_autoptr (GArray) squares = g_array_copy ((GArray *) lw_layout_get_folded (layout));
  g_autofree char *names = NULL;

  if (squares->len > 0 && g_array_index (squares, int, 0) == 0)
    {
      add (lines, "%s", _ ("A fold runs through the word “Start”."));
      g_array_remove_index (squares, 0);
    }
  if (squares->len == 0)
    return;

  names = name_squares (squares);
  add (lines,
       ngettext ("The words on square %s lie on a fold.", "The words on squares %s lie on a fold.",
                 squares->len),
       names);
}

static void
check_letters (GString *lines, LwDesign *design, const LwPrintOptions *options)
{
  g_autoptr (GArray) squares = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree char *names = NULL;

  if (!lw_font_covers (design->title))
    add (lines, "%s", _ ("No installed font has all the letters of the title."));

  for (int square = 1; square <= design->squares; square++)
    {
      LwCard card = lw_captions_get_card (design->captions, square);

      if (!lw_font_covers (card.caption) || (options->questions && !lw_font_covers (card.answer)))
        g_array_append_val (squares, square);
    }
  if (squares->len > 0)
    add (lines,
         ngettext ("No installed font has all the letters on square %s.",
                   "No installed font has all the letters on squares %s.", squares->len),
         names = name_squares (squares));
}

char *
lw_preflight (LwDesign *design, const LwPrintOptions *options, LwLayout *layout, double square_mm)
{
  GString *lines = g_string_new (NULL);
  g_autofree char *too_long = lw_small_print_warn (design, options);

  if (*design->look.font != '\0' && !lw_font_is_installed (design->look.font))
    add (lines, _ ("The font “%s” is not installed, so the theme’s own is used."),
         design->look.font);
  check_letters (lines, design, options);
  if (layout != NULL)
    {
      check_frame (lines, design, layout, square_mm);
      check_squares (lines, design, layout, square_mm);
      check_folds (lines, layout);
    }
  if (options->questions && design->captions == NULL)
    add (lines, "%s", _ ("The board has no captions, so there are no questions to add."));
  if (too_long != NULL)
    add (lines, "%s", too_long);
  return g_string_free (lines, lines->len == 0);
}
