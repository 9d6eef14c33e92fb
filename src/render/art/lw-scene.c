/* The one renderer: the order in which a scene is painted. */

#include <math.h>

#include "render/art/lw-painters-private.h"

/* A snake cannot be bent nearer than this to the edge of the squares. */
#define BEND_MARGIN 0.2

static LwLayout *
dup_layout (const LwScene *scene)
{
  return scene->layout != NULL ? lw_layout_ref (scene->layout) : lw_layout_new (scene->design, 0);
}

static void
paint_board (const LwScene *given, cairo_t *cr)
{
  g_autoptr (LwLayout) layout = dup_layout (given);
  LwScene scene = *given;
  g_auto (LwCanvas) canvas;

  scene.layout = layout;
  lw_canvas_init (&canvas, &scene, cr);
  lw_frame_paint_background (&canvas);
  lw_frame_paint_ornaments (&canvas);
  lw_svg_enter_layer (cr, LW_SVG_SQUARES);
  lw_tiles_paint (&canvas);
  lw_jumps_paint_spots (&canvas);
  lw_labels_paint_halos (&canvas);
  lw_svg_enter_layer (cr, LW_SVG_PICTURES);
  lw_frame_paint_logo (&canvas);
  lw_labels_paint_pictures (&canvas);
  lw_marks_paint_under (&canvas);
  lw_jumps_paint (&canvas);
  lw_svg_enter_layer (cr, LW_SVG_LETTERING);
  lw_frame_paint_title (&canvas);
  if (scene.route != NULL)
    lw_trail_paint (&canvas);
  lw_marks_paint_between (&canvas);
  lw_tiles_paint_goal (&canvas);
  lw_specials_paint (&canvas, FALSE);
  lw_marks_paint_over (&canvas);
  lw_labels_paint (&canvas, FALSE);
  lw_svg_enter_layer (cr, LW_SVG_GUIDES);
  if (scene.guides)
    lw_frame_paint_guides (&canvas);
}

static void
paint_preview (const LwScene *scene, cairo_t *cr)
{
  g_auto (LwCanvas) canvas;

  lw_canvas_init (&canvas, scene, cr);
  lw_preview_paint (&canvas);
}

void
lw_scene_paint_layer (const LwScene *scene, LwLayer layer, cairo_t *cr)
{
  switch (layer)
    {
    case LW_LAYER_BOARD:
      paint_board (scene, cr);
      break;
    case LW_LAYER_PREVIEW:
      paint_preview (scene, cr);
      break;
    case LW_LAYER_PAWNS:
      lw_crowd_paint (scene, cr);
      break;
    }
}

void
lw_scene_paint (const LwScene *scene, cairo_t *cr)
{
  g_autoptr (LwLayout) layout = dup_layout (scene);
  LwScene laid_out = *scene;

  laid_out.layout = layout;
  for (LwLayer layer = LW_LAYER_BOARD; layer <= LW_LAYER_PAWNS; layer++)
    lw_scene_paint_layer (&laid_out, layer, cr);
}

LwRect
lw_scene_get_bounds (const LwScene *scene, LwLayer layer)
{
  LwGeometry geometry = lw_geometry_of (scene->design);

  if (layer == LW_LAYER_PREVIEW)
    return lw_preview_get_bounds (scene);
  if (layer == LW_LAYER_PAWNS)
    return lw_crowd_get_bounds (scene);
  return lw_rect_grow ((LwRect){ 0, 0, geometry.width, geometry.height }, scene->bleed);
}

void
lw_scene_paint_thumbnail (LwDesign *design, LwStyle style, cairo_t *cr, LwRect area)
{
  LwGeometry geometry = lw_geometry_of (design);
  LwTransform transform = lw_geometry_fit (&geometry, area);
  LwScene scene = { .design = design, .style = style, .square_pixels = transform.scale };

  cairo_save (cr);
  lw_transform_apply (&transform, cr);
  paint_board (&scene, cr);
  cairo_restore (cr);
}

int
lw_scene_find_jump (const LwScene *scene, LwPoint point)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  int square = lw_geometry_find_square (&geometry, point);
  int found = lw_jumps_find (scene, &geometry, point);

  /* A sign lies over the snakes and ladders, and the rest of its square under them. */
  for (int i = 0; i < scene->design->n_jumps; i++)
    if (scene->design->jumps[i].from == square
        && lw_geometry_has_special (&geometry, &scene->design->jumps[i]))
      {
        LwRect sign = lw_specials_place_sign (scene, &geometry, square);

        return found == LW_NO_JUMP || lw_rect_overlaps (sign, lw_rect_around (point, 0)) ? i
                                                                                         : found;
      }
  return found;
}

/* Finds the curve of the snake at @index, bent as any preview of it is. */
static gboolean
find_snake (const LwScene *scene, const LwGeometry *geometry, int index, LwCurve *curve)
{
  const LwJump *jump;

  if (index < 0 || index >= scene->design->n_jumps)
    return FALSE;

  jump = &scene->design->jumps[index];
  if (scene->marks != NULL && scene->marks->hidden == index && scene->marks->preview.shown)
    jump = &scene->marks->preview.jump;
  if (jump->kind != LW_SNAKE || !lw_curve_exists (geometry, jump))
    return FALSE;
  *curve = lw_layout_find_curve (scene->layout, geometry, jump);
  return TRUE;
}

gboolean
lw_scene_get_bend_handle (const LwScene *scene, int index, LwPoint *handle)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  LwCurve curve;

  if (!find_snake (scene, &geometry, index, &curve))
    return FALSE;
  *handle = lw_curve_get_share (&curve, 0.5);
  return TRUE;
}

int
lw_scene_find_bend (const LwScene *scene, int index, LwPoint point)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  LwRect room = lw_rect_grow (geometry.grid, -BEND_MARGIN);
  LwPoint middle;
  LwCurve curve;
  int most;
  int bend;

  if (!find_snake (scene, &geometry, index, &curve))
    return 0;

  middle = lw_point_mix (curve.from, curve.to, 0.5);
  point.x = CLAMP (point.x, room.x, room.x + room.width) - middle.x;
  point.y = CLAMP (point.y, room.y, room.y + room.height) - middle.y;
  most = lw_curve_get_most_bend (&curve);
  bend = (int) lround (100 * (point.y * curve.direction.x - point.x * curve.direction.y));
  return bend != 0 ? CLAMP (bend, -most, most) : 1;
}
