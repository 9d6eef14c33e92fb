/* The questions by square, and their answer key: entries that run down columns of about the
 * same length. Lengths are in points. */

#include "config.h"

#include "render/print/lw-page-kinds-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-wording.h"

#define BANNER_HEIGHT 72.0
#define COLUMN_GAP 20.0
#define GAP 8.0
#define HAIRLINE 0.4
#define BADGE_HEIGHT 17.0
#define DIGIT_WIDTH 6.5
#define PICTURE_SIDE 48.0

/* If no text has more characters than this, there are three columns in place of two. */
#define SHORT_TEXT 24

/* This many entries decide which way the list runs. */
#define SAMPLE 50

/* A list of up to this many pages is set more tightly if that saves one. */
#define FEW_PAGES 4

typedef struct
{
  double text;
  double padding; /* above and below an entry */
} Density;

static const Density densities[] = { { 11.5, 5.5 }, { 10.5, 4.5 }, { 10, 3 }, { 9.5, 2 } };

typedef struct
{
  int square;
  gboolean marked; /* the board shows a question mark for it */
  const char *text;
  const char *reminder; /* of the question, under its answer; or NULL */
  LwImage *picture;
  double height;
} Entry;

typedef struct
{
  LwDesign *design;
  GArray *entries;
  const char *subject;
  int columns;
  gboolean any_marked;
  gboolean mirrored; /* most of it is written from right to left */
  double badge_width;

  /* Of the setting in hand. */
  LwFlow *flow;
  LwType type;
  double padding;
  double width; /* of a column */
} List;

static const LwType reminder_type = { .size = 7.5,
                                      .ink = LW_INK_QUIET,
                                      .one_line = TRUE,
                                      .own_direction = TRUE };

/* A picture is a question only if it has an answer. */
static GArray *
list_entries (LwDesign *design, LwLayout *layout, gboolean answers)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (int square = 1; square <= design->squares; square++)
    {
      LwCard card = lw_captions_get_card (design->captions, square);
      Entry entry = { square, .text = card.answer, .reminder = card.caption };

      if (!answers)
        entry = (Entry){
          square,
          .marked = layout != NULL
                    && lw_layout_find_label (layout, square, LW_LABEL_QUESTION) != NULL,
          .text = card.caption != NULL ? card.caption : "",
          .picture = card.picture,
        };
      if (card.answer != NULL || (!answers && card.caption != NULL))
        g_array_append_val (entries, entry);
    }
  return entries;
}

static gboolean
is_short (const char *text)
{
  return text == NULL || g_utf8_strlen (text, -1) <= SHORT_TEXT;
}

static void
survey (List *list)
{
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  gboolean all_short = TRUE;
  guint n_from_right = 0;
  int last = 0;

  for (guint i = 0; i < list->entries->len; i++)
    {
      const Entry *entry = &g_array_index (list->entries, Entry, i);

      all_short &= entry->picture == NULL && is_short (entry->text) && is_short (entry->reminder);
      list->any_marked |= entry->marked;
      last = entry->square;
      if (i < SAMPLE)
        n_from_right += lw_type_runs_leftwards (layout, entry->reminder != NULL ? entry->reminder
                                                                                : entry->text);
    }
  list->columns = all_short ? 3 : 2;
  list->mirrored = 2 * n_from_right > MIN (list->entries->len, SAMPLE);
  list->badge_width = BADGE_HEIGHT + DIGIT_WIDTH * (floor (log10 (last)) + 0.5 + list->any_marked);
}

/* Returns where @area lies on the page, which is the other way round in a mirrored list. */
static LwRect
orient (const List *list, LwRect area)
{
  LwRect room = lw_flow_get_room (list->flow);

  if (list->mirrored)
    area.x = 2 * room.x + room.width - area.x - area.width;
  return area;
}

static double
get_text_width (const List *list, const Entry *entry)
{
  return list->width - list->badge_width - GAP - (entry->picture != NULL ? PICTURE_SIDE + GAP : 0);
}

static double
measure_entry (const List *list, const Entry *entry)
{
  double width = get_text_width (list, entry);
  double height = lw_flow_measure (list->flow, list->type, entry->text, width).y;

  if (entry->reminder != NULL)
    height += lw_flow_measure (list->flow, reminder_type, entry->reminder, width).y;
  return MAX (height, entry->picture != NULL ? PICTURE_SIDE : BADGE_HEIGHT) + 2 * list->padding;
}

static void
place_badge (const List *list, const Entry *entry, LwPoint at)
{
  g_autofree char *number = g_strdup_printf (entry->marked ? "%d ?" : "%d", entry->square);
  LwRgb accent = lw_banner_get_accent (list->design);
  LwType type = { 9.5, entry->marked ? LW_WHITE : accent, TRUE, .align = PANGO_ALIGN_CENTER };
  LwRect badge = orient (list, (LwRect){ at.x, at.y, list->badge_width, BADGE_HEIGHT });

  lw_flow_place_panel (list->flow, entry->marked ? accent : lw_banner_get_tint (list->design),
                       badge, BADGE_HEIGHT / 4);
  at.x = badge.x + badge.width / 2;
  at.y += (BADGE_HEIGHT - lw_flow_measure (list->flow, type, number, LW_TYPE_UNLIMITED).y) / 2;
  lw_flow_place_text (list->flow, type, number, at, LW_TYPE_UNLIMITED);
}

