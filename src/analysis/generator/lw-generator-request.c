/* Requests to the generator: their defaults, and the refusal of those that no board can meet. */

#include "config.h"

#include "analysis/generator/lw-generator.h"

#include "core/lw-error.h"
#include "core/lw-validator.h"

#include <glib/gi18n.h>

#define SQUARES_PER_JUMP 10

static int
count_locked (LwDesign *design, LwJumpKind kind)
{
  int count = 0;

  for (int i = 0; i < design->n_jumps; i++)
    count += design->jumps[i].locked && design->jumps[i].kind == kind;
  return count;
}

int
lw_generator_default_count (LwDesign *design, LwJumpKind kind)
{
  LwRange allowed = design->brief.count[kind];
  int usual = MAX (design->squares / SQUARES_PER_JUMP, design->squares >= 4 ? 1 : 0);

  if (allowed.max < LW_MAX_JUMPS)
    return allowed.max;
  return MAX (MAX (usual, allowed.min), count_locked (design, kind));
}

LwGeneratorRequest
lw_generator_request_default (LwDesign *design)
{
  return (LwGeneratorRequest){
    .design = design,
    .counts = { LW_DEFAULT_COUNT, LW_DEFAULT_COUNT },
    .seconds = LW_DEFAULT_SEARCH_SECONDS,
    .n_candidates = 1,
  };
}

int
lw_generator_request_get_count (const LwGeneratorRequest *request, LwJumpKind kind)
{
  return request->counts[kind] == LW_DEFAULT_COUNT
             ? lw_generator_default_count (request->design, kind)
             : request->counts[kind];
}

static gboolean
check_count (LwDesign *design, LwJumpKind kind, int count, GError **error)
{
  LwRange allowed = design->brief.count[kind];
  int locked = count_locked (design, kind);

  if (!lw_range_holds (allowed, count))
    {
      g_autofree char *range = allowed.min == allowed.max
                                   ? g_strdup_printf ("%d", allowed.min)
                                   : g_strdup_printf ("%d–%d", allowed.min, allowed.max);

      g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                   /* Translators: %s is a number or a range, such as “5–10”. */
                   kind == LW_SNAKE
                       ? _ ("The number of snakes must be %s to meet the brief, not %d.")
                       : _ ("The number of ladders must be %s to meet the brief, not %d."),
                   range, count);
      return FALSE;
    }
  if (locked > count)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                   kind == LW_SNAKE ? _ ("More snakes are locked (%d) than are asked for (%d).")
                                    : _ ("More ladders are locked (%d) than are asked for (%d)."),
                   locked, count);
      return FALSE;
    }
  return TRUE;
}

/* Returns how many squares can hold an end, if there may be ladders. The validator is asked about
 * the shortest jumps from and to each. */
static int
count_room (LwDesign *design, gboolean with_ladders)
{
  g_autofree guint8 *usable = g_new0 (guint8, design->squares + 1);
  LwDesignFields fields = *design;
  g_autoptr (LwDesign) unmeasured = NULL;
  int room = 0;

  fields.brief.length = LW_ANY_LENGTH;
  unmeasured = lw_design_new (&fields);
  for (int square = 1; square < design->squares; square++)
    {
      LwJump snake = lw_jump_between (square + 1, square);
      LwJump ladder = lw_jump_between (square, square + 1);

      if (lw_validate_lone_jump (unmeasured, &snake)
          || (with_ladders && lw_validate_lone_jump (unmeasured, &ladder)))
        usable[square] = usable[square + 1] = TRUE;
    }
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_jump_is_special (&design->jumps[i]))
      usable[design->jumps[i].from] = FALSE;
  for (int square = 1; square <= design->squares; square++)
    room += usable[square];
  return room;
}

