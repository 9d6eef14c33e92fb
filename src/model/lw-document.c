/* LwDocument. Undo is a list of designs and a cursor: they are immutable, so a step is a pointer.
 */

#include "config.h"

#include "model/lw-document.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "model/lw-carry.h"
#include "model/lw-property.h"

struct _LwDocument
{
  GObject parent_instance;

  GPtrArray *history; /* of LwDesign, never empty */
  guint cursor;
  guint board_number;
  LwDesign *saved; /* NULL if the design is saved nowhere */
  GPtrArray *breaches;
  GArray *crossings;    /* NULL until they are asked for */
  gconstpointer streak; /* that made the last step and may still amend it, or NULL */

  /* As last notified. */
  gboolean edited;
  gboolean can_undo;
  gboolean can_redo;
};

enum
{
  PROP_DESIGN = 1,
  PROP_EDITED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (LwDocument, lw_document, G_TYPE_OBJECT)

static void
set_flag (LwDocument *self, gboolean *flag, gboolean value, int property)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_edited (LwDocument *self)
{
  set_flag (self, &self->edited,
            self->saved == NULL || !lw_design_equal (self->saved, lw_document_get_design (self)),
            PROP_EDITED);
}

static void
move_cursor (LwDocument *self, guint cursor)
{
  /* Frozen, so that every observer sees all of the new state. */
  g_object_freeze_notify (G_OBJECT (self));
  self->cursor = cursor;
  self->streak = NULL;
  g_clear_pointer (&self->breaches, g_ptr_array_unref);
  g_clear_pointer (&self->crossings, g_array_unref);
  self->breaches = lw_validate (lw_document_get_design (self), LW_PROBLEMS_BRIEF);
  set_flag (self, &self->can_undo, cursor > 0, PROP_CAN_UNDO);
  set_flag (self, &self->can_redo, cursor + 1 < self->history->len, PROP_CAN_REDO);
  update_edited (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DESIGN]);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Takes @design, and puts it after the first @kept steps of the history. */
static void
push (LwDocument *self, guint kept, LwDesign *design)
{
  g_ptr_array_set_size (self->history, (int) kept);
  g_ptr_array_add (self->history, (gpointer) design);
  move_cursor (self, kept);
}

static void
lw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwDocument *self = LW_DOCUMENT (object);

