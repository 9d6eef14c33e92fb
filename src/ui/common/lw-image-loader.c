/* Getting images. A program that is copied or dragged from offers one thing in many forms, so the
 * files or the text are read first, and they decide whether it is an image that was meant. */

#include "config.h"

#include "ui/common/lw-image-loader.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-limits.h"
#include "formats/lw-file.h"
#include "model/lw-job.h"
#include "render/art/images/lw-picture.h"
#include "ui/common/lw-alert.h"
#include "ui/common/lw-file-chooser.h"

#define CHOOSING_KEY "lw-image-taker"

typedef struct
{
  LwImageTaker taker;
  guint board; /* of the document, when they were asked for */
  GWeakRef owner;
  GApplication *application; /* that is kept busy, or NULL */
  GObject *source;           /* a GdkClipboard, a GdkDrop or NULL */
  GPtrArray *files;          /* to be read, unless there is a stream */
  GInputStream *stream;
} Loading;

static Loading *
loading_new (const LwImageTaker *taker, gpointer source)
{
  Loading *loading = g_new0 (Loading, 1);

  loading->taker = *taker;
  loading->board = lw_document_get_board_number (taker->document);
  loading->files = g_ptr_array_new_with_free_func (g_object_unref);
  g_weak_ref_init (&loading->owner, taker->owner);
  g_set_object (&loading->source, source);
  return loading;
}

static void
set_cursor (Loading *loading, const char *name)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&loading->owner);

  if (owner != NULL)
    gtk_widget_set_cursor_from_name (owner, name);
}

static Loading *
show_busy (Loading *loading)
{
  if (g_set_object (&loading->application, g_application_get_default ()))
    g_application_mark_busy (loading->application);
  set_cursor (loading, "progress");
  return loading;
}

static void
loading_free (Loading *loading)
{
  set_cursor (loading, NULL);
  if (loading->application != NULL)
    g_application_unmark_busy (loading->application);
  if (GDK_IS_DROP (loading->source))
    gdk_drop_finish (GDK_DROP (loading->source), GDK_ACTION_COPY);
  g_weak_ref_clear (&loading->owner);
  g_clear_object (&loading->application);
  g_clear_object (&loading->stream);
  g_clear_object (&loading->source);
  g_ptr_array_unref (loading->files);
  g_free (loading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Loading, loading_free)

/* Returns the owner's window, or NULL if either has gone. */
static GtkWindow *
find_window (const Loading *loading)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get ((GWeakRef *) &loading->owner);
  GtkRoot *root = owner != NULL ? gtk_widget_get_root (owner) : NULL;

  return root != NULL && gtk_widget_get_visible (GTK_WIDGET (root)) ? GTK_WINDOW (root) : NULL;
}

static void
refuse (const Loading *loading, const char *reason)
{
  g_autoptr (GError) error = g_error_new_literal (LW_ERROR, LW_ERROR_INVALID, reason);

  if (find_window (loading) != NULL)
    lw_alert_show_error (find_window (loading), _ ("Could Not Use the Image"), error);
}

static LwImage *
read_image (GFile *file, GInputStream *stream, GError **error)
{
  g_autoptr (LwImage) image = file != NULL ? lw_file_read_image (file, NULL, error)
                                           : lw_file_read_image_stream (stream, NULL, error);

  if (image == NULL || lw_picture_check (image, error))
    return g_steal_pointer (&image);
  if (file != NULL)
    lw_file_blame (file, error);
  return NULL;
}

static gpointer
load (gconstpointer request, LwJobRun *run, GError **error)
{
  const Loading *loading = request;
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_image_unref);
  gsize size = 0;

  for (guint i = 0; i < MAX (loading->files->len, 1); i++)
    {
      LwImage *image = read_image (loading->stream == NULL ? loading->files->pdata[i] : NULL,
                                   loading->stream, error);

      if (image == NULL)
        return NULL;
      g_ptr_array_add (images, (gpointer) image);

      /* A whole folder of photographs is not read to its end. */
      size += g_bytes_get_size (image->bytes);
      if (size > LW_MAX_IMAGE_BYTES)
        {
          g_set_error (
              error, LW_ERROR, LW_ERROR_LIMIT,
              _ ("Together these images are larger than the %d MiB that a board can hold."),
              (int) (LW_MAX_IMAGE_BYTES / LW_MIB));
          return NULL;
        }
    }
  return g_steal_pointer (&images);
}

