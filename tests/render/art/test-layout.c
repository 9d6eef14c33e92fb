/* The layout's promises, as properties of random boards. Nothing is painted. */

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-motion.h"
#include "render/art/paintings.h"
#include "support/lw-test.h"

#define A4_MM 17.5
#define LARGE_MM 43.0
#define POINTS_PER_MM (72 / 25.4)
#define STEP 0.04

static const char *const texts[] = {
  "7 × 8?",
  "Joy",
  "How many legs has a spider?",
  "भारत की राजधानी क्या है?",
  "ما عاصمة مصر؟",
  "Act like a lion! 🦁 Then roar 🦁",
  "🐘",
  "A train leaves at 9:40 and arrives at 11:15. How long is the journey, in minutes?",
};

/* Takes @design, and returns it in its own shape, or wide for a @shape of 2, or tall for 3. */
static LwDesign *
reshape (LwDesign *design, int shape)
{
  static const LwPoint sizes[] = { [2] = { 480, 300 }, [3] = { 300, 480 } };
  g_autoptr (LwDesign) old = design;

  return lw_test_with_size (old, sizes[shape].x, sizes[shape].y);
}

static LwImage *
make_picture (void)
{
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'>"
                            "<rect width='4' height='3' fill='#f0f'/></svg>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (svg, strlen (svg));

  return lw_image_new (bytes, NULL);
}

static void
put_card (LwDesign **design, LwCard card)
{
  g_autoptr (LwDesign) old = *design;
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *old;

  ck_assert (lw_captions_put (old->captions, &card, 1, &captions, NULL));
  fields.captions = captions;
  *design = lw_design_new (&fields);
}

/* Adds a snake or a ladder of 10 to 30 squares from a square that starts none. */
static void
add_jump (LwDesign **design, LwRandom *random)
{
  g_autoptr (LwDesign) old = *design;
  LwJump jump;

  do
    {
      int from = 2 + lw_random_below (random, old->squares - 2);
      int length = 10 + lw_random_below (random, 21);

      jump = lw_jump_between (from, from + (lw_random_below (random, 2) == 0 ? length : -length));
    }
  while (jump.to < 1 || jump.to > old->squares
         || lw_design_find_start (old, jump.from) != LW_NO_JUMP);
  *design = lw_design_with_jump (old, LW_NO_JUMP, &jump);
}

static LwDesign *
make_board (int seed, const char *jumps, int n_more_jumps, int n_cards)
{
  g_autoptr (LwImage) picture = make_picture ();
  g_autoptr (LwDesign) plain = lw_test_design (100, jumps, seed % 3 == 2 ? "goal=68 start=1" : "");
  LwDesign *design = with_theme (plain, seed % N_THEMES);
  LwRandom random;

  lw_random_init (&random, seed, 0);
  for (int i = 0; i < n_more_jumps; i++)
    add_jump (&design, &random);
  for (int i = 0; i < n_cards; i++)
    put_card (&design, (LwCard){ 1 + lw_random_below (&random, 100),
                                 i % 9 == 8 ? NULL : texts[i % G_N_ELEMENTS (texts)],
                                 .picture = i % 9 >= 7 ? picture : NULL });
  return design;
}

static gboolean
holds (LwRect outer, LwRect inner)
{
  LwRect both = lw_rect_union (outer, inner);

  return both.width + both.height < outer.width + outer.height + 1e-6;
}

/* Returns the boxes that @label inks. */
static GArray *
list_boxes (const LwLabel *label)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (LwRect));

  for (guint i = 0; label->lines != NULL && i < label->lines->len; i++)
    {
      LwRect box = g_array_index (label->lines, LwLine, i).box;

      box = (LwRect){ label->box.x + box.x, label->box.y + box.y, box.width, box.height };
      ck_assert (holds (label->box, box));
      g_array_append_val (boxes, box);
    }
  if (label->lines == NULL)
    g_array_append_val (boxes, label->box);
  return boxes;
}

