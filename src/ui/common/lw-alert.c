/* Alerts: the one place that uses AdwMessageDialog, which newer libadwaita replaces. */

#include "config.h"

#include "ui/common/lw-alert.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/lw-widgets.h"

typedef struct
{
  LwAnswerFunc answered;
  gpointer data;
  GDestroyNotify free_data;
  GWeakRef parent;
} Asking;

static const char *const response_ids[] = { "cancel", "destructive", "suggested" };

static void
on_response (AdwMessageDialog *dialog, const char *id, gpointer data)
{
  Asking *asking = data;
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&asking->parent);
  LwAnswerFunc answered = asking->answered;

  /* The answer may destroy the parent, which libadwaita 1.2 would still look at afterwards. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  asking->answered = NULL;
  for (LwAnswer answer = 0; answer < G_N_ELEMENTS (response_ids); answer++)
    if (answered != NULL && parent != NULL && g_str_equal (id, response_ids[answer]))
      answered (parent, answer, asking->data);
}

static void
free_asking (gpointer data, GClosure *closure)
{
  Asking *asking = data;

  if (asking->free_data != NULL)
    asking->free_data (asking->data);
  g_weak_ref_clear (&asking->parent);
  g_free (asking);
}

void
lw_alert_ask (GtkWindow *parent,
              const LwQuestion *question,
              LwAnswerFunc answered,
              gpointer data,
              GDestroyNotify free_data)
{
  static const AdwResponseAppearance appearances[] = { ADW_RESPONSE_DEFAULT,
                                                       ADW_RESPONSE_DESTRUCTIVE,
                                                       ADW_RESPONSE_SUGGESTED };
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, question->heading, question->body));
  Asking *asking = g_new0 (Asking, 1);

  *asking = (Asking){ answered, data, free_data };
  g_weak_ref_init (&asking->parent, parent);

  for (LwAnswer answer = 0; answer < G_N_ELEMENTS (response_ids); answer++)
    {
      const char *label = question->labels[answer];

      if (label == NULL && answer != LW_ANSWER_CANCEL)
        continue;

      adw_message_dialog_add_response (dialog, response_ids[answer],
                                       label != NULL ? label : _ ("_Cancel"));
      adw_message_dialog_set_response_appearance (dialog, response_ids[answer],
                                                  appearances[answer]);
      if (answer != LW_ANSWER_DESTRUCTIVE)
        adw_message_dialog_set_default_response (dialog, response_ids[answer]);
    }
  adw_message_dialog_set_close_response (dialog, response_ids[LW_ANSWER_CANCEL]);

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), asking, free_asking, 0);
  gtk_window_set_title (GTK_WINDOW (dialog), question->heading);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  lw_widget_name_controls (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
lw_alert_show_error (GtkWindow *parent, const char *heading, const GError *error)
{
  lw_alert_ask (parent, &(LwQuestion){ heading, error->message, { _ ("_Close") } }, NULL, NULL,
                NULL);
}
