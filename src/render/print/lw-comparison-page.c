/* The page of a comparison: pictures, figures, a chart and notes. The words are measured first, and
 * the pictures and the chart share what is left, so there is never a second page. Each board has a
 * letter, which stands for it wherever its name would not fit. */

#include "config.h"

#include "render/print/lw-comparison-page.h"

#include <cairo-pdf.h>
#include <math.h>

#include "render/art/lw-scene.h"
#include "render/chart/lw-chart-paint.h"
#include "render/print/lw-flow-private.h"
#include "render/print/lw-tiling-private.h"
#include "report/figures/lw-figures-report.h"

/* In points. */
#define GAP 10.0
#define CELL_PADDING 4.0
#define ROW_PADDING 1.1
#define RULE_WEIGHT 0.6
#define LEAST_LABEL_WIDTH 190.0
#define WIDEST_COLUMN 125.0
#define LEAST_PICTURE 84.0
#define LARGEST_PICTURE 215.0
#define LEAST_CHART 125.0
#define LARGEST_CHART 190.0

#define MOST_IN_A_ROW 4
#define MOST_NAMED_COLUMNS 3
#define LONGEST_KEY 18 /* characters of a name that fit a column, and the chart's legend */
#define DOTS_PER_POINT 2.0
#define PIXELS_PER_POINT (300.0 / 72)

#define TYPE_HEADING ((LwType){ .size = 20, .ink = LW_INK_TEXT, .bold = TRUE })
#define TYPE_CELL ((LwType){ .size = 8.5, .ink = LW_INK_TEXT })
#define TYPE_SMALL ((LwType){ .size = 7.5, .ink = LW_INK_QUIET })

/* The lines under a picture. */
typedef enum
{
  LINE_NAME,
  LINE_MINUTES,
  LINE_DISTINCTIONS,
  N_LINES,
} Line;

typedef struct
{
  LwFlow *flow;
  GPtrArray *texts;                           /* owns the words below */
  LwCompared lettered[LW_MAX_BOARDS_ON_PAGE]; /* named "A" */
  LwCompared keyed[LW_MAX_BOARDS_ON_PAGE];    /* named "A · Garden", if all names are short */
  const char *captions[LW_MAX_BOARDS_ON_PAGE][N_LINES];
  int n_boards;
  double seconds_per_throw;
  LwTable *table;

  int n_rows; /* of pictures */
  int across;
  double cell_width;
  double caption_height; /* of the highest */
} Page;

static const char *
keep (Page *page, char *text)
{
  g_ptr_array_add (page->texts, text);
  return text;
}

static gboolean
have_short_names (const LwCompared *boards, int n_boards)
{
  for (int i = 0; i < n_boards; i++)
    if (g_utf8_strlen (boards[i].name, -1) > LONGEST_KEY)
      return FALSE;
  return n_boards <= MOST_NAMED_COLUMNS;
}

static void
word_board (Page *page, const LwCompared *boards, int index)
{
  const LwCompared *board = &boards[index];
  const char *letter = keep (page, g_strdup_printf ("%c", 'A' + index));
  g_auto (GStrv) box =
      lw_figures_report_box (board->figures, lw_compared_get_pace (board, page->seconds_per_throw));
  g_auto (GStrv) headline = lw_figures_report_headline (board->figures);

  page->lettered[index] = page->keyed[index] = (LwCompared){ letter, board->figures };
  page->captions[index][LINE_NAME] =
      keep (page, g_strconcat (letter, "\u00a0·\u00a0", board->name, NULL));
  if (have_short_names (boards, page->n_boards))
    page->keyed[index].name = page->captions[index][LINE_NAME];
  page->captions[index][LINE_MINUTES] = keep (page,
                                              g_strdup (box[0] != NULL ? box[0] : headline[0]));
  page->captions[index][LINE_DISTINCTIONS] = keep (
      page, lw_comparison_distinctions (boards, page->n_boards, index, page->seconds_per_throw));
}

static LwType
get_caption_type (const Page *page, Line line)
{
  double size = page->across < MOST_IN_A_ROW ? 9 : 7;

  return (LwType){ .size = line == LINE_NAME ? size + 0.5 : size,
                   .ink = line == LINE_DISTINCTIONS ? LW_INK_ACCENT : LW_INK_TEXT,
                   .bold = line == LINE_NAME,
                   .align = PANGO_ALIGN_CENTER };
}

/* Returns the height of the words under the picture of @board, and places them unless @at is NULL.
 */
