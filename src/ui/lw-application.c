/* LwApplication. libadwaita finds style.css, and GTK the icon, by their places among the resources.
 */

#include "config.h"

#include "ui/lw-application.h"

#include <glib/gi18n.h>

#include "ui/lw-window-commands.h"

struct _LwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (LwApplication, lw_application, ADW_TYPE_APPLICATION)

/* Each window asks about its own unsaved work, and the application ends with the last. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
set_accelerators (GtkApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[4];
  } accelerators[] = {
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.new::standard", { "<Control>n" } },
    { "win.open", { "<Control>o" } },
    { "win.save", { "<Control>s" } },
    { "win.save-as", { "<Control><Shift>s" } },
    { "win.export", { "<Control>e" } },
    { "win.print", { "<Control>p" } },
    { "win.board", { "<Control>b" } },
    { "win.rules", { "<Control>r" } },
    { "win.enter-numbers", { "<Control>l" } },
    { "win.generate", { "<Control>g" } },
    { "win.compare", { "<Control>k" } },
    { "win.edit-caption", { "F2" } },
    { "win.captions", { "<Control>t" } },
    { "win.shortcuts", { "<Control>question" } },
    { "win.help", { "F1" } },
    { "win.present", { "F11" } },
    { "win.page(0)", { "<Alt>1" } },
    { "win.page(1)", { "<Alt>2" } },
    { "win.page(2)", { "<Alt>3" } },
    { "win.page(3)", { "<Alt>4" } },
    { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
    { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
    { "win.zoom-fit", { "<Control>0", "<Control>KP_0" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
}

static void
lw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };

  G_APPLICATION_CLASS (lw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (LW_APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  set_accelerators (GTK_APPLICATION (application));
  lw_recovery_offer (GTK_APPLICATION (application));
}

static void
lw_application_shutdown (GApplication *application)
{
  lw_job_wait_for_all ();

  G_APPLICATION_CLASS (lw_application_parent_class)->shutdown (application);
}

static void
lw_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (lw_application_parent_class)->window_added (application, window);

  lw_window_set_up_actions (LW_WINDOW (window));
  lw_window_set_up_images (LW_WINDOW (window));
  lw_window_set_up_opening (LW_WINDOW (window));
  lw_window_set_up_playing (LW_WINDOW (window));
  lw_window_set_up_saving (LW_WINDOW (window));
}

static void
lw_application_activate (GApplication *application)
{
  lw_window_present_new (GTK_APPLICATION (application));
}

static void
lw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));
  LwWindow *window = LW_IS_WINDOW (active) ? LW_WINDOW (active)
                                           : lw_window_present_new (GTK_APPLICATION (application));

  for (int i = 0; i < n_files; i++)
    lw_window_open_file (window, files[i]);
}

static int
lw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("ladderworks %s\n", LW_VERSION);
  return EXIT_SUCCESS;
}

static void
lw_application_class_init (LwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = lw_application_startup;
  application_class->shutdown = lw_application_shutdown;
  application_class->activate = lw_application_activate;
  application_class->open = lw_application_open;
  application_class->handle_local_options = lw_application_handle_local_options;
  GTK_APPLICATION_CLASS (klass)->window_added = lw_application_window_added;
}

static void
lw_application_init (LwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application, _ ("Design Snakes and Ladders boards"));
}

LwApplication *
lw_application_new (void)
{
  return g_object_new (LW_TYPE_APPLICATION, "application-id", LW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
