/* Pins from one run to the next. */

#include <glib/gstdio.h>

#include "model/lw-pin-store.h"
#include "support/lw-test-files.h"
#include "support/lw-test.h"

#define FOLDER "state/ladderworks/compare"

static LwPinStore *store;
static LwPins *pins;
static GString *told;

static void
restart (void)
{
  if (store != NULL)
    lw_job_discard (lw_pins_get_job (pins));
  lw_job_wait_for_all ();
  g_clear_object (&store);

  store = lw_pin_store_new ();
  pins = lw_pin_store_get_pins (store);
  g_signal_connect_swapped (store, "failed", G_CALLBACK (g_string_append), told);
  ck_assert (!lw_pin_store_is_loaded (store));
  lw_job_wait_for_all ();
  ck_assert (lw_pin_store_is_loaded (store));
}

static void
set_up (void)
{
  told = g_string_new (NULL);
  restart ();
}

static void
tear_down (void)
{
  lw_job_wait_for_all ();
  g_assert_finalize_object (g_steal_pointer (&store));
  g_string_free (told, TRUE);
}

static void
pin (int squares, GFile *file)
{
  g_autoptr (LwDesign) design = lw_test_design (squares, "3>12", "finish=bounce");

  ck_assert (lw_pins_add (pins, design, "Board", file, NULL));
}

static char *
dup_only_board (void)
{
  g_autoptr (GDir) listing = g_dir_open (lw_test_path (FOLDER), 0, NULL);
  const char *name = g_dir_read_name (listing);

  return g_build_filename (
      FOLDER, g_str_has_suffix (name, ".ini") ? g_dir_read_name (listing) : name, NULL);
}

START_TEST (boards_names_and_seating_come_back)
{
  g_autoptr (LwDesign) last = lw_test_design (22, "3>12", "finish=bounce");

  pin (20, lw_test_file ("a.ladders"));
  pin (21, NULL);
  pin (22, NULL);
  restart ();
  lw_pins_remove (pins, 1, 1);
  lw_pins_rename (pins, 1, "[Für] \\n = #2;");
  lw_pins_set_seating (pins, (LwSeating){ 5, 2.5, TRUE });
  restart ();

  ck_assert_int_eq (lw_pins_count (pins), 2);
  ck_assert (g_file_equal (lw_pins_get (pins, 0)->file, lw_test_file ("a.ladders")));
  ck_assert_str_eq (lw_pins_get (pins, 1)->name, "[Für] \\n = #2;");
  ck_assert (lw_design_equal (lw_pins_get (pins, 1)->design, last));
  ck_assert_int_eq (lw_pins_get_seating (pins).players, 5);
  ck_assert_double_eq (lw_pins_get_seating (pins).seconds_per_throw, 2.5);
  ck_assert (lw_pins_get_seating (pins).own);
  ck_assert_int_eq (lw_test_count_entries (FOLDER), 3);
  ck_assert_str_eq (told->str, "");
}
END_TEST

START_TEST (a_board_is_written_once)
{
  g_autofree char *board = NULL;

  pin (20, NULL);
  restart ();
  board = dup_only_board ();
  lw_test_put (board, "untouched");
  lw_pins_rename (pins, 0, "Other");
  lw_job_wait_for_all ();
  lw_test_assert_holds (board, "untouched");
}
END_TEST

START_TEST (a_damaged_board_is_named_and_set_aside)
{
  g_autofree char *board = NULL;
  g_autofree char *aside = NULL;

  pin (20, NULL);
  restart ();
  board = dup_only_board ();
  aside = g_strconcat (board, ".unread", NULL);
  pin (21, NULL);
  lw_test_put (board, "{");
  restart ();

  lw_assert_contains (told->str, "“Board”");
  ck_assert_int_eq (lw_pins_count (pins), 1);
  ck_assert_str_eq (lw_pins_get (pins, 0)->name, "Board (2)");
  lw_test_assert_holds (aside, "{");
}
END_TEST

START_TEST (a_damaged_list_loses_no_board)
{
  pin (20, NULL);
  pin (21, NULL);
  restart ();
  lw_test_put (FOLDER "/boards.ini", "");
  restart ();
  ck_assert_int_eq (lw_pins_count (pins), 2);
}
END_TEST

START_TEST (a_failure_to_keep_is_told_once)
{
  lw_test_put ("state", "not a folder");
  pin (20, NULL);
  lw_job_wait_for_all ();
  lw_assert_contains (told->str, "cannot be kept");

  g_string_truncate (told, 0);
  pin (21, NULL);
  lw_job_wait_for_all ();
  ck_assert_str_eq (told->str, "");

  g_remove (lw_test_path ("state"));
  pin (22, NULL);
  restart ();
  ck_assert_int_eq (lw_pins_count (pins), 3);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, lw_test_files_set_up, lw_test_files_tear_down);
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, boards_names_and_seating_come_back);
  tcase_add_test (tests, a_board_is_written_once);
  tcase_add_test (tests, a_damaged_board_is_named_and_set_aside);
  tcase_add_test (tests, a_damaged_list_loses_no_board);
  tcase_add_test (tests, a_failure_to_keep_is_told_once);
}
