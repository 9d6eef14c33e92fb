/* Labels step aside within their squares: a number along the edges, and a card anywhere in its
 * room, in narrower lines or smaller if that helps. Leads take what room is left near the start of
 * a jump. */

#include <math.h>

#include "render/art/lw-layout-private.h"

/* A label tries so many places across and down its room. */
#define PLACES 7

/* What a label pays to move a whole square. A number minds most, as the eye looks for it. */
#define NUMBER_ACROSS_COST 0.55
#define NUMBER_DOWN_COST 0.95
#define WORDS_MOVE_COST 0.6
#define NARROWING_COST 0.25
#define SHRINKING_COST 1.6

#define LEAD_SIZE 0.125
#define MOST_LEAD_SIZE 0.16
#define LEAD_PLACES 11
#define LEAD_MARGIN 0.015
#define LEAD_MOVE_COST 2.5

/* Nothing is worth writing over another label. */
static const LwWeights label_weights = {
  [LW_OBSTACLE_NUMBER] = LW_NEVER, [LW_OBSTACLE_WORDS] = LW_NEVER,
  [LW_OBSTACLE_SIGN] = LW_NEVER,   [LW_OBSTACLE_PICTURE] = LW_NEVER,
  [LW_OBSTACLE_LADDER] = 1,        [LW_OBSTACLE_SNAKE] = 1.2,
  [LW_OBSTACLE_END] = 3,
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
  LwObstacleKind kind = label->kind == LW_LABEL_NUMBER ? LW_OBSTACLE_NUMBER : LW_OBSTACLE_WORDS;

  lift_slot (plan, index);
  for (int i = 0; i < count_parts (label); i++)
    lw_obstacles_add_box (plan->obstacles, label->size > 0 ? kind : LW_OBSTACLE_PICTURE,
                          get_part (label, i));
}

void
lw_layout_add_slots (LwPlan *plan)
{
  for (guint i = 0; i < plan->slots->len; i++)
    add_slot (plan, i);
}

/* Returns what @label costs where it stands, or at least @limit. */
static double
weigh (const LwPlan *plan, const LwWeights weights, const LwLabel *label, double limit)
{
  double cost = 0;

  for (int i = 0; i < count_parts (label) && cost < limit; i++)
    cost += lw_obstacles_weigh_box (plan->obstacles, weights, get_part (label, i));
  return cost;
}

/* Returns what it costs @slot to stand in @box, at a @column and @row of its places. */
static double
get_move_cost (const LwSlot *slot, LwRect box, int column, int row)
{
  gboolean at_side = column == 0 || column == PLACES - 1;
  gboolean at_end = row == 0 || row == PLACES - 1;
  LwPoint centre = lw_rect_get_centre (box);

  if (slot->label.kind != LW_LABEL_NUMBER)
    return WORDS_MOVE_COST * lw_point_distance (centre, slot->home);
  if (!at_side && !at_end)
    return INFINITY;
  /* A number in a corner looks meant. */
  return (at_side && at_end ? 0.6 : 1.15)
         * (NUMBER_ACROSS_COST * (centre.x - slot->home.x) / slot->room.width
            + NUMBER_DOWN_COST * (centre.y - slot->home.y) / slot->room.height);
}

/* Moves @label to its cheapest place in the room of @slot, if that costs less than *@least with its
 * @price. Returns whether it did. */
