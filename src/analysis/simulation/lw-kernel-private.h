/* Kernels: the code that plays one leg for a line of games.
 *
 * Each keeps the line in a form of its own, but all get their dice as lw-deal-private.h says, and
 * their moves from the chain, so any that can play a game gives the same result. */

#pragma once

#include "analysis/simulation/lw-batch.h"
#include "analysis/simulation/lw-deal-private.h"
#include "core/lw-reach.h"

typedef struct _LwKernel LwKernel;

/* All that is needed to play a batch. Threads share it, and only read it. */
typedef struct
{
  LwBatchOptions options;
  LwChain *chain;
  LwReach *reach;
  LwDeal deal;
  const LwKernel *kernel;
  gpointer tables; /* the kernel's own */
} LwSetup;

/* The games that were won in one leg. */
typedef struct
{
  int wins[LW_LEG_THROWS][LW_MAX_PLAYERS]; /* by throw, then by seat */
  int winners[LW_LEG_THROWS]; /* by throw: the number of one such game; general kernel only */
} LwLeg;

struct _LwKernel
{
  const char *name;
  gsize game_size; /* the bytes that a game takes in the line */

  /* Returns whether the kernel can play @setup here, and if so may set its tables, for g_free(). */
  gboolean (*prepare) (LwSetup *setup);

  /* Fills @line with @n_games that are about to begin. It has room for a group more. */
  void (*line_up) (const LwSetup *setup, gpointer line, int n_games);

  /* Plays a leg, adds its wins to @leg and closes up the line. Returns how many games are left. */
  int (*play_leg) (const LwSetup *setup, gpointer line, int n_games, LwDealer *dealer, LwLeg *leg);
};

#ifdef __x86_64__
extern const LwKernel lw_kernel_avx2;
#endif
extern const LwKernel lw_kernel_stride;
extern const LwKernel lw_kernel_general;

/* A game in the general kernel's line, which is the only one to remember who is who. */
typedef struct
{
  gint32 states[LW_MAX_PLAYERS]; /* by seat */
  guint16 number;                /* its place in the line before the first leg */
  guint16 seat;                  /* who throws next */
} LwGeneralGame;

/* Returns the setup for @design, with the fastest kernel that @options allow. Fails as
 * lw_chain_new() does. */
LwSetup *lw_setup_new (LwDesign *design, const LwBatchOptions *options, GError **error);

/* Frees @setup. */
void lw_setup_free (LwSetup *setup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSetup, lw_setup_free)
