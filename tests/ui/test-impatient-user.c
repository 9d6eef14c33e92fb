/* A seeded, impatient user edits, undoes, changes the rules and the look, opens files and closes
 * windows while runs, searches and animations are going. Warnings are fatal, and the sanitizers
 * watch.
 *
 * A seed repeats its run. Nothing here reads a clock, and a step that depends on the outcome of
 * some work waits for that work, though for no other. */

#include "core/lw-validator.h"
#include "formats/lw-board-file.h"
#include "support/lw-test.h"
#include "ui/look/lw-look-panel.h"
#include "ui/lw-application.h"
#include "ui/lw-window-commands.h"

#define STEPS 120
#define MAX_WINDOWS 2

static GtkApplication *application;
static LwRandom chance;
static int n_live_windows;
static gboolean dawdling; /* far more comes in between the steps, as on a slow machine */

#define PICK(array) ((array)[lw_random_below (&chance, G_N_ELEMENTS (array))])

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for_frame (LwWindow *window)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (frames, "after-paint", G_CALLBACK (raise_flag),
                                             &painted);

  gdk_frame_clock_request_phase (frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (painted);
  g_signal_handler_disconnect (frames, handler);
}

/* The application lists its windows by focus, which comes when it comes. */
static LwWindow *
find_oldest_window (void)
{
  GtkApplicationWindow *oldest = NULL;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (oldest == NULL
        || gtk_application_window_get_id (link->data) < gtk_application_window_get_id (oldest))
      oldest = link->data;
  return oldest != NULL ? LW_WINDOW (oldest) : lw_window_present_new (application);
}

/* Lets nothing come in, or a few events, or a frame, or the first figures. */
static void
fidget (void)
{
  LwWindow *window = find_oldest_window ();
  LwLiveFigures *figures = lw_window_get_workspace (window)->figures;
  int patience = lw_random_below (&chance, 8);

  for (int i = 0; i < patience; i++)
    g_main_context_iteration (NULL, FALSE);
  if (patience >= 4 || dawdling)
    wait_for_frame (window);
  if (patience == 7)
    WAIT_UNTIL (lw_live_figures_get_current (figures) != NULL
                || lw_live_figures_get_error (figures) != NULL);
}

static void
drag (LwWindow *window, const LwWorkspace *workspace)
{
  int squares = lw_workspace_get_design (workspace)->squares;
  int from = lw_random_below (&chance, squares + 1);
  int to = from - 30 + lw_random_below (&chance, 61);
  LwJumpKind kind = lw_random_below (&chance, LW_MISS + 1);

  to = to <= squares ? to : -1;
  if (from > 0 && kind >= LW_GO)
    lw_editor_give_effect (workspace->editor, from, kind, kind == LW_MISS);
  lw_editor_press (workspace->editor, from,
                   lw_random_below (&chance, 2) ? LW_GRIP_SQUARE
                                                : lw_random_below (&chance, LW_GRIP_BEND + 1));
  if (lw_editor_holds_bend (workspace->editor))
    lw_editor_pull (workspace->editor, to - from);
  lw_editor_hover (workspace->editor, to);
  if (lw_random_below (&chance, 4) > 0)
    lw_editor_release (workspace->editor, to, from != to);
}

