/* The look, cards and images in a board file, and what is known of an image without decoding it. */

#include "formats/lw-board-file.h"
#include "formats/lw-file.h"
#include "formats/lw-reading.h"
#include "support/lw-test.h"

#define HEAD                                                                                       \
  "{\"format\": \"ladderworks-board\", \"version\": 2, \"squares\": 30, \"brief\": \"free\", "     \
  "\"ladders\": [], "
#define EMPTY HEAD "\"snakes\": [], "
#define WITH_LOGO(uri)                                                                             \
  EMPTY "\"look\": {\"logo\": \"crest\"}, \"images\": {\"crest\": \"" uri "\"}}"

static LwReading *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

  return lw_reading_new (source, NULL, error);
}

/* Returns the file of @fields, having seen that it reads back the same. */
static char *
write_text (const LwDesignFields *fields)
{
  g_autoptr (LwDesign) design = lw_design_new (fields);
  g_autoptr (GBytes) file = lw_board_file_write (design);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwReading) reading = lw_reading_new (file, NULL, &error);

  lw_assert_ok (error);
  ck_assert_uint_eq (reading->warnings->len, 0);
  ck_assert (lw_design_equal (reading->design, design));
  return g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
}

START_TEST (test_a_whole_look_is_written_back_byte_for_byte)
{
  g_autoptr (GBytes) file = lw_test_read_case ("format-2/dressed.ladders");
  g_autoptr (LwReading) reading = lw_reading_new (file, NULL, NULL);
  g_autoptr (GBytes) again = lw_board_file_write (reading->design);
  g_autoptr (LwImage) photograph = lw_test_load_image ("turned.jpg");
  LwDesign *design = reading->design;

  ck_assert (g_bytes_equal (file, again));
  ck_assert_str_eq (design->look.font, "No Such Font");
  ck_assert_uint_eq (design->look.frame, LW_COLOUR (0x1a7f4b));
  ck_assert_uint_eq (design->look.squares[1], LW_COLOUR (0x000000));
  ck_assert_int_eq (design->look.opacity, 0);
  ck_assert_int_eq (design->jumps[0].bend, -40);
  ck_assert_str_eq (lw_captions_get_card (design->captions, 3).answer, "Four");
  ck_assert (g_bytes_equal (design->look.background->bytes, photograph->bytes));
  ck_assert_ptr_eq (lw_captions_get_card (design->captions, 4).picture, design->look.background);
}
END_TEST

START_TEST (test_each_new_thing_alone_needs_version_2)
{
  g_autoptr (LwImage) image = lw_test_load_image ("flag.png");
  g_autofree char *longest = g_strnfill (81, 'x');
  const LwCard cards[] = {
    { 1, longest + 1 }, { 1, longest }, { 1, .answer = "a" }, { 1, .picture = image }
  };
  g_autoptr (LwCaptions) captions = NULL;
  g_autofree char *text = NULL;
  LwDesignFields fields = lw_design_fields_default (30);

  lw_captions_put (NULL, &cards[_i < 4 ? _i : 0], 1, &captions, NULL);
  fields.captions = captions;
  fields.jumps = &(LwJump){ LW_SNAKE, 20, 3, .bend = _i == 4 };
  fields.n_jumps = 1;
  fields.theme = _i == 5 ? LW_THEME_PAINTED : LW_THEME_LINE_ART;
  fields.look.font = _i == 6 ? "Serif" : "";
  fields.look.text = _i == 7 ? LW_COLOUR (0) : 0;
  fields.look.opacity += _i == 8;
  fields.look.logo = _i == 9 ? image : NULL;
  text = write_text (&fields);
  lw_assert_contains (text, _i == 0 ? "\"version\": 1," : "\"version\": 2,");
}
END_TEST

START_TEST (test_the_fullest_board_of_format_1_is_within_its_limit)
{
  g_autoptr (LwDesign) large = lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, 30);
  g_autoptr (GString) caption = g_string_new (NULL);
  g_autofree const char **texts = g_new (const char *, LW_MAX_SQUARES);
  g_autoptr (LwCaptions) captions = NULL;
  g_autofree char *text = NULL;
  LwDesignFields fields = *large;

  for (int i = 0; i < 80; i++)
    g_string_append (caption, "🐍");
  for (int i = 0; i < LW_MAX_SQUARES; i++)
    texts[i] = caption->str;
  lw_test_put_captions (NULL, 1, texts, LW_MAX_SQUARES, &captions, NULL);
  fields.captions = captions;
  text = write_text (&fields);
  ck_assert (strstr (text, "\"version\": 1,") != NULL);
  ck_assert_uint_lt (strlen (text), 7 * LW_MIB / 2);
}
END_TEST

