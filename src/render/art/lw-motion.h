/* How a piece moves during one throw: it hops square by square, bounces back from the end, or
 * strains and stays put, and then follows each ladder and snake that it takes. A sign whisks it
 * along the squares, makes it skip for another throw, or lets it nod off. */

#pragma once

#include "core/lw-game.h"
#include "render/art/lw-scene.h"

typedef struct _LwMotion LwMotion;

/* Plans the motion of @play, which was played on the board of @scene. Neither is kept. */
LwMotion *lw_motion_new (const LwScene *scene, const LwPlay *play);

/* Frees @motion. */
void lw_motion_free (LwMotion *motion);

/* Returns how long the motion takes at a natural pace. */
double lw_motion_get_seconds (const LwMotion *motion);

/* Returns the active pawn at @progress, from 0 to 1 and linear in time: easing is built in. */
LwPawn lw_motion_get_pawn (const LwMotion *motion, double progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwMotion, lw_motion_free)
