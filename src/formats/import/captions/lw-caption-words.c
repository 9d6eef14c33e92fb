/* The headings, numbers and labels in a table of captions. A file is read the same in every locale,
 * so these words are never translated. */

#include "formats/import/captions/lw-caption-reader-private.h"

/* No heading or square's number is longer. */
#define MAX_LABEL_BYTES 80

#define SQUARE_PREFIX "(?:(?:square|field|feld|casilla|question|frage|pregunta|no|nr|q)\\.?\\s*|#)?"

/* Of the words in one heading, the latest in this list decides: "square name" is a caption,
 * "question image" a picture, and "question number" a number. Accents are left off. */
static const struct
{
  LwHeading heading;
  const char *words;
} vocabulary[] = {
  { { LW_NO_COLUMN },
    " the of on for file files path correct right board der des datei richtige de "
    "del la el archivo correcta " },
  { { LW_COLUMN_SQUARE, TRUE },
    " square squares field cell space tile position from start feld felder spielfeld feldnummer "
    "feldnr von casilla casillas casillero desde inicio case " },
  { { LW_CARD_CAPTION }, " text name label word words title wort titel texto nombre palabra nom " },
  { { LW_CARD_CAPTION, TRUE },
    " question questions task prompt clue frage fragen aufgabe aufgaben pregunta preguntas " },
  { { LW_CARD_PICTURE, TRUE },
    " picture pictures image images photo pic filename bild bilder bilddatei foto imagen imagenes "
    "dibujo " },
  { { LW_CARD_CAPTION, TRUE },
    " caption captions beschriftung beschriftungen leyenda leyendas rotulo rotulos legende " },
  { { LW_CARD_ANSWER, TRUE },
    " answer answers solution solutions antwort antworten losung losungen loesung respuesta "
    "respuestas solucion soluciones reponse " },
  { { LW_COLUMN_SQUARE }, " number no nr num n o nummer numero " },
};

static int
look_up (const char *word)
{
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (vocabulary); i++)
    if (strstr (vocabulary[i].words, spaced) != NULL)
      return i;
  return -1;
}

/* Returns the words of @cell in lower case, without accents or a remark in brackets. */
static GStrv
split_words (const char *cell)
{
  g_autofree char *start = g_strndup (cell, strcspn (cell, "("));
  g_autofree char *apart = g_utf8_normalize (start, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *c = apart; *c != '\0'; c = g_utf8_next_char (c))
    if (*c == '#')
      g_string_append (plain, " no ");
    else if (!g_unichar_ismark (g_utf8_get_char (c)))
      g_string_append_unichar (plain, g_utf8_get_char (c));
  return g_str_tokenize_and_fold (plain->str, NULL, NULL);
}

LwHeading
lw_caption_words_read_heading (const char *cell)
{
  g_auto (GStrv) words = NULL;
  gboolean names_square = FALSE;
  LwHeading heading;
  int decisive = 0;

  if (strlen (cell) > MAX_LABEL_BYTES || strpbrk (cell, "?!") != NULL)
    return vocabulary[0].heading;

  words = split_words (cell);
  for (char **word = words; *word != NULL; word++)
    {
      int found = look_up (*word);

      if (found < 0)
        return vocabulary[0].heading;
      heading = vocabulary[found].heading;
      names_square |= heading.column == LW_COLUMN_SQUARE && heading.firm;
      decisive = MAX (decisive, found);
    }
  heading = vocabulary[decisive].heading;
  heading.firm |= names_square;
  return heading;
}

gboolean
lw_caption_words_head_cards (const char *cell)
{
  LwHeading heading = lw_caption_words_read_heading (cell);

  return heading.firm && heading.column != LW_NO_COLUMN && heading.column != LW_COLUMN_SQUARE;
}

/* Returns the end of what @pattern matches at the start of @text, or NULL. Its first group, in the
 * digits of any script, goes to @number unless that is NULL. @regex keeps it compiled. */
