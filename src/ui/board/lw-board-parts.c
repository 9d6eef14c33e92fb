/* The lasting parts of a scene, owned. */

#include "ui/board/lw-board-parts-private.h"

/* Makes *@slot a copy of @array, or NULL if that is empty. Returns whether it changed. */
static gboolean
set_array (GArray **slot, GArray *array)
{
  guint length = array != NULL ? array->len : 0;

  if (length == (*slot != NULL ? (*slot)->len : 0)
      && (length == 0
          || memcmp ((*slot)->data, array->data, (gsize) length * g_array_get_element_size (array))
                 == 0))
    return FALSE;

  g_clear_pointer (slot, g_array_unref);
  *slot = length > 0 ? g_array_copy (array) : NULL;
  return TRUE;
}

static GArray *
share_array (GArray *array)
{
  return array != NULL ? g_array_ref (array) : NULL;
}

gboolean
lw_board_parts_set_design (LwBoardParts *parts, LwDesign *design)
{
  gboolean changed = parts->design != design;

  lw_design_set (&parts->design, design);
  return changed;
}

gboolean
lw_board_parts_set_shading (LwBoardParts *parts, LwShading *shading)
{
  if (parts->shading == shading)
    return FALSE;

  g_clear_pointer (&parts->shading, lw_shading_unref);
  parts->shading = shading != NULL ? lw_shading_ref (shading) : NULL;
  return TRUE;
}

gboolean
lw_board_parts_set_route (LwBoardParts *parts, GArray *route)
{
  if (parts->route == route)
    return FALSE;

  /* A copy would point to paths that only the original keeps alive. */
  g_clear_pointer (&parts->route, g_array_unref);
  parts->route = share_array (route);
  return TRUE;
}

gboolean
lw_board_parts_set_marks (LwBoardParts *parts, const LwMarks *marks)
{
  LwMarks *own = &parts->marks;
  gboolean changed = own->pending != marks->pending || own->selected != marks->selected
                     || own->hidden != marks->hidden;

  own->pending = marks->pending;
  own->selected = marks->selected;
  own->hidden = marks->hidden;
  changed |= set_array (&own->squares, marks->squares);
  changed |= set_array (&own->flagged, marks->flagged);
  changed |= set_array (&own->crossings, marks->crossings);
  return changed;
}

LwBoardParts
lw_board_parts_copy (const LwBoardParts *parts)
{
  LwBoardParts copy = { .marks = parts->marks, .style = parts->style };

  lw_board_parts_set_design (&copy, parts->design);
  lw_board_parts_set_shading (&copy, parts->shading);
  copy.layout = lw_layout_ref (parts->layout);
  copy.route = share_array (parts->route);
  copy.marks.squares = share_array (parts->marks.squares);
  copy.marks.flagged = share_array (parts->marks.flagged);
  copy.marks.crossings = share_array (parts->marks.crossings);
  return copy;
}

void
lw_board_parts_clear (LwBoardParts *parts)
{
  lw_board_parts_set_design (parts, NULL);
  lw_board_parts_set_shading (parts, NULL);
  lw_board_parts_set_route (parts, NULL);
  lw_board_parts_set_marks (parts, &LW_MARKS_NONE);
  g_clear_pointer (&parts->layout, lw_layout_unref);
}

LwScene
lw_board_parts_get_scene (const LwBoardParts *parts, double square_pixels)
{
  return (LwScene){
    .design = parts->design,
    .style = parts->style,
    .square_pixels = square_pixels,
    .shading = parts->shading,
    .marks = &parts->marks,
    .route = parts->route,
    .layout = parts->layout,
  };
}
