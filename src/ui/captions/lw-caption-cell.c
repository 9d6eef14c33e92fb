/* LwCaptionCell. Its text is a GtkInscription, whose size does not depend on what it says, so that
 * all rows are equally high and a change lays nothing out again. */

#include "config.h"

#include "ui/captions/lw-caption-cell.h"

#include <glib/gi18n.h>

#include "ui/captions/lw-card-field.h"
#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"

struct _LwCaptionCell
{
  GtkWidget parent_instance;

  int column;
  int square;

  GtkInscription *text;
  GtkInscription *number; /* in the column of squares */
  GtkWidget *field;       /* in that of captions or answers, while it has the cursor */
  GtkWidget *choose;      /* in that of pictures */
  GtkWidget *remove;      /* likewise, while it has one */
};

G_DEFINE_FINAL_TYPE (LwCaptionCell, lw_caption_cell, GTK_TYPE_WIDGET)

static void
append_jump (GString *text, LwDesign *design, const LwJump *jump, gboolean starts)
{
  gboolean snake = jump->kind == LW_SNAKE;
  g_autofree char *words = NULL;

  if (lw_jump_is_special (jump))
    words = lw_jump_word_effect (jump, design->rules.start);
  else if (starts)
    words = g_strdup_printf (snake ? _ ("Snake to %d") : _ ("Ladder to %d"), jump->to);
  else
    words = g_strdup_printf (snake ? _ ("Snake from %d") : _ ("Ladder from %d"), jump->from);
  g_string_append (g_string_append (text, text->len > 0 ? "\n" : ""), words);
}

static void
show_square (LwCaptionCell *self, LwDesign *design)
{
  g_autofree char *number = g_strdup_printf ("%d", self->square);
  g_autoptr (GString) text = g_string_new (NULL);
  int start = lw_design_find_start (design, self->square);

  if (self->square == lw_design_get_goal (design))
    g_string_append (text, _ ("Goal"));
  if (start != LW_NO_JUMP)
    append_jump (text, design, &design->jumps[start], TRUE);
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].to == self->square && !lw_jump_is_special (&design->jumps[i]))
      append_jump (text, design, &design->jumps[i], FALSE);

  gtk_inscription_set_text (self->number, number);
  gtk_inscription_set_text (self->text, text->str);
  lw_widget_set_css_class (GTK_WIDGET (self->text), "dim-label", start == LW_NO_JUMP);
}

static void
activate_picture_action (LwCaptionCell *self, GtkWidget *button)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), button == self->choose ? "captions.choose-picture" : "win.remove-image",
      "i", self->square);
}

static GtkWidget *
add_button (LwCaptionCell *self, const char *icon, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_tooltip_text (button, tooltip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (activate_picture_action), self);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

static void
show_picture (LwCaptionCell *self, LwImage *picture, gboolean moved)
{
  GtkButton *choose = GTK_BUTTON (self->choose);
  g_autofree char *name = NULL;

  if (picture != NULL && self->remove == NULL)
    {
      gtk_button_set_child (choose, lw_thumbnail_new_for_images ());
      self->remove = add_button (self, "edit-clear-symbolic", _ ("Remove the Picture"));
      gtk_widget_set_focusable (self->remove, FALSE);
      lw_widget_set_accessible_name (self->remove, _ ("Remove the Picture"));
    }
  if (picture != NULL)
    lw_thumbnail_set_image (LW_THUMBNAIL (gtk_button_get_child (choose)), picture, LW_FIT_CONTAIN);
  else if (self->remove != NULL)
    {
      gtk_button_set_icon_name (choose, "list-add-symbolic");
      g_clear_pointer (&self->remove, gtk_widget_unparent);
    }

  if (!moved)
    return;
  name = lw_card_field_word_name (self->square, LW_CARD_PICTURE);
  lw_widget_set_accessible_name (self->choose, name);
}

static GtkInscription *
add_text (LwCaptionCell *self, LwRange n_characters, int n_lines)
{
  GtkWidget *text = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", n_characters.min, "nat-chars",
                                  n_characters.max, "min-lines", n_lines, "nat-lines", n_lines,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  gtk_widget_set_parent (text, GTK_WIDGET (self));
  return GTK_INSCRIPTION (text);
}

static void
lw_caption_cell_dispose (GObject *object)
{
  lw_widget_remove_children (GTK_WIDGET (object));
  LW_CAPTION_CELL (object)->field = NULL;

  G_OBJECT_CLASS (lw_caption_cell_parent_class)->dispose (object);
}

static void
lw_caption_cell_class_init (LwCaptionCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_caption_cell_dispose;
  gtk_widget_class_set_css_name (widget_class, "captioncell");
}

static void
lw_caption_cell_init (LwCaptionCell *self)
{
}

LwCaptionCell *
lw_caption_cell_new (int column)
{
  gboolean is_text = column == LW_CARD_CAPTION || column == LW_CARD_ANSWER;
  LwCaptionCell *self = g_object_new (LW_TYPE_CAPTION_CELL, NULL);

  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 is_text ? gtk_bin_layout_new ()
                                         : gtk_box_layout_new (GTK_ORIENTATION_HORIZONTAL));
  self->column = column;
  lw_widget_set_css_class (GTK_WIDGET (self), "picture", column == LW_CARD_PICTURE);
  if (is_text)
    self->text = add_text (self, (LwRange){ 10, column == LW_CARD_CAPTION ? 36 : 18 }, 2);
  else if (column == LW_CARD_PICTURE)
    self->choose = add_button (self, "list-add-symbolic", _ ("Choose a Picture"));
  else
    {
      self->number = add_text (self, (LwRange){ 5, 5 }, 1);
      self->text = add_text (self, (LwRange){ 14, 14 }, 2);
      gtk_inscription_set_xalign (self->number, 1);
      gtk_widget_add_css_class (GTK_WIDGET (self->number), "number");
      gtk_widget_add_css_class (GTK_WIDGET (self->text), "caption");
    }
  return self;
}

void
lw_caption_cell_show (LwCaptionCell *self, LwDesign *design, int square)
{
  LwCard card = lw_captions_get_card (design->captions, square);
  gboolean moved = square != self->square;

  self->square = square;
  if (self->column == LW_CELL_SQUARE)
    show_square (self, design);
  else if (self->column == LW_CARD_PICTURE)
    show_picture (self, card.picture, moved);
  else
    gtk_inscription_set_text (self->text, *lw_card_text (&card, self->column));
}

int
lw_caption_cell_get_column (LwCaptionCell *self)
{
  return self->column;
}

int
lw_caption_cell_get_square (LwCaptionCell *self)
{
  return self->square;
}

void
lw_caption_cell_set_field (LwCaptionCell *self, GtkWidget *field)
{
  g_clear_pointer (&self->field, gtk_widget_unparent);
  self->field = field;
  if (field != NULL)
    gtk_widget_set_parent (field, GTK_WIDGET (self));
  gtk_widget_set_opacity (GTK_WIDGET (self->text), field != NULL ? 0 : 1);
}