START_TEST (labels_keep_to_their_squares_and_off_each_other)
{
  g_autoptr (LwDesign)
      design = reshape (make_board (_i, "7:again 33:go30 54:miss2", 8 + 3 * _i, 70), _i % 4);
  g_autoptr (LwLayout) layout = lw_layout_new (design, _i % 2 ? A4_MM : LARGE_MM);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (LwRect));

  for (guint i = 0; i < layout->labels->len; i++)
    {
      const LwLabel *label = &g_array_index (layout->labels, LwLabel, i);
      g_autoptr (GArray) own = list_boxes (label);

      ck_assert (label->kind == LW_LABEL_PLAQUE
                 || holds (lw_geometry_get_square (&layout->geometry, label->square), label->box));
      g_array_append_vals (boxes, own->data, own->len);
    }
  ck_assert_uint_gt (boxes->len, 150);
  for (guint i = 0; i < boxes->len; i++)
    for (guint j = 0; j < i; j++)
      if (lw_rect_overlaps (g_array_index (boxes, LwRect, i), g_array_index (boxes, LwRect, j)))
        ck_abort_msg (
            "overprinting on square %d",
            lw_geometry_find_square (&layout->geometry,
                                     lw_rect_get_centre (g_array_index (boxes, LwRect, i))));
}
END_TEST

START_TEST (captions_have_one_readable_size_or_are_listed)
{
  const double mm = (double[]){ 9, A4_MM, 28, LARGE_MM }[_i];
  g_autoptr (LwDesign) design = make_board (_i, "7:again", 6, 50);
  g_autoptr (LwLayout) layout = lw_layout_new (design, mm);
  g_autoptr (GArray) listed = lw_layout_list_questions (design, mm);
  double size = 0;
  guint marks = 0;

  for (int square = 1; square <= 100; square++)
    {
      const LwLabel *caption = lw_layout_find_label (layout, square, LW_LABEL_CAPTION);
      const LwLabel *mark = lw_layout_find_label (layout, square, LW_LABEL_QUESTION);
      const LwLabel *emoji = lw_layout_find_label (layout, square, LW_LABEL_EMOJI);
      const char *text = lw_captions_get (design->captions, square);

      ck_assert_int_eq ((caption != NULL) + (mark != NULL) + (emoji != NULL), text != NULL);
      ck_assert_int_eq (emoji != NULL, g_strcmp0 (text, "🐘") == 0);
      if (mark != NULL)
        ck_assert_int_eq (mark->number, g_array_index (listed, int, marks++));
      if (caption != NULL && size == 0)
        size = caption->size;
      if (caption != NULL)
        ck_assert_double_eq (caption->size, size);
    }
  ck_assert_uint_eq (marks, listed->len);
  ck_assert (marks > 0 || mm > A4_MM);
  ck_assert_double_ge (size * mm * POINTS_PER_MM, LW_LEAST_CAPTION_POINTS - 1e-9);
}
END_TEST

static char *
join_lines (const LwLabel *label)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < label->lines->len; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s",
                            g_array_index (label->lines, LwLine, i).text);
  return g_string_free (text, FALSE);
}

START_TEST (a_caption_keeps_its_words_and_its_direction)
{
  const char *text = texts[2 + _i];
  g_autoptr (LwDesign) plain = lw_test_design (9, "", "");
  g_autoptr (LwDesign) design = with_caption (plain, 5, text);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);
  const LwLabel *label = lw_layout_find_label (layout, 5, LW_LABEL_CAPTION);
  g_autofree char *joined = join_lines (label);

  ck_assert_str_eq (joined, text);
  ck_assert_uint_gt (label->lines->len, 1);
  for (guint i = 0; i < label->lines->len; i++)
    ck_assert_int_eq (g_array_index (label->lines, LwLine, i).right_to_left, _i == 2);
}
END_TEST

START_TEST (one_very_long_caption_shrinks_no_other)
{
  g_autofree char *essay = g_strjoin (" ", texts[7], texts[7], NULL);
  g_autoptr (LwDesign) design = lw_test_design (100, "", "");
  g_autoptr (LwLayout) before = NULL;
  g_autoptr (LwLayout) after = NULL;

  for (int square = 2; square <= 9; square++)
    put_card (&design, (LwCard){ square, texts[square % 3] });
  before = lw_layout_new (design, _i == 0 ? A4_MM : 100);
  put_card (&design, (LwCard){ 50, essay });
  after = lw_layout_new (design, _i == 0 ? A4_MM : 100);
  ck_assert_ptr_nonnull (lw_layout_find_label (after, 50, LW_LABEL_QUESTION));
  ck_assert_double_ge (lw_layout_find_label (after, 2, LW_LABEL_CAPTION)->size,
                       lw_layout_find_label (before, 2, LW_LABEL_CAPTION)->size);
}
END_TEST

