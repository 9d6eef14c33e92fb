/* A design: everything that is saved about a board, as an immutable, ref-counted value.
 *
 * To change one, copy its fields, alter the copy and make a new design of it:
 *
 *   LwDesignFields fields = *design;
 *   fields.rules.finish = LW_FINISH_BOUNCE;
 *   changed = lw_design_new (&fields);
 *
 * The copy only borrows, and is good for nothing but that. Whatever takes an LwDesign may keep a
 * reference to it.
 *
 * A design may be half finished or even impossible: lw-validator.h judges it. */

#pragma once

#include "core/lw-brief.h"
#include "core/lw-captions.h"
#include "core/lw-look.h"
#include "core/lw-print-settings.h"
#include "core/lw-rules.h"

/* In place of an index into a design's jumps. */
#define LW_NO_JUMP (-1)

typedef enum
{
  LW_THEME_COLOURFUL,
  LW_THEME_CALM,
  LW_THEME_LINE_ART,
  LW_THEME_PAINTED, /* after the old boards of India */
  LW_THEME_LESSON,  /* for text and pictures */
} LwTheme;

#define LW_N_THEMES (LW_THEME_LESSON + 1)

typedef enum
{
  LW_TARGET_NONE,
  LW_TARGET_MEAN,    /* mean throws of one player */
  LW_TARGET_MINUTES, /* mean minutes, for the design's players and seconds a throw */
  LW_TARGET_QUICKEST,
  LW_TARGET_SLOWEST,
} LwTargetKind;

typedef enum
{
  LW_TARGET_FEEL_ANY,
  LW_TARGET_FEEL_LIVELY, /* the lead changes often, and an early one is not safe */
  LW_TARGET_FEEL_GENTLE, /* falls are short, and few throws make no move */
} LwTargetFeel;

/* The game that the designer is after. */
typedef struct
{
  LwTargetKind kind;
  double value;     /* in throws or minutes */
  double tolerance; /* in the same unit */
  double max_sd;    /* 0 for no cap */
  int min_shortest; /* 0 for no floor */
  gboolean tidy;
  LwTargetFeel feel;
  int max_fall;  /* no snake is longer; 0 for no limit */
  int safe_from; /* no snake's head is on this square or above; 0 for no such square */
} LwTarget;

/* Whether @target is a number of throws or minutes, with a tolerance. */
static inline gboolean
lw_target_has_value (const LwTarget *target)
{
  return target->kind == LW_TARGET_MEAN || target->kind == LW_TARGET_MINUTES;
}

/* Whether @jump keeps to the longest fall and the safe end of @target. Only a snake can fail to. */
static inline gboolean
lw_target_allows (const LwTarget *target, const LwJump *jump)
{
  return jump->kind != LW_SNAKE
         || ((target->max_fall == 0 || jump->from - jump->to <= target->max_fall)
             && (target->safe_from == 0 || jump->from < target->safe_from));
}

#define LW_MIN_SECONDS_PER_THROW 0.1
#define LW_MAX_SECONDS_PER_THROW 600

typedef struct _LwDesign LwDesignFields;
typedef const struct _LwDesign LwDesign;

struct _LwDesign
{
  const char *title; /* "" for none */
  int squares;
  int columns;
  int goal; /* 0 for the last square, wherever that is: see lw_design_get_goal() */
  LwBrief brief;
  LwRules rules;
  const LwJump *jumps; /* specials too, in the order that they were added */
  int n_jumps;
  LwCaptions *captions;
  LwTheme theme;
  LwLook look;
  LwTarget target;
  int players;
  double seconds_per_throw;
  LwPrintSettings print;
  const char *paragraph; /* the designer's own, for the leaflet; "" for none */
};

/* Describes all that a design holds but its jumps, captions and look, in the order of the file. */
extern const LwParam lw_design_params[];

/* Returns the fields of an empty, untitled board of @squares under the free brief and the default
 * rules, for one player. */
LwDesignFields lw_design_fields_default (int squares);

/* Fails with the reason if @fields break a limit, or their brief, rules or target make no sense.
 * Whoever takes fields from a user calls this before lw_design_new(). Jumps are not judged. */
gboolean lw_design_fields_check (const LwDesignFields *fields, GError **error);

/* Returns a new design with its own copy of @fields, and its texts cleaned. */
LwDesign *lw_design_new (const LwDesignFields *fields);

/* Returns a new empty design of the size that @brief asks for, or of 100 squares. */
LwDesign *lw_design_new_for_brief (const LwBrief *brief);

/* Take and drop a reference, from any thread. */
LwDesign *lw_design_ref (LwDesign *design);
void lw_design_unref (LwDesign *design);

/* Makes *@slot hold a reference to @design in place of the one it held. Either may be NULL. */
void lw_design_set (LwDesign **slot, LwDesign *design);

/* Returns a new design in which @jump replaces the one at @index, or is added at the end if @index
 * is LW_NO_JUMP. A replacement takes over the id. A NULL @jump removes the one at @index. Nothing
 * is validated. */
LwDesign *lw_design_with_jump (LwDesign *design, int index, const LwJump *jump);

/* Returns a new design with the theme and look of @other. Its captions and pictures stay. */
LwDesign *lw_design_with_look_of (LwDesign *design, LwDesign *other);

/* Returns a new design with the valid @print for its print settings. */
LwDesign *lw_design_with_print (LwDesign *design, const LwPrintSettings *print);

/* Returns the images of @design, each once and borrowed from it: background, logo, then pictures by
 * square. The caller frees the array. */
GPtrArray *lw_design_list_images (LwDesign *design);

/* Whether there are any. */
gboolean lw_design_has_images (LwDesign *design);

/* Returns the index of the first jump that starts on @square, or LW_NO_JUMP. */
int lw_design_find_start (LwDesign *design, int square);

/* Returns the index of the jump with @id, or LW_NO_JUMP. */
int lw_design_find_id (LwDesign *design, guint id);

/* Returns how many jumps of @kind there are. */
int lw_design_count (LwDesign *design, LwJumpKind kind);

/* Returns how many special squares there are, of all kinds. */
int lw_design_count_specials (LwDesign *design);

/* Returns the square on which a piece wins. */
static inline int
lw_design_get_goal (LwDesign *design)
{
  return design->goal != 0 ? design->goal : design->squares;
}

/* Whether all that is saved is the same, in whatever order the jumps were drawn. */
gboolean lw_design_equal (LwDesign *a, LwDesign *b);

/* Whether size, goal, jumps and rules are the same, so that results for one hold for the other. */
gboolean lw_design_plays_alike (LwDesign *a, LwDesign *b);

/* Whether they play alike and have the same number of players too. */
gboolean lw_design_same_game (LwDesign *a, LwDesign *b);

/* Returns how long @throws take at a pace of @seconds_per_throw. */
static inline double
lw_throws_to_minutes (double throws, double seconds_per_throw)
{
  return throws * seconds_per_throw / 60;
}

/* The same at the pace of @design. */
static inline double
lw_design_to_minutes (LwDesign *design, double throws)
{
  return lw_throws_to_minutes (throws, design->seconds_per_throw);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDesign, lw_design_unref)
