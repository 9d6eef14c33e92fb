/* Decoding and painting images. Each in tests/cases/images is a flag of four colours, 3 by 2. */

#include <cairo-pdf.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "paintings.h"
#include "render/art/images/lw-picture.h"
#include "render/art/images/lw-pixels-private.h"
#include "render/art/svg/lw-svg.h"
#include "support/lw-test-files.h"

#define RED 0xffff0000
#define GREEN 0xff00ff00
#define BLUE 0xff0000ff
#define YELLOW 0xffffff00

#define SVG_START                                                                                  \
  "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "

static const char *const flags[] = { "flag.png",        "palette.png", "deep.png",
                                     "interlaced.png",  "turned.png",  "flag.jpg",
                                     "progressive.jpg", "cmyk.jpg",    "turned.jpg",
                                     "flag.svg" };

/* Returns @image with one byte changed. */
static LwImage *
alter (LwImage *image, gsize offset, guint8 value)
{
  gsize size = g_bytes_get_size (image->bytes);
  guint8 *copy = g_memdup2 (g_bytes_get_data (image->bytes, NULL), size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (copy, size);

  copy[offset] = value;
  return lw_image_new (bytes, NULL);
}

static LwImage *
make_svg (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lw_image_new (bytes, NULL);
}

static Image *
paint_picture (LwImage *image, int width, int height, LwFit fit)
{
  Image *painting = create_image (width, height);
  g_autoptr (cairo_t) cr = cairo_create (painting);

  lw_picture_paint (cr, image, (cairo_rectangle_t){ 0, 0, width, height }, fit);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  return painting;
}

#define assert_pixel(painting, x, y, colour)                                                       \
  ck_assert_msg (!differ_visibly (get_pixel (painting, x, y), colour), "%08x at %d, %d",           \
                 get_pixel (painting, x, y), x, y)

START_TEST (test_every_kind_of_file_is_painted_upright)
{
  g_autoptr (LwImage) image = lw_test_load_image (flags[_i]);

  ck_assert (lw_picture_check (image, NULL));
  lw_assert_near (lw_image_get_aspect (image), 1.5, 1e-9);
  for (int size = 6; size <= 96; size *= 4)
    {
      g_autoptr (Image) painting = paint_picture (image, 3 * size, 2 * size, LW_FIT_COVER);

      assert_pixel (painting, 0, 0, RED);
      assert_pixel (painting, 3 * size - 1, 0, GREEN);
      assert_pixel (painting, 0, 2 * size - 1, BLUE);
      assert_pixel (painting, 3 * size - 1, 2 * size - 1, YELLOW);
    }
}
END_TEST

START_TEST (test_each_rotation_is_that_of_gdk_pixbuf)
{
  g_autoptr (LwImage) turned = lw_test_load_image ("turned.jpg");
  g_autoptr (LwImage) image = alter (turned, turned->orientation_at, _i);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (image->bytes);
  g_autoptr (GdkPixbuf) stored = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);
  int width = gdk_pixbuf_get_width (upright);
  int height = gdk_pixbuf_get_height (upright);
  g_autoptr (Image) painting = paint_picture (image, width, height, LW_FIT_CONTAIN);

  for (int y = 2; y < height; y += height - 4)
    for (int x = 2; x < width; x += width - 4)
      {
        const guint8 *rgb = gdk_pixbuf_read_pixels (upright)
                            + (gsize) y * gdk_pixbuf_get_rowstride (upright) + (gsize) 3 * x;

        assert_pixel (painting, x, y, LW_COLOUR (rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
      }
}
END_TEST

START_TEST (test_cover_fills_and_contain_shows_all)
{
  g_autoptr (LwImage) image = lw_test_load_image ("flag.png");
  g_autoptr (Image) covered = paint_picture (image, 60, 60, LW_FIT_COVER);
  g_autoptr (Image) contained = paint_picture (image, 60, 60, LW_FIT_CONTAIN);

  assert_pixel (covered, 27, 0, RED);
  assert_pixel (covered, 33, 59, YELLOW);
  assert_pixel (contained, 0, 9, 0);
  assert_pixel (contained, 0, 10, RED);
  assert_pixel (contained, 59, 49, YELLOW);
  assert_pixel (contained, 59, 50, 0);
}
END_TEST

START_TEST (test_a_drawing_without_a_size_is_as_large_as_its_ink)
{
  g_autoptr (LwImage)
      image = make_svg (SVG_START "><rect x='50' y='70' width='20' height='10' fill='red'/></svg>");
  g_autoptr (Image) painting = paint_picture (image, 40, 40, LW_FIT_CONTAIN);

  assert_pixel (painting, 1, 11, RED);
  assert_pixel (painting, 38, 28, RED);
  assert_pixel (painting, 20, 8, 0);
}
END_TEST

START_TEST (test_damage_within_is_found_and_placed)
{
  g_autoptr (LwImage) sound = lw_test_load_image ("flag.png");
  g_autoptr (LwImage) image = _i == 0 ? alter (sound, 50, 0x55) : make_svg (SVG_START "><g></svg>");
  g_autoptr (Image) painting = paint_picture (image, 30, 30, LW_FIT_COVER);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = lw_design_fields_default (30);

  ck_assert_uint_ne (get_pixel (painting, 15, 15), 0);
  fields.look.logo = sound;
  ck_assert (lw_picture_check_all (&fields, NULL));

  lw_captions_put (NULL, &(LwCard){ 7, .picture = image }, 1, &captions, NULL);
  fields.captions = captions;
  ck_assert (!lw_picture_check_all (&fields, &error));
  lw_assert_contains (error->message, "the picture on square 7. The ");
  lw_assert_contains (error->message, "image is damaged");
}
END_TEST

/* Returns a file of @type whose every pixel is noise, and sets *@pixels to them. */
static GString *
make_noise (const char *type, GdkPixbuf **pixels)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *file = NULL;
  gsize size;

  *pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (type, "png"), 8, 90, 60);
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (*pixels); i++)
    gdk_pixbuf_get_pixels (*pixels)[i] = g_rand_int (random);
  ck_assert (gdk_pixbuf_save_to_buffer (*pixels, &file, &size, type, NULL, NULL));
  return g_string_new_len (file, (gssize) size);
}

