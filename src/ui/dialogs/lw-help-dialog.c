/* LwHelpDialog, whose text is in its template, and the one use of GtkShortcutsWindow and of
 * AdwAboutWindow. */

#include "config.h"

#include "ui/dialogs/lw-help-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

struct _LwHelpDialog
{
  LwDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (LwHelpDialog, lw_help_dialog, LW_TYPE_DIALOG)

static void
lw_help_dialog_class_init (LwHelpDialogClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LW_RESOURCE ("dialogs/lw-help-dialog.ui"));
}

static void
lw_help_dialog_init (LwHelpDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_help_dialog_present (GtkWindow *parent)
{
  gtk_window_present (g_object_new (LW_TYPE_HELP_DIALOG, "transient-for", parent, NULL));
}

/* GtkApplication would build this for every window as it opens, which slows the first frame. */
void
lw_shortcuts_dialog_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder)
      builder = gtk_builder_new_from_resource (LW_RESOURCE ("dialogs/lw-shortcuts-dialog.ui"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  gtk_window_set_transient_for (dialog, parent);
  gtk_window_present (dialog);
}

void
lw_about_dialog_present (GtkWindow *parent)
{
  GtkWidget *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE,
      "application-name", g_get_application_name (), "application-icon", LW_APPLICATION_ID,
      "version", LW_VERSION, "developer-name", _ ("Design Snakes and Ladders boards"),
      "translator-credits", _ ("translator-credits"), NULL);

  lw_widget_name_controls (about);
  gtk_window_present (GTK_WINDOW (about));
}
