/* A board with 40 MB of photographs. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/lw-design.h"

#define PHOTOGRAPHS_BYTES 40000000

/* Returns a JPEG of 12 million pixels, with about as much grain as a camera's. */
static inline GByteArray *
take_photograph (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 4000, 3000);
  guint8 *samples = gdk_pixbuf_get_pixels (pixbuf);
  gsize n_samples = gdk_pixbuf_get_byte_length (pixbuf);
  guint32 grain = 1;
  char *data;
  gsize size;

  for (gsize i = 0; i < n_samples; i++)
    {
      grain = grain * 1664525 + 1013904223;
      samples[i] = (guint8) (i % 3 * i * 100 / n_samples + (grain >> 27));
    }
  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, "quality", "90", NULL);
  return g_byte_array_new_take ((guint8 *) data, size);
}

/* Returns @design with one as its background and the others on squares. They differ by the bytes
 * after their end, which is enough for each to be decoded and kept by itself. */
static inline LwDesign *
add_photographs (LwDesign *design)
{
  g_autoptr (GByteArray) jpeg = take_photograph ();
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_image_unref);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LwCard));
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *design;

  for (int i = 0; (gsize) i * jpeg->len < PHOTOGRAPHS_BYTES; i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (jpeg->data, jpeg->len);
      LwCard card = { 7 * i, .picture = lw_image_new (bytes, NULL) };

      g_ptr_array_add (images, (gpointer) card.picture);
      if (i > 0)
        g_array_append_val (cards, card);
      g_byte_array_append (jpeg, (const guint8 *) " ", 1);
    }
  lw_captions_put (NULL, (const LwCard *) cards->data, (int) cards->len, &captions, NULL);
  fields.captions = captions;
  fields.look.background = images->pdata[0];
  return lw_design_new (&fields);
}