static LwImage *
take_image (GString *file)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (file);

  return lw_image_new (bytes, NULL);
}

START_TEST (test_a_damaged_jpeg_is_refused_and_an_odd_one_is_not)
{
  g_autoptr (GdkPixbuf) pixels = NULL;
  g_autoptr (LwImage) image = NULL;
  GString *file = make_noise ("jpeg", &pixels);
  g_autofree char *middle = g_memdup2 (file->str + file->len / 2, 512);
  gssize end = (gssize) file->len - 2;
  const char zeros[512] = { 0 };

  if (_i == 0)
    g_string_erase (file, end / 2, 512);
  else if (_i == 1)
    g_string_insert_len (file, end / 2, middle, 512);
  else if (_i == 2)
    g_string_insert_len (file, end, zeros, sizeof zeros);
  else if (_i == 3)
    g_string_insert (file, end, "a few stray bytes after the pixels");
  else
    file->str[11] = 3; /* an unknown version of JFIF */
  image = take_image (file);
  ck_assert_int_eq (lw_picture_check (image, NULL), _i >= 2);
}
END_TEST

START_TEST (test_a_shrunk_pixel_is_the_mean_of_what_it_covers)
{
  g_autoptr (GdkPixbuf) pixels = NULL;
  g_autoptr (LwImage) image = take_image (make_noise ("png", &pixels));
  g_autoptr (Image)
      shrunk = lw_pixels_decode_raster (image, (cairo_rectangle_int_t){ 0, 0, 60, 40 });

  /* Each covers 3 by 3 halves of a pixel. */
  for (int at = 0; at < 60 * 40; at++)
    {
      guint32 made = get_pixel (shrunk, at % 60, at / 60);
      double red = 0;
      double alpha = 0;

      for (int i = 0; i < 9; i++)
        {
          gsize x = (3 * (at % 60) + i % 3) / 2;
          gsize y = (3 * (at / 60) + i / 3) / 2;
          const guint8 *rgba = gdk_pixbuf_read_pixels (pixels) + 4 * (90 * y + x);

          red += rgba[0] * rgba[3] / 255.0 / 9;
          alpha += rgba[3] / 9.0;
        }
      lw_assert_near (made >> 16 & 0xff, red, 1);
      lw_assert_near (made >> 24, alpha, 1);
    }
}
END_TEST

