/* Offering back the work that a crash left unsaved. */

#include "config.h"

#include "ui/lw-recovery.h"

#include <glib/gi18n.h>

#include "report/lw-wording.h"
#include "ui/common/lw-alert.h"
#include "ui/lw-window.h"

#define MAX_NAMED 8

static void
on_answer (GtkWindow *window, LwAnswer answer, gpointer data)
{
  GPtrArray *drafts = data;

  for (guint i = 0; i < drafts->len; i++)
    if (answer == LW_ANSWER_SUGGESTED)
      lw_storage_restore (lw_window_get_workspace (lw_window_claim (LW_WINDOW (window)))->storage,
                          drafts->pdata[i]);
    else if (answer == LW_ANSWER_DESTRUCTIVE)
      lw_draft_discard (drafts->pdata[i]);
}

static char *
list_drafts (const GPtrArray *drafts)
{
  GString *text = g_string_new (_ ("Ladderworks stopped before these changes were saved:"));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (drafts->len, MAX_NAMED); i++)
    {
      const LwDraft *draft = drafts->pdata[i];
      g_autoptr (GDateTime) local = g_date_time_to_local (draft->written);
      /* Translators: a date and time, as for strftime(). */
      g_autofree char *when = g_date_time_format (local, _ ("%-d %B, %H:%M"));

      g_string_append_printf (text, "\n%s (%s)", lw_wording_title (draft->design), when);
    }
  if (drafts->len > MAX_NAMED)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}

static void
on_drafts_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) application = data;
  g_autoptr (GPtrArray) drafts = lw_draft_list_finish (result, NULL);
  GtkWindow *window = gtk_application_get_active_window (application);
  g_autofree char *body = NULL;

  if (drafts == NULL || drafts->len == 0 || !LW_IS_WINDOW (window))
    return;

  body = list_drafts (drafts);
  lw_alert_ask (window,
                &(LwQuestion){ _ ("Restore Unsaved Work?"),
                               body,
                               { _ ("_Later"), _ ("_Discard"), _ ("_Restore") } },
                on_answer, g_steal_pointer (&drafts), (GDestroyNotify) g_ptr_array_unref);
}

void
lw_recovery_offer (GtkApplication *application)
{
  lw_draft_list_async (NULL, on_drafts_listed, g_object_ref (application));
}