static const char *const refusals[][2] = {
  { EMPTY "\"look\": []}", "“look” must be an object" },
  { EMPTY "\"look\": {\"opacity\": 101}}", "Opacity: the limit is 0 to 100" },
  { EMPTY "\"look\": {\"colours\": {\"frame\": \"red\"}}}", "A colour in “frame” must be" },
  { EMPTY "\"look\": {\"colours\": {\"squares\": [\"#1234567\"]}}}", "A colour in “squares”" },
  { EMPTY "\"look\": {\"colours\": {\"squares\": [1,2,3,4,5,6,7,8,9,10,11,12,13]}}}", "0 to 12" },
  { EMPTY "\"answers\": {\"first\": \"a\"}}", "“first” in “answers” must be a square’s number" },
  { EMPTY "\"pictures\": {\"3\": \"lion\"}}", "The image “lion” is not among" },
  { HEAD "\"snakes\": [{\"from\": 9, \"to\": 2, \"bend\": 301}]}",
    "Bend: the limit is -300 to 300" },
  { WITH_LOGO ("logo.png"), "“crest” cannot be used. It must be a “data:” URI" },
  { WITH_LOGO ("file:///logo.png"), "It must be a “data:” URI" },
  { WITH_LOGO ("data:image/png;base64,iVBOR*"), "URI is damaged" },
  { WITH_LOGO ("data:image/png;base64,"), "not a PNG, JPEG or SVG" },
  { WITH_LOGO ("data:image/png;base64,iVBORw0KGgo="), "PNG image is damaged or cut short" },
  { WITH_LOGO ("data:image/png;base64,R0lGODlh"), "GIF format" },
  /* The header of a PNG of 10,001 by 10,000 pixels, by itself and inside a drawing. */
  { WITH_LOGO ("data:;base64,iVBORw0KGgoAAAANSUhEUgAAJxEAACcQ"), "10001 × 10000 pixels" },
  { WITH_LOGO ("data:,<svg><image "
               "href='data:image/png;base64,iVBORw0K&#10;GgoAAAANSUhEUgAAJxEAACcQ'/></svg>"),
    "10001 × 10000 pixels" },
};

START_TEST (test_a_bad_look_is_refused_with_its_cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (read_text (refusals[_i][0], &error));
  lw_assert_contains (error->message, refusals[_i][1]);
}
END_TEST

static const char *const warnings[][2] = {
  { EMPTY "\"images\": {\"spare\": \"\"}}", "“spare” is not used" },
  { EMPTY "\"look\": {\"colours\": {\"sky\": 1}}}", "unknown key “sky”" },
  { "{\"format\": \"ladderworks-board\", \"version\": 1, \"squares\": 30, \"brief\": \"free\", "
    "\"ladders\": [], \"snakes\": [], \"look\": 5}",
    "“look” was ignored, since it needs “version”: 2" },
};

START_TEST (test_what_is_left_out_is_named)
{
  g_autoptr (LwReading) reading = read_text (warnings[_i][0], NULL);

  ck_assert_uint_eq (reading->warnings->len, 1);
  lw_assert_contains ((char *) reading->warnings->pdata[0], warnings[_i][1]);
}
END_TEST

START_TEST (test_a_drawing_may_be_written_out_by_hand)
{
  g_autoptr (LwReading) escaped = read_text (
      WITH_LOGO ("data:image/svg+xml,%3Csvg viewBox='0,0,4,1' width='100%25'/%3E"), NULL);
  g_autoptr (LwReading) bare =
      read_text (WITH_LOGO ("data:image/svg+xml;utf8,<svg viewBox='0,0,4,1' width='100%'/>"), NULL);

  ck_assert (lw_design_equal (escaped->design, bare->design));
  ck_assert_double_eq (lw_image_get_aspect (bare->design->look.logo), 4);
}
END_TEST

static const char *const samples[] = { "turned.png", "turned.jpg", "progressive.jpg", "flag.svg" };

START_TEST (test_an_image_cut_anywhere_is_refused)
{
  g_autoptr (LwImage) whole = lw_test_load_image (samples[_i]);
  gsize n_needed = g_bytes_get_size (whole->bytes)
                   - (whole->format == LW_IMAGE_SVG ? strlen (">\n") : 0);

  for (gsize size = 0; size < n_needed; size++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (g_bytes_get_data (whole->bytes, NULL), size);
      g_autoptr (GError) error = NULL;

      ck_assert (lw_image_new (bytes, &error) == NULL && error != NULL);
    }
}
END_TEST

