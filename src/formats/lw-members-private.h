/* Takes typed members out of JSON objects. Each getter removes the member that it reads, so what
 * is left at the end is what nobody knows. A getter leaves its result alone if there is no such
 * member, and fails with LW_ERROR_INVALID, naming the key, if the member is of the wrong sort. */

#pragma once

#include <jansson.h>

#include "formats/lw-reading.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* Parses @text strictly, within the limits. Errors name the line. */
json_t *lw_members_parse (const char *text, GError **error);

/* Fails unless @object has all of the NULL-terminated @keys. */
gboolean lw_members_require (json_t *object, const char *const *keys, GError **error);

/* Takes a member of @type: JSON_OBJECT, JSON_ARRAY or JSON_STRING. The caller unrefs *@value. */
gboolean lw_members_take (json_t *object,
                          const char *key,
                          json_type type,
                          json_t **value,
                          GError **error);

/* Takes a whole number, which may be written 51.0. The caller checks the range. */
gboolean lw_members_take_whole (json_t *object, const char *key, double *value, GError **error);

/* Takes any number. */
gboolean lw_members_take_number (json_t *object, const char *key, double *value, GError **error);

/* Takes true or false. */
gboolean lw_members_take_flag (json_t *object, const char *key, gboolean *value, GError **error);

/* Takes a member that must be there, as a user would type it in an option: a string bare, a list
 * with commas. The caller frees it. */
char *lw_members_take_as_text (json_t *object, const char *key);

/* Warns of each member that is still in @object, which may be NULL. Returns TRUE. */
gboolean lw_members_warn_of_rest (json_t *object, LwReading *reading);
