/* The controls for what to print or export. Papers, formats and themes are listed in the order of
 * their enums. */

#include "config.h"

#include "ui/export/lw-export-form.h"

#include <adwaita.h>

#include "ui/common/lw-resources.h"

#define USUAL_DPI 300
#define FIELD_CHARS 5 /* as in 3.175 */

/* The list of sizes has these sheets, two sizes to type, and then the products. */
static const int sheet_counts[] = { 1, 2, 4, 9 };
static const LwProduct products[] = { LW_PRODUCT_SQUARE_10,    LW_PRODUCT_BI_FOLD,
                                      LW_PRODUCT_BI_FOLD,      LW_PRODUCT_QUAD_FOLD,
                                      LW_PRODUCT_QUAD_FOLD_20, LW_PRODUCT_SIX_FOLD };

enum
{
  SIZE_WIDTH = G_N_ELEMENTS (sheet_counts),
  SIZE_WIDTH_AND_HEIGHT,
  SIZE_FIRST_PRODUCT,
  SIZE_WIDE_BI_FOLD = SIZE_FIRST_PRODUCT + 2,
  N_SIZES = SIZE_FIRST_PRODUCT + G_N_ELEMENTS (products),
};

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
  GtkSpinButton *height;
  GtkSpinButton *dpi;
  GtkSpinButton *safe;
  GtkSpinButton *vertical_folds;
  GtkSpinButton *horizontal_folds;
  GtkSwitch *questions;
  GtkSwitch *leaflet;
  GtkSwitch *guides;
  GtkSwitch *outlines;
  GtkTextView *paragraph;
  AdwExpanderRow *print_shop;

  LwProduct product;
  gboolean by_dpi; /* rather than by pixels */
  gboolean has_captions;
  gboolean for_printer;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (LwExportForm, lw_export_form, GTK_TYPE_BOX)

static guint changed_signal;

static LwPrintSettings
read_settings (LwExportForm *self, guint size)
{
  LwPrintSettings print = {
    .product = self->product,
    .bleed_mm = gtk_spin_button_get_value (self->bleed),
    .dpi = self->by_dpi ? gtk_spin_button_get_value_as_int (self->dpi) : 0,
    .crop_marks = gtk_switch_get_active (self->crop_marks),
  };

  if (size >= SIZE_WIDTH)
    {
      print.width_mm = gtk_spin_button_get_value (self->width);
      print.tiled = gtk_drop_down_get_selected (self->paper) != LW_PAPER_BOARD;
    }
  if (size >= SIZE_WIDTH_AND_HEIGHT)
    {
      print.height_mm = gtk_spin_button_get_value (self->height);
      print.safe_mm = gtk_spin_button_get_value (self->safe);
      print.folds[LW_FOLD_VERTICAL] = gtk_spin_button_get_value_as_int (self->vertical_folds);
      print.folds[LW_FOLD_HORIZONTAL] = gtk_spin_button_get_value_as_int (self->horizontal_folds);
    }
  return print;
}

LwExportChoices
lw_export_form_read (LwExportForm *self)
{
  gboolean report = gtk_drop_down_get_selected (self->content) == CONTENT_REPORT;
  LwExportFormat format = report || self->for_printer ? LW_EXPORT_PDF
                                                      : gtk_drop_down_get_selected (self->format);
  gboolean pdf = format == LW_EXPORT_PDF;
  guint size = gtk_drop_down_get_selected (self->size);

  return (LwExportChoices){
    .format = format,
    .theme = gtk_drop_down_get_selected (self->theme),
    .options = {
      .paper = gtk_drop_down_get_selected (self->paper),
      .sheets = size < SIZE_WIDTH ? sheet_counts[size] : 1,
      .print = read_settings (self, size),
      .title = report || gtk_switch_get_active (self->title),
      .cut_outs = pdf && gtk_switch_get_active (self->cut_outs),
      .leaflet = pdf && gtk_switch_get_active (self->leaflet),
      .questions = pdf && self->has_captions && gtk_switch_get_active (self->questions),
      .report = report,
      .guides = !report && gtk_switch_get_active (self->guides),
      .outlines = gtk_switch_get_active (self->outlines),
      .pixels = gtk_spin_button_get_value_as_int (self->pixels),
    },
  };
}

