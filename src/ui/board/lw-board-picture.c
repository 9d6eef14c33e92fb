/* The cached picture of the board layer. */

#include "ui/board/lw-board-picture-private.h"

#include <math.h>

#include "model/lw-job.h"
#include "render/print/lw-small-print.h"

/* Pixels painted beyond each edge of the view, to scroll into. */
#define SPARE 256

/* Rather than flash a blank, a board within these limits is painted at once if it is the widget's
 * first and is bare, and otherwise waits behind the picture of the board before it. */
#define QUICK_SQUARES 400
#define QUICK_JUMPS 40

/* Which pixels a painting holds. */
typedef struct
{
  guint version;       /* of the parts */
  double scale;        /* the side of a square */
  int factor;          /* device pixels to one of the widget's */
  GdkRectangle region; /* from the top left corner of the board */
} Coverage;

typedef struct
{
  LwBoardParts parts;
  Coverage coverage;
} Order;

typedef struct
{
  cairo_surface_t *surface;
  LwLayout *layout;
} Painting;

struct _LwBoardPicture
{
  GtkWidget *widget;
  LwBoardParts *parts; /* the widget's */
  LwDesign *laid_out;  /* the design that their layout is of, or NULL */
  guint version;
  GskRenderNode *node;
  Coverage shown;
  LwTransform transform; /* under which it was last shown */
  gboolean reshaped;     /* it is of a board of another shape, and stays where it was */
  gboolean begun;        /* a painting has been made or ordered */
  LwJob *painter;
};

static void
order_free (gpointer data)
{
  Order *order = data;

  lw_board_parts_clear (&order->parts);
  g_free (order);
}

static void
painting_free (gpointer data)
{
  Painting *painting = data;

  cairo_surface_destroy (painting->surface);
  lw_layout_unref (painting->layout);
  g_free (painting);
}

/* Lays the board out too, unless @parts have a layout. */
static Painting *
paint (const LwBoardParts *parts, const Coverage *coverage, const LwProgress *progress)
{
  const GdkRectangle *region = &coverage->region;
  LwTransform transform = { coverage->scale, { -region->x, -region->y } };
  LwScene scene = lw_board_parts_get_scene (parts, coverage->scale);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, region->width * coverage->factor, region->height * coverage->factor);
  cairo_t *cr;

  scene.layout = parts->layout != NULL ? lw_layout_ref (parts->layout)
                                       : lw_small_print_lay_out (parts->design);
  scene.progress = progress;
  cairo_surface_set_device_scale (surface, coverage->factor, coverage->factor);
  cr = cairo_create (surface);
  lw_transform_apply (&transform, cr);
  lw_scene_paint_layer (&scene, LW_LAYER_BOARD, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return g_memdup2 (&(Painting){ surface, scene.layout }, sizeof (Painting));
}

/* The software renderer would convert a texture on every frame. */
static GskRenderNode *
wrap_for_software (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* The others would upload a cairo node on every frame. */
static GskRenderNode *
wrap_for_hardware (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

GskRenderNode *
lw_board_picture_wrap (cairo_surface_t *surface, const graphene_rect_t *bounds, gboolean hardware)
{
  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return gsk_container_node_new (NULL, 0);
  return hardware ? wrap_for_hardware (surface, bounds) : wrap_for_software (surface, bounds);
}

static void
take_painting (LwBoardPicture *picture, const Painting *painting, const Order *order)
{
  const Coverage *coverage = &order->coverage;
  GtkNative *native = gtk_widget_get_native (picture->widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) coverage->region.width,
                                               (float) coverage->region.height);

  g_clear_pointer (&picture->node, gsk_render_node_unref);
  picture->shown = *coverage;
  picture->reshaped = FALSE;
  lw_layout_unref (picture->parts->layout);
  picture->parts->layout = lw_layout_ref (painting->layout);
  lw_design_set (&picture->laid_out, order->parts.design);
  picture->node = lw_board_picture_wrap (
      painting->surface, &bounds,
      native != NULL && !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)));
}

static gpointer
paint_order (gconstpointer request, LwJobRun *run, GError **error)
{
  const Order *order = request;

  return paint (&order->parts, &order->coverage, lw_job_run_get_progress (run));
}

static void
on_painted (gpointer owner, gconstpointer request, gpointer painting, const GError *error)
{
  LwBoardPicture *picture = owner;

  take_painting (picture, painting, request);
  gtk_widget_queue_draw (picture->widget);
}

static const LwJobKind painting_job = {
  .work = paint_order,
  .deliver = on_painted,
  .free_request = order_free,
  .free_result = painting_free,
};

