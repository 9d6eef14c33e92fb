/* The jump that is being placed or dragged, and its label. */

#include <math.h>

#include "render/art/lw-painters-private.h"

static gboolean
is_shown (const LwScene *scene, const LwGeometry *geometry)
{
  return scene->marks != NULL && scene->marks->preview.shown
         && (lw_curve_exists (geometry, &scene->marks->preview.jump)
             || lw_geometry_has_special (geometry, &scene->marks->preview.jump));
}

static int
get_moving_end (const LwPreview *preview)
{
  return preview->label_square == preview->jump.from ? preview->jump.from : preview->jump.to;
}

static int
get_still_end (const LwPreview *preview)
{
  return preview->jump.from + preview->jump.to - get_moving_end (preview);
}

static LwCurve
get_curve (const LwScene *scene, const LwGeometry *geometry)
{
  const LwPreview *preview = &scene->marks->preview;
  int hidden = scene->marks->hidden;
  LwCurve now = lw_layout_find_curve (scene->layout, geometry, &preview->jump);
  LwCurve home = now;

  if (preview->retreat <= 0)
    return now;

  if (hidden >= 0 && hidden < scene->design->n_jumps
      && lw_curve_exists (geometry, &scene->design->jumps[hidden]))
    home = lw_layout_find_curve (scene->layout, geometry, &scene->design->jumps[hidden]);
  else
    home.from = home.to = lw_geometry_get_anchor (geometry, get_still_end (preview));
  return lw_curve_between (geometry, &home.jump,
                           lw_point_mix (now.from, home.from, preview->retreat),
                           lw_point_mix (now.to, home.to, preview->retreat));
}

/* Returns where the sign of a special stands: on its square, or on its way back to the hidden one.
 * A new one shrinks away. */
static LwRect
place_sign (const LwScene *scene, const LwGeometry *geometry)
{
  const LwPreview *preview = &scene->marks->preview;
  int hidden = scene->marks->hidden;
  LwRect now = lw_specials_place_sign (scene, geometry, preview->jump.from);
  LwRect home = lw_rect_around (lw_rect_get_centre (now), 0);

  if (hidden >= 0 && hidden < scene->design->n_jumps
      && lw_geometry_has_special (geometry, &scene->design->jumps[hidden]))
    home = lw_specials_place_sign (scene, geometry, scene->design->jumps[hidden].from);
  return lw_rect_around (
      lw_point_mix (lw_rect_get_centre (now), lw_rect_get_centre (home), preview->retreat),
      (now.width + preview->retreat * (home.width - now.width)) / 2);
}

static gboolean
has_label (const LwPreview *preview)
{
  return preview->label != NULL && preview->label[0] != '\0' && preview->retreat <= 0;
}

/* Fits the label, and returns its bubble: beyond the moving end, and inside the picture. It is for
 * reading on screen, so it keeps its size whatever the zoom. */
static LwRect
place_label (const LwScene *scene, const LwGeometry *geometry, LwLettering *lettering)
{
  const LwPreview *preview = &scene->marks->preview;
  double size = scene->square_pixels > 0 ? 14 / scene->square_pixels : 0.2;
  LwRect square = lw_geometry_get_square (geometry, get_moving_end (preview));
  LwRect bubble = lw_lettering_fit (lettering, preview->label, size,
                                    fmax (fmin (22 * size, 0.85 * geometry->width), 8 * size),
                                    8 * size);
  double above;
  double below = square.y + square.height + 0.2 * size;

  bubble.width += 1.5 * size;
  bubble.height += 0.8 * size;
  above = square.y - bubble.height - 0.2 * size;
  bubble.x =
      fmax (0, fmin (square.x + (square.width - bubble.width) / 2, geometry->width - bubble.width));
  if (get_moving_end (preview) > get_still_end (preview))
    bubble.y = above >= 0 ? above : below;
  else
    bubble.y = below + bubble.height <= geometry->height ? below : above;
  return bubble;
}

