/* The order in which a board is laid out. What has least freedom goes first: ladders, which are
 * straight, then heads and tails, then the snakes between them, the short before the long. Numbers
 * and words then step aside within their squares from whatever could not avoid them, and a
 * jump that leaves them no room is placed once more.
 *
 * Each thing takes the cheapest of a fixed set of places, and only what it comes near costs it
 * anything. So a new jump moves nothing that it leaves alone. */

#include <math.h>

#include "render/art/lw-painters-private.h"

#define POINTS_PER_MM (72 / 25.4)

/* With no printed size, in board units. */
#define LEAST_SIZE 0.06
#define CREASE_REACH 0.025

/* Jumps that are longer than this in all are not planned. It would take long, and on such a board
 * there is no way through. */
#define MOST_PLANNED_LENGTH 500

/* A board is crowded from this length of jumps to each unit of its area. Words take room too. */
#define CROWDED 0.8
#define CROWDED_WITH_WORDS 0.55

/* So is one on which this share of the jumps, and so many at least, are hemmed in. */
#define HEMMED_SHARE 0.4
#define FEWEST_HEMMED 4

/* A snake that tries again has only its own pose and the mirror image, to save time. */
#define POSES_AGAIN 2

static void
add_creases (struct _LwLayout *layout, const LwRect *lines, guint n_lines)
{
  for (guint i = 0; i < n_lines; i++)
    {
      LwRect crease = lw_rect_grow (lines[i], layout->reach);

      g_array_append_val (layout->creases, crease);
    }
}

static LwPlan
begin_plan (LwDesign *design, double square_mm, const GArray *seams)
{
  LwPlan plan = {
    .design = design,
    .layout = g_atomic_rc_box_new0 (struct _LwLayout),
    .least_size = square_mm > 0 ? LW_LEAST_CAPTION_POINTS / (square_mm * POINTS_PER_MM)
                                : LEAST_SIZE,
    .slots = g_array_sized_new (FALSE, FALSE, sizeof (LwSlot), design->squares),
  };

  plan.layout->geometry = lw_geometry_of (design);
  plan.layout->reach = square_mm > 0 ? LW_CREASE_MM / square_mm : CREASE_REACH;
  plan.layout->creases = g_array_new (FALSE, FALSE, sizeof (LwRect));
  plan.layout->folded = g_array_new (FALSE, FALSE, sizeof (int));
  add_creases (plan.layout, plan.layout->geometry.folds, plan.layout->geometry.n_folds);
  if (seams != NULL)
    add_creases (plan.layout, (const LwRect *) (gconstpointer) seams->data, seams->len);
  lw_layout_add_labels (&plan);
  return plan;
}

static int
compare_squares (gconstpointer a, gconstpointer b)
{
  return ((const LwLabel *) a)->square - ((const LwLabel *) b)->square;
}

static LwLayout *
finish_plan (LwPlan *plan)
{
  struct _LwLayout *layout = plan->layout;
  GArray *labels = g_array_sized_new (FALSE, FALSE, sizeof (LwLabel), plan->slots->len);

  layout->labels = labels;
  layout->first_label = g_new0 (int, layout->geometry.squares + 2);
  for (guint i = 0; i < plan->slots->len; i++)
    {
      LwSlot *slot = &g_array_index (plan->slots, LwSlot, i);

      g_array_append_val (labels, slot->label);
      layout->first_label[slot->label.square + 1]++;
      lw_paragraph_free (slot->paragraph);
    }
  g_array_sort (labels, compare_squares);
  for (int square = 0; square <= layout->geometry.squares; square++)
    layout->first_label[square + 1] += layout->first_label[square];

  g_array_unref (plan->slots);
  g_free (plan->at_home);
  g_clear_pointer (&plan->obstacles, lw_obstacles_free);
  return layout;
}

