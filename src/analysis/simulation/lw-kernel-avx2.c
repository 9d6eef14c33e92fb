/* The AVX2 kernel: one player and dice that fall in up to six ways, 32 games to a register.
 *
 * A game is a byte. On most boards, where a throw leads depends only on the square plus the total,
 * or else the piece stays put. Then the whole chain is one table of up to 128 bytes, indexed by
 * that sum, and byte shuffles look it up without touching memory. prepare() tries to fold the chain
 * in this way, checks every step against the result, and leaves the game to another kernel if any
 * differs. Won and hopeless games are parked on two squares so far past the end that every throw
 * from them stays put. */

#include "analysis/simulation/lw-kernel-private.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__ ((target ("avx2,popcnt")))
#define AVX2_INLINE AVX2 G_ALWAYS_INLINE static inline

#define SLICE_BYTES 16 /* what one shuffle can look up */
#define MAX_SLICES 8
#define STAY 0x80 /* the bit that a blend looks at */

typedef struct
{
  guint8 slices[MAX_SLICES][SLICE_BYTES]; /* the table, each slice XORed with the one before */
  guint8 advances[SLICE_BYTES];           /* by roll: its total less the lowest total */
  guint64 squeezes[256]; /* by mask of eight games: the shuffle that moves those to the front */
  int n_slices;
  guint8 won;
  guint8 hopeless;
} Tables;

/* Word i of the four lanes' states is in words[i]. */
typedef struct
{
  __m256i words[4];
} Lanes;

/* The words of one hand for a group. */
typedef struct
{
  __m256i front;
  __m256i back;
} Hand;

static int
get_advance (const LwChain *chain, int outcome)
{
  return chain->chances[outcome].outcome.total - chain->chances[0].outcome.total;
}

static int
get_destination (const LwSetup *setup, const Tables *tables, int state, int outcome)
{
  int next = lw_chain_get_steps (setup->chain, state)[outcome].next;

  if (next == setup->chain->squares)
    return tables->won;
  return setup->reach->can_win[next] ? next : tables->hopeless;
}

/* Fills @board, and returns whether it gives every step that a game can take. */
static gboolean
fold_chain (const LwSetup *setup, const Tables *tables, guint8 *board)
{
  const LwChain *chain = setup->chain;

  for (int checking = FALSE; checking <= TRUE; checking++)
    for (int state = 0; state < chain->squares; state++)
      {
        if (!setup->reach->reachable[state] || !setup->reach->can_win[state])
          continue;
        for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
          {
            guint8 *entry = &board[state + get_advance (chain, outcome)];
            int destination = get_destination (setup, tables, state, outcome);

            if (!checking && destination != state)
              *entry = destination;
            if (checking && destination != (*entry == STAY ? state : *entry))
              return FALSE;
          }
      }
  return TRUE;
}

static gboolean
prepare (LwSetup *setup)
{
  const LwChain *chain = setup->chain;
  int span = get_advance (chain, chain->n_outcomes - 1);
  int size = chain->squares + 2 * span + 2;
  guint8 board[MAX_SLICES * SLICE_BYTES];
  Tables tables = { 0 };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("popcnt")
      || setup->options.players > 1 || setup->deal.hand_throws != 3
      || chain->n_states > chain->squares + 1 || size > (int) sizeof board)
    return FALSE;

  tables.won = chain->squares + span;
  tables.hopeless = tables.won + 1;
  tables.n_slices = (size + SLICE_BYTES - 1) / SLICE_BYTES;
  memset (board, STAY, sizeof board);
  if (!fold_chain (setup, &tables, board))
    return FALSE;

  for (int i = 0; i < (int) sizeof board; i++)
    tables.slices[i / SLICE_BYTES][i % SLICE_BYTES] =
        board[i] ^ (i < SLICE_BYTES ? 0 : board[i - SLICE_BYTES]);
  /* The first hands differ only in their last roll. */
  for (int roll = 0; roll < chain->n_rolls; roll++)
    tables.advances[roll] = get_advance (chain, setup->deal.outcomes[roll][2]);
  for (guint mask = 0; mask < G_N_ELEMENTS (tables.squeezes); mask++)
    for (int game = 7; game >= 0; game--)
      if ((mask >> game) & 1)
        tables.squeezes[mask] = tables.squeezes[mask] << 8 | game;

  setup->tables = g_memdup2 (&tables, sizeof tables);
  return TRUE;
}