static void
paint_label (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  LwRect bubble = place_label (canvas->scene, &canvas->geometry, canvas->lettering);
  double line = canvas->pixel > 0 ? 1.5 * canvas->pixel : 0.02;

  lw_draw_rounded (canvas->cr, lw_rect_grow (bubble, -line / 2), 8 * line);
  lw_draw_outlined (canvas->cr, canvas->marks.preview.refused ? palette->warning : palette->ink,
                    palette->plate, line);
  lw_lettering_show (canvas->lettering, canvas->cr, lw_rect_get_centre (bubble), palette->plate);
}

static void
paint_cross (const LwCanvas *canvas, int square)
{
  cairo_t *cr = canvas->cr;

  lw_draw_enter_square (cr, lw_canvas_paint_badge (canvas, square, canvas->palette.warning));
  cairo_move_to (cr, -0.36, -0.36);
  cairo_line_to (cr, 0.36, 0.36);
  cairo_move_to (cr, 0.36, -0.36);
  cairo_line_to (cr, -0.36, 0.36);
  lw_draw_stroke (cr, canvas->palette.plate, 0.24);
  cairo_restore (cr);
}

/* A special that can be dropped is shown as it will be. One that cannot hovers over what is there.
 */
static void
paint_special (LwCanvas *canvas, LwRgb colour)
{
  const LwPreview *preview = &canvas->marks.preview;
  const LwJump *jump = &preview->jump;

  if (preview->retreat <= 0)
    {
      if (!preview->refused)
        {
          canvas->specials[jump->from] = jump;
          lw_tiles_paint_one (canvas, jump->from);
        }
      canvas->covered[jump->from] = TRUE;
      lw_marks_paint_way (canvas, jump, colour);
      lw_specials_paint (canvas, TRUE);
      lw_marks_paint_ring (canvas, jump->from, colour);
    }
  if (preview->refused || preview->retreat > 0)
    lw_specials_paint_sign (canvas, jump, place_sign (canvas->scene, &canvas->geometry));
}

/* Whether the preview is the selected jump on the same squares. */
static gboolean
is_being_bent (const LwScene *scene)
{
  int index = scene->marks->hidden;

  return index == scene->marks->selected && index >= 0 && index < scene->design->n_jumps
         && lw_jump_compare (&scene->design->jumps[index], &scene->marks->preview.jump) == 0;
}

static void
paint_snake_or_ladder (LwCanvas *canvas, LwRgb colour)
{
  LwCurve curve = get_curve (canvas->scene, &canvas->geometry);

  lw_marks_paint_glow (canvas, &curve, colour);
  lw_jumps_paint_one (canvas, &curve, canvas->marks.preview.refused);
  lw_specials_paint (canvas, TRUE);
  if (is_being_bent (canvas->scene))
    lw_marks_paint_bend (canvas, &curve);
}

void
lw_preview_paint (LwCanvas *canvas)
{
  const LwPreview *preview = &canvas->marks.preview;
  LwRgb colour = preview->refused ? canvas->palette.warning : canvas->palette.accent;

  if (!is_shown (canvas->scene, &canvas->geometry))
    return;

  if (lw_jump_is_special (&preview->jump))
    paint_special (canvas, colour);
  else
    paint_snake_or_ladder (canvas, colour);
  lw_labels_paint (canvas, TRUE);
  if (preview->refused && preview->retreat <= 0)
    paint_cross (canvas, get_moving_end (preview));
  if (has_label (preview))
    paint_label (canvas);
}

LwRect
lw_preview_get_bounds (const LwScene *scene)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  g_autoptr (LwLettering) lettering = NULL;
  LwRect bounds;

  if (!is_shown (scene, &geometry))
    return (LwRect){ 0 };

  if (lw_jump_is_special (&scene->marks->preview.jump))
    bounds = lw_rect_union (lw_specials_get_bounds (&geometry, &scene->marks->preview.jump),
                            place_sign (scene, &geometry));
  else
    {
      LwCurve curve = get_curve (scene, &geometry);

      bounds = lw_curve_get_bounds (&curve);
    }
  /* With room for the labels that are painted again, and for a glow that never gets too thin. */
  bounds = lw_rect_grow (bounds,
                         scene->square_pixels > 0 ? fmax (0.7, 4 / scene->square_pixels) : 0.7);
  if (!has_label (&scene->marks->preview))
    return bounds;

  lettering = lw_lettering_new ();
  return lw_rect_union (bounds, place_label (scene, &geometry, lettering));
}