/* The order owes nothing to that of the design's jumps, which saving does not keep. */
static int
compare_freedom (const LwCurve *one, const LwCurve *other)
{
  long longer = lround (100 * one->span) - lround (100 * other->span);

  if (one->jump.kind != other->jump.kind)
    return one->jump.kind == LW_LADDER ? -1 : 1;
  if (longer != 0)
    return (longer > 0) == (one->jump.kind == LW_SNAKE) ? 1 : -1;
  return one->jump.from - other->jump.from;
}

typedef struct
{
  const LwCurve *curves;
  int (*compare) (const LwCurve *one, const LwCurve *other);
} Sorting;

static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorting *sorting = data;

  return sorting->compare (&sorting->curves[*(const int *) a], &sorting->curves[*(const int *) b]);
}

static void
sort_curves (struct _LwLayout *layout, int (*compare) (const LwCurve *one, const LwCurve *other))
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree LwCurve *curves = layout->curves;
  g_autofree int *indexes = layout->indexes;

  for (int i = 0; i < layout->n_curves; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_places, &(Sorting){ curves, compare });

  layout->curves = g_new (LwCurve, layout->n_curves);
  layout->indexes = g_new (int, layout->n_curves);
  for (int i = 0; i < layout->n_curves; i++)
    {
      layout->curves[i] = curves[g_array_index (order, int, i)];
      layout->indexes[i] = indexes[g_array_index (order, int, i)];
    }
}

/* Gives each jump the curve that it would have alone, and returns their length in all. */
static double
add_curves (struct _LwLayout *layout, LwDesign *design)
{
  double length = 0;

  layout->curves = g_new (LwCurve, design->n_jumps);
  layout->indexes = g_new (int, design->n_jumps);
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_curve_exists (&layout->geometry, &design->jumps[i]))
      {
        layout->curves[layout->n_curves] = lw_curve_of (&layout->geometry, &design->jumps[i]);
        length += layout->curves[layout->n_curves].span;
        layout->indexes[layout->n_curves++] = i;
      }
  return length;
}

static void
add_signs (LwPlan *plan)
{
  const LwGeometry *geometry = &plan->layout->geometry;
  LwScene scene = { plan->design, .layout = plan->layout };

  lw_obstacles_replace (plan->obstacles, plan->layout->n_curves);
  lw_obstacles_add_box (plan->obstacles, LW_OBSTACLE_SIGN, lw_geometry_get_emblem (geometry));
  for (int i = 0; i < plan->design->n_jumps; i++)
    if (lw_geometry_has_special (geometry, &plan->design->jumps[i]))
      {
        LwRect sign = lw_specials_place_sign (&scene, geometry, plan->design->jumps[i].from);

        lw_obstacles_add_line (plan->obstacles, LW_OBSTACLE_SIGN, lw_rect_get_centre (sign),
                               lw_rect_get_centre (sign), sign.width / 2);
      }
}

/* Each of the first @n_curves that leaves a label no room tries again. */
static void
relieve (LwPlan *plan, int n_curves)
{
  if (!lw_layout_find_crossed (plan))
    return;
  for (int i = 0; i < n_curves; i++)
    if (lw_layout_relieve (plan, i) && plan->layout->curves[i].jump.kind == LW_SNAKE)
      lw_layout_route_snake (plan, i, POSES_AGAIN);
  lw_layout_settle (plan, TRUE);
}

/* Returns how many jumps are hemmed in. */
static int
make_way (LwPlan *plan)
{
  LwLayout *layout = plan->layout;
  int n_hemmed = lw_layout_place_ends (plan);
  int n_ladders = 0;

  while (n_ladders < layout->n_curves && layout->curves[n_ladders].jump.kind == LW_LADDER)
    n_ladders++;
  lw_layout_settle (plan, FALSE);
  relieve (plan, n_ladders);
  for (int i = n_ladders; i < layout->n_curves; i++)
    lw_layout_route_snake (plan, i, LW_N_POSES);
  lw_layout_settle (plan, FALSE);
  relieve (plan, layout->n_curves);
  /* A jump that leaves one label may come to lie on another. */
  relieve (plan, layout->n_curves);
  lw_layout_find_crossed (plan);
  return n_hemmed;
}

