/* What goes along when a jump is moved. */

#include "model/lw-carry.h"

typedef struct
{
  int from;
  int to;
} Move;

LwJump
lw_carry_traits (LwDesign *design, int index, LwJump jump)
{
  const LwJump *old = index != LW_NO_JUMP ? &design->jumps[index] : NULL;

  jump.locked = old != NULL && old->locked;
  jump.bend = old != NULL && old->kind == jump.kind ? old->bend : 0;
  return jump;
}

static gboolean
has_card (const LwCaptions *captions, int square)
{
  LwCard card = lw_captions_get_card (captions, square);

  return !lw_card_is_blank (&card);
}

/* Returns the Moves of ends, and notes in @pinned the squares whose cards must stay. */
static GArray *
list_moves (LwDesign *before, LwDesign *after, gboolean *pinned)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));
  int goal = lw_design_get_goal (before);

  pinned[0] = TRUE;
  pinned[goal] = has_card (before->captions, goal);
  for (int i = 0; i < before->n_jumps; i++)
    {
      const LwJump *old = &before->jumps[i];
      const LwJump *now = &after->jumps[i];
      Move ends[] = { { old->from, now->from }, { old->to, now->to } };

      for (int end = 0; end < MIN (lw_jump_count_ends (old), lw_jump_count_ends (now)); end++)
        {
          if (ends[end].from == 0 || !has_card (before->captions, ends[end].from))
            continue;
          if (ends[end].from == ends[end].to)
            pinned[ends[end].from] = TRUE;
          else
            g_array_append_val (moves, ends[end]);
        }
    }
  return moves;
}

LwCaptions *
lw_carry_captions (LwDesign *before, LwDesign *after)
{
  g_autofree gboolean *pinned = g_new0 (gboolean, before->squares + 1);
  g_autoptr (GArray) moves = list_moves (before, after, pinned);
  LwCaptions *captions = lw_captions_ref (before->captions);

  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);
      g_autoptr (LwCaptions) earlier = NULL;

      if (pinned[move.from] || pinned[move.to])
        continue;

      earlier = captions;
      captions = lw_captions_swap (earlier, move.from, move.to);
      pinned[move.to] = TRUE;
      /* An end may have moved to where another was, whose card has now been put aside. */
      for (Move *later = &g_array_index (moves, Move, i) + 1;
           later < &g_array_index (moves, Move, moves->len); later++)
        if (later->from == move.from || later->from == move.to)
          later->from = move.from + move.to - later->from;
    }
  return captions;
}
