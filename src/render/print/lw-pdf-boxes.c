/* Tells a print shop where to cut, by passing cairo's PDF through qpdf. */

#include "config.h"

#include "render/print/lw-writers-private.h"

#include <glib/gi18n.h>
#include <qpdf/qpdf-c.h>

#include "core/lw-error.h"

#define DECIMALS 4

/* A PDF counts from the bottom left corner. */
static void
set_box (qpdf_data qpdf, const char *name, LwPoint size, LwRect box)
{
  double edges[] = { box.x, size.y - box.y - box.height, box.x + box.width, size.y - box.y };
  qpdf_oh array = qpdf_oh_new_array (qpdf);

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    qpdf_oh_append_item (qpdf, array,
                         qpdf_oh_new_real_from_double (qpdf, MAX (edges[i], 0), DECIMALS));
  qpdf_oh_replace_key (qpdf, qpdf_get_page_n (qpdf, 0), name, array);
}

static void
free_qpdf (gpointer data)
{
  qpdf_data qpdf = data;

  qpdf_cleanup (&qpdf);
}

GBytes *
lw_pdf_add_boxes (GBytes *pdf, LwPoint size, LwRect trim, LwRect bleed, GError **error)
{
  qpdf_data qpdf = qpdf_init ();

  qpdf_silence_errors (qpdf);
  qpdf_set_suppress_warnings (qpdf, QPDF_TRUE);
  qpdf_read_memory (qpdf, "PDF", g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), NULL);
  if (!qpdf_has_error (qpdf))
    {
      /* The page's own box is rounded like the others, lest they stick out of it by a hair. */
      set_box (qpdf, "/MediaBox", size, (LwRect){ 0, 0, size.x, size.y });
      set_box (qpdf, "/BleedBox", size, bleed);
      set_box (qpdf, "/TrimBox", size, trim);
      qpdf_init_write_memory (qpdf);
    }
  if (!qpdf_has_error (qpdf))
    {
      qpdf_set_stream_data_mode (qpdf, qpdf_s_preserve);
      qpdf_write (qpdf);
    }
  if (!qpdf_has_error (qpdf))
    return g_bytes_new_with_free_func (qpdf_get_buffer (qpdf), qpdf_get_buffer_length (qpdf),
                                       free_qpdf, qpdf);

  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("The board could not be drawn: %s"),
               qpdf_get_error_full_text (qpdf, qpdf_get_error (qpdf)));
  free_qpdf (qpdf);
  return NULL;
}
