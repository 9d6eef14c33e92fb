/* A libFuzzer target for every reader. Besides not crashing, whatever is read must be possible,
 * be described in valid text, and come back the same from the writers. */

#include "core/lw-validator.h"
#include "formats/lw-board-file.h"
#include "formats/lw-caption-table.h"
#include "formats/lw-csv.h"
#include "formats/lw-reading.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* GLib's own fatal warnings raise a signal that libFuzzer does not keep the input for. */
static void
abort_on_log (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_printerr ("%s\n", message);
  g_abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_default_handler (abort_on_log, NULL);
  return 0;
}

static void
check_sentence (gpointer sentence, gpointer data)
{
  g_assert_true (g_utf8_validate (sentence, -1, NULL));
  for (const char *c = sentence; *c != '\0'; c++)
    g_assert_false (g_ascii_iscntrl (*c));
}

static void
check_writers (LwDesign *design)
{
  g_autoptr (GBytes) file = lw_board_file_write (design);
  g_autoptr (LwReading) from_file = lw_reading_new (file, NULL, NULL);
  g_autoptr (GBytes) file_again = lw_board_file_write (from_file->design);
  g_autoptr (GBytes) csv = lw_csv_write_design (design);
  g_autoptr (LwReading) from_csv = lw_reading_new (csv, NULL, NULL);
  g_autoptr (GBytes) csv_again = lw_csv_write_design (from_csv->design);

  g_assert_true (g_bytes_equal (file, file_again));
  g_assert_true (g_bytes_equal (csv, csv_again));
}

static void
check_captions (GBytes *source)
{
  const LwCaptionOptions options = { .first_square = (int) g_bytes_get_size (source) % 3 };
  LwDesignFields fields = lw_design_fields_default (30);
  g_autoptr (LwDesign) empty = lw_design_new (&fields);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwCaptionTable) table = lw_caption_table_read (source, empty, &options, &error);
  g_autoptr (LwCaptionTable) again = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) csv = NULL;

  g_assert_true ((table == NULL) != (error == NULL));
  if (table == NULL)
    {
      check_sentence (error->message, NULL);
      return;
    }

  g_ptr_array_foreach (table->notes, check_sentence, NULL);
  g_ptr_array_foreach (table->warnings, check_sentence, NULL);
  fields.captions = table->captions;
  design = lw_design_new (&fields);
  csv = lw_csv_write_captions (design, "");
  again = lw_caption_table_read (csv, empty, &options, NULL);
  g_assert_true (again != NULL && again->warnings->len == 0);
  g_assert_true (lw_captions_equal (table->captions, again->captions));
}

/* Inside a board an image is base64, through which few changes reach its header. */
static void
check_as_image (GBytes *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwImage) image = lw_image_new (source, &error);

  g_assert_true ((image == NULL) != (error == NULL));
  if (image != NULL)
    g_assert_true (lw_image_get_aspect (image) > 0
                   && image->orientation_at < g_bytes_get_size (source));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  /* The length picks the options, which leaves every sample usable as it is. */
  const LwReadOptions options = {
    .zero_based = size % 5 == 0,
    .squares = size % 7 == 0 ? 16 : 0,
    .case_number = size % 11 == 0 ? 2 : 0,
    .choice = size % 3 == 0 ? 1 + (int) (size % 2) : 0,
  };
  g_autoptr (GBytes) source = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwReading) reading = lw_reading_new (source, &options, &error);

  check_captions (source);
  check_as_image (source);
  g_assert_true ((reading == NULL) != (error == NULL));
  if (reading == NULL)
    {
      check_sentence (error->message, NULL);
      return 0;
    }

  g_ptr_array_foreach (reading->choices, check_sentence, NULL);
  g_ptr_array_foreach (reading->notes, check_sentence, NULL);
  g_ptr_array_foreach (reading->warnings, check_sentence, NULL);
  if (lw_validate_possible (reading->design, NULL))
    check_writers (reading->design);
  else
    g_assert_true (reading->form == LW_FORM_NATIVE);
  return 0;
}
