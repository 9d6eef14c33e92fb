/* How a screen wants to be painted. Paper is always LW_STYLE_LIGHT. */

#pragma once

typedef enum
{
  LW_STYLE_LIGHT = 0,
  LW_STYLE_DARK = 1 << 0,
  LW_STYLE_HIGH_CONTRAST = 1 << 1,
} LwStyle;
