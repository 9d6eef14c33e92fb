/* How a board takes its shape.
 *
 * With no size of its own, a board is its squares in a frame. Given a width and a height, it fills
 * them: the squares are as large as they can be while each fold runs between them and they stay
 * nearly square, and what is left becomes room for the title. */

#include <math.h>

#include "render/art/lw-geometry.h"

/* On a board of 100 squares: the frame, and the band under the squares that holds the title. */
#define BORDER 0.3
#define BAND 0.98

/* The painted theme has a broader border, which runs all the way round, and a sky over the squares
 * for its pavilion. */
#define PAINTED_BORDER 0.42
#define PAINTED_SKY 0.8

#define PAD_GAP 0.12
#define PAD_HEIGHT 0.7

/* On a board of a given size, the band may shrink to this, and the scale of the frame is at least
 * this share of the shorter side. */
#define LEAST_BAND 0.9
#define LEAST_ORNAMENT_SHARE 0.05

/* Spare room of this many times the scale of the frame is gathered into a panel for the title: on
 * the left, or on top with this share of it. */
#define PANEL_FROM 2
#define TOP_SHARE 0.88

/* Spare room above the squares lets a sky grow, or holds bunting. */
#define MOST_SKY_GROWTH 1.3
#define EAVES 0.62

/* Jumps are slimmer beside cards, and more so once one square in so many has a card. */
#define GIRTH_BY_CARDS 0.82
#define GIRTH_BY_MANY_CARDS 0.54
#define SQUARES_TO_A_CARD 4

/* A placing is worth the size of its squares. Lying where they are liked only settles ties, and
 * a fold through the start pad is the last resort. */
#define ASTRAY_COST 0.01
#define CUT_TAIL_WORTH 0.1

#define SLACK 1e-9

/* The columns or the rows of a board of a given size, in millimetres. */
typedef struct
{
  int count;
  double low; /* they lie between these two */
  double high;
  double folds[LW_MAX_FOLDS];
  int n_folds;
  double tail;       /* the room after them that no fold may cut */
  double panel_from; /* spare room that makes a panel */
  double share[2];   /* of the spare room that comes before them: without a panel, and with one */
  double pitch;      /* the result: the size of each, */
  double start;      /* and where the first begins */
} Axis;

static double
get_liked_start (const Axis *axis, double pitch)
{
  double spare = axis->high - axis->low - axis->count * pitch;

  return axis->low + spare * axis->share[spare >= axis->panel_from];
}

/* Returns the largest pitch up to @most with @before squares before the fold at @index, and every
 * other fold between two squares or clear of them all. */
static double
find_pitch (const Axis *axis, int index, int before, double most)
{
  double fold = axis->folds[index];
  double panel = axis->folds[0];
  int after = axis->count - before;
  double pitch = fmin (most, fmin (before > 0 ? (fold - axis->low) / before : most,
                                   after > 0 ? (axis->high - fold) / after : most));
  int reach = MAX (index > 0 ? before : 0, index < axis->n_folds - 1 ? after : 0);

  if (fold < axis->low || fold > axis->high)
    return 0;
  return reach * pitch > panel ? panel / ceil (panel / pitch - SLACK) : pitch;
}

static gboolean
cuts_tail (const Axis *axis, double end)
{
  for (int i = 0; i < axis->n_folds; i++)
    if (axis->folds[i] > end + SLACK && axis->folds[i] < end + axis->tail)
      return TRUE;
  return FALSE;
}

/* Gives @axis the largest pitch up to @most, and the start that it likes best. If no fold is within
 * reach, the squares lie as they would without any. */
static void
fit_axis (Axis *axis, double most)
{
  double best = 0;

  most = fmin (most, (axis->high - axis->low) / axis->count);
  axis->pitch = most;
  axis->start = get_liked_start (axis, most);
  for (int index = 0; index < axis->n_folds; index++)
    for (int before = 0; before <= axis->count; before++)
      {
        double pitch = find_pitch (axis, index, before, most);
        double start = axis->folds[index] - before * pitch;
        double astray = fabs (start - get_liked_start (axis, pitch)) / axis->high;
        double worth = pitch * (1 - ASTRAY_COST * astray)
                       * (cuts_tail (axis, start + axis->count * pitch) ? CUT_TAIL_WORTH : 1);

        if (worth > best)
          {
            best = worth;
            axis->pitch = pitch;
            axis->start = start;
          }
      }
}

/* Narrowing one axis can shrink it by a whole step, and so call for narrowing the other. Each turn
 * shrinks one, and they meet at the latest where the squares cross no more than one fold. */
static void
fit_axes (Axis *across, Axis *down)
{
  fit_axis (across, INFINITY);
  fit_axis (down, INFINITY);
  while (fmax (across->pitch / down->pitch, down->pitch / across->pitch) > LW_MOST_OBLONG + SLACK)
    fit_axis (across->pitch > down->pitch ? across : down,
              LW_MOST_OBLONG * fmin (across->pitch, down->pitch));
}

/* Sets the frame round the grid of a board whose width, height and scales are known. */
static void
add_frame (LwGeometry *geometry)
{
  gboolean painted = geometry->theme == LW_THEME_PAINTED;
  double inset = geometry->safe + geometry->border;
  double bottom = geometry->height - (painted ? inset : geometry->safe);
  double foot = geometry->grid.y + geometry->grid.height;
  double scale = geometry->pad_scale;
  LwRect pad = { geometry->grid.x, foot + PAD_GAP * scale, fmax (scale, geometry->square.x),
                 PAD_HEIGHT * scale };

  geometry->field = (LwRect){ inset, inset, geometry->width - 2 * inset, bottom - inset };
  geometry->band = (LwRect){ inset, foot, geometry->field.width, bottom - foot };
  /* A pad that is wider than square 1 stops short of a fold. */
  for (int i = 0; i < geometry->n_folds; i++)
    if (geometry->folds[i].width == 0 && geometry->folds[i].x > pad.x + SLACK)
      pad.x = fmin (pad.x, fmax (geometry->folds[i].x - pad.width, inset));
  pad.x = fmax (fmin (pad.x, geometry->width - inset - pad.width), inset);
  geometry->pad = pad;
}

