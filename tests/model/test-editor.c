/* The document's history, and the editor's gestures. */

#include "model/lw-editor.h"
#include "support/lw-test.h"

static LwDocument *document;
static LwEditor *editor;
static int last_refusal;

static void
on_refused (LwEditor *source, const GError *reason)
{
  last_refusal = reason->code;
}

static void
set_up (void)
{
  document = lw_document_new ();
  editor = lw_editor_new (document);
  last_refusal = -1;
  g_signal_connect (editor, "refused", G_CALLBACK (on_refused), NULL);
}

static void
tear_down (void)
{
  g_assert_finalize_object (editor);
  g_assert_finalize_object (document);
}

static char *
list_jumps (void)
{
  LwDesign *design = lw_document_get_design (document);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < design->n_jumps; i++)
    g_string_append_printf (text, "%d>%d ", design->jumps[i].from, design->jumps[i].to);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
drag (int from, int to)
{
  lw_editor_press (editor, from, FALSE);
  lw_editor_hover (editor, to);
  lw_editor_release (editor, to, from != to);
}

static void
click (int square)
{
  drag (square, square);
}

static gboolean
can_undo (void)
{
  gboolean value;

  g_object_get (document, "can-undo", &value, NULL);
  return value;
}

START_TEST (two_clicks_or_a_drag_make_a_jump)
{
  click (51);
  ck_assert_int_eq (lw_editor_get_gesture (editor)->n_legal, 42);
  lw_editor_hover (editor, 41);
  ck_assert_int_eq (lw_editor_get_proposal (editor)->design->n_jumps, 1);
  lw_assert_takes (list_jumps (), "");

  click (41);
  drag (40, 52);
  lw_assert_takes (list_jumps (), "51>41 40>52");
  ck_assert_int_eq (lw_editor_get_selected (editor), 1);
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
}
END_TEST

START_TEST (a_refused_click_keeps_the_first_square)
{
  click (51);
  click (42);
  ck_assert_int_eq (last_refusal, LW_PROBLEM_LENGTH);
  ck_assert (!can_undo ());
  click (41);
  lw_assert_takes (list_jumps (), "51>41");
}
END_TEST

START_TEST (a_gesture_can_be_given_up)
{
  click (51);
  click (51);
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
  drag (51, -1);
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
  click (51);
  lw_editor_cancel (editor);
  click (41);
  lw_assert_takes (list_jumps (), "");
  ck_assert_int_eq (last_refusal, -1);
}
END_TEST

START_TEST (dragging_moves_an_end_but_never_turns_a_snake)
{
  drag (51, 41);
  lw_document_lock_jump (document, 0, TRUE);
  drag (41, 30);
  drag (51, 60);
  lw_assert_takes (list_jumps (), "60>30");
  ck_assert (lw_document_get_design (document)->jumps[0].locked);

  drag (30, 75);
  ck_assert_int_eq (last_refusal, LW_PROBLEM_DIRECTION);
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
  lw_assert_takes (list_jumps (), "60>30");
}
END_TEST

START_TEST (enter_selects_and_then_picks_up)
{
  drag (51, 41);
  lw_editor_cancel (editor);
  lw_editor_activate (editor, 41, FALSE);
  ck_assert_int_eq (lw_editor_get_selected (editor), 0);
  lw_editor_activate (editor, 41, FALSE);
  lw_editor_activate (editor, 35, FALSE);
  lw_assert_takes (list_jumps (), "51>35");
}
END_TEST

START_TEST (shift_starts_a_jump_on_an_occupied_square)
{
  g_autoptr (LwDesign) design = lw_test_design (30, "2>12", "");

  lw_document_reset (document, design, FALSE);
  lw_editor_press (editor, 12, TRUE);
  lw_editor_release (editor, 25, TRUE);
  lw_assert_takes (list_jumps (), "2>12 12>25");
}
END_TEST

START_TEST (the_selection_never_passes_to_another_jump)
{
  g_autoptr (LwDesign) other = lw_test_design (100, "90>70", "");

  drag (51, 41);
  lw_document_apply (document, other, NULL);
  ck_assert_int_eq (lw_editor_get_selected (editor), LW_NO_JUMP);
}
END_TEST

START_TEST (undo_returns_to_what_was_saved)
{
  drag (51, 41);
  lw_document_mark_saved (document, lw_document_get_design (document));
  drag (40, 52);
  ck_assert (lw_document_get_edited (document));

  click (70);
  lw_document_undo (document);
  ck_assert (!lw_document_get_edited (document));
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
  lw_document_undo (document);
  ck_assert (lw_document_get_edited (document) && !can_undo ());
  lw_document_redo (document);
  drag (3, 20);
  ck_assert (!lw_document_can_redo (document));
  lw_assert_takes (list_jumps (), "51>41 3>20");
}
END_TEST