static double
set_caption (const Page *page, int board, const LwPoint *at)
{
  double height = CELL_PADDING;

  for (Line line = 0; line < N_LINES; line++)
    {
      const char *text = page->captions[board][line];
      LwType type = get_caption_type (page, line);

      if (text == NULL || *text == '\0')
        continue;
      if (at != NULL)
        lw_flow_place_text (page->flow, type, text, (LwPoint){ at->x, at->y + height },
                            page->cell_width);
      height += lw_flow_measure (page->flow, type, text, page->cell_width).y;
    }
  return height;
}

static void
plan_gallery (Page *page)
{
  page->n_rows = page->n_boards > MOST_IN_A_ROW ? 2 : 1;
  page->across = (page->n_boards + page->n_rows - 1) / page->n_rows;
  page->cell_width = (lw_flow_get_room (page->flow).width + GAP) / page->across - GAP;
  for (int i = 0; i < page->n_boards; i++)
    page->caption_height = MAX (page->caption_height, set_caption (page, i, NULL));
}

/* Returns where the picture of @board goes in the @gallery. */
static LwRect
find_picture (const Page *page, int board, LwRect gallery)
{
  int row = board / page->across;
  double row_height = gallery.height / page->n_rows;

  return (LwRect){ gallery.x + (board % page->across) * (page->cell_width + GAP),
                   gallery.y + row * row_height, page->cell_width,
                   row_height - page->caption_height - GAP };
}

/* A PDF would hold every image of the board whole, and be too large to send. */
static void
paint_as_pixels (LwDesign *design, cairo_t *cr, LwRect place)
{
  LwRect whole = { 0, 0, ceil (place.width * PIXELS_PER_POINT),
                   ceil (place.height * PIXELS_PER_POINT) };
  cairo_surface_t *pixels = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) whole.width,
                                                        (int) whole.height);
  cairo_t *on_pixels = cairo_create (pixels);

  lw_scene_paint_thumbnail (design, LW_STYLE_LIGHT, on_pixels, whole);
  cairo_destroy (on_pixels);
  cairo_scale (cr, 1 / PIXELS_PER_POINT, 1 / PIXELS_PER_POINT);
  cairo_set_source_surface (cr, pixels, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (pixels);
}

static void
paint_as_curves (LwDesign *design, cairo_t *cr, LwRect place)
{
  /* A thumbnail has the detail that suits its size in pixels. */
  cairo_scale (cr, 1 / DOTS_PER_POINT, 1 / DOTS_PER_POINT);
  lw_scene_paint_thumbnail (
      design, LW_STYLE_LIGHT, cr,
      (LwRect){ 0, 0, place.width * DOTS_PER_POINT, place.height * DOTS_PER_POINT });
}

static void
paint_pictures (cairo_t *cr, LwRect area, gpointer data)
{
  const Page *page = data;

  for (int i = 0; i < page->n_boards; i++)
    {
      LwDesign *design = page->lettered[i].figures->design;
      g_autoptr (GPtrArray) images = lw_design_list_images (design);
      LwRect place = find_picture (page, i, area);

      cairo_save (cr);
      cairo_translate (cr, place.x, place.y);
      if (images->len > 0)
        paint_as_pixels (design, cr, place);
      else
        paint_as_curves (design, cr, place);
      cairo_restore (cr);
    }
}

/* The pictures and their captions take about @room, and less if they cannot use it. */
static void
add_gallery (Page *page, double room)
{
  LwRect gallery = lw_flow_get_room (page->flow);
  double side = MIN (room / page->n_rows - page->caption_height - GAP,
                     MIN (page->cell_width, LARGEST_PICTURE));

  gallery.height = page->n_rows * (MAX (side, GAP) + page->caption_height + GAP);
  for (int i = 0; i < page->n_boards; i++)
    {
      LwRect picture = find_picture (page, i, gallery);

      set_caption (page, i, &(LwPoint){ picture.x, picture.y + picture.height });
    }
  lw_flow_add_picture (page->flow, gallery.height, paint_pictures, page);
}

/* Row -1 is that of the headings. */
static const char *
get_cell (const Page *page, int row, int column, LwType *type)
{
  const LwTableCell *cell = row >= 0 ? lw_table_get_cell (page->table, row, column) : NULL;

  *type = TYPE_CELL;
  type->align = column > 0 ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
  type->bold = cell == NULL || cell->marked || !lw_table_get_cell (page->table, row, 1)->figure;
  if (cell != NULL && cell->marked)
    type->ink = LW_INK_ACCENT;
  if (cell != NULL)
    return cell->text;
  return column > 0 ? page->keyed[column - 1].name : page->table->headings[0];
}