static const char *
match (GRegex **regex, const char *pattern, const char *text, int *number)
{
  g_autoptr (GMatchInfo) found = NULL;
  g_autofree char *digits = NULL;
  int end;

  if (g_once_init_enter (regex))
    g_once_init_leave (regex, g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL));
  if (!g_regex_match (*regex, text, 0, &found))
    return NULL;

  if (number != NULL)
    {
      digits = g_match_info_fetch (found, 1);
      *number = 0;
      for (const char *c = digits; *c != '\0'; c = g_utf8_next_char (c))
        if (g_unichar_isdigit (g_utf8_get_char (c)))
          *number = 10 * *number + g_unichar_digit_value (g_utf8_get_char (c));
      *number *= *digits == '-' ? -1 : 1;
    }
  g_match_info_fetch_pos (found, 0, NULL, &end);
  return text + end;
}

/* A spreadsheet's scientific format, as in "1.20E+01". */
static gboolean
read_power (const char *cell, int *square)
{
  static GRegex *regex;
  g_autofree char *pointed = NULL;
  double value;

  if (match (&regex, "\\s*[0-9](?:[.,][0-9]+)?E\\+0?[0-8]\\s*$", cell, NULL) == NULL)
    return FALSE;
  pointed = g_strdelimit (g_strdup (cell), ",", '.');
  value = g_ascii_strtod (pointed, NULL);
  if (square != NULL)
    *square = (int) value;
  return value == (int) value;
}

gboolean
lw_caption_words_read_square (const char *cell, int *square)
{
  static GRegex *regex;

  return strlen (cell) <= MAX_LABEL_BYTES
         && (match (&regex,
                    "\\s*'?" SQUARE_PREFIX "\\(?(\\d{1,2}[,.'\\h]\\d{3}|[-+]?\\d{1,9})(?:[.,]0+)?"
                    "[.):]?\\s*$",
                    cell, square)
                 != NULL
             || read_power (cell, square));
}

const char *
lw_caption_words_skip_number (const char *line, int *square)
{
  static GRegex *regex;

  /* "12 - 5", "12: 4" and "12.5" begin sums. */
  return match (&regex,
                "\\s*" SQUARE_PREFIX "\\(?(\\d{1,5})"
                "(?:[.)](?:\\s++|$|(?=[\\pL¿¡]))|(?::|\\s+[-–—])\\s++(?!\\d))",
                line, square);
}

const char *
lw_caption_words_skip_answer_label (const char *line)
{
  static GRegex *regex;

  return match (&regex, "\\s*(?:answer|solution|antwort|lösung|respuesta|solución|a)\\s*:\\s*",
                line, NULL);
}

const char *
lw_caption_words_skip_bullet (const char *line)
{
  static GRegex *regex;

  /* Word's own bullet is a private character. */
  return match (&regex, "\\s*(?:[•◦▪·\\x{f0b7}]\\s*|[-*–]\\s+)", line, NULL);
}

gboolean
lw_caption_words_are_blank (const char *cell)
{
  while (g_unichar_isspace (g_utf8_get_char (cell)))
    cell = g_utf8_next_char (cell);
  return *cell == '\0';
}

gboolean
lw_caption_words_ask (const char *cell)
{
  g_autofree char *text = g_strchomp (g_strdup (cell));

  return g_str_has_suffix (text, "?") || g_str_has_suffix (text, "؟")
         || g_str_has_suffix (text, "？");
}

int
lw_caption_words_weigh_line (const char *line)
{
  static GRegex *pair;
  static GRegex *sentence;
  static GRegex *choice;
  int n_numbers = 0;

  for (const char *c = line; *c != '\0'; c++)
    n_numbers += g_ascii_isdigit (c[0]) && !g_ascii_isdigit (c[1]);

  /* Two cells that are numbers are a jump, whatever stands beside them. */
  if (match (&pair, "(?:.*[,;|\\t])? *\\d++ *[,;|\\t] *\\d++ *(?:[,;|\\t]|$)", line, NULL) == NULL
      && match (&sentence,
                ".*[?؟？]\"? *(?:[,;|\\t]|$)|\\s*+" SQUARE_PREFIX
                "\\(?\\d{1,5}+[\\pP\\s]++\\pL\\D*+$",
                line, NULL)
             != NULL)
    return 2;
  if (lw_caption_words_skip_answer_label (line) != NULL
      || match (&choice, "\\s*\\(?[a-e][.)]\\s", line, NULL) != NULL)
    return 0;
  return -n_numbers;
}
