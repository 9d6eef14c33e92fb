/* Wrong usage: the errors that end the program with status 2. */

#include "config.h"

#include "cli/lw-usage.h"

#include <glib/gi18n.h>

/* Longer than any command or option, so a longer word is no slip for one. */
#define MAX_WORD 31
#define MIN_ABBREVIATION 3

G_DEFINE_QUARK (lw_usage_error, lw_usage_error)

gboolean
lw_usage_fail (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error, g_error_new_valist (LW_USAGE_ERROR, 0, format, values));
  va_end (values);
  return FALSE;
}

gboolean
lw_usage_blame (GError **error, const char *option)
{
  g_return_val_if_fail (error != NULL && *error != NULL, FALSE);

  (*error)->domain = LW_USAGE_ERROR;
  (*error)->code = 0;
  if (option != NULL)
    g_prefix_error (error, "--%s: ", option);
  return FALSE;
}

/* Returns the least number of letters added, dropped, changed or swapped with a neighbour that turn
 * @a into @b. Each cell of the table holds that number for a beginning of each word. */
static int
count_slips (const char *a, int a_length, const char *b, int b_length)
{
  int slips[MAX_WORD + 1][MAX_WORD + 1] = { 0 };

  for (int i = 0; i <= a_length; i++)
    slips[i][0] = i;
  for (int j = 0; j <= b_length; j++)
    slips[0][j] = j;

  for (int i = 1; i <= a_length; i++)
    for (int j = 1; j <= b_length; j++)
      {
        int least = slips[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != b[j - 1]);

        least = MIN (least, MIN (slips[i - 1][j], slips[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, slips[i - 2][j - 2] + 1);
        slips[i][j] = least;
      }
  return slips[a_length][b_length];
}

/* Returns the one of @known that @typed most likely stands for, or NULL. Dashes in front are
 * ignored, and an abbreviation counts as one slip. */
static const char *
find_nearest (const char *typed, const char *const *known)
{
  const char *word = typed + strspn (typed, "-");
  int length = (int) strnlen (word, MAX_WORD);
  int fewest = (length <= 4 ? 1 : 2) + 1;
  const char *nearest = NULL;

  for (int i = 0; known[i] != NULL; i++)
    {
      const char *name = known[i] + strspn (known[i], "-");
      int slips = count_slips (word, length, name, (int) strnlen (name, MAX_WORD));

      if (length >= MIN_ABBREVIATION && g_str_has_prefix (name, word))
        slips = MIN (slips, 1);
      if (slips < fewest)
        {
          fewest = slips;
          nearest = known[i];
        }
    }
  return nearest;
}

gboolean
lw_usage_fail_unknown (GError **error,
                       const char *sentence,
                       const char *typed,
                       const char *const *known)
{
  const char *nearest = find_nearest (typed, known);
  g_autofree char *question = NULL;

  if (nearest == NULL)
    return lw_usage_fail (error, "%s", sentence);
  question = g_strdup_printf (_ ("Did you mean “%s”?"), nearest);
  return lw_usage_fail (error, "%s %s", sentence, question);
}
