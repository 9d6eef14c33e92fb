/* LwLookPanel. */

#include "config.h"

#include "ui/look/lw-look-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/lw-theme.h"
#include "ui/captions/lw-card-field.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/look/lw-image-well.h"
#include "ui/look/lw-look-parts.h"

struct _LwLookPanel
{
  GtkBox parent_instance;

  LwCardField *title;
  LwThemeChooser *themes;
  LwImageWell *background;
  LwImageWell *logo;
  GtkWidget *opacity_row;
  GtkRange *opacity;
  LwFontChooser *font;
  LwColourRow *square_colours;
  LwColourRow *frame_colour;
  LwColourRow *text_colour;
  GtkWidget *overruled;
  GtkWidget *reset;
  LwCaptionNotice *notice;
  GtkWidget *card;
  GtkLabel *card_heading;
  LwImageWell *picture;
  LwCardField *caption;
  GtkLabel *captions_summary;

  LwDocument *document;
  LwBoardView *view;
  int square;
};

static guint square_changed_signal;

G_DEFINE_FINAL_TYPE (LwLookPanel, lw_look_panel, GTK_TYPE_BOX)

/* Returns @look with the theme's own font and colours. It borrows. */
static LwLook
without_changes (const LwLook *look)
{
  LwLook plain = lw_look_default ();

  plain.background = look->background;
  plain.opacity = look->opacity;
  plain.logo = look->logo;
  return plain;
}

static char *
word_captions (LwDesign *design)
{
  int count = 0;

  for (int square = 1; square <= design->squares; square++)
    count += lw_captions_get (design->captions, square) != NULL;
  if (count == 0)
    return g_strdup (_ ("None yet"));
  return g_strdup_printf (ngettext ("On %d square", "On %d squares", count), count);
}

static void
select_square (LwLookPanel *self, int square)
{
  if (square == self->square)
    return;

  self->square = square;
  lw_widget_show_or_pass_focus (self->card, square != LW_SLOT_NONE, GTK_WIDGET (self->view));
  if (square != LW_SLOT_NONE)
    {
      lw_label_take_text (self->card_heading, g_strdup_printf (_ ("Square %d"), square));
      lw_image_well_show (self->picture, square, lw_document_get_design (self->document));
      lw_card_field_edit (self->caption, self->document, square, LW_CARD_CAPTION);
    }
  g_signal_emit (self, square_changed_signal, 0);
}

static void
update (LwLookPanel *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  LwLook plain = without_changes (&design->look);

  if (self->square > design->squares)
    select_square (self, LW_SLOT_NONE);
  else if (self->square != LW_SLOT_NONE)
    lw_image_well_show (self->picture, self->square, design);

  lw_image_well_show (self->background, LW_SLOT_BACKGROUND, design);
  lw_image_well_show (self->logo, LW_SLOT_LOGO, design);
  gtk_range_set_value (self->opacity, design->look.opacity);
  gtk_widget_set_visible (self->opacity_row, design->look.background != NULL);
  gtk_widget_set_visible (self->overruled, lw_theme_overrules_text (design));
  lw_widget_show_or_pass_focus (self->reset, !lw_look_equal (&plain, &design->look),
                                GTK_WIDGET (self->font));
  lw_label_take_text (self->captions_summary, word_captions (design));
}

static void
on_opacity_changed (LwLookPanel *self)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  fields.look.opacity = (int) round (gtk_range_get_value (self->opacity));
  lw_document_apply_in_streak (self->document, &fields, self->opacity, NULL);
}

static char *
format_opacity (GtkScale *scale, double value, gpointer data)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), (int) value);
}

static void
reset_all (LwLookPanel *self)
{
  LwDesignFields fields = *lw_document_get_design (self->document);

  fields.look = without_changes (&fields.look);
  lw_document_apply (self->document, &fields, NULL);
}

static void
on_square_chosen (LwLookPanel *self, int square)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    select_square (self, MAX (square, LW_SLOT_NONE));
}

/* Enter leads from the board to the square's controls, which are a long way off by Tab. */
static void
on_square_activated (LwLookPanel *self, int square)
{
  on_square_chosen (self, square);
  if (self->square != LW_SLOT_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (self->caption));
}