static void
line_up (const LwSetup *setup, gpointer line, int n_games)
{
  memset (line, setup->chain->start, n_games);
}

AVX2_INLINE __m256i
rotate_left (__m256i value, int bits)
{
  return _mm256_slli_epi64 (value, bits) | _mm256_srli_epi64 (value, 64 - bits);
}

/* lw_random_next() for all four lanes. */
AVX2_INLINE __m256i
draw (Lanes *lanes)
{
  __m256i *s = lanes->words;
  __m256i result = _mm256_add_epi64 (rotate_left (_mm256_add_epi64 (s[0], s[3]), 23), s[0]);
  __m256i shifted = _mm256_slli_epi64 (s[1], 17);

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate_left (s[3], 45);
  return result;
}

AVX2_INLINE Hand
deal_hand (Lanes *lanes, LwDealer *dealer, __m256i n_values, __m256i unfair)
{
  Hand hand;
  __m256i lowest;
  __m256i shortfall;

  hand.front = draw (lanes);
  hand.back = draw (lanes);
  lowest = _mm256_min_epu16 (_mm256_mullo_epi16 (hand.front, n_values),
                             _mm256_mullo_epi16 (hand.back, n_values));
  shortfall = _mm256_subs_epu16 (unfair, lowest);
  if (G_UNLIKELY (!_mm256_testz_si256 (shortfall, shortfall)))
    {
      guint16 words[LW_GROUP_GAMES];

      memcpy (words, &hand, sizeof words);
      lw_dealer_replace_unfair (dealer, words, LW_GROUP_GAMES);
      memcpy (&hand, words, sizeof words);
    }
  return hand;
}

/* Takes the next roll out of @hand: multiplying by the number of rolls pushes one digit out of the
 * top of each word. Packing leaves the middle two quarters of the group swapped. */
AVX2_INLINE __m256i
take_roll (Hand *hand, __m256i n_rolls)
{
  __m256i rolls = _mm256_packus_epi16 (_mm256_mulhi_epu16 (hand->front, n_rolls),
                                       _mm256_mulhi_epu16 (hand->back, n_rolls));

  hand->front = _mm256_mullo_epi16 (hand->front, n_rolls);
  hand->back = _mm256_mullo_epi16 (hand->back, n_rolls);
  return rolls;
}

AVX2_INLINE __m256i
shuffle_slice (const guint8 *slice, __m256i indices)
{
  return _mm256_shuffle_epi8 (_mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const void *) slice)),
                              indices);
}

/* A shuffle gives 0 for a negative index. So a sum picks up its own slice and all before it, and
 * their XOR is its entry in the table. */
AVX2_INLINE __m256i
move (const Tables *tables, int n_slices, __m256i squares, __m256i rolls)
{
  __m256i sums = _mm256_add_epi8 (squares, shuffle_slice (tables->advances, rolls));
  __m256i entries = _mm256_setzero_si256 ();

#pragma GCC unroll 8
  for (int slice = 0; slice < n_slices; slice++)
    {
      entries ^= shuffle_slice (tables->slices[slice], sums);
      sums = _mm256_sub_epi8 (sums, _mm256_set1_epi8 (SLICE_BYTES));
    }
  return _mm256_blendv_epi8 (entries, squares, entries);
}

