/* LwBoardDialog. A blank goal is the last square. In the brief, a blank entry sets no limit. */

#include "ui/dialogs/lw-dialogs.h"

#include "core/lw-grid.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

/* The choice after the presets. */
#define OWN_NUMBERS (LW_BRIEF_FREE + 1)

#define LW_TYPE_BOARD_DIALOG (lw_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwBoardDialog, lw_board_dialog, LW, BOARD_DIALOG, LwDialog)

struct _LwBoardDialog
{
  LwDialog parent_instance;

  GtkEditable *title;
  GtkEditable *squares;
  GtkEditable *goal;
  GtkEditable *columns;
  GtkDropDown *preset;
  GtkEditable *brief_squares;
  GtkEditable *snakes_min;
  GtkEditable *snakes_max;
  GtkEditable *ladders_min;
  GtkEditable *ladders_max;
  GtkEditable *length_min;
  GtkEditable *length_max;
  GtkSwitch *share;

  LwDocument *document;
  gboolean size_follows; /* the brief asks for the board's size, whatever that is changed to */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (LwBoardDialog, lw_board_dialog, LW_TYPE_DIALOG)

static gboolean
read_range (GtkEditable *min, GtkEditable *max, LwRange any, LwRange *range, GError **error)
{
  return lw_entry_read_int (min, any.min, any.max, any.min, &range->min, error)
         && lw_entry_read_int (max, any.min, any.max, any.max, &range->max, error);
}

static gboolean
read_brief (LwBoardDialog *self, LwBrief *brief, GError **error)
{
  brief->share = gtk_switch_get_active (self->share);
  return lw_entry_read_int (self->brief_squares, LW_MIN_SQUARES, LW_MAX_SQUARES, 0, &brief->squares,
                            error)
         && read_range (self->snakes_min, self->snakes_max, LW_ANY_COUNT, &brief->count[LW_SNAKE],
                        error)
         && read_range (self->ladders_min, self->ladders_max, LW_ANY_COUNT,
                        &brief->count[LW_LADDER], error)
         && read_range (self->length_min, self->length_max, LW_ANY_LENGTH, &brief->length, error);
}

static gboolean
read_fields (LwBoardDialog *self, LwDesignFields *fields, GError **error)
{
  gint64 squares;

  *fields = *lw_document_get_design (self->document);
  fields->title = gtk_editable_get_text (self->title);
  if (!lw_entry_read (self->squares, LW_MIN_SQUARES, LW_MAX_SQUARES, &squares, error))
    return FALSE;

  fields->squares = (int) squares;
  return lw_entry_read_int (self->goal, LW_MIN_SQUARES, LW_MAX_SQUARES, 0, &fields->goal, error)
         && lw_entry_read_int (self->columns, 1, LW_MAX_SQUARES,
                               lw_grid_default_columns (fields->squares), &fields->columns, error)
         && read_brief (self, &fields->brief, error) && lw_design_fields_check (fields, error);
}

static guint
find_preset (const LwBrief *brief)
{
  for (guint choice = 0; choice < OWN_NUMBERS; choice++)
    {
      LwBrief preset = lw_brief_preset (choice);

      if (lw_brief_equal (brief, &preset))
        return choice;
    }
  return OWN_NUMBERS;
}

static void
check (LwBoardDialog *self)
{
  g_autoptr (GError) error = NULL;
  LwDesignFields fields;

  if (self->filling)
    return;

  if (read_fields (self, &fields, &error))
    {
      g_autofree char *columns = g_strdup_printf ("%d", lw_grid_default_columns (fields.squares));
      g_autofree char *last = g_strdup_printf ("%d", fields.squares);

      gtk_entry_set_placeholder_text (GTK_ENTRY (self->goal), last);
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->columns), columns);
      self->size_follows = fields.brief.squares == fields.squares;
      self->filling = TRUE;
      gtk_drop_down_set_selected (self->preset, find_preset (&fields.brief));
      self->filling = FALSE;
    }
  lw_dialog_set_problem (LW_DIALOG (self), error != NULL ? error->message : NULL);
}

static void
show_range (GtkEditable *min, GtkEditable *max, LwRange any, LwRange range)
{
  lw_entry_show_int (min, range.min, any.min);
  lw_entry_show_int (max, range.max, any.max);
}

static void
show_brief (LwBoardDialog *self, LwBrief brief)
{
  self->filling = TRUE;
  lw_entry_show_int (self->brief_squares, brief.squares, 0);
  show_range (self->snakes_min, self->snakes_max, LW_ANY_COUNT, brief.count[LW_SNAKE]);
  show_range (self->ladders_min, self->ladders_max, LW_ANY_COUNT, brief.count[LW_LADDER]);
  show_range (self->length_min, self->length_max, LW_ANY_LENGTH, brief.length);
  gtk_switch_set_active (self->share, brief.share);
  self->filling = FALSE;
  check (self);
}

static void
on_preset_chosen (LwBoardDialog *self)
{
  guint choice = gtk_drop_down_get_selected (self->preset);

  if (!self->filling && choice < OWN_NUMBERS)
    show_brief (self, lw_brief_preset (choice));
}

static void
on_squares_changed (LwBoardDialog *self)
{
  if (self->size_follows)
    {
      self->filling = TRUE;
      gtk_editable_set_text (self->brief_squares, gtk_editable_get_text (self->squares));
      self->filling = FALSE;
    }
  check (self);
}

static void
lw_board_dialog_confirm (LwDialog *dialog)
{
  LwBoardDialog *self = LW_BOARD_DIALOG (dialog);
  LwDesignFields fields;

  if (read_fields (self, &fields, NULL))
    lw_change_apply (GTK_WINDOW (self), self->document, &fields);
}

static void
lw_board_dialog_finalize (GObject *object)
{
  g_object_unref (LW_BOARD_DIALOG (object)->document);

  G_OBJECT_CLASS (lw_board_dialog_parent_class)->finalize (object);
}

static void
lw_board_dialog_class_init (LwBoardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_board_dialog_finalize;
  LW_DIALOG_CLASS (klass)->confirm = lw_board_dialog_confirm;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("dialogs/lw-board-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, squares);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, goal);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, preset);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, brief_squares);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, snakes_min);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, snakes_max);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, ladders_min);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, ladders_max);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, length_min);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, length_max);
  gtk_widget_class_bind_template_child (widget_class, LwBoardDialog, share);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_squares_changed);
}

static void
lw_board_dialog_init (LwBoardDialog *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_board_dialog_present (GtkWindow *parent, LwDocument *document)
{
  LwBoardDialog *self = g_object_new (LW_TYPE_BOARD_DIALOG, "transient-for", parent, NULL);
  LwDesign *design = lw_document_get_design (document);

  self->document = g_object_ref (document);
  gtk_editable_set_text (self->title, design->title);
  lw_entry_show_int (self->squares, design->squares, 0);
  lw_entry_show_int (self->goal, design->goal, 0);
  lw_entry_show_int (self->columns, design->columns, lw_grid_default_columns (design->squares));
  show_brief (self, design->brief);
  gtk_window_present (GTK_WINDOW (self));
}
