/* LwEditor: what clicks, drags and keys on squares mean. It holds the selection, the end that is
 * being placed, and the preview, and it commits edits to a document.
 *
 *   changed ()      anything that can be read here is different
 *   cancelled ()    the user has backed out of whatever was going on
 *   refused (GError *reason, int square, gboolean ends_gesture)
 *                   a drop on that square was turned down; the preview is still in place
 *
 * A negative square is off the board. */

#pragma once

#include "model/lw-document.h"
#include "model/lw-gesture.h"

#define LW_TYPE_EDITOR (lw_editor_get_type ())
G_DECLARE_FINAL_TYPE (LwEditor, lw_editor, LW, EDITOR, GObject)

/* What a press takes hold of. */
typedef enum
{
  LW_GRIP_SQUARE, /* an end that is there, or else the first square of a new jump */
  LW_GRIP_NEW,    /* the first square of a new jump, whatever is there */
  LW_GRIP_WHOLE,  /* all of the snake or ladder that has an end there, or else the selected one */
  /* Parts of the selected jump's artwork. Without a drag, each is LW_GRIP_SQUARE after all. */
  LW_GRIP_BODY,
  LW_GRIP_BEND,
} LwGrip;

/* An edit that is shown but not made. */
typedef struct
{
  int index; /* of the jump that would go, or LW_NO_JUMP */
  gboolean has_jump;
  LwJump jump;      /* that would come */
  LwDesign *design; /* after the edit; NULL if it would be refused, or is only a bend */
  GError *refusal;
} LwProposal;

/* Returns an editor for @document. */
LwEditor *lw_editor_new (LwDocument *document);

/* The button went down on @square. On an end that selects its jump, ready to be dragged. Any other
 * square starts a jump, or will finish the one that is started. Where a special leads counts as an
 * end only while it is selected, as only then is that shown. */
void lw_editor_press (LwEditor *self, int square, LwGrip grip);

/* Whether the button is down on LW_GRIP_BEND. If so, the pointer's moves go to lw_editor_pull(). */
gboolean lw_editor_holds_bend (LwEditor *self);

/* Previews the selected snake with @bend, which the release makes real. */
void lw_editor_pull (LwEditor *self, int bend);

/* The pointer or the keyboard cursor has reached @square. */
void lw_editor_hover (LwEditor *self, int square);

/* The button came up on @square, after a drag or a click. */
void lw_editor_release (LwEditor *self, int square, gboolean dragged);

/* Enter on @square: a click, except that an end of the selected jump is picked up, and so is a
 * whole jump for LW_GRIP_WHOLE. */
void lw_editor_activate (LwEditor *self, int square, LwGrip grip);

/* Gives @square the effect @kind, in place of any that it has. @turns is 0 but for LW_MISS. LW_GO
 * begins a gesture for where it leads. If the square cannot have it, that is "refused". */
void lw_editor_give_effect (LwEditor *self, int square, LwJumpKind kind, int turns);

/* Gives up the gesture or, if there is none, the selection. */
void lw_editor_cancel (LwEditor *self);

/* Selects the jump at @index, or nothing for LW_NO_JUMP, and ends any gesture. */
void lw_editor_select (LwEditor *self, int index);

/* Returns the index of the selected jump, or LW_NO_JUMP. */
int lw_editor_get_selected (LwEditor *self);

/* Returns the selected jump if it is a snake, and otherwise NULL. Valid until the next "changed".
 */
const LwJump *lw_editor_get_snake (LwEditor *self);

/* Makes the edit that lw_document_set_jump() would, and selects @jump. */
gboolean lw_editor_commit (LwEditor *self, int index, const LwJump *jump, GError **error);

/* Previews that same edit. LW_NO_JUMP with a NULL @jump shows nothing. */
void lw_editor_propose (LwEditor *self, int index, const LwJump *jump);

/* Return the gesture and the preview, or NULL. They are valid until the next "changed". */
const LwGesture *lw_editor_get_gesture (LwEditor *self);
const LwProposal *lw_editor_get_proposal (LwEditor *self);