  switch (id)
    {
    case PROP_DESIGN:
      g_value_set_pointer (value, (gpointer) lw_document_get_design (self));
      break;
    case PROP_EDITED:
      g_value_set_boolean (value, self->edited);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
lw_document_finalize (GObject *object)
{
  LwDocument *self = LW_DOCUMENT (object);

  g_ptr_array_unref (self->history);
  g_ptr_array_unref (self->breaches);
  g_clear_pointer (&self->crossings, g_array_unref);
  lw_design_set (&self->saved, NULL);

  G_OBJECT_CLASS (lw_document_parent_class)->finalize (object);
}

static void
lw_document_class_init (LwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_document_get_property;
  object_class->finalize = lw_document_finalize;

  properties[PROP_DESIGN] = g_param_spec_pointer ("design", NULL, NULL, LW_READ_ONLY);
  properties[PROP_EDITED] = lw_property_boolean ("edited");
  properties[PROP_CAN_UNDO] = lw_property_boolean ("can-undo");
  properties[PROP_CAN_REDO] = lw_property_boolean ("can-redo");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
lw_document_init (LwDocument *self)
{
  LwBrief brief = lw_brief_preset (LW_BRIEF_STANDARD);
  g_autoptr (LwDesign) design = lw_design_new_for_brief (&brief);

  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_design_unref);
  lw_document_reset (self, design, FALSE);
}

LwDocument *
lw_document_new (void)
{
  return g_object_new (LW_TYPE_DOCUMENT, NULL);
}

LwDesign *
lw_document_get_design (LwDocument *self)
{
  g_return_val_if_fail (LW_IS_DOCUMENT (self), NULL);

  return self->history->pdata[self->cursor];
}

const GPtrArray *
lw_document_get_breaches (LwDocument *self)
{
  return self->breaches;
}

GArray *
lw_document_get_crossings (LwDocument *self)
{
  if (self->crossings == NULL)
    self->crossings = lw_crossings_list (lw_document_get_design (self), LW_MANY_CROSSINGS + 1);
  return self->crossings;
}

gboolean
lw_document_apply (LwDocument *self, const LwDesignFields *fields, GError **error)
{
  return lw_document_apply_in_streak (self, fields, NULL, error);
}

gboolean
lw_document_apply_in_streak (LwDocument *self,
                             const LwDesignFields *fields,
                             gconstpointer streak,
                             GError **error)
{
  g_autoptr (LwDesign) design = NULL;
  guint kept;

  g_return_val_if_fail (LW_IS_DOCUMENT (self), FALSE);

  if (!lw_design_fields_check (fields, error))
    return FALSE;
  design = lw_design_new (fields);
  if (!lw_validate_possible (design, error))
    return FALSE;

  if (lw_design_equal (design, lw_document_get_design (self)))
    return TRUE;

  kept = streak != NULL && streak == self->streak ? self->cursor : self->cursor + 1;
  /* A streak that has come back to where it began leaves no step. */
  if (lw_design_equal (design, self->history->pdata[kept - 1]))
    {
      kept--;
      streak = NULL;
    }
  push (self, kept, g_steal_pointer (&design));
  self->streak = streak;
  return TRUE;
}

void
lw_document_end_streak (LwDocument *self)
{
  self->streak = NULL;
}

gboolean
lw_document_set_jump (LwDocument *self, int index, const LwJump *jump, GError **error)
{
  LwDesign *design = lw_document_get_design (self);
  g_autoptr (LwValidator) validator = lw_validator_new (design, index);
  g_autoptr (LwDesign) changed = NULL;
  LwJump placed;

  if (jump != NULL)
    {
      if (!lw_validator_allows (validator, jump, error))
        return FALSE;

      placed = lw_carry_traits (design, index, *jump);
    }

  changed = lw_design_with_jump (design, index, jump != NULL ? &placed : NULL);
  if (index != LW_NO_JUMP && jump != NULL)
    return lw_document_move_jumps (self, changed, error);
  return lw_document_apply (self, changed, error);
}

gboolean
lw_document_move_jumps (LwDocument *self, LwDesign *moved, GError **error)
{
  LwDesign *design = lw_document_get_design (self);
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *design;

  g_return_val_if_fail (moved->n_jumps == design->n_jumps && moved->squares == design->squares,
                        FALSE);

  fields.jumps = moved->jumps;
  fields.captions = captions = lw_carry_captions (design, moved);
  return lw_document_apply (self, &fields, error);
}

void
lw_document_bend_snake (LwDocument *self, int index, int bend, gconstpointer streak)
{
  LwDesign *design = lw_document_get_design (self);
  g_autoptr (LwDesign) changed = NULL;
  LwJump jump;

  g_return_if_fail (index >= 0 && index < design->n_jumps && design->jumps[index].kind == LW_SNAKE);

  jump = design->jumps[index];
  jump.bend = CLAMP (bend, -LW_MAX_BEND, LW_MAX_BEND);
  changed = lw_design_with_jump (design, index, &jump);
  lw_document_apply_in_streak (self, changed, streak, NULL);
}

void
lw_document_lock_jump (LwDocument *self, int index, gboolean locked)
{
  LwDesign *design = lw_document_get_design (self);
  g_autoptr (LwDesign) changed = NULL;
  LwJump jump;

  g_return_if_fail (index >= 0 && index < design->n_jumps);

  jump = design->jumps[index];
  jump.locked = locked;
  changed = lw_design_with_jump (design, index, &jump);
  lw_document_apply (self, changed, NULL);
}

void
lw_document_reset (LwDocument *self, LwDesign *design, gboolean edited)
{
  g_return_if_fail (LW_IS_DOCUMENT (self));

  self->board_number++;
  lw_design_set (&self->saved, edited ? NULL : design);
  push (self, 0, lw_design_ref (design));
}

guint
lw_document_get_board_number (LwDocument *self)
{
  return self->board_number;
}

gboolean
lw_document_check_board_number (LwDocument *self, guint number, GError **error)
{
  if (number != self->board_number)
    g_set_error_literal (error, LW_ERROR, LW_ERROR_CANCELLED,
                         _ ("Another board was opened while this was being read."));
  return number == self->board_number;
}

void
lw_document_mark_saved (LwDocument *self, LwDesign *design)
{
  g_return_if_fail (LW_IS_DOCUMENT (self));

  lw_design_set (&self->saved, design);
  lw_document_end_streak (self);
  update_edited (self);
}

LwDesign *
lw_document_get_saved (LwDocument *self)
{
  return self->saved;
}

gboolean
lw_document_get_edited (LwDocument *self)
{
  return self->edited;
}

void
lw_document_undo (LwDocument *self)
{
  if (self->can_undo)
    move_cursor (self, self->cursor - 1);
}

void
lw_document_redo (LwDocument *self)
{
  if (self->can_redo)
    move_cursor (self, self->cursor + 1);
}

gboolean
lw_document_can_redo (LwDocument *self)
{
  return self->can_redo;
}
