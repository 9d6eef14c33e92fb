/* LwCaptionNotice. Captions are measured on a worker, and only while the page is in sight. */

#include "ui/look/lw-look-parts.h"

#include "model/lw-job.h"
#include "render/print/lw-small-print.h"
#include "ui/common/lw-widgets.h"

struct _LwCaptionNotice
{
  AdwBin parent_instance;

  GtkWidget *label;
  LwDocument *document;
  LwJob *job;
};

G_DEFINE_FINAL_TYPE (LwCaptionNotice, lw_caption_notice, ADW_TYPE_BIN)

static gpointer
measure (gconstpointer design, LwJobRun *run, GError **error)
{
  return lw_small_print_warn (design, NULL);
}

static void
show_warning (gpointer owner, gconstpointer design, gpointer warning, const GError *error)
{
  lw_label_show_text (GTK_LABEL (LW_CAPTION_NOTICE (owner)->label), warning);
}

static const LwJobKind measuring = { measure, show_warning, (GDestroyNotify) lw_design_unref,
                                     g_free };

static void
update (LwCaptionNotice *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    lw_job_queue (self->job, (gpointer) lw_design_ref (lw_document_get_design (self->document)));
}

static void
lw_caption_notice_dispose (GObject *object)
{
  g_clear_pointer (&LW_CAPTION_NOTICE (object)->job, lw_job_release);

  G_OBJECT_CLASS (lw_caption_notice_parent_class)->dispose (object);
}

static void
lw_caption_notice_class_init (LwCaptionNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_caption_notice_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "captionnotice");
}

static void
lw_caption_notice_init (LwCaptionNotice *self)
{
  self->job = lw_job_new (&measuring, self);
  self->label = lw_label_new_paragraph (NULL, "notice");
  gtk_widget_set_visible (self->label, FALSE);
  adw_bin_set_child (ADW_BIN (self), self->label);
}

void
lw_caption_notice_bind (LwCaptionNotice *self, LwDocument *document)
{
  self->document = document;
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  lw_observe (document, "notify::design", update, self);
}