static void
use_action (LwWindow *window, const LwWorkspace *workspace)
{
  static const char *const actions[] = {
    "undo",
    "undo",
    "redo",
    "cancel",
    "delete-jump",
    "zoom-in",
    "zoom-fit",
    "page(0)",
    "page(1)",
    "page(2)",
    "example::garden",
    "new::standard",
    "example::party",
    "example::leela",
    "page(3)",
    "remove-image(-1)",
  };
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  ck_assert (g_action_parse_detailed_name (PICK (actions), &name, &target, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

static void
change_rules (LwWindow *window, const LwWorkspace *workspace)
{
  g_autoptr (LwDesign) other = lw_test_random_design (&chance, 10);
  LwDesignFields fields = *lw_workspace_get_design (workspace);

  fields.rules = other->rules;
  fields.rules.capture = lw_random_below (&chance, 2);
  fields.players = 1 + lw_random_below (&chance, LW_MAX_PLAYERS);
  fields.target = (LwTarget){ LW_TARGET_SLOWEST };
  lw_document_apply (workspace->document, &fields, NULL);
}

static void
open_file (LwWindow *window, const LwWorkspace *workspace)
{
  static const char *const names[] = {
    "boards/classic.ladders", "boards/slowest-known.ladders",
    "boards/walled.ladders",  "boards/thirty.ladders",
    "imports/dicts.py",       "invalid/last-square.ladders",
  };
  g_autofree char *path = lw_test_case_path (PICK (names));
  g_autoptr (GFile) file = g_file_new_for_path (path);

  lw_window_open_file (window, file);
  WAIT_UNTIL (!g_application_get_is_busy (G_APPLICATION (application)));
}

static void
play (LwWindow *window, const LwWorkspace *workspace)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "i", 1);
  lw_playback_set_speed (workspace->playback, 16);
  lw_playback_set_running (workspace->playback, TRUE);
  if (lw_random_below (&chance, 4) == 0)
    lw_playback_skip (workspace->playback);
}

/* It ends with the board opened afresh, or the window would ask before it closes. */
static void
play_with_a_class (LwWindow *window, const LwWorkspace *workspace)
{
  static void (*const deeds[]) (LwPlayback *) = { lw_playback_settle, lw_playback_settle,
                                                  lw_playback_send_back, lw_playback_take_back };
  g_autoptr (LwDesign) design = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.present", NULL);
  lw_playback_set_player (workspace->playback, 0, "<b>&", lw_random_below (&chance, 2));
  for (int i = 0; i < 3; i++)
    {
      lw_playback_throw (workspace->playback);
      PICK (deeds) (workspace->playback);
      wait_for_frame (window);
    }
  design = lw_design_new (lw_workspace_get_design (workspace));
  lw_document_reset (workspace->document, design, FALSE);
}

static void
run_games (LwWindow *window, const LwWorkspace *workspace)
{
  lw_overlay_set_kind (workspace->overlay, lw_random_below (&chance, LW_OVERLAY_SEARCH + 1));
  if (lw_random_below (&chance, 4) == 0)
    lw_overlay_watch_search (workspace->overlay, TRUE);
  if (lw_random_below (&chance, 3) == 0)
    lw_runner_cancel (workspace->runner);
  else
    lw_runner_run (workspace->runner, lw_random_below (&chance, 2) ? LW_MAX_GAMES : 100, 1);
}

/* A replay turns the page, which ends any gesture, so it is waited for. */
static void
replay_game (LwWindow *window, const LwWorkspace *workspace)
{
  gboolean begun = FALSE;
  gulong handler;

  lw_runner_run (workspace->runner, 10, 1);
  WAIT_UNTIL (!lw_runner_is_running (workspace->runner));
  if (!lw_runner_can_replay (workspace->runner))
    return;

  handler = g_signal_connect_swapped (workspace->playback, "replaying", G_CALLBACK (raise_flag),
                                      &begun);
  lw_runner_replay (workspace->runner, lw_random_below (&chance, 2));
  WAIT_UNTIL (begun);
  g_signal_handler_disconnect (workspace->playback, handler);
}

static void
close_window (LwWindow *window, const LwWorkspace *workspace)
{
  lw_document_mark_saved (workspace->document, lw_workspace_get_design (workspace));
  gtk_window_close (GTK_WINDOW (window));
}

static void
list_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_visible (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_POPOVER (widget))
    return;

  /* The buttons with actions ask for files, or open other windows. */
  if ((GTK_IS_BUTTON (widget) && gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) == NULL)
      || GTK_IS_ENTRY (widget) || GTK_IS_SCALE (widget))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_controls (child, controls);
}

static GtkWidget *
find_below (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_below (child, type);
  return found;
}

/* Selects a square on Look, and tries a few of the page's controls. None may touch the game. */
static void
change_look (LwWindow *window, const LwWorkspace *workspace)
{
  g_autoptr (LwDesign) before = lw_design_ref (lw_workspace_get_design (workspace));
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  LwFigures *figures = lw_live_figures_get_current (workspace->figures);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "i", 3);
  lw_editor_select (workspace->editor, LW_NO_JUMP);
  g_signal_emit_by_name (find_below (GTK_WIDGET (window), LW_TYPE_BOARD_VIEW), "pressed",
                         lw_random_below (&chance, before->squares + 1), 0);
  list_controls (find_below (GTK_WIDGET (window), LW_TYPE_LOOK_PANEL), controls);
  for (int i = 0; i < 3; i++)
    {
      GtkWidget *control = controls->pdata[lw_random_below (&chance, (int) controls->len)];

      if (GTK_IS_ENTRY (control))
        gtk_editable_insert_text (GTK_EDITABLE (control), "<&> ", -1, &(int){ 0 });
      else if (GTK_IS_SCALE (control))
        gtk_range_set_value (GTK_RANGE (control), lw_random_below (&chance, 101));
      else
        g_signal_emit_by_name (control, "clicked");
    }
  ck_assert_ptr_null (lw_editor_get_gesture (workspace->editor));
  ck_assert (lw_design_same_game (before, lw_workspace_get_design (workspace)));
  ck_assert_ptr_eq (lw_live_figures_get_current (workspace->figures), figures);
}

