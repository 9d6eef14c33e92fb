/* LwDocument: the design being edited, its undo history, and whether it differs from what was
 * saved. Everything else in a window observes one.
 *
 * Properties, all read-only: "design" (a pointer), "edited", "can-undo" and "can-redo". */

#pragma once

#include <glib-object.h>

#include "analysis/generator/lw-crossings.h"
#include "core/lw-validator.h"

/* More crossings than this are neither counted nor marked. */
#define LW_MANY_CROSSINGS 500

#define LW_TYPE_DOCUMENT (lw_document_get_type ())
G_DECLARE_FINAL_TYPE (LwDocument, lw_document, LW, DOCUMENT, GObject)

/* Returns a document that holds an empty standard board, not edited. */
LwDocument *lw_document_new (void);

/* Returns the current design, borrowed until the next change. It has no impossible problem. */
LwDesign *lw_document_get_design (LwDocument *self);

/* Returns where the current design misses its brief: a GPtrArray of LwProblem, borrowed likewise.
 */
const GPtrArray *lw_document_get_breaches (LwDocument *self);

/* Returns its crossings, up to one more than LW_MANY_CROSSINGS: of LwCrossing, borrowed likewise.
 */
GArray *lw_document_get_crossings (LwDocument *self);

/* Makes a design of @fields current as one undo step. One that
 * equals the current design makes no step. Fails, changing nothing, if its fields make no sense or
 * it has an impossible problem. */
gboolean lw_document_apply (LwDocument *self, const LwDesignFields *fields, GError **error);

/* The same, but changes with one @streak, which is any address, make one undo step together, as for
 * a slider or typing. The step ends with any other change, a save, or lw_document_end_streak(). */
gboolean lw_document_apply_in_streak (LwDocument *self,
                                      const LwDesignFields *fields,
                                      gconstpointer streak,
                                      GError **error);
void lw_document_end_streak (LwDocument *self);

/* Adds, replaces or removes a jump, as lw_design_with_jump() does. Fails, changing nothing, if the
 * validator does not allow @jump. A jump that is replaced keeps its lock, its bend and the cards
 * on its ends: see lw-carry.h. */
gboolean lw_document_set_jump (LwDocument *self, int index, const LwJump *jump, GError **error);

/* Puts the jumps where @moved, which has the same ones at the same indexes, has them. The cards on
 * their ends go along, in the same undo step. Fails as lw_document_apply() does. */
gboolean lw_document_move_jumps (LwDocument *self, LwDesign *moved, GError **error);

/* Gives the snake at @index as much of @bend as it can have, in @streak unless that is NULL. */
void lw_document_bend_snake (LwDocument *self, int index, int bend, gconstpointer streak);

/* Locks or unlocks the jump at @index, as one undo step. */
void lw_document_lock_jump (LwDocument *self, int index, gboolean locked);

/* Begins afresh with @design, which has no impossible problem, and forgets the history. @edited
 * says that it is saved nowhere, as after an import. */
void lw_document_reset (LwDocument *self, LwDesign *design, gboolean edited);

/* Each reset gives the board a new number. Slow work takes it first and checks it last, which fails
 * if what it has read was meant for an earlier board. */
guint lw_document_get_board_number (LwDocument *self);
gboolean lw_document_check_board_number (LwDocument *self, guint number, GError **error);

/* Records that @design, which need no longer be the current one, is what was saved. */
void lw_document_mark_saved (LwDocument *self, LwDesign *design);

/* Returns that design, borrowed until the next save, or NULL if there is none. */
LwDesign *lw_document_get_saved (LwDocument *self);

/* Whether the current design differs from the saved one. */
gboolean lw_document_get_edited (LwDocument *self);

/* Step through the history. Each does nothing at its end of it. */
void lw_document_undo (LwDocument *self);
void lw_document_redo (LwDocument *self);

/* Whether there is a step to redo. */
gboolean lw_document_can_redo (LwDocument *self);
