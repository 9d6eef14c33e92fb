/* The pawns on the board, making room for each other, for signs and for words.
 *
 * Pawns that share a square shrink and stand in a ring. So that none jumps as another arrives or
 * leaves, a neighbour counts by how near it is, from 1 on the same point to 0 a square away. A
 * pawn's place in the ring and the size of the ring are sums of those shares. */

#include <math.h>

#include "render/art/lw-painters-private.h"

#define RADIUS 0.37
#define LEAST_PIXELS 9
#define NEIGHBOURHOOD 0.7
#define SIGN_NEIGHBOURHOOD 0.38 /* lies within the square */
#define SCALE_BY_SIGN 0.68

typedef struct
{
  LwPoint foot;
  LwPoint centre; /* above the foot during a hop */
  double radius;
} Stance;

/* Returns where @pawn stands, and shrinks its @scale, if it has come so near a sign, a caption or a
 * picture that it would hide it. */
static LwPoint
step_aside (const LwScene *scene, const LwPawn *pawn, double *scale)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  int square = lw_geometry_find_square (&geometry, pawn->at);
  int index = square > 0 ? lw_design_find_start (scene->design, square) : LW_NO_JUMP;
  gboolean card = lw_captions_show (scene->design->captions, square);
  double near;

  if (!card && (index == LW_NO_JUMP || !lw_jump_is_special (&scene->design->jumps[index])))
    return pawn->at;

  near = fmax (0, 1
                      - lw_point_distance (pawn->at, lw_geometry_get_anchor (&geometry, square))
                            / SIGN_NEIGHBOURHOOD);
  *scale *= 1 - near * (1 - SCALE_BY_SIGN);
  return lw_point_mix (
      pawn->at, lw_geometry_get_place (&geometry, square, card ? LW_PLACE_CORNER : LW_PLACE_ASIDE),
      near);
}

static Stance
get_stance (const LwScene *scene, int index)
{
  const LwPawn *pawn = &scene->pawns[index];
  double scale = 1;
  LwPoint at = step_aside (scene, pawn, &scale);
  double before = 0;
  double others = 0;
  double angle;
  double spread;
  Stance stance;

  if (scene->square_pixels > 0)
    scale = fmax (scale, LEAST_PIXELS / (RADIUS * scene->square_pixels));

  for (int i = 0; i < scene->n_pawns; i++)
    {
      double near = fmax (0, 1 - lw_point_distance (pawn->at, scene->pawns[i].at) / NEIGHBOURHOOD);

      others += i != index ? near : 0;
      before += i < index ? near : 0;
    }

  angle = G_PI + 2 * G_PI * before / (others + 1);
  spread = scale * (0.19 * fmin (others, 1) + 0.025 * others);
  stance.radius = scale * RADIUS * (1 + 0.4 * pawn->lift) / pow (others + 1, 0.36);
  stance.foot = (LwPoint){ at.x + spread * cos (angle), at.y + 0.72 * spread * sin (angle) };
  stance.centre = (LwPoint){ stance.foot.x, stance.foot.y - pawn->lift };
  return stance;
}

static void
paint_pawn (const LwScene *scene, int index, cairo_t *cr)
{
  const LwPawn *pawn = &scene->pawns[index];
  LwPalette palette = lw_palette_for (scene->design, scene->style);
  Stance stance = get_stance (scene, index);

  lw_draw_enter_square (cr, lw_rect_around (stance.foot, stance.radius));
  lw_draw_set_colour (cr, LW_BLACK, 0.11);
  for (int ring = 0; ring < 3; ring++)
    {
      lw_draw_circle (cr, (LwPoint){ 0.08, 0.2 }, 0.92 - 0.09 * ring);
      cairo_fill (cr);
    }
  if (pawn->active && scene->n_pawns > 1)
    {
      lw_draw_circle (cr, (LwPoint){ 0, 0 }, 1.08);
      lw_draw_outlined (cr, palette.plate, palette.accent, 0.12);
    }
  cairo_restore (cr);

  lw_pawn_paint_in_play (pawn->seat, scene->design, cr,
                         lw_rect_around (stance.centre, stance.radius));
}

void
lw_crowd_paint (const LwScene *scene, cairo_t *cr)
{
  for (int active = FALSE; active <= TRUE; active++)
    for (int i = 0; i < scene->n_pawns; i++)
      if (!scene->pawns[i].active == !active)
        paint_pawn (scene, i, cr);
}

LwRect
lw_crowd_get_stand (LwDesign *design, int square)
{
  LwGeometry geometry = lw_geometry_of (design);
  LwPawn pawn = { .at = lw_geometry_get_anchor (&geometry, square) };
  Stance stance = get_stance (&(LwScene){ .design = design, .pawns = &pawn, .n_pawns = 1 }, 0);

  return lw_rect_around (stance.foot, stance.radius);
}

LwRect
lw_crowd_get_bounds (const LwScene *scene)
{
  LwRect bounds = { 0 };

  for (int i = 0; i < scene->n_pawns; i++)
    {
      Stance stance = get_stance (scene, i);

      bounds = lw_rect_union (bounds, lw_rect_around (stance.foot, 1.2 * stance.radius));
      bounds = lw_rect_union (bounds, lw_rect_around (stance.centre, 1.2 * stance.radius));
    }
  return bounds;
}
