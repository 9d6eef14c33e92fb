/* LwImageWell. Its buttons are actions of the window. */

#include "config.h"

#include "ui/look/lw-image-well.h"

#include <glib/gi18n.h>

#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"

struct _LwImageWell
{
  AdwBin parent_instance;

  GtkWidget *choose;
  GtkWidget *remove;
  GtkWidget *icon;
  GtkWidget *preview;
  int slot;
  gboolean filled;
};

G_DEFINE_FINAL_TYPE (LwImageWell, lw_image_well, ADW_TYPE_BIN)

static void
lw_image_well_class_init (LwImageWellClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "imagewell");
}

/* A paste goes to the well that has the focus, so only the keyboard may put it there. */
static void
lw_image_well_init (LwImageWell *self)
{
  GtkWidget *contents = gtk_overlay_new ();
  GtkWidget *buttons = gtk_overlay_new ();

  self->icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "insert-image-symbolic", "pixel-size", 24,
                             NULL);
  self->preview = lw_thumbnail_new_for_images ();
  gtk_overlay_set_child (GTK_OVERLAY (contents), self->icon);
  gtk_overlay_add_overlay (GTK_OVERLAY (contents), self->preview);

  self->choose = g_object_new (GTK_TYPE_BUTTON, "child", contents, "overflow", GTK_OVERFLOW_HIDDEN,
                               "focus-on-click", FALSE, NULL);
  gtk_widget_set_tooltip_text (contents, _ ("Choose an image, or drop or paste one here"));
  gtk_widget_add_css_class (self->choose, "well");
  self->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "halign",
                               GTK_ALIGN_END, "valign", GTK_ALIGN_START, "focus-on-click", FALSE,
                               NULL);
  gtk_widget_add_css_class (self->remove, "osd");
  gtk_widget_add_css_class (self->remove, "circular");

  gtk_overlay_set_child (GTK_OVERLAY (buttons), self->choose);
  gtk_overlay_add_overlay (GTK_OVERLAY (buttons), self->remove);
  adw_bin_set_child (ADW_BIN (self), buttons);
}

static void
aim (LwImageWell *self, GtkWidget *button, const char *action, const char *verb)
{
  g_autofree char *slot_name = lw_slot_dup_name (self->slot);
  /* Translators: what a screen reader calls a button, such as "Logo: Remove". */
  g_autofree char *name = g_strdup_printf (C_ ("image button", "%s: %s"), slot_name, verb);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", self->slot);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  lw_widget_set_accessible_name (button, name);
  gtk_widget_set_tooltip_text (button, name);
}

void
lw_image_well_show (LwImageWell *self, int slot, LwDesign *design)
{
  LwImage *image = lw_slot_get_image (slot, design);

  lw_thumbnail_set_image (LW_THUMBNAIL (self->preview), image,
                          slot == LW_SLOT_BACKGROUND ? LW_FIT_COVER : LW_FIT_CONTAIN);
  if (slot == self->slot && (image != NULL) == self->filled)
    return;

  self->slot = slot;
  self->filled = image != NULL;
  aim (self, self->choose, "win.choose-image", self->filled ? _ ("Replace") : _ ("Choose"));
  aim (self, self->remove, "win.remove-image", _ ("Remove"));
  lw_widget_show_or_pass_focus (self->remove, self->filled, self->choose);
  gtk_widget_set_child_visible (self->icon, !self->filled);
  lw_widget_set_css_class (self->choose, "empty", !self->filled);
  lw_widget_set_css_class (self->choose, "logo", slot == LW_SLOT_LOGO);
}

int
lw_image_well_get_slot (LwImageWell *self)
{
  return self->slot;
}
