/* LwColourRow, the one place that uses GtkColorChooserWidget, which newer GTK replaces. Its editor
 * opens in a popover, so that the board is seen to change. All that is done there is one undo step.
 */

#include "config.h"

#include "ui/look/lw-look-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/lw-theme.h"
#include "ui/common/lw-widgets.h"

#define SWATCHES_TO_A_LINE 6
#define CHANNEL_MAX 255
#define NEW_COLOUR LW_COLOUR (0xd8d8d8)

typedef struct
{
  LwColour colours[LW_MAX_SQUARE_COLOURS];
  int count; /* 0 for the theme's own */
} Colours;

struct _LwColourRow
{
  GtkBox parent_instance;

  GtkWidget *swatches[LW_MAX_SQUARE_COLOURS];
  GtkWidget *add;
  GtkWidget *reset;
  GtkWidget *popover; /* made when it is first wanted, with the next two */
  GtkWidget *chooser;
  GtkWidget *remove;

  LwDocument *document;
  LwColoured part;
  Colours shown;
  int edited; /* the index of the colour in the chooser, or -1 */
};

G_DEFINE_FINAL_TYPE (LwColourRow, lw_colour_row, GTK_TYPE_BOX)

static Colours
get_colours (LwColoured part, const LwLook *look)
{
  LwColour single = part == LW_COLOURED_FRAME ? look->frame : look->text;
  Colours squares = { .count = look->n_squares };

  memcpy (squares.colours, look->squares, sizeof squares.colours);
  return part == LW_COLOURED_SQUARES ? squares : (Colours){ { single }, single != 0 };
}

static void
apply (LwColourRow *self, Colours colours, gconstpointer streak)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  if (self->part == LW_COLOURED_FRAME)
    fields.look.frame = colours.colours[0];
  else if (self->part == LW_COLOURED_TEXT)
    fields.look.text = colours.colours[0];
  else
    {
      memcpy (fields.look.squares, colours.colours, sizeof colours.colours);
      fields.look.n_squares = colours.count;
    }
  lw_document_apply_in_streak (self->document, &fields, streak, NULL);
}

static GdkRGBA
to_rgba (LwColour colour)
{
  return (GdkRGBA){ (float) (colour >> 16 & CHANNEL_MAX) / CHANNEL_MAX,
                    (float) (colour >> 8 & CHANNEL_MAX) / CHANNEL_MAX,
                    (float) (colour & CHANNEL_MAX) / CHANNEL_MAX, 1 };
}

static LwColour
from_rgba (GdkRGBA rgba)
{
  return LW_COLOUR (lroundf (rgba.red * CHANNEL_MAX) << 16 | lroundf (rgba.green * CHANNEL_MAX) << 8
                    | lroundf (rgba.blue * CHANNEL_MAX));
}

static char *
name_swatch (LwColourRow *self, int index)
{
  g_autofree char *code = g_strdup_printf ("#%06x", self->shown.colours[index] & ~LW_COLOUR (0));

  if (self->part == LW_COLOURED_SQUARES)
    return g_strdup_printf (_ ("Colour %d of the squares: %s"), index + 1, code);
  return g_strdup_printf (self->part == LW_COLOURED_FRAME ? _ ("Colour of the frame: %s")
                                                          : _ ("Colour of the text: %s"),
                          code);
}

static void
on_design_changed (LwColourRow *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  LwLook theme = lw_theme_get_colours (design->theme);
  Colours own = get_colours (self->part, &design->look);
  Colours wanted = own.count > 0 ? own : get_colours (self->part, &theme);

  lw_widget_show_or_pass_focus (self->reset, own.count > 0, self->swatches[0]);
  if (memcmp (&wanted, &self->shown, sizeof wanted) == 0)
    return;

  self->shown = wanted;
  for (int i = 0; i < LW_MAX_SQUARE_COLOURS && self->swatches[i] != NULL; i++)
    {
      g_autofree char *name = name_swatch (self, i);

      lw_widget_show_or_pass_focus (self->swatches[i], i < wanted.count, self->swatches[0]);
      lw_widget_set_accessible_name (self->swatches[i], name);
      gtk_widget_set_tooltip_text (self->swatches[i], name);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->swatches[i])));
    }
  if (self->add != NULL)
    {
      GtkLayoutChild *place = gtk_layout_manager_get_layout_child (
          gtk_widget_get_layout_manager (gtk_widget_get_parent (self->add)), self->add);

      g_object_set (place, "column", wanted.count % SWATCHES_TO_A_LINE, "row",
                    wanted.count / SWATCHES_TO_A_LINE, NULL);
      lw_widget_show_or_pass_focus (self->add, wanted.count < LW_MAX_SQUARE_COLOURS,
                                    self->swatches[0]);
    }
}

static gboolean
is_editing (LwColourRow *self)
{
  return self->edited >= 0 && self->edited < self->shown.count;
}

static void
on_colour_picked (LwColourRow *self)
{
  Colours colours = self->shown;
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->chooser), &rgba);
  if (!is_editing (self) || colours.colours[self->edited] == from_rgba (rgba))
    return;

  colours.colours[self->edited] = from_rgba (rgba);
  apply (self, colours, self);
}

