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
  lw_editor_press (editor, from, LW_GRIP_SQUARE);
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
  lw_editor_activate (editor, 41, LW_GRIP_SQUARE);
  ck_assert_int_eq (lw_editor_get_selected (editor), 0);
  lw_editor_activate (editor, 41, LW_GRIP_SQUARE);
  lw_editor_activate (editor, 35, LW_GRIP_SQUARE);
  lw_assert_takes (list_jumps (), "51>35");
}
END_TEST

START_TEST (shift_starts_a_jump_on_an_occupied_square)
{
  g_autoptr (LwDesign) design = lw_test_design (30, "2>12", "");

  lw_document_reset (document, design, FALSE);
  lw_editor_press (editor, 12, LW_GRIP_NEW);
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
  lw_editor_activate (editor, 37, LW_GRIP_SQUARE);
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

static void
drag_body (int from, int to)
{
  lw_editor_press (editor, from, LW_GRIP_BODY);
  lw_editor_hover (editor, to);
  lw_editor_release (editor, to, from != to);
}

START_TEST (a_jump_dragged_by_its_body_keeps_its_shape)
{
  drag (45, 23);
  drag_body (37, 45);
  lw_assert_takes (list_jumps (), "55>37");
  /* It slides along the edge, which stops it. */
  drag_body (45, 100);
  lw_assert_takes (list_jumps (), "98>80");
  lw_document_undo (document);
  lw_assert_takes (list_jumps (), "55>37");

  drag (3, 24);
  drag_body (17, 24);
  ck_assert_int_eq (last_refusal, LW_PROBLEM_SHARED_SQUARE);
  ck_assert_ptr_null (lw_editor_get_gesture (editor));
  lw_assert_takes (list_jumps (), "55>37 3>24");
}
END_TEST

START_TEST (a_jump_along_a_row_stays_what_it_is_in_the_next)
{
  g_autoptr (LwDesign) design = lw_test_design (45, "6>3", "");

  lw_document_reset (document, design, FALSE);
  lw_editor_select (editor, 0);
  drag_body (4, 11);
  lw_assert_takes (list_jumps (), "12>9");

  /* The top row ends at 45. */
  drag_body (11, 45);
  ck_assert_int_eq (last_refusal, LW_PROBLEM_OFF_BOARD);
  lw_assert_takes (list_jumps (), "12>9");
}
END_TEST

START_TEST (a_click_on_artwork_starts_a_jump)
{
  drag (45, 23);
  lw_editor_press (editor, 37, _i == 0 ? LW_GRIP_BODY : LW_GRIP_BEND);
  lw_editor_release (editor, 37, FALSE);
  click (57);
  lw_assert_takes (list_jumps (), "45>23 37>57");
}
END_TEST

START_TEST (the_keyboard_moves_a_whole_jump)
{
  drag (45, 23);
  lw_editor_cancel (editor);
  lw_editor_activate (editor, 23, LW_GRIP_WHOLE);
  lw_editor_hover (editor, 24);
  ck_assert_int_eq (lw_editor_get_proposal (editor)->design->jumps[0].from, 46);
  lw_editor_activate (editor, 25, LW_GRIP_SQUARE);
  lw_assert_takes (list_jumps (), "47>25");
}
END_TEST

START_TEST (a_bend_is_one_step_and_survives_a_move)
{
  g_autoptr (LwDesign) before = NULL;

  drag (45, 23);
  before = lw_design_ref (lw_document_get_design (document));
  for (int round = 0; round < 2; round++)
    {
      lw_editor_press (editor, 37, LW_GRIP_BEND);
      lw_editor_pull (editor, 40);
      lw_editor_hover (editor, 36);
      lw_editor_pull (editor, 90);
      ck_assert_int_eq (lw_editor_get_proposal (editor)->jump.bend, 90);
      if (round == 0)
        lw_editor_cancel (editor);
      lw_editor_release (editor, 36, TRUE);
      ck_assert_int_eq (lw_editor_get_snake (editor)->bend, 90 * round);
    }
  ck_assert (lw_design_plays_alike (before, lw_document_get_design (document)));

  ck_assert (lw_editor_commit (editor, 0, &(LwJump){ LW_SNAKE, 46, 23 }, NULL));
  ck_assert_int_eq (lw_editor_get_snake (editor)->bend, 90);
  lw_document_undo (document);
  lw_document_undo (document);
  ck_assert_ptr_eq (lw_document_get_design (document), before);
}
END_TEST

/* Each square's caption is its number, so the last column says whose card each square ends up with.
 */
static const struct
{
  const char *before;
  const char *captioned;
  const char *after;
  const char *expected;
} carries[] = {
  { "12>3", "12 3", "14>3", "3:3 14:12" },
  { "12>3", "12 14", "14>3", "12:14 14:12" },        /* nothing is overwritten */
  { "12>3", "14", "14>3", "14:14" },                 /* a bare end takes nothing away */
  { "12>7", "12 7 17", "17>12", "7:17 12:7 17:12" }, /* the tail goes where the head was */
  { "7>12", "12 7", "12>17", "12:7 17:12" },
  { "2>9 4>11", "9 11", "2>11 4>9", "9:11 11:9" },
  { "2>9 15>9", "9", "2>10 15>9", "9:9" }, /* it is another end's too */
  { "2>9 15>10", "9 10", "2>10 15>10", "9:9 10:10" },
  { "2>20", "20", "2>19", "20:20" }, /* the goal keeps its own */
  { "12>3", "3", "12>0", "3:3" },
  { "5:go9 7:again", "5 7 9", "6:go10 8:again", "6:5 8:7 9:9" },
};

START_TEST (cards_go_along_with_their_ends)
{
  g_autoptr (LwDesign) before = lw_test_design (20, carries[_i].before, "");
  g_autoptr (LwDesign) after = lw_test_design (20, carries[_i].after, "");
  g_auto (GStrv) squares = g_strsplit (carries[_i].captioned, " ", -1);
  g_autoptr (LwCaptions) captions = NULL;
  GString *found = g_string_new (NULL);
  LwDesignFields fields = *before;
  LwCard cards[3];
  int n_cards = 0;

  for (char **text = squares; *text != NULL; text++)
    cards[n_cards++] = (LwCard){ (int) g_ascii_strtoll (*text, NULL, 10), *text, *text };
  ck_assert (lw_captions_put (NULL, cards, n_cards, &captions, NULL));
  fields.captions = captions;
  lw_document_reset (document, lw_test_keep (&fields), FALSE);

  ck_assert (after->n_jumps == 1 ? lw_editor_commit (editor, 0, after->jumps, NULL)
                                 : lw_document_move_jumps (document, after, NULL));
  for (int square = 1; square <= 20; square++)
    {
      LwCard card = lw_captions_get_card (lw_document_get_design (document)->captions, square);

      ck_assert_pstr_eq (card.answer, card.caption);
      if (card.caption != NULL)
        g_string_append_printf (found, "%d:%s ", square, card.caption);
    }
  lw_assert_takes (g_strchomp (g_string_free (found, FALSE)), carries[_i].expected);
  lw_document_undo (document);
  ck_assert (!can_undo ());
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
  tcase_add_test (tests, a_jump_dragged_by_its_body_keeps_its_shape);
  tcase_add_test (tests, a_jump_along_a_row_stays_what_it_is_in_the_next);
  tcase_add_loop_test (tests, a_click_on_artwork_starts_a_jump, 0, 2);
  tcase_add_test (tests, the_keyboard_moves_a_whole_jump);
  tcase_add_test (tests, a_bend_is_one_step_and_survives_a_move);
  tcase_add_loop_test (tests, cards_go_along_with_their_ends, 0, G_N_ELEMENTS (carries));
}
