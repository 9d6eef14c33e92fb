/* Reading a layout. lw-layout-plan.c makes one. */

#include "render/art/layout/lw-layout-private.h"

LwLayout *
lw_layout_ref (LwLayout *layout)
{
  return layout != NULL ? g_atomic_rc_box_acquire ((gpointer) layout) : NULL;
}

static void
clear_layout (gpointer data)
{
  struct _LwLayout *layout = data;

  for (guint i = 0; i < layout->labels->len; i++)
    g_clear_pointer (&g_array_index (layout->labels, LwLabel, i).lines, g_array_unref);
  g_array_unref (layout->labels);
  g_array_unref (layout->creases);
  g_array_unref (layout->folded);
  g_free (layout->first_label);
  g_free (layout->curves);
  g_free (layout->indexes);
  g_free (layout->starting);
}

void
lw_layout_unref (LwLayout *layout)
{
  if (layout != NULL)
    g_atomic_rc_box_release_full ((gpointer) layout, clear_layout);
}

const LwLabel *
lw_layout_get_labels (LwLayout *layout, int square, int *n_labels)
{
  *n_labels = 0;
  if (square < 0 || square > layout->geometry.squares)
    return NULL;

  *n_labels = layout->first_label[square + 1] - layout->first_label[square];
  return &g_array_index (layout->labels, LwLabel, layout->first_label[square]);
}

const LwLabel *
lw_layout_find_label (LwLayout *layout, int square, LwLabelKind kind)
{
  int n_labels;
  const LwLabel *labels = lw_layout_get_labels (layout, square, &n_labels);

  for (int i = 0; i < n_labels; i++)
    if (labels[i].kind == kind)
      return &labels[i];
  return NULL;
}

const GArray *
lw_layout_get_folded (LwLayout *layout)
{
  return layout->folded;
}

gboolean
lw_layout_is_creased (LwLayout *layout, guint n_creases, LwRect box)
{
  for (guint i = 0; i < n_creases; i++)
    if (lw_rect_overlaps (g_array_index (layout->creases, LwRect, i), box))
      return TRUE;
  return FALSE;
}

LwCurve
lw_layout_find_curve (LwLayout *layout, const LwGeometry *geometry, const LwJump *jump)
{
  int index = layout != NULL && lw_geometry_same_squares (&layout->geometry, geometry)
                      && lw_geometry_has_square (geometry, jump->from)
                  ? layout->starting[jump->from]
                  : LW_NO_JUMP;
  LwCurve curve;

  if (index == LW_NO_JUMP || layout->curves[index].jump.to != jump->to
      || layout->curves[index].jump.kind != jump->kind)
    return lw_curve_of (geometry, jump);

  curve = layout->curves[index];
  if (jump->kind == LW_SNAKE && jump->bend != curve.jump.bend)
    lw_curve_set_bend (&curve, jump->bend);
  curve.jump = *jump;
  return curve;
}

/* Ladders lie under snakes. A snake passes only over heads in its own row and below, so painting
 * from the top down keeps the heads in sight. */
int
lw_layout_compare_depth (const LwCurve *one, const LwCurve *other)
{
  if (one->jump.kind != other->jump.kind)
    return one->jump.kind == LW_LADDER ? -1 : 1;
  if (one->jump.kind == LW_LADDER && one->jump.to != other->jump.to)
    return one->jump.to - other->jump.to;
  return other->jump.from - one->jump.from;
}
