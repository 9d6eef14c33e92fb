/* Loading, saving and drafts. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "formats/lw-file.h"
#include "model/lw-job.h"
#include "model/storage/lw-load.h"
#include "model/storage/lw-output.h"
#include "model/storage/lw-storage.h"
#include "support/lw-test-files.h"
#include "support/lw-test-readings.h"
#include "support/lw-test.h"

#define DRAFTS "state/ladderworks/drafts"
#define BOARD_WITH(ladders)                                                                        \
  "{\"format\": \"ladderworks-board\", \"version\": 1, \"squares\": 100, \"brief\": \"free\", "    \
  "\"snakes\": [], \"ladders\": [" ladders "]}"
#define BOARD BOARD_WITH ("{\"from\": 3, \"to\": 22}")

static LwDocument *document;
static LwStorage *storage;

static void
open_window (void)
{
  document = lw_document_new ();
  storage = lw_storage_new (document);
}

/* Drops the storage with no goodbye, as a crash would. */
static void
lose_window (void)
{
  g_assert_finalize_object (storage);
  g_assert_finalize_object (document);
  lw_job_wait_for_all ();
}

typedef struct
{
  LwReading *reading;
  GError *error;
} Loaded;

static void
keep_loaded (LwReading *reading, const GError *error, gpointer data)
{
  *(Loaded *) data = (Loaded){ reading != NULL ? lw_reading_ref (reading) : NULL,
                               error != NULL ? g_error_copy (error) : NULL };
}

static LwReading *
wait_for_reading (Loaded *loaded, GError **error)
{
  while (loaded->reading == NULL && loaded->error == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (loaded->error != NULL)
    g_propagate_error (error, loaded->error);
  return loaded->reading;
}

static LwReading *
load (const char *name, GError **error)
{
  Loaded loaded = { 0 };

  lw_load_file (lw_test_file (name), NULL, keep_loaded, &loaded);
  return wait_for_reading (&loaded, error);
}

static void
open_text (const char *name, const char *text)
{
  g_autoptr (LwReading) reading = NULL;

  lw_test_put (name, text);
  reading = load (name, NULL);
  lw_storage_adopt (storage, reading, lw_test_file (name));
}

static void
keep_error (GFile *file, const GError *error, gpointer slot)
{
  ck_assert_ptr_nonnull (file);
  *(GError **) slot = error != NULL ? g_error_copy (error) : NULL;
}

static void
expect_success (GFile *file, const GError *error, gpointer data)
{
  ck_assert_ptr_nonnull (file);
  lw_assert_ok (error);
}

/* Saves to @name, or to the storage's own file if that is NULL. Returns the error, if any. */
static GError *
save (const char *name, gboolean overwrite)
{
  GError *error = NULL;

  lw_storage_save (storage, name != NULL ? lw_test_file (name) : NULL, overwrite, keep_error,
                   &error);
  lw_job_wait_for_all ();
  return error;
}

static void
assert_refused (GError *error, const char *reason)
{
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_INVALID));
  lw_assert_contains (error->message, reason);
  g_error_free (error);
}

static GError *
write_result (const char *name)
{
  g_autoptr (GBytes) contents = g_bytes_new_static ("result", strlen ("result"));
  GError *error = NULL;

  lw_output_write_result (lw_test_file (name), contents, NULL, &error);
  return error;
}

static void
add_snake (LwDocument *to, int head)
{
  LwJump snake = lw_jump_between (head, head - 10);

  ck_assert (lw_document_set_jump (to, LW_NO_JUMP, &snake, NULL));
}

static void
assert_jumps (LwDesign *design, const char *expected)
{
  g_autofree char *jumps = lw_test_list_jumps (design);

  ck_assert_str_eq (jumps, expected);
}

static void
assert_saved (const char *name, const char *expected)
{
  g_autoptr (LwReading) reading = load (name, NULL);

  assert_jumps (reading->design, expected);
}

static void
wait_for_drafts (int count)
{
  while (lw_test_count_entries (DRAFTS) < count)
    g_main_context_iteration (NULL, TRUE);
  lw_job_wait_for_all ();
}

static GPtrArray *
list_drafts (guint expected)
{
  GPtrArray *drafts = lw_draft_list ();

  ck_assert_uint_eq (drafts->len, expected);
  return drafts;
}

