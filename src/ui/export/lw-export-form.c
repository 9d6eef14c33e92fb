/* The controls for what to print or export. Papers, formats and themes are listed in the order of
 * their enums. */

#include "config.h"

#include "ui/export/lw-export-form.h"

#include <adwaita.h>

#include "ui/common/lw-resources.h"

/* The list of sizes has these, and then the exact width. */
static const int sheet_counts[] = { 1, 2, 4, 9 };
#define EXACT_WIDTH G_N_ELEMENTS (sheet_counts)

enum
{
  CONTENT_BOARD,
  CONTENT_REPORT,
};

struct _LwExportForm
{
  GtkBox parent_instance;

  GtkDropDown *content;
  GtkDropDown *format;
  GtkDropDown *paper;
  GtkDropDown *size;
  GtkSpinButton *width;
  GtkSpinButton *pixels;
  GtkDropDown *theme;
  GtkSwitch *title;
  GtkSwitch *cut_outs;
  GtkSpinButton *bleed;
  GtkSwitch *crop_marks;
  AdwExpanderRow *print_shop;

  gboolean for_printer;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (LwExportForm, lw_export_form, GTK_TYPE_BOX)

static guint changed_signal;

LwExportChoices
lw_export_form_read (LwExportForm *self)
{
  gboolean report = gtk_drop_down_get_selected (self->content) == CONTENT_REPORT;
  LwExportFormat format = report || self->for_printer ? LW_EXPORT_PDF
                                                      : gtk_drop_down_get_selected (self->format);
  LwPaper paper = gtk_drop_down_get_selected (self->paper);
  guint size = paper == LW_PAPER_BOARD ? EXACT_WIDTH : gtk_drop_down_get_selected (self->size);

  return (LwExportChoices){
    .format = format,
    .theme = gtk_drop_down_get_selected (self->theme),
    .options = {
      .paper = paper,
      .sheets = size < EXACT_WIDTH ? sheet_counts[size] : 1,
      .print.width_mm = size < EXACT_WIDTH ? 0 : gtk_spin_button_get_value (self->width),
      .print.bleed_mm = gtk_spin_button_get_value (self->bleed),
      .print.crop_marks = gtk_switch_get_active (self->crop_marks),
      .title = report || gtk_switch_get_active (self->title),
      .cut_outs = format == LW_EXPORT_PDF && gtk_switch_get_active (self->cut_outs),
      .report = report,
      .pixels = gtk_spin_button_get_value_as_int (self->pixels),
    },
  };
}

static void
show_row_of (gpointer control, gboolean shown)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, ADW_TYPE_PREFERENCES_ROW), shown);
}

static void
on_changed (LwExportForm *self)
{
  LwExportChoices choices;
  gboolean board;

  if (self->filling)
    return;

  choices = lw_export_form_read (self);
  board = !choices.options.report;
  show_row_of (self->format, board && !self->for_printer);
  show_row_of (self->size, board && choices.options.paper != LW_PAPER_BOARD);
  show_row_of (self->width, board && choices.options.print.width_mm > 0);
  show_row_of (self->pixels, choices.format == LW_EXPORT_PNG);
  show_row_of (self->title, board);
  show_row_of (self->cut_outs, choices.format == LW_EXPORT_PDF);
  show_row_of (self->print_shop, board);
  g_signal_emit (self, changed_signal, 0);
}

void
lw_export_form_fill (LwExportForm *self, const LwExportChoices *choices, gboolean for_printer)
{
  const LwPrintOptions *options = &choices->options;
  guint size = 0;

  while (size < EXACT_WIDTH
         && (options->print.width_mm > 0 || sheet_counts[size] != options->sheets))
    size++;

  self->for_printer = for_printer;
  self->filling = TRUE;
  gtk_drop_down_set_selected (self->content, options->report ? CONTENT_REPORT : CONTENT_BOARD);
  gtk_drop_down_set_selected (self->format, choices->format);
  gtk_drop_down_set_selected (self->paper, options->paper);
  gtk_drop_down_set_selected (self->size, size);
  if (options->print.width_mm > 0)
    gtk_spin_button_set_value (self->width, options->print.width_mm);
  gtk_spin_button_set_value (self->pixels, options->pixels);
  gtk_drop_down_set_selected (self->theme, choices->theme);
  gtk_switch_set_active (self->title, options->title);
  gtk_switch_set_active (self->cut_outs, options->cut_outs);
  gtk_spin_button_set_value (self->bleed, options->print.bleed_mm);
  gtk_switch_set_active (self->crop_marks, options->print.crop_marks);
  adw_expander_row_set_expanded (self->print_shop,
                                 options->print.crop_marks || options->print.bleed_mm > 0);
  self->filling = FALSE;
  on_changed (self);
}

static void
lw_export_form_class_init (LwExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("export/lw-export-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, content);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, format);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, paper);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, size);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, width);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, pixels);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, theme);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, title);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, cut_outs);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, bleed);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, crop_marks);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, print_shop);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
lw_export_form_init (LwExportForm *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->width, LW_MIN_BOARD_MM, LW_MAX_BOARD_MM);
  gtk_spin_button_set_range (self->pixels, LW_MIN_PIXELS, LW_MAX_PIXELS);
  gtk_spin_button_set_range (self->bleed, 0, LW_MAX_BLEED_MM);
  gtk_spin_button_set_value (self->width, LW_USUAL_BOARD_MM);
}