static gboolean
passes_over (const LwCurve *curve, LwRect box)
{
  for (int i = 0; i * STEP < curve->length; i++)
    {
      LwPoint at = lw_curve_get_point (curve, i * STEP).at;
      LwPoint nearest = { CLAMP (at.x, box.x, box.x + box.width),
                          CLAMP (at.y, box.y, box.y + box.height) };

      if (lw_point_distance (at, nearest) < lw_curve_get_room (curve, i * STEP) - 0.04)
        return TRUE;
    }
  return FALSE;
}

/* Counts the numbers and captions that the jumps pass over: as laid out, or as if nothing gave way.
 */
static int
count_crossed (LwLayout *layout, LwLayout *unmoved)
{
  const GArray *labels = (unmoved != NULL ? unmoved : layout)->labels;
  int count = 0;

  for (guint i = 0; i < labels->len; i++)
    {
      const LwLabel *label = &g_array_index (labels, LwLabel, i);
      g_autoptr (GArray) boxes = list_boxes (label);
      gboolean crossed = FALSE;

      for (guint j = 0; j < boxes->len * layout->n_curves && label->kind <= LW_LABEL_CAPTION; j++)
        {
          const LwCurve *curve = &layout->curves[j / boxes->len];
          LwCurve alone = lw_curve_of (&layout->geometry, &curve->jump);
          LwRect box = g_array_index (boxes, LwRect, j % boxes->len);

          crossed |= lw_rect_overlaps (lw_curve_get_bounds (curve), box)
                     && passes_over (unmoved != NULL ? &alone : curve, box);
        }
      /* What is passed over is always kept readable. */
      ck_assert (!crossed || unmoved != NULL || label->crossed);
      count += crossed;
    }
  return count;
}

START_TEST (jumps_and_words_make_way_for_each_other)
{
  int laid_out = 0;
  int as_they_fall = 0;

  for (int seed = 0; seed < 5; seed++)
    {
      g_autoptr (LwDesign) design = make_board (seed, "", 16, 40 * _i);
      g_autoptr (LwDesign) bare = NULL;
      g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);
      g_autoptr (LwLayout) unmoved = NULL;
      LwDesignFields fields = *design;

      fields.n_jumps = 0;
      bare = lw_design_new (&fields);
      unmoved = lw_layout_new (bare, LARGE_MM);
      laid_out += count_crossed (layout, NULL);
      as_they_fall += count_crossed (layout, unmoved);
    }
  ck_assert_int_lt (20 * laid_out, as_they_fall);
}
END_TEST

static const char *const examples[] = { "garden", "classic", "thirty" };

START_TEST (no_jump_touches_a_number_of_an_example)
{
  g_autoptr (LwDesign) design = lw_test_load_board (examples[_i]);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);

  for (int square = 1; square <= design->squares; square++)
    {
      ck_assert_msg (!lw_layout_find_label (layout, square, LW_LABEL_NUMBER)->crossed, "%d",
                     square);
      ck_assert_ptr_null (lw_layout_find_label (layout, square, LW_LABEL_LEAD));
    }
}
END_TEST

START_TEST (no_jump_crosses_a_label_of_the_most_crowded_board)
{
  g_autoptr (LwDesign) plain = lw_test_load_board ("slowest-known");
  g_autoptr (LwDesign) design = lw_test_with_size (plain, 457, 457);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);

  ck_assert_int_eq (count_crossed (layout, NULL), 0);
}
END_TEST

