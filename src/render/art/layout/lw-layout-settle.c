/* Labels step aside from jumps, folds and seams within their squares: a number along the edges if
 * it can, and a card anywhere in its room, in narrower lines or smaller if that helps. Leads take
 * what room is left near the start of a jump. */

#include <math.h>

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-lettering-private.h"

/* A label tries so many places across and down its room, and few where it has little play. */
#define PLACES 7
#define FEW_PLACES 3
#define LITTLE_PLAY 0.2

/* What a label pays to move a whole square. A number minds most, as the eye looks for it. */
#define NUMBER_ACROSS_COST 0.55
#define NUMBER_DOWN_COST 0.95
#define NUMBER_LEAVING_COST 0.4
#define WORDS_MOVE_COST 0.9
#define NARROWING_COST 0.4
#define NUMBER_SHRINKING_COST 5
#define PICTURE_SHRINKING_COST 3

/* Words on a fold or a seam are worse off than on any jump. */
#define CREASE_COST 20

/* As shares of their own size. */
#define SHRINKING_STEP 0.125
#define SMALLEST_NUMBER 0.75
#define SMALLEST_PICTURE 0.6

/* A jump that reaches less far than this into a box leaves its ink alone, and is left alone. */
#define GRAZE 0.025

/* How far a caption can usually get out of the way. */
#define SIDESTEP 0.14

#define LEAD_SIZE 0.155
#define LEAST_LEAD_SIZE 0.115
#define LEAD_PLACES 11
#define LEAD_MARGIN 0.015
#define LEAD_MOVE_COST 2

/* The share of a square's width that the longest number leaves. */
#define BESIDE_NUMBER 0.39

/* Nothing is worth writing over another label. */
static const LwWeights label_weights = {
  [LW_OBSTACLE_NUMBER] = LW_NEVER, [LW_OBSTACLE_WORDS] = LW_NEVER,
  [LW_OBSTACLE_SIGN] = LW_NEVER,   [LW_OBSTACLE_PICTURE] = LW_NEVER,
  [LW_OBSTACLE_LADDER] = 2.1,      [LW_OBSTACLE_SNAKE] = 2.1,
  [LW_OBSTACLE_END] = 4,
};

static const LwWeights jump_weights = {
  [LW_OBSTACLE_LADDER] = 1,
  [LW_OBSTACLE_SNAKE] = 1,
  [LW_OBSTACLE_END] = 1,
};

static LwSlot *
get_slot (const LwPlan *plan, guint index)
{
  return &g_array_index (plan->slots, LwSlot, index);
}

static void
lift_slot (LwPlan *plan, guint index)
{
  lw_obstacles_replace (plan->obstacles, plan->layout->n_curves + 1 + (int) index);
}

static int
count_parts (const LwLabel *label)
{
  return label->kind == LW_LABEL_CAPTION ? (int) label->lines->len : 1;
}

/* A caption takes only the room of its lines, and a plaque some more than its word. */
static LwRect
get_part (const LwLabel *label, int part)
{
  LwRect box;

  if (label->kind != LW_LABEL_CAPTION)
    return lw_rect_grow (label->box, label->kind == LW_LABEL_PLAQUE ? 0.04 : 0);
  box = g_array_index (label->lines, LwLine, part).box;
  return (LwRect){ label->box.x + box.x, label->box.y + box.y, box.width, box.height };
}

static void
add_slot (LwPlan *plan, guint index)
{
  const LwLabel *label = &get_slot (plan, index)->label;
  /* A number that shares its square with a card has nowhere to step to. */
  LwObstacleKind kind = label->kind == LW_LABEL_NUMBER
                                && !lw_captions_show (plan->design->captions, label->square)
                            ? LW_OBSTACLE_NUMBER
                            : LW_OBSTACLE_WORDS;

  lift_slot (plan, index);
  for (int i = 0; i < count_parts (label); i++)
    lw_obstacles_add_box (plan->obstacles, label->size > 0 ? kind : LW_OBSTACLE_PICTURE,
                          get_part (label, i));
  for (int i = 0; i < count_parts (label) && label->crossed; i++)
    lw_obstacles_add_box (plan->obstacles, LW_OBSTACLE_STUCK,
                          lw_rect_grow (get_part (label, i), -GRAZE / 2));
  if (label->kind == LW_LABEL_CAPTION && label->box.width > 2 * SIDESTEP)
    lw_obstacles_add_box (plan->obstacles, LW_OBSTACLE_MIDDLE,
                          (LwRect){ label->box.x + SIDESTEP, label->box.y + GRAZE,
                                    label->box.width - 2 * SIDESTEP,
                                    label->box.height - 2 * GRAZE });
}

