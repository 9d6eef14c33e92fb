/* The menu of a square. Its effects are the states of one action, so the present one is ticked. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>

struct _LwSquareMenu
{
  GObject parent_instance;

  LwBoardView *view;
  const LwWorkspace *workspace;
  GtkWidget *popover; /* belongs to its parent */
  GSimpleAction *effect;
  int square;
};

G_DEFINE_FINAL_TYPE (LwSquareMenu, lw_square_menu, G_TYPE_OBJECT)

static void
on_effect_chosen (LwSquareMenu *self, GVariant *effect)
{
  int kind;
  int turns;

  g_variant_get (effect, "(ii)", &kind, &turns);
  lw_editor_give_effect (self->workspace->editor, self->square, kind, turns);
}

static void
append_effect (GMenu *menu, const char *label, LwJumpKind kind, int turns)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "square.effect", "(ii)", kind, turns);
  g_menu_append_item (menu, item);
}

static void
append_for_square (GMenu *menu, const char *label, const char *action, int square)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "i", square);
  g_menu_append_item (menu, item);
}

static GMenuModel *
make_model (LwDesign *design, int square, gboolean editing, gboolean has_jump)
{
  g_autofree char *title = g_strdup_printf (_ ("Square %d"), square);
  g_autoptr (GMenu) effects = g_menu_new ();
  g_autoptr (GMenu) tools = g_menu_new ();
  GMenu *menu = g_menu_new ();

  append_effect (effects, _ ("Throw _Again"), LW_AGAIN, 0);
  append_effect (effects, _ ("_Miss a Turn"), LW_MISS, 1);
  append_effect (effects, _ ("Miss _2 Turns"), LW_MISS, 2);
  append_effect (effects, _ ("Miss _3 Turns"), LW_MISS, 3);
  append_effect (effects, _ ("_Go to a Square…"), LW_GO, 0);
  if (has_jump)
    {
      g_menu_append (tools, _ ("_Edit…"), "win.edit-jump");
      g_menu_append (tools, _ ("_Remove"), "win.delete-jump");
    }
  g_menu_append (tools, _ ("Edit _Caption"), "win.edit-caption");
  append_for_square (tools, _ ("Choose a _Picture…"), "win.choose-image", square);
  if (!editing)
    append_for_square (tools, _ ("P_aste a Picture"), "win.paste-image", square);
  if (lw_captions_get_card (design->captions, square).picture != NULL)
    append_for_square (tools, _ ("Remo_ve the Picture"), "win.remove-image", square);

  if (editing)
    g_menu_append_section (menu, title, G_MENU_MODEL (effects));
  g_menu_append_section (menu, editing ? NULL : title, G_MENU_MODEL (tools));
  return G_MENU_MODEL (menu);
}

static void
lw_square_menu_finalize (GObject *object)
{
  g_object_unref (LW_SQUARE_MENU (object)->effect);

  G_OBJECT_CLASS (lw_square_menu_parent_class)->finalize (object);
}

static void
lw_square_menu_class_init (LwSquareMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_square_menu_finalize;
}

static void
lw_square_menu_init (LwSquareMenu *self)
{
  self->effect = g_simple_action_new_stateful ("effect", G_VARIANT_TYPE ("(ii)"),
                                               g_variant_new ("(ii)", 0, 0));
  lw_observe (self->effect, "activate", on_effect_chosen, self);
}

LwSquareMenu *
lw_square_menu_new (GtkWidget *parent, LwBoardView *view, const LwWorkspace *workspace)
{
  LwSquareMenu *self = g_object_new (LW_TYPE_SQUARE_MENU, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->view = view;
  self->workspace = workspace;
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->effect));
  gtk_widget_insert_action_group (parent, "square", G_ACTION_GROUP (actions));

  self->popover = gtk_popover_menu_new_from_model (NULL);
  gtk_popover_set_position (GTK_POPOVER (self->popover), GTK_POS_RIGHT);
  gtk_widget_set_parent (self->popover, parent);
  lw_observe (self->popover, "closed", gtk_widget_grab_focus, view);
  return self;
}

void
lw_square_menu_open (LwSquareMenu *self, int square, gboolean editing)
{
  LwDesign *design = lw_workspace_get_design (self->workspace);
  int index = editing ? lw_design_find_start (design, square) : LW_NO_JUMP;
  LwJump present = index != LW_NO_JUMP ? design->jumps[index] : (LwJump){ 0 };
  g_autoptr (GMenuModel) model = make_model (design, square, editing, index != LW_NO_JUMP);

  self->square = square;
  lw_editor_select (self->workspace->editor, index);
  g_simple_action_set_state (self->effect, g_variant_new ("(ii)", present.kind, present.turns));
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), model);
  lw_board_view_point_at (self->view, GTK_POPOVER (self->popover), square);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}