START_TEST (a_jump_runs_smoothly_between_its_squares_and_is_picked_there)
{
  g_autoptr (LwDesign) design = reshape (make_board (_i, "", 18, _i % 2 * 50), _i % 4);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);
  LwScene scene = { design, .layout = layout };

  for (const LwCurve *curve = layout->curves; curve < layout->curves + layout->n_curves; curve++)
    {
      LwCurvePoint before = lw_curve_get_point (curve, 0);
      LwPoint last = lw_curve_get_point (curve, curve->length).at;

      ck_assert (holds (lw_geometry_get_square (&layout->geometry, curve->jump.from),
                        lw_rect_around (before.at, 0.12)));
      ck_assert (holds (lw_geometry_get_square (&layout->geometry, curve->jump.to),
                        lw_rect_around (last, 0.12)));
      for (int i = 1; i * STEP < curve->length; i++)
        {
          LwCurvePoint point = lw_curve_get_point (curve, i * STEP);

          /* It turns no tighter than its own body allows. */
          if (lw_point_distance (point.right, before.right)
                  > STEP / lw_curve_get_half_width (curve, i * STEP)
              || fabs (lw_point_distance (point.at, before.at) - STEP) > STEP / 2
              || !holds (layout->geometry.grid, lw_rect_around (point.at, 0))
              || (i % 10 == 0 && lw_scene_find_jump (&scene, point.at) == LW_NO_JUMP))
            ck_abort_msg ("%d to %d goes wrong at %g", curve->jump.from, curve->jump.to, i * STEP);
          before = point;
        }
    }
}
END_TEST

static LwCurve
find_curve (LwLayout *layout, const LwJump *jump)
{
  return lw_layout_find_curve (layout, &layout->geometry, jump);
}

START_TEST (ladders_in_one_column_and_ends_on_one_square_lie_apart)
{
  g_autoptr (LwDesign)
      design = reshape (lw_test_design (100, "4>44 24>64 62>19 58>19 43>19", ""), _i + 1);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);
  LwCurve lower = find_curve (layout, &design->jumps[0]);
  LwCurve upper = find_curve (layout, &design->jumps[1]);
  double room = lw_curve_get_half_width (&lower, 0) + lw_curve_get_half_width (&upper, 0);

  ck_assert_double_gt (lw_curve_get_distance (&lower, upper.from), room);
  ck_assert_double_gt (lw_curve_get_distance (&upper, lower.to), room);
  for (int i = 0; i < 3; i++)
    ck_assert_double_gt (
        lw_point_distance (find_curve (layout, &design->jumps[2 + i]).to,
                           find_curve (layout, &design->jumps[2 + (i + 1) % 3]).to),
        0.22);
}
END_TEST

START_TEST (on_a_crowded_board_each_start_says_where_it_leads)
{
  g_autoptr (LwDesign) design = _i == 0 ? lw_test_load_board ("slowest-known")
                                        : lw_test_large_design (1, 2500, 600, 200);
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);

  ck_assert_int_eq (layout->planned, _i == 0);
  for (int i = 0; i < design->n_jumps; i++)
    ck_assert_int_eq (lw_layout_find_label (layout, design->jumps[i].from, LW_LABEL_LEAD)->number,
                      design->jumps[i].to);
}
END_TEST

static gboolean
lie_alike (const LwCurve *one, const LwCurve *other)
{
  for (int i = 0; i <= 20; i++)
    if (lw_point_distance (lw_curve_get_share (one, i / 20.0), lw_curve_get_share (other, i / 20.0))
        > 1e-9)
      return FALSE;
  return one->girth == other->girth;
}

/* A file keeps neither the order of the jumps nor their ids. */
START_TEST (the_order_of_the_jumps_changes_nothing)
{
  g_autoptr (LwDesign) design = make_board (_i, "", 20, 30 * _i);
  g_autoptr (LwDesign) reopened = NULL;
  g_autoptr (LwLayout) before = lw_layout_new (design, A4_MM);
  g_autoptr (LwLayout) after = NULL;
  LwDesignFields fields = *design;
  LwJump jumps[20];

  for (int i = 0; i < 20; i++)
    jumps[19 - i] = lw_jump_between (design->jumps[i].from, design->jumps[i].to);
  fields.jumps = jumps;
  reopened = lw_design_new (&fields);
  after = lw_layout_new (reopened, A4_MM);
  for (int i = 0; i < 20; i++)
    ck_assert (lie_alike (&before->curves[i], &after->curves[i]));
}
END_TEST

static gboolean
come_near (const LwCurve *one, const LwCurve *other)
{
  /* Two bodies, and the number between them that one of them pushed aside. */
  const double near = 1.5;

  for (int i = 0; i < 21 * 21; i++)
    {
      int row = i / 21;

      if (lw_point_distance (lw_curve_get_share (one, row / 20.0),
                             lw_curve_get_share (other, i % 21 / 20.0))
          < near)
        return TRUE;
    }
  return FALSE;
}

