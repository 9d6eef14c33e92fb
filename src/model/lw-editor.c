/* LwEditor: from presses and releases to edits. */

#include "model/lw-editor.h"

#include "core/lw-validator.h"
#include "model/lw-carry.h"
#include "model/lw-property.h"

#define NO_SQUARE (-1)

struct _LwEditor
{
  GObject parent_instance;

  LwDocument *document;
  LwDesign *design; /* as last seen */
  int selected;
  int grabbed_square;      /* on which the button is down on the selected jump, not yet picked up */
  LwGrip grip;             /* of that press */
  gboolean is_first_press; /* the button that is down began the gesture */
  LwGesture gesture;       /* in progress while it has places */
  LwProposal proposal;
};

static guint changed_signal;
static guint cancelled_signal;
static guint refused_signal;

G_DEFINE_FINAL_TYPE (LwEditor, lw_editor, G_TYPE_OBJECT)

static void
emit_changed (LwEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
clear_proposal (LwEditor *self)
{
  lw_design_set (&self->proposal.design, NULL);
  g_clear_error (&self->proposal.refusal);
  self->proposal = (LwProposal){ .index = LW_NO_JUMP };
}

static void
let_go (LwEditor *self)
{
  self->grabbed_square = NO_SQUARE;
  self->grip = LW_GRIP_SQUARE;
}

static void
end_gesture (LwEditor *self)
{
  lw_gesture_clear (&self->gesture);
  let_go (self);
  clear_proposal (self);
}

/* Begins @gesture, whose places are still to be found. */
static void
begin_gesture (LwEditor *self, LwGesture gesture)
{
  lw_gesture_survey (&gesture, lw_document_get_design (self->document));
  gesture.square = NO_SQUARE;
  end_gesture (self);
  self->selected = gesture.index;
  self->is_first_press = TRUE;
  self->gesture = gesture;
}

/* Begins to move the selected jump, which is held by @grip on @square. */
static void
pick_up (LwEditor *self, int square, LwGrip grip)
{
  const LwJump *jump = &self->design->jumps[self->selected];

  if (grip != LW_GRIP_SQUARE)
    begin_gesture (self,
                   (LwGesture){ self->selected, *jump, .fixed_square = square, .whole = TRUE });
  else if (jump->from == square)
    begin_gesture (self, (LwGesture){ self->selected, *jump, LW_END_TO, jump->to });
  else
    begin_gesture (self, (LwGesture){ self->selected, *jump, LW_END_FROM, jump->from });
}

/* Where ends share @square, prefers the selected jump, and then the one that starts there. */
static int
find_end (LwEditor *self, int square)
{
  LwDesign *design = lw_document_get_design (self->document);
  int found = lw_design_find_start (design, square);

  if (self->selected != LW_NO_JUMP && design->jumps[self->selected].to == square)
    return self->selected;

  for (int i = 0; i < design->n_jumps && found == LW_NO_JUMP; i++)
    if (design->jumps[i].to == square && !lw_jump_is_special (&design->jumps[i]))
      found = i;
  return found;
}

/* Finishes the gesture on @square. After a refused click it goes on, so that the user can simply
 * try another square. */
static void
drop (LwEditor *self, int square, gboolean dragged)
{
  g_autoptr (GError) refusal = NULL;
  LwJump jump = self->gesture.places[MAX (square, 0)];

  if (square < 0 || square == self->gesture.fixed_square)
    {
      lw_editor_cancel (self);
      return;
    }
  if (lw_editor_commit (self, self->gesture.index, &jump, &refusal))
    return;

  g_signal_emit (self, refused_signal, 0, refusal, square, dragged);
  if (dragged)
    lw_editor_select (self, self->selected);
}

/* Another observer of the document may come here before the editor has heard of a new design, so
 * whatever reads the selection, the gesture or the preview does this first. */
static void
catch_up (LwEditor *self)
{
  LwDesign *design = lw_document_get_design (self->document);

  if (design == self->design)
    return;

  if (self->selected != LW_NO_JUMP)
    self->selected = lw_design_find_id (design, self->design->jumps[self->selected].id);
  lw_design_set (&self->design, design);
  end_gesture (self);
}

static void
on_design_changed (LwEditor *self)
{
  catch_up (self);
  emit_changed (self);
}

static void
lw_editor_finalize (GObject *object)
{
  LwEditor *self = LW_EDITOR (object);

  end_gesture (self);
  lw_design_unref (self->design);
  g_object_unref (self->document);

  G_OBJECT_CLASS (lw_editor_parent_class)->finalize (object);
}

static void
lw_editor_class_init (LwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_editor_finalize;

  changed_signal = lw_signal_plain (klass, "changed");
  cancelled_signal = lw_signal_plain (klass, "cancelled");
  refused_signal = g_signal_new ("refused", LW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, G_TYPE_ERROR, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
lw_editor_init (LwEditor *self)
{
  self->selected = LW_NO_JUMP;
}

LwEditor *
lw_editor_new (LwDocument *document)
{
  LwEditor *self = g_object_new (LW_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  lw_observe (document, "notify::design", on_design_changed, self);
  catch_up (self);
  return self;
}

/* Selects the jump that @grip takes hold of on @square, if any, and returns how it is held. */
static LwGrip
take_hold (LwEditor *self, int square, LwGrip grip)
{
  int owner = find_end (self, square);

  if (grip == LW_GRIP_WHOLE && owner != LW_NO_JUMP)
    self->selected = owner;
  if (grip >= LW_GRIP_WHOLE && self->selected != LW_NO_JUMP && (square >= 0 || grip == LW_GRIP_BEND)
      && !lw_jump_is_special (&self->design->jumps[self->selected]))
    return grip;

  self->selected = grip == LW_GRIP_NEW ? LW_NO_JUMP : owner;
  return LW_GRIP_SQUARE;
}

void
lw_editor_press (LwEditor *self, int square, LwGrip grip)
{
  self->is_first_press = FALSE;
  if (lw_editor_get_gesture (self) != NULL)
    return;

  self->grip = take_hold (self, square, grip);
  if (self->selected != LW_NO_JUMP)
    self->grabbed_square = square;
  else if (square >= 1)
    begin_gesture (self,
                   (LwGesture){ LW_NO_JUMP, .fixed_end = LW_END_FROM, .fixed_square = square });
  emit_changed (self);
}

gboolean
lw_editor_holds_bend (LwEditor *self)
{
  return lw_editor_get_snake (self) != NULL && self->grip == LW_GRIP_BEND;
}

void
lw_editor_pull (LwEditor *self, int bend)
{
  g_return_if_fail (lw_editor_holds_bend (self));

  clear_proposal (self);
  self->proposal = (LwProposal){ self->selected, TRUE, self->design->jumps[self->selected] };
  self->proposal.jump.bend = bend;
  emit_changed (self);
}

void
lw_editor_hover (LwEditor *self, int square)
{
  if (lw_editor_holds_bend (self))
    return;
  if (self->grabbed_square != NO_SQUARE && square != self->grabbed_square)
    pick_up (self, self->grabbed_square, self->grip);
  if (lw_editor_get_gesture (self) == NULL)
    return;

  self->gesture.square = square;
  if (square < 0 || square == self->gesture.fixed_square)
    lw_editor_propose (self, LW_NO_JUMP, NULL);
  else
    lw_editor_propose (self, self->gesture.index, &self->gesture.places[square]);
}

void
lw_editor_release (LwEditor *self, int square, gboolean dragged)
{
  gboolean bends = lw_editor_holds_bend (self) && self->proposal.has_jump;
  gboolean clicks_artwork = self->grip >= LW_GRIP_BODY && !bends;

  let_go (self);
  if (bends)
    {
      lw_document_bend_snake (self->document, self->selected, self->proposal.jump.bend, NULL);
      lw_editor_select (self, self->selected);
    }
  else if (clicks_artwork)
    {
      lw_editor_press (self, square, LW_GRIP_SQUARE);
      let_go (self);
    }
  else if (lw_editor_get_gesture (self) != NULL && (dragged || !self->is_first_press))
    drop (self, square, self->is_first_press);
}

void
lw_editor_activate (LwEditor *self, int square, LwGrip grip)
{
  if (lw_editor_get_gesture (self) == NULL)
    {
      int selected = self->selected;
      LwGrip held = take_hold (self, square, grip);

      if (self->selected != LW_NO_JUMP && (self->selected == selected || held == LW_GRIP_WHOLE))
        {
          pick_up (self, square, held);
          lw_editor_hover (self, square);
          return;
        }
    }

  lw_editor_press (self, square, grip);
  lw_editor_release (self, square, FALSE);
}

void
lw_editor_give_effect (LwEditor *self, int square, LwJumpKind kind, int turns)
{
  LwDesign *design = lw_document_get_design (self->document);
  int index = lw_design_find_start (design, square);
  LwJump special = { .kind = kind, .from = square, .to = square, .turns = turns };
  g_autoptr (GError) refusal = NULL;

  g_return_if_fail (lw_jump_is_special (&special));

  /* A snake or a ladder is not given up unasked: the validator says that it is in the way. */
  if (index != LW_NO_JUMP && !lw_jump_is_special (&design->jumps[index]))
    index = LW_NO_JUMP;
  lw_editor_select (self, index);

  if (kind == LW_GO)
    {
      begin_gesture (self, (LwGesture){ index, special, LW_END_FROM, square });
      self->is_first_press = FALSE;
      if (self->gesture.n_legal > 0)
        {
          emit_changed (self);
          return;
        }
      /* The square itself is at fault, so any other to go to brings out the reason. */
      end_gesture (self);
      special.to = square > 1 ? square - 1 : square + 1;
    }

  if (!lw_editor_commit (self, index, &special, &refusal))
    g_signal_emit (self, refused_signal, 0, refusal, square, FALSE);
}

void
lw_editor_cancel (LwEditor *self)
{
  gboolean busy = lw_editor_get_gesture (self) != NULL || lw_editor_holds_bend (self);

  lw_editor_select (self, busy ? self->selected : LW_NO_JUMP);
  g_signal_emit (self, cancelled_signal, 0);
}

void
lw_editor_select (LwEditor *self, int index)
{
  catch_up (self);
  g_return_if_fail (index >= LW_NO_JUMP && index < self->design->n_jumps);

  end_gesture (self);
  self->selected = index;
  emit_changed (self);
}

int
lw_editor_get_selected (LwEditor *self)
{
  catch_up (self);
  return self->selected;
}

const LwJump *
lw_editor_get_snake (LwEditor *self)
{
  int index = lw_editor_get_selected (self);

  return index != LW_NO_JUMP && self->design->jumps[index].kind == LW_SNAKE
             ? &self->design->jumps[index]
             : NULL;
}

gboolean
lw_editor_commit (LwEditor *self, int index, const LwJump *jump, GError **error)
{
  if (!lw_document_set_jump (self->document, index, jump, error))
    return FALSE;

  if (jump != NULL)
    lw_editor_select (self, index != LW_NO_JUMP ? index : self->design->n_jumps - 1);
  return TRUE;
}

void
lw_editor_propose (LwEditor *self, int index, const LwJump *jump)
{
  LwDesign *design = lw_document_get_design (self->document);
  LwProposal *proposal = &self->proposal;

  catch_up (self);
  clear_proposal (self);
  proposal->index = index;
  if (jump != NULL)
    {
      g_autoptr (LwValidator) validator = lw_validator_new (design, index);

      proposal->has_jump = TRUE;
      proposal->jump = lw_carry_traits (design, index, *jump);
      lw_validator_allows (validator, jump, &proposal->refusal);
    }

  if (lw_editor_get_proposal (self) != NULL && proposal->refusal == NULL)
    proposal->design = lw_design_with_jump (design, index, jump);
  emit_changed (self);
}

const LwGesture *
lw_editor_get_gesture (LwEditor *self)
{
  catch_up (self);
  return self->gesture.places != NULL ? &self->gesture : NULL;
}

const LwProposal *
lw_editor_get_proposal (LwEditor *self)
{
  catch_up (self);
  return self->proposal.has_jump || self->proposal.index != LW_NO_JUMP ? &self->proposal : NULL;
}
