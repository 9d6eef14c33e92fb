/* LwThemeChooser. */

#include "config.h"

#include "ui/look/lw-look-parts.h"

#include <glib/gi18n.h>

#include "render/art/lw-theme.h"
#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"

#define COLUMNS 3
#define THUMBNAIL_SIZE 84

/* The thumbnails wait for a pause, and so leave the processor to the board during a drag. */
#define PAUSE_MILLISECONDS 250

struct _LwThemeChooser
{
  GtkGrid parent_instance;

  GtkToggleButton *tiles[LW_N_THEMES];
  LwThumbnail *thumbnails[LW_N_THEMES];
  LwDocument *document;
  guint pause;
};

G_DEFINE_FINAL_TYPE (LwThemeChooser, lw_theme_chooser, GTK_TYPE_GRID)

static LwDesign *
make_in_theme (LwThemeChooser *self, LwTheme theme)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  fields.theme = theme;
  return lw_design_new (&fields);
}

static void
update_thumbnails (gpointer data)
{
  LwThemeChooser *self = data;

  self->pause = 0;
  for (LwTheme theme = 0; theme < LW_N_THEMES; theme++)
    {
      g_autoptr (LwDesign) design = make_in_theme (self, theme);

      lw_thumbnail_set_design (self->thumbnails[theme], design);
    }
}

static void
on_design_changed (LwThemeChooser *self)
{
  gtk_toggle_button_set_active (self->tiles[lw_document_get_design (self->document)->theme], TRUE);
  g_clear_handle_id (&self->pause, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->pause = g_timeout_add_once (PAUSE_MILLISECONDS, update_thumbnails, self);
}

static void
on_toggled (LwThemeChooser *self, GtkToggleButton *tile)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  for (fields.theme = 0; fields.theme < LW_N_THEMES; fields.theme++)
    if (self->tiles[fields.theme] == tile && gtk_toggle_button_get_active (tile))
      lw_document_apply (self->document, &fields, NULL);
}

static void
lw_theme_chooser_map (GtkWidget *widget)
{
  update_thumbnails (widget);

  GTK_WIDGET_CLASS (lw_theme_chooser_parent_class)->map (widget);
}

static void
lw_theme_chooser_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&LW_THEME_CHOOSER (widget)->pause, g_source_remove);

  GTK_WIDGET_CLASS (lw_theme_chooser_parent_class)->unmap (widget);
}

static void
lw_theme_chooser_class_init (LwThemeChooserClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = lw_theme_chooser_map;
  GTK_WIDGET_CLASS (klass)->unmap = lw_theme_chooser_unmap;
}

static void
lw_theme_chooser_init (LwThemeChooser *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 4, "row-spacing", 2, NULL);
}

static void
add_tile (LwThemeChooser *self, int index, GtkWidget *tile, GtkWidget *picture, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_accessible_update_state (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                               1, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_button_set_child (GTK_BUTTON (tile), box);
  gtk_widget_add_css_class (tile, "flat");
  gtk_widget_add_css_class (tile, "tile");
  lw_widget_set_accessible_name (tile, name);
  gtk_grid_attach (GTK_GRID (self), tile, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
add_other_board (LwThemeChooser *self)
{
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.take-look", NULL);
  GtkWidget *icon = g_object_new (
      GTK_TYPE_IMAGE, "icon-name", "document-open-symbolic", "pixel-size", 24, "width-request",
      THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (icon, "empty");
  gtk_widget_set_tooltip_text (
      icon, _ ("Take the theme, font, colours, background and logo of another board"));
  add_tile (self, LW_N_THEMES, tile, icon, _ ("From a board…"));
}

void
lw_theme_chooser_bind (LwThemeChooser *self, LwDocument *document)
{
  self->document = document;
  for (LwTheme theme = 0; theme < LW_N_THEMES; theme++)
    {
      GtkWidget *thumbnail = lw_thumbnail_new (lw_document_get_design (document), THUMBNAIL_SIZE);
      GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->tiles[0], NULL);

      self->tiles[theme] = GTK_TOGGLE_BUTTON (tile);
      self->thumbnails[theme] = LW_THUMBNAIL (thumbnail);
      add_tile (self, (int) theme, tile, thumbnail, lw_theme_get_label (theme));
      lw_observe (tile, "toggled", on_toggled, self);
    }
  add_other_board (self);
  on_design_changed (self);
  lw_observe (document, "notify::design", on_design_changed, self);
}
