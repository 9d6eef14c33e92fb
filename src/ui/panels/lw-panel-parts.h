/* What the pages are made of. Each part is bound once, to a workspace that outlives it. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

/* LwJumpList: a row for each jump, with what it does to the game and its lock. The selected row is
 * the editor's selection. */
#define LW_TYPE_JUMP_LIST (lw_jump_list_get_type ())
G_DECLARE_FINAL_TYPE (LwJumpList, lw_jump_list, LW, JUMP_LIST, GtkBox)
void lw_jump_list_bind (LwJumpList *self, const LwWorkspace *workspace);

/* LwSuggestPopover sets a target, and lists the single changes that come nearest to it. Pointing at
 * one previews it on the board, and a click makes it. */
#define LW_TYPE_SUGGEST_POPOVER (lw_suggest_popover_get_type ())
G_DECLARE_FINAL_TYPE (LwSuggestPopover, lw_suggest_popover, LW, SUGGEST_POPOVER, GtkPopover)
void lw_suggest_popover_bind (LwSuggestPopover *self, const LwWorkspace *workspace);

/* LwUntangleBar counts the crossings, offers to remove them, and says what that did. It is hidden
 * while it has nothing to say. */
#define LW_TYPE_UNTANGLE_BAR (lw_untangle_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwUntangleBar, lw_untangle_bar, LW, UNTANGLE_BAR, GtkBox)
void lw_untangle_bar_bind (LwUntangleBar *self, const LwWorkspace *workspace);

/* LwSettingButton: a spin button for a number that is saved with the design. Its construct-only
 * property "setting" is the key of a number in lw_design_params. */
#define LW_TYPE_SETTING_BUTTON (lw_setting_button_get_type ())
G_DECLARE_FINAL_TYPE (LwSettingButton, lw_setting_button, LW, SETTING_BUTTON, GtkBox)
void lw_setting_button_bind (LwSettingButton *self, const LwWorkspace *workspace);

/* LwBatchSection: the part of Results that runs many games and says what they came to. */
#define LW_TYPE_BATCH_SECTION (lw_batch_section_get_type ())
G_DECLARE_FINAL_TYPE (LwBatchSection, lw_batch_section, LW, BATCH_SECTION, GtkBox)
void lw_batch_section_bind (LwBatchSection *self, const LwWorkspace *workspace);

/* LwFiguresSection: the part of Results with the exact figures, findings and shortest route. */
#define LW_TYPE_FIGURES_SECTION (lw_figures_section_get_type ())
G_DECLARE_FINAL_TYPE (LwFiguresSection, lw_figures_section, LW, FIGURES_SECTION, GtkBox)
void lw_figures_section_bind (LwFiguresSection *self, const LwWorkspace *workspace);
