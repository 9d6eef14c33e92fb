/* The pages of a printout: sheets of the board or the report, and then whatever goes with them. */

#include "config.h"

#include "render/print/lw-pages.h"

#include <glib/gi18n.h>

#include "analysis/exact/lw-analyse.h"
#include "core/lw-error.h"
#include "render/print/lw-page-kinds-private.h"
#include "render/print/lw-preflight.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

struct _LwPages
{
  LwDesign *design; /* with the size and title that the options give it */
  LwTiling tiling;  /* of no sheets if there is no board to play on */
  LwLayout *layout; /* of that board */
  char *warning;
  gboolean for_screen;
  LwPoint paper;      /* of the other pages, in millimetres */
  LwFigures *figures; /* that the report shows */
  GPtrArray *flows;   /* of LwFlow: all the pages after the sheets */
};

static struct _LwPages *
make_pages (LwDesign *design, const LwPrintOptions *options)
{
  struct _LwPages *pages = g_atomic_rc_box_new0 (struct _LwPages);
  LwDesignFields fields = *design;

  fields.print = options->print;
  if (!options->title)
    fields.title = "";
  pages->design = lw_design_new (&fields);
  pages->flows = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_flow_free);
  pages->paper = lw_tiling_get_paper_size (options->paper);
  return pages;
}

static void
lay_out (struct _LwPages *pages)
{
  g_autoptr (GArray) seams = lw_tiling_list_seams (&pages->tiling);

  pages->layout = lw_layout_new_tiled (pages->design, pages->tiling.unit, seams);
}

static gboolean
add_report (struct _LwPages *pages, LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autofree char *footer = g_strdup_printf ("%s · %s", _ ("Design report"),
                                             lw_wording_title (design));
  LwFlow *report;
  gboolean done;

  pages->figures = lw_analyse (design, MAX (2, design->players), LW_FIGURES_FULL, progress, error);
  if (pages->figures == NULL)
    return FALSE;

  report = lw_flow_new (pages->paper, footer);
  g_ptr_array_add (pages->flows, report);
  done = lw_design_report_add (report, pages->figures, progress);
  lw_flow_finish (report);
  if (!done)
    lw_error_set_cancelled (error);
  return done;
}

static gboolean
add_extras (struct _LwPages *pages,
            const LwPrintOptions *options,
            const LwProgress *progress,
            GError **error)
{
  if (options->leaflet)
    {
      LwFlow *leaflet = lw_leaflet_new (pages->design, pages->paper, progress, error);

      if (leaflet == NULL)
        return FALSE;
      g_ptr_array_add (pages->flows, leaflet);
    }
  if (options->cut_outs)
    {
      LwFlow *cut_outs = lw_flow_new (pages->paper, NULL);

      lw_cut_outs_add (cut_outs, pages->design);
      lw_flow_finish (cut_outs);
      g_ptr_array_add (pages->flows, cut_outs);
    }
  if (options->questions
      && !lw_questions_add (pages->flows, pages->design, pages->layout, pages->paper, progress))
    {
      lw_error_set_cancelled (error);
      return FALSE;
    }
  return TRUE;
}

LwPages *
lw_pages_new (LwDesign *design,
              const LwPrintOptions *options,
              const LwProgress *progress,
              GError **error)
{
  struct _LwPages *pages;
  LwGeometry geometry;

  if (!lw_print_options_check (options, error))
    return NULL;

  pages = make_pages (design, options);
  geometry = lw_geometry_of (pages->design);
  if (options->report ? !add_report (pages, design, progress, error)
                      : !lw_tiling_plan (&pages->tiling, &geometry, options, error))
    {
      lw_pages_unref (pages);
      return NULL;
    }

  if (!options->report)
    lay_out (pages);
  pages->warning = lw_preflight (pages->design, options, pages->layout, pages->tiling.unit);
  if (!add_extras (pages, options, progress, error))
    g_clear_pointer (&pages, lw_pages_unref);
  return pages;
}

static struct _LwPages *
make_picture (LwDesign *design, const LwPrintOptions *options, GError **error)
{
  struct _LwPages *pages;
  LwGeometry geometry;

  if (!lw_print_options_check (options, error))
    return NULL;

  pages = make_pages (design, options);
  geometry = lw_geometry_of (pages->design);
  if (!lw_tiling_plan_whole (&pages->tiling, &geometry, options, error))
    {
      lw_pages_unref (pages);
      return NULL;
    }
  lay_out (pages);
  return pages;
}

