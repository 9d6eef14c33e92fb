/* The captions on the squares, with their answers and pictures. */

#include "config.h"

#include "core/lw-captions.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-limits.h"
#include "core/lw-text.h"

/* A card that owns what it points to, and is shared by every set that leaves its square alone. */
typedef LwCard SharedCard;

struct _LwCaptions
{
  int last;
  SharedCard *cards[]; /* by square; NULL for a blank one */
};

static void
clear_card (gpointer data)
{
  SharedCard *card = data;

  g_free ((char *) card->caption);
  g_free ((char *) card->answer);
  lw_image_unref (card->picture);
}

static void
release_card (SharedCard *card)
{
  g_atomic_rc_box_release_full (card, clear_card);
}

static void
clear_captions (gpointer data)
{
  LwCaptions *captions = data;

  for (int square = 1; square <= captions->last; square++)
    g_clear_pointer (&captions->cards[square], release_card);
}

/* Returns @text cleaned, or NULL if nothing is left of it. */
static char *
clean_text (const char *text)
{
  g_autofree char *clean = text != NULL ? lw_text_clean (text) : NULL;

  return clean != NULL && *clean != '\0' ? g_steal_pointer (&clean) : NULL;
}

static SharedCard *
share_card (const LwCard *card)
{
  SharedCard shared = { card->square, clean_text (card->caption), clean_text (card->answer),
                        lw_image_ref (card->picture) };

  return lw_card_is_blank (&shared) ? NULL : g_atomic_rc_box_dup (sizeof shared, &shared);
}

static gboolean
is_too_long (const char *text)
{
  g_autofree char *clean = clean_text (text);

  return clean != NULL && g_utf8_strlen (clean, -1) > LW_MAX_CAPTION_LENGTH;
}

gboolean
lw_card_check (const LwCard *card, GError **error)
{
  if (card->square < 1 || card->square > LW_MAX_SQUARES)
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("Only squares 1 to %d can have captions."),
                 LW_MAX_SQUARES);
  else if (is_too_long (card->caption))
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                 _ ("The caption of square %d is too long: the limit is %d characters."),
                 card->square, LW_MAX_CAPTION_LENGTH);
  else if (is_too_long (card->answer))
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                 _ ("The answer of square %d is too long: the limit is %d characters."),
                 card->square, LW_MAX_CAPTION_LENGTH);
  else
    return TRUE;
  return FALSE;
}

/* @cards have been checked. */
static LwCaptions *
put_cards (const LwCaptions *captions, const LwCard *cards, int n_cards)
{
  g_autoptr (LwCaptions) changed = NULL;
  int last = lw_captions_get_last (captions);

  for (int i = 0; i < n_cards; i++)
    last = MAX (last, cards[i].square);
  changed = g_atomic_rc_box_alloc0 (sizeof *changed + (last + 1) * sizeof (SharedCard *));
  changed->last = last;

  for (int square = 1; square <= lw_captions_get_last (captions); square++)
    if (captions->cards[square] != NULL)
      changed->cards[square] = g_atomic_rc_box_acquire (captions->cards[square]);
  for (int i = 0; i < n_cards; i++)
    {
      g_clear_pointer (&changed->cards[cards[i].square], release_card);
      changed->cards[cards[i].square] = share_card (&cards[i]);
    }

  while (changed->last > 0 && changed->cards[changed->last] == NULL)
    changed->last--;
  return changed->last > 0 ? g_steal_pointer (&changed) : NULL;
}

gboolean
lw_captions_put (const LwCaptions *captions,
                 const LwCard *cards,
                 int n_cards,
                 LwCaptions **result,
                 GError **error)
{
  for (int i = 0; i < n_cards; i++)
    if (!lw_card_check (&cards[i], error))
      return FALSE;

  *result = put_cards (captions, cards, n_cards);
  return TRUE;
}

LwCaptions *
lw_captions_swap (const LwCaptions *captions, int a, int b)
{
  LwCard cards[] = { lw_captions_get_card (captions, a), lw_captions_get_card (captions, b) };

  g_return_val_if_fail (MIN (a, b) >= 1 && MAX (a, b) <= LW_MAX_SQUARES, NULL);

  cards[0].square = b;
  cards[1].square = a;
  return put_cards (captions, cards, G_N_ELEMENTS (cards));
}

LwCard
lw_captions_get_card (const LwCaptions *captions, int square)
{
  if (square < 1 || square > lw_captions_get_last (captions) || captions->cards[square] == NULL)
    return (LwCard){ .square = square };
  return *captions->cards[square];
}

const char *
lw_captions_get (const LwCaptions *captions, int square)
{
  return lw_captions_get_card (captions, square).caption;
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
    {
      LwCard of_a = lw_captions_get_card (a, square);
      LwCard of_b = lw_captions_get_card (b, square);

      if (g_strcmp0 (of_a.caption, of_b.caption) != 0 || g_strcmp0 (of_a.answer, of_b.answer) != 0
          || !lw_image_equal (of_a.picture, of_b.picture))
        return FALSE;
    }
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
