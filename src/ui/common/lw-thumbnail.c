/* LwThumbnail. A large board takes too long to paint on the main thread, even at this size. */

#include "ui/common/lw-thumbnail.h"

#include <adwaita.h>

#include "model/lw-job.h"
#include "render/art/lw-scene.h"
#include "report/lw-wording.h"
#include "ui/board/lw-board-view.h"
#include "ui/common/lw-widgets.h"

struct _LwThumbnail
{
  GtkWidget parent_instance;

  LwDesign *design;
  int size;
  gboolean stale; /* it has changed out of sight */
  LwJob *job;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (LwThumbnail, lw_thumbnail, GTK_TYPE_WIDGET)

typedef struct
{
  LwDesign *design;
  LwStyle style;
  int pixels;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  lw_design_unref (request->design);
  g_free (request);
}

/* Returns the GBytes of a square image in cairo's format. */
static gpointer
paint (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  int side = request->pixels;
  gsize size = (gsize) 4 * side * side;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, side,
                                                                  side, 4 * side);
  cairo_t *cr = cairo_create (surface);

  lw_scene_paint_thumbnail (request->design, request->style, cr, (LwRect){ 0, 0, side, side });
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, size);
}

static void
show_picture (gpointer owner, gconstpointer data, gpointer pixels, const GError *error)
{
  LwThumbnail *self = owner;
  const Request *request = data;
  int side = request->pixels;

  g_clear_object (&self->texture);
  self->texture = gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, pixels, (gsize) 4 * side);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const LwJobKind painting = { paint, show_picture, free_request,
                                    (GDestroyNotify) g_bytes_unref };

static void
repaint (LwThumbnail *self)
{
  Request request;

  self->stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->stale || self->design == NULL)
    return;

  request = (Request){ lw_design_ref (self->design), lw_board_view_get_desktop_style (),
                       self->size * gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  lw_job_queue (self->job, g_memdup2 (&request, sizeof request));
}

static void
lw_thumbnail_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lw_thumbnail_parent_class)->map (widget);

  if (LW_THUMBNAIL (widget)->stale)
    repaint (LW_THUMBNAIL (widget));
}

static void
lw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwThumbnail *self = LW_THUMBNAIL (widget);
  float side = (float) self->size;

  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (0, 0, side, side));
}

static void
lw_thumbnail_dispose (GObject *object)
{
  LwThumbnail *self = LW_THUMBNAIL (object);

  g_clear_pointer (&self->job, lw_job_release);
  g_clear_pointer (&self->design, lw_design_unref);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (lw_thumbnail_parent_class)->dispose (object);
}

static void
lw_thumbnail_class_init (LwThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_thumbnail_dispose;
  widget_class->map = lw_thumbnail_map;
  widget_class->snapshot = lw_thumbnail_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lw_thumbnail_init (LwThumbnail *self)
{
  self->job = lw_job_new (&painting, self);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (repaint), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
lw_thumbnail_new (LwDesign *design, int size)
{
  LwThumbnail *self = g_object_new (LW_TYPE_THUMBNAIL, "width-request", size, "height-request",
                                    size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                    NULL);

  self->size = size;
  lw_thumbnail_set_design (self, design);
  lw_widget_set_accessible_name (GTK_WIDGET (self), lw_wording_title (design));
  return GTK_WIDGET (self);
}

void
lw_thumbnail_set_design (LwThumbnail *self, LwDesign *design)
{
  if (self->design != NULL && lw_design_equal (self->design, design))
    return;

  lw_design_set (&self->design, design);
  repaint (self);
}
