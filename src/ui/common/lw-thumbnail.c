/* LwThumbnail. A large board takes too long to paint on the main thread, even at this size. */

#include "ui/common/lw-thumbnail.h"

#include <adwaita.h>

#include "model/lw-job.h"
#include "render/art/lw-scene.h"
#include "report/lw-wording.h"
#include "ui/board/lw-board-view.h"
#include "ui/common/lw-widgets.h"

typedef struct
{
  LwDesign *design; /* or else an image, or neither */
  LwImage *image;
  LwFit fit;
  LwStyle style;
  int width; /* in pixels */
  int height;
} Request;

struct _LwThumbnail
{
  GtkWidget parent_instance;

  Request wanted;
  gboolean stale; /* what is wanted has not been ordered */
  LwJob *job;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (LwThumbnail, lw_thumbnail, GTK_TYPE_WIDGET)

static void
clear_request (Request *request)
{
  lw_design_set (&request->design, NULL);
  g_clear_pointer (&request->image, lw_image_unref);
}

static void
free_request (gpointer request)
{
  clear_request (request);
  g_free (request);
}

/* Returns the GBytes of an image in cairo's format. */
static gpointer
paint (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  int width = request->width;
  int height = request->height;
  gsize size = (gsize) 4 * width * height;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32,
                                                                  width, height, 4 * width);
  cairo_t *cr = cairo_create (surface);

  if (request->design != NULL)
    lw_scene_paint_thumbnail (request->design, request->style, cr, (LwRect){ 0, 0, width, height });
  else
    lw_picture_paint (cr, request->image, (cairo_rectangle_t){ 0, 0, width, height }, request->fit);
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

  g_clear_object (&self->texture);
  self->texture = gdk_memory_texture_new (request->width, request->height, GDK_MEMORY_DEFAULT,
                                          pixels, (gsize) 4 * request->width);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const LwJobKind painting = { paint, show_picture, free_request,
                                    (GDestroyNotify) g_bytes_unref };

static void
repaint (LwThumbnail *self)
{
  self->stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Returns the pixels to one of the widget's own, which are more under a magnifier. */
static double
measure_scale (GtkWidget *widget)
{
  graphene_matrix_t to_window;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &to_window))
    graphene_matrix_init_identity (&to_window);
  return (double) graphene_matrix_get_x_scale (&to_window) * gtk_widget_get_scale_factor (widget);
}

static void
order_if_stale (LwThumbnail *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = measure_scale (widget);
  int width = (int) (gtk_widget_get_width (widget) * scale);
  int height = (int) (gtk_widget_get_height (widget) * scale);
  Request *wanted = &self->wanted;

  if ((wanted->design == NULL && wanted->image == NULL) || width == 0 || height == 0
      || (!self->stale && width == wanted->width && height == wanted->height))
    return;

  self->stale = FALSE;
  wanted->style = lw_board_view_get_desktop_style ();
  wanted->width = width;
  wanted->height = height;
  if (wanted->design != NULL)
    lw_design_ref (wanted->design);
  lw_image_ref (wanted->image);
  lw_job_queue (self->job, g_memdup2 (wanted, sizeof *wanted));
}

/* GTK asks for a snapshot only of what is in sight. */
static void
lw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwThumbnail *self = LW_THUMBNAIL (widget);

  order_if_stale (self);
  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                      (float) gtk_widget_get_height (widget)));
}

static void
lw_thumbnail_dispose (GObject *object)
{
  LwThumbnail *self = LW_THUMBNAIL (object);

  g_clear_pointer (&self->job, lw_job_release);
  clear_request (&self->wanted);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (lw_thumbnail_parent_class)->dispose (object);
}

static void
lw_thumbnail_class_init (LwThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_thumbnail_dispose;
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

  lw_thumbnail_set_design (self, design);
  lw_widget_set_accessible_name (GTK_WIDGET (self), lw_wording_title (design));
  return GTK_WIDGET (self);
}

void
lw_thumbnail_set_design (LwThumbnail *self, LwDesign *design)
{
  if (self->wanted.design != NULL && lw_design_equal (self->wanted.design, design))
    return;

  lw_design_set (&self->wanted.design, design);
  repaint (self);
}

GtkWidget *
lw_thumbnail_new_for_images (void)
{
  return g_object_new (LW_TYPE_THUMBNAIL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       NULL);
}

void
lw_thumbnail_set_image (LwThumbnail *self, LwImage *image, LwFit fit)
{
  if (lw_image_equal (image, self->wanted.image) && fit == self->wanted.fit)
    return;

  lw_job_discard (self->job);
  g_clear_object (&self->texture);
  clear_request (&self->wanted);
  self->wanted.image = lw_image_ref (image);
  self->wanted.fit = fit;
  repaint (self);
}
