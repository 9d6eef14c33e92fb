/* What the page shows: the board's own artwork, the drawings that the script clones from it, and
 * where a piece stands and slides. */

#include "config.h"

#include "render/web/lw-web-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "render/art/images/lw-picture.h"
#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-painters-private.h"
#include "render/art/svg/lw-svg.h"

#define SQUARE_MM 30

/* Detail is kept for a board this many pixels across, as on a whiteboard. */
#define BOARD_PIXELS 2400

/* Of a piece or a die, in the drawing's own units: page.js has it too. */
#define SPARE_SIDE 2000

#define POINTS_PER_SQUARE 3
#define MOST_POINTS 40

static LwRect
begin_spare (cairo_t *cr, const char *kind, int number)
{
  g_autofree char *id = g_strdup_printf ("%s-%d", kind, number);

  lw_svg_begin_spare (cr, id);
  return (LwRect){ 0, 0, SPARE_SIDE, SPARE_SIDE };
}

static void
write_pieces_and_dice (cairo_t *cr, LwDesign *design)
{
  const LwDice *dice = &design->rules.dice;
  int highest = lw_dice_get_highest (dice) / dice->count;

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    {
      lw_pawn_paint_in_play (seat, design, cr, begin_spare (cr, "piece", seat + 1));
      lw_svg_end_spare (cr);
    }
  for (int face = 0; face <= highest; face++)
    if (memchr (dice->faces, face, dice->n_faces) != NULL)
      {
        lw_die_paint (face, highest, design, cr, begin_spare (cr, "die", face));
        lw_svg_end_spare (cr);
      }
}

/* The image itself is in the drawing once, for the square and the card alike. */
static json_t *
write_picture (cairo_t *cr, const LwCard *card)
{
  double aspect = lw_image_get_aspect (card->picture);
  int width = (int) ceil (SPARE_SIDE * fmin (aspect, 1));
  int height = (int) ceil (SPARE_SIDE / fmax (aspect, 1));
  g_autofree char *id = g_strdup_printf ("card-%d", card->square);
  g_autofree char *box = g_strdup_printf ("0 0 %d %d", width, height);

  lw_svg_begin_spare (cr, id);
  lw_picture_paint (cr, card->picture, (cairo_rectangle_t){ 0, 0, width, height }, LW_FIT_CONTAIN);
  lw_svg_end_spare (cr);
  return json_pack ("[ss]", id, box);
}

static json_t *
write_cards (cairo_t *cr, LwDesign *design)
{
  json_t *cards = json_object ();

  for (int square = 1; square <= design->squares; square++)
    if (lw_captions_show (design->captions, square))
      {
        LwCard card = lw_captions_get_card (design->captions, square);

        lw_web_set_by_number (cards, square,
                              json_pack ("{ss* ss* so*}", "caption", card.caption, "answer",
                                         card.answer, "picture",
                                         card.picture != NULL ? write_picture (cr, &card) : NULL));
      }
  return cards;
}

static int
to_units (double length)
{
  return (int) lround (LW_WEB_UNITS * length);
}

static json_t *
list_stands (LwDesign *design)
{
  json_t *stands = json_array ();

  for (int square = 0; square <= design->squares; square++)
    {
      LwRect stand = lw_crowd_get_stand (design, square);
      LwPoint centre = lw_rect_get_centre (stand);

      json_array_append_new (stands, json_pack ("[iii]", to_units (centre.x), to_units (centre.y),
                                                to_units (stand.width / 2)));
    }
  return stands;
}

static json_t *
list_points (const LwCurve *curve)
{
  int n_stretches = CLAMP ((int) (POINTS_PER_SQUARE * curve->length), 2, MOST_POINTS);
  json_t *points = json_array ();

  for (int i = 0; i <= n_stretches; i++)
    {
      LwPoint at = lw_curve_get_point (curve, curve->length * i / n_stretches).at;

      json_array_append_new (points, json_pack ("[ii]", to_units (at.x), to_units (at.y)));
    }
  return points;
}

static json_t *
list_curves (const LwScene *scene, const LwGeometry *geometry)
{
  json_t *curves = json_object ();

  for (int i = 0; i < scene->design->n_jumps; i++)
    if (!lw_jump_is_special (&scene->design->jumps[i]))
      {
        LwCurve curve = lw_layout_find_curve (scene->layout, geometry, &scene->design->jumps[i]);

        lw_web_set_by_number (curves, curve.jump.from, list_points (&curve));
      }
  return curves;
}

GString *
lw_web_art_write (const LwScene *scene, json_t *table, GError **error)
{
  LwGeometry geometry = lw_geometry_of (scene->design);
  g_autoptr (LwDesign) design = lw_web_images_shrink (scene->design, scene->progress);
  /* A font that the designer chose will not be on a phone. */
  LwSvgFlags lettering = *design->look.font != '\0' ? LW_SVG_OUTLINES : 0;
  cairo_t *cr = lw_svg_begin ((LwPoint){ SQUARE_MM * geometry.width, SQUARE_MM * geometry.height },
                              NULL, LW_SVG_INLINE | LW_SVG_COMPACT | lettering);
  LwScene light = *scene;
  cairo_status_t status;
  GString *svg;

  light.design = design;
  light.square_pixels = BOARD_PIXELS / fmax (geometry.width, geometry.height);
  cairo_scale (cr, SQUARE_MM, SQUARE_MM);
  lw_scene_paint (&light, cr);

  cairo_identity_matrix (cr);
  write_pieces_and_dice (cr, design);
  json_object_set_new (table, "cards", write_cards (cr, design));
  json_object_set_new (table, "stands", list_stands (design));
  json_object_set_new (table, "curves", list_curves (scene, &geometry));

  svg = lw_svg_finish (cr, &status);
  if (svg == NULL)
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("The board could not be drawn: %s"),
                 cairo_status_to_string (status));
  return svg;
}
