/* Reads the size and rotation of an image, and sees that it is all there. A decoder cannot be asked
 * instead: it allocates first, and fills a photograph that is cut short with grey. */

#include "core/lw-image-header-private.h"

#define PNG_SIGNATURE_BYTES 8
#define PNG_CHUNK_OVERHEAD 12              /* length, type and checksum */
#define PNG_MOST_BITS_IN_A_BYTE (8 * 1032) /* of pixels, when they are compressed */

#define JPEG_PROGRESSIVE 0xc2
#define JPEG_END 0xd9
#define JPEG_SCAN 0xda
#define JPEG_EXIF 0xe1
#define EXIF_PREFIX "Exif\0"
#define EXIF_ENTRY_BYTES 12
#define EXIF_ORIENTATION 0x112

#define XML_SPACE " \t\r\n"

/* A stretch of an image's bytes. */
typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean little_endian;
} Span;

static Span
span_of (GBytes *bytes)
{
  return (Span){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
}

/* Returns the number in @n_bytes at @offset, or 0 past the end. */
static gsize
read_number (Span span, gsize offset, gsize n_bytes)
{
  gsize number = 0;

  for (gsize i = 0; offset < span.size && n_bytes <= span.size - offset && i < n_bytes; i++)
    number = number << 8 | span.data[offset + (span.little_endian ? n_bytes - 1 - i : i)];
  return number;
}

static gboolean
has_text (Span span, gsize offset, const char *text, gsize length)
{
  return offset + length <= span.size && memcmp (span.data + offset, text, length) == 0;
}

static void
read_exif (struct _LwImage *image, const guint8 *data, gsize size)
{
  Span exif = { data, size, size > 0 && data[0] == 'I' };
  gsize directory = read_number (exif, 4, 4);

  for (gsize i = 0; i < read_number (exif, directory, 2); i++)
    {
      gsize entry = directory + 2 + i * EXIF_ENTRY_BYTES;
      gsize value = read_number (exif, entry + 8, 2);

      if (read_number (exif, entry, 2) == EXIF_ORIENTATION && value >= 1 && value <= 8)
        {
          image->orientation = (int) value;
          image->orientation_at = data - span_of (image->bytes).data + entry + 8
                                  + !exif.little_endian;
        }
    }
}

gboolean
lw_image_read_png_header (struct _LwImage *image)
{
  Span png = span_of (image->bytes);
  double least_bits;
  gsize packed = 0;
  gsize length;

  if (!has_text (png, PNG_SIGNATURE_BYTES + 4, "IHDR", 4))
    return FALSE;
  image->width = (double) read_number (png, PNG_SIGNATURE_BYTES + 8, 4);
  image->height = (double) read_number (png, PNG_SIGNATURE_BYTES + 12, 4);
  least_bits = image->width * image->height
               * (double) read_number (png, PNG_SIGNATURE_BYTES + 16, 1);

  for (gsize at = PNG_SIGNATURE_BYTES; at + PNG_CHUNK_OVERHEAD <= png.size;
       at += PNG_CHUNK_OVERHEAD + length)
    {
      length = read_number (png, at, 4);
      if (length > png.size - at - PNG_CHUNK_OVERHEAD)
        return FALSE;
      if (has_text (png, at + 4, "IEND", 4))
        return (double) packed * PNG_MOST_BITS_IN_A_BYTE >= least_bits;
      if (has_text (png, at + 4, "eXIf", 4))
        read_exif (image, png.data + at + 8, length);
      if (has_text (png, at + 4, "IDAT", 4))
        packed += length;
    }
  return FALSE;
}

/* Returns where the code of the next marker is, or the size. Compressed pixels lie between markers,
 * and in them 0xff is followed only by 0 or a restart code. */
static gsize
find_marker (Span jpeg, gsize from)
{
  const guint8 *end = jpeg.data + jpeg.size;

  for (const guint8 *at = jpeg.data + MIN (from, jpeg.size);
       (at = memchr (at, 0xff, end - at)) != NULL && ++at < end;)
    if (*at >= 0xc0 && *at != 0xff && (*at < 0xd0 || *at > 0xd8))
      return at - jpeg.data;
  return jpeg.size;
}

static gboolean
starts_frame (int marker)
{
  return marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

gboolean
lw_image_read_jpeg_header (struct _LwImage *image)
{
  Span jpeg = span_of (image->bytes);
  gboolean has_pixels = FALSE;
  gsize length;

  for (gsize at = find_marker (jpeg, 2); at < jpeg.size; at = find_marker (jpeg, at + 1 + length))
    {
      int marker = jpeg.data[at];

      if (marker == JPEG_END)
        return has_pixels;
      length = read_number (jpeg, at + 1, 2);
      if (length < 2 || at + 1 + length > jpeg.size)
        return FALSE;

      has_pixels |= marker == JPEG_SCAN;
      if (marker == JPEG_EXIF && image->orientation_at == 0 && length >= 2 + sizeof EXIF_PREFIX
          && has_text (jpeg, at + 3, EXIF_PREFIX, sizeof EXIF_PREFIX))
        read_exif (image, jpeg.data + at + 3 + sizeof EXIF_PREFIX, length - 2 - sizeof EXIF_PREFIX);
      if (starts_frame (marker) && image->width == 0)
        {
          image->height = (double) read_number (jpeg, at + 4, 2);
          image->width = (double) read_number (jpeg, at + 6, 2);
          image->is_common_jpeg = marker <= JPEG_PROGRESSIVE && read_number (jpeg, at + 8, 1) < 4;
        }
    }
  return FALSE;
}

/* Returns the start tag of the root element, if that is "svg". GMarkup would refuse the entities
 * that drawing programs declare. The caller frees it. */
static char *
find_svg_tag (GBytes *bytes)
{
  Span svg = span_of (bytes);
  const char *text = (const char *) svg.data;
  g_autoptr (GRegex) regex = g_regex_new (
      "^(?:\\xef\\xbb\\xbf)?(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^[>]*+(?:\\[.*?\\]\\s*)?>)*+"
      "(<(?:\\w+:)?svg(?=[\\s/>])(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>?)",
      G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (svg.size == 0 || !g_regex_match_full (regex, text, (gssize) svg.size, 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

gboolean
lw_image_is_svg (GBytes *bytes)
{
  g_autofree char *tag = find_svg_tag (bytes);

  return tag != NULL;
}

/* Returns where the value of the attribute @name begins in @tag, or "". */
static const char *
find_attribute (const char *tag, const char *name)
{
  for (const char *at = strstr (tag, name); at != NULL; at = strstr (at + 1, name))
    {
      const char *after = at + strlen (name) + strspn (at + strlen (name), XML_SPACE);

      if (g_ascii_isspace (at[-1]) && *after == '=')
        return after + strspn (after, "=\"'" XML_SPACE);
    }
  return "";
}

/* Returns the length that @value begins with in CSS pixels, or 0 if it is not absolute. */
static double
read_length (const char *value)
{
  static const struct
  {
    const char *name;
    double pixels;
  } units[] = { { "in", 96 }, { "cm", 96 / 2.54 }, { "mm", 96 / 25.4 }, { "pt", 96 / 72.0 },
                { "pc", 16 }, { "em", 16 },        { "%", 0 } };
  char *unit;
  double length = g_ascii_strtod (value, &unit);

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_str_has_prefix (unit, units[i].name))
      return length * units[i].pixels;
  return length;
}

static gboolean
set_size (struct _LwImage *image, double width, double height)
{
  image->width = width;
  image->height = height;
  return width >= G_MINFLOAT && height >= G_MINFLOAT && width + height <= G_MAXFLOAT;
}

gboolean
lw_image_read_svg_header (struct _LwImage *image)
{
  Span svg = span_of (image->bytes);
  g_autofree char *tag = find_svg_tag (image->bytes);
  g_autofree char *name = g_strndup (tag + 1, strcspn (tag + 1, "/>" XML_SPACE));
  g_autofree char *end_tag = g_strconcat ("</", name, NULL);
  char *number = (char *) find_attribute (tag, "viewBox");
  double box[4];

  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    box[i] = g_ascii_strtod (number + strspn (number, "," XML_SPACE), &number);
  if (!set_size (image, read_length (find_attribute (tag, "width")),
                 read_length (find_attribute (tag, "height")))
      && !set_size (image, box[2], box[3]))
    set_size (image, 1, 1);

  return g_str_has_suffix (tag, "/>")
         || g_strrstr_len ((const char *) svg.data, (gssize) svg.size, end_tag) != NULL;
}
