/* Setting up the user's locale and language. */

#include "config.h"

#include "core/lw-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
lw_locale_set_up (void)
{
  const char *folder = g_getenv ("LADDERWORKS_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
