/* The deal for a kernel that has a group of games to a register, and what such code shares. */

#pragma once

#include "analysis/simulation/lw-deal-private.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2,popcnt")))
#define AVX2_INLINE AVX2 G_ALWAYS_INLINE static inline

/* What one shuffle can look up. */
#define LW_SLICE_BYTES 16

/* Returns @slice in both halves of a register. */
AVX2_INLINE __m256i
lw_avx2_load_slice (const guint8 *slice)
{
  return _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const void *) slice));
}

/* Deals a burst to the next @n_groups. Fills @dealt, by group and then by throw, with what the
 * slice @by_roll has for each game's roll. */
AVX2 void lw_dealer_deal_avx2 (LwDealer *dealer,
                               int n_rolls,
                               const guint8 *by_roll,
                               int n_groups,
                               __m256i *dealt);

#endif
