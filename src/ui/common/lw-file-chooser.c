/* The one place that uses GtkFileChooserNative, which newer GTK replaces. */

#include "config.h"

#include "ui/common/lw-file-chooser.h"

#include <glib/gi18n.h>

#include "formats/lw-file.h"
#include "ui/common/lw-alert.h"

#define CHOOSING_KEY "lw-choosing"

/* "Mark 1.2" and "St. Ives" have none. */
#define EXTENSION_PATTERN "(?<=.)\\.[[:alpha:]][[:alnum:]]{0,7}$"

/* GTK holds no reference to a native dialog, so its parent holds this. */
typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  GStrv extensions; /* NULL when opening */
  GFile *unfit;     /* the last answer, if its name had to be put right */
  LwChosenFunc chosen;
  gpointer data;
} Choosing;

static void on_response (GtkFileChooser *chooser, int response, Choosing *choosing);

static void
drop_chooser (Choosing *choosing)
{
  if (choosing->chooser == NULL)
    return;

  g_signal_handlers_disconnect_by_data (choosing->chooser, choosing);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choosing->chooser));
  g_clear_object (&choosing->chooser);
}

static void
free_choosing (gpointer data)
{
  Choosing *choosing = data;

  drop_chooser (choosing);
  g_strfreev (choosing->extensions);
  g_clear_object (&choosing->unfit);
  g_free (choosing);
}

static Choosing *
begin_choosing (GtkWindow *parent,
                const char *const *extensions,
                LwChosenFunc chosen,
                gpointer data)
{
  Choosing *choosing = g_new (Choosing, 1);

  *choosing = (Choosing){ NULL, parent, g_strdupv ((GStrv) extensions), NULL, chosen, data };
  g_object_set_data_full (G_OBJECT (parent), CHOOSING_KEY, choosing, free_choosing);
  return choosing;
}

/* Hands over @files, which may be NULL, and frees @choosing. */
static void
end_choosing (Choosing *choosing, GListModel *files)
{
  g_autoptr (GtkWindow) parent = g_object_ref (choosing->parent);

  g_object_steal_data (G_OBJECT (parent), CHOOSING_KEY);
  if (files == NULL)
    choosing->chosen (parent, NULL, choosing->data);
  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      choosing->chosen (parent, file, choosing->data);
    }
  free_choosing (choosing);
}

static GtkFileChooser *
make_chooser (Choosing *choosing, const char *title, GtkFileChooserAction action)
{
  drop_chooser (choosing);
  choosing->chooser = gtk_file_chooser_native_new (title, choosing->parent, action, NULL, NULL);
  g_signal_connect (choosing->chooser, "response", G_CALLBACK (on_response), choosing);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (choosing->chooser), TRUE);
  return GTK_FILE_CHOOSER (choosing->chooser);
}