START_TEST (test_a_board_file_is_opened_and_saved_in_place)
{
  open_text ("a.ladders", BOARD);
  ck_assert (!lw_document_get_edited (document));
  ck_assert (g_file_equal (lw_storage_get_file (storage), lw_test_file ("a.ladders")));

  add_snake (document, 51);
  ck_assert_ptr_null (save (NULL, FALSE));
  ck_assert (!lw_document_get_edited (document));
  assert_saved ("a.ladders", "3>22 51>41");
}
END_TEST

START_TEST (test_an_impossible_board_file_is_refused_by_name)
{
  g_autoptr (GError) error = NULL;

  lw_test_put ("a.ladders", BOARD_WITH ("{\"from\": 95, \"to\": 105}"));
  ck_assert_ptr_null (load ("a.ladders", &error));
  ck_assert (g_error_matches (error, LW_PROBLEM_ERROR, LW_PROBLEM_OFF_BOARD));
  lw_assert_contains (error->message, "“a.ladders”");
}
END_TEST

START_TEST (test_pasted_text_is_unsaved_work)
{
  Loaded loaded = { 0 };
  g_autoptr (LwReading) reading = NULL;
  g_autofree char *name = NULL;
  LwDesignFields fields;

  lw_load_offered (NULL, BOARD, NULL, keep_loaded, &loaded);
  reading = wait_for_reading (&loaded, NULL);
  lw_storage_adopt (storage, reading, NULL);
  ck_assert (lw_document_get_edited (document));
  ck_assert_ptr_null (lw_storage_get_file (storage));
  ck_assert_ptr_null (lw_storage_dup_suggested_folder (storage));

  fields = *reading->design;
  fields.title = "Up/down";
  lw_document_apply (document, &fields, NULL);
  name = lw_storage_dup_suggested_stem (storage);
  lw_assert_takes (lw_file_make_name (name, ".ladders"), "Up-down.ladders");
}
END_TEST

START_TEST (test_an_import_never_overwrites_its_source)
{
  g_autofree char *name = NULL;
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GError) error = NULL;

  open_text ("jumps.csv", "3,22\n");
  name = lw_storage_dup_suggested_stem (storage);
  folder = lw_storage_dup_suggested_folder (storage);
  ck_assert (lw_document_get_edited (document));
  ck_assert_ptr_null (lw_storage_get_file (storage));
  ck_assert_str_eq (name, "jumps");
  ck_assert (g_file_equal (folder, lw_test_file (".")));

  ck_assert_ptr_null (save (name, FALSE));
  ck_assert_int_eq (symlink ("jumps.csv", lw_test_path ("alias")), 0);
  error = save ("alias", TRUE);
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_INVALID));
  lw_test_assert_holds ("jumps.csv", "3,22\n");
}
END_TEST

START_TEST (test_nothing_replaces_a_board_that_is_open_elsewhere)
{
  static const char *const names[] = { "a.ladders", "soft.pdf", "hard.csv", "folder/a.ladders" };
  LwDocument *other = lw_document_new ();
  LwStorage *other_storage = lw_storage_new (other);

  /* Saving gives the file a new inode, which the guard must follow. */
  lw_storage_save (other_storage, lw_test_file ("a.ladders"), FALSE, expect_success, NULL);
  lw_storage_save (other_storage, lw_test_file ("a.ladders"), FALSE, expect_success, NULL);
  lw_job_wait_for_all ();
  ck_assert_int_eq (symlink ("a.ladders", lw_test_path ("soft.pdf")), 0);
  ck_assert_int_eq (link (lw_test_path ("a.ladders"), lw_test_path ("hard.csv")), 0);
  ck_assert_int_eq (symlink (".", lw_test_path ("folder")), 0);

  add_snake (document, 51);
  assert_refused (write_result (names[_i]), "“a.ladders”, which is open in a window");
  assert_refused (save (names[_i], TRUE), "“a.ladders”, which is open in a window");
  assert_saved (names[_i], "");

  lw_storage_close (other_storage);
  assert_refused (write_result (names[_i]), "the board “a.ladders”");
  ck_assert_ptr_null (save (names[_i], TRUE));
  assert_saved (names[_i], "51>41");
  g_object_unref (other_storage);
  g_object_unref (other);
}
END_TEST

