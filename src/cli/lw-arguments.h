/* What was typed after a command's name: its files, and its options by long name.
 *
 * Options are collected as text and read by the getters below. Each of those leaves *@value alone
 * if the option was not given, reads it the same way in every locale, and fails with an
 * LW_USAGE_ERROR that names the option. Of a repeated option, the last counts. */

#pragma once

#include <glib.h>

typedef struct
{
  GPtrArray *files; /* of file names */

  /*< private >*/
  GHashTable *values;
  GArray *entries;
} LwArguments;

/* Entries for the tables of options. @help is marked with N_(). The flag "no-NAME" sets NAME to
 * "false", and any other sets its own name to "true". */
#define LW_OPTION_WITH_LETTER(name, letter, placeholder, help)                                     \
  {                                                                                                \
    name, letter, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, lw_arguments_collect, help,       \
        placeholder                                                                                \
  }
#define LW_FLAG_WITH_LETTER(name, letter, help)                                                    \
  {                                                                                                \
    name, letter, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, lw_arguments_collect, help, NULL    \
  }
#define LW_OPTION(name, placeholder, help) LW_OPTION_WITH_LETTER (name, 0, placeholder, help)
#define LW_FLAG(name, help) LW_FLAG_WITH_LETTER (name, 0, help)

/* The GOptionArgFunc of those entries. */
gboolean lw_arguments_collect (const char *typed, const char *value, gpointer data, GError **error);

/* Parses @words, which begin with the command's name, against the NULL-terminated @tables. */
LwArguments *lw_arguments_parse (const char *const *words,
                                 const GOptionEntry *const *tables,
                                 GError **error);

/* Frees @arguments. */
void lw_arguments_free (LwArguments *arguments);

/* Returns the text of the option @name, or NULL if it was not given. */
const char *lw_arguments_get (const LwArguments *arguments, const char *name);

/* Returns whether the flag @name, or "no-@name", came last; @otherwise if neither was given. */
gboolean lw_arguments_get_flag (const LwArguments *arguments, const char *name, gboolean otherwise);

/* Fails unless the option @name was given. */
gboolean lw_arguments_require (const LwArguments *arguments, const char *name, GError **error);

/* Fails if both options were given. */
gboolean lw_arguments_exclude (const LwArguments *arguments,
                               const char *name,
                               const char *other_name,
                               GError **error);

/* Read a whole number from @min to @max. */
gboolean lw_arguments_get_int (const LwArguments *arguments,
                               const char *name,
                               int min,
                               int max,
                               int *value,
                               GError **error);
gboolean lw_arguments_get_int64 (const LwArguments *arguments,
                                 const char *name,
                                 gint64 min,
                                 gint64 max,
                                 gint64 *value,
                                 GError **error);

typedef enum
{
  LW_FROM_ZERO,
  LW_ABOVE_ZERO,
} LwLowerBound;

/* Reads a finite number such as 35.5 or 5e-7. */
gboolean lw_arguments_get_real (const LwArguments *arguments,
                                const char *name,
                                LwLowerBound bound,
                                double *value,
                                GError **error);

/* Reads one of the NULL-terminated @choices, as its index. */
gboolean lw_arguments_get_choice (const LwArguments *arguments,
                                  const char *name,
                                  const char *const *choices,
                                  int *value,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwArguments, lw_arguments_free)