static gboolean
is_quick (LwDesign *design)
{
  return design != NULL && design->squares <= QUICK_SQUARES && design->n_jumps <= QUICK_JUMPS;
}

/* Whether there is nothing to lay out or to decode. */
static gboolean
is_bare (LwDesign *design)
{
  return design->n_jumps == 0 && design->captions == NULL && design->look.background == NULL
         && design->look.logo == NULL;
}

LwBoardPicture *
lw_board_picture_new (GtkWidget *widget, LwBoardParts *parts)
{
  LwBoardPicture *picture = g_new0 (LwBoardPicture, 1);

  picture->widget = widget;
  picture->parts = parts;
  picture->painter = lw_job_new (&painting_job, picture);
  return picture;
}

void
lw_board_picture_free (LwBoardPicture *picture)
{
  lw_job_release (picture->painter);
  g_clear_pointer (&picture->node, gsk_render_node_unref);
  lw_design_set (&picture->laid_out, NULL);
  g_free (picture);
}

void
lw_board_picture_invalidate (LwBoardPicture *picture)
{
  picture->version++;
  gtk_widget_queue_draw (picture->widget);
}

void
lw_board_picture_reshape (LwBoardPicture *picture, LwDesign *design)
{
  lw_job_discard (picture->painter);
  picture->reshaped = TRUE;
  lw_design_set (&picture->laid_out, NULL);
  if (!is_quick (design))
    g_clear_pointer (&picture->node, gsk_render_node_unref);
}

gboolean
lw_board_picture_is_stale (const LwBoardPicture *picture)
{
  return picture->node == NULL || picture->shown.version != picture->version;
}

/* Returns the coverage of what is in view and @spare pixels more. */
static Coverage
plan (const LwBoardPicture *picture,
      const LwBoardParts *parts,
      const LwTransform *transform,
      int spare)
{
  LwGeometry geometry = lw_geometry_of (parts->design);
  GdkRectangle whole = { 0, 0, (int) ceil (geometry.width * transform->scale),
                         (int) ceil (geometry.height * transform->scale) };
  GdkRectangle view = { -(int) transform->origin.x - spare, -(int) transform->origin.y - spare,
                        gtk_widget_get_width (picture->widget) + 2 * spare,
                        gtk_widget_get_height (picture->widget) + 2 * spare };
  Coverage coverage = { picture->version, transform->scale,
                        gtk_widget_get_scale_factor (picture->widget) };

  gdk_rectangle_intersect (&whole, &view, &coverage.region);
  return coverage;
}

static gboolean
covers (const Coverage *shown, const Coverage *needed)
{
  GdkRectangle both;

  gdk_rectangle_union (&shown->region, &needed->region, &both);
  return shown->version == needed->version && shown->scale == needed->scale
         && shown->factor == needed->factor && gdk_rectangle_equal (&both, &shown->region);
}

static void
refresh (LwBoardPicture *picture, const LwBoardParts *parts, const LwTransform *transform)
{
  /* Starting with half the spare still in hand keeps ahead of a steady scroll. */
  Coverage needed = plan (picture, parts, transform, SPARE / 2);
  Coverage wanted = plan (picture, parts, transform, SPARE);
  Order *order;

  if (lw_job_is_busy (picture->painter) || needed.region.width == 0
      || (picture->node != NULL && covers (&picture->shown, &needed)))
    return;

  order = g_memdup2 (&(Order){ lw_board_parts_copy (parts), wanted }, sizeof (Order));
  if (picture->laid_out != parts->design)
    g_clear_pointer (&order->parts.layout, lw_layout_unref);
  if (!picture->begun && is_quick (parts->design) && is_bare (parts->design))
    {
      Painting *painting = paint (&order->parts, &wanted, NULL);

      take_painting (picture, painting, order);
      painting_free (painting);
      order_free (order);
    }
  else
    lw_job_start (picture->painter, order);
  picture->begun = TRUE;
}

void
lw_board_picture_snapshot (LwBoardPicture *picture,
                           GtkSnapshot *snapshot,
                           const LwBoardParts *parts,
                           const LwTransform *transform)
{
  const Coverage *shown = &picture->shown;
  double stretch;

  refresh (picture, parts, transform);
  if (picture->node == NULL)
    return;

  if (picture->reshaped)
    transform = &picture->transform;
  else
    picture->transform = *transform;
  stretch = transform->scale / shown->scale;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) (transform->origin.x + stretch * shown->region.x),
                                      (float) (transform->origin.y + stretch * shown->region.y)));
  gtk_snapshot_scale (snapshot, (float) stretch, (float) stretch);
  gtk_snapshot_append_node (snapshot, picture->node);
  gtk_snapshot_restore (snapshot);
}
