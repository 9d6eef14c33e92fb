/* Tells a board file from other input, before either is parsed. */

#include "formats/lw-board-file-private.h"

#include "formats/lw-encoding-private.h"

#define SPACE " \t\n"

/* Returns what follows @quoted_key and its colon in @text, or NULL. */
static const char *
find_value (const char *text, const char *quoted_key)
{
  const char *after = strstr (text, quoted_key);

  if (after == NULL)
    return NULL;
  after += strlen (quoted_key);
  after += strspn (after, SPACE);
  return *after == ':' ? after + 1 + strspn (after + 1, SPACE) : NULL;
}

/* The importers would find the jumps in a damaged file and drop its rules, so any one of three
 * signs is enough. */
gboolean
lw_board_file_recognise (const char *text)
{
  const char *format = find_value (text, "\"format\"");

  if (format != NULL && g_str_has_prefix (format, "\"ladderworks"))
    return TRUE;
  if (text[strspn (text, SPACE)] != '{')
    return FALSE;
  return strstr (text, LW_BOARD_FILE_FORMAT) != NULL
         || (find_value (text, "\"version\"") != NULL && find_value (text, "\"brief\"") != NULL);
}

gsize
lw_board_file_find_limit (GBytes *input)
{
  g_autoptr (GBytes) beginning = NULL;
  g_autofree char *text = NULL;
  gboolean guessed;

  if (g_bytes_get_size (input) <= LW_MAX_FILE_BYTES)
    return LW_MAX_FILE_BYTES;

  beginning = g_bytes_new_from_bytes (input, 0, LW_MAX_FILE_BYTES);
  text = lw_encoding_decode (beginning, &guessed, NULL);
  /* A tool that reorders the keys may have put the images before all three signs. */
  if (text != NULL
      && (lw_board_file_recognise (text)
          || (text[strspn (text, SPACE)] == '{' && find_value (text, "\"images\"") != NULL)))
    return LW_MAX_BOARD_FILE_BYTES;
  return LW_MAX_FILE_BYTES;
}