void
lw_layout_add_slots (LwPlan *plan)
{
  for (guint i = 0; i < plan->slots->len; i++)
    add_slot (plan, i);
}

gboolean
lw_layout_is_label_creased (LwLayout *layout, guint n_creases, const LwLabel *label)
{
  if (label->kind != LW_LABEL_CAPTION)
    return label->size > 0 && lw_layout_is_creased (layout, n_creases, label->box);
  for (int i = 0; i < count_parts (label); i++)
    if (lw_layout_is_creased (layout, n_creases, get_part (label, i)))
      return TRUE;
  return FALSE;
}

/* Returns what @label costs where it stands, or at least @limit. */
static double
weigh (const LwPlan *plan, const LwWeights weights, const LwLabel *label, double limit)
{
  double cost = CREASE_COST
                * lw_layout_is_label_creased (plan->layout, plan->layout->creases->len, label);

  for (int i = 0; i < count_parts (label) && cost < limit; i++)
    cost += lw_obstacles_weigh_box (plan->obstacles, weights, get_part (label, i), limit - cost);
  return cost;
}

/* Returns what it costs @slot to stand in @box, at a @column and @row of its places. */
static double
get_move_cost (const LwSlot *slot, LwRect box, int column, int row)
{
  gboolean at_side = column == 0 || column == PLACES - 1;
  gboolean at_end = row == 0 || row == PLACES - 1;

  if (slot->label.kind != LW_LABEL_NUMBER)
    return WORDS_MOVE_COST
           * lw_point_distance (lw_rect_get_centre (box), lw_rect_get_centre (slot->home));
  if (column == 0 && row == 0)
    return 0;
  /* A number in a corner looks meant. */
  return (at_side || row == 0 ? 1 : 2.5) * NUMBER_LEAVING_COST
         + (at_side && at_end ? 0.35 : 0.9)
               * (NUMBER_ACROSS_COST * (box.x - slot->home.x) / slot->room.width
                  + NUMBER_DOWN_COST * (box.y - slot->home.y) / slot->room.height);
}

/* Moves @label to its cheapest place in the room of @slot, if that costs less than *@least with its
 * @price. Returns whether it did. */
static gboolean
find_place (const LwPlan *plan, const LwSlot *slot, LwLabel *label, double price, double *least)
{
  /* The likeliest come first, so that the rest are soon given up. */
  static const int order[PLACES] = { 0, 6, 3, 1, 5, 2, 4 };
  LwRect room = slot->room;
  LwPoint play = { room.width - label->box.width, room.height - label->box.height };
  LwLabel tried = *label;
  gboolean found = FALSE;

  for (int i = 0; i < PLACES * PLACES; i++)
    {
      int row = order[i / PLACES];
      int column = order[i % PLACES];
      double cost;

      if ((i / PLACES >= FEW_PLACES && play.y < LITTLE_PLAY)
          || (i % PLACES >= FEW_PLACES && play.x < LITTLE_PLAY))
        continue;
      tried.box.x = room.x + play.x * column / (PLACES - 1);
      tried.box.y = room.y + play.y * row / (PLACES - 1);
      cost = price + get_move_cost (slot, tried.box, column, row);
      if (cost < *least)
        cost += weigh (plan, label_weights, &tried, *least - cost);
      if (cost < *least)
        {
          *least = cost;
          *label = tried;
          found = TRUE;
        }
    }
  return found;
}

/* Tries the caption of @slot in lines of each width. Returns what the best costs. */
static double
settle_caption (const LwPlan *plan, LwSlot *slot)
{
  static const double widths[] = { 1, 0.86, 0.74, 0.62, 0.52, 0.43 };
  double least = G_MAXFLOAT;
  double last_width = 0;

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      LwPoint room = { widths[i] * slot->room.width, slot->room.height };
      double price = NARROWING_COST * (1 - widths[i]);
      LwLabel label = slot->label;
      g_autoptr (GArray) lines = NULL;
      LwPoint extent;

      if (price >= least || !lw_paragraph_fits (slot->paragraph, label.size, room))
        break;
      lines = lw_paragraph_set (slot->paragraph, label.size, room, &extent);
      if (extent.x == last_width)
        continue;
      last_width = extent.x;
      label.lines = lines;
      label.box = (LwRect){ 0, 0, extent.x, extent.y };
      if (find_place (plan, slot, &label, price, &least))
        {
          lines = slot->label.lines;
          slot->label = label;
        }
    }
  return least;
}