static gboolean
find_place (const LwPlan *plan, const LwSlot *slot, LwLabel *label, double price, double *least)
{
  LwRect room = slot->room;
  LwLabel tried = *label;
  gboolean found = FALSE;

  for (int i = 0; i < PLACES * PLACES; i++)
    {
      int row = i / PLACES;
      double cost;

      tried.box.x = room.x + (room.width - tried.box.width) * (i % PLACES) / (PLACES - 1);
      tried.box.y = room.y + (room.height - tried.box.height) * row / (PLACES - 1);
      cost = price + get_move_cost (slot, tried.box, i % PLACES, row);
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

/* Tries the caption of @slot in lines of each width. */
static void
settle_caption (const LwPlan *plan, LwSlot *slot, double least)
{
  static const double widths[] = { 1, 0.78, 0.6, 0.45 };
  guint n_lines = 0;

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      LwPoint room = { widths[i] * slot->room.width, slot->room.height };
      LwLabel label = slot->label;
      g_autoptr (GArray) lines = NULL;
      LwPoint extent;

      if (!lw_paragraph_fits (slot->paragraph, label.size, room))
        return;
      lines = lw_paragraph_set (slot->paragraph, label.size, room, &extent);
      if (lines->len == n_lines)
        continue;
      n_lines = lines->len;
      label.lines = lines;
      label.box = (LwRect){ 0, 0, extent.x, extent.y };
      if (find_place (plan, slot, &label, NARROWING_COST * (1 - widths[i]), &least))
        {
          lines = slot->label.lines;
          slot->label = label;
        }
    }
}

/* Tries the picture of @slot at each size. */
static void
settle_picture (const LwPlan *plan, LwSlot *slot, double least)
{
  static const double scales[] = { 1, 0.85, 0.72, 0.6 };
  double aspect = slot->label.box.width / slot->label.box.height;
  double width = fmin (slot->room.width, slot->room.height * aspect);

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      LwLabel label = slot->label;

      label.box = (LwRect){ 0, 0, scales[i] * width, scales[i] * width / aspect };
      if (find_place (plan, slot, &label, SHRINKING_COST * (1 - scales[i]), &least))
        slot->label = label;
    }
}

void
lw_layout_settle (LwPlan *plan)
{
  /* Backwards, so that a caption, which needs more room, chooses before its number. */
  for (guint i = plan->slots->len; i-- > 0;)
    {
      LwSlot *slot = get_slot (plan, i);
      double least = G_MAXFLOAT;

      if (slot->room.width <= 0
          || (lw_point_distance (lw_rect_get_centre (slot->label.box), slot->home) < 1e-9
              && weigh (plan, jump_weights, &slot->label, least) <= 0))
        continue;

      lift_slot (plan, i);
      if (slot->paragraph != NULL)
        settle_caption (plan, slot, least);
      else if (slot->label.size <= 0)
        settle_picture (plan, slot, least);
      else
        find_place (plan, slot, &slot->label, 0, &least);
      add_slot (plan, i);
    }
}

void
lw_layout_find_crossed (LwPlan *plan)
{
  for (guint i = 0; i < plan->slots->len; i++)
    {
      LwLabel *label = &get_slot (plan, i)->label;

      for (int part = 0; part < count_parts (label) && label->size > 0; part++)
        label->crossed |= lw_obstacles_weigh_box (plan->obstacles, jump_weights,
                                                  get_part (label, part))
                          >= LW_TOUCH_COST;
    }
}

/* Returns the @box of a lead at the cheapest place in the square where @curve starts, or an empty
 * one if that is full. */
static LwRect
place_lead (const LwPlan *plan, const LwCurve *curve, LwRect box)
{
  static const LwWeights weights = {
    [LW_OBSTACLE_NUMBER] = LW_NEVER, [LW_OBSTACLE_WORDS] = LW_NEVER,
    [LW_OBSTACLE_SIGN] = LW_NEVER,   [LW_OBSTACLE_PICTURE] = LW_NEVER,
    [LW_OBSTACLE_LADDER] = 0.6,      [LW_OBSTACLE_SNAKE] = 0.9,
    [LW_OBSTACLE_END] = 2,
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
      cost = LEAD_MOVE_COST * lw_point_distance (lw_rect_get_centre (box), curve->from);
      if (cost < least)
        cost += lw_obstacles_weigh_box (plan->obstacles, weights, box);
      if (cost < least)
        {
          least = cost;
          best = box;
        }
    }
  return best;
}

/* Returns where the @box of a lead goes on a board that is not planned: in the bottom right corner,
 * or over a card in the top one. */
static LwRect
corner_lead (const LwPlan *plan, int square, LwRect box)
{
  LwRect room = lw_rect_grow (lw_geometry_get_square (&plan->layout->geometry, square), -0.04);

  box.x = room.x + room.width - box.width;
  box.y = room.y + (lw_geometry_shows_card (plan->design, square) ? 0 : room.height - box.height);
  return box;
}

void
lw_layout_add_leads (LwPlan *plan)
{
  double size = CLAMP (plan->least_size, LEAD_SIZE, MOST_LEAD_SIZE);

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
      slot.home = lw_rect_get_centre (slot.label.box);
      g_array_append_val (plan->slots, slot);
      if (plan->layout->planned)
        add_slot (plan, plan->slots->len - 1);
    }
}
