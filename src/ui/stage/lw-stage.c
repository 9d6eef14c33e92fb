/* LwStage composes the scene and the prompt from what the workspace's objects hold, hands the board
 * view's input to the editor, and shows refusals. */

#include "config.h"

#include "ui/stage/lw-stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/figures/lw-figures-report.h"
#include "report/lw-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/play/lw-play-parts.h"
#include "ui/stage/lw-stage-parts.h"

struct _LwStage
{
  GtkBox parent_instance;

  GtkStack *prompts;
  GtkOverlay *board_overlay;
  LwBoardView *view;
  LwCallout *callout;
  LwCardView *card;
  LwCelebration *celebration;
  GtkWidget *footer;
  LwOverlayBar *overlay_bar;
  LwHeadline *headline;

  const LwWorkspace *workspace;
  LwPage page;
  LwAnimator *animator;
  LwCaptionPopover *caption_popover;
  LwSquareMenu *square_menu;
  gboolean shows_gesture; /* whether the shading is that of a gesture */
};

G_DEFINE_FINAL_TYPE (LwStage, lw_stage, GTK_TYPE_BOX)

static LwShading *
shade_gesture (LwStage *self, const LwGesture *gesture)
{
  LwDesign *design = lw_workspace_get_design (self->workspace);
  int squares = design->squares;
  LwLiveHints *hints = self->workspace->hints;
  gboolean in_minutes = lw_live_hints_has_minutes (hints);
  const double *means = in_minutes ? lw_live_hints_get_minutes (hints)
                                   : lw_live_hints_get_means (hints);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autofree double *values = NULL;

  if (means != NULL && lw_overlay_bar_get_what_if (self->overlay_bar))
    {
      /* Colours part at today's average, if there is one. */
      LwShadingScale scale = { LW_SHADING_DIVERGING, figures != NULL ? figures->mean : NAN };

      values = g_memdup2 (means, (squares + 1) * sizeof (double));
      if (in_minutes && figures != NULL)
        scale.centre = lw_design_to_minutes (design, figures->players.throws_mean);
      /* The scale would make much of the noise in simulated minutes. */
      if (in_minutes && design->rules.capture)
        {
          scale.centre = round (10 * scale.centre) / 10;
          for (int square = 0; square <= squares; square++)
            values[square] = round (10 * values[square]) / 10;
        }
      if (!isfinite (scale.centre))
        scale.kind = LW_SHADING_SEQUENTIAL;
      return lw_shading_new (scale, values, squares);
    }

  values = g_new (double, squares + 1);
  for (int square = 0; square <= squares; square++)
    values[square] = gesture->legal[square] ? 1 : NAN;
  return lw_shading_new ((LwShadingScale){ LW_SHADING_LEGAL }, values, squares);
}

static LwShading *
shade_overlay (LwStage *self)
{
  LwOverlay *overlay = self->workspace->overlay;
  GArray *values = lw_overlay_get_values (overlay);
  LwShadingScale scale = {
    .kind = LW_SHADING_SEQUENTIAL,
    .percent = lw_overlay_get_kind (overlay) == LW_OVERLAY_WHEREABOUTS,
  };

  if (lw_overlay_get_kind (overlay) == LW_OVERLAY_SEARCH)
    scale = (LwShadingScale){ LW_SHADING_SEARCH, lw_overlay_get_throws (overlay) };
  return values != NULL
             ? lw_shading_new (scale, &g_array_index (values, double, 0), (int) values->len - 1)
             : NULL;
}

/* A gesture puts the overlay away for as long as it lasts. */
static void
update_shading (LwStage *self)
{
  const LwGesture *gesture = lw_editor_get_gesture (self->workspace->editor);
  g_autoptr (LwShading) shading = gesture != NULL ? shade_gesture (self, gesture)
                                                  : shade_overlay (self);

  self->shows_gesture = gesture != NULL;
  lw_board_view_set_shading (self->view, shading);
  lw_board_view_set_route (
      self->view, gesture == NULL ? lw_overlay_get_route (self->workspace->overlay) : NULL);
  lw_overlay_bar_explain (self->overlay_bar, shading, gesture != NULL);
}

