/* LwImageWell shows what is in a slot, with buttons to choose and remove it. */

#pragma once

#include <adwaita.h>

#include "model/lw-slot.h"

#define LW_TYPE_IMAGE_WELL (lw_image_well_get_type ())
G_DECLARE_FINAL_TYPE (LwImageWell, lw_image_well, LW, IMAGE_WELL, AdwBin)

/* Shows @slot of @design. */
void lw_image_well_show (LwImageWell *self, int slot, LwDesign *design);

/* Returns the slot that is shown. */
int lw_image_well_get_slot (LwImageWell *self);