START_TEST (test_an_imported_file_stays_safe_after_its_window)
{
  open_text ("jumps.csv", "3,22\n");
  lw_storage_close (storage);
  lose_window ();
  open_window ();

  assert_refused (write_result ("jumps.csv"), "imported from");
  assert_refused (save ("jumps.csv", TRUE), "imported from");
  lw_test_assert_holds ("jumps.csv", "3,22\n");
  ck_assert_ptr_null (write_result ("other.csv"));
}
END_TEST

START_TEST (test_a_changed_file_is_overwritten_only_when_asked)
{
  g_autoptr (GError) error = NULL;

  open_text ("a.ladders", BOARD);
  add_snake (document, 51);
  lw_test_put ("a.ladders", "theirs");

  error = save (NULL, FALSE);
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG));
  ck_assert (lw_document_get_edited (document));
  lw_test_assert_holds ("a.ladders", "theirs");

  ck_assert_ptr_null (save (NULL, TRUE));
  assert_saved ("a.ladders", "3>22 51>41");
}
END_TEST

START_TEST (test_a_failed_save_loses_nothing)
{
  g_autoptr (GError) full = NULL;
  g_autoptr (GError) vanished = NULL;

  open_text ("a.ladders", BOARD);
  add_snake (document, 51);
  lw_test_limit_file_size (16);
  full = save (NULL, FALSE);
  lw_test_limit_file_size (0);
  vanished = save ("gone/b.ladders", FALSE);

  lw_assert_contains (full->message, "Could not save “a.ladders”");
  lw_assert_contains (vanished->message, "no such file or folder");
  lw_test_assert_holds ("a.ladders", BOARD);
  ck_assert (lw_document_get_edited (document));
  ck_assert (g_file_equal (lw_storage_get_file (storage), lw_test_file ("a.ladders")));
}
END_TEST

START_TEST (test_only_what_was_written_counts_as_saved)
{
  open_text ("a.ladders", BOARD);
  add_snake (document, 51);
  lw_storage_save (storage, NULL, FALSE, expect_success, NULL);
  add_snake (document, 52);
  lw_storage_save (storage, NULL, FALSE, expect_success, NULL);
  add_snake (document, 53);

  lw_job_wait_for_all ();
  assert_saved ("a.ladders", "3>22 51>41 52>42");
  ck_assert (lw_document_get_edited (document));
  lw_document_undo (document);
  ck_assert (!lw_document_get_edited (document));
}
END_TEST

START_TEST (test_a_late_save_does_not_name_the_next_board)
{
  g_autoptr (LwDesign) next = lw_test_design (30, "", "");

  add_snake (document, 51);
  lw_storage_save (storage, lw_test_file ("a.ladders"), FALSE, expect_success, NULL);
  lw_storage_begin (storage, next);

  lw_job_wait_for_all ();
  assert_saved ("a.ladders", "51>41");
  ck_assert_ptr_null (lw_storage_get_file (storage));
  ck_assert (!lw_document_get_edited (document));
}
END_TEST

START_TEST (test_a_draft_comes_back_with_its_file)
{
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GError) error = NULL;

  open_text ("a.ladders", BOARD);
  add_snake (document, 51);
  wait_for_drafts (1);
  lose_window ();
  lw_test_put ("a.ladders", "changed meanwhile");

  open_window ();
  drafts = list_drafts (1);
  lw_storage_restore (storage, drafts->pdata[0]);
  g_clear_pointer (&drafts, g_ptr_array_unref);
  assert_jumps (lw_document_get_design (document), "3>22 51>41");
  ck_assert (lw_document_get_edited (document));
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 1);
  g_ptr_array_unref (list_drafts (0));

  error = save (NULL, FALSE);
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG));
  ck_assert_ptr_null (save (NULL, TRUE));
  lw_job_wait_for_all ();
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 0);
}
END_TEST

START_TEST (test_each_window_has_a_draft_that_is_offered_once_it_is_lost)
{
  g_autoptr (LwDocument) other = lw_document_new ();
  LwStorage *other_storage = lw_storage_new (other);
  g_autoptr (GPtrArray) drafts = NULL;

  add_snake (document, 51);
  add_snake (other, 62);
  wait_for_drafts (2);
  g_ptr_array_unref (list_drafts (0));

  g_object_unref (other_storage);
  g_ptr_array_unref (list_drafts (1));
  drafts = list_drafts (1);
  assert_jumps (((LwDraft *) drafts->pdata[0])->design, "62>52");
  g_ptr_array_unref (list_drafts (0));

  lw_draft_folder_delete (((LwDraft *) drafts->pdata[0])->folder);
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 1);
  if (_i == 0)
    lw_storage_close (storage);
  else
    lw_document_undo (document);
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 0);
}
END_TEST

