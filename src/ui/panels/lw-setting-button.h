/* LwSettingButton: a spin button for a number that is saved with the design. Its construct-only
 * property "setting" is "players" or "seconds-per-throw". */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_SETTING_BUTTON (lw_setting_button_get_type ())
G_DECLARE_FINAL_TYPE (LwSettingButton, lw_setting_button, LW, SETTING_BUTTON, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_setting_button_bind (LwSettingButton *self, const LwWorkspace *workspace);
