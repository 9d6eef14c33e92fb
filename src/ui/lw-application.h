/* LwApplication: starts, opens what it is given, and quits. */

#pragma once

#include <adwaita.h>

#define LW_TYPE_APPLICATION (lw_application_get_type ())
G_DECLARE_FINAL_TYPE (LwApplication, lw_application, LW, APPLICATION, AdwApplication)

/* Returns the application, ready for g_application_run(). */
LwApplication *lw_application_new (void);
