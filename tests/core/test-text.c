/* Users' text, and captions. */

#include "core/lw-error.h"
#include "core/lw-text.h"
#include "support/lw-test.h"

START_TEST (cleaning_leaves_nothing_for_a_terminal_to_obey)
{
  lw_assert_takes (lw_text_clean (" a\033[2Jb\n<&> साँप \xc2\x9b\xef\xb7\x90"), "a [2Jb <&> साँप");
  lw_assert_takes (lw_text_clean ("a\xff"), "a\xef\xbf\xbd");
}
END_TEST

START_TEST (only_groups_of_three_are_ungrouped)
{
  lw_assert_takes (lw_text_ungroup_digits ("1,000,000"), "1000000");
  lw_assert_takes (lw_text_ungroup_digits (" 10.000 "), "10000");
  lw_assert_takes (lw_text_ungroup_digits ("10\u202f000"), "10000");
  lw_assert_takes (lw_text_ungroup_digits ("1,5"), "1,5");
  lw_assert_takes (lw_text_ungroup_digits ("0.050"), "0.050");
  lw_assert_takes (lw_text_ungroup_digits ("1,000.000"), "1,000.000");
}
END_TEST

START_TEST (replacing_captions_leaves_the_old_ones_alone)
{
  g_autoptr (LwCaptions) first = NULL;
  g_autoptr (LwCaptions) second = NULL;
  g_autoptr (LwCaptions) none = NULL;

  ck_assert (
      lw_test_put_captions (NULL, 2, (const char *[]){ "two", " ", "four" }, 3, &first, NULL));
  ck_assert (lw_test_put_captions (first, 4, (const char *[]){ NULL }, 1, &second, NULL));
  ck_assert (lw_test_put_captions (second, 2, (const char *[]){ "" }, 1, &none, NULL));
  ck_assert_ptr_null (lw_captions_get (first, 3));
  ck_assert_str_eq (lw_captions_get (first, 4), "four");
  ck_assert_int_eq (lw_captions_get_last (second), 2);
  ck_assert (!lw_captions_equal (first, second));
  ck_assert_ptr_null (none);
}
END_TEST

START_TEST (a_card_moves_whole_and_shares_its_picture)
{
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (svg, strlen (svg));
  g_autoptr (LwImage) picture = lw_image_new (bytes, NULL);
  const LwCard cards[] = { { 3, "7 × 8", " 56 ", picture }, { 9, "nine" } };
  g_autoptr (LwCaptions) first = NULL;
  g_autoptr (LwCaptions) swapped = NULL;
  g_autoptr (LwCaptions) reworded = NULL;

  ck_assert (lw_captions_put (NULL, cards, G_N_ELEMENTS (cards), &first, NULL));
  swapped = lw_captions_swap (first, 3, 9);
  ck_assert (lw_test_put_captions (swapped, 9, (const char *[]){ NULL }, 1, &reworded, NULL));

  ck_assert_str_eq (lw_captions_get (swapped, 3), "nine");
  ck_assert_str_eq (lw_captions_get (swapped, 9), "7 × 8");
  ck_assert_ptr_null (lw_captions_get (reworded, 9));
  ck_assert_str_eq (lw_captions_get_card (reworded, 9).answer, "56");
  ck_assert_ptr_eq (lw_captions_get_card (reworded, 9).picture, picture);
}
END_TEST

START_TEST (a_long_caption_is_refused)
{
  g_autofree char *text = g_strnfill (LW_MAX_CAPTION_LENGTH + 1, 'x');
  g_autoptr (LwCaptions) captions = NULL;
  g_autoptr (GError) error = NULL;

  ck_assert (!lw_test_put_captions (NULL, 1, (const char *[]){ text }, 1, &captions, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
  ck_assert (lw_test_put_captions (NULL, 1, (const char *[]){ text + 1 }, 1, &captions, NULL));
}
END_TEST

/* Returns @pattern with O, E, P, (, [ and ) turned into controls of direction, which compilers
 * refuse in a source file when they are left open. */
static char *
with_directions (const char *pattern)
{
  static const char *const stand_ins = "OEP([)";
  static const gunichar controls[] = { 0x202e, 0x202b, 0x202c, 0x2067, 0x2068, 0x2069 };
  GString *text = g_string_new (NULL);

  for (; *pattern != '\0'; pattern++)
    g_string_append_unichar (text, strchr (stand_ins, *pattern) != NULL
                                       ? controls[strchr (stand_ins, *pattern) - stand_ins]
                                       : (gunichar) *pattern);
  return g_string_free (text, FALSE);
}

static const char *const directions[][2] = {
  { "aOb", "ab" },   { "a(b", "ab" },      { "aPb)", "ab" },       { "OaEbP", "aEbP" },
  { "(aOb)", "ab" }, { "aObPc", "aObPc" }, { "[aEbP)", "[aEbP)" }, { "O a", "a" },
};

START_TEST (a_change_of_direction_never_outlasts_its_text)
{
  g_autofree char *typed = with_directions (directions[_i][0]);
  g_autofree char *expected = with_directions (directions[_i][1]);

  lw_assert_takes (lw_text_clean (typed), expected);
}
END_TEST

START_TEST (a_cut_leaves_no_change_of_direction_open)
{
  g_autofree char *typed = with_directions ("aObcdP");

  lw_assert_takes (lw_text_shorten (typed, 4), "abc");
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, cleaning_leaves_nothing_for_a_terminal_to_obey);
  tcase_add_test (tests, only_groups_of_three_are_ungrouped);
  tcase_add_test (tests, replacing_captions_leaves_the_old_ones_alone);
  tcase_add_test (tests, a_card_moves_whole_and_shares_its_picture);
  tcase_add_test (tests, a_long_caption_is_refused);
  tcase_add_loop_test (tests, a_change_of_direction_never_outlasts_its_text, 0,
                       G_N_ELEMENTS (directions));
  tcase_add_test (tests, a_cut_leaves_no_change_of_direction_open);
}
