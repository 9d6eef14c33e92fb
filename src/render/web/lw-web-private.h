/* The parts of the web page. The types in page.js say what the keys of the table mean. */

#pragma once

#include <gio/gio.h>
#include <jansson.h>

#include "render/web/lw-web-page.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* The table gives places in this many parts of a square. */
#define LW_WEB_UNITS 100

/* Gives @object the @value, which it takes, under @number as a key. */
static inline void
lw_web_set_by_number (json_t *object, int number, json_t *value)
{
  g_autofree char *key = g_strdup_printf ("%d", number);

  json_object_set_new (object, key, value);
}

/* Made from web.gresource.xml. */
GResource *lw_web_get_resource (void);

/* lw-web-table.c: returns a new table with the rules of @design. Fails as lw_web_page_check(). */
json_t *lw_web_table_new (LwDesign *design, const LwProgress *progress, GError **error);

/* lw-web-art.c: returns @scene as an SVG that also holds the pieces, the faces of the dice and the
 * pictures of the cards, and adds to @table the cards and where things are. Fails only if cairo
 * does. */
GString *lw_web_art_write (const LwScene *scene, json_t *table, GError **error);

/* lw-web-images.c: returns @design with photographs no larger than a screen needs. */
LwDesign *lw_web_images_shrink (LwDesign *design, const LwProgress *progress);
