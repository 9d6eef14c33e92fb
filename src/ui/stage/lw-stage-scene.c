/* LwStage: composing the scene and the prompt from what the workspace's objects hold. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"
#include "ui/stage/lw-stage-private.h"

static LwShading *
shade_gesture (LwStage *self, const LwGesture *gesture)
{
  int squares = lw_workspace_get_design (self->workspace)->squares;
  const double *means = lw_live_hints_get_means (self->workspace->hints);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autofree double *values = NULL;

  if (means != NULL && lw_overlay_bar_get_what_if (self->overlay_bar))
    {
      /* Colours part at today's average, if there is one. */
      LwShadingScale scale = { LW_SHADING_DIVERGING, figures != NULL ? figures->mean : NAN };

      if (!isfinite (scale.centre))
        scale.kind = LW_SHADING_SEQUENTIAL;
      return lw_shading_new (scale, means, squares);
    }

  values = g_new (double, squares + 1);
  for (int square = 0; square <= squares; square++)
    values[square] = gesture->legal[square] ? 1 : NAN;
  return lw_shading_new ((LwShadingScale){ LW_SHADING_LEGAL }, values, squares);
}

static LwShading *
shade_overlay (LwStage *self)
{
  GArray *values = lw_overlay_get_values (self->workspace->overlay);
  LwShadingScale scale = {
    .kind = LW_SHADING_SEQUENTIAL,
    .percent = lw_overlay_get_kind (self->workspace->overlay) == LW_OVERLAY_WHEREABOUTS,
  };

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

static GArray *
list_offenders (LwStage *self)
{
  const GPtrArray *breaches = lw_document_get_breaches (self->workspace->document);
  GArray *offenders = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < breaches->len; i++)
    {
      const LwProblem *problem = breaches->pdata[i];

      if (problem->jump != LW_NO_JUMP)
        g_array_append_val (offenders, problem->jump);
      if (problem->other_jump != LW_NO_JUMP)
        g_array_append_val (offenders, problem->other_jump);
    }
  return offenders;
}

static char *
word_preview (LwStage *self, const LwPreview *preview)
{
  const double *means = lw_live_hints_get_means (self->workspace->hints);
  LwJump as_drawn = lw_jump_between (preview->jump.from, preview->jump.to);
  g_autofree char *length = lw_wording_jump_length (&as_drawn);
  g_autofree char *mean = NULL;

  if (means == NULL || preview->refused)
    return g_steal_pointer (&length);
  if (!isfinite (means[preview->label_square]))
    /* Translators: %s is "back 12" or "up 12". */
    return g_strdup_printf (_ ("%s · may never end"), length);

  mean = lw_number_decimal (means[preview->label_square], 1);
  /* Translators: "back 12 · 41.3 throws", the average if the end is dropped here. */
  return g_strdup_printf (_ ("%s · %s throws"), length, mean);
}

static LwPreview
make_preview (LwStage *self, const LwProposal *proposal)
{
  const LwGesture *gesture = lw_editor_get_gesture (self->workspace->editor);
  LwRange board = { 0, lw_workspace_get_design (self->workspace)->squares };
  const LwJump *jump = &proposal->jump;

  return (LwPreview){
    .shown = proposal->has_jump && lw_range_holds (board, jump->from)
             && lw_range_holds (board, jump->to) && jump->from != jump->to,
    .jump = *jump,
    .refused = proposal->refusal != NULL,
    .label_square = gesture != NULL && gesture->fixed_end == LW_END_TO ? jump->from : jump->to,
  };
}

static void
update_marks (LwStage *self)
{
  LwEditor *editor = self->workspace->editor;
  const LwGesture *gesture = lw_editor_get_gesture (editor);
  const LwProposal *proposal = lw_editor_get_proposal (editor);
  g_autoptr (GArray) offenders = self->page == LW_PAGE_DESIGN ? list_offenders (self) : NULL;
  g_autofree char *label = NULL;
  LwMarks marks = LW_MARKS_NONE;

  marks.squares = lw_overlay_get_spotlight (self->workspace->overlay);
  marks.flagged = offenders;
  marks.selected = lw_editor_get_selected (editor);
  if (gesture != NULL && gesture->index == LW_NO_JUMP)
    marks.pending = gesture->fixed_square;
  if (proposal != NULL)
    {
      marks.hidden = proposal->index;
      marks.preview = make_preview (self, proposal);
      marks.preview.label = label = marks.preview.shown ? word_preview (self, &marks.preview)
                                                        : NULL;
    }
  lw_board_view_set_marks (self->view, &marks);
}

static const char *
choose_prompt (LwStage *self)
{
  const LwGesture *gesture = lw_editor_get_gesture (self->workspace->editor);

  if (self->page != LW_PAGE_DESIGN)
    return self->page == LW_PAGE_PLAY ? "play" : "results";
  if (gesture == NULL)
    return lw_editor_get_selected (self->workspace->editor) != LW_NO_JUMP ? "selected" : "idle";
  if (gesture->n_legal == 0)
    return "no-room";
  return gesture->index != LW_NO_JUMP ? "moving" : "placing";
}

/* This runs for every square of a drag, so it leaves the shading, and with it the cached board. */
static void
on_editor_changed (LwStage *self)
{
  if (self->shows_gesture != (lw_editor_get_gesture (self->workspace->editor) != NULL))
    update_shading (self);
  update_marks (self);
  gtk_stack_set_visible_child_name (self->prompts, choose_prompt (self));
}

static void
on_hints_changed (LwStage *self)
{
  if (lw_overlay_bar_get_what_if (self->overlay_bar))
    update_shading (self);
  update_marks (self);
}

void
lw_stage_update_scene (LwStage *self)
{
  lw_board_view_set_design (self->view, lw_workspace_get_design (self->workspace));
  update_shading (self);
  on_editor_changed (self);
}

void
lw_stage_follow_workspace (LwStage *self)
{
  lw_observe (self->workspace->document, "notify::design", lw_stage_update_scene, self);
  lw_observe (self->workspace->overlay, "changed", lw_stage_update_scene, self);
  lw_observe (self->workspace->editor, "changed", on_editor_changed, self);
  lw_observe (self->workspace->hints, "changed", on_hints_changed, self);
  lw_observe (self->overlay_bar, "what-if-toggled", update_shading, self);
}
