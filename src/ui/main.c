/* The entry point of the window. */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ui/lw-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (LwApplication) application = NULL;
  /* Lets a program that is not installed find its translations. */
  const char *locale_folder = g_getenv ("LADDERWORKS_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder != NULL ? locale_folder : LW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Ladderworks");

  application = lw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
