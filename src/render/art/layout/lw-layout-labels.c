/* What each square shows, how large, and where with nothing in the way.
 *
 * A strip along the top of a square holds its number and the end of a jump, and the rest is for its
 * card. That room is the same whatever jumps there are, so editing them never resizes the words. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-emoji-private.h"
#include "render/art/lw-lettering-private.h"
#include "render/art/lw-palette-private.h"

#define INSET 0.07
#define FOOT 0.06
#define STRIP 0.3
#define GAP 0.03

#define NUMBER_SIZE 0.27
#define NUMBER_BY_WORDS_SIZE 0.2
#define EFFECT_SIZE 0.135
#define PLAQUE_SIZE 0.19
#define PLAQUE_PADDING 0.04
#define TAB_HEIGHT 0.15
#define QUESTION_HEIGHT 0.32

/* Captions are no larger than the first, unless a small print needs it; and never than the next. */
#define CAPTION_SIZE 0.18
#define MOST_CAPTION_SIZE 0.28

/* Once captions are this many times the least size, they grow only as far as leaves a lane of this
 * width for the jumps. */
#define COMFORT 1.25
#define LANE 0.29

/* One caption in ten, or one of a handful, is the odd one out if it alone would make the others
 * smaller than this share of their size. */
#define ODD_SHARE 0.72
#define HANDFUL 4

/* The share of a card's room that a caption may take from a picture. */
#define SHARE_BY_PICTURE 0.54

typedef struct
{
  LwPlan *plan;
  const LwGeometry *geometry;
  PangoLayout *type;
  double number_size;
  const LwJump **specials;  /* by square */
  LwParagraph **paragraphs; /* by square, of the captions that may fit */
  double caption_size;
} Setter;

static LwPoint
get_extent (LwRect rect)
{
  return (LwPoint){ rect.width, rect.height };
}

static LwRect
centre_on (LwPoint centre, LwPoint extent)
{
  return (LwRect){ centre.x - extent.x / 2, centre.y - extent.y / 2, extent.x, extent.y };
}

/* Returns the part of @square from @top, below its upper edge, to its foot. */
static LwRect
get_room (const LwGeometry *geometry, int square, double top)
{
  LwRect rect = lw_geometry_get_square (geometry, square);
  /* The frame of a goal reaches into its square, and its tab into the one above. */
  double more = square == geometry->goal && square != geometry->squares ? GAP : 0;
  double foot = FOOT + more;

  if (square != geometry->goal
      && square == lw_geometry_find_neighbour (geometry, geometry->goal, 0, 1))
    foot += TAB_HEIGHT;
  return (LwRect){ rect.x + INSET + more, rect.y + top, rect.width - 2 * (INSET + more),
                   rect.height - top - foot };
}

static LwRect
get_card_room (const Setter *setter, int square)
{
  double under_words = LW_CAPTION_UNDER_WORDS * setter->geometry->square.y;
  LwRect emblem = lw_geometry_get_emblem (setter->geometry);
  double top = STRIP;

  if (square == setter->geometry->goal)
    top = emblem.y + emblem.height + GAP - lw_geometry_get_square (setter->geometry, square).y;
  return get_room (setter->geometry, square, setter->specials[square] != NULL ? under_words : top);
}

static gboolean
is_side_by_side (LwRect room)
{
  return room.width > 2 * room.height;
}

/* Returns what a picture leaves of the card's room. */
static LwRect
get_caption_room (const Setter *setter, int square)
{
  LwRect room = get_card_room (setter, square);
  double taken = room.height * (1 - SHARE_BY_PICTURE);

  if (lw_captions_get_card (setter->plan->design->captions, square).picture == NULL)
    return room;
  if (is_side_by_side (room))
    return (LwRect){ room.x + room.height + GAP, room.y, room.width - room.height - GAP,
                     room.height };
  return (LwRect){ room.x, room.y + taken, room.width, room.height - taken };
}

