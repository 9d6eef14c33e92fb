/* The captions that are too long for a printed size. */

#include "config.h"

#include "render/print/lw-small-print.h"

#include <glib/gi18n.h>

#include "render/print/lw-tiling-private.h"
#include "report/lw-number.h"

#define MOST_NAMED 12

static double
get_square_mm (LwDesign *design, const LwPrintOptions *options)
{
  LwGeometry geometry = lw_geometry_of (design);

  return lw_tiling_choose_unit (&geometry, options);
}

LwLayout *
lw_small_print_lay_out (LwDesign *design)
{
  LwPrintOptions options = lw_print_options_for_design (design);

  return lw_layout_new (design, get_square_mm (design, &options));
}

static GArray *
list_squares (LwDesign *design, const LwPrintOptions *options)
{
  LwPrintOptions chosen = options != NULL ? *options : lw_print_options_for_design (design);
  g_autoptr (LwDesign) printed = lw_design_with_print (design, &chosen.print);

  return lw_layout_list_questions (printed, get_square_mm (printed, &chosen));
}

char *
lw_small_print_warn (LwDesign *design, const LwPrintOptions *options)
{
  g_autoptr (GArray) squares = NULL;
  g_autofree char *names = NULL;

  if (design->captions == NULL || (options != NULL && options->report))
    return NULL;
  squares = list_squares (design, options);
  if (squares->len == 0)
    return NULL;

  if (squares->len > MOST_NAMED)
    {
      names = lw_number_count (squares->len);
      return g_strdup_printf (
          ngettext ("%s caption is too long for this size, and is shown as a question mark. "
                    "Shorten it, or print the board larger.",
                    "%s captions are too long for this size, and are shown as question marks. "
                    "Shorten them, or print the board larger.",
                    squares->len),
          names);
    }
  names = lw_number_list (&g_array_index (squares, int, 0), (int) squares->len);
  return g_strdup_printf (
      ngettext ("The caption on square %s is too long for its square, and is shown as a "
                "question mark.",
                "The captions on squares %s are too long for their squares, and are shown "
                "as question marks.",
                squares->len),
      names);
}
