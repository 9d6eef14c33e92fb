/* A board as one web page that plays its game, and needs nothing else. */

#pragma once

#include "render/art/lw-scene.h"

/* The page's table has at most this many moves, which are states times outcomes. */
#define LW_MAX_WEB_MOVES 100000

/* Fails with LW_ERROR_LIMIT, naming the limit, if the table of @design would be too large; or with
 * LW_ERROR_CANCELLED. */
gboolean lw_web_page_check (LwDesign *design, const LwProgress *progress, GError **error);

/* Returns the page for the design and layout of @scene, in the user's language. Fails likewise. If
 * the scene's progress says stop, the artwork is left unfinished. It is not for the main thread. */
GString *lw_web_page_write (const LwScene *scene, GError **error);