static void
update_marks (LwStage *self)
{
  lw_marking_update (self->view, self->page, self->workspace);
}

/* This runs for every square of a drag, so it leaves the shading, and with it the cached board. */
static void
on_editor_changed (LwStage *self)
{
  if (self->shows_gesture != (lw_editor_get_gesture (self->workspace->editor) != NULL))
    update_shading (self);
  update_marks (self);
  lw_prompt_update (self->prompts, self->page, self->workspace);
}

static void
on_hints_changed (LwStage *self)
{
  if (lw_overlay_bar_get_what_if (self->overlay_bar))
    update_shading (self);
  update_marks (self);
}

static void
update_scene (LwStage *self)
{
  lw_board_view_set_design (self->view, lw_workspace_get_design (self->workspace));
  update_shading (self);
  on_editor_changed (self);
}

static void
follow_workspace (LwStage *self)
{
  lw_observe (self->workspace->document, "notify::design", update_scene, self);
  lw_observe (self->workspace->overlay, "changed", update_scene, self);
  lw_observe (self->workspace->editor, "changed", on_editor_changed, self);
  lw_observe (self->workspace->hints, "changed", on_hints_changed, self);
  lw_observe (self->overlay_bar, "what-if-toggled", update_shading, self);
}

static gboolean
is_editing (LwStage *self)
{
  return self->page == LW_PAGE_DESIGN;
}

static void
on_pressed (LwStage *self, int square, GdkModifierType modifiers)
{
  lw_callout_dismiss (self->callout);
  if (is_editing (self))
    lw_editor_press (self->workspace->editor, square,
                     lw_grips_find_at_pointer (self->view, self->workspace, modifiers));
}

static void
on_hovered (LwStage *self, int square)
{
  lw_editor_hover (self->workspace->editor, square);
}

static void
on_released (LwStage *self, int square, gboolean dragged)
{
  lw_editor_release (self->workspace->editor, square, dragged);
}

static void
on_cancelled (LwStage *self)
{
  lw_editor_cancel (self->workspace->editor);
}

static void
on_activated (LwStage *self, int square, GdkModifierType modifiers)
{
  lw_callout_dismiss (self->callout);
  if (is_editing (self))
    lw_editor_activate (self->workspace->editor, square, lw_grips_find_by_keys (modifiers));
  else if (self->page == LW_PAGE_PLAY)
    lw_playback_throw (self->workspace->playback);
}

static void
on_menu_wanted (LwStage *self, int square)
{
  if ((!is_editing (self) && self->page != LW_PAGE_LOOK) || square < 1)
    return;

  lw_callout_dismiss (self->callout);
  if (self->square_menu == NULL)
    self->square_menu = lw_square_menu_new (GTK_WIDGET (self), self->view, self->workspace);
  lw_square_menu_open (self->square_menu, square, is_editing (self));
}

static void
on_refused (LwStage *self, const GError *reason, int square, gboolean ends_gesture)
{
  lw_callout_show (self->callout, reason, lw_board_view_get_square_rect (self->view, square));
  if (ends_gesture)
    lw_board_view_spring_back (self->view);
}

/* Tells which jump is under the pointer, which helps where they are tangled. */
static gboolean
on_query_tooltip (LwStage *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int index = lw_board_view_get_jump_at_pointer (self->view);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autofree char *name = NULL;
  g_autofree char *effect = NULL;
  g_autofree char *text = NULL;

  if (by_keyboard || index == LW_NO_JUMP || lw_editor_get_gesture (self->workspace->editor) != NULL)
    return FALSE;

  name = lw_wording_jump (lw_workspace_get_design (self->workspace),
                          &lw_workspace_get_design (self->workspace)->jumps[index]);
  effect = figures != NULL ? lw_figures_report_jump (figures, index) : NULL;
  text = g_strjoin ("\n", name, effect, NULL);
  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return TRUE;
}

