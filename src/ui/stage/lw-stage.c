/* LwStage: construction and binding. */

#include "ui/common/lw-resources.h"
#include "ui/stage/lw-stage-private.h"

G_DEFINE_FINAL_TYPE (LwStage, lw_stage, GTK_TYPE_BOX)

static void
lw_stage_dispose (GObject *object)
{
  g_clear_object (&LW_STAGE (object)->animator);

  G_OBJECT_CLASS (lw_stage_parent_class)->dispose (object);
}

static void
lw_stage_class_init (LwStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_stage_dispose;

  g_type_ensure (LW_TYPE_BOARD_VIEW);
  g_type_ensure (LW_TYPE_CALLOUT);
  g_type_ensure (LW_TYPE_HEADLINE);
  g_type_ensure (LW_TYPE_OVERLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("stage/lw-stage.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwStage, prompts);
  gtk_widget_class_bind_template_child (widget_class, LwStage, board_overlay);
  gtk_widget_class_bind_template_child (widget_class, LwStage, view);
  gtk_widget_class_bind_template_child (widget_class, LwStage, callout);
  gtk_widget_class_bind_template_child (widget_class, LwStage, overlay_bar);
  gtk_widget_class_bind_template_child (widget_class, LwStage, headline);
}

static void
lw_stage_init (LwStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_stage_bind (LwStage *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_overlay_bar_bind (self->overlay_bar, workspace);
  lw_headline_bind (self->headline, workspace);
  lw_stage_follow_workspace (self);
  lw_stage_route_input (self);
  self->animator = lw_animator_new (self->view, workspace);
  lw_stage_set_page (self, LW_PAGE_DESIGN);
}

void
lw_stage_set_page (LwStage *self, LwPage page)
{
  self->page = page;
  lw_animator_set_shown (self->animator, page == LW_PAGE_PLAY);
  lw_overlay_bar_set_editing (self->overlay_bar, page == LW_PAGE_DESIGN);
  lw_callout_dismiss (self->callout);
  lw_stage_update_scene (self);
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
