/* The short answers as JSON: whether a board is valid, a target reached, a file written. */

#include "formats/results/lw-json-private.h"

#include <math.h>

#include "core/lw-locale.h"
#include "core/lw-validator.h"

static GPtrArray *
validate_in_english (LwDesign *design, const LwProgress *progress, GError **error)
{
  G_GNUC_UNUSED g_auto (LwNeutralLocale) neutral = lw_locale_enter_neutral ();

  return lw_validate_fully (design, progress, error);
}

json_t *
lw_json_check (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) problems = validate_in_english (design, progress, error);
  json_t *list;

  if (problems == NULL)
    return NULL;

  list = json_array ();
  for (guint i = 0; i < problems->len; i++)
    {
      const LwProblem *problem = problems->pdata[i];

      json_array_append_new (list, json_pack ("{ss so ss}", "code",
                                              lw_problem_code_get_name (problem->code), "squares",
                                              lw_json_squares (problem->squares), "message",
                                              problem->message));
    }
  return json_pack ("{sb so}", "valid", problems->len == 0, "problems", list);
}

json_t *
lw_json_from_candidate (const LwCandidate *candidate, guint64 seed)
{
  static const LwCandidate none = { .mean = NAN, .sd = NAN, .minutes = NAN };
  const LwCandidate *found = candidate != NULL ? candidate : &none;
  json_t *result = json_object ();

  json_object_set_new (result, "reached", json_boolean (found->reached));
  json_object_set_new (result, "cut_short", json_boolean (found->cut_short));
  json_object_set_new (result, "seed", json_integer ((json_int_t) seed));
  json_object_set_new (result, "mean", lw_json_real (found->mean));
  json_object_set_new (result, "sd", lw_json_real (found->sd));
  json_object_set_new (result, "minutes_mean", lw_json_real (found->minutes));
  json_object_set_new (result, "shortest", lw_json_throws_or_null (found->shortest));
  json_object_set_new (result, "crossings",
                       candidate != NULL ? json_integer (found->crossings) : json_null ());
  return result;
}

json_t *
lw_json_from_output (const char *file, GBytes *contents)
{
  return json_pack ("{so sI}", "file", lw_json_file_name (file), "bytes",
                    (json_int_t) g_bytes_get_size (contents));
}