static void
route_input (LwStage *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->view), TRUE);
  lw_observe (self->view, "query-tooltip", on_query_tooltip, self);
  lw_observe (self->view, "pressed", on_pressed, self);
  lw_observe (self->view, "hovered", on_hovered, self);
  lw_observe (self->view, "cursor-moved", on_hovered, self);
  lw_observe (self->view, "released", on_released, self);
  lw_observe (self->view, "cancelled", on_cancelled, self);
  lw_observe (self->view, "activated", on_activated, self);
  lw_observe (self->view, "menu-wanted", on_menu_wanted, self);
  lw_grips_bind (self->view, self->workspace);
  lw_observe (self->workspace->editor, "refused", on_refused, self);

  lw_observe (self->board_overlay, "get-child-position", lw_callout_find_place, self->callout);
  lw_observe (self->workspace->document, "notify::design", lw_callout_dismiss, self->callout);
  lw_observe (self->workspace->editor, "cancelled", lw_callout_dismiss, self->callout);
}

static void
lw_stage_dispose (GObject *object)
{
  g_clear_object (&LW_STAGE (object)->animator);
  g_clear_object (&LW_STAGE (object)->square_menu);

  G_OBJECT_CLASS (lw_stage_parent_class)->dispose (object);
}

static void
lw_stage_class_init (LwStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_stage_dispose;

  g_type_ensure (LW_TYPE_BOARD_VIEW);
  g_type_ensure (LW_TYPE_CALLOUT);
  g_type_ensure (LW_TYPE_CARD_VIEW);
  g_type_ensure (LW_TYPE_CELEBRATION);
  g_type_ensure (LW_TYPE_HEADLINE);
  g_type_ensure (LW_TYPE_OVERLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("stage/lw-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwStage, prompts);
  gtk_widget_class_bind_template_child (widget_class, LwStage, board_overlay);
  gtk_widget_class_bind_template_child (widget_class, LwStage, view);
  gtk_widget_class_bind_template_child (widget_class, LwStage, callout);
  gtk_widget_class_bind_template_child (widget_class, LwStage, card);
  gtk_widget_class_bind_template_child (widget_class, LwStage, celebration);
  gtk_widget_class_bind_template_child (widget_class, LwStage, footer);
  gtk_widget_class_bind_template_child (widget_class, LwStage, overlay_bar);
  gtk_widget_class_bind_template_child (widget_class, LwStage, headline);
}

static void
lw_stage_init (LwStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_prompt_fill (self->prompts);
}

void
lw_stage_bind (LwStage *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_overlay_bar_bind (self->overlay_bar, workspace);
  lw_headline_bind (self->headline, workspace);
  lw_card_view_bind (self->card, workspace);
  lw_celebration_bind (self->celebration, workspace);
  follow_workspace (self);
  route_input (self);
  lw_board_view_set_design (self->view, lw_workspace_get_design (workspace));
  self->animator = lw_animator_new (self->view, workspace);
  lw_stage_set_page (self, LW_PAGE_DESIGN);
}

void
lw_stage_set_page (LwStage *self, LwPage page)
{
  self->page = page;
  lw_animator_set_shown (self->animator, page == LW_PAGE_PLAY);
  gtk_widget_set_child_visible (GTK_WIDGET (self->card), page == LW_PAGE_PLAY);
  gtk_widget_set_child_visible (GTK_WIDGET (self->celebration), page == LW_PAGE_PLAY);
  lw_overlay_bar_set_editing (self->overlay_bar, page == LW_PAGE_DESIGN);
  lw_callout_dismiss (self->callout);
  update_scene (self);
}

void
lw_stage_set_presenting (LwStage *self, gboolean presenting)
{
  gtk_widget_set_visible (GTK_WIDGET (self->prompts), !presenting);
  lw_widget_show_or_pass_focus (self->footer, !presenting, GTK_WIDGET (self->view));
}

LwBoardView *
lw_stage_get_view (LwStage *self)
{
  return self->view;
}

void
lw_stage_edit_captions (LwStage *self)
{
  if (self->caption_popover == NULL)
    {
      self->caption_popover = lw_caption_popover_new (self->view, self->workspace->document);
      gtk_widget_set_parent (GTK_WIDGET (self->caption_popover), GTK_WIDGET (self));
    }
  lw_caption_popover_begin (self->caption_popover);
}