static gboolean
check_room (LwDesign *design, int snakes, int ladders, GError **error)
{
  int n_jumps = snakes + ladders;
  int room = count_room (design, ladders > 0);
  int ends = 2 * n_jumps;

  /* A locked snake may end on 0, which is no square. */
  for (int i = 0; i < design->n_jumps; i++)
    ends -= design->jumps[i].locked && design->jumps[i].kind == LW_SNAKE
            && design->jumps[i].to == 0;

  if (n_jumps > LW_MAX_JUMPS)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                 _ ("A board can have at most %d snakes and ladders."), LW_MAX_JUMPS);
  else if (ends > room)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                 _ ("The snakes and ladders need %d squares for their ends, and the board has room "
                    "for %d."),
                 ends, room);
  /* Each lower end lies at least the shortest length below the top. */
  else if (n_jumps > 0
           && ends - n_jumps > room + lw_design_count_specials (design) - design->brief.length.min)
    g_set_error (
        error, LW_ERROR, LW_ERROR_INVALID,
        _ ("The board is too small for this many snakes and ladders of length %d or more."),
        design->brief.length.min);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_locked_snakes (LwDesign *design, GError **error)
{
  const LwTarget *target = &design->target;

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];

      if (!jump->locked || lw_target_allows (target, jump))
        continue;
      if (target->safe_from > 0 && jump->from >= target->safe_from)
        g_set_error (
            error, LW_ERROR, LW_ERROR_INVALID,
            _ ("The snake from %d to %d stays, but the board is to be safe from square %d."),
            jump->from, jump->to, target->safe_from);
      else
        g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                     _ ("The snake from %d to %d stays, but the longest fall is to be %d."),
                     jump->from, jump->to, target->max_fall);
      return FALSE;
    }
  return TRUE;
}

/* Fails if the longest fall or the safe end leave no place for the @snakes that are not locked. */
static gboolean
check_new_snakes (LwDesign *design, int snakes, GError **error)
{
  const LwTarget *target = &design->target;
  int shortest = design->brief.length.min;
  /* Each needs two squares, and its head lies at least the shortest length above square 1. */
  int least_safe = MAX (2 * snakes, snakes + shortest) + 1;

  if (snakes > 0 && target->max_fall > 0 && target->max_fall < shortest)
    g_set_error (
        error, LW_ERROR, LW_ERROR_INVALID,
        _ ("The longest fall cannot be %d, since the brief asks for snakes of length %d or "
           "more."),
        target->max_fall, shortest);
  else if (snakes > 0 && target->safe_from > 0 && target->safe_from < least_safe)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                 _ ("The board cannot be safe from square %d, since the snakes need the squares up "
                    "to %d at least."),
                 target->safe_from, least_safe - 1);
  else
    return TRUE;
  return FALSE;
}

/* Fails if what stays of @design has a problem that more jumps cannot mend. A generated board
 * shares no squares, whatever its brief allows, so the validator is asked about that too. */
static gboolean
check_locked (LwDesign *design, GError **error)
{
  g_autofree LwJump *jumps = g_new (LwJump, design->n_jumps);
  LwDesignFields fields = *design;

  fields.jumps = jumps;
  fields.n_jumps = 0;
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_generator_keeps (&design->jumps[i]))
      jumps[fields.n_jumps++] = design->jumps[i];

  for (int strict = FALSE; strict <= TRUE; strict++, fields.brief.share = FALSE)
    {
      g_autoptr (LwDesign) locked = lw_design_new (&fields);
      g_autoptr (GPtrArray)
          problems = lw_validate (locked, LW_PROBLEMS_IMPOSSIBLE | LW_PROBLEMS_BRIEF);

      for (guint i = 0; i < problems->len; i++)
        {
          const LwProblem *problem = g_ptr_array_index (problems, i);

          if (!strict && problem->code != LW_PROBLEM_COUNT)
            g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID, problem->message);
          else if (problem->code == LW_PROBLEM_SHARED_SQUARE)
            g_set_error (
                error, LW_ERROR, LW_ERROR_INVALID,
                _ ("Two jumps that stay share square %d, and a generated board shares none."),
                g_array_index (problem->squares, int, 0));
          else
            continue;
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
lw_generator_request_check (const LwGeneratorRequest *request, GError **error)
{
  LwDesign *design = request->design;
  int snakes = lw_generator_request_get_count (request, LW_SNAKE);
  int ladders = lw_generator_request_get_count (request, LW_LADDER);

  return check_locked (design, error) && check_count (design, LW_SNAKE, snakes, error)
         && check_count (design, LW_LADDER, ladders, error)
         && check_room (design, snakes, ladders, error) && check_locked_snakes (design, error)
         && check_new_snakes (design, snakes - count_locked (design, LW_SNAKE), error);
}