static void
offer_name (Choosing *choosing, const char *title, GFile *folder, const char *name)
{
  GtkFileChooser *chooser = make_chooser (choosing, title, GTK_FILE_CHOOSER_ACTION_SAVE);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static char *
dup_stem (GFile *file)
{
  g_autoptr (GRegex) extension = g_regex_new (EXTENSION_PATTERN, 0, 0, NULL);
  g_autofree char *name = lw_file_dup_name (file);

  return g_regex_replace_literal (extension, name, -1, 0, "", 0, NULL);
}

static void
offer_fit_name (Choosing *choosing)
{
  g_autoptr (GFile) folder = g_file_get_parent (choosing->unfit);
  g_autofree char *stem = dup_stem (choosing->unfit);
  g_autofree char *name = g_strjoin (".", stem, choosing->extensions[0], NULL);
  /* Translators: %s is the extension of a file name, such as "pdf". */
  g_autofree char *title = g_strdup_printf (_ ("Save with “.%s” at the End?"),
                                            choosing->extensions[0]);

  offer_name (choosing, title, folder, name);
}

static void
on_refusal_answered (GtkWindow *parent, LwAnswer answer, gpointer data)
{
  Choosing *choosing = g_object_get_data (G_OBJECT (parent), CHOOSING_KEY);

  if (choosing == NULL || choosing->unfit == NULL)
    return;

  if (answer == LW_ANSWER_SUGGESTED)
    offer_fit_name (choosing);
  else
    end_choosing (choosing, NULL);
}

static void
refuse_extension (Choosing *choosing, const char *name)
{
  g_autofree char *valid = g_strjoinv (", .", choosing->extensions);
  g_autofree char *body = g_strdup_printf (
      /* Translators: a file's name, and one or more extensions such as "csv, .json". */
      _ ("Nothing was saved, because “%s” is the name of another kind of file. This one can end "
         "in: .%s"),
      name, valid);

  lw_alert_ask (
      choosing->parent,
      &(LwQuestion){ _ ("Wrong Kind of File"), body, { NULL, NULL, _ ("Change the _Name…") } },
      on_refusal_answered, NULL, NULL);
}

/* Returns whether @file can be saved to under its name. If not, the user is asked again. */
static gboolean
check_name (Choosing *choosing, GFile *file)
{
  g_autofree char *name = lw_file_dup_name (file);
  g_autofree char *stem = dup_stem (file);
  /* By name, since a portal may grant the same file in another folder each time. */
  g_autofree char *last_name = choosing->unfit != NULL ? lw_file_dup_name (choosing->unfit) : NULL;
  gboolean is_bare = g_str_equal (name, stem);

  if (lw_file_chooser_find_extension (file, (const char *const *) choosing->extensions) >= 0
      || (is_bare && g_strcmp0 (name, last_name) == 0))
    return TRUE;

  g_set_object (&choosing->unfit, file);
  if (is_bare)
    offer_fit_name (choosing);
  else
    refuse_extension (choosing, name);
  return FALSE;
}

static void
on_response (GtkFileChooser *chooser, int response, Choosing *choosing)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  g_autoptr (GFile) first = g_list_model_get_item (files, 0);

  if (response != GTK_RESPONSE_ACCEPT || first == NULL)
    end_choosing (choosing, NULL);
  else if (choosing->extensions == NULL || check_name (choosing, first))
    end_choosing (choosing, files);
}

int
lw_file_chooser_find_extension (GFile *file, const char *const *extensions)
{
  g_autofree char *name = lw_file_dup_name (file);
  const char *dot = strrchr (name, '.');

  for (int i = 0; dot != NULL && extensions[i] != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, extensions[i]) == 0)
      return i;
  return -1;
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    if (**patterns == '*')
      gtk_file_filter_add_pattern (filter, *patterns);
    else
      gtk_file_filter_add_suffix (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

static GtkFileChooser *
make_opener (Choosing *choosing, const char *title, const char *kind, const char *const *suffixes)
{
  static const char *const everything[] = { "*", NULL };
  GtkFileChooser *chooser = make_chooser (choosing, title, GTK_FILE_CHOOSER_ACTION_OPEN);

  add_filter (chooser, kind, suffixes);
  add_filter (chooser, _ ("All files"), everything);
  return chooser;
}

void
lw_file_chooser_open (GtkWindow *parent, LwChosenFunc chosen, gpointer data)
{
  static const char *const boards[] = { "ladders", "csv",  "tsv", "txt",  "json", "py",
                                        "js",      "xlsx", "ods", "fods", "xml",  "toml",
                                        "yaml",    "yml",  "md",  NULL };
  GtkFileChooser *chooser = make_opener (begin_choosing (parent, NULL, chosen, data),
                                         _ ("Open Board"), _ ("Boards, tables and lists"), boards);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
lw_file_chooser_open_one (GtkWindow *parent,
                          const char *title,
                          const char *kind,
                          const char *const *suffixes,
                          LwChosenFunc chosen,
                          gpointer data)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      make_opener (begin_choosing (parent, NULL, chosen, data), title, kind, suffixes)));
}

void
lw_file_chooser_save (GtkWindow *parent,
                      const char *title,
                      const char *const *extensions,
                      GFile *folder,
                      LwChosenFunc chosen,
                      gpointer data)
{
  g_autofree char *extension = g_strconcat (".", extensions[0], NULL);
  g_autofree char *name = lw_file_make_name (title, extension);

  offer_name (begin_choosing (parent, extensions, chosen, data), _ ("Save File"), folder, name);
}
