/* LwGenerateForm. A length is asked for in minutes or in throws, and typing either clears the
 * other. A starting point fills the form in as if the board had been saved with its target. */

#include "config.h"

#include "ui/generator/lw-generate-form.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "report/lw-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

#define MAX_SEARCH_SECONDS 3600

/* What a design without a target is offered: about the length of a shop's game. */
#define USUAL_PLAYERS 4
#define USUAL_ROUNDS_PER_SQUARE 0.225

/* The choices of length. */
enum
{
  AS_TYPED,
  QUICKEST,
  SLOWEST,
};

struct _LwGenerateForm
{
  GtkBox parent_instance;

  GtkEditable *minutes;
  GtkEditable *throws;
  GtkSpinButton *players;
  GtkSpinButton *squares;
  GtkDropDown *feel;
  GtkEditable *max_fall;
  GtkEditable *safe_from;
  AdwExpanderRow *more;
  GtkSpinButton *seconds_per_throw;
  GtkEditable *dice;
  GtkSpinButton *snakes;
  GtkSpinButton *ladders;
  GtkSwitch *tidy;
  GtkDropDown *length;
  GtkEditable *tolerance;
  GtkEditable *max_sd;
  GtkEditable *min_shortest;
  GtkEditable *seconds;
  GtkEditable *seed;

  LwDesign *design;
  const LwStartingPoint *point; /* or NULL */
  gboolean in_throws;
  gboolean players_offered; /* they come neither from the design nor from the user */
  gboolean length_typed;    /* so it no longer follows the size */
  gboolean filled;          /* so that a change is the user's */
};

G_DEFINE_FINAL_TYPE (LwGenerateForm, lw_generate_form, GTK_TYPE_BOX)

static guint changed_signal;

static GtkWidget *
get_row (gpointer control)
{
  return gtk_widget_get_ancestor (control, ADW_TYPE_ACTION_ROW);
}

static LwTargetKind
get_kind (LwGenerateForm *self)
{
  guint length = gtk_drop_down_get_selected (self->length);

  if (length == AS_TYPED)
    return self->in_throws ? LW_TARGET_MEAN : LW_TARGET_MINUTES;
  return length == QUICKEST ? LW_TARGET_QUICKEST : LW_TARGET_SLOWEST;
}

static void
on_changed (LwGenerateForm *self)
{
  g_autofree char *pace = NULL;
  gboolean as_typed;

  if (!self->filled)
    return;

  /* Only minutes and a feel need a table. For anything else the board keeps its players. */
  if (self->players_offered)
    {
      gboolean needs_table = get_kind (self) == LW_TARGET_MINUTES
                             || gtk_drop_down_get_selected (self->feel) != LW_TARGET_FEEL_ANY;

      self->filled = FALSE;
      gtk_spin_button_set_value (self->players,
                                 needs_table ? USUAL_PLAYERS : self->design->players);
      self->filled = TRUE;
    }

  as_typed = gtk_drop_down_get_selected (self->length) == AS_TYPED;
  gtk_widget_set_sensitive (get_row (self->minutes), as_typed);
  gtk_widget_set_sensitive (get_row (self->throws), as_typed);
  gtk_widget_set_sensitive (get_row (self->tolerance), as_typed);
  pace = lw_wording_pace (gtk_spin_button_get_value (self->seconds_per_throw));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (get_row (self->players)), pace);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_length_typed (LwGenerateForm *self, GtkEditable *entry)
{
  GtkEditable *other = entry == self->throws ? self->minutes : self->throws;

  if (self->filled && !lw_entry_is_blank (entry))
    {
      self->in_throws = entry == self->throws;
      self->length_typed = TRUE;
      gtk_editable_set_text (other, "");
      gtk_widget_remove_css_class (GTK_WIDGET (other), "error");
    }
  on_changed (self);
}

static void
on_players_changed (LwGenerateForm *self)
{
  if (self->filled)
    self->players_offered = FALSE;
  on_changed (self);
}

/* 0 is shown as a blank. */
static void
show_decimal (GtkEditable *entry, double value)
{
  g_autofree char *text = g_strdup_printf ("%.12g", value);

  gtk_editable_set_text (entry, value != 0 ? text : "");
  gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
}

static void
show_count (GtkSpinButton *button, LwDesign *design, LwJumpKind kind)
{
  LwRange allowed = design->brief.count[kind];

  gtk_spin_button_set_range (button, allowed.min, allowed.max);
  gtk_spin_button_set_value (button, lw_generator_default_count (design, kind));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (get_row (button)),
                               allowed.min == allowed.max ? _ ("Set by the brief") : "");
  gtk_widget_set_sensitive (GTK_WIDGET (button), allowed.min != allowed.max);
}

