/* Reads the parts of a board file that hold text by square, the look and the images.
 *
 * A bad image refuses the whole file. To open the board without it would lose it at the next save.
 */

#include "config.h"

#include "formats/lw-board-file-look-private.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "formats/lw-data-uri-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

typedef struct
{
  LwReading *reading;
  json_t *unused;     /* the members of "images" that nothing has named yet */
  GHashTable *images; /* the others, as LwImages by their id in the file */
} Source;

/* Sets *@image, which stays in the keeping of @source, to the one called @id. */
static gboolean
find_image (Source *source, const char *id, LwImage **image, GError **error)
{
  g_autofree char *name = lw_text_excerpt (id);
  g_autoptr (json_t) uri = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) cause = NULL;

  *image = g_hash_table_lookup (source->images, id);
  if (*image == NULL && source->reading->options.images != NULL)
    *image = g_hash_table_lookup (source->reading->options.images, id);
  if (*image != NULL)
    return TRUE;
  if (!json_is_string (json_object_get (source->unused, id)))
    return lw_refuse (error, 0, _ ("The image “%s” is not among the “images” of this file."), name);

  lw_members_take (source->unused, id, JSON_STRING, &uri, NULL);
  bytes = lw_data_uri_decode (json_string_value (uri), &cause);
  *image = bytes != NULL ? lw_image_new (bytes, &cause) : NULL;
  if (*image == NULL)
    {
      /* Translators: an image's id in a board file, then a sentence that gives the reason. */
      g_set_error (error, cause->domain, cause->code, _ ("The image “%s” cannot be used. %s"), name,
                   cause->message);
      return FALSE;
    }
  g_hash_table_insert (source->images, g_strdup (id), (gpointer) *image);
  return TRUE;
}

static gboolean
read_image (Source *source, json_t *object, const char *key, LwImage **image, GError **error)
{
  g_autoptr (json_t) id = NULL;

  return lw_members_take (object, key, JSON_STRING, &id, error)
         && (id == NULL || find_image (source, json_string_value (id), image, error));
}

/* Points @texts, by square, at those in @object, which may be NULL. */
static gboolean
read_texts (json_t *object, const char *name, const char **texts, GError **error)
{
  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      const char *text = json_string_value (json_object_iter_value (member));
      gint64 square;

      if (text == NULL
          || !lw_text_to_integer (json_object_iter_key (member), 1, LW_MAX_SQUARES, &square, NULL))
        {
          g_autofree char *key = lw_text_excerpt (json_object_iter_key (member));

          if (g_str_equal (name, "captions"))
            return lw_refuse (error, 0,
                              _ ("The caption “%s” must be a square’s number with text in quotes."),
                              key);
          return lw_refuse (error, 0,
                            _ ("“%s” in “%s” must be a square’s number with text in quotes."), key,
                            name);
        }
      texts[square] = text;
    }
  return TRUE;
}

static gboolean
read_cards (Source *source, json_t *root, LwCaptions **result, GError **error)
{
  g_autoptr (json_t) captions = NULL;
  g_autoptr (json_t) answers = NULL;
  g_autoptr (json_t) pictures = NULL;
  g_autofree const char **caption_of = g_new0 (const char *, LW_MAX_SQUARES + 1);
  g_autofree const char **answer_of = g_new0 (const char *, LW_MAX_SQUARES + 1);
  g_autofree const char **id_of = g_new0 (const char *, LW_MAX_SQUARES + 1);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LwCard));

  if (!lw_members_take (root, "captions", JSON_OBJECT, &captions, error)
      || !lw_members_take (root, "answers", JSON_OBJECT, &answers, error)
      || !lw_members_take (root, "pictures", JSON_OBJECT, &pictures, error)
      || !read_texts (captions, "captions", caption_of, error)
      || !read_texts (answers, "answers", answer_of, error)
      || !read_texts (pictures, "pictures", id_of, error))
    return FALSE;

  for (int square = 1; square <= LW_MAX_SQUARES; square++)
    {
      LwCard card = { square, caption_of[square], answer_of[square] };

      if (id_of[square] != NULL && !find_image (source, id_of[square], &card.picture, error))
        return FALSE;
      if (!lw_card_is_blank (&card))
        g_array_append_val (cards, card);
    }
  return lw_captions_put (NULL, (const LwCard *) cards->data, (int) cards->len, result, error);
}