LwRect
lw_layout_get_effect_room (LwDesign *design, const LwGeometry *geometry, int square)
{
  gboolean shared = lw_captions_show (design->captions, square) || square == design->rules.start;
  double top = (shared ? LW_WORDS_OVER_CAPTION : LW_WORDS_UNDER_SIGN) * geometry->square.y;
  LwRect room = get_room (geometry, square, top);

  if (shared)
    room.height = LW_CAPTION_UNDER_WORDS * geometry->square.y - top - GAP / 2;
  return room;
}

/* The sizes of one caption. */
typedef struct
{
  double liked; /* that leaves a lane */
  double most;  /* at which it fills its room */
} Sizes;

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const Sizes *one = a;
  const Sizes *other = b;

  return (one->liked > other->liked) - (one->liked < other->liked);
}

/* Adds the sizes of @paragraph in @room, unless it cannot be read there. */
static void
add_sizes (GArray *all, const LwParagraph *paragraph, LwPoint room, double least)
{
  Sizes sizes;

  if (!lw_paragraph_fits (paragraph, least, room))
    return;
  sizes.most = fmax (lw_paragraph_find_size (paragraph, CAPTION_SIZE, room), least);
  room.x -= LANE;
  sizes.liked = fmax (lw_paragraph_find_size (paragraph, sizes.most, room),
                      fmin (COMFORT * least, sizes.most));
  g_array_append_val (all, sizes);
}

/* Shapes the captions, and returns the one size: that which all but the longest few would like, or
 * as much smaller as lets in those of the few that are not odd. */
static double
choose_caption_size (Setter *setter)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Sizes));
  double least = setter->plan->least_size;
  double liked;
  double size;
  guint few;

  for (int square = 1; square <= setter->geometry->squares && least <= MOST_CAPTION_SIZE; square++)
    {
      const char *caption = lw_captions_get (setter->plan->design->captions, square);

      if (caption == NULL || lw_emoji_count (caption) > 0)
        continue;
      setter->paragraphs[square] = lw_paragraph_new (setter->type, caption, FALSE);
      add_sizes (all, setter->paragraphs[square], get_extent (get_caption_room (setter, square)),
                 least);
    }
  if (all->len == 0)
    return least;

  g_array_sort (all, compare_sizes);
  few = all->len < HANDFUL ? 0 : MAX (1, all->len / 10);
  size = liked = g_array_index (all, Sizes, few).liked;
  for (guint i = 0; i < few; i++)
    if (g_array_index (all, Sizes, i).most >= ODD_SHARE * liked)
      size = fmin (size, g_array_index (all, Sizes, i).most);
  return size;
}

static LwSlot *
add_slot (const Setter *setter, LwLabelKind kind, int square, LwRect box, double size)
{
  GArray *slots = setter->plan->slots;
  LwSlot slot = { { kind, square, box, size }, .home = box };

  g_array_append_val (slots, slot);
  return &g_array_index (slots, LwSlot, slots->len - 1);
}

static double
measure_digits (const LwPlan *plan, int number)
{
  return plan->digit_width * (floor (log10 (MAX (number, 1))) + 1);
}

static LwRect
add_number (const Setter *setter, int square)
{
  LwLayout *layout = setter->plan->layout;
  LwPoint corner = lw_geometry_get_place (setter->geometry, square, LW_PLACE_NUMBER);
  LwRect rect = lw_geometry_get_square (setter->geometry, square);
  double width = measure_digits (setter->plan, square);
  double size = fmin (setter->number_size, 0.84 * rect.width / width);
  LwSlot *slot = add_slot (setter, LW_LABEL_NUMBER, square,
                           (LwRect){ corner.x, corner.y, width * size, LW_DIGIT_HEIGHT * size },
                           size);

  slot->label.number = square;
  slot->label.bold = TRUE;
  /* Beside a sign or a star there is little room, and only a crease is worth moving for. */
  if ((setter->specials[square] == NULL && square != setter->geometry->goal)
      || lw_layout_is_creased (layout, layout->creases->len, slot->home))
    slot->room = (LwRect){ corner.x, corner.y, rect.width - 2 * (corner.x - rect.x),
                           rect.height - 2 * (corner.y - rect.y) };
  return slot->label.box;
}