/* A number is never made smaller than a caption may be. */
static double
get_smallest (const LwPlan *plan, const LwSlot *slot)
{
  if (slot->label.kind == LW_LABEL_NUMBER)
    return CLAMP (plan->least_size * LW_DIGIT_HEIGHT / slot->home.height, SMALLEST_NUMBER, 1);
  return slot->label.kind == LW_LABEL_QUESTION ? 1 : SMALLEST_PICTURE;
}

/* Tries the picture or the number of @slot at each size, and returns what the best costs. */
static double
settle_scaled (const LwPlan *plan, LwSlot *slot)
{
  double smallest = get_smallest (plan, slot);
  double price = slot->label.size > 0 ? NUMBER_SHRINKING_COST : PICTURE_SHRINKING_COST;
  double least = G_MAXFLOAT;

  for (int step = 0; 1 - step * SHRINKING_STEP >= smallest; step++)
    {
      double scale = 1 - step * SHRINKING_STEP;
      LwLabel label = slot->label;

      label.box = (LwRect){ 0, 0, scale * slot->home.width, scale * slot->home.height };
      label.size *= label.box.height / slot->label.box.height;
      if (find_place (plan, slot, &label, price * (1 - scale), &least))
        slot->label = label;
    }
  return least;
}

/* Moves the label at @index to its cheapest place, and returns what that costs. */
static double
settle_slot (LwPlan *plan, guint index)
{
  LwSlot *slot = get_slot (plan, index);
  double cost;

  lift_slot (plan, index);
  cost = slot->paragraph != NULL ? settle_caption (plan, slot) : settle_scaled (plan, slot);
  add_slot (plan, index);
  return cost;
}

static gboolean
is_crossed (const LwPlan *plan, const LwLabel *label)
{
  for (int part = 0; part < count_parts (label) && label->size > 0; part++)
    if (lw_obstacles_weigh_box (plan->obstacles, jump_weights,
                                lw_rect_grow (get_part (label, part), -GRAZE), LW_TOUCH_COST)
        >= LW_TOUCH_COST)
      return TRUE;
  return FALSE;
}

/* Lets the caption at @index choose from all of its square, and its number, which is the slot
 * before, from what that leaves. Both go back if they are no better off than at a @cost. */
static void
rearrange (LwPlan *plan, guint index, double cost)
{
  LwSlot *pair = get_slot (plan, index - 1);
  LwSlot before[2] = { pair[0], pair[1] };
  double rise = pair[1].room.y - pair[0].room.y + GRAZE;

  g_array_ref (before[1].label.lines);
  pair[1].room.y -= rise;
  pair[1].room.height += rise;
  lift_slot (plan, index - 1);
  cost -= settle_slot (plan, index);
  cost -= settle_slot (plan, index - 1);
  if (cost > 0)
    {
      g_array_unref (before[1].label.lines);
      return;
    }
  g_array_unref (pair[1].label.lines);
  memcpy (pair, before, sizeof before);
  add_slot (plan, index - 1);
  add_slot (plan, index);
}

void
lw_layout_settle (LwPlan *plan, gboolean crossed_only)
{
  g_autofree double *costs = g_new0 (double, plan->slots->len);

  /* Backwards, so that a caption, which needs more room, chooses before its number. */
  for (guint i = plan->slots->len; i-- > 0;)
    {
      LwSlot *slot = get_slot (plan, i);
      gboolean at_home = slot->label.box.x == slot->home.x && slot->label.box.y == slot->home.y;

      if (slot->room.width > 0
          && (crossed_only ? slot->label.crossed || is_crossed (plan, &slot->label)
                           : !at_home || weigh (plan, jump_weights, &slot->label, 1) > 0))
        costs[i] = settle_slot (plan, i);
    }
  for (guint i = 1; i < plan->slots->len; i++)
    {
      const LwSlot *slot = get_slot (plan, i);

      if (slot->paragraph != NULL && slot[-1].room.width > 0
          && costs[i - 1] + costs[i] >= LW_TOUCH_COST
          && (is_crossed (plan, &slot->label) || is_crossed (plan, &slot[-1].label)))
        rearrange (plan, i, costs[i - 1] + costs[i]);
    }
}

