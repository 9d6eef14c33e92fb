/* A design, as an immutable value. */

#include "config.h"

#include "core/lw-design.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "core/lw-grid.h"
#include "core/lw-text.h"

static const LwParam target_params[] = {
  { LW_PARAM ("kind", LW_PARAM_CHOICE, LwTarget, kind),
    .choices = { "none", "mean", "minutes", "min", "max" } },
  { LW_PARAM ("value", LW_PARAM_NUMBER, LwTarget, value) },
  { LW_PARAM ("tolerance", LW_PARAM_NUMBER, LwTarget, tolerance) },
  { LW_PARAM ("max_sd", LW_PARAM_NUMBER, LwTarget, max_sd) },
  { LW_PARAM ("min_shortest", LW_PARAM_INTEGER, LwTarget, min_shortest), .limits = { 0, G_MAXINT },
    .label = N_ ("Shortest") },
  { LW_PARAM ("tidy", LW_PARAM_FLAG, LwTarget, tidy) },
  { LW_PARAM ("feel", LW_PARAM_CHOICE, LwTarget, feel), .since = 2,
    .choices = { "any", "lively", "gentle" } },
  { LW_PARAM ("max_fall", LW_PARAM_INTEGER, LwTarget, max_fall), .since = 2,
    .limits = { 0, LW_MAX_SQUARES }, .label = N_ ("Longest fall") },
  { LW_PARAM ("safe_from", LW_PARAM_INTEGER, LwTarget, safe_from), .since = 2,
    .limits = { 0, LW_MAX_SQUARES }, .label = N_ ("First safe square") },
  { NULL },
};

const LwParam lw_design_params[] = {
  { LW_PARAM ("title", LW_PARAM_TEXT, LwDesignFields, title), .limits = { 0, LW_MAX_TITLE_LENGTH },
    .label = N_ ("Characters in the title") },
  { LW_PARAM ("squares", LW_PARAM_INTEGER, LwDesignFields, squares), .required = TRUE,
    .limits = { LW_MIN_SQUARES, LW_MAX_SQUARES }, .label = N_ ("Squares") },
  { LW_PARAM ("columns", LW_PARAM_INTEGER, LwDesignFields, columns),
    .limits = { 1, LW_MAX_SQUARES }, .label = N_ ("Columns") },
  { LW_PARAM ("goal", LW_PARAM_INTEGER, LwDesignFields, goal), .since = 2, .may_be_unset = TRUE,
    .limits = { LW_MIN_SQUARES, LW_MAX_SQUARES }, .label = N_ ("Goal") },
  { LW_PARAM ("brief", LW_PARAM_GROUP, LwDesignFields, brief), .required = TRUE,
    .members = lw_brief_params },
  { LW_PARAM ("rules", LW_PARAM_GROUP, LwDesignFields, rules), .members = lw_rule_params },
  { LW_PARAM ("theme", LW_PARAM_CHOICE, LwDesignFields, theme),
    .choices = { "colourful", "calm", "line-art", "painted", "lesson" },
    .choice_labels = { N_ ("Colourful"), N_ ("Calm"), N_ ("Line art"), N_ ("Painted"),
                       N_ ("Lesson") } },
  { LW_PARAM ("players", LW_PARAM_INTEGER, LwDesignFields, players),
    .limits = { 1, LW_MAX_PLAYERS }, .label = N_ ("Players") },
  { LW_PARAM ("seconds_per_throw", LW_PARAM_NUMBER, LwDesignFields, seconds_per_throw),
    .least = LW_MIN_SECONDS_PER_THROW, .limits.max = LW_MAX_SECONDS_PER_THROW,
    .label = N_ ("Seconds a throw") },
  { LW_PARAM ("target", LW_PARAM_GROUP, LwDesignFields, target), .members = target_params },
  { LW_PARAM ("print", LW_PARAM_GROUP, LwDesignFields, print), .since = 2,
    .members = lw_print_params },
  { LW_PARAM ("paragraph", LW_PARAM_TEXT, LwDesignFields, paragraph), .since = 2,
    .limits = { 0, LW_MAX_PARAGRAPH_LENGTH }, .label = N_ ("Characters in the paragraph") },
  { NULL },
};

LwDesignFields
lw_design_fields_default (int squares)
{
  return (LwDesignFields){
    .title = "",
    .squares = squares,
    .columns = lw_grid_default_columns (squares),
    .brief = lw_brief_preset (LW_BRIEF_FREE),
    .rules = lw_rules_default (),
    .look = lw_look_default (),
    .target = { .tolerance = 0.05, .tidy = TRUE },
    .players = 1,
    .seconds_per_throw = 10,
    .paragraph = "",
  };
}