static void
on_loaded (gpointer owner, gconstpointer request, gpointer result, const GError *error)
{
  const Loading *loading = request;
  const GPtrArray *images = result;
  g_autoptr (GError) refusal = NULL;

  if (images != NULL && find_window (loading) != NULL
      && lw_document_check_board_number (loading->taker.document, loading->board, &refusal))
    lw_slot_fill (loading->taker.slot, loading->taker.document, (LwImage *const *) images->pdata,
                  (int) images->len, &refusal);
  if (error != NULL || refusal != NULL)
    refuse (loading, (error != NULL ? error : refusal)->message);
}

static const LwJobKind reading = {
  .work = load,
  .deliver = on_loaded,
  .free_request = (GDestroyNotify) loading_free,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
  .may_hang = TRUE,
};

/* Vectors are best. After that the first on offer, since the rest are converted from it. A kind
 * that cannot be used is still read, to be refused by name. */
static const char *
find_data_type (GdkContentFormats *formats)
{
  const char *const *types = gdk_content_formats_get_mime_types (formats, NULL);
  const char *other = NULL;

  if (gdk_content_formats_contain_mime_type (formats, "image/svg+xml"))
    return "image/svg+xml";
  for (; types != NULL && *types != NULL; types++)
    {
      if (g_str_equal (*types, "image/png") || g_str_equal (*types, "image/jpeg"))
        return *types;
      /* The second is how Chromium hands over the file of an image that is dragged. */
      if (g_str_has_prefix (*types, "image/")
          || g_str_has_prefix (*types, "application/octet-stream;name="))
        other = *types;
    }
  return other;
}

static GdkContentFormats *
get_formats (Loading *loading)
{
  return GDK_IS_DROP (loading->source)
             ? gdk_drop_get_formats (GDK_DROP (loading->source))
             : gdk_clipboard_get_formats (GDK_CLIPBOARD (loading->source));
}

static void
on_stream_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Loading) loading = data;

  loading->stream = GDK_IS_DROP (source)
                        ? gdk_drop_read_finish (GDK_DROP (source), result, NULL, NULL)
                        : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, NULL);
  if (loading->stream != NULL)
    lw_job_do_once (&reading, NULL, g_steal_pointer (&loading));
  else
    refuse (loading, _ ("The other program did not hand it over."));
}

static void
read_data (Loading *loading)
{
  const char *types[] = { find_data_type (get_formats (loading)), NULL };

  if (GDK_IS_DROP (loading->source))
    gdk_drop_read_async (GDK_DROP (loading->source), types, G_PRIORITY_DEFAULT, NULL,
                         on_stream_opened, loading);
  else
    gdk_clipboard_read_async (GDK_CLIPBOARD (loading->source), types, G_PRIORITY_DEFAULT, NULL,
                              on_stream_opened, loading);
}

static gboolean
is_web_address (GFile *file)
{
  g_autofree char *scheme = g_file_get_uri_scheme (file);

  return scheme != NULL
         && g_strv_contains ((const char *[]){ "http", "https", "data", "blob", NULL }, scheme);
}

/* Spreadsheets offer a picture of their cells beside the text, and browsers an address beside an
 * image. */
static gboolean
means_its_data (const Loading *loading, const GValue *value)
{
  const GSList *files;

  if (value == NULL)
    return TRUE;
  if (G_VALUE_HOLDS_STRING (value))
    return loading->taker.take_other == NULL || g_value_get_string (value) == NULL
           || strpbrk (g_value_get_string (value), "\t\n") == NULL;

  files = g_value_get_boxed (value);
  return files == NULL || is_web_address (files->data);
}

/* Keeps the images among @files, and hands on the rest. */
static void
sort_files (Loading *loading, const GSList *files)
{
  g_auto (GValue) value = G_VALUE_INIT;
  g_autoptr (GSList) others = NULL;

  for (; files != NULL; files = files->next)
    if (loading->taker.take_other == NULL || lw_image_loader_is_image (files->data))
      g_ptr_array_add (loading->files, g_object_ref (files->data));
    else
      others = g_slist_append (others, files->data);

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), others);
  if (others != NULL)
    loading->taker.take_other (loading->taker.owner, &value);
}

