/* The entry point of the window. */

#include "core/lw-locale.h"
#include "ui/lw-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (LwApplication) application = NULL;

  lw_locale_set_up ();
  g_set_application_name ("Ladderworks");

  application = lw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
