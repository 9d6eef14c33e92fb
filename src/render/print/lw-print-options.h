/* What to print or export, and how large. */

#pragma once

#include "render/art/lw-geometry.h"

typedef enum
{
  LW_PAPER_A4,
  LW_PAPER_A3,
  LW_PAPER_LETTER,
  LW_PAPER_BOARD, /* one sheet as large as the board, for a print shop */
} LwPaper;

/* The names on the command line, by LwPaper, ending in NULL: "a4", "a3", "letter", "board". */
extern const char *const lw_paper_names[];

/* The longer side of a board on paper of its own size, if no width is given. */
#define LW_USUAL_BOARD_MM 400

#define LW_MIN_PIXELS 16
#define LW_MAX_PIXELS 10000

typedef struct
{
  LwPaper paper;
  int sheets; /* 1, 2, 4 or 9: without a width, the board is as large as fits on that many */
  LwPrintSettings print; /* these hold, whatever the design has saved */
  gboolean title;        /* the design's own, in place of "Snakes & Ladders" */
  gboolean cut_outs;     /* a further page: the rules, pieces, and a die or spinner */
  gboolean leaflet;      /* a further page: the rules leaflet for the box */
  gboolean questions;    /* further pages: the questions by square, and the answer key */
  gboolean report;       /* the design report in place of the board to play on */
  gboolean guides;       /* lines for the trim, the safe margin and the folds */
  gboolean outlines;     /* an SVG's lettering as shapes, in place of live text */
  int pixels;            /* the width of a PNG, unless print.dpi is set */
} LwPrintOptions;

/* Returns the options for a titled board on one sheet of the locale's paper. */
LwPrintOptions lw_print_options_default (void);

/* Returns the same with the settings that @design has saved. */
LwPrintOptions lw_print_options_for_design (LwDesign *design);

/* Fails with the reason if a number is outside its range, or as lw_print_settings_check() does. */
gboolean lw_print_options_check (const LwPrintOptions *options, GError **error);