static void
on_value_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Loading) loading = data;
  const GValue *value =
      GDK_IS_DROP (source) ? gdk_drop_read_value_finish (GDK_DROP (source), result, NULL)
                           : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);

  if (find_window (loading) == NULL)
    return;

  if (lw_image_loader_has_data (get_formats (loading)) && means_its_data (loading, value))
    read_data (g_steal_pointer (&loading));
  else if (value != NULL && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    sort_files (loading, g_value_get_boxed (value));
  else if (loading->taker.take_other != NULL)
    loading->taker.take_other (loading->taker.owner, value);
  else
    refuse (loading, _ ("What was pasted or dropped is not an image."));

  if (loading == NULL || loading->files->len == 0)
    return;
  if (is_web_address (loading->files->pdata[0]))
    refuse (loading, _ ("This is only its address on the web. Copy the image itself and paste "
                        "it, or save it as a file first."));
  else
    lw_job_do_once (&reading, NULL, g_steal_pointer (&loading));
}

static gboolean
offers (GdkContentFormats *formats, GType type)
{
  g_autoptr (GdkContentFormats)
      readable = gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (formats));

  return gdk_content_formats_contain_gtype (readable, type);
}

/* Text is asked for only if it is on offer: some programs give their image whatever is asked. */
static void
begin (const LwImageTaker *taker, gpointer source)
{
  Loading *loading = show_busy (loading_new (taker, source));
  GType type = offers (get_formats (loading), GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                  : G_TYPE_STRING;

  if (!offers (get_formats (loading), type) && lw_image_loader_has_data (get_formats (loading)))
    read_data (loading);
  else if (GDK_IS_DROP (source))
    gdk_drop_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_read, loading);
  else
    gdk_clipboard_read_value_async (source, type, G_PRIORITY_DEFAULT, NULL, on_value_read, loading);
}

void
lw_image_loader_paste (const LwImageTaker *taker)
{
  begin (taker, gtk_widget_get_clipboard (taker->owner));
}

void
lw_image_loader_drop (const LwImageTaker *taker, GdkDrop *drop)
{
  begin (taker, drop);
}

static void
on_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  g_autoptr (Loading) loading = g_object_steal_data (G_OBJECT (window), CHOOSING_KEY);

  if (file == NULL)
    return;

  g_ptr_array_add (loading->files, g_object_ref (file));
  lw_job_do_once (&reading, NULL, show_busy (g_steal_pointer (&loading)));
}

void
lw_image_loader_choose (const LwImageTaker *taker)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "svg", NULL };
  GtkRoot *window = gtk_widget_get_root (taker->owner);

  g_object_set_data_full (G_OBJECT (window), CHOOSING_KEY, loading_new (taker, NULL),
                          (GDestroyNotify) loading_free);
  lw_file_chooser_open_one (GTK_WINDOW (window), _ ("Open Image"), _ ("PNG, JPEG and SVG images"),
                            suffixes, on_chosen, NULL);
}

gboolean
lw_image_loader_can_read (GdkContentFormats *formats)
{
  return offers (formats, GDK_TYPE_FILE_LIST) || offers (formats, G_TYPE_STRING)
         || lw_image_loader_has_data (formats);
}

gboolean
lw_image_loader_has_data (GdkContentFormats *formats)
{
  return find_data_type (formats) != NULL;
}

gboolean
lw_image_loader_is_image (GFile *file)
{
  g_autofree char *name = lw_file_dup_name (file);
  gboolean uncertain;
  g_autofree char *guess = g_content_type_guess (name, NULL, 0, &uncertain);
  g_autoptr (GFileInfo)
      info = uncertain && g_file_is_native (file)
                 ? g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE, 0, NULL, NULL)
                 : NULL;
  const char *type = info != NULL ? g_file_info_get_content_type (info) : guess;

  return type != NULL && g_str_has_prefix (type, "image/");
}
