/* Shows pages one at a time. The last picture stays up, stretched if need be, until a worker has
 * painted the next. */

#include "config.h"

#include "ui/export/lw-page-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/lw-job.h"
#include "render/art/lw-draw.h"
#include "ui/common/lw-resources.h"

#define SHADOW_WIDTH 4

/* cairo moves each glyph to a whole pixel, which would garble a page's small print. */
#define MIN_OVERSAMPLING 2

struct _LwPagePreview
{
  GtkBox parent_instance;

  GtkWidget *canvas;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *page_label;
  GtkLabel *size_label;
  GtkWidget *warnings;
  GtkLabel *warning_label;

  LwPages *pages;
  int page;
  LwJob *painter;
  cairo_surface_t *picture;
};

G_DEFINE_FINAL_TYPE (LwPagePreview, lw_page_preview, GTK_TYPE_BOX)

typedef struct
{
  LwPages *pages;
  int page;
  double scale; /* pixels to a point */
} Request;

static void
free_request (gpointer data)
{
  lw_pages_unref (((Request *) data)->pages);
  g_free (data);
}

static gpointer
paint_page (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  LwPoint size = lw_pages_get_size (request->pages, request->page);
  cairo_surface_t *picture = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) MAX (1, round (size.x * request->scale)),
      (int) MAX (1, round (size.y * request->scale)));
  cairo_t *cr = cairo_create (picture);

  lw_draw_set_colour (cr, LW_WHITE, 1);
  cairo_paint (cr);
  cairo_scale (cr, request->scale, request->scale);
  lw_pages_paint (request->pages, request->page, LW_PRINTER_DOTS_PER_POINT, cr,
                  lw_job_run_get_progress (run));
  cairo_destroy (cr);
  return picture;
}

static void
show_picture (gpointer owner, gconstpointer request, gpointer picture, const GError *error)
{
  LwPagePreview *self = owner;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_surface_reference (picture);
  gtk_widget_queue_draw (self->canvas);
}

static const LwJobKind painting = {
  .work = paint_page,
  .deliver = show_picture,
  .free_request = free_request,
  .free_result = (GDestroyNotify) cairo_surface_destroy,
};

/* Returns the scale at which @size just fits the canvas, with room for its shadow. */
static double
fit (LwPagePreview *self, LwPoint size)
{
  return MIN ((gtk_widget_get_width (self->canvas) - 2 * SHADOW_WIDTH) / size.x,
              (gtk_widget_get_height (self->canvas) - 2 * SHADOW_WIDTH) / size.y);
}

static void
repaint (LwPagePreview *self)
{
  Request request = { .page = self->page };

  if (self->pages == NULL || gtk_widget_get_width (self->canvas) <= 2 * SHADOW_WIDTH)
    return;

  request.pages = lw_pages_ref (self->pages);
  request.scale = fit (self, lw_pages_get_size (self->pages, self->page))
                  * MAX (MIN_OVERSAMPLING, gtk_widget_get_scale_factor (self->canvas));
  lw_job_start (self->painter, g_memdup2 (&request, sizeof request));
}

static void
draw (GtkDrawingArea *canvas, cairo_t *cr, int width, int height, gpointer data)
{
  LwPagePreview *self = data;
  LwPoint size;
  double scale;

  if (self->picture == NULL)
    return;

  size = (LwPoint){ cairo_image_surface_get_width (self->picture),
                    cairo_image_surface_get_height (self->picture) };
  scale = fit (self, size);
  cairo_translate (cr, round ((width - size.x * scale) / 2), round ((height - size.y * scale) / 2));
  lw_draw_set_colour (cr, LW_BLACK, 0.07);
  for (int spread = 1; spread < SHADOW_WIDTH; spread++)
    {
      lw_draw_rounded (
          cr,
          (LwRect){ -spread, 1 - spread, size.x * scale + 2 * spread, size.y * scale + 2 * spread },
          spread);
      cairo_fill (cr);
    }
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
}

static void
turn_to (LwPagePreview *self, int page)
{
  int n_pages = self->pages != NULL ? lw_pages_count (self->pages) : 0;
  g_autofree char *number = NULL;

  self->page = MAX (0, MIN (page, n_pages - 1));
  number = g_strdup_printf (_ ("Page %d of %d"), self->page + 1, n_pages);
  gtk_label_set_text (self->page_label, n_pages > 0 ? number : "");
  gtk_widget_set_sensitive (self->previous_button, self->page > 0);
  gtk_widget_set_sensitive (self->next_button, self->page < n_pages - 1);
  repaint (self);
}

/* A button that has turned the last page goes insensitive, and would take the focus with it. */
static void
on_turn_clicked (LwPagePreview *self, GtkWidget *button)
{
  gboolean forward = button == self->next_button;

  turn_to (self, self->page + (forward ? 1 : -1));
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (forward ? self->previous_button : self->next_button);
}

void
lw_page_preview_set_pages (LwPagePreview *self, LwPages *pages)
{
  g_autoptr (LwPages) old = self->pages;
  g_autofree char *size = pages != NULL ? lw_pages_describe (pages) : NULL;
  const char *warning = pages != NULL ? lw_pages_get_warning (pages) : NULL;

  self->pages = pages != NULL ? lw_pages_ref (pages) : NULL;
  gtk_label_set_text (self->size_label, size != NULL ? size : "");
  gtk_label_set_text (self->warning_label, warning != NULL ? warning : "");
  gtk_widget_set_visible (self->warnings, warning != NULL);
  if (pages == NULL)
    {
      lw_job_discard (self->painter);
      show_picture (self, NULL, NULL, NULL);
    }
  turn_to (self, self->page);
}

static void
lw_page_preview_dispose (GObject *object)
{
  LwPagePreview *self = LW_PAGE_PREVIEW (object);

  g_clear_pointer (&self->painter, lw_job_release);
  g_clear_pointer (&self->pages, lw_pages_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);

  G_OBJECT_CLASS (lw_page_preview_parent_class)->dispose (object);
}

static void
lw_page_preview_class_init (LwPagePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_page_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("export/lw-page-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, canvas);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, previous_button);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, next_button);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, page_label);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, size_label);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, warning_label);
  gtk_widget_class_bind_template_child (widget_class, LwPagePreview, warnings);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
  gtk_widget_class_bind_template_callback (widget_class, repaint);
}

static void
lw_page_preview_init (LwPagePreview *self)
{
  self->painter = lw_job_new (&painting, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw, self, NULL);
  turn_to (self, 0);
}
