/* The marks on the board: the selection, breaches, crossings, and the preview with its label. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"

static GArray *
list_offenders (const LwWorkspace *workspace)
{
  const GPtrArray *breaches = lw_document_get_breaches (workspace->document);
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
word_preview (const LwWorkspace *workspace, const LwPreview *preview)
{
  const double *means = lw_live_hints_get_means (workspace->hints);
  const double *minutes = lw_live_hints_get_minutes (workspace->hints);
  const LwGesture *gesture = lw_editor_get_gesture (workspace->editor);
  int start = lw_workspace_get_design (workspace)->rules.start;
  g_autofree char *length = lw_jump_is_special (&preview->jump)
                                ? lw_jump_word_effect (&preview->jump, start)
                                : lw_wording_jump_length (&preview->jump);
  g_autofree char *mean = NULL;

  if (means == NULL || gesture->square < 0 || preview->refused)
    return g_steal_pointer (&length);
  if (!isfinite (means[gesture->square]))
    /* Translators: %s is "back 12" or "up 12". */
    return g_strdup_printf (_ ("%s · may never end"), length);

  if (minutes != NULL && isfinite (minutes[gesture->square]))
    {
      mean = lw_number_decimal (minutes[gesture->square], 1);
      /* Translators: "back 12 · 17.2 minutes", the average game if the end is dropped here. */
      return g_strdup_printf (_ ("%s · %s minutes"), length, mean);
    }

  mean = lw_number_decimal (means[gesture->square], 1);
  /* Translators: "back 12 · 41.3 throws", the average if the end is dropped here. */
  return g_strdup_printf (_ ("%s · %s throws"), length, mean);
}

/* Whether something keeps the jump at @index from starting on @square. */
static gboolean
is_taken (LwDesign *design, int index, int square)
{
  gboolean taken = square == lw_design_get_goal (design);

  for (int i = 0; i < design->n_jumps && !taken; i++)
    taken = i != index
            && (design->jumps[i].from == square
                || (!design->brief.share && lw_jump_count_ends (&design->jumps[i]) > 1
                    && design->jumps[i].to == square));
  return taken;
}

/* The label and the cross of a refusal go on the end that moves or, if both do, on that at fault.
 */
static int
find_labelled_end (const LwWorkspace *workspace, const LwProposal *proposal)
{
  const LwGesture *gesture = lw_editor_get_gesture (workspace->editor);
  const LwJump *jump = &proposal->jump;

  if (gesture != NULL && gesture->whole)
    return is_taken (lw_workspace_get_design (workspace), gesture->index, jump->from) ? jump->from
                                                                                      : jump->to;
  return gesture != NULL && gesture->fixed_end == LW_END_TO ? jump->from : jump->to;
}

static LwPreview
make_preview (const LwWorkspace *workspace, const LwProposal *proposal)
{
  LwRange board = { 0, lw_workspace_get_design (workspace)->squares };
  const LwJump *jump = &proposal->jump;

  return (LwPreview){
    .shown = proposal->has_jump && lw_range_holds (board, jump->from)
             && lw_range_holds (board, jump->to)
             && (jump->from != jump->to || !lw_jump_leads_away (jump)),
    .jump = *jump,
    .refused = proposal->refusal != NULL,
    .label_square = find_labelled_end (workspace, proposal),
  };
}

void
lw_marking_update (LwBoardView *view, LwPage page, const LwWorkspace *workspace)
{
  LwEditor *editor = workspace->editor;
  const LwGesture *gesture = lw_editor_get_gesture (editor);
  const LwProposal *proposal = lw_editor_get_proposal (editor);
  g_autoptr (GArray) offenders = page == LW_PAGE_DESIGN ? list_offenders (workspace) : NULL;
  g_autofree char *label = NULL;
  LwMarks marks = LW_MARKS_NONE;

  marks.squares = lw_overlay_get_spotlight (workspace->overlay);
  marks.flagged = offenders;
  if (page == LW_PAGE_DESIGN
      && lw_document_get_crossings (workspace->document)->len <= LW_MANY_CROSSINGS)
    marks.crossings = lw_document_get_crossings (workspace->document);
  marks.selected = lw_editor_get_selected (editor);
  if (gesture != NULL && gesture->index == LW_NO_JUMP)
    marks.pending = gesture->fixed_square;
  if (proposal != NULL)
    {
      marks.hidden = proposal->index;
      marks.preview = make_preview (workspace, proposal);
      marks.preview.label = label = marks.preview.shown && !lw_editor_holds_bend (editor)
                                        ? word_preview (workspace, &marks.preview)
                                        : NULL;
    }
  lw_board_view_set_marks (view, &marks);
}
