/* The jumps that a reader has found so far. */

#include "config.h"

#include "formats/lw-jump-list-private.h"

#include <glib/gi18n.h>

#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

static guint
hash_jump (gconstpointer data)
{
  const LwJump *jump = data;

  return (guint) jump->from * 40503U + (guint) jump->to;
}

static gboolean
jumps_equal (gconstpointer a, gconstpointer b)
{
  const LwJump *first = a;
  const LwJump *second = b;

  return first->kind == second->kind && first->from == second->from && first->to == second->to;
}

LwJumpList *
lw_jump_list_new (void)
{
  LwJumpList *list = g_new0 (LwJumpList, 1);

  list->jumps = g_array_new (FALSE, FALSE, sizeof (LwJump));
  list->lines = g_array_new (FALSE, FALSE, sizeof (int));
  list->seen = g_hash_table_new_full (hash_jump, jumps_equal, g_free, NULL);
  return list;
}

void
lw_jump_list_free (LwJumpList *list)
{
  g_array_unref (list->jumps);
  g_array_unref (list->lines);
  g_hash_table_unref (list->seen);
  g_free (list);
}

gboolean
lw_jump_list_add (LwJumpList *list, LwJump jump, int line, LwReading *reading, GError **error)
{
  if (g_hash_table_contains (list->seen, &jump))
    {
      if (!lw_reading_has_warned_enough (reading))
        lw_reading_warn (reading, line,
                         _ ("The jump from %d to %d is listed twice, and was kept once."),
                         jump.from, jump.to);
      return TRUE;
    }
  if (list->jumps->len == LW_MAX_JUMPS)
    return lw_refuse_too_many_jumps (error);

  g_hash_table_add (list->seen, g_memdup2 (&jump, sizeof jump));
  g_array_append_val (list->jumps, jump);
  g_array_append_val (list->lines, line);
  return TRUE;
}