static void
take_own_shape (LwGeometry *geometry)
{
  gboolean painted = geometry->theme == LW_THEME_PAINTED;
  double width = geometry->columns;
  double height = geometry->rows;
  /* The frame grows with the board, so that every size has the same proportions. */
  double ornament = fmax (0.55, fmin (sqrt (width * height) / 10, fmin (width, height) / 3));
  double border = (painted ? PAINTED_BORDER : BORDER) * ornament;

  geometry->ornament = ornament;
  geometry->pad_scale = fmax (ornament, 1);
  geometry->border = border;
  geometry->sky = painted ? PAINTED_SKY * ornament : 0;
  geometry->square = (LwPoint){ 1, 1 };
  geometry->grid = (LwRect){ border, border + geometry->sky, width, height };
  geometry->width = width + 2 * border;
  geometry->height = geometry->grid.y + height + (painted ? border : 0)
                     + BAND * (geometry->has_pad ? geometry->pad_scale : ornament);
}

/* Stretches a @geometry of its own shape to the size in @print. */
static void
fill_size (LwGeometry *geometry, const LwPrintSettings *print)
{
  gboolean painted = geometry->theme == LW_THEME_PAINTED;
  LwPoint room = { print->width_mm - 2 * print->safe_mm, print->height_mm - 2 * print->safe_mm };
  double unit = fmin (room.x / geometry->width, room.y / geometry->height);
  double ornament = fmax (geometry->ornament * unit, LEAST_ORNAMENT_SHARE * fmin (room.x, room.y));
  double growth = ornament / geometry->ornament;
  double pad = fmax (geometry->pad_scale * unit, ornament);
  double inset = print->safe_mm + geometry->border * growth;
  double foot = LEAST_BAND * (geometry->has_pad ? pad : ornament)
                + (painted ? inset : print->safe_mm);
  Axis across = { geometry->columns, inset, print->width_mm - inset,
                  .panel_from = PANEL_FROM * ornament, .share = { 0.5 + SLACK, 1 } };
  Axis down = { geometry->rows,
                inset + geometry->sky * growth,
                print->height_mm - foot,
                .tail = LEAST_BAND * pad,
                .panel_from = PANEL_FROM * ornament,
                .share = { painted ? 0.5 : 0, TOP_SHARE } };

  across.n_folds = lw_print_settings_list_folds (print, LW_FOLD_VERTICAL, across.folds);
  down.n_folds = lw_print_settings_list_folds (print, LW_FOLD_HORIZONTAL, down.folds);
  fit_axes (&across, &down);

  unit = fmin (across.pitch, down.pitch);
  geometry->sized = TRUE;
  geometry->width = print->width_mm / unit;
  geometry->height = print->height_mm / unit;
  geometry->safe = print->safe_mm / unit;
  geometry->ornament = ornament / unit;
  geometry->pad_scale = fmin (pad / unit, fmax (geometry->pad_scale, 0.7 * geometry->ornament));
  geometry->border *= growth / unit;
  geometry->sky = fmin (MOST_SKY_GROWTH * geometry->sky * growth, down.start - inset) / unit;
  if (!painted && geometry->theme != LW_THEME_LESSON)
    geometry->eaves = fmin (EAVES * ornament, down.start - inset) / unit;
  geometry->square = (LwPoint){ across.pitch / unit, down.pitch / unit };
  geometry->grid = (LwRect){ across.start / unit, down.start / unit,
                             across.count * geometry->square.x, down.count * geometry->square.y };
  for (int i = 0; i < across.n_folds; i++)
    geometry->folds[geometry->n_folds++] = (LwRect){ across.folds[i] / unit, 0, 0,
                                                     geometry->height };
  for (int i = 0; i < down.n_folds; i++)
    geometry->folds[geometry->n_folds++] = (LwRect){ 0, down.folds[i] / unit, geometry->width, 0 };
}

/* Counts up to @enough. A board that was made smaller keeps the cards past its end, but does not
 * show them. */
static int
count_cards (LwDesign *design, int enough)
{
  int count = 0;

  for (int square = MIN (lw_captions_get_last (design->captions), design->squares);
       square > 0 && count < enough; square--)
    count += lw_captions_show (design->captions, square);
  return count;
}

LwGeometry
lw_geometry_of (LwDesign *design)
{
  int many = MAX (design->squares / SQUARES_TO_A_CARD, SQUARES_TO_A_CARD);
  int cards = count_cards (design, many);
  LwGeometry geometry = {
    .squares = design->squares,
    .goal = lw_design_get_goal (design),
    .columns = design->columns,
    .rows = lw_grid_count_rows (design->squares, design->columns),
    .has_pad = design->rules.start == 0,
    .captioned = cards > 0,
    .wordy = cards == many,
    .goal_has_card = lw_captions_show (design->captions, lw_design_get_goal (design)),
    .theme = design->theme,
    .girth = cards == many ? GIRTH_BY_MANY_CARDS
             : cards > 0   ? GIRTH_BY_CARDS
                           : 1,
  };

  take_own_shape (&geometry);
  if (lw_print_settings_has_shape (&design->print))
    fill_size (&geometry, &design->print);
  add_frame (&geometry);
  return geometry;
}