/* Whether a jump that is new or has moved lies, or lay, near @curve. */
static gboolean
is_disturbed (const LwCurve *curve, LwLayout *before, LwLayout *after)
{
  for (const LwCurve *now = after->curves; now < after->curves + after->n_curves; now++)
    {
      LwCurve was = find_curve (before, &now->jump);
      gboolean is_new = before->starting[now->jump.from] == LW_NO_JUMP;

      if (now->jump.from != curve->jump.from && (is_new || !lie_alike (now, &was))
          && (come_near (curve, now) || come_near (curve, &was)))
        return TRUE;
    }
  return FALSE;
}

START_TEST (a_snake_keeps_its_pose_unless_something_comes_in_its_way)
{
  g_autoptr (LwDesign) design = make_board (_i, "", 7, 30 * (_i % 2));
  g_autoptr (LwLayout) before = lw_layout_new (design, A4_MM);
  LwRandom random;
  int undisturbed = 0;

  lw_random_init (&random, _i, 1);
  for (int edit = 0; edit < 6; edit++)
    {
      g_autoptr (LwDesign) edited = lw_design_ref (design);
      g_autoptr (LwLayout) after = NULL;

      add_jump (&edited, &random);
      after = lw_layout_new (edited, A4_MM);
      for (const LwCurve *was = before->curves; was < before->curves + before->n_curves; was++)
        {
          LwCurve now = find_curve (after, &was->jump);

          ck_assert (was->jump.kind != LW_SNAKE || now.girth == was->girth);
          if (is_disturbed (was, before, after))
            continue;
          undisturbed++;
          ck_assert (lie_alike (was, &now));
        }
    }
  ck_assert_int_gt (undisturbed, 3);
}
END_TEST

static int
count_swings (const LwCurve *curve)
{
  LwPoint right = lw_curve_get_point (curve, 0).right;
  double turning = 0;
  int swings = 0;

  for (int i = 1; i * 0.2 < curve->length; i++)
    {
      LwPoint next = lw_curve_get_point (curve, i * 0.2).right;
      double turn = right.x * next.y - right.y * next.x;

      if (fabs (turn) > 0.1 && turn * turning <= 0)
        {
          swings++;
          turning = turn;
        }
      right = next;
    }
  return swings;
}

START_TEST (snakes_differ_in_pose_and_long_ones_wind)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "98>3 95>6 92>9", "");
  g_autoptr (LwLayout) layout = lw_layout_new (design, LARGE_MM);

  for (int i = 0; i < 3; i++)
    {
      const LwCurve *curve = &layout->curves[i];
      const LwCurve *next = &layout->curves[(i + 1) % 3];
      double unlike = 0;

      for (int j = 1; j < 20; j++)
        unlike = fmax (unlike, fabs (lw_curve_get_share (curve, j / 20.0).x - curve->from.x
                                     - lw_curve_get_share (next, j / 20.0).x + next->from.x));
      ck_assert_double_gt (unlike, 0.3);
      ck_assert_int_ge (count_swings (curve), 5);
    }
}
END_TEST

START_TEST (a_bent_snake_has_its_handle_where_it_was_pulled_to)
{
  g_autoptr (LwDesign) design = make_board (_i, "76>25 3>22", 10, 30 * (_i % 2));
  g_autoptr (LwDesign) bent = NULL;
  g_autoptr (LwLayout) before = lw_layout_new (design, A4_MM);
  g_autoptr (LwLayout) after = NULL;
  LwScene scene = { design, .layout = before };
  LwJump jump = design->jumps[0];
  LwPoint pulled;
  LwPoint handle;

  ck_assert (!lw_scene_get_bend_handle (&scene, 1, &handle));
  ck_assert (lw_scene_get_bend_handle (&scene, 0, &pulled));
  pulled.x += 0.7 * _i - 1.1;
  jump.bend = lw_scene_find_bend (&scene, 0, pulled);
  scene.design = bent = lw_design_with_jump (design, 0, &jump);
  after = lw_layout_new (bent, A4_MM);

  /* Both while the old layout stands in, and once the new one has come. */
  for (int i = 0; i < 2; i++)
    {
      scene.layout = i == 0 ? before : after;
      ck_assert (lw_scene_get_bend_handle (&scene, 0, &handle));
      ck_assert_double_eq_tol (handle.x, pulled.x, 0.06);
      ck_assert_int_eq (lw_scene_find_bend (&scene, 0, handle), jump.bend);
    }
  ck_assert_int_le (ABS (lw_scene_find_bend (&scene, 0, (LwPoint){ 99, 5 })), LW_MAX_BEND);
}
END_TEST