/* Returns the height of @row, and places its words at @top unless that is negative. */
static double
set_row (const Page *page, int row, double top)
{
  LwRect room = lw_flow_get_room (page->flow);
  double each = MIN (WIDEST_COLUMN, (room.width - LEAST_LABEL_WIDTH) / page->n_boards);
  double height = 0;
  double x = room.x;

  for (int column = 0; column <= page->n_boards; column++)
    {
      double width = column > 0 ? each : room.width - page->n_boards * each;
      LwType type;
      const char *text = get_cell (page, row, column, &type);

      height = MAX (height, lw_flow_measure (page->flow, type, text, width - CELL_PADDING).y);
      if (top >= 0)
        lw_flow_place_text (page->flow, type, text,
                            (LwPoint){ column > 0 ? x : x + CELL_PADDING, top + ROW_PADDING },
                            width - CELL_PADDING);
      x += width;
    }
  return height + 2 * ROW_PADDING;
}

/* Returns the height of the table, and with @place puts it where the flow is, without moving on. */
static double
set_table (const Page *page, gboolean place)
{
  LwRect band = lw_flow_get_room (page->flow);
  double top = band.y;

  for (int row = -1; row < lw_table_count_rows (page->table); row++)
    {
      gboolean has_figures = row >= 0 && lw_table_get_cell (page->table, row, 1)->figure;
      LwRect rule = { band.x, 0, band.width, RULE_WEIGHT };

      /* A tinted heading sets a section off, in place of the empty row before it. */
      if (row >= 0 && *lw_table_get_cell (page->table, row, 0)->text == '\0')
        continue;
      band.height = set_row (page, row, -1);
      rule.y = band.y + band.height - RULE_WEIGHT;
      if (place && row >= 0 && !has_figures)
        lw_flow_place_fill (page->flow, LW_INK_TINT, band);
      else if (place)
        lw_flow_place_fill (page->flow, row < 0 ? LW_INK_TEXT : LW_INK_TINT, rule);
      if (place)
        set_row (page, row, band.y);
      band.y += band.height;
    }
  return band.y - top;
}

static void
paint_chart (cairo_t *cr, LwRect area, gpointer data)
{
  const Page *page = data;
  g_autoptr (LwChart)
      chart = lw_chart_new_lengths (NULL, page->keyed, page->n_boards, page->seconds_per_throw);

  lw_chart_paint (chart, &(LwChartLook){ .ink = LW_INK_TEXT, .font_size = TYPE_SMALL.size },
                  LW_NO_STOP, cr, area);
}

static void
lay_out (Page *page)
{
  LwFlow *flow = page->flow;
  double table_height = set_table (page, FALSE);
  double note_height;
  double spare;
  LwRect room;

  lw_flow_add_text (flow, TYPE_HEADING, page->table->title);
  plan_gallery (page);
  room = lw_flow_get_room (flow);
  note_height = lw_flow_measure (flow, TYPE_SMALL, page->table->note, room.width).y;
  spare = room.height - table_height - note_height - 3 * GAP;

  /* The chart gives way before the pictures become too small to recognise. */
  if (spare - LEAST_CHART >= page->n_rows * (LEAST_PICTURE + page->caption_height + GAP))
    spare -= LEAST_CHART;
  add_gallery (page, spare);

  set_table (page, TRUE);
  lw_flow_advance (flow, table_height + CELL_PADDING);
  room = lw_flow_get_room (flow);
  lw_flow_place_text (flow, TYPE_SMALL, page->table->note, (LwPoint){ room.x, room.y }, room.width);
  lw_flow_advance (flow, note_height + GAP);
  spare = lw_flow_get_room (flow).height;
  if (spare >= LEAST_CHART)
    lw_flow_add_picture (flow, MIN (spare, LARGEST_CHART), paint_chart, page);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
write_pdf (const Page *page, LwPoint paper)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, paper.x * LW_POINTS_PER_MM, paper.y * LW_POINTS_PER_MM);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, page->table->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ladderworks " LW_VERSION);
  lw_flow_paint (page->flow, 0, cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
lw_comparison_page_write (const LwCompared *boards,
                          int n_boards,
                          double seconds_per_throw,
                          LwPaper paper)
{
  LwPoint size = lw_tiling_get_paper_size (paper);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LwFlow) flow = lw_flow_new (size, NULL);
  g_autoptr (LwTable) table = NULL;
  Page page = {
    .flow = flow, .texts = texts, .n_boards = n_boards, .seconds_per_throw = seconds_per_throw
  };

  g_return_val_if_fail (n_boards >= 1 && n_boards <= LW_MAX_BOARDS_ON_PAGE, NULL);

  for (int i = 0; i < n_boards; i++)
    word_board (&page, boards, i);
  page.table = table = lw_comparison_digest (page.lettered, n_boards, seconds_per_throw);
  lay_out (&page);
  return write_pdf (&page, size);
}