static gboolean
is_crowded (LwLayout *layout, double length, int n_hemmed)
{
  const LwGeometry *geometry = &layout->geometry;
  double area = geometry->squares * geometry->square.x * geometry->square.y;

  return n_hemmed >= MAX (FEWEST_HEMMED, HEMMED_SHARE * layout->n_curves)
         || length / area >= (geometry->wordy ? CROWDED_WITH_WORDS : CROWDED);
}

static void
find_folded (LwPlan *plan)
{
  LwLayout *layout = plan->layout;
  const LwGeometry *geometry = &layout->geometry;
  guint n_folds = geometry->n_folds;
  g_autofree gboolean *folded = g_new0 (gboolean, geometry->squares + 1);
  LwScene scene = { plan->design, .layout = plan->layout };

  folded[0] =
      geometry->has_pad
      && lw_layout_is_creased (layout, n_folds,
                               lw_rect_grow (geometry->pad, -LW_PAD_INSET * geometry->pad_scale));
  for (guint i = 0; i < plan->slots->len; i++)
    {
      const LwLabel *label = &g_array_index (plan->slots, LwSlot, i).label;

      folded[label->square] |= lw_layout_is_label_creased (layout, n_folds, label);
      if (label->kind == LW_LABEL_EFFECT)
        folded[label->square] |= lw_layout_is_creased (
            layout, n_folds, lw_specials_place_sign (&scene, geometry, label->square));
    }
  for (int square = 0; square <= geometry->squares; square++)
    if (folded[square])
      g_array_append_val (layout->folded, square);
}

LwLayout *
lw_layout_new (LwDesign *design, double square_mm)
{
  return lw_layout_new_tiled (design, square_mm, NULL);
}

LwLayout *
lw_layout_new_tiled (LwDesign *design, double square_mm, const GArray *seams)
{
  LwPlan plan = begin_plan (design, square_mm, seams);
  struct _LwLayout *layout = plan.layout;
  double length = add_curves (layout, design);
  int n_hemmed = 0;
  gboolean routed = length <= MOST_PLANNED_LENGTH && layout->n_curves > 0;

  lw_layout_place_banner (&plan);
  sort_curves (layout, compare_freedom);
  lw_layout_spread_ends (&plan);
  layout->planned = length <= MOST_PLANNED_LENGTH;
  if (routed || layout->creases->len > 0)
    {
      plan.obstacles = lw_obstacles_new (&layout->geometry);
      add_signs (&plan);
      lw_layout_add_slots (&plan);
    }
  if (routed)
    n_hemmed = make_way (&plan);
  else if (layout->creases->len > 0)
    lw_layout_settle (&plan, FALSE);
  if (is_crowded (layout, length, n_hemmed))
    lw_layout_add_leads (&plan);
  find_folded (&plan);

  sort_curves (layout, lw_layout_compare_depth);
  layout->starting = g_new (int, design->squares + 1);
  for (int square = 0; square <= design->squares; square++)
    layout->starting[square] = LW_NO_JUMP;
  for (int i = 0; i < layout->n_curves; i++)
    layout->starting[layout->curves[i].jump.from] = i;
  return finish_plan (&plan);
}

GArray *
lw_layout_list_questions (LwDesign *design, double square_mm)
{
  LwPlan plan = begin_plan (design, square_mm, NULL);
  g_autoptr (LwLayout) layout = finish_plan (&plan);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (int));

  for (int square = 1; square <= design->squares; square++)
    if (lw_layout_find_label (layout, square, LW_LABEL_QUESTION) != NULL)
      g_array_append_val (squares, square);
  return squares;
}
