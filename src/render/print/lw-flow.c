/* A small typesetter. */

#include "config.h"

#include "render/print/lw-flow-private.h"

#include <glib/gi18n.h>

#include "render/print/lw-tiling-private.h"

#define SIDE_MARGIN 54.0
#define TOP_MARGIN 50.0
#define BOTTOM_MARGIN 62.0
#define FOOTER_DROP 18.0 /* below the text */
#define PAGE_NUMBER_WIDTH 90.0

#define PARAGRAPH_GAP 6.0
#define ITEM_GAP 3.0
#define SECTION_GAP 16.0
#define LIST_INDENT 20.0

/* Paper wider than this is set as if it were A4, and enlarged. */
#define WIDEST_PLAIN_MM 250.0

#define HEADING_SCALE 1.3

/* Text if it has any, else a picture if it has a painter, else a rectangle in the type's ink. */
typedef struct
{
  LwRect area;
  double radius;
  LwType type;
  char *text;
  LwFlowPainter painter;
  gpointer data;
  gboolean owns_data;
} Item;

struct _LwFlow
{
  double scale;
  LwRect body; /* the page inside its margins */
  char *footer;
  char *font; /* NULL for the pages' own */
  LwRgb accent;
  gboolean grey;
  LwType type;      /* of the body */
  GPtrArray *pages; /* each a GArray of Item */
  double y;         /* how far the last page is filled */
  PangoLayout *layout;
};

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_free (item->text);
  if (item->owns_data)
    g_free (item->data);
}

static void
begin_page (LwFlow *flow)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  g_array_set_clear_func (items, clear_item);
  g_ptr_array_add (flow->pages, items);
  flow->y = flow->body.y;
}

static LwRgb
choose_ink (const LwFlow *flow, LwRgb ink)
{
  /* Green is most of how light a colour looks. */
  return flow->grey ? (ink >> 8 & 0xff) * 0x010101 : ink;
}

static void
place (LwFlow *flow, Item item)
{
  item.type.ink = choose_ink (flow, item.type.ink);
  g_array_append_val (g_ptr_array_index (flow->pages, flow->pages->len - 1), item);
}

LwFlow *
lw_flow_new (LwPoint paper, const char *footer)
{
  LwFlow *flow = g_new0 (LwFlow, 1);

  flow->scale = paper.x > WIDEST_PLAIN_MM ? paper.x / lw_tiling_get_paper_size (LW_PAPER_A4).x : 1;
  flow->body = (LwRect){
    .x = SIDE_MARGIN,
    .y = TOP_MARGIN,
    .width = paper.x * LW_POINTS_PER_MM / flow->scale - 2 * SIDE_MARGIN,
    .height = paper.y * LW_POINTS_PER_MM / flow->scale - TOP_MARGIN - BOTTOM_MARGIN,
  };
  flow->footer = g_strdup (footer);
  flow->accent = LW_INK_ACCENT;
  flow->type = LW_TYPE_BODY;
  flow->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  flow->layout = lw_type_new_layout (NULL);
  begin_page (flow);
  return flow;
}

void
lw_flow_set_style (LwFlow *flow, const char *family, LwRgb accent, double text_size)
{
  flow->accent = accent;
  flow->type.size = text_size;
  g_free (flow->font);
  flow->font = g_strdup (family);
  g_object_unref (flow->layout);
  flow->layout = lw_type_new_layout (family);
}

void
lw_flow_keep_to_grey (LwFlow *flow)
{
  flow->accent = LW_BLACK;
  flow->grey = TRUE;
}

LwType
lw_flow_get_body_type (const LwFlow *flow)
{
  return flow->type;
}

void
lw_flow_finish (LwFlow *flow)
{
  g_clear_object (&flow->layout);
}

void
lw_flow_free (LwFlow *flow)
{
  lw_flow_finish (flow);
  g_ptr_array_unref (flow->pages);
  g_free (flow->footer);
  g_free (flow->font);
  g_free (flow);
}

LwRect
lw_flow_get_room (const LwFlow *flow)
{
  return (LwRect){ flow->body.x, flow->y, flow->body.width,
                   flow->body.y + flow->body.height - flow->y };
}

LwPoint
lw_flow_measure (LwFlow *flow, LwType type, const char *text, double width)
{
  return lw_type_set (flow->layout, type, text, width);
}

gboolean
lw_flow_make_room (LwFlow *flow, double height)
{
  if (height <= lw_flow_get_room (flow).height || flow->y == flow->body.y)
    return FALSE;
  begin_page (flow);
  return TRUE;
}

void
lw_flow_advance (LwFlow *flow, double height)
{
  flow->y += height;
}

void
lw_flow_place_text (LwFlow *flow, LwType type, const char *text, LwPoint at, double width)
{
  place (flow, (Item){ .area = { at.x, at.y, width }, .type = type, .text = g_strdup (text) });
}

void
lw_flow_place_against (LwFlow *flow,
                       LwType type,
                       const char *text,
                       LwPoint at,
                       double width,
                       gboolean right)
{
  /* The extra point keeps rounding from breaking its lines anew. */
  double filled = MIN (width, lw_flow_measure (flow, type, text, width).x + 1);

  at.x += right ? width - filled : 0;
  lw_flow_place_text (flow, type, text, at, filled);
}

