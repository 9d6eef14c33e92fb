/* Putting the page together: each {{key}} of page.html is filled in, in one pass, so that nothing
 * that a user wrote is ever read as a key. */

#include "config.h"

#include "render/web/lw-web-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-game-wording.h"
#include "report/lw-wording.h"

#define SHA256_BYTES 32

typedef struct
{
  const char *key;
  const char *text;
} Words;

static const Words page_words[] = {
  { "cancel", N_ ("Cancel") },
  { "close", N_ ("Close") },
  { "computer", N_ ("Computer") },
  { "continue", N_ ("Continue") },
  { "keys", N_ ("Space throws, the digits say what a real die showed, and Ctrl+Z takes a throw "
                "back.") },
  { "log", N_ ("Move log") },
  { "newGame", N_ ("New Game") },
  { "noScript", N_ ("This viewer only shows the board. Open the file in a web browser to play.") },
  { "players", N_ ("Players") },
  { "realDie", N_ ("Real Die") },
  { "rules", N_ ("Rules") },
  { "sendBack", N_ ("Send Back") },
  { "showAnswer", N_ ("Show Answer") },
  { "start", N_ ("Start the Game") },
  { "takeBack", N_ ("Take Back") },
};

static const Words script_words[] = {
  { "cannotGive", N_ ("The dice cannot give the throw “%s”.") },
  { "giveEach", N_ ("Give each die, as in 3+4.") },
  { "computerIs", N_ ("The computer is player %d") },
  { "nameOf", N_ ("Name of player %d") },
  { "nonsense", N_ ("The address held no game that fits this board, so a new one has begun.") },
};

/* Returns a file of the bundle, which is static. */
static const char *
load (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (lw_web_get_resource (), path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

static void
set_markup (GHashTable *slots, const char *key, char *markup)
{
  g_hash_table_insert (slots, (char *) key, markup);
}

static void
set_text (GHashTable *slots, const char *key, const char *text)
{
  set_markup (slots, key, g_markup_escape_text (text, -1));
}

static char *
mark_up_leaflet (LwDesign *design)
{
  g_auto (GStrv) rules = lw_wording_rules_leaflet (design);
  g_autofree char *paragraph = g_markup_printf_escaped ("<p dir=\"auto\">%s</p>",
                                                        design->paragraph);
  GString *markup = g_string_new (*design->paragraph != '\0' ? paragraph : NULL);

  g_string_append (markup, "<ol>");
  for (int i = 0; rules[i] != NULL; i++)
    {
      g_autofree char *item = g_markup_printf_escaped ("<li>%s</li>", rules[i]);

      g_string_append (markup, item);
    }
  return g_string_free (g_string_append (markup, "</ol>"), FALSE);
}

/* Completes @table. In the result nothing can close the element that holds it. */
static char *
spell_table (json_t *table, LwDesign *design)
{
  json_t *words = json_object ();
  GString *text;
  char *json;

  for (LwPhrase phrase = 0; phrase < LW_N_PHRASES; phrase++)
    json_object_set_new (words, lw_phrase_get_key (phrase), json_string (lw_phrase (phrase)));
  for (gsize i = 0; i < G_N_ELEMENTS (script_words); i++)
    json_object_set_new (words, script_words[i].key, json_string (_ (script_words[i].text)));
  json_object_set_new (table, "words", words);
  json_object_set_new (table, "players", json_integer (MAX (design->players, 2)));
  json_object_set_new (table, "most",
                       json_pack ("{si si si}", "players", LW_MAX_PLAYERS, "name",
                                  LW_MAX_PLAYER_NAME_LENGTH, "throws", LW_DEFAULT_MAX_THROWS));

  json = json_dumps (table, JSON_COMPACT);
  text = g_string_sized_new (strlen (json));
  for (const char *at = json; *at != '\0'; at++)
    if (*at == '<')
      g_string_append (text, "\\u003c");
    else
      g_string_append_c (text, *at);
  free (json);
  return g_string_free (text, FALSE);
}

/* The page's policy lets this one script run, and forbids every request. */
static void
set_script (GHashTable *slots)
{
  const char *script = load ("/web/page.js");
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[SHA256_BYTES];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) script, -1);
  g_checksum_get_digest (checksum, digest, &size);
  set_markup (slots, "script", g_strdup (script));
  set_markup (slots, "checksum", g_base64_encode (digest, size));
}

static void
set_words (GHashTable *slots, LwDesign *design)
{
  for (gsize i = 0; i < G_N_ELEMENTS (page_words); i++)
    set_text (slots, page_words[i].key, _ (page_words[i].text));
  set_text (slots, "showed",
            design->rules.dice.count > 1 ? _ ("What did each die show?")
                                         : _ ("What did the die show?"));
  set_text (slots, "throw", C_ ("verb", "Throw"));
  /* Translators: the code of your language, such as "de" or "pt-BR", for a screen reader. */
  set_text (slots, "language", C_ ("language", "en"));
  set_text (slots, "title", lw_wording_printed_title (design));
  set_text (slots, "generator", "Ladderworks " LW_VERSION);
  set_markup (slots, "leaflet", mark_up_leaflet (design));
}

static void
set_shape (GHashTable *slots, LwDesign *design)
{
  LwGeometry geometry = lw_geometry_of (design);
  long width = lround (LW_WEB_UNITS * geometry.width);
  long height = lround (LW_WEB_UNITS * geometry.height);

  set_markup (slots, "box", g_strdup_printf ("0 0 %ld %ld", width, height));
  set_markup (slots, "shape", g_strdup_printf ("(%ld / %ld)", width, height));
}

static GString *
fill_in (const char *template, GHashTable *slots)
{
  GString *page = g_string_new (NULL);

  for (const char *open; (open = strstr (template, "{{")) != NULL;)
    {
      const char *close = strstr (open, "}}");
      g_autofree char *key = g_strndup (open + 2, close - open - 2);

      g_string_append_len (page, template, open - template);
      g_string_append (page, g_hash_table_lookup (slots, key));
      template = close + 2;
    }
  return g_string_append (page, template);
}

gboolean
lw_web_page_check (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (json_t) table = lw_web_table_new (design, progress, error);

  return table != NULL;
}

GString *
lw_web_page_write (const LwScene *scene, GError **error)
{
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (json_t) table = lw_web_table_new (scene->design, scene->progress, error);
  GString *artwork = table != NULL ? lw_web_art_write (scene, table, error) : NULL;

  if (artwork == NULL)
    return NULL;

  set_markup (slots, "artwork", g_string_free (artwork, FALSE));
  set_markup (slots, "table", spell_table (table, scene->design));
  set_markup (slots, "style", g_strdup (load ("/web/page.css")));
  set_script (slots);
  set_words (slots, scene->design);
  set_shape (slots, scene->design);
  return fill_in (load ("/web/page.html"), slots);
}
