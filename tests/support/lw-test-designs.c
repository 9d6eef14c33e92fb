/* Designs for tests and benchmarks. */

#include "support/lw-test-designs.h"

#include "core/lw-validator.h"
#include "formats/lw-reading.h"

LwDesign *
lw_test_keep (const LwDesignFields *fields)
{
  static GSList *kept;

  kept = g_slist_prepend (kept, (gpointer) lw_design_new (fields));
  return kept->data;
}

gboolean
lw_test_set_rule (LwRules *rules, const char *key, const char *text, GError **error)
{
  return lw_param_parse (lw_params_find (lw_rule_params, key), rules, text, error);
}

LwDesign *
lw_test_with_rules (LwDesign *design, const char *rules)
{
  g_auto (GStrv) settings = g_strsplit (rules, " ", -1);
  g_autoptr (GError) error = NULL;
  LwDesignFields fields = *design;

  for (int i = 0; settings[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (settings[i], "=", 2);

      if (g_str_equal (parts[0], "goal"))
        fields.goal = (int) g_ascii_strtoll (parts[1], NULL, 10);
      else
        lw_test_set_rule (&fields.rules, parts[0], parts[1], &error);
      g_assert_no_error (error);
    }
  lw_rules_check (&fields.rules, &error);
  g_assert_no_error (error);
  return lw_design_new (&fields);
}

static LwJump
parse_jump (const char *text)
{
  char *rest;
  int from = (int) g_ascii_strtoll (text, &rest, 10);
  int number = (int) g_ascii_strtoll (rest + strcspn (rest, "-0123456789"), NULL, 10);

  if (g_str_has_prefix (rest, ":go"))
    return (LwJump){ LW_GO, from, number };
  if (g_str_has_prefix (rest, ":again"))
    return (LwJump){ LW_AGAIN, from, from };
  if (g_str_has_prefix (rest, ":miss"))
    return (LwJump){ LW_MISS, from, from, .turns = number };
  g_assert_true (*rest == '>');
  return lw_jump_between (from, number);
}

LwDesign *
lw_test_design (int squares, const char *jumps, const char *rules)
{
  g_auto (GStrv) pairs = g_strsplit (jumps, " ", -1);
  g_autofree LwJump *list = g_new0 (LwJump, g_strv_length (pairs));
  LwDesignFields fields = lw_design_fields_default (squares);
  g_autoptr (LwDesign) plain = NULL;

  for (; pairs[fields.n_jumps] != NULL; fields.n_jumps++)
    list[fields.n_jumps] = parse_jump (pairs[fields.n_jumps]);
  fields.jumps = list;
  plain = lw_design_new (&fields);
  return lw_test_with_rules (plain, rules);
}

/* Returns a design of @fields with @n_jumps more jumps that its brief allows. */
static LwDesign *
scatter_jumps (LwDesignFields fields, LwRandom *random, int n_jumps, int max_length)
{
  g_autofree LwJump *jumps = g_new0 (LwJump, n_jumps);

  fields.jumps = jumps;
  while (fields.n_jumps < n_jumps)
    {
      g_autoptr (LwDesign) so_far = lw_design_new (&fields);
      g_autoptr (LwValidator) validator = lw_validator_new (so_far, LW_NO_JUMP);
      int from = 1 + lw_random_below (random, fields.squares);
      int to = from - max_length + lw_random_below (random, 2 * max_length + 1);
      LwJump jump = lw_jump_between (from, to);

      if (lw_validator_allows (validator, &jump, NULL))
        jumps[fields.n_jumps++] = jump;
    }
  return lw_design_new (&fields);
}

static LwRules
random_rules (LwRandom *random)
{
  static const char *const dice[] = { "1d6", "1d6", "1d6", "1d4", "2d3", "2d6", "0,1,1,2,3,6" };
  LwRules rules;

  do
    {
      rules = lw_rules_default ();
      lw_test_set_rule (&rules, "dice", dice[lw_random_below (random, G_N_ELEMENTS (dice))], NULL);
      lw_test_set_rule (&rules, "enter_on", lw_random_below (random, 5) == 0 ? "2,3" : "", NULL);
      rules.start = lw_random_below (random, 2);
      rules.finish = lw_random_below (random, 3);
      rules.again = lw_random_below (random, 3);
      rules.third = lw_random_below (random, 4);
      rules.follow_on = lw_random_below (random, 2);
    }
  while (!lw_rules_check (&rules, NULL));
  return rules;
}

LwDesign *
lw_test_random_design (LwRandom *random, int max_squares)
{
  LwDesignFields fields = lw_design_fields_default (2 + lw_random_below (random, max_squares - 1));

  fields.rules = random_rules (random);
  return scatter_jumps (fields, random, lw_random_below (random, fields.squares / 4 + 1),
                        fields.squares);
}

LwDesign *
lw_test_random_party (LwRandom *random, int max_squares)
{
  LwDesignFields fields = lw_design_fields_default (4 + lw_random_below (random, max_squares - 3));
  LwDesign *design;

  fields.rules = random_rules (random);
  if (fields.rules.finish != LW_FINISH_PASS && lw_random_below (random, 2) == 0)
    fields.goal = fields.squares - lw_random_below (random, MIN (fields.squares - 1, 6));
  design = scatter_jumps (fields, random, lw_random_below (random, fields.squares / 4 + 1),
                          fields.squares);

  /* The last square is a trap unless something leads away from it. */
  for (int tries = 0; tries < 2 + fields.squares / 5; tries++)
    {
      g_autoptr (LwDesign) before = design;
      g_autoptr (LwValidator) validator = lw_validator_new (before, LW_NO_JUMP);
      int from = tries == 0 ? fields.squares : 1 + lw_random_below (random, fields.squares);
      LwJump jump = { tries == 0 ? LW_GO : LW_GO + lw_random_below (random, 3), from, from };

      if (jump.kind == LW_GO)
        jump.to = lw_random_below (random, fields.squares + 1);
      if (jump.kind == LW_MISS)
        jump.turns = 1 + lw_random_below (random, LW_MAX_MISSED_TURNS);
      design = lw_validator_allows (validator, &jump, NULL)
                   ? lw_design_with_jump (before, LW_NO_JUMP, &jump)
                   : lw_design_ref (before);
    }
  return design;
}

LwDesign *
lw_test_large_design (guint64 seed, int squares, int n_jumps, int max_length)
{
  LwDesignFields fields = lw_design_fields_default (squares);
  LwRandom random;

  lw_random_init (&random, seed, 0);
  fields.brief.share = FALSE;
  return scatter_jumps (fields, &random, n_jumps, max_length);
}

char *
lw_test_case_path (const char *name)
{
  const char *tests = g_getenv ("G_TEST_SRCDIR");

  return g_build_filename (tests != NULL ? tests : "tests", "cases", name, NULL);
}

GBytes *
lw_test_read_case (const char *name)
{
  g_autofree char *path = lw_test_case_path (name);
  g_autoptr (GError) error = NULL;
  char *contents;
  gsize length;

  g_file_get_contents (path, &contents, &length, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, length);
}

LwDesign *
lw_test_load_board (const char *name)
{
  g_autofree char *case_name = g_strdup_printf ("boards/%s.ladders", name);
  g_autoptr (GBytes) source = lw_test_read_case (case_name);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwReading) reading = lw_reading_new (source, NULL, &error);

  g_assert_no_error (error);
  return lw_design_ref (reading->design);
}

LwImage *
lw_test_load_image (const char *name)
{
  g_autofree char *path = g_build_filename ("images", name, NULL);
  g_autoptr (GBytes) bytes = lw_test_read_case (path);
  LwImage *image = lw_image_new (bytes, NULL);

  g_assert_nonnull (image);
  return image;
}

LwImage *
lw_test_image_of_size (gsize size)
{
  char *text = g_strdup_printf ("%-*s", (int) size, "<svg xmlns='http://www.w3.org/2000/svg'/>");
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

  return lw_image_new (bytes, NULL);
}

LwDesign *
lw_test_with_size (LwDesign *design, double width, double height)
{
  return lw_design_with_print (design, &(LwPrintSettings){ width, height });
}

gboolean
lw_test_put_captions (const LwCaptions *captions,
                      int first_square,
                      const char *const *texts,
                      int n_texts,
                      LwCaptions **result,
                      GError **error)
{
  g_autofree LwCard *cards = g_new (LwCard, n_texts);

  for (int i = 0; i < n_texts; i++)
    {
      cards[i] = lw_captions_get_card (captions, first_square + i);
      cards[i].caption = texts[i];
    }
  return lw_captions_put (captions, cards, n_texts, result, error);
}