/* Pastes an image, sound or not, and perhaps closes the window before it has arrived. */
static void
paste_image (LwWindow *window, const LwWorkspace *workspace)
{
  static const char *const images[] = {
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>",
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 1'><circle r='1'/></svg>",
    "<svg><broken",
  };
  const char *image = PICK (images);
  g_autoptr (GBytes) bytes = g_bytes_new_static (image, strlen (image));
  g_autoptr (GdkContentProvider)
      offer = gdk_content_provider_new_for_bytes ("image/svg+xml", bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), offer);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.paste-image", "i",
                              LW_SLOT_LOGO + lw_random_below (&chance, 5));
  if (lw_random_below (&chance, 4) == 0)
    close_window (window, workspace);
  WAIT_UNTIL (!g_application_get_is_busy (G_APPLICATION (application)));
}

/* Returns the newest window over @parent that is on screen, or NULL. */
static GtkWindow *
find_dialog (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

/* Opens a dialog and walks away from it, with the generator's search going. */
static void
open_dialog (LwWindow *window, const LwWorkspace *workspace)
{
  static const char *const actions[] = { "generate",   "generate",    "export",
                                         "compare",    "rules",       "enter-numbers",
                                         "add-ladder", "add-special", "captions" };
  const char *action = PICK (actions);
  GtkWindow *dialog = find_dialog (GTK_WINDOW (window));

  if (dialog != NULL)
    gtk_window_close (dialog);

  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
  dialog = find_dialog (GTK_WINDOW (window));
  if (g_str_equal (action, "generate") && gtk_window_get_default_widget (dialog) != NULL)
    g_signal_emit_by_name (gtk_window_get_default_widget (dialog), "clicked");
}

static void
count_off (gpointer data, GObject *window)
{
  n_live_windows--;
}

static void
count_in (GtkApplication *source, GtkWindow *window)
{
  n_live_windows++;
  g_object_weak_ref (G_OBJECT (window), count_off, NULL);
}

/* Adds what the step began with to @diary. */
static void
take_step (GString *diary)
{
  static void (*const whims[]) (LwWindow *, const LwWorkspace *) = {
    drag,         drag,        drag,
    drag,         use_action,  use_action,
    use_action,   use_action,  change_rules,
    open_file,    play,        play,
    run_games,    run_games,   open_dialog,
    close_window, replay_game, change_look,
    change_look,  paste_image, play_with_a_class,
  };
  LwWindow *window = find_oldest_window ();
  guint n_windows = g_list_length (gtk_application_get_windows (application));
  const LwWorkspace *workspace = lw_window_get_workspace (window);
  g_autoptr (GBytes) board = lw_board_file_write (lw_workspace_get_design (workspace));

  ck_assert (lw_validate_possible (lw_workspace_get_design (workspace), NULL));
  g_string_append_printf (diary, "%u %d %x, ", n_windows,
                          lw_editor_get_selected (workspace->editor), g_bytes_hash (board));
  if (n_windows > MAX_WINDOWS)
    close_window (window, workspace);
  else
    PICK (whims) (window, workspace);
  fidget ();
}

static void
start_application (void)
{
  application = GTK_APPLICATION (lw_application_new ());
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  ck_assert (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_signal_connect (application, "window-added", G_CALLBACK (count_in), NULL);
  lw_job_wait_for_all ();
}

static void
end_application (void)
{
  g_clear_object (&application);
}

/* Returns the diary of the run, after which every window has been freed. */
static char *
run (int seed, int steps)
{
  GString *diary = g_string_new (NULL);

  lw_random_init (&chance, seed, 0);
  for (int step = 0; step < steps; step++)
    take_step (diary);

  while (gtk_application_get_windows (application) != NULL)
    close_window (find_oldest_window (), lw_window_get_workspace (find_oldest_window ()));
  lw_job_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  ck_assert_int_eq (n_live_windows, 0);
  return g_string_free (diary, FALSE);
}

START_TEST (nothing_breaks_and_every_window_is_freed) { g_free (run (_i, STEPS)); }
END_TEST

START_TEST (a_seed_repeats_its_run_at_another_pace)
{
  g_autofree char *hasty = run (1000, STEPS / 2);

  dawdling = TRUE;
  lw_assert_takes (run (1000, STEPS / 2), hasty);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  const char *seeds = g_getenv ("LW_IMPATIENT_SEEDS");

  tcase_add_checked_fixture (tests, start_application, end_application);
  tcase_add_loop_test (tests, nothing_breaks_and_every_window_is_freed, 0,
                       seeds != NULL ? (int) g_ascii_strtoll (seeds, NULL, 10) : 2);
  tcase_add_test (tests, a_seed_repeats_its_run_at_another_pace);
}
