/* Changes to the captions, answers and pictures of a document. */

#include "model/lw-card-edits.h"

#include "model/lw-job.h"

static gboolean
apply (LwDocument *document, LwCaptions *captions, gconstpointer streak, GError **error)
{
  LwDesignFields fields = *lw_document_get_design (document);

  fields.captions = captions;
  return lw_document_apply_in_streak (document, &fields, streak, error);
}

static gboolean
put (LwDocument *document, const LwCard *cards, int n_cards, gconstpointer streak, GError **error)
{
  g_autoptr (LwCaptions) captions = NULL;

  return lw_captions_put (lw_document_get_design (document)->captions, cards, n_cards, &captions,
                          error)
         && apply (document, captions, streak, error);
}

gboolean
lw_card_edits_set_text (LwDocument *document,
                        int square,
                        LwCardPart part,
                        const char *text,
                        gconstpointer streak,
                        GError **error)
{
  LwCard card = lw_captions_get_card (lw_document_get_design (document)->captions, square);

  *lw_card_text (&card, part) = text;
  return put (document, &card, 1, streak, error);
}

void
lw_card_edits_clear (LwDocument *document, LwRange squares, guint parts)
{
  const LwCaptions *captions = lw_document_get_design (document)->captions;
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LwCard));

  for (int square = squares.min; square <= MIN (squares.max, lw_captions_get_last (captions));
       square++)
    {
      LwCard card = lw_captions_get_card (captions, square);

      card.caption = parts & 1U << LW_CARD_CAPTION ? NULL : card.caption;
      card.answer = parts & 1U << LW_CARD_ANSWER ? NULL : card.answer;
      card.picture = parts & 1U << LW_CARD_PICTURE ? NULL : card.picture;
      g_array_append_val (cards, card);
    }
  put (document, (const LwCard *) cards->data, (int) cards->len, NULL, NULL);
}

typedef struct
{
  LwCaptionSource source;
  LwDesign *design; /* that it is read onto */

  /* For the main thread. */
  LwDocument *document;
  LwImportedFunc imported;
  guint board;
  gpointer owner; /* a weak pointer */
} Import;

static void
free_import (gpointer data)
{
  Import *import = data;

  g_clear_object (&import->source.file);
  g_free ((char *) import->source.text);
  lw_design_unref (import->design);
  g_object_unref (import->document);
  g_clear_weak_pointer (&import->owner);
  g_free (import);
}

static gpointer
read_table (gconstpointer request, LwJobRun *run, GError **error)
{
  const Import *import = request;
  const LwCaptionSource *source = &import->source;
  g_autoptr (GBytes) text = NULL;

  if (source->file != NULL)
    return lw_caption_table_load (source->file, import->design, &source->options, error);
  text = g_bytes_new_static (source->text, strlen (source->text));
  return lw_caption_table_read (text, import->design, &source->options, error);
}

static void
on_read (gpointer unused, gconstpointer request, gpointer result, const GError *error)
{
  const Import *import = request;
  const LwCaptionTable *table = result;
  LwDesign *design = lw_document_get_design (import->document);
  g_autoptr (GError) refusal = NULL;

  if (import->owner == NULL)
    return;

  if (table == NULL || !lw_document_check_board_number (import->document, import->board, &refusal))
    import->imported (import->owner, NULL, table == NULL ? error : refusal);
  /* What was typed meanwhile must not be lost. */
  else if (design->captions != import->design->captions
           || design->squares != import->design->squares)
    lw_card_edits_import (import->document, &import->source, import->imported, import->owner);
  else if (apply (import->document, table->captions, NULL, &refusal))
    import->imported (import->owner, table, NULL);
  else
    import->imported (import->owner, NULL, refusal);
}

void
lw_card_edits_import (LwDocument *document,
                      const LwCaptionSource *source,
                      LwImportedFunc imported,
                      gpointer owner)
{
  static const LwJobKind reading = { read_table, on_read, free_import,
                                     (GDestroyNotify) lw_caption_table_free, .may_hang = TRUE };
  Import *import = g_new (Import, 1);

  *import = (Import){ { NULL, g_strdup (source->text), source->options },
                      lw_design_ref (lw_document_get_design (document)),
                      g_object_ref (document),
                      imported,
                      lw_document_get_board_number (document) };
  g_set_object (&import->source.file, source->file);
  g_set_weak_pointer (&import->owner, owner);
  lw_job_do_once (&reading, NULL, import);
}
