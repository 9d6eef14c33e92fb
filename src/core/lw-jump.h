/* A jump: whatever starts on a square and acts on the piece that comes there. It is a snake, a
 * ladder, or the effect of a special square. */

#pragma once

#include <glib.h>

typedef enum
{
  LW_SNAKE,
  LW_LADDER,
  /* The specials, which are drawn as signs, and which a brief neither counts nor measures. */
  LW_GO,    /* leads to another square, as a snake or a ladder does */
  LW_AGAIN, /* the player throws again */
  LW_MISS,  /* the turn ends, and the player sits out some more */
} LwJumpKind;

/* Of those that a brief counts, which come first. */
#define LW_N_JUMP_KINDS 2

#define LW_MAX_MISSED_TURNS 3
#define LW_MAX_BEND 300

/* The kind is as it was declared, so that an upward snake can be reported. */
typedef struct
{
  LwJumpKind kind;
  int from;
  int to;          /* the same as from, unless lw_jump_leads_away() */
  gboolean locked; /* Suggest leaves it alone, and the generator keeps it, as it does any special */
  int turns;       /* that LW_MISS sits out; 0 for other kinds */
  /* How far the designer has pulled the middle of a snake to the right, looking from its head, in
   * hundredths of a square. 0 leaves its pose to the layout. It has no part in play. */
  int bend;
  /* Stays the same while the jump is moved, locked or put back by undo. It is not saved. A new jump
   * has 0, and gets one from lw_design_new(). */
  guint id;
} LwJump;

typedef enum
{
  LW_END_FROM, /* a snake's head, a ladder's foot, or a special square */
  LW_END_TO,   /* a snake's tail, a ladder's top, or where LW_GO leads */
} LwJumpEnd;

/* The names of the specials in files, from LW_GO on, ending in NULL. */
extern const char *const lw_effect_names[];

/* Whether @jump is the effect of a special square, and so neither a snake nor a ladder. */
static inline gboolean
lw_jump_is_special (const LwJump *jump)
{
  return jump->kind >= LW_N_JUMP_KINDS;
}

/* Returns how many squares @jump holds: its start, and then where it leads, but not for a special.
 */
static inline int
lw_jump_count_ends (const LwJump *jump)
{
  return lw_jump_is_special (jump) ? 1 : 2;
}

/* Whether @jump carries a piece to another square. */
static inline gboolean
lw_jump_leads_away (const LwJump *jump)
{
  return jump->kind != LW_AGAIN && jump->kind != LW_MISS;
}

/* Returns the jump from @from to @to: a snake if that is down, else a ladder. */
static inline LwJump
lw_jump_between (int from, int to)
{
  return (LwJump){ .kind = to < from ? LW_SNAKE : LW_LADDER, .from = from, .to = to };
}

/* Returns the snake or ladder with its @fixed_end on @fixed_square and its other end on
 * @other_square. */
static inline LwJump
lw_jump_with_ends (LwJumpEnd fixed_end, int fixed_square, int other_square)
{
  return fixed_end == LW_END_FROM ? lw_jump_between (fixed_square, other_square)
                                  : lw_jump_between (other_square, fixed_square);
}

/* Returns @jump, of the same kind, with the end that is not @fixed_end moved to @square. One that
 * does not lead away has a single end, which moves. */
LwJump lw_jump_move_end (LwJump jump, LwJumpEnd fixed_end, int square);

/* Orders two LwJumps: by kind, and then by all else that decides how they play. */
int lw_jump_compare (gconstpointer a, gconstpointer b);

/* Returns the words on the sign of the special @jump, where pieces begin on @start: "Miss a turn",
 * "Throw again", "Go back 3", "Back to Start". The caller frees them. */
char *lw_jump_word_effect (const LwJump *jump, int start);
