/* What the files of LwStage share. */

#pragma once

#include "ui/stage/lw-animator.h"
#include "ui/stage/lw-callout.h"
#include "ui/stage/lw-caption-popover.h"
#include "ui/stage/lw-headline.h"
#include "ui/stage/lw-overlay-bar.h"
#include "ui/stage/lw-stage.h"

struct _LwStage
{
  GtkBox parent_instance;

  GtkStack *prompts;
  GtkOverlay *board_overlay;
  LwBoardView *view;
  LwCallout *callout;
  LwOverlayBar *overlay_bar;
  LwHeadline *headline;

  const LwWorkspace *workspace;
  LwPage page;
  LwAnimator *animator;
  LwCaptionPopover *caption_popover;
  gboolean shows_gesture; /* whether the shading is that of a gesture */
};

/* Makes the board view follow the workspace. */
void lw_stage_follow_workspace (LwStage *self);

/* Brings the whole scene up to date. */
void lw_stage_update_scene (LwStage *self);

/* Hands the board view's input to the editor, and shows refusals. */
void lw_stage_route_input (LwStage *self);