START_TEST (test_any_changed_byte_gives_an_image_or_a_reason)
{
  g_autoptr (LwImage) whole = lw_test_load_image (samples[_i]);
  gsize size = g_bytes_get_size (whole->bytes);

  for (gsize i = 0; i < 2 * size; i++)
    {
      guint8 *copy = g_memdup2 (g_bytes_get_data (whole->bytes, NULL), size);
      g_autoptr (GBytes) bytes = g_bytes_new_take (copy, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (LwImage) image = NULL;

      copy[i / 2] = i % 2 ? 0xff : 0;
      image = lw_image_new (bytes, &error);
      ck_assert (image != NULL ? lw_image_get_aspect (image) > 0 && image->orientation_at < size
                               : error != NULL);
    }
}
END_TEST

static const char *const strangers[][2] = {
  { "GIF89a", "GIF" },
  { "RIFF....WEBPVP8 ", "WebP" },
  { "....ftypheic", "HEIC" },
  { "%PDF-1.7", "PDF" },
  { "<html><svg></svg></html>", "not a PNG" },
  { "<svgx/>", "not a PNG" },
};

START_TEST (test_another_format_is_named)
{
  g_autoptr (GBytes) bytes = g_bytes_new (strangers[_i][0], strlen (strangers[_i][0]));
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (lw_image_new (bytes, &error));
  lw_assert_contains (error->message, strangers[_i][1]);
}
END_TEST

START_TEST (test_the_size_is_known_to_the_byte_without_writing)
{
  g_autoptr (LwImage) small = lw_test_image_of_size (300);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GBytes) bytes = NULL;
  LwDesignFields fields = lw_design_fields_default (30);
  struct _LwImage large = *small;
  gsize room;

  fields.title = "x";
  fields.look.background = fields.look.logo = small;
  text = write_text (&fields);
  room = LW_MAX_BOARD_FILE_BYTES - strlen (text);

  bytes = g_bytes_new_take (g_malloc (LW_MAX_IMAGE_BYTES), 300 + room / 4 * 3);
  large.bytes = bytes;
  fields.look.background = fields.look.logo = &large;
  title = g_strnfill (2 + room % 4, 'x');
  fields.title = title + 1;
  ck_assert (lw_board_file_check_size (&fields, NULL));
  fields.title = title;
  ck_assert (!lw_board_file_check_size (&fields, &error));
  lw_assert_contains (error->message, "64.1 MiB, and the limit is 64 MiB");
}
END_TEST

START_TEST (test_only_a_board_file_may_pass_4_mib)
{
  static const struct
  {
    const char *beginning;
    gsize size;
    const char *refusal;
  } inputs[] = {
    { EMPTY "\"title\": \"\"}", LW_MAX_FILE_BYTES + 1, NULL },
    { EMPTY "\"title\": \"\"}", LW_MAX_BOARD_FILE_BYTES + 1, "of 64 MiB" },
    { "from,to\n3,9\n", LW_MAX_FILE_BYTES + 1, "of 4 MiB" },
    { "{\"images\": [], \"snakes\": {\"9\": 3}}", LW_MAX_FILE_BYTES + 1, "of 4 MiB" },
  };
  char *text = g_strnfill (inputs[_i].size, ' ');
  g_autoptr (GInputStream)
      stream = g_memory_input_stream_new_from_data (text, (gssize) inputs[_i].size, g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) source = NULL;
  g_autoptr (LwReading) reading = NULL;

  g_strlcpy (text, inputs[_i].beginning, inputs[_i].size);
  text[strlen (text)] = ' ';
  source = lw_file_read_stream (stream, NULL, &error);
  reading = source != NULL ? lw_reading_new (source, NULL, &error) : NULL;
  ck_assert ((reading != NULL) == (inputs[_i].refusal == NULL));
  if (reading == NULL)
    lw_assert_contains (error->message, inputs[_i].refusal);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, test_a_whole_look_is_written_back_byte_for_byte);
  tcase_add_loop_test (tests, test_each_new_thing_alone_needs_version_2, 0, 10);
  tcase_add_test (tests, test_the_fullest_board_of_format_1_is_within_its_limit);
  tcase_add_loop_test (tests, test_a_bad_look_is_refused_with_its_cause, 0,
                       G_N_ELEMENTS (refusals));
  tcase_add_loop_test (tests, test_what_is_left_out_is_named, 0, G_N_ELEMENTS (warnings));
  tcase_add_test (tests, test_a_drawing_may_be_written_out_by_hand);
  tcase_add_loop_test (tests, test_an_image_cut_anywhere_is_refused, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, test_any_changed_byte_gives_an_image_or_a_reason, 0,
                       G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, test_another_format_is_named, 0, G_N_ELEMENTS (strangers));
  tcase_add_test (tests, test_the_size_is_known_to_the_byte_without_writing);
  tcase_add_loop_test (tests, test_only_a_board_file_may_pass_4_mib, 0, 4);
}