static gboolean
check_target (const LwTarget *target, GError **error)
{
  gboolean needs_value = lw_target_has_value (target);

  if (isfinite (target->value + target->tolerance + target->max_sd)
      && (target->value > 0 || (target->value == 0 && !needs_value)) && target->tolerance >= 0
      && target->max_sd >= 0)
    return TRUE;

  g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                       _ ("A target must be above 0, and its tolerance, spread and shortest route "
                          "cannot be negative."));
  return FALSE;
}

static gboolean
check_goal (const LwDesignFields *fields, GError **error)
{
  if (fields->goal > fields->squares)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                 _ ("The goal cannot be square %d, since the board has only %d."), fields->goal,
                 fields->squares);
  else if (fields->goal != 0 && fields->goal < fields->squares
           && fields->rules.finish == LW_FINISH_PASS)
    g_set_error (
        error, LW_ERROR, LW_ERROR_INVALID,
        _ ("A throw past the last square cannot win, since the goal is square %d and not the "
           "last. Choose another finish, or move the goal."),
        fields->goal);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_jumps (const LwDesignFields *fields, GError **error)
{
  int n_specials = 0;

  for (int i = 0; i < fields->n_jumps; i++)
    {
      n_specials += lw_jump_is_special (&fields->jumps[i]);
      if (fields->jumps[i].kind == LW_MISS
          && !lw_limits_check (fields->jumps[i].turns, (LwRange){ 1, LW_MAX_MISSED_TURNS },
                               _ ("Turns to miss"), error))
        return FALSE;
    }
  return lw_limits_check (fields->n_jumps - n_specials, LW_ANY_COUNT, _ ("Snakes and ladders"),
                          error)
         && lw_limits_check (n_specials, LW_ANY_COUNT, _ ("Special squares"), error);
}

gboolean
lw_design_fields_check (const LwDesignFields *fields, GError **error)
{
  return lw_params_check (lw_design_params, fields, error) && check_jumps (fields, error)
         && check_goal (fields, error) && lw_brief_check (&fields->brief, error)
         && lw_rules_check (&fields->rules, error) && check_target (&fields->target, error)
         && lw_look_check (&fields->look, error) && lw_print_settings_check (&fields->print, error);
}

/* One count serves the whole program, so a jump of another board is never taken for the same. */
static guint
draw_id (void)
{
  static int last;

  return 1 + (guint) g_atomic_int_add (&last, 1);
}

LwDesign *
lw_design_new (const LwDesignFields *fields)
{
  LwDesignFields *design = g_atomic_rc_box_dup (sizeof *fields, (gpointer) fields);
  LwJump *jumps = g_memdup2 (fields->jumps, fields->n_jumps * sizeof (LwJump));

  for (int i = 0; i < fields->n_jumps; i++)
    if (jumps[i].id == 0)
      jumps[i].id = draw_id ();

  design->title = lw_text_clean (fields->title);
  design->paragraph = lw_text_clean (fields->paragraph);
  design->jumps = jumps;
  design->goal = fields->goal != fields->squares ? fields->goal : 0;
  design->captions = lw_captions_ref (fields->captions);
  design->look = lw_look_copy (&fields->look);
  return design;
}

LwDesign *
lw_design_new_for_brief (const LwBrief *brief)
{
  LwDesignFields fields = lw_design_fields_default (brief->squares != 0 ? brief->squares : 100);

  fields.brief = *brief;
  return lw_design_new (&fields);
}

LwDesign *
lw_design_ref (LwDesign *design)
{
  g_return_val_if_fail (design != NULL, NULL);

  return g_atomic_rc_box_acquire ((LwDesignFields *) design);
}

static void
clear_design (gpointer data)
{
  LwDesignFields *design = data;

  g_free ((char *) design->title);
  g_free ((char *) design->paragraph);
  g_free ((LwJump *) design->jumps);
  lw_captions_unref (design->captions);
  lw_look_clear (&design->look);
}

void
lw_design_unref (LwDesign *design)
{
  g_return_if_fail (design != NULL);

  g_atomic_rc_box_release_full ((LwDesignFields *) design, clear_design);
}

void
lw_design_set (LwDesign **slot, LwDesign *design)
{
  LwDesign *old = *slot;

  *slot = design != NULL ? lw_design_ref (design) : NULL;
  if (old != NULL)
    lw_design_unref (old);
}