static void
go_to_next_caption (LwLookPanel *self)
{
  int next = self->square + 1;

  if (next > lw_document_get_design (self->document)->squares)
    {
      lw_look_panel_deselect (self);
      return;
    }
  lw_board_view_set_cursor_square (self->view, next);
  on_square_activated (self, next);
}

/* The table of captions has room to say what became of a list. */
static void
pass_on_list (LwLookPanel *self, const char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-captions", "(is)", self->square, text);
}

static gboolean
end_streak_at_press (LwDocument *document, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
      || gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN)
    lw_document_end_streak (document);
  return GDK_EVENT_PROPAGATE;
}

/* Makes a press on @widget, and the focus leaving it, end the undo step. */
static void
end_streaks_at (gpointer widget, LwDocument *document)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  /* A gesture would have to contend with the widget's own. */
  GtkEventController *events = gtk_event_controller_legacy_new ();

  lw_observe (focus, "leave", lw_document_end_streak, document);
  gtk_widget_add_controller (widget, focus);
  lw_observe (events, "event", end_streak_at_press, document);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, events);
}

static void
lw_look_panel_unmap (GtkWidget *widget)
{
  lw_look_panel_deselect (LW_LOOK_PANEL (widget));

  GTK_WIDGET_CLASS (lw_look_panel_parent_class)->unmap (widget);
}

static void
lw_look_panel_class_init (LwLookPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = lw_look_panel_unmap;
  square_changed_signal = lw_signal_plain (klass, "square-changed");

  g_type_ensure (LW_TYPE_CAPTION_NOTICE);
  g_type_ensure (LW_TYPE_CARD_FIELD);
  g_type_ensure (LW_TYPE_COLOUR_ROW);
  g_type_ensure (LW_TYPE_FONT_CHOOSER);
  g_type_ensure (LW_TYPE_IMAGE_WELL);
  g_type_ensure (LW_TYPE_THEME_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("look/lw-look-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, title);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, themes);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, background);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, logo);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, opacity_row);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, opacity);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, font);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, square_colours);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, frame_colour);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, text_colour);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, overruled);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, reset);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, notice);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, card);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, card_heading);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, LwLookPanel, captions_summary);
  gtk_widget_class_bind_template_callback (widget_class, on_opacity_changed);
  gtk_widget_class_bind_template_callback (widget_class, reset_all);
  gtk_widget_class_bind_template_callback (widget_class, go_to_next_caption);
  gtk_widget_class_bind_template_callback (widget_class, pass_on_list);
  gtk_widget_class_bind_template_callback (widget_class, lw_label_show_text);
  gtk_widget_class_bind_template_callback (widget_class, lw_look_panel_deselect);
}

static void
lw_look_panel_init (LwLookPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_scale_set_format_value_func (GTK_SCALE (self->opacity), format_opacity, NULL, NULL);
}

void
lw_look_panel_bind (LwLookPanel *self, LwDocument *document, LwBoardView *view)
{
  self->document = document;
  self->view = view;
  lw_card_field_edit (self->title, document, LW_CARD_FIELD_TITLE, LW_CARD_CAPTION);
  lw_theme_chooser_bind (self->themes, document);
  lw_font_chooser_bind (self->font, document);
  lw_colour_row_bind (self->square_colours, document, LW_COLOURED_SQUARES);
  lw_colour_row_bind (self->frame_colour, document, LW_COLOURED_FRAME);
  lw_colour_row_bind (self->text_colour, document, LW_COLOURED_TEXT);
  lw_caption_notice_bind (self->notice, document);
  end_streaks_at (self->title, document);
  end_streaks_at (self->caption, document);
  end_streaks_at (self->opacity, document);

  lw_observe (view, "pressed", on_square_chosen, self);
  lw_observe (view, "cursor-moved", on_square_chosen, self);
  lw_observe (view, "menu-wanted", on_square_chosen, self);
  lw_observe (view, "activated", on_square_activated, self);
  lw_observe (document, "notify::design", update, self);
  update (self);
}

int
lw_look_panel_get_square (LwLookPanel *self)
{
  return self->square;
}

void
lw_look_panel_edit_caption (LwLookPanel *self)
{
  on_square_activated (self, MAX (lw_board_view_get_cursor_square (self->view), 1));
}

void
lw_look_panel_deselect (LwLookPanel *self)
{
  select_square (self, LW_SLOT_NONE);
}