char *
lw_export_form_dup_paragraph (LwExportForm *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->paragraph), "text", &text, NULL);
  return text;
}

static void
show_row_of (gpointer control, gboolean shown)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, ADW_TYPE_PREFERENCES_ROW), shown);
}

static void
on_changed (LwExportForm *self)
{
  guint size = gtk_drop_down_get_selected (self->size);
  LwExportChoices choices;
  gboolean board;
  gboolean sized;

  if (self->filling)
    return;

  choices = lw_export_form_read (self);
  board = !choices.options.report;
  sized = board && choices.format != LW_EXPORT_HTML;
  show_row_of (self->format, board && !self->for_printer);
  show_row_of (self->paper, choices.format != LW_EXPORT_HTML);
  show_row_of (self->size, sized);
  show_row_of (self->width, sized && (size == SIZE_WIDTH || size == SIZE_WIDTH_AND_HEIGHT));
  show_row_of (self->height, sized && size == SIZE_WIDTH_AND_HEIGHT);
  show_row_of (self->pixels, choices.format == LW_EXPORT_PNG && !self->by_dpi);
  show_row_of (self->dpi, choices.format == LW_EXPORT_PNG && self->by_dpi);
  show_row_of (self->title, board);
  show_row_of (self->cut_outs, choices.format == LW_EXPORT_PDF);
  show_row_of (self->questions, choices.format == LW_EXPORT_PDF && self->has_captions);
  show_row_of (self->leaflet, choices.format == LW_EXPORT_PDF);
  show_row_of (self->paragraph, choices.options.leaflet || choices.format == LW_EXPORT_HTML);
  show_row_of (self->print_shop, sized);
  show_row_of (self->safe, size >= SIZE_WIDTH_AND_HEIGHT);
  show_row_of (self->vertical_folds, size == SIZE_WIDTH_AND_HEIGHT);
  show_row_of (self->horizontal_folds, size == SIZE_WIDTH_AND_HEIGHT);
  show_row_of (self->outlines, choices.format == LW_EXPORT_SVG);
  g_signal_emit (self, changed_signal, 0);
}

/* A number that @print leaves unset stays in its hidden field. */
static void
show_settings (LwExportForm *self, const LwPrintSettings *print)
{
  self->product = print->product;
  self->by_dpi = print->dpi > 0;
  if (print->width_mm > 0)
    gtk_spin_button_set_value (self->width, print->width_mm);
  if (print->height_mm > 0)
    gtk_spin_button_set_value (self->height, print->height_mm);
  if (print->dpi > 0)
    gtk_spin_button_set_value (self->dpi, print->dpi);
  gtk_spin_button_set_value (self->bleed, print->bleed_mm);
  gtk_spin_button_set_value (self->safe, print->safe_mm);
  gtk_spin_button_set_value (self->vertical_folds, print->folds[LW_FOLD_VERTICAL]);
  gtk_spin_button_set_value (self->horizontal_folds, print->folds[LW_FOLD_HORIZONTAL]);
}

static LwPrintSettings
get_product (guint size)
{
  LwPrintSettings print = lw_print_settings_for_product (
      size >= SIZE_FIRST_PRODUCT ? products[size - SIZE_FIRST_PRODUCT] : LW_PRODUCT_NONE);

  if (size == SIZE_WIDE_BI_FOLD)
    lw_print_settings_turn (&print);
  return print;
}

/* A product brings its settings and its one sheet. They are there to start from for a size that is
 * typed, and go when the board is fitted to a printer's sheets again. */
static void
on_size_changed (LwExportForm *self)
{
  guint size = gtk_drop_down_get_selected (self->size);
  gboolean one_sheet = gtk_drop_down_get_selected (self->paper) == LW_PAPER_BOARD;
  LwPrintSettings print = get_product (size);

  if (self->filling)
    return;

  self->filling = TRUE;
  if (size >= SIZE_FIRST_PRODUCT || (size < SIZE_WIDTH && one_sheet))
    show_settings (self, &print);
  if (size >= SIZE_WIDTH_AND_HEIGHT)
    gtk_drop_down_set_selected (self->paper, LW_PAPER_BOARD);
  else if (size < SIZE_WIDTH && one_sheet)
    gtk_drop_down_set_selected (self->paper, lw_print_options_default ().paper);
  self->product = print.product;
  self->by_dpi = size >= SIZE_WIDTH_AND_HEIGHT;
  self->filling = FALSE;
  on_changed (self);
}