static void
place_entry (const List *list, const Entry *entry, LwPoint corner)
{
  double width = get_text_width (list, entry);
  double height = lw_flow_measure (list->flow, list->type, entry->text, width).y;
  LwPoint at = { corner.x + list->badge_width + GAP, corner.y + list->padding };

  place_badge (list, entry, (LwPoint){ corner.x, at.y });
  if (entry->picture != NULL)
    lw_flow_place_picture (
        list->flow, orient (list, (LwRect){ at.x + width + GAP, at.y, PICTURE_SIDE, PICTURE_SIDE }),
        lw_banner_paint_image, (gpointer) entry->picture);
  at.x = orient (list, (LwRect){ at.x, at.y, width }).x;
  if (entry->reminder == NULL)
    at.y += MAX (0, BADGE_HEIGHT - height) / 2;
  lw_flow_place_against (list->flow, list->type, entry->text, at, width, list->mirrored);
  if (entry->reminder != NULL)
    lw_flow_place_against (list->flow, reminder_type, entry->reminder,
                           (LwPoint){ at.x, at.y + height }, width, list->mirrored);
  lw_flow_place_fill (
      list->flow, LW_INK_RULE,
      orient (list, (LwRect){ corner.x, corner.y + entry->height, list->width, HAIRLINE }));
}

/* Fills a page from @entry on, while any of their height is @left, and returns the next entry. */
static const Entry *
fill_page (const List *list, const Entry *entry, const Entry *end, double *left)
{
  LwRect room = lw_flow_get_room (list->flow);

  for (int column = 0; column < list->columns; column++)
    {
      double share = *left / (list->columns - column);
      double used = 0;

      for (; entry < end && used < share && (used == 0 || used + entry->height <= room.height);
           entry++)
        {
          place_entry (list, entry,
                       (LwPoint){ room.x + column * (list->width + COLUMN_GAP), room.y + used });
          used += entry->height;
          *left -= entry->height;
        }
    }
  lw_flow_advance (list->flow, room.height);
  return entry;
}

/* Returns @list set at @density, unfinished if @progress says stop. */
static LwFlow *
set_list (List *list, const Density *density, LwPoint paper, const LwProgress *progress)
{
  /* The title is isolated, so that it keeps its own direction. */
  g_autofree char *footer = g_strdup_printf ("%s · \u2068%s\u2069", list->subject,
                                             lw_wording_printed_title (list->design));
  Entry *first = &g_array_index (list->entries, Entry, 0);
  const Entry *end = first + list->entries->len;
  double left = 0;

  list->flow = lw_flow_new (paper, footer);
  list->type.size = density->text;
  list->padding = density->padding;
  list->width = (lw_flow_get_room (list->flow).width + COLUMN_GAP) / list->columns - COLUMN_GAP;
  lw_banner_dress (list->flow, list->design, density->text);
  lw_banner_add (list->flow, list->design, list->subject, BANNER_HEIGHT);
  if (list->any_marked)
    lw_flow_add_text (list->flow, LW_TYPE_NOTE,
                      _ ("A “?” marks a square that shows only a question mark. Read its question "
                         "here."));

  for (Entry *entry = first; entry < end && lw_progress_update (progress, 0); entry++)
    left += entry->height = measure_entry (list, entry);
  for (const Entry *entry = first; entry < end && lw_progress_update (progress, 0);)
    {
      lw_flow_make_room (list->flow, entry->height);
      entry = fill_page (list, entry, end, &left);
    }
  lw_flow_finish (list->flow);
  return g_steal_pointer (&list->flow);
}

/* Returns the most open setting of those that take the fewest pages. */
static LwFlow *
set_best (List *list, LwPoint paper, const LwProgress *progress)
{
  LwFlow *best = set_list (list, &densities[0], paper, progress);

  for (guint i = 1; i < G_N_ELEMENTS (densities) && lw_flow_count_pages (best) <= FEW_PAGES; i++)
    {
      LwFlow *other = set_list (list, &densities[i], paper, progress);
      gboolean saves = lw_flow_count_pages (other) < lw_flow_count_pages (best);

      lw_flow_free (saves ? best : other);
      best = saves ? other : best;
    }
  return best;
}

gboolean
lw_questions_add (GPtrArray *flows,
                  LwDesign *design,
                  LwLayout *layout,
                  LwPoint paper,
                  const LwProgress *progress)
{
  for (gboolean answers = FALSE; answers <= TRUE; answers++)
    {
      g_autoptr (GArray) entries = list_entries (design, layout, answers);
      List list = {
        design,
        entries,
        answers ? _ ("Answer key") : _ ("Questions"),
        .type = { .ink = LW_INK_TEXT, .bold = answers, .own_direction = TRUE },
      };

      if (entries->len == 0)
        continue;
      survey (&list);
      g_ptr_array_add (flows, set_best (&list, paper, progress));
    }
  return lw_progress_update (progress, 0);
}