/* Leaves @colour alone if @value is NULL. */
static gboolean
read_colour (json_t *value, const char *key, LwColour *colour, GError **error)
{
  const char *text = json_string_value (value);

  if (value == NULL)
    return TRUE;
  if (text == NULL || text[0] != '#' || strspn (text + 1, "0123456789abcdefABCDEF") != 6
      || text[7] != '\0')
    return lw_refuse (error, 0, _ ("A colour in “%s” must be written like “#1a7f4b”."), key);
  *colour = LW_COLOUR (g_ascii_strtoull (text + 1, NULL, 16));
  return TRUE;
}

static gboolean
read_colours (Source *source, json_t *object, LwLook *look, GError **error)
{
  g_autoptr (json_t) colours = NULL;
  g_autoptr (json_t) frame = NULL;
  g_autoptr (json_t) text = NULL;
  g_autoptr (json_t) squares = NULL;

  if (!lw_members_take (object, "colours", JSON_OBJECT, &colours, error)
      || !lw_members_take (colours, "frame", JSON_STRING, &frame, error)
      || !lw_members_take (colours, "text", JSON_STRING, &text, error)
      || !lw_members_take (colours, "squares", JSON_ARRAY, &squares, error))
    return FALSE;

  look->n_squares = (int) json_array_size (squares);
  if (!lw_look_check (look, error))
    return FALSE;
  for (int i = 0; i < look->n_squares; i++)
    if (!read_colour (json_array_get (squares, i), "squares", &look->squares[i], error))
      return FALSE;
  return read_colour (frame, "frame", &look->frame, error)
         && read_colour (text, "text", &look->text, error)
         && lw_members_warn_of_rest (colours, source->reading);
}

static gboolean
read_look (Source *source, json_t *root, LwLook *result, GError **error)
{
  g_autoptr (json_t) object = NULL;
  g_autoptr (json_t) font = NULL;
  LwLook look = lw_look_default ();
  double opacity = look.opacity;

  if (!lw_members_take (root, "look", JSON_OBJECT, &object, error)
      || !lw_members_take (object, "font", JSON_STRING, &font, error)
      || !read_colours (source, object, &look, error)
      || !lw_members_take_whole (object, "opacity", &opacity, error)
      || !lw_limits_check (opacity, LW_OPACITY_RANGE, _ ("Opacity"), error)
      || !read_image (source, object, "background", &look.background, error)
      || !read_image (source, object, "logo", &look.logo, error))
    return FALSE;

  look.font = font != NULL ? json_string_value (font) : "";
  look.opacity = (int) opacity;
  *result = lw_look_copy (&look);
  return lw_members_warn_of_rest (object, source->reading);
}

gboolean
lw_board_file_read_look (LwReading *reading,
                         json_t *root,
                         LwCaptions **captions,
                         LwLook *look,
                         GError **error)
{
  g_autoptr (json_t) unused = NULL;
  g_autoptr (GHashTable) images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify) lw_image_unref);
  g_autoptr (LwCaptions) cards = NULL;
  Source source;

  if (!lw_members_take (root, "images", JSON_OBJECT, &unused, error))
    return FALSE;
  source = (Source){ reading, unused, images };
  if (!read_cards (&source, root, &cards, error) || !read_look (&source, root, look, error))
    return FALSE;

  for (void *member = json_object_iter (unused); member != NULL;
       member = json_object_iter_next (unused, member))
    {
      g_autofree char *id = lw_text_excerpt (json_object_iter_key (member));

      lw_reading_warn (reading, 0, _ ("The image “%s” is not used, and was left out."), id);
    }
  *captions = g_steal_pointer (&cards);
  return TRUE;
}
