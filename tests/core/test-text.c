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

START_TEST (a_pasted_list_keeps_its_gaps)
{
  g_auto (GStrv) items = lw_text_split_list ("cat\r\n\r\n2, 3\tdog\r\n");

  lw_assert_takes (g_strjoinv ("|", items), "cat||2, 3|dog");
}
END_TEST

START_TEST (commas_split_only_what_cannot_be_one_caption)
{
  g_autofree char *word = g_strnfill (LW_MAX_CAPTION_LENGTH, 'x');
  g_autofree char *line = g_strconcat (word, ", cat; dog", NULL);
  g_auto (GStrv) many = lw_text_split_list (line);
  g_auto (GStrv) one = lw_text_split_list ("2, 4, 6\n");

  ck_assert_uint_eq (g_strv_length (many), 3);
  ck_assert_uint_eq (g_strv_length (one), 1);
}
END_TEST

START_TEST (replacing_captions_leaves_the_old_ones_alone)
{
  g_autoptr (LwCaptions) first = NULL;
  g_autoptr (LwCaptions) second = NULL;
  g_autoptr (LwCaptions) none = NULL;

  ck_assert (
      lw_captions_replace (NULL, 2, (const char *[]){ "two", " ", "four" }, 3, &first, NULL));
  ck_assert (lw_captions_replace (first, 4, (const char *[]){ NULL }, 1, &second, NULL));
  ck_assert (lw_captions_replace (second, 2, (const char *[]){ "" }, 1, &none, NULL));
  ck_assert_ptr_null (lw_captions_get (first, 3));
  ck_assert_str_eq (lw_captions_get (first, 4), "four");
  ck_assert_int_eq (lw_captions_get_last (second), 2);
  ck_assert (!lw_captions_equal (first, second));
  ck_assert_ptr_null (none);
}
END_TEST

START_TEST (a_long_caption_is_refused)
{
  g_autofree char *text = g_strnfill (LW_MAX_CAPTION_LENGTH + 1, 'x');
  g_autoptr (LwCaptions) captions = NULL;
  g_autoptr (GError) error = NULL;

  ck_assert (!lw_captions_replace (NULL, 1, (const char *[]){ text }, 1, &captions, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
  ck_assert (lw_captions_replace (NULL, 1, (const char *[]){ text + 1 }, 1, &captions, NULL));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, cleaning_leaves_nothing_for_a_terminal_to_obey);
  tcase_add_test (tests, only_groups_of_three_are_ungrouped);
  tcase_add_test (tests, a_pasted_list_keeps_its_gaps);
  tcase_add_test (tests, commas_split_only_what_cannot_be_one_caption);
  tcase_add_test (tests, replacing_captions_leaves_the_old_ones_alone);
  tcase_add_test (tests, a_long_caption_is_refused);
}