/* Shows what goes with the size of @design. */
static void
show_sized (LwGenerateForm *self, LwDesign *design)
{
  show_count (self->snakes, design, LW_SNAKE);
  show_count (self->ladders, design, LW_LADDER);
  lw_entry_show_int (self->safe_from, design->target.safe_from, 0);
}

static void
on_squares_changed (LwGenerateForm *self)
{
  g_autoptr (LwDesign) resized = NULL;

  if (!self->filled || self->point == NULL)
    return;

  resized = lw_generate_form_dup_board (self);
  self->filled = FALSE;
  show_sized (self, resized);
  if (!self->length_typed)
    show_decimal (self->minutes, resized->target.value);
  self->filled = TRUE;
  on_changed (self);
}

static void
show_length (LwGenerateForm *self, LwDesign *design)
{
  const LwTarget *target = &design->target;
  int players = self->players_offered ? USUAL_PLAYERS : design->players;
  double usual = lw_design_to_minutes (design, USUAL_ROUNDS_PER_SQUARE * design->squares * players);
  double value = lw_target_has_value (target) ? target->value : MAX (1, round (usual));

  self->in_throws = target->kind == LW_TARGET_MEAN;
  show_decimal (self->throws, self->in_throws ? value : 0);
  show_decimal (self->minutes, self->in_throws ? 0 : value);
  gtk_drop_down_set_selected (self->length, target->kind == LW_TARGET_QUICKEST  ? QUICKEST
                                            : target->kind == LW_TARGET_SLOWEST ? SLOWEST
                                                                                : AS_TYPED);
}

void
lw_generate_form_fill (LwGenerateForm *self, LwDesign *design, const LwStartingPoint *point)
{
  g_autoptr (LwDesign) shown = point != NULL
                                   ? lw_starting_point_apply (point, design, point->squares, NULL)
                                   : lw_design_ref (design);
  g_autofree char *dice = lw_dice_to_string (&shown->rules.dice);
  const LwTarget *target = &shown->target;

  self->filled = FALSE;
  lw_design_set (&self->design, design);
  self->point = point;
  self->length_typed = FALSE;
  self->players_offered = target->kind == LW_TARGET_NONE && shown->players == 1;

  show_length (self, shown);
  show_sized (self, shown);
  gtk_spin_button_set_value (self->players, shown->players);
  gtk_spin_button_set_value (self->squares, shown->squares);
  gtk_drop_down_set_selected (self->feel, target->feel);
  lw_entry_show_int (self->max_fall, target->max_fall, 0);
  gtk_spin_button_set_value (self->seconds_per_throw, shown->seconds_per_throw);
  gtk_editable_set_text (self->dice, dice);
  gtk_switch_set_active (self->tidy, target->tidy);
  show_decimal (self->tolerance, target->tolerance);
  show_decimal (self->max_sd, target->max_sd);
  lw_entry_show_int (self->min_shortest, target->min_shortest, 0);

  gtk_widget_set_visible (get_row (self->throws), point == NULL);
  gtk_widget_set_visible (get_row (self->squares), point != NULL);
  gtk_widget_set_visible (get_row (self->dice), point != NULL);
  /* No demand of a saved target is to be out of sight. */
  adw_expander_row_set_expanded (self->more, gtk_drop_down_get_selected (self->length) != AS_TYPED
                                                 || target->max_sd > 0 || target->min_shortest > 0
                                                 || !target->tidy);
  self->filled = TRUE;
  on_changed (self);
}

void
lw_generate_form_focus_length (LwGenerateForm *self)
{
  if (gtk_drop_down_get_selected (self->length) == AS_TYPED)
    gtk_widget_grab_focus (GTK_WIDGET (self->in_throws ? self->throws : self->minutes));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->length));
}

LwDesign *
lw_generate_form_dup_board (LwGenerateForm *self)
{
  LwDice dice;
  gboolean has_dice = lw_dice_parse (&dice, gtk_editable_get_text (self->dice), NULL);

  if (self->point == NULL)
    return lw_design_ref (self->design);
  return lw_starting_point_apply (self->point, self->design,
                                  gtk_spin_button_get_value_as_int (self->squares),
                                  has_dice ? &dice : NULL);
}

