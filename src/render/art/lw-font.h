/* The fonts that this computer has. */

#pragma once

#include <glib.h>

/* Whether @family, in whatever case, is installed. "" is not. A board whose font is missing is
 * lettered in its theme's own. */
gboolean lw_font_is_installed (const char *family);

/* Whether some installed font has each letter of @text, which may be NULL. Any other prints as a
 * box. */
gboolean lw_font_covers (const char *text);