LwPages *
lw_pages_new_picture (LwDesign *design, const LwPrintOptions *options, GError **error)
{
  struct _LwPages *pages = make_picture (design, options, error);

  if (pages != NULL)
    pages->warning = lw_preflight (pages->design, options, pages->layout, pages->tiling.unit);
  return pages;
}

LwPages *
lw_pages_new_screen (LwDesign *design, const LwPrintOptions *options, GError **error)
{
  LwPrintOptions plain = lw_print_options_default ();
  struct _LwPages *pages;

  plain.paper = LW_PAPER_BOARD;
  plain.title = options->title;
  if (lw_print_settings_has_shape (&options->print))
    plain.print = options->print;
  plain.print.bleed_mm = 0;
  plain.print.crop_marks = FALSE;

  pages = make_picture (design, &plain, error);
  if (pages != NULL)
    pages->for_screen = TRUE;
  return pages;
}

LwScene
lw_pages_get_scene (LwPages *pages)
{
  return (LwScene){ .design = pages->design, .layout = pages->layout };
}

LwPages *
lw_pages_ref (LwPages *pages)
{
  return g_atomic_rc_box_acquire ((gpointer) pages);
}

static void
clear_pages (gpointer data)
{
  struct _LwPages *pages = data;

  g_ptr_array_unref (pages->flows);
  g_clear_pointer (&pages->figures, lw_figures_unref);
  lw_layout_unref (pages->layout);
  g_free (pages->warning);
  lw_design_unref (pages->design);
}

void
lw_pages_unref (LwPages *pages)
{
  g_atomic_rc_box_release_full ((gpointer) pages, clear_pages);
}

static int
count_sheets (LwPages *pages)
{
  return pages->tiling.across * pages->tiling.down;
}

int
lw_pages_count (LwPages *pages)
{
  int count = count_sheets (pages);

  for (guint i = 0; i < pages->flows->len; i++)
    count += lw_flow_count_pages (pages->flows->pdata[i]);
  return count;
}

LwPoint
lw_pages_get_size (LwPages *pages, int page)
{
  LwPoint paper = page < count_sheets (pages) ? pages->tiling.paper : pages->paper;

  return (LwPoint){ paper.x * LW_POINTS_PER_MM, paper.y * LW_POINTS_PER_MM };
}

gboolean
lw_pages_get_trim (LwPages *pages, LwRect *trim, LwRect *bleed)
{
  LwTransform to_points = { LW_POINTS_PER_MM };

  *trim = lw_transform_from_board (&to_points, pages->tiling.board);
  *bleed = lw_rect_grow (*trim, pages->tiling.bleed * LW_POINTS_PER_MM);
  return count_sheets (pages) == 1;
}

char *
lw_pages_describe (LwPages *pages)
{
  g_autofree char *square =
      lw_number_decimal (pages->tiling.unit * lw_geometry_of (pages->design).square.x, 1);
  g_autofree char *width = lw_number_decimal (pages->tiling.board.width, 0);
  g_autofree char *height = lw_number_decimal (pages->tiling.board.height, 0);

  if (count_sheets (pages) == 0 || pages->for_screen)
    return NULL;
  return g_strdup_printf (_ ("A square is %s mm wide, and the board %s × %s mm."), square, width,
                          height);
}

const char *
lw_pages_get_warning (LwPages *pages)
{
  return pages->warning;
}

void
lw_pages_paint (LwPages *pages,
                int page,
                double dots_per_point,
                cairo_t *cr,
                const LwProgress *progress)
{
  g_return_if_fail (page >= 0 && page < lw_pages_count (pages));

  if (page < count_sheets (pages))
    lw_sheet_paint (pages->design, pages->layout, &pages->tiling, page,
                    dots_per_point * LW_POINTS_PER_MM, cr, progress);

  page -= count_sheets (pages);
  for (LwFlow **flow = (LwFlow **) pages->flows->pdata; page >= 0;
       page -= lw_flow_count_pages (*flow++))
    if (page < lw_flow_count_pages (*flow))
      lw_flow_paint (*flow, page, cr);
}