START_TEST (test_a_damaged_draft_is_left_alone)
{
  g_mkdir_with_parents (lw_test_path (DRAFTS "/damaged"), 0700);
  lw_test_put (DRAFTS "/damaged/draft.ladders", "{\"format\": \"ladderworks-board\"");
  lw_test_put (DRAFTS "/stray", "");
  g_ptr_array_unref (list_drafts (0));
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 2);
}
END_TEST

static void
keep_message (LwStorage *emitter, const char *message, gpointer slot)
{
  *(char **) slot = g_strdup (message);
}

START_TEST (test_a_draft_that_cannot_be_written_is_reported)
{
  g_autofree char *message = NULL;

  lw_test_put ("state", "a file where the folder should be");
  g_signal_connect (storage, "draft-failed", G_CALLBACK (keep_message), &message);
  add_snake (document, 51);
  while (message == NULL)
    g_main_context_iteration (NULL, TRUE);
  lw_assert_contains (message, "cannot be recovered");
}
END_TEST

START_TEST (test_a_draft_of_the_first_release_is_restored)
{
  static const char *const names[] = { "draft.ladders", "origin.ini" };
  g_autoptr (GPtrArray) drafts = NULL;
  g_autofree char *file_name = NULL;

  g_mkdir_with_parents (lw_test_path (DRAFTS "/old"), 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from = g_build_filename ("format-1", "draft", names[i], NULL);
      g_autofree char *to = g_build_filename (DRAFTS, "old", names[i], NULL);
      g_autoptr (GBytes) bytes = lw_test_read_case (from);
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      lw_test_put (to, text);
    }

  drafts = list_drafts (1);
  lw_storage_restore (storage, drafts->pdata[0]);
  assert_jumps (lw_document_get_design (document), "2>12 3>22 5>8 11>26 17>4 19>7 20>29 21>9 27>1");
  ck_assert_str_eq (lw_captions_get (lw_document_get_design (document)->captions, 2), "Würfel");
  ck_assert_int_eq (lw_document_get_design (document)->rules.start, 1);
  file_name = g_file_get_basename (lw_storage_get_file (storage));
  ck_assert_str_eq (file_name, "thirty.ladders");
}
END_TEST

START_TEST (test_a_draft_keeps_the_goal_and_the_specials)
{
  g_autoptr (LwDesign) party = lw_test_design (72, "72>51 13:go11 6:again 7:miss2", "goal=68");
  g_autoptr (GPtrArray) drafts = NULL;

  lw_document_apply (document, party, NULL);
  wait_for_drafts (1);
  lose_window ();

  open_window ();
  drafts = list_drafts (1);
  lw_storage_restore (storage, drafts->pdata[0]);
  ck_assert (lw_design_equal (lw_document_get_design (document), party));
}
END_TEST

static void
set_images (gsize background_size, gsize logo_size)
{
  g_autoptr (LwImage) background = lw_test_image_of_size (background_size);
  g_autoptr (LwImage) logo = lw_test_image_of_size (logo_size);
  g_autoptr (LwDesign) design = NULL;
  LwDesignFields fields = *lw_document_get_design (document);

  fields.look.background = background;
  fields.look.logo = logo;
  design = lw_design_new (&fields);
  lw_document_apply (document, design, NULL);
}

/* Returns the inode of @name in the only draft, or 0. Each writing gives it another. */
static guint64
find_inode (const char *prefix, const char *name)
{
  g_autoptr (GDir) listing = g_dir_open (lw_test_path (DRAFTS), 0, NULL);
  const char *folder = listing != NULL ? g_dir_read_name (listing) : NULL;
  g_autofree char *path = g_strconcat (lw_test_path (DRAFTS), "/", folder, "/", prefix, name, NULL);
  GStatBuf status;

  return folder != NULL && g_stat (path, &status) == 0 ? status.st_ino : 0;
}