/* Adds bold @text in the middle of @room, at @size or as much smaller as it takes. */
static void
add_words (const Setter *setter,
           LwLabelKind kind,
           int square,
           const char *text,
           LwRect room,
           double size)
{
  g_autoptr (LwParagraph) paragraph = lw_paragraph_new (setter->type, text, TRUE);
  LwPoint extent = get_extent (room);
  double fitted = lw_paragraph_find_size (paragraph, size, extent);
  GArray *lines = lw_paragraph_set (paragraph, fitted, get_extent (room), &extent);
  LwSlot *slot = add_slot (setter, kind, square, centre_on (lw_rect_get_centre (room), extent),
                           fitted);

  slot->label.lines = lines;
  slot->label.bold = TRUE;
}

static void
add_effect (const Setter *setter, int square)
{
  LwDesign *design = setter->plan->design;
  g_autofree char *words = lw_jump_word_effect (setter->specials[square], design->rules.start);
  g_autoptr (GString) text = g_string_new (words);
  const char *space = strrchr (words, ' ');

  /* A count is never left alone on the last line. */
  if (space != NULL && g_ascii_isdigit (space[1]))
    g_string_insert (g_string_erase (text, space - words, 1), space - words, "\u00a0");
  add_words (setter, LW_LABEL_EFFECT, square, text->str,
             lw_layout_get_effect_room (design, setter->geometry, square), EFFECT_SIZE);
}

static gboolean
is_reached_by_a_jump (LwDesign *design, int square)
{
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].to == square && !lw_jump_is_special (&design->jumps[i]))
      return TRUE;
  return FALSE;
}

/* "Start" and "Finish" stand at the foot of a square. If that is taken, the goal has its word on a
 * tab above it. */
static void
add_plaque (const Setter *setter, int square)
{
  const LwGeometry *geometry = setter->geometry;
  gboolean goal = square == geometry->goal;
  gboolean taken = lw_captions_show (setter->plan->design->captions, square)
                   || (goal && is_reached_by_a_jump (setter->plan->design, square));
  LwRect foot = get_room (geometry, square, geometry->square.y - FOOT - 0.27);
  LwPoint top = lw_geometry_get_point (geometry, square, (LwPoint){ 0.5, 0 });
  LwRect tab = { top.x - 0.35, top.y - TAB_HEIGHT, 0.7, TAB_HEIGHT };
  LwLayout *layout = setter->plan->layout;

  if (lw_layout_is_creased (layout, geometry->n_folds, tab))
    tab.y -= fmin (1.01 * layout->reach, FOOT);
  if (goal || !taken)
    add_words (setter, LW_LABEL_PLAQUE, square,
               goal ? C_ ("square", "Finish") : C_ ("square", "Start"),
               taken ? tab : lw_rect_grow (foot, -PLAQUE_PADDING), PLAQUE_SIZE);
}

/* Adds the caption of @square or what stands for it, and returns its box. Under a picture it keeps
 * to the foot of its room. */
static LwRect
add_caption (const Setter *setter, int square, gboolean has_picture)
{
  LwRect room = get_caption_room (setter, square);
  LwPoint home = lw_rect_get_centre (room);
  LwParagraph *paragraph = setter->paragraphs[square];
  double size = setter->caption_size;
  LwPoint extent = get_extent (room);
  GArray *lines = NULL;
  LwSlot *slot;

  if (paragraph != NULL && lw_paragraph_fits (paragraph, size, extent))
    lines = lw_paragraph_set (paragraph, size, get_extent (room), &extent);
  else
    {
      double width = measure_digits (setter->plan, square);

      extent.y = fmin (QUESTION_HEIGHT, room.height);
      size = fmin (0.45 * extent.y, (room.width - 0.85 * extent.y) / width);
      extent.x = 0.85 * extent.y + width * size;
    }
  if (has_picture && !is_side_by_side (get_card_room (setter, square)))
    home.y = room.y + room.height - extent.y / 2;

  slot = add_slot (setter, lines != NULL ? LW_LABEL_CAPTION : LW_LABEL_QUESTION, square,
                   centre_on (home, extent), size);
  slot->label.lines = lines;
  slot->label.number = lines != NULL ? 0 : square;
  slot->room = room;
  slot->paragraph = lines != NULL ? g_steal_pointer (&setter->paragraphs[square]) : NULL;
  return slot->label.box;
}