START_TEST (a_piece_slides_along_the_snake_that_is_painted)
{
  g_autoptr (LwDesign) design = make_board (1, "76>25", 12, 40);
  g_autoptr (LwLayout) layout = lw_layout_new (design, A4_MM);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_autoptr (LwMotion) motion = NULL;
  LwCurve curve = find_curve (layout, &design->jumps[0]);
  LwGame game = lw_game_begin (board, 1);
  LwPlay play;

  game.pieces[0].square = 75;
  play = lw_game_play (&game, &(LwThrow){ 1, { 1 } });
  motion = lw_motion_new (&(LwScene){ design, .layout = layout }, &play);
  for (int percent = 30; percent <= 85; percent++)
    ck_assert_double_lt (
        lw_curve_get_distance (&curve, lw_motion_get_pawn (motion, percent / 100.0).at), 0.01);
}
END_TEST

START_TEST (a_picture_is_painted_in_its_box)
{
  g_autoptr (LwImage) picture = make_picture ();
  g_autoptr (LwDesign) design = lw_test_design (9, "", "");
  g_autoptr (LwLayout) layout = NULL;
  g_autoptr (Image) image = NULL;
  LwPoint middle;
  LwRect box;

  put_card (&design, (LwCard){ 5, _i % 2 == 0 ? NULL : "Joy", .picture = picture });
  design = reshape (design, _i);
  layout = lw_layout_new (design, A4_MM);
  image = paint (&(LwScene){ design, .layout = layout }, NULL);
  box = lw_layout_find_label (layout, 5, LW_LABEL_PICTURE)->box;
  middle = lw_rect_get_centre (box);
  ck_assert_double_eq_tol (box.width / box.height, 4.0 / 3, 1e-6);
  ck_assert_double_gt (box.width, 0.5);
  ck_assert_uint_eq (
      get_pixel (image, (int) (middle.x * SQUARE_PIXELS), (int) (middle.y * SQUARE_PIXELS)),
      0xffff00ff);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, labels_keep_to_their_squares_and_off_each_other, 0, 10);
  tcase_add_loop_test (tests, captions_have_one_readable_size_or_are_listed, 0, 4);
  tcase_add_loop_test (tests, a_caption_keeps_its_words_and_its_direction, 0, 4);
  tcase_add_loop_test (tests, one_very_long_caption_shrinks_no_other, 0, 2);
  tcase_add_loop_test (tests, jumps_and_words_make_way_for_each_other, 0, 2);
  tcase_add_loop_test (tests, no_jump_touches_a_number_of_an_example, 0, G_N_ELEMENTS (examples));
  tcase_add_test (tests, no_jump_crosses_a_label_of_the_most_crowded_board);
  tcase_add_loop_test (tests, a_jump_runs_smoothly_between_its_squares_and_is_picked_there, 0, 8);
  tcase_add_loop_test (tests, ladders_in_one_column_and_ends_on_one_square_lie_apart, 0, 3);
  tcase_add_loop_test (tests, on_a_crowded_board_each_start_says_where_it_leads, 0, 2);
  tcase_add_loop_test (tests, the_order_of_the_jumps_changes_nothing, 0, 3);
  tcase_add_loop_test (tests, a_snake_keeps_its_pose_unless_something_comes_in_its_way, 0, 4);
  tcase_add_test (tests, snakes_differ_in_pose_and_long_ones_wind);
  tcase_add_loop_test (tests, a_bent_snake_has_its_handle_where_it_was_pulled_to, 0, 4);
  tcase_add_test (tests, a_piece_slides_along_the_snake_that_is_painted);
  tcase_add_loop_test (tests, a_picture_is_painted_in_its_box, 0, 4);
}
