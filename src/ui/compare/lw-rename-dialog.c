/* LwRenameDialog asks what a compared board is to be called. The board's title is left alone. */

#include "ui/common/lw-dialog.h"
#include "ui/common/lw-resources.h"
#include "ui/compare/lw-compare-window-private.h"

#define LW_TYPE_RENAME_DIALOG (lw_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwRenameDialog, lw_rename_dialog, LW, RENAME_DIALOG, LwDialog)

struct _LwRenameDialog
{
  LwDialog parent_instance;

  GtkEditable *name;

  LwPins *pins; /* they outlast every window */
  int index;
};

G_DEFINE_FINAL_TYPE (LwRenameDialog, lw_rename_dialog, LW_TYPE_DIALOG)

static gboolean
check (LwRenameDialog *self)
{
  g_autoptr (GError) error = NULL;

  lw_pins_check_name (self->pins, self->index, gtk_editable_get_text (self->name), &error);
  lw_dialog_set_problem (LW_DIALOG (self), error != NULL ? error->message : NULL);
  return error == NULL;
}

static void
lw_rename_dialog_confirm (LwDialog *dialog)
{
  LwRenameDialog *self = LW_RENAME_DIALOG (dialog);

  if (!check (self))
    return;
  lw_pins_rename (self->pins, self->index, gtk_editable_get_text (self->name));
  gtk_window_close (GTK_WINDOW (self));
}

static void
lw_rename_dialog_class_init (LwRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LW_DIALOG_CLASS (klass)->confirm = lw_rename_dialog_confirm;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("compare/lw-rename-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwRenameDialog, name);
}

static void
lw_rename_dialog_init (LwRenameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_rename_dialog_present (GtkWindow *parent, LwPins *pins, int index)
{
  LwRenameDialog *self = g_object_new (LW_TYPE_RENAME_DIALOG, "transient-for", parent, NULL);

  self->pins = pins;
  self->index = index;
  gtk_editable_set_text (self->name, lw_pins_get (pins, index)->name);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}
