/* A snake's head, for lw-snake.c to put on its body. */

#pragma once

#include "render/art/themes/lw-body-private.h"

/* Adds the outline of the head to the current path. */
void lw_snake_trace_head (const LwSnake *snake);

/* Paints what lies behind the head. */
void lw_snake_paint_tongue (const LwSnake *snake);

/* Paints what lies on it. */
void lw_snake_paint_face (const LwSnake *snake);
