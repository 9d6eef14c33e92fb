/* Keeps the levels of images that were used last. */

#include "render/art/images/lw-pixels-private.h"

/* A photograph costs as much to decode for a thumbnail as for a square, so it is decoded at least
 * this large, and smaller levels are made from that. */
#define LEAST_DECODED_PIXELS 240

#define MAX_LEVEL 30

typedef struct
{
  char id[LW_IMAGE_ID_LENGTH + 1];
  int level;
  cairo_surface_t *pixels; /* NULL if the image is not sound */
  gsize bytes;
  GList link; /* in the queue */
} Entry;

static GHashTable *entries;
static GQueue by_last_use = G_QUEUE_INIT;
static gsize total_bytes;
G_LOCK_DEFINE_STATIC (cache); /* guards those three, and is never held for long */

/* One thread decodes at a time. That bounds the memory, and the others then find their work done.
 */
G_LOCK_DEFINE_STATIC (decoding);

static guint
hash_entry (gconstpointer data)
{
  const Entry *entry = data;

  return g_str_hash (entry->id) + entry->level;
}

static gboolean
entries_equal (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return first->level == second->level && g_str_equal (first->id, second->id);
}

static Entry
make_key (LwImage *image, int level)
{
  Entry key = { .level = level, .bytes = sizeof key };

  g_strlcpy (key.id, image->id, sizeof key.id);
  return key;
}

/* cairo changes a surface even to paint from it, so no two threads may have the same. */
static cairo_surface_t *
share (cairo_surface_t *pixels)
{
  static const cairo_user_data_key_t owner;
  cairo_surface_t *surface;

  if (pixels == NULL)
    return NULL;

  surface = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (pixels), cairo_image_surface_get_format (pixels),
      cairo_image_surface_get_width (pixels), cairo_image_surface_get_height (pixels),
      cairo_image_surface_get_stride (pixels));
  cairo_surface_set_user_data (surface, &owner, cairo_surface_reference (pixels),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return surface;
}

/* Returns whether the cache knows @level, and if so sets *@surface. */
static gboolean
look_up (LwImage *image, int level, cairo_surface_t **surface)
{
  Entry key = make_key (image, level);
  Entry *entry;

  G_LOCK (cache);
  entry = entries != NULL ? g_hash_table_lookup (entries, &key) : NULL;
  if (entry != NULL)
    {
      g_queue_unlink (&by_last_use, &entry->link);
      g_queue_push_head_link (&by_last_use, &entry->link);
      *surface = share (entry->pixels);
    }
  G_UNLOCK (cache);
  return entry != NULL;
}

/* The largest level does not count, or one huge background and the pictures over it would push each
 * other out at every painting. */
static gboolean
is_overfull (void)
{
  gsize largest = 0;

  for (GList *link = by_last_use.head; link != NULL && total_bytes > LW_PIXELS_CACHE_BYTES;
       link = link->next)
    largest = MAX (largest, ((Entry *) link->data)->bytes);
  return total_bytes - largest > LW_PIXELS_CACHE_BYTES;
}

/* Takes @pixels, and returns a surface that shares them. */
static cairo_surface_t *
keep (LwImage *image, int level, cairo_surface_t *pixels)
{
  cairo_surface_t *surface = share (pixels);
  Entry *entry = g_new (Entry, 1);

  *entry = make_key (image, level);
  entry->link.data = entry;
  entry->pixels = pixels;
  if (pixels != NULL)
    entry->bytes += (gsize) cairo_image_surface_get_stride (pixels)
                    * cairo_image_surface_get_height (pixels);

  G_LOCK (cache);
  if (entries == NULL)
    entries = g_hash_table_new_full (hash_entry, entries_equal, g_free, NULL);
  g_hash_table_add (entries, entry);
  g_queue_push_head_link (&by_last_use, &entry->link);
  total_bytes += entry->bytes;
  while (is_overfull ())
    {
      Entry *oldest = g_queue_pop_tail_link (&by_last_use)->data;

      total_bytes -= oldest->bytes;
      cairo_surface_destroy (oldest->pixels);
      g_hash_table_remove (entries, oldest);
    }
  G_UNLOCK (cache);
  return surface;
}

/* At exactly half the size, each pixel is the mean of four. */
static cairo_surface_t *
halve (cairo_surface_t *larger, cairo_rectangle_int_t size)
{
  cairo_surface_t *pixels = cairo_image_surface_create (cairo_image_surface_get_format (larger),
                                                        size.width, size.height);
  cairo_t *cr = cairo_create (pixels);

  cairo_scale (cr, (double) size.width / cairo_image_surface_get_width (larger),
               (double) size.height / cairo_image_surface_get_height (larger));
  cairo_set_source_surface (cr, larger, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixels);
  return pixels;
}

/* Halves the nearest larger level until it is @level. Call it with the lock on decoding. */
static cairo_surface_t *
make_level (LwImage *image, int level)
{
  cairo_surface_t *surface = NULL;
  int known = level;

  while (known >= 0 && !look_up (image, known, &surface))
    known--;
  if (known < 0)
    {
      known = MIN (level, lw_pixels_choose_level (image, LEAST_DECODED_PIXELS));
      surface = keep (image, known, lw_pixels_decode (image, known));
    }

  while (surface != NULL && ++known <= level)
    {
      g_autoptr (cairo_surface_t) larger = surface;

      surface = keep (image, known, halve (larger, lw_pixels_measure (image, known)));
    }
  return surface;
}

cairo_surface_t *
lw_pixels_fetch (LwImage *image, int level)
{
  cairo_surface_t *surface = NULL;

  if (look_up (image, level, &surface))
    return surface;

  G_LOCK (decoding);
  surface = make_level (image, level);
  G_UNLOCK (decoding);
  return surface;
}

cairo_surface_t *
lw_pixels_peek (LwImage *image, int level)
{
  cairo_surface_t *surface = NULL;

  for (int distance = 0; distance <= MAX_LEVEL; distance++)
    if (look_up (image, level - distance, &surface) || look_up (image, level + distance, &surface))
      break;
  return surface;
}
