/* Files on their way into a comparison. */

#include "model/lw-pin-loader.h"
#include "model/storage/lw-output.h"
#include "support/lw-test-files.h"
#include "support/lw-test.h"

#define BOARD_OF(squares)                                                                          \
  "{\"format\": \"ladderworks-board\", \"version\": 1, \"squares\": " #squares                     \
  ", \"brief\": \"free\", \"snakes\": [], \"ladders\": []}"

static LwPins *pins;
static LwPinLoader *loader;
static GString *told;

static void
on_failed (gpointer owner, const GError *error)
{
  g_string_append (told, error->message);
}

static void
accept_preview (gpointer owner, LwReading *reading, GFile *file)
{
  lw_pin_loader_accept (loader, reading, file);
}

static void
on_remark (gpointer owner, const char *message)
{
  g_string_append (told, message);
}

static void
set_up (void)
{
  static const LwPinLoaderEvents events = { on_failed, accept_preview, on_remark };

  told = g_string_new (NULL);
  pins = lw_pins_new ();
  loader = lw_pin_loader_new (pins, &events, NULL);
}

static void
tear_down (void)
{
  lw_pin_loader_free (loader);
  g_assert_finalize_object (pins);
  lw_job_wait_for_all ();
  g_string_free (told, TRUE);
}

static void
add (const char *name, const char *text)
{
  lw_test_put (name, text);
  lw_pin_loader_add (loader, lw_test_file (name));
}

static void
wait_for_pins (int count)
{
  while (lw_pins_count (pins) < count)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
may_hold_a_board (const char *name)
{
  g_autoptr (GBytes) contents = g_bytes_new_static ("", 0);

  return lw_output_write_board (lw_test_file (name), contents, NULL, NULL, NULL);
}

START_TEST (files_keep_their_order_past_bad_ones)
{
  add ("a.ladders", BOARD_OF (30));
  lw_pin_loader_add (loader, lw_test_file ("missing.ladders"));
  add ("twin.ladders", BOARD_OF (30));
  add ("b.csv", "3,22\n");
  add ("c.ladders", BOARD_OF (50));
  wait_for_pins (3);

  ck_assert_str_eq (lw_pins_get (pins, 0)->name, "a");
  ck_assert_str_eq (lw_pins_get (pins, 1)->name, "b");
  ck_assert_str_eq (lw_pins_get (pins, 2)->name, "c");
  ck_assert_ptr_null (lw_pins_get (pins, 1)->file);
  lw_assert_contains (told->str, "“missing.ladders”");
  lw_assert_contains (told->str, "here already, as “a”");
}
END_TEST

START_TEST (what_was_added_is_not_replaced)
{
  add ("a.ladders", BOARD_OF (30));
  add ("b.csv", "3,22\n");
  wait_for_pins (2);
  ck_assert (!may_hold_a_board ("a.ladders"));

  lw_pins_remove (pins, 1, 1);
  lw_pins_remove (pins, 0, 1);
  ck_assert (!lw_output_check_result (lw_test_file ("a.ladders"), NULL));
  ck_assert (!lw_output_check_result (lw_test_file ("b.csv"), NULL));
  ck_assert (!may_hold_a_board ("b.csv"));
  ck_assert (may_hold_a_board ("a.ladders"));

  ck_assert (lw_pins_restore (pins, NULL));
  ck_assert (!may_hold_a_board ("a.ladders"));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, lw_test_files_set_up, lw_test_files_tear_down);
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, files_keep_their_order_past_bad_ones);
  tcase_add_test (tests, what_was_added_is_not_replaced);
}