LwDesign *
lw_design_with_jump (LwDesign *design, int index, const LwJump *jump)
{
  g_autofree LwJump *jumps = g_new (LwJump, design->n_jumps + 1);
  LwDesignFields fields = *design;

  g_return_val_if_fail (index >= LW_NO_JUMP && index < design->n_jumps, NULL);

  fields.jumps = jumps;
  fields.n_jumps = 0;
  for (int i = 0; i < design->n_jumps; i++)
    if (i != index || jump != NULL)
      jumps[fields.n_jumps++] = design->jumps[i];
  if (jump != NULL)
    {
      LwJump *place = &jumps[index != LW_NO_JUMP ? index : fields.n_jumps++];

      *place = *jump;
      place->id = index != LW_NO_JUMP ? design->jumps[index].id : 0;
    }
  return lw_design_new (&fields);
}

LwDesign *
lw_design_with_look_of (LwDesign *design, LwDesign *other)
{
  LwDesignFields fields = *design;

  fields.theme = other->theme;
  fields.look = other->look;
  return lw_design_new (&fields);
}

LwDesign *
lw_design_with_print (LwDesign *design, const LwPrintSettings *print)
{
  LwDesignFields fields = *design;

  fields.print = *print;
  return lw_design_new (&fields);
}

static void
list_image (GPtrArray *images, GHashTable *ids, LwImage *image)
{
  if (image != NULL && g_hash_table_add (ids, (gpointer) image->id))
    g_ptr_array_add (images, (gpointer) image);
}

GPtrArray *
lw_design_list_images (LwDesign *design)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *images = g_ptr_array_new ();

  list_image (images, ids, design->look.background);
  list_image (images, ids, design->look.logo);
  for (int square = 1; square <= lw_captions_get_last (design->captions); square++)
    list_image (images, ids, lw_captions_get_card (design->captions, square).picture);
  return images;
}

gboolean
lw_design_has_images (LwDesign *design)
{
  g_autoptr (GPtrArray) images = lw_design_list_images (design);

  return images->len > 0;
}

int
lw_design_find_start (LwDesign *design, int square)
{
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].from == square)
      return i;
  return LW_NO_JUMP;
}

int
lw_design_find_id (LwDesign *design, guint id)
{
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].id == id)
      return i;
  return LW_NO_JUMP;
}

int
lw_design_count (LwDesign *design, LwJumpKind kind)
{
  int count = 0;

  for (int i = 0; i < design->n_jumps; i++)
    count += design->jumps[i].kind == kind;
  return count;
}

int
lw_design_count_specials (LwDesign *design)
{
  int count = 0;

  for (int i = 0; i < design->n_jumps; i++)
    count += lw_jump_is_special (&design->jumps[i]);
  return count;
}

/* Returns a copy of the jumps of @design in the order of lw_jump_compare(). */
static LwJump *
sort_jumps (LwDesign *design)
{
  LwJump *jumps = g_memdup2 (design->jumps, design->n_jumps * sizeof (LwJump));

  if (jumps != NULL)
    qsort (jumps, design->n_jumps, sizeof (LwJump), lw_jump_compare);
  return jumps;
}

/* The order in which jumps were drawn is not saved: a file lists the snakes first. */
static gboolean
jumps_equal (LwDesign *a, LwDesign *b)
{
  g_autofree LwJump *of_a = sort_jumps (a);
  g_autofree LwJump *of_b = sort_jumps (b);

  for (int i = 0; a->n_jumps == b->n_jumps && i < a->n_jumps; i++)
    if (lw_jump_compare (&of_a[i], &of_b[i]) != 0 || of_a[i].locked != of_b[i].locked
        || of_a[i].bend != of_b[i].bend)
      return FALSE;
  return a->n_jumps == b->n_jumps;
}

gboolean
lw_design_equal (LwDesign *a, LwDesign *b)
{
  return lw_params_equal (lw_design_params, a, b) && jumps_equal (a, b)
         && lw_captions_equal (a->captions, b->captions) && lw_look_equal (&a->look, &b->look);
}

gboolean
lw_design_plays_alike (LwDesign *a, LwDesign *b)
{
  if (a->squares != b->squares || a->goal != b->goal || a->n_jumps != b->n_jumps
      || !lw_rules_play_alike (&a->rules, &b->rules))
    return FALSE;

  for (int i = 0; i < a->n_jumps; i++)
    if (lw_jump_compare (&a->jumps[i], &b->jumps[i]) != 0)
      return FALSE;
  return TRUE;
}

gboolean
lw_design_same_game (LwDesign *a, LwDesign *b)
{
  return a->players == b->players && lw_design_plays_alike (a, b);
}
