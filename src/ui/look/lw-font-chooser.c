/* LwFontChooser. The first item is the theme's own font, and a missing one comes second. */

#include "config.h"

#include "ui/look/lw-look-parts.h"

#include <glib/gi18n.h>

#include "render/art/lw-font.h"
#include "ui/common/lw-widgets.h"

struct _LwFontChooser
{
  GtkBox parent_instance;

  GtkDropDown *list;
  GtkStringList *families; /* belongs to the list; empty until it is first in sight */
  GtkWidget *notice;

  LwDocument *document;
  gboolean has_extra; /* whether the second item is the board's font, and not one of the system's */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (LwFontChooser, lw_font_chooser, GTK_TYPE_BOX)

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *folded_a = g_utf8_casefold (*(const char *const *) a, -1);
  g_autofree char *folded_b = g_utf8_casefold (*(const char *const *) b, -1);

  return g_utf8_collate (folded_a, folded_b);
}

static void
list_families (LwFontChooser *self)
{
  g_autofree PangoFontFamily **families = NULL;
  g_autofree const char **names = NULL;
  int count;

  pango_context_list_families (gtk_widget_get_pango_context (GTK_WIDGET (self)), &families, &count);
  names = g_new0 (const char *, count + 2);
  names[0] = _ ("The theme’s own");
  for (int i = 0; i < count; i++)
    names[i + 1] = pango_font_family_get_name (families[i]);
  qsort (names + 1, count, sizeof *names, compare_names);
  gtk_string_list_splice (self->families, 0, 0, names);
}

/* Returns the position of @font, which is added if it is not listed. */
static guint
place_font (LwFontChooser *self, const char *font)
{
  if (self->has_extra)
    gtk_string_list_remove (self->families, 1);
  self->has_extra = FALSE;
  if (*font == '\0')
    return 0;

  for (guint i = 1; i < g_list_model_get_n_items (G_LIST_MODEL (self->families)); i++)
    if (g_ascii_strcasecmp (font, gtk_string_list_get_string (self->families, i)) == 0)
      return i;

  gtk_string_list_splice (self->families, 1, 0, (const char *[]){ font, NULL });
  self->has_extra = TRUE;
  return 1;
}

static const char *
get_chosen (LwFontChooser *self)
{
  guint position = gtk_drop_down_get_selected (self->list);

  return position != 0 ? gtk_string_list_get_string (self->families, position) : "";
}

static void
update (LwFontChooser *self)
{
  const char *font = lw_document_get_design (self->document)->look.font;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->filling = TRUE;
  if (g_list_model_get_n_items (G_LIST_MODEL (self->families)) == 0)
    list_families (self);
  if (g_strcmp0 (font, get_chosen (self)) != 0)
    gtk_drop_down_set_selected (self->list, place_font (self, font));
  self->filling = FALSE;

  lw_label_take_text (GTK_LABEL (self->notice),
                      *font == '\0' || lw_font_is_installed (font)
                          ? NULL
                          : g_strdup_printf (_ ("“%s” is not installed, so the theme’s font "
                                                "stands in. The board keeps its choice."),
                                             font));
}

static void
on_chosen (LwFontChooser *self)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  fields.look.font = get_chosen (self);
  if (!self->filling && fields.look.font != NULL)
    lw_document_apply (self->document, &fields, NULL);
}

/* GTK measures some 200 rows. An inscription's size does not depend on its text, so only the fonts
 * in sight are loaded, and a long name does not widen the page. */
static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "nat-chars", 12, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "hexpand", TRUE, NULL);

  gtk_list_item_set_child (item, label);
}

/* Each name is set in its own font. */
static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *family = gtk_string_object_get_string (gtk_list_item_get_item (item));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (lw_font_is_installed (family))
    pango_attr_list_insert (attributes, pango_attr_family_new (family));
  g_object_set (gtk_list_item_get_child (item), "text", family, "attributes", attributes, NULL);
}

/* An inscription of GTK 4.8 does not free its attributes. */
static void
unbind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_inscription_set_attributes (GTK_INSCRIPTION (gtk_list_item_get_child (item)), NULL);
}

/* GTK 4.8 opens the list with the focus on a row, where typing would be lost, and would not find
 * "DejaVu Serif" by "serif". */
static void
improve_search (GtkWidget *list)
{
  GtkWidget *search = lw_widget_find_part (list, GTK_TYPE_SEARCH_ENTRY);
  GtkListView *view = lw_widget_find_part (list, GTK_TYPE_LIST_VIEW);
  gpointer model = view != NULL ? gtk_list_view_get_model (view) : NULL;
  GtkFilter *filter = NULL;

  if (search != NULL)
    g_signal_connect_object (gtk_widget_get_ancestor (search, GTK_TYPE_POPOVER), "show",
                             G_CALLBACK (gtk_widget_grab_focus), search,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (GTK_IS_SINGLE_SELECTION (model))
    model = gtk_single_selection_get_model (model);
  if (GTK_IS_FILTER_LIST_MODEL (model))
    filter = gtk_filter_list_model_get_filter (model);
  if (GTK_IS_STRING_FILTER (filter))
    gtk_string_filter_set_match_mode (GTK_STRING_FILTER (filter),
                                      GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
}

static void
lw_font_chooser_class_init (LwFontChooserClass *klass)
{
}

static void
lw_font_chooser_init (LwFontChooser *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_item), NULL);
  self->families = gtk_string_list_new (NULL);
  self->list = GTK_DROP_DOWN (
      gtk_drop_down_new (G_LIST_MODEL (self->families),
                         gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));
  g_object_set (self->list, "enable-search", TRUE, "factory", factory, NULL);
  improve_search (GTK_WIDGET (self->list));
  lw_widget_set_accessible_name (GTK_WIDGET (self->list), _ ("Font"));
  self->notice = lw_label_new_paragraph (NULL, "notice");
  gtk_widget_add_css_class (self->notice, "status");

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  gtk_box_append (GTK_BOX (self), self->notice);
}

void
lw_font_chooser_bind (LwFontChooser *self, LwDocument *document)
{
  self->document = document;
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  lw_observe (document, "notify::design", update, self);
  lw_observe (self->list, "notify::selected", on_chosen, self);
}