/* Returns the room for a picture, over or beside @caption if that is not empty. Where little height
 * is left, it rises beside the @number. */
static LwRect
get_picture_room (const Setter *setter, int square, LwRect number, LwRect caption)
{
  LwRect room = get_card_room (setter, square);
  double left = number.x + number.width + GAP;
  double indent = left - room.x;
  LwRect raised;

  if (caption.width > 0 && is_side_by_side (room))
    return (LwRect){ room.x, room.y, room.height, room.height };
  if (caption.width > 0)
    room.height = caption.y - GAP - room.y;

  raised = (LwRect){ left, number.y, room.width - indent, room.y + room.height - number.y };
  if (setter->specials[square] != NULL || square == setter->geometry->goal
      || fmin (raised.width, raised.height) <= fmin (room.width, room.height))
    return room;
  return raised;
}

/* Adds a picture that is @aspect times as wide as high, as large as fits in @room. */
static void
add_picture (const Setter *setter, LwLabelKind kind, int square, LwRect room, double aspect)
{
  double width = fmin (room.width, room.height * aspect);
  LwRect box = centre_on (lw_rect_get_centre (room), (LwPoint){ width, width / aspect });

  add_slot (setter, kind, square, box, 0)->room = room;
}

static void
add_card (const Setter *setter, int square, LwRect number)
{
  LwCard card = lw_captions_get_card (setter->plan->design->captions, square);
  int n_emoji = card.caption != NULL ? lw_emoji_count (card.caption) : 0;
  LwRect caption = { 0 };

  if (n_emoji > 0)
    {
      caption = get_caption_room (setter, square);
      add_picture (setter, LW_LABEL_EMOJI, square, caption, n_emoji * LW_EMOJI_ASPECT);
    }
  else if (card.caption != NULL)
    caption = add_caption (setter, square, card.picture != NULL);
  if (card.picture != NULL)
    add_picture (setter, LW_LABEL_PICTURE, square,
                 get_picture_room (setter, square, number, caption),
                 lw_image_get_aspect (card.picture));
}

void
lw_layout_add_labels (LwPlan *plan)
{
  LwDesign *design = plan->design;
  const LwGeometry *geometry = &plan->layout->geometry;
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);
  g_autoptr (LwLettering) lettering = lw_lettering_new_in (palette.font);
  g_autoptr (PangoLayout) type = lw_paragraph_new_layout (palette.font);
  g_autofree const LwJump **specials = g_new0 (const LwJump *, design->squares + 1);
  g_autofree LwParagraph **paragraphs = g_new0 (LwParagraph *, design->squares + 1);
  Setter setter = { plan, geometry, type, .specials = specials, .paragraphs = paragraphs };

  for (int i = design->n_jumps - 1; i >= 0; i--)
    if (lw_geometry_has_special (geometry, &design->jumps[i]))
      specials[design->jumps[i].from] = &design->jumps[i];

  /* The last number alone may be longer, as 100 is: it sets no size. */
  plan->digit_width = fmax (lw_lettering_measure_number (lettering, 0, 1).width, 0.1);
  setter.number_size = fmin (
      fmin (NUMBER_SIZE * palette.number_scale, geometry->captioned ? NUMBER_BY_WORDS_SIZE : 1),
      0.5 * geometry->square.x / measure_digits (plan, design->squares - 1));
  setter.caption_size = choose_caption_size (&setter);

  for (int square = 1; square <= design->squares; square++)
    {
      add_card (&setter, square, add_number (&setter, square));
      if (specials[square] != NULL)
        add_effect (&setter, square);
      if (square == geometry->goal || square == design->rules.start)
        add_plaque (&setter, square);
      lw_paragraph_free (paragraphs[square]);
    }
}
