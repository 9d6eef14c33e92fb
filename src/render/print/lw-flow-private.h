/* A small typesetter: text and pictures flow down the page and on to the next.
 *
 * A flow is filled on one thread. It remembers only what goes where, so that its pages can then be
 * painted from any thread, in any order. */

#pragma once

#include "core/lw-progress.h"
#include "render/art/lw-type-private.h"
#include "report/lw-table.h"

#define LW_TYPE_TITLE ((LwType){ .size = 24, .ink = LW_INK_TEXT, .bold = TRUE })
#define LW_TYPE_BODY ((LwType){ .size = 10, .ink = LW_INK_TEXT })
#define LW_TYPE_NOTE ((LwType){ .size = 8.5, .ink = LW_INK_QUIET })

typedef struct _LwFlow LwFlow;

/* Paints a picture into @area of a page. */
typedef void (*LwFlowPainter) (cairo_t *cr, LwRect area, gpointer data);

/* Returns a flow with one empty page of @paper, in millimetres. Every page has @footer and its
 * number at the bottom, unless that is NULL. Lengths in a flow are points, but on paper much larger
 * than A4 everything is enlarged. */
LwFlow *lw_flow_new (LwPoint paper, const char *footer);

/* Sets all the text of @flow, which is still empty, in @family, with its headings and the marks of
 * its lists in @accent, and the items of those at @text_size. */
void lw_flow_set_style (LwFlow *flow, const char *family, LwRgb accent, double text_size);

/* Returns the type of those items. */
LwType lw_flow_get_body_type (const LwFlow *flow);

/* Gives @flow, which is still empty, black headings, and greys for all other text and rectangles.
 */
void lw_flow_keep_to_grey (LwFlow *flow);

/* Frees @flow. */
void lw_flow_free (LwFlow *flow);

/* Returns what is still empty of the last page, inside its margins. */
LwRect lw_flow_get_room (const LwFlow *flow);

/* Returns the size that @text would take, wrapped to @width. */
LwPoint lw_flow_measure (LwFlow *flow, LwType type, const char *text, double width);

/* Begins a new page unless @height is left on this one. Returns whether it did. */
gboolean lw_flow_make_room (LwFlow *flow, double height);

/* Moves down by @height. */
void lw_flow_advance (LwFlow *flow, double height);

/* Put text, a plain rectangle, one with corners of @radius or a picture on the last page without
 * moving down. @data must outlive the flow. */
void lw_flow_place_text (LwFlow *flow, LwType type, const char *text, LwPoint at, double width);
void lw_flow_place_fill (LwFlow *flow, LwRgb ink, LwRect area);
void lw_flow_place_panel (LwFlow *flow, LwRgb ink, LwRect area, double radius);
void lw_flow_place_picture (LwFlow *flow, LwRect area, LwFlowPainter painter, gpointer data);

/* Puts @text against the left of @width, or the @right, whichever way it is written. */
void lw_flow_place_against (LwFlow *flow,
                            LwType type,
                            const char *text,
                            LwPoint at,
                            double width,
                            gboolean right);

/* Adds a paragraph. */
void lw_flow_add_text (LwFlow *flow, LwType type, const char *text);

/* Adds a heading, on a page that has room for @keep of what follows it. */
void lw_flow_add_heading (LwFlow *flow, const char *text, double keep);

/* Adds the NULL-terminated @items, with bullets. */
void lw_flow_add_list (LwFlow *flow, const char *const *items);

/* Adds one item of a list. If there is @data, which the flow takes and frees with g_free(), a
 * picture of @size stands between the @mark and the @text. */
void lw_flow_add_item (LwFlow *flow,
                       const char *mark,
                       const char *text,
                       LwPoint size,
                       LwFlowPainter painter,
                       gpointer data);

/* Adds a picture as wide as the text. @data must outlive the flow. */
void lw_flow_add_picture (LwFlow *flow, double height, LwFlowPainter painter, gpointer data);

/* lw-flow-table.c. Adds the rows and the note of @table, but not its title. The headings are
 * repeated on every page. Returns FALSE if @progress, which is told of @fraction, stops the work.
 */
gboolean lw_flow_add_table (LwFlow *flow,
                            const LwTable *table,
                            const LwProgress *progress,
                            double fraction);

/* Returns how much of @table should stay on one page: all of a short table, or its first rows. */
double lw_flow_table_get_keep (const LwTable *table);

/* Returns the number of pages. */
int lw_flow_count_pages (const LwFlow *flow);

/* Paints @page, from 0. The units of @cr are points. */
void lw_flow_paint (const LwFlow *flow, int page, cairo_t *cr);

/* Drops what only filling the flow needs, on the thread that filled it. Nothing more can be added.
 */
void lw_flow_finish (LwFlow *flow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFlow, lw_flow_free)
