/* The captions on the squares. */

#include "config.h"

#include "core/lw-captions.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-limits.h"
#include "core/lw-text.h"

struct _LwCaptions
{
  int last;
  GRefString *texts[]; /* by square; an edit shares those that it leaves alone */
};

static void
clear_captions (gpointer data)
{
  LwCaptions *captions = data;

  for (int square = 1; square <= captions->last; square++)
    g_clear_pointer (&captions->texts[square], g_ref_string_release);
}

static gboolean
set_text (LwCaptions *captions, int square, const char *text, GError **error)
{
  g_autofree char *clean = lw_text_clean (text != NULL ? text : "");

  if (g_utf8_strlen (clean, -1) > LW_MAX_CAPTION_LENGTH)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("The caption of square %d is too long: the limit is %d characters."), square,
                   LW_MAX_CAPTION_LENGTH);
      return FALSE;
    }
  if (*clean != '\0')
    captions->texts[square] = g_ref_string_new (clean);
  return TRUE;
}

gboolean
lw_captions_replace (const LwCaptions *captions,
                     int first_square,
                     const char *const *texts,
                     int n_texts,
                     LwCaptions **result,
                     GError **error)
{
  g_autoptr (LwCaptions) changed = NULL;
  int last;

  if (first_square < 1 || n_texts > LW_MAX_SQUARES - first_square + 1)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("Only squares 1 to %d can have captions."),
                   LW_MAX_SQUARES);
      return FALSE;
    }

  last = MAX (lw_captions_get_last (captions), first_square + n_texts - 1);
  changed = g_atomic_rc_box_alloc0 (sizeof *changed + (last + 1) * sizeof (GRefString *));
  changed->last = last;
  for (int square = 1; square <= last; square++)
    {
      if (square >= first_square && square < first_square + n_texts)
        {
          if (!set_text (changed, square, texts[square - first_square], error))
            return FALSE;
        }
      else if (lw_captions_get (captions, square) != NULL)
        changed->texts[square] = g_ref_string_acquire (captions->texts[square]);
    }

  while (changed->last > 0 && changed->texts[changed->last] == NULL)
    changed->last--;
  *result = changed->last > 0 ? g_steal_pointer (&changed) : NULL;
  return TRUE;
}

const char *
lw_captions_get (const LwCaptions *captions, int square)
{
  return square >= 1 && square <= lw_captions_get_last (captions) ? captions->texts[square] : NULL;
}

int
lw_captions_get_last (const LwCaptions *captions)
{
  return captions != NULL ? captions->last : 0;
}

gboolean
lw_captions_equal (const LwCaptions *a, const LwCaptions *b)
{
  int last = MAX (lw_captions_get_last (a), lw_captions_get_last (b));

  for (int square = 1; a != b && square <= last; square++)
    if (g_strcmp0 (lw_captions_get (a, square), lw_captions_get (b, square)) != 0)
      return FALSE;
  return TRUE;
}

LwCaptions *
lw_captions_ref (LwCaptions *captions)
{
  return captions != NULL ? g_atomic_rc_box_acquire (captions) : NULL;
}

void
lw_captions_unref (LwCaptions *captions)
{
  if (captions != NULL)
    g_atomic_rc_box_release_full (captions, clear_captions);
}
