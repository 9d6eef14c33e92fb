/* Where the words, pictures, snakes and ladders of a board go, as an immutable, ref-counted value
 * in board units. It is worked out once, and painting, picking and motion all read it. It follows
 * from what a board file holds and the printed size alone, so a board always looks the same. */

#pragma once

#include "render/art/layout/lw-paragraph.h"

/* No caption is printed smaller than this many points. */
#define LW_LEAST_CAPTION_POINTS 7

/* Words keep this many millimetres from a fold or a seam. */
#define LW_CREASE_MM 1.0

typedef enum
{
  LW_LABEL_NUMBER,   /* of the square */
  LW_LABEL_CAPTION,  /* all of one size */
  LW_LABEL_QUESTION, /* a question mark with the square's number, for a caption that is too long */
  LW_LABEL_PICTURE,  /* the square's picture */
  LW_LABEL_EMOJI,    /* a caption that is only an emoji */
  LW_LABEL_EFFECT,   /* what a special square does */
  LW_LABEL_PLAQUE,   /* "Start" or "Finish" */
  LW_LABEL_LEAD,     /* where the jump that starts here leads */
} LwLabelKind;

/* Something that is written or shown on a square. No two of them overlap. */
typedef struct
{
  LwLabelKind kind;
  int square;
  LwRect box;
  double size;   /* of its type, or 0 for a picture */
  int number;    /* that it shows, if it is a number, a question mark or a lead */
  GArray *lines; /* of LwLine, from the top left corner of the box; or NULL */
  gboolean bold;
  gboolean crossed; /* a jump found no way round it, and is paled where it passes under */
} LwLabel;

typedef const struct _LwLayout LwLayout;

/* Lays out @design, which is not kept, for squares whose shorter side is printed @square_mm long; 0
 * if the size sets no limit. It takes tens of milliseconds, so it is not for the main thread. */
LwLayout *lw_layout_new (LwDesign *design, double square_mm);

/* The same for a board that is joined from sheets. @seams holds LwRects without width or without
 * height, which words keep off where they can, as they do off folds. */
LwLayout *lw_layout_new_tiled (LwDesign *design, double square_mm, const GArray *seams);

/* Returns the squares, as ints in their order, on which words or a sign found no way off a fold; 0
 * is the start pad. The title and the logo always do. The array is borrowed from @layout. */
const GArray *lw_layout_get_folded (LwLayout *layout);

/* Returns the squares, as ints in their order, whose captions that layout shows as question marks:
 * those that would print below LW_LEAST_CAPTION_POINTS, and the odd one that is so much longer than
 * the rest that it would shrink them all. It measures the captions and nothing else. */
GArray *lw_layout_list_questions (LwDesign *design, double square_mm);

/* Return where the logo is and about how large the title's type is, or zeros if there is none. */
LwRect lw_layout_get_logo (LwLayout *layout);
double lw_layout_get_title_size (LwLayout *layout);

/* Take and drop a reference, from any thread. Both accept NULL. */
LwLayout *lw_layout_ref (LwLayout *layout);
void lw_layout_unref (LwLayout *layout);

/* Returns the labels of @square, which may be off the board, and sets *@n_labels. */
const LwLabel *lw_layout_get_labels (LwLayout *layout, int square, int *n_labels);

/* Returns the first label of @kind on @square, or NULL. */
const LwLabel *lw_layout_find_label (LwLayout *layout, int square, LwLabelKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLayout, lw_layout_unref)
