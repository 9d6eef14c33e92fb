/* LwGenerateForm asks what the generator should look for. It emits "changed" on every edit. */

#pragma once

#include <gtk/gtk.h>

#include "analysis/generator/lw-generator.h"
#include "model/lw-starting-point.h"

#define LW_TYPE_GENERATE_FORM (lw_generate_form_get_type ())
G_DECLARE_FINAL_TYPE (LwGenerateForm, lw_generate_form, LW, GENERATE_FORM, GtkBox)

/* Fills the form in from @design, and then from @point unless that is NULL. */
void lw_generate_form_fill (LwGenerateForm *self, LwDesign *design, const LwStartingPoint *point);

/* Puts the focus on the length that is asked for. */
void lw_generate_form_focus_length (LwGenerateForm *self);

/* Returns the design with the size, rules and brief that a generated board would have. */
LwDesign *lw_generate_form_dup_board (LwGenerateForm *self);

/* Returns a request for boards like that, with a fresh seed unless one was typed. Fails with the
 * reason if an entry makes no sense or no board can meet it. */
LwGeneratorRequest *lw_generate_form_read (LwGenerateForm *self, GError **error);

/* Frees a request that was read from a form, and its design. */
void lw_generate_form_free_request (LwGeneratorRequest *request);
