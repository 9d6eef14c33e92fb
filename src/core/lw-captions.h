/* The captions on the squares, with their answers and pictures: immutable, and shared between the
 * designs in an undo history. NULL is the set with none. */

#pragma once

#include "core/lw-image.h"

typedef struct _LwCaptions LwCaptions;

/* All that one square carries. Any of the three may be NULL. */
typedef struct
{
  int square;
  const char *caption;
  const char *answer;
  LwImage *picture;
} LwCard;

typedef enum
{
  LW_CARD_CAPTION,
  LW_CARD_ANSWER,
  LW_CARD_PICTURE,
} LwCardPart;

#define LW_N_CARD_PARTS 3

/* Returns the place in @card of the text that is @part, which is not the picture. */
static inline const char **
lw_card_text (LwCard *card, LwCardPart part)
{
  return part == LW_CARD_CAPTION ? &card->caption : &card->answer;
}

/* Whether @card carries nothing. */
static inline gboolean
lw_card_is_blank (const LwCard *card)
{
  return card->caption == NULL && card->answer == NULL && card->picture == NULL;
}

/* Fails with LW_ERROR_LIMIT, naming the square, if that or a text of @card is past the limits. */
gboolean lw_card_check (const LwCard *card, GError **error);

/* Returns @captions with each of @cards in place of what its square carried. Texts are cleaned with
 * lw_text_clean(), and a blank one is none. Fails as lw_card_check() does. *@result, which may be
 * set to NULL, is the caller's. */
gboolean lw_captions_put (const LwCaptions *captions,
                          const LwCard *cards,
                          int n_cards,
                          LwCaptions **result,
                          GError **error);

/* Returns a new set, or NULL, in which squares @a and @b, both 1 or more, have changed cards. */
LwCaptions *lw_captions_swap (const LwCaptions *captions, int a, int b);

/* Returns what @square carries, borrowed from @captions. */
LwCard lw_captions_get_card (const LwCaptions *captions, int square);

/* Returns the caption of @square, or NULL. */
const char *lw_captions_get (const LwCaptions *captions, int square);

/* Whether @square has something to be seen: a caption or a picture. */
static inline gboolean
lw_captions_show (const LwCaptions *captions, int square)
{
  LwCard card = lw_captions_get_card (captions, square);

  return card.caption != NULL || card.picture != NULL;
}

/* Returns the highest square that carries anything, or 0. It can lie past the end of a board that
 * was made smaller: such cards are kept, and come back when it grows. */
int lw_captions_get_last (const LwCaptions *captions);

/* Whether every square carries the same. */
gboolean lw_captions_equal (const LwCaptions *a, const LwCaptions *b);

/* Take and drop a reference, from any thread. Both accept NULL. */
LwCaptions *lw_captions_ref (LwCaptions *captions);
void lw_captions_unref (LwCaptions *captions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwCaptions, lw_captions_unref)