static void
type_title (const char *title)
{
  LwDesignFields fields = *lw_document_get_design (document);

  fields.title = title;
  ck_assert (lw_document_apply_in_streak (document, &fields, &editor, NULL));
}

static void
assert_undo_gives (const char *title)
{
  lw_document_undo (document);
  ck_assert_str_eq (lw_document_get_design (document)->title, title);
}

START_TEST (a_streak_is_one_step_until_something_ends_it)
{
  type_title ("a");
  type_title ("");
  ck_assert (!can_undo ());

  type_title ("b");
  type_title ("ended");
  lw_document_end_streak (document);
  type_title ("saved");
  lw_document_mark_saved (document, lw_document_get_design (document));
  type_title ("drawn");
  drag (51, 41);
  type_title ("c");
  type_title ("cd");

  assert_undo_gives ("drawn");
  lw_assert_takes (list_jumps (), "51>41");
  assert_undo_gives ("drawn");
  assert_undo_gives ("saved");
  type_title ("after an undo");
  assert_undo_gives ("saved");
  assert_undo_gives ("ended");
  assert_undo_gives ("");
  ck_assert (!can_undo ());
}
END_TEST

START_TEST (an_impossible_or_idle_change_makes_no_step)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "90>70", "");
  LwDesignFields fields = *design;

  lw_document_reset (document, design, FALSE);
  ck_assert (lw_document_apply (document, &fields, NULL));
  fields.squares = 80;
  ck_assert (!lw_document_apply (document, &fields, NULL));
  ck_assert (!can_undo ());
}
END_TEST

static void
assert_only_jump (LwJump expected)
{
  LwDesign *design = lw_document_get_design (document);

  ck_assert_int_eq (design->n_jumps, 1);
  ck_assert_int_eq (lw_jump_compare (&design->jumps[0], &expected), 0);
}

START_TEST (an_effect_is_given_changed_and_moved_whole)
{
  lw_editor_give_effect (editor, 7, LW_AGAIN, 0);
  lw_document_lock_jump (document, 0, TRUE);
  lw_editor_give_effect (editor, 7, LW_MISS, 2);
  drag (7, 9);
  assert_only_jump ((LwJump){ LW_MISS, 9, 9, .turns = 2 });
  ck_assert (lw_document_get_design (document)->jumps[0].locked);

  lw_editor_give_effect (editor, 9, LW_GO, 0);
  lw_editor_cancel (editor);
  assert_only_jump ((LwJump){ LW_MISS, 9, 9, .turns = 2 });
  lw_editor_give_effect (editor, 9, LW_GO, 0);
  click (0);
  assert_only_jump ((LwJump){ LW_GO, 9, 0 });
}
END_TEST

START_TEST (where_a_go_leads_is_an_end_only_while_it_is_selected)
{
  lw_editor_give_effect (editor, 40, LW_GO, 0);
  lw_editor_activate (editor, 37, FALSE);
  drag (37, 42);
  drag (40, 45);
  assert_only_jump ((LwJump){ LW_GO, 45, 42 });

  lw_editor_cancel (editor);
  drag (42, 22);
  ck_assert_int_eq (lw_design_count (lw_document_get_design (document), LW_SNAKE), 1);
}
END_TEST

START_TEST (a_square_that_is_taken_refuses_every_effect)
{
  static const int refusals[][2] = { { 51, LW_PROBLEM_DUPLICATE_START },
                                     { 41, LW_PROBLEM_SHARED_SQUARE },
                                     { 100, LW_PROBLEM_LAST_SQUARE } };

  drag (51, 41);
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    for (LwJumpKind kind = LW_GO; kind <= LW_MISS; kind++)
      {
        last_refusal = -1;
        lw_editor_give_effect (editor, refusals[i][0], kind, kind == LW_MISS);
        ck_assert_int_eq (last_refusal, refusals[i][1]);
        ck_assert_ptr_null (lw_editor_get_gesture (editor));
        assert_only_jump (lw_jump_between (51, 41));
      }
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, two_clicks_or_a_drag_make_a_jump);
  tcase_add_test (tests, a_refused_click_keeps_the_first_square);
  tcase_add_test (tests, a_gesture_can_be_given_up);
  tcase_add_test (tests, dragging_moves_an_end_but_never_turns_a_snake);
  tcase_add_test (tests, enter_selects_and_then_picks_up);
  tcase_add_test (tests, shift_starts_a_jump_on_an_occupied_square);
  tcase_add_test (tests, the_selection_never_passes_to_another_jump);
  tcase_add_test (tests, undo_returns_to_what_was_saved);
  tcase_add_test (tests, a_streak_is_one_step_until_something_ends_it);
  tcase_add_test (tests, an_impossible_or_idle_change_makes_no_step);
  tcase_add_test (tests, an_effect_is_given_changed_and_moved_whole);
  tcase_add_test (tests, where_a_go_leads_is_an_end_only_while_it_is_selected);
  tcase_add_test (tests, a_square_that_is_taken_refuses_every_effect);
}
