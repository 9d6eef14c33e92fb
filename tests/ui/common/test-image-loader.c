/* What is pasted is taken as an image only if one was meant, and goes into its slots whole or not
 * at all. */

#include <adwaita.h>

#include "support/lw-test.h"
#include "ui/common/lw-image-loader.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>"
#define TEXT "text/plain;charset=utf-8"

static GtkWidget *window;
static LwDocument *document;
static char *outcome;

static void
set_up (void)
{
  adw_init ();
  document = lw_document_new ();
  window = gtk_window_new ();
  gtk_window_present (GTK_WINDOW (window));
}

static void
tear_down (void)
{
  gtk_window_destroy (GTK_WINDOW (window));
  g_clear_object (&document);
  g_clear_pointer (&outcome, g_free);
}

static void
take_other (GtkWidget *owner, const GValue *value)
{
  outcome = G_VALUE_HOLDS_STRING (value) ? g_value_dup_string (value) : g_strdup ("files");
}

static void
note_outcome (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  LwImage *logo = lw_document_get_design (document)->look.logo;

  if (logo != NULL)
    outcome = g_strndup (g_bytes_get_data (logo->bytes, NULL), g_bytes_get_size (logo->bytes));
  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data))
      outcome = g_strdup (adw_message_dialog_get_body (link->data));
}

static GdkContentProvider *
offer (const char *const *type_and_contents)
{
  g_autoptr (GBytes) bytes = g_bytes_new (type_and_contents[1], strlen (type_and_contents[1]));

  return gdk_content_provider_new_for_bytes (type_and_contents[0], bytes);
}

static const struct
{
  const char *offers[2][2];
  const char *outcome; /* or its beginning */
} pastes[] = {
  { { { "image/svg+xml", SVG }, { TEXT, "27\t11\n40\t52\n" } }, "27\t11" },
  { { { "image/svg+xml", SVG }, { TEXT, "A name" } }, SVG },
  { { { "image/png", "converted" }, { "image/svg+xml", SVG } }, SVG },
  { { { "text/uri-list", "data:,image\r\n" }, { "image/svg+xml", SVG } }, SVG },
  { { { "text/uri-list", "blob:a/b.png\r\n" }, { TEXT, "" } }, "This is only its address" },
  { { { "text/uri-list", "file:///board.csv\r\n" }, { TEXT, "" } }, "files" },
  { { { "image/gif", "GIF89a, and so on" }, { "text/html", "" } }, "It is in the GIF format" },
};

START_TEST (a_paste_gives_what_was_meant)
{
  g_autoptr (GdkContentProvider) both = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ offer (pastes[_i].offers[0]), offer (pastes[_i].offers[1]) }, 2);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), both);
  lw_image_loader_paste (&(LwImageTaker){ window, document, LW_SLOT_LOGO, take_other });
  for (note_outcome (); outcome == NULL; note_outcome ())
    g_main_context_iteration (NULL, TRUE);
  ck_assert_msg (g_str_has_prefix (outcome, pastes[_i].outcome), "%s", outcome);
}
END_TEST

START_TEST (an_image_does_not_land_on_a_board_that_was_opened_meanwhile)
{
  g_autoptr (GdkContentProvider) image = offer ((const char *[]){ "image/svg+xml", SVG });
  g_autoptr (LwDesign) other = lw_test_load_board ("thirty");

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), image);
  lw_image_loader_paste (&(LwImageTaker){ window, document, LW_SLOT_LOGO });
  lw_document_reset (document, other, FALSE);
  for (note_outcome (); outcome == NULL; note_outcome ())
    g_main_context_iteration (NULL, TRUE);
  lw_assert_contains (outcome, "Another board was opened");
}
END_TEST

START_TEST (several_images_are_one_step_or_none)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (SVG, strlen (SVG));
  g_autoptr (LwImage) image = lw_image_new (bytes, NULL);
  g_autoptr (GError) error = NULL;
  LwImage *images[] = { image, image };

  ck_assert (!lw_slot_fill (100, document, images, 2, &error));
  ck_assert_str_eq (error->message, "There are 2 images, and room here for 1.");
  ck_assert (!lw_slot_fill (LW_SLOT_LOGO, document, images, 2, NULL));
  ck_assert (!lw_document_get_edited (document));

  ck_assert (lw_slot_fill (99, document, images, 2, NULL));
  ck_assert_ptr_eq (lw_slot_get_image (100, lw_document_get_design (document)), image);
  lw_document_undo (document);
  ck_assert (!lw_document_get_edited (document));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_loop_test (tests, a_paste_gives_what_was_meant, 0, G_N_ELEMENTS (pastes));
  tcase_add_test (tests, an_image_does_not_land_on_a_board_that_was_opened_meanwhile);
  tcase_add_test (tests, several_images_are_one_step_or_none);
}