/* Appends the games that go on to @end, eight at a time and back in their order. */
AVX2_INLINE guint8 *
squeeze (const Tables *tables, __m256i squares, __m256i won, guint8 *end)
{
  static const int quarters[] = { 0, 2, 1, 3 };
  guint32 live = _mm256_movemask_epi8 (_mm256_cmpgt_epi8 (won, squares));
  guint64 games[4];

  memcpy (games, &squares, sizeof games);
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    {
      guint8 mask = live >> (8 * quarters[i]);

      _mm_storeu_si64 (end, _mm_shuffle_epi8 (_mm_loadu_si64 (&games[quarters[i]]),
                                              _mm_loadu_si64 (&tables->squeezes[mask])));
      end += __builtin_popcount (mask);
    }
  return end;
}

/* Plays a leg, and counts in @won_by the games that are won after each throw. It is inlined once
 * for each value of @n_slices, to unroll the look-up. */
AVX2_INLINE int
play_groups (const LwSetup *setup,
             int n_slices,
             guint8 *line,
             int n_games,
             LwDealer *dealer,
             int won_by[LW_LEG_THROWS])
{
  const Tables *tables = setup->tables;
  __m256i n_rolls = _mm256_set1_epi16 ((short) setup->chain->n_rolls);
  __m256i n_values = _mm256_set1_epi16 ((short) setup->deal.n_values);
  __m256i unfair = _mm256_set1_epi16 ((short) setup->deal.unfair);
  __m256i won = _mm256_set1_epi8 ((char) tables->won);
  guint8 *end = line;
  Lanes lanes;

  for (int i = 0; i < 4; i++)
    lanes.words[i] = (__m256i) (__v4du){ dealer->lanes[0].state[i], dealer->lanes[1].state[i],
                                         dealer->lanes[2].state[i], dealer->lanes[3].state[i] };

  for (int first = 0; first < n_games; first += LW_GROUP_GAMES)
    {
      __m256i squares = _mm256_permute4x64_epi64 (_mm256_loadu_si256 ((const void *) &line[first]),
                                                  _MM_SHUFFLE (3, 1, 2, 0));
      Hand hands[2];

      hands[0] = deal_hand (&lanes, dealer, n_values, unfair);
      hands[1] = deal_hand (&lanes, dealer, n_values, unfair);
#pragma GCC unroll 6
      for (int i = 0; i < LW_LEG_THROWS; i++)
        {
          squares = move (tables, n_slices, squares, take_roll (&hands[i / 3], n_rolls));
          won_by[i] += __builtin_popcount (_mm256_movemask_epi8 (_mm256_cmpeq_epi8 (squares, won)));
        }
      end = squeeze (tables, squares, won, end);
    }

  for (int i = 0; i < 4; i++)
    for (int lane = 0; lane < LW_N_LANES; lane++)
      dealer->lanes[lane].state[i] = lanes.words[i][lane];
  return (int) (end - line);
}

AVX2 static int
play_leg (const LwSetup *setup, gpointer line, int n_games, LwDealer *dealer, LwLeg *leg)
{
  const Tables *tables = setup->tables;
  int won_by[LW_LEG_THROWS] = { 0 };
  int n_left;

  memset ((guint8 *) line + n_games, tables->hopeless, LW_GROUP_GAMES);
  if (tables->n_slices < MAX_SLICES)
    n_left = play_groups (setup, MAX_SLICES - 1, line, n_games, dealer, won_by);
  else
    n_left = play_groups (setup, MAX_SLICES, line, n_games, dealer, won_by);

  for (int i = 0; i < LW_LEG_THROWS; i++)
    leg->wins[i][0] += won_by[i] - (i > 0 ? won_by[i - 1] : 0);
  return n_left;
}

const LwKernel lw_kernel_avx2 = {
  .name = "avx2",
  .game_size = sizeof (guint8),
  .prepare = prepare,
  .line_up = line_up,
  .play_leg = play_leg,
};

#endif