START_TEST (test_the_largest_image_is_never_held_whole)
{
  LwImage image = { .format = LW_IMAGE_JPEG, .width = 10000, .height = 10000, .orientation = 1 };
  cairo_rectangle_int_t size = lw_pixels_measure (&image, 0);

  ck_assert_int_lt (4 * size.width * size.height, 230000000);
  ck_assert_int_ge (size.width, 6075);
}
END_TEST

static cairo_status_t
append_bytes (void *file, const unsigned char *data, unsigned int length)
{
  g_string_append_len (file, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Shows @image several times and at several sizes. */
static void
paint_often (cairo_t *cr, LwImage *image)
{
  for (int i = 1; i <= 4; i++)
    {
      lw_picture_paint (cr, image, (cairo_rectangle_t){ i, i, 100 * i, 100 * i }, i % 2);
      if (i == 2 && !lw_svg_is_writing (cr))
        cairo_show_page (cr);
    }
}

static GString *
write_pdf (LwImage *image)
{
  GString *file = g_string_new (NULL);
  g_autoptr (Image) surface = cairo_pdf_surface_create_for_stream (append_bytes, file, 500, 500);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  paint_often (cr, image);
  cairo_surface_finish (surface);
  return file;
}

static GString *
write_svg (LwImage *image)
{
  cairo_t *cr = lw_svg_begin ((LwPoint){ 500, 500 }, "", 0);
  cairo_status_t status;

  paint_often (cr, image);
  return lw_svg_finish (cr, &status);
}

static int
count_bytes (const GString *file, const void *part, gsize length)
{
  int count = 0;

  for (gsize at = 0; at + length <= file->len; at++)
    count += memcmp (file->str + at, part, length) == 0;
  return count;
}

#define count_text(file, text) count_bytes (file, text, strlen (text))

START_TEST (test_a_pdf_holds_an_image_once_and_a_jpeg_as_it_is)
{
  g_autoptr (LwImage) image = lw_test_load_image (flags[_i]);
  g_autoptr (GString) pdf = write_pdf (image);
  gboolean as_it_is = image->format == LW_IMAGE_JPEG && !g_str_equal (flags[_i], "cmyk.jpg");

  ck_assert_int_eq (count_text (pdf, "/Subtype /Image"), image->format != LW_IMAGE_SVG);
  ck_assert_int_eq (
      count_bytes (pdf, g_bytes_get_data (image->bytes, NULL), g_bytes_get_size (image->bytes)),
      as_it_is);
}
END_TEST

START_TEST (test_an_svg_holds_an_image_once_and_upright)
{
  g_autoptr (LwImage) image = lw_test_load_image (flags[_i]);
  g_autoptr (GString) svg = write_svg (image);
  g_autoptr (LwImage) page = make_svg (svg->str);
  g_autoptr (Image) painting = paint_picture (page, 500, 500, LW_FIT_COVER);
  char *base64 = strstr (svg->str, "base64,");

  assert_pixel (painting, 10, 10, RED);
  assert_pixel (painting, 400, 10, GREEN);
  assert_pixel (painting, 400, 400, YELLOW);
  assert_pixel (painting, 410, 410, 0);
  ck_assert_int_eq (count_text (svg, "<image"), image->format != LW_IMAGE_SVG);
  if (base64 != NULL)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (LwImage) embedded = NULL;
      gsize size;

      base64 += strlen ("base64,");
      *strchr (base64, '"') = '\0';
      g_base64_decode_inplace (base64, &size);
      bytes = g_bytes_new (base64, size);
      embedded = lw_image_new (bytes, NULL);
      ck_assert_int_eq (embedded->orientation, 1);
    }
}
END_TEST

/* Each has PLACE where a file or an address is named. */
static const char *const links[] = {
  SVG_START "viewBox='0 0 9 9'><image xlink:href='PLACE' width='9' height='9'/></svg>",
  SVG_START "viewBox='0 0 9 9'><use xlink:href='PLACE#secret'/></svg>",
  SVG_START "viewBox='0 0 9 9'><rect width='9' height='9' fill='url(PLACE#secret)'/></svg>",
  SVG_START "viewBox='0 0 9 9'><filter id='f'><feImage xlink:href='PLACE'/></filter><rect "
            "width='9' height='9' filter='url(#f)'/></svg>",
  SVG_START "viewBox='0 0 9 9'><style>@import url('PLACE'); @font-face { font-family: x; src: "
            "url('PLACE') }</style><text y='9' font-family='x'>a</text></svg>",
  SVG_START "viewBox='0 0 9 9'><text y='9'><include xmlns='http://www.w3.org/2001/XInclude' "
            "href='PLACE' parse='text'/></text></svg>",
  "<?xml-stylesheet type='text/css' href='PLACE'?>" SVG_START "viewBox='0 0 9 9'/>",
  "<!DOCTYPE svg SYSTEM 'PLACE'>" SVG_START "viewBox='0 0 9 9'/>",
  "<!DOCTYPE svg [<!ENTITY e SYSTEM 'PLACE'>]>" SVG_START
  "viewBox='0 0 9 9'><text y='9'>&e;</text></svg>",
  "<!DOCTYPE svg [<!ENTITY % e SYSTEM 'PLACE'> %e;]>" SVG_START "viewBox='0 0 9 9'/>",
};

/* Decodes @link to @place, and also from inside another drawing. */
static void
decode_link (const char *link, const char *place)
{
  g_autoptr (GString) text = g_string_new (link);
  g_autofree char *base64 = NULL;
  g_autofree char *outer = NULL;

  g_string_replace (text, "PLACE", place, 0);
  base64 = g_base64_encode ((const guchar *) text->str, text->len);
  outer = g_strdup_printf (SVG_START "viewBox='0 0 9 9'><image width='9' height='9' "
                                     "xlink:href='data:image/svg+xml;base64,%s'/></svg>",
                           base64);
  for (int nested = 0; nested < 2; nested++)
    {
      g_autoptr (LwImage) image = make_svg (nested ? outer : text->str);

      ck_assert_ptr_nonnull (image);
      lw_picture_check (image, NULL);
    }
}

START_TEST (test_a_drawing_reads_no_file_and_no_address)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new (loopback, 0);
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *address = NULL;
  g_autofree char *uri = g_file_get_uri (lw_test_file ("secret.svg"));
  const char *secret = SVG_START "><rect id='secret' width='9' height='9'/></svg>";
  int watch = inotify_init1 (IN_NONBLOCK);
  char event[256];

  ck_assert (g_socket_bind (socket, any_port, FALSE, NULL) && g_socket_listen (socket, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  address = g_strdup_printf ("http://127.0.0.1:%d/secret.svg",
                             g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  lw_test_put ("secret.svg", secret);
  ck_assert_int_ge (inotify_add_watch (watch, lw_test_path ("secret.svg"), IN_OPEN), 0);
  ck_assert_int_eq (chdir (lw_test_path (".")), 0);

  decode_link (links[_i], "secret.svg");
  decode_link (links[_i], lw_test_path ("secret.svg"));
  decode_link (links[_i], uri);
  decode_link (links[_i], address);
  ck_assert_int_eq (read (watch, event, sizeof event), -1);
  ck_assert_int_eq (g_socket_condition_check (socket, G_IO_IN), 0);

  /* The watch does see a reader. */
  lw_test_assert_holds ("secret.svg", secret);
  ck_assert_int_gt (read (watch, event, sizeof event), 0);
  close (watch);
}
END_TEST

static gboolean
is_cached (LwImage *image)
{
  g_autoptr (Image) pixels = lw_pixels_peek (image, 0);

  return pixels != NULL;
}

START_TEST (test_the_main_loop_never_decodes)
{
  g_autoptr (LwImage) image = lw_test_load_image ("flag.jpg");

  for (int decoded = 0; decoded < 2; decoded++)
    {
      g_autoptr (Image) painting = NULL;

      g_main_context_acquire (NULL);
      painting = paint_picture (image, 30, 20, LW_FIT_COVER);
      g_main_context_release (NULL);
      ck_assert_int_eq (is_cached (image), decoded);
      assert_pixel (painting, 0, 0, decoded ? RED : 0);
      lw_picture_check (image, NULL);
    }
}
END_TEST

START_TEST (test_an_image_out_of_sight_is_not_decoded)
{
  g_autoptr (LwImage) image = lw_test_load_image ("flag.jpg");
  g_autoptr (Image) painting = create_image (10, 10);
  g_autoptr (cairo_t) cr = cairo_create (painting);

  lw_picture_paint (cr, image, (cairo_rectangle_t){ 20, 0, 10, 10 }, LW_FIT_COVER);
  ck_assert (!is_cached (image));
}
END_TEST

START_TEST (test_the_cache_lets_the_oldest_go)
{
  const gsize level_bytes = (gsize) 4 * (LW_SVG_PIXELS / 2) * (LW_SVG_PIXELS / 2);
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_image_unref);
  g_autoptr (Image) held = NULL;

  for (gsize i = 0; i < LW_PIXELS_CACHE_BYTES / level_bytes + 2; i++)
    {
      g_autofree char *text = g_strdup_printf (
          SVG_START "viewBox='0 0 99 99'><rect width='%d' height='1' fill='red'/></svg>",
          (int) i + 1);

      g_ptr_array_add (images, (gpointer) make_svg (text));
      cairo_surface_destroy (lw_pixels_fetch (images->pdata[i], 1));
      if (i == 1)
        held = lw_pixels_fetch (images->pdata[i], 1);
      ck_assert (is_cached (images->pdata[0]));
    }
  ck_assert (!is_cached (images->pdata[1]));
  assert_pixel (held, 0, 0, RED);
}
END_TEST

static gpointer
paint_all_flags (gpointer data)
{
  int wrong = 0;

  for (gsize i = 0; i < 5 * G_N_ELEMENTS (flags); i++)
    {
      g_autoptr (LwImage) image = lw_test_load_image (flags[i % G_N_ELEMENTS (flags)]);
      g_autoptr (Image) painting = create_image (99, 99);
      g_autoptr (cairo_t) cr = cairo_create (painting);

      lw_picture_paint (cr, image, (cairo_rectangle_t){ 0, 0, 60 - (int) i, 60 - (int) i },
                        LW_FIT_COVER);
      wrong += differ_visibly (get_pixel (painting, 0, 0), RED);
    }
  return GINT_TO_POINTER (wrong);
}

START_TEST (test_threads_share_the_cache)
{
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("painter", paint_all_flags, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    ck_assert_ptr_null (g_thread_join (threads[i]));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, lw_test_files_set_up, lw_test_files_tear_down);
  tcase_add_loop_test (tests, test_every_kind_of_file_is_painted_upright, 0, G_N_ELEMENTS (flags));
  tcase_add_loop_test (tests, test_each_rotation_is_that_of_gdk_pixbuf, 1, 9);
  tcase_add_test (tests, test_cover_fills_and_contain_shows_all);
  tcase_add_test (tests, test_a_drawing_without_a_size_is_as_large_as_its_ink);
  tcase_add_loop_test (tests, test_damage_within_is_found_and_placed, 0, 2);
  tcase_add_loop_test (tests, test_a_damaged_jpeg_is_refused_and_an_odd_one_is_not, 0, 5);
  tcase_add_test (tests, test_a_shrunk_pixel_is_the_mean_of_what_it_covers);
  tcase_add_test (tests, test_the_largest_image_is_never_held_whole);
  tcase_add_loop_test (tests, test_a_pdf_holds_an_image_once_and_a_jpeg_as_it_is, 0,
                       G_N_ELEMENTS (flags));
  tcase_add_loop_test (tests, test_an_svg_holds_an_image_once_and_upright, 0, G_N_ELEMENTS (flags));
  tcase_add_loop_test (tests, test_a_drawing_reads_no_file_and_no_address, 0, G_N_ELEMENTS (links));
  tcase_add_test (tests, test_the_main_loop_never_decodes);
  tcase_add_test (tests, test_an_image_out_of_sight_is_not_decoded);
  tcase_add_test (tests, test_the_cache_lets_the_oldest_go);
  tcase_add_test (tests, test_threads_share_the_cache);
}