static void
on_paper_changed (LwExportForm *self)
{
  if (!self->filling && gtk_drop_down_get_selected (self->paper) == LW_PAPER_BOARD
      && gtk_drop_down_get_selected (self->size) < SIZE_WIDTH)
    gtk_drop_down_set_selected (self->size, SIZE_WIDTH);
  on_changed (self);
}

static guint
find_size (const LwPrintOptions *options)
{
  const LwPrintSettings *print = &options->print;

  for (guint size = 0; size < N_SIZES; size++)
    {
      LwPrintSettings own = get_product (size);

      if (size < SIZE_WIDTH ? print->width_mm == 0 && options->sheets == sheet_counts[size]
                            : own.product == print->product && own.width_mm == print->width_mm
                                  && own.height_mm == print->height_mm
                                  && memcmp (own.folds, print->folds, sizeof own.folds) == 0)
        return size;
    }
  return lw_print_settings_has_shape (print) ? SIZE_WIDTH_AND_HEIGHT : SIZE_WIDTH;
}

void
lw_export_form_fill (LwExportForm *self,
                     LwDesign *design,
                     const LwExportChoices *choices,
                     gboolean for_printer)
{
  const LwPrintOptions *options = &choices->options;

  self->for_printer = for_printer;
  self->has_captions = design->captions != NULL;
  self->filling = TRUE;
  gtk_drop_down_set_selected (self->content, options->report ? CONTENT_REPORT : CONTENT_BOARD);
  gtk_drop_down_set_selected (self->format, choices->format);
  gtk_drop_down_set_selected (self->paper, options->paper);
  gtk_drop_down_set_selected (self->size, find_size (options));
  show_settings (self, &options->print);
  gtk_spin_button_set_value (self->pixels, options->pixels);
  gtk_drop_down_set_selected (self->theme, choices->theme);
  gtk_switch_set_active (self->title, options->title);
  gtk_switch_set_active (self->cut_outs, options->cut_outs);
  gtk_switch_set_active (self->questions, options->questions);
  gtk_switch_set_active (self->leaflet, options->leaflet);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->paragraph), design->paragraph, -1);
  gtk_switch_set_active (self->crop_marks, options->print.crop_marks);
  gtk_switch_set_active (self->guides, options->guides);
  gtk_switch_set_active (self->outlines, options->outlines);
  adw_expander_row_set_expanded (self->print_shop, options->print.crop_marks || options->guides
                                                       || options->print.bleed_mm > 0);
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
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, height);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, dpi);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, safe);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, vertical_folds);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, horizontal_folds);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, questions);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, leaflet);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, guides);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, outlines);
  gtk_widget_class_bind_template_child (widget_class, LwExportForm, paragraph);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
}

static void
set_up (GtkSpinButton *spin, double value, double min, double max, double step)
{
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), FIELD_CHARS);
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (spin), value, min, max, step, 10 * step,
                            0);
}

static void
lw_export_form_init (LwExportForm *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up (self->width, LW_USUAL_BOARD_MM, LW_MIN_BOARD_MM, LW_MAX_BOARD_MM, 10);
  set_up (self->height, LW_USUAL_BOARD_MM, LW_MIN_BOARD_MM, LW_MAX_BOARD_MM, 10);
  set_up (self->pixels, LW_MIN_PIXELS, LW_MIN_PIXELS, LW_MAX_PIXELS, 100);
  set_up (self->dpi, USUAL_DPI, LW_MIN_DPI, LW_MAX_DPI, 50);
  set_up (self->bleed, 0, 0, LW_MAX_BLEED_MM, 0.5);
  set_up (self->safe, 0, 0, LW_MAX_SAFE_MM, 0.5);
  set_up (self->vertical_folds, 0, 0, LW_MAX_FOLDS, 1);
  set_up (self->horizontal_folds, 0, 0, LW_MAX_FOLDS, 1);
  g_signal_connect_object (gtk_text_view_get_buffer (self->paragraph), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}