static void
remove_colour (LwColourRow *self)
{
  Colours colours = self->shown;

  if (is_editing (self) && colours.count > 1)
    {
      colours.count--;
      for (int i = self->edited; i < colours.count; i++)
        colours.colours[i] = colours.colours[i + 1];
      apply (self, colours, self);
    }
  gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
on_closed (LwColourRow *self)
{
  int index = CLAMP (self->edited, 0, self->shown.count - 1);

  self->edited = -1;
  lw_document_end_streak (self->document);
  gtk_widget_grab_focus (self->swatches[index]);
}

/* GTK would ignore a code that is copied without its sign. */
static void
complete_code (GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry);
  int start = 0;

  if (g_regex_match_simple ("^[0-9a-f]{6}$", text, G_REGEX_CASELESS, 0))
    gtk_editable_insert_text (entry, "#", 1, &start);
}

static void
make_popover (LwColourRow *self)
{
  GtkWidget *code;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);

  self->chooser = g_object_new (GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", FALSE, NULL);
  code = lw_widget_find_part (self->chooser, GTK_TYPE_ENTRY);
  if (code != NULL)
    g_signal_connect (code, "changed", G_CALLBACK (complete_code), NULL);
  self->remove = gtk_button_new_with_mnemonic (_ ("_Remove This Colour"));
  gtk_box_append (GTK_BOX (box), self->chooser);
  gtk_box_append (GTK_BOX (box), self->remove);

  /* Upwards it covers the page, and leaves the board in sight. It must be able to shrink, since
   * GTK closes a popover that the screen has no room for. */
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, "position", GTK_POS_TOP, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  lw_widget_name_controls (self->popover);
  lw_observe (self->chooser, "notify::rgba", on_colour_picked, self);
  lw_observe (self->remove, "clicked", remove_colour, self);
  lw_observe (self->popover, "closed", on_closed, self);
}

static void
edit (LwColourRow *self, int index, GtkWidget *anchor)
{
  GdkRGBA rgba = to_rgba (self->shown.colours[index]);
  graphene_rect_t bounds;

  if (self->popover == NULL)
    make_popover (self);

  /* The editor takes its colour from the chooser only as it opens. */
  self->edited = -1;
  g_object_set (self->chooser, "show-editor", FALSE, "rgba", &rgba, "show-editor", TRUE, NULL);
  self->edited = index;

  gtk_widget_set_visible (self->remove, self->shown.count > 1);
  if (gtk_widget_compute_bounds (anchor, GTK_WIDGET (self), &bounds))
    gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                                 &(GdkRectangle){ (int) bounds.origin.x, 0, (int) bounds.size.width,
                                                  gtk_widget_get_height (GTK_WIDGET (self)) });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static int
find_swatch (LwColourRow *self, GtkWidget *swatch)
{
  int index = 0;

  while (self->swatches[index] != swatch)
    index++;
  return index;
}

static void
on_swatch_clicked (LwColourRow *self, GtkWidget *swatch)
{
  edit (self, find_swatch (self, swatch), swatch);
}

/* It begins as a pale grey, so that the board shows at once which squares will have it. */
static void
add_colour (LwColourRow *self)
{
  Colours colours = self->shown;

  if (colours.count == LW_MAX_SQUARE_COLOURS)
    return;

  colours.colours[colours.count++] = NEW_COLOUR;
  apply (self, colours, self);
  edit (self, colours.count - 1, self->add);
}

static void
reset (LwColourRow *self)
{
  apply (self, (Colours){ 0 }, NULL);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LwColourRow *self = data;
  GdkRGBA rgba =
      to_rgba (self->shown.colours[find_swatch (self, gtk_widget_get_parent (GTK_WIDGET (area)))]);

  gdk_cairo_set_source_rgba (cr, &rgba);
  cairo_paint (cr);
}

static void
lw_colour_row_class_init (LwColourRowClass *klass)
{
}

static void
lw_colour_row_init (LwColourRow *self)
{
  self->edited = -1;
}

static GtkWidget *
make_swatch (LwColourRow *self)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWidget *swatch = g_object_new (GTK_TYPE_BUTTON, "child", area, "overflow", GTK_OVERFLOW_HIDDEN,
                                    NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch, self, NULL);
  gtk_widget_add_css_class (swatch, "swatch");
  lw_observe (swatch, "clicked", on_swatch_clicked, self);
  return swatch;
}

static GtkWidget *
make_tool (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "swatch");
  return button;
}

void
lw_colour_row_bind (LwColourRow *self, LwDocument *document, LwColoured part)
{
  static const char *const reset_names[] = {
    [LW_COLOURED_SQUARES] = N_ ("Use the Theme’s Colours for the Squares"),
    [LW_COLOURED_FRAME] = N_ ("Use the Theme’s Colour for the Frame"),
    [LW_COLOURED_TEXT] = N_ ("Use the Theme’s Colour for the Text"),
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 5, "row-spacing", 5, "hexpand",
                                TRUE, NULL);

  self->document = document;
  self->part = part;
  for (int i = 0; i < (part == LW_COLOURED_SQUARES ? LW_MAX_SQUARE_COLOURS : 1); i++)
    {
      self->swatches[i] = make_swatch (self);
      gtk_grid_attach (grid, self->swatches[i], i % SWATCHES_TO_A_LINE, i / SWATCHES_TO_A_LINE, 1,
                       1);
    }
  if (part == LW_COLOURED_SQUARES)
    {
      self->add = make_tool ("list-add-symbolic", _ ("Add a Colour"));
      gtk_grid_attach (grid, self->add, 0, 0, 1, 1);
      lw_observe (self->add, "clicked", add_colour, self);
    }
  self->reset = make_tool ("edit-undo-symbolic", _ (reset_names[part]));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (self), self->reset);

  lw_observe (self->reset, "clicked", reset, self);
  lw_observe (document, "notify::design", on_design_changed, self);
  on_design_changed (self);
}