gboolean
lw_layout_find_crossed (LwPlan *plan)
{
  gboolean any = FALSE;

  for (guint i = 0; i < plan->slots->len; i++)
    {
      LwLabel *label = &get_slot (plan, i)->label;
      gboolean was = label->crossed;

      label->crossed = is_crossed (plan, label);
      any |= label->crossed;
      if (label->crossed != was)
        add_slot (plan, i);
    }
  return any;
}

/* Returns the @box of a lead at the cheapest place in the square where @curve starts, or an empty
 * one if that is full. */
static LwRect
place_lead (const LwPlan *plan, const LwCurve *curve, LwRect box)
{
  static const LwWeights weights = {
    [LW_OBSTACLE_NUMBER] = LW_NEVER, [LW_OBSTACLE_WORDS] = LW_NEVER,
    [LW_OBSTACLE_SIGN] = LW_NEVER,   [LW_OBSTACLE_PICTURE] = LW_NEVER,
    [LW_OBSTACLE_LADDER] = 1.4,      [LW_OBSTACLE_SNAKE] = 1.8,
    [LW_OBSTACLE_END] = 3,
  };
  LwRect room = lw_rect_grow (lw_geometry_get_square (&plan->layout->geometry, curve->jump.from),
                              -LEAD_MARGIN);
  double least = LW_NEVER * LW_TOUCH_COST;
  LwRect best = { 0 };

  for (int i = 0; i < LEAD_PLACES * LEAD_PLACES; i++)
    {
      int row = i / LEAD_PLACES;
      double cost;

      box.x = room.x + (room.width - box.width) * (i % LEAD_PLACES) / (LEAD_PLACES - 1);
      box.y = room.y + (room.height - box.height) * row / (LEAD_PLACES - 1);
      cost = LEAD_MOVE_COST * lw_point_distance (lw_rect_get_centre (box), curve->from)
             + CREASE_COST * lw_layout_is_creased (plan->layout, plan->layout->creases->len, box);
      if (cost < least)
        cost += lw_obstacles_weigh_box (plan->obstacles, weights, box, least - cost);
      if (cost < least)
        {
          least = cost;
          best = box;
        }
    }
  return best;
}

/* Returns where the @box of a lead goes on a board that is not planned: in the bottom right corner,
 * or over a caption in the top one, where it may have to shrink. A picture leaves no room. */
static LwRect
corner_lead (const LwPlan *plan, int square, LwRect box)
{
  LwRect room = lw_rect_grow (lw_geometry_get_square (&plan->layout->geometry, square), -0.04);
  LwCard card = lw_captions_get_card (plan->design->captions, square);
  double scale = card.caption != NULL ? fmin (BESIDE_NUMBER * room.width / box.width, 1) : 1;

  box.width *= card.picture != NULL ? 0 : scale;
  box.height *= scale;
  box.x = room.x + room.width - box.width;
  box.y = room.y + (card.caption != NULL ? 0 : room.height - box.height);
  return box;
}

void
lw_layout_add_leads (LwPlan *plan)
{
  double size = plan->layout->geometry.wordy ? CLAMP (plan->least_size, LEAST_LEAD_SIZE, LEAD_SIZE)
                                             : LEAD_SIZE;

  for (int i = 0; i < plan->layout->n_curves; i++)
    {
      const LwCurve *curve = &plan->layout->curves[i];
      double digits = floor (log10 (MAX (curve->jump.to, 1))) + 1;
      LwRect box = { 0, 0, (digits * plan->digit_width + 1.15) * size, 1.25 * size };
      LwSlot slot = { { LW_LABEL_LEAD, curve->jump.from, box, size, curve->jump.to,
                        .bold = TRUE } };

      slot.label.box = plan->layout->planned ? place_lead (plan, curve, box)
                                             : corner_lead (plan, curve->jump.from, box);
      if (slot.label.box.width <= 0)
        continue;
      slot.label.size *= slot.label.box.height / box.height;
      g_array_append_val (plan->slots, slot);
      if (plan->layout->planned)
        add_slot (plan, plan->slots->len - 1);
    }
}
