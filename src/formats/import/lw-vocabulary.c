/* The words that the importers know: English, and the main ones in German and Spanish. A file is
 * read the same in every locale, so these are never translated. */

#include "formats/import/lw-vocabulary-private.h"

#define MAX_WORD_BYTES 24

static const struct
{
  guint meanings;
  const char *words;
} vocabulary[] = {
  { LW_WORD_SNAKE, "snake chute slide serpent s schlange rutsche serpiente tobogán" },
  { LW_WORD_SNAKE | LW_WORD_PLURAL,
    "snakes chutes slides serpents schlangen rutschen serpientes toboganes" },
  { LW_WORD_LADDER, "ladder l leiter escalera" },
  { LW_WORD_LADDER | LW_WORD_PLURAL, "ladders leitern escaleras" },
  { LW_WORD_FROM, "from start starts starting begin begins beginning source sources src origin "
                  "mouth entry von anfang desde inicio origen" },
  { LW_WORD_FROM | LW_WORD_HIGH, "head heads kopf cabeza" },
  { LW_WORD_FROM | LW_WORD_LOW, "foot feet fuß" },
  { LW_WORD_TO,
    "to end ends ending finish finishes destination destinations dest dst target "
    "targets tail tails goto exit nach bis zu ende ziel schwanz hasta fin destino cola" },
  { LW_WORD_HIGH, "top tops high upper oben" },
  { LW_WORD_LOW, "bottom bottoms base low lower unten" },
  { LW_WORD_PLACE,
    "square cell position pos field tile space location index idx at on feld casilla" },
  { LW_WORD_DISTANCE,
    "distance distances dist length lengths len offset offsets delta steps "
    "amount moved change shift displacement by länge distanz weite distancia longitud" },
  { LW_WORD_DISTANCE | LW_WORD_VAGUE | LW_WORD_JUMPS, "move moves movement" },
  { LW_WORD_BACK, "back backward backwards zurück atrás" },
  { LW_WORD_BACK | LW_WORD_VAGUE, "down drop fall" },
  { LW_WORD_FORWARD, "forward forwards ahead advance vor vorwärts adelante" },
  { LW_WORD_FORWARD | LW_WORD_VAGUE, "up climb rise" },
  { LW_WORD_TYPE, "type kind direction art typ tipo" },
  { LW_WORD_SIZE, "size squares cells tiles spaces boardsize größe felder tamaño casillas" },
  { LW_WORD_COUNT, "number num no count total anzahl número" },
  { LW_WORD_COUNT | LW_WORD_N, "n" },
  { LW_WORD_COLUMNS, "columns cols width spalten columnas" },
  { LW_WORD_ROWS, "rows height zeilen filas" },
  { LW_WORD_TITLE, "title titel título" },
  { LW_WORD_JUMPS,
    "board grid jump jumps portal portals teleport teleports transitions shortcuts" },
  { LW_WORD_CALL, "put add set insert emplace push append update pair tuple point of list dict map "
                  "array vec vector c" },
  { LW_WORD_FILLER, "a an the and or is are has have with there it that which you go goes going "
                    "take takes lead leads land lands send sends climbs drops falls long in x "
                    "const let var val int final static constexpr public private export new self "
                    "this define max und y" },
};

static gpointer
build_index (gpointer data)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    {
      g_autofree char **words = g_strsplit (vocabulary[i].words, " ", -1);

      for (char **word = words; *word != NULL; word++)
        g_hash_table_insert (index, *word, (gpointer) &vocabulary[i].meanings);
    }
  return index;
}

guint
lw_vocabulary_look_up (const char *word, gsize length)
{
  static GOnce index = G_ONCE_INIT;
  char folded[2 * MAX_WORD_BYTES + 1];
  char *out = folded;
  const guint *meanings;

  /* "snake2" is a snake. */
  while (length > 0 && g_ascii_isdigit (word[length - 1]))
    length--;
  if (length > MAX_WORD_BYTES)
    return LW_WORD_UNKNOWN;

  for (const char *in = word; in < word + length; in = g_utf8_next_char (in))
    {
      if ((guchar) *in < 0x80)
        *out++ = g_ascii_tolower (*in);
      else
        out += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (in)), out);
    }
  *out = '\0';

  meanings = g_hash_table_lookup (g_once (&index, build_index, NULL), folded);
  return meanings != NULL ? *meanings : LW_WORD_UNKNOWN;
}

static LwRole
get_role (guint meanings)
{
  static const guint meaning_of_role[] = {
    [LW_ROLE_PLACE] = LW_WORD_PLACE, [LW_ROLE_HIGH] = LW_WORD_HIGH,
    [LW_ROLE_LOW] = LW_WORD_LOW,     [LW_ROLE_FROM] = LW_WORD_FROM,
    [LW_ROLE_TO] = LW_WORD_TO,       [LW_ROLE_DISTANCE] = LW_WORD_DISTANCE,
    [LW_ROLE_BACK] = LW_WORD_BACK,   [LW_ROLE_FORWARD] = LW_WORD_FORWARD,
  };

  for (LwRole role = LW_ROLE_FORWARD; role > LW_ROLE_NONE; role--)
    {
      if ((meanings & meaning_of_role[role]) != 0)
        return role;
    }
  return LW_ROLE_NONE;
}

void
lw_label_add (LwLabel *label, guint meanings)
{
  LwRole role = get_role (meanings);

  label->meanings |= meanings;
  /* "Back by" is still back. */
  if (role == LW_ROLE_DISTANCE && lw_role_is_distance (label->role))
    return;
  if (role >= LW_ROLE_FROM || role > label->role)
    label->role = role;
}

int
lw_label_get_kind (LwLabel label)
{
  switch (label.meanings & LW_WORD_KIND)
    {
    case LW_WORD_SNAKE:
      return LW_SNAKE;
    case LW_WORD_LADDER:
      return LW_LADDER;
    default:
      return LW_NO_KIND;
    }
}
