/* The themes, as those who choose and change one see them. */

#pragma once

#include "core/lw-design.h"

/* Returns the translated name of @theme. */
const char *lw_theme_get_label (LwTheme theme);

/* Returns the default look with the colours that @theme has on paper: those of its frame, its text
 * and its squares. It owns nothing. */
LwLook lw_theme_get_colours (LwTheme theme);

/* Whether @design has a colour of text that could not be read on some of its squares, where another
 * stands in. */
gboolean lw_theme_overrules_text (LwDesign *design);
