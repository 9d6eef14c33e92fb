/* The places for images. */

#include "config.h"

#include "model/lw-slot.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "formats/lw-board-file.h"

gboolean
lw_slot_exists (int slot, LwDesign *design)
{
  return slot != LW_SLOT_NONE && slot >= LW_SLOT_LOGO && slot <= design->squares;
}

LwImage *
lw_slot_get_image (int slot, LwDesign *design)
{
  if (slot == LW_SLOT_BACKGROUND)
    return design->look.background;
  if (slot == LW_SLOT_LOGO)
    return design->look.logo;
  return lw_captions_get_card (design->captions, slot).picture;
}

char *
lw_slot_dup_name (int slot)
{
  if (slot > 0)
    return g_strdup_printf (_ ("Picture of square %d"), slot);
  return g_strdup (slot == LW_SLOT_LOGO ? _ ("Logo") : _ ("Background"));
}

static gboolean
check_room (int slot, LwDesign *design, int n_images, GError **error)
{
  int room = slot > 0 ? MAX (design->squares - slot + 1, 0) : 1;

  if (n_images > room)
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                 ngettext ("There is %d image, and room here for %d.",
                           "There are %d images, and room here for %d.", n_images),
                 n_images, room);
  return n_images <= room;
}

static gboolean
put_pictures (const LwCaptions *captions,
              int first_square,
              LwImage *const *images,
              int n_images,
              LwCaptions **result,
              GError **error)
{
  g_autofree LwCard *cards = g_new (LwCard, n_images);

  for (int i = 0; i < n_images; i++)
    {
      cards[i] = lw_captions_get_card (captions, first_square + i);
      cards[i].picture = images[i];
    }
  return lw_captions_put (captions, cards, n_images, result, error);
}

gboolean
lw_slot_fill (int slot, LwDocument *document, LwImage *const *images, int n_images, GError **error)
{
  LwDesignFields fields = *lw_document_get_design (document);
  g_autoptr (LwCaptions) captions = NULL;

  if (!check_room (slot, &fields, n_images, error))
    return FALSE;

  if (slot == LW_SLOT_BACKGROUND)
    fields.look.background = images[0];
  else if (slot == LW_SLOT_LOGO)
    fields.look.logo = images[0];
  else if (put_pictures (fields.captions, slot, images, n_images, &captions, error))
    fields.captions = captions;
  else
    return FALSE;

  return (images[0] == NULL || lw_board_file_check_size (&fields, error))
         && lw_document_apply (document, &fields, error);
}
