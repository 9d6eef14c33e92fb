/* The controls on the Look page. Each is bound once, to a document that outlives it. */

#pragma once

#include <adwaita.h>

#include "model/lw-document.h"
#include "model/lw-property.h"

/* LwThemeChooser: the board in each theme, and the way to another board's look. */
#define LW_TYPE_THEME_CHOOSER (lw_theme_chooser_get_type ())
G_DECLARE_FINAL_TYPE (LwThemeChooser, lw_theme_chooser, LW, THEME_CHOOSER, GtkGrid)
void lw_theme_chooser_bind (LwThemeChooser *self, LwDocument *document);

/* LwFontChooser: a list of the families that are installed, and the board's if that is not. */
#define LW_TYPE_FONT_CHOOSER (lw_font_chooser_get_type ())
G_DECLARE_FINAL_TYPE (LwFontChooser, lw_font_chooser, LW, FONT_CHOOSER, GtkBox)
void lw_font_chooser_bind (LwFontChooser *self, LwDocument *document);

typedef enum
{
  LW_COLOURED_SQUARES,
  LW_COLOURED_FRAME,
  LW_COLOURED_TEXT,
} LwColoured;

/* LwColourRow: a swatch for each colour of one part of the board, and a way back to the theme's. */
#define LW_TYPE_COLOUR_ROW (lw_colour_row_get_type ())
G_DECLARE_FINAL_TYPE (LwColourRow, lw_colour_row, LW, COLOUR_ROW, GtkBox)
void lw_colour_row_bind (LwColourRow *self, LwDocument *document, LwColoured part);

/* LwCaptionNotice names the captions that are shown as question marks, or else takes no room. */
#define LW_TYPE_CAPTION_NOTICE (lw_caption_notice_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionNotice, lw_caption_notice, LW, CAPTION_NOTICE, AdwBin)
void lw_caption_notice_bind (LwCaptionNotice *self, LwDocument *document);