static void
wait_for_the_board_in_the_draft (void)
{
  while (find_inode ("", "draft.ladders") == 0)
    g_main_context_iteration (NULL, TRUE);
  lw_job_wait_for_all ();
}

START_TEST (test_a_draft_writes_each_image_once)
{
  g_autoptr (LwImage) kept = lw_test_image_of_size (1000);
  g_autoptr (LwImage) replaced = lw_test_image_of_size (2000);
  g_autoptr (LwDesign) last = NULL;
  g_autoptr (GPtrArray) drafts = NULL;
  guint64 inode;

  set_images (1000, 2000);
  wait_for_the_board_in_the_draft ();
  inode = find_inode ("image-", kept->id);
  ck_assert (inode != 0 && find_inode ("image-", replaced->id) != 0);

  ck_assert_ptr_null (save ("a.ladders", FALSE));
  ck_assert_uint_eq (find_inode ("", "draft.ladders"), 0);
  ck_assert_uint_eq (find_inode ("image-", kept->id), inode);
  set_images (1000, 3000);
  wait_for_the_board_in_the_draft ();
  ck_assert_uint_eq (find_inode ("image-", kept->id), inode);
  ck_assert_uint_eq (find_inode ("image-", replaced->id), 0);

  last = lw_design_ref (lw_document_get_design (document));
  lose_window ();
  open_window ();
  drafts = list_drafts (1);
  ck_assert (lw_design_equal (((LwDraft *) drafts->pdata[0])->design, last));
}
END_TEST

START_TEST (test_the_images_of_a_saved_board_do_not_outlast_its_window)
{
  set_images (1000, 2000);
  wait_for_the_board_in_the_draft ();
  ck_assert_ptr_null (save ("a.ladders", FALSE));
  g_ptr_array_unref (list_drafts (0));
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 1);

  if (_i == 0)
    lw_storage_close (storage);
  else
    {
      lose_window ();
      open_window ();
      g_ptr_array_unref (list_drafts (0));
    }
  ck_assert_int_eq (lw_test_count_entries (DRAFTS), 0);
}
END_TEST

START_TEST (test_a_board_too_large_to_open_is_not_saved)
{
  g_autoptr (GError) error = NULL;

  open_text ("a.ladders", BOARD);
  set_images (LW_MAX_IMAGE_BYTES - 1000, 2000);
  error = save (NULL, FALSE);
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
  ck_assert (lw_document_get_edited (document));
  lw_test_assert_holds ("a.ladders", BOARD);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, lw_test_files_set_up, lw_test_files_tear_down);
  tcase_add_checked_fixture (tests, open_window, lose_window);
  tcase_add_test (tests, test_a_board_file_is_opened_and_saved_in_place);
  tcase_add_test (tests, test_an_impossible_board_file_is_refused_by_name);
  tcase_add_test (tests, test_pasted_text_is_unsaved_work);
  tcase_add_test (tests, test_an_import_never_overwrites_its_source);
  tcase_add_loop_test (tests, test_nothing_replaces_a_board_that_is_open_elsewhere, 0, 4);
  tcase_add_test (tests, test_an_imported_file_stays_safe_after_its_window);
  tcase_add_test (tests, test_a_changed_file_is_overwritten_only_when_asked);
  tcase_add_test (tests, test_a_failed_save_loses_nothing);
  tcase_add_test (tests, test_only_what_was_written_counts_as_saved);
  tcase_add_test (tests, test_a_late_save_does_not_name_the_next_board);
  tcase_add_test (tests, test_a_draft_comes_back_with_its_file);
  tcase_add_loop_test (tests, test_each_window_has_a_draft_that_is_offered_once_it_is_lost, 0, 2);
  tcase_add_test (tests, test_a_damaged_draft_is_left_alone);
  tcase_add_test (tests, test_a_draft_that_cannot_be_written_is_reported);
  tcase_add_test (tests, test_a_draft_of_the_first_release_is_restored);
  tcase_add_test (tests, test_a_draft_keeps_the_goal_and_the_specials);
  tcase_add_test (tests, test_a_draft_writes_each_image_once);
  tcase_add_loop_test (tests, test_the_images_of_a_saved_board_do_not_outlast_its_window, 0, 2);
  tcase_add_test (tests, test_a_board_too_large_to_open_is_not_saved);
}
