/* The limits past which input is refused, and ranges of whole numbers. */

#pragma once

#include <glib.h>

#define LW_MIN_SQUARES 2
#define LW_MAX_SQUARES 10000
#define LW_MAX_JUMPS 2500 /* snakes and ladders, and as many special squares again */
#define LW_MAX_PLAYERS 8
#define LW_MAX_GAMES G_GINT64_CONSTANT (1000000000000)
#define LW_MAX_THROWS 1000000
#define LW_DEFAULT_MAX_THROWS 100000

#define LW_MIB ((gsize) 1024 * 1024)
#define LW_MAX_FILE_BYTES (4 * LW_MIB) /* of any input but these two */
#define LW_MAX_BOARD_FILE_BYTES (64 * LW_MIB)
#define LW_MAX_IMAGE_BYTES (LW_MAX_BOARD_FILE_BYTES / 4 * 3) /* it grows by a third in a board */
#define LW_MAX_IMAGE_PIXELS 100000000

/* In characters. An answer may be as long as a caption. */
#define LW_MAX_PLAYER_NAME_LENGTH 24
#define LW_MAX_TITLE_LENGTH 200
#define LW_MAX_CAPTION_LENGTH 500
#define LW_MAX_PARAGRAPH_LENGTH 2000

/* Stands for any square this far off a board or further. The distance between two fits in an int.
 */
#define LW_FAR_OFF 1000000000

/* The most throws for which chances are listed one by one. */
#define LW_MAX_DISTRIBUTION 100000

/* The largest integer that every JSON reader keeps exactly. */
#define LW_MAX_SEED ((G_GINT64_CONSTANT (1) << 53) - 1)

/* States times outcomes in a chain: 128 MiB of steps. */
#define LW_MAX_CHAIN_STEPS (1 << 24)

/* Both ends included. */
typedef struct
{
  int min;
  int max;
} LwRange;

/* Whether @value lies in @range. */
static inline gboolean
lw_range_holds (LwRange range, int value)
{
  return value >= range.min && value <= range.max;
}

/* Whether both ends are the same. */
static inline gboolean
lw_range_equal (LwRange a, LwRange b)
{
  return a.min == b.min && a.max == b.max;
}