void
lw_flow_place_fill (LwFlow *flow, LwRgb ink, LwRect area)
{
  place (flow, (Item){ .area = area, .type.ink = ink });
}

void
lw_flow_place_panel (LwFlow *flow, LwRgb ink, LwRect area, double radius)
{
  place (flow, (Item){ .area = area, .radius = radius, .type.ink = ink });
}

void
lw_flow_place_picture (LwFlow *flow, LwRect area, LwFlowPainter painter, gpointer data)
{
  place (flow, (Item){ .area = area, .painter = painter, .data = data });
}

void
lw_flow_add_text (LwFlow *flow, LwType type, const char *text)
{
  double height = lw_flow_measure (flow, type, text, flow->body.width).y;

  lw_flow_make_room (flow, height);
  lw_flow_place_text (flow, type, text, (LwPoint){ flow->body.x, flow->y }, flow->body.width);
  lw_flow_advance (flow, height + PARAGRAPH_GAP);
}

void
lw_flow_add_heading (LwFlow *flow, const char *text, double keep)
{
  LwType type = { .size = HEADING_SCALE * flow->type.size, .ink = flow->accent, .bold = TRUE };
  double height = lw_flow_measure (flow, type, text, flow->body.width).y;

  lw_flow_make_room (flow, SECTION_GAP + height + PARAGRAPH_GAP + keep);
  if (flow->y > flow->body.y)
    lw_flow_advance (flow, SECTION_GAP);
  lw_flow_add_text (flow, type, text);
}

void
lw_flow_add_item (LwFlow *flow,
                  const char *mark,
                  const char *text,
                  LwPoint size,
                  LwFlowPainter painter,
                  gpointer data)
{
  double indent = LIST_INDENT + (data != NULL ? size.x + ITEM_GAP : 0);
  double width = flow->body.width - indent;
  double text_height = lw_flow_measure (flow, flow->type, text, width).y;
  double height = MAX (text_height, size.y);
  LwType type = flow->type;
  double top;

  lw_flow_make_room (flow, height);
  top = flow->y + (height - text_height) / 2;
  lw_flow_place_text (flow, type, text, (LwPoint){ flow->body.x + indent, top }, width);
  type.ink = flow->accent;
  type.bold = TRUE;
  lw_flow_place_text (flow, type, mark, (LwPoint){ flow->body.x, top }, LIST_INDENT);
  if (data != NULL)
    place (flow, (Item){ .area = { flow->body.x + LIST_INDENT, flow->y + (height - size.y) / 2,
                                   size.x, size.y },
                         .painter = painter,
                         .data = data,
                         .owns_data = TRUE });
  lw_flow_advance (flow, height + ITEM_GAP + MAX (0, type.size - LW_TYPE_BODY.size));
}

void
lw_flow_add_list (LwFlow *flow, const char *const *items)
{
  for (int i = 0; items[i] != NULL; i++)
    lw_flow_add_item (flow, "•", items[i], (LwPoint){ 0 }, NULL, NULL);
}

void
lw_flow_add_picture (LwFlow *flow, double height, LwFlowPainter painter, gpointer data)
{
  lw_flow_make_room (flow, height);
  lw_flow_place_picture (flow, (LwRect){ flow->body.x, flow->y, flow->body.width, height }, painter,
                         data);
  lw_flow_advance (flow, height + PARAGRAPH_GAP);
}

int
lw_flow_count_pages (const LwFlow *flow)
{
  return (int) flow->pages->len;
}

static void
paint_item (const Item *item, PangoLayout *layout, cairo_t *cr)
{
  LwRect area = item->area;

  if (item->text != NULL)
    lw_type_show (layout, item->type, item->text, cr, (LwPoint){ area.x, area.y }, area.width);
  else if (item->painter != NULL)
    {
      cairo_save (cr);
      item->painter (cr, area, item->data);
      cairo_restore (cr);
    }
  else
    {
      lw_draw_rounded (cr, area, item->radius);
      lw_draw_fill (cr, item->type.ink);
    }
}

static void
paint_footer (const LwFlow *flow, int page, PangoLayout *layout, cairo_t *cr)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %d of %d"), page + 1,
                                             lw_flow_count_pages (flow));
  LwPoint at = { flow->body.x, flow->body.y + flow->body.height + FOOTER_DROP };
  LwType type = LW_TYPE_NOTE;

  type.ink = choose_ink (flow, type.ink);
  type.one_line = TRUE;
  lw_type_show (layout, type, flow->footer, cr, at, flow->body.width - PAGE_NUMBER_WIDTH);
  type.align = PANGO_ALIGN_RIGHT;
  lw_type_show (layout, type, number, cr, at, flow->body.width);
}

void
lw_flow_paint (const LwFlow *flow, int page, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = lw_type_new_layout (flow->font);
  const GArray *items = g_ptr_array_index (flow->pages, page);

  cairo_save (cr);
  cairo_scale (cr, flow->scale, flow->scale);
  for (guint i = 0; i < items->len; i++)
    paint_item (&g_array_index (items, Item, i), layout, cr);
  if (flow->footer != NULL)
    paint_footer (flow, page, layout, cr);
  cairo_restore (cr);
}