static gboolean
check_board (LwGenerateForm *self, LwDesign *board, GError **error)
{
  LwDice dice;
  gboolean has_dice = lw_dice_parse (&dice, gtk_editable_get_text (self->dice), error);

  lw_widget_set_css_class (GTK_WIDGET (self->dice), "error", !has_dice);
  return has_dice && lw_starting_point_check_fit (board, error);
}

static gboolean
read_target (LwGenerateForm *self, int squares, LwTarget *target, GError **error)
{
  GtkEditable *value = self->in_throws ? self->throws : self->minutes;

  *target = (LwTarget){ .kind = get_kind (self),
                        .tolerance = target->tolerance,
                        .tidy = gtk_switch_get_active (self->tidy),
                        .feel = gtk_drop_down_get_selected (self->feel) };
  if (lw_target_has_value (target)
      && !(lw_entry_read_decimal (value, &target->value, error)
           && lw_entry_read_decimal (self->tolerance, &target->tolerance, error)))
    return FALSE;

  if (!lw_entry_read_int (self->max_fall, 1, LW_MAX_SQUARES, 0, &target->max_fall, error)
      || !lw_entry_read_int (self->safe_from, 1, squares, 0, &target->safe_from, error))
    return FALSE;

  if (lw_entry_is_blank (self->max_sd))
    gtk_widget_remove_css_class (GTK_WIDGET (self->max_sd), "error");
  else if (!lw_entry_read_decimal (self->max_sd, &target->max_sd, error))
    return FALSE;
  else if (target->max_sd == 0)
    {
      /* To the generator, 0 would mean the opposite. */
      gtk_widget_add_css_class (GTK_WIDGET (self->max_sd), "error");
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("The greatest spread (standard deviation) must be above 0. Leave it "
                              "blank to allow any."));
      return FALSE;
    }
  return lw_entry_read_int (self->min_shortest, 0, LW_MAX_THROWS, 0, &target->min_shortest, error);
}

LwGeneratorRequest *
lw_generate_form_read (LwGenerateForm *self, GError **error)
{
  g_autoptr (LwDesign) board = lw_generate_form_dup_board (self);
  LwDesignFields fields = *board;
  LwGeneratorRequest request = lw_generator_request_default (NULL);
  g_autoptr (LwDesign) wanted = NULL;
  int seconds;
  gint64 seed;

  fields.players = gtk_spin_button_get_value_as_int (self->players);
  fields.seconds_per_throw = gtk_spin_button_get_value (self->seconds_per_throw);
  request.counts[LW_SNAKE] = gtk_spin_button_get_value_as_int (self->snakes);
  request.counts[LW_LADDER] = gtk_spin_button_get_value_as_int (self->ladders);
  if (!check_board (self, board, error)
      || !read_target (self, board->squares, &fields.target, error)
      || !lw_entry_read_int (self->seconds, 1, MAX_SEARCH_SECONDS, LW_DEFAULT_SEARCH_SECONDS,
                             &seconds, error)
      || !lw_entry_read_optional (self->seed, 0, LW_MAX_SEED, (gint64) lw_random_fresh_seed (),
                                  &seed, error)
      || !lw_design_fields_check (&fields, error))
    return NULL;

  request.design = wanted = lw_design_new (&fields);
  if (!lw_generator_request_check (&request, error))
    return NULL;

  lw_design_ref (wanted);
  request.seconds = seconds;
  request.seed = seed;
  return g_memdup2 (&request, sizeof request);
}

void
lw_generate_form_free_request (LwGeneratorRequest *request)
{
  lw_design_unref (request->design);
  g_free (request);
}

static void
lw_generate_form_dispose (GObject *object)
{
  /* Entries report changes as they are taken apart. */
  LW_GENERATE_FORM (object)->filled = FALSE;
  lw_design_set (&LW_GENERATE_FORM (object)->design, NULL);

  G_OBJECT_CLASS (lw_generate_form_parent_class)->dispose (object);
}

static void
lw_generate_form_class_init (LwGenerateFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_generate_form_dispose;

  changed_signal = g_signal_new ("changed", LW_TYPE_GENERATE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("generator/lw-generate-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, minutes);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, throws);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, players);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, squares);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, feel);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, max_fall);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, safe_from);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, more);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, seconds_per_throw);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, dice);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, snakes);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, ladders);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, tidy);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, length);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, tolerance);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, max_sd);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, min_shortest);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, seconds);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateForm, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_length_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_players_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_squares_changed);
}

static void
lw_generate_form_init (LwGenerateForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_entry_show_int (self->seconds, LW_DEFAULT_SEARCH_SECONDS, 0);
}
