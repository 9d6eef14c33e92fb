/* Questions and bad news in a small dialog. All text is plain. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  LW_ANSWER_CANCEL, /* also when the dialog is dismissed */
  LW_ANSWER_DESTRUCTIVE,
  LW_ANSWER_SUGGESTED,
} LwAnswer;

typedef struct
{
  const char *heading;
  const char *body;
  const char *labels[3]; /* by LwAnswer, with mnemonics; NULL leaves one out, or says "Cancel" */
} LwQuestion;

typedef void (*LwAnswerFunc) (GtkWindow *parent, LwAnswer answer, gpointer data);

/* Asks @question over @parent. @answered is called at most once, and not if @parent goes first.
 * @free_data, which may be NULL, is called in any case. */
void lw_alert_ask (GtkWindow *parent,
                   const LwQuestion *question,
                   LwAnswerFunc answered,
                   gpointer data,
                   GDestroyNotify free_data);

/* Says what went wrong, and why. */
void lw_alert_show_error (GtkWindow *parent, const char *heading, const GError *error);
