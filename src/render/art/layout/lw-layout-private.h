/* What a layout holds, and the steps that make one. */

#pragma once

#include "render/art/layout/lw-curve-private.h"
#include "render/art/layout/lw-layout.h"
#include "render/art/layout/lw-obstacles-private.h"

/* The rooms round the squares. One that is not used has no width. */
typedef struct
{
  LwRect title;
  double band;       /* the title's type and flourishes are as in a band this high */
  double title_size; /* of that type, near enough to judge it by; 0 if there is no title */
  LwRect logo;
  LwRect crest;
} LwBanner;

struct _LwLayout
{
  LwGeometry geometry;
  LwBanner banner;
  double reach;     /* of a crease, to each side */
  GArray *creases;  /* of LwRect: the strips along the folds, and then those along any seams */
  GArray *folded;   /* of int */
  GArray *labels;   /* of LwLabel, by square */
  int *first_label; /* by square, and one more */
  LwCurve *curves;  /* of the jumps that have one, from the bottom up */
  int *indexes;     /* of their jumps in the design */
  int n_curves;
  int *starting;    /* by square: a curve that starts there, or LW_NO_JUMP */
  gboolean planned; /* things make way for each other. Too many jumps for that lie as they fall. */
};

/* lw-layout.c: returns the curve of @jump in @geometry. @layout may be NULL, or of an earlier
 * design: a jump that it does not know lies as it would alone, and one that has been bent since is
 * bent from where it lay. */
LwCurve lw_layout_find_curve (LwLayout *layout, const LwGeometry *geometry, const LwJump *jump);

/* Whether @box lies on one of the first @n_creases creases. */
gboolean lw_layout_is_creased (LwLayout *layout, guint n_creases, LwRect box);

/* Compares two curves by which lies under the other. */
int lw_layout_compare_depth (const LwCurve *one, const LwCurve *other);

/* A label while it is being placed. */
typedef struct
{
  LwLabel label;
  LwRect room;            /* in which it may move; empty if it may not */
  LwRect home;            /* its box with nothing in the way */
  LwParagraph *paragraph; /* of a caption */
} LwSlot;

/* A layout while it is being made. In the obstacles, each curve is the owner with its index, the
 * signs the next, and the slots those that follow. */
typedef struct
{
  LwDesign *design;
  struct _LwLayout *layout;
  double least_size;  /* of a caption */
  double digit_width; /* in ems */
  GArray *slots;
  LwObstacles *obstacles;
  LwCurve *at_home; /* each curve before it gave way */
} LwPlan;

/* Where the words of a sign begin, and a caption under them, as shares of its square's height. */
#define LW_WORDS_UNDER_SIGN 0.735
#define LW_WORDS_OVER_CAPTION 0.46
#define LW_CAPTION_UNDER_WORDS 0.63

/* lw-layout-labels.c: fills the slots with every label but the leads, each at home. */
void lw_layout_add_labels (LwPlan *plan);

/* Returns the room for the words of a sign on @square. */
LwRect lw_layout_get_effect_room (LwDesign *design, const LwGeometry *geometry, int square);

/* lw-layout-banner.c: places the title, the logo and any crest. */
void lw_layout_place_banner (LwPlan *plan);

/* lw-layout-homes.c: gives each end a place of its own in its square. */
void lw_layout_spread_ends (LwPlan *plan);

/* lw-layout-ends.c: makes the curve at @index an obstacle: its ends, and all of a ladder or a
 * @whole snake. */
void lw_layout_add_curve (LwPlan *plan, int index, gboolean whole);

/* Moves the ends to where ladders, heads and tails lie clear. Returns how many jumps are hemmed in
 * by others. */
int lw_layout_place_ends (LwPlan *plan);

/* If the curve at @index lies on a label that is stuck, places its ends again, slims a ladder, and
 * returns TRUE. */
gboolean lw_layout_relieve (LwPlan *plan, int index);

/* lw-layout-snake.c: gives the snake at @index the best of its first @n_poses, and a detour. */
void lw_layout_route_snake (LwPlan *plan, int index, int n_poses);

/* lw-layout-settle.c: makes the labels obstacles; moves them, or only those that are crossed, out
 * of the way of the jumps; adds a lead to each jump; and notes which labels are still crossed, as
 * stuck, and returns whether any is. */
void lw_layout_add_slots (LwPlan *plan);
void lw_layout_settle (LwPlan *plan, gboolean crossed_only);
void lw_layout_add_leads (LwPlan *plan);
gboolean lw_layout_find_crossed (LwPlan *plan);

/* Whether words of @label lie on one of the first @n_creases creases. */
gboolean lw_layout_is_label_creased (LwLayout *layout, guint n_creases, const LwLabel *label);
