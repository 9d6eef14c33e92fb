/* What is remembered from one start to the next. */

#include "config.h"

#include "ui/lw-settings.h"

#include "formats/lw-file.h"
#include "model/lw-property.h"

#define MAX_RECENT 8

GSettings *
lw_settings_new (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (system != NULL)
    schema = g_settings_schema_source_lookup (system, LW_APPLICATION_ID, TRUE);

  /* The prefix need not be one that the desktop looks in. */
  if (schema == NULL)
    own = g_settings_schema_source_new_from_directory (LW_SCHEMADIR, NULL, FALSE, NULL);
  if (own != NULL)
    schema = g_settings_schema_source_lookup (own, LW_APPLICATION_ID, FALSE);

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

void
lw_settings_restore_size (GSettings *settings, GtkWindow *window)
{
  if (settings == NULL)
    return;

  gtk_window_set_default_size (window, g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

void
lw_settings_store_size (GSettings *settings, GtkWindow *window)
{
  int width;
  int height;

  if (settings == NULL)
    return;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
lw_settings_note_file (GSettings *settings, GFile *file, gboolean usable)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = NULL;
  const char *uris[MAX_RECENT + 1] = { NULL };
  int n_uris = 0;

  if (settings == NULL)
    return;

  if (usable)
    uris[n_uris++] = uri;
  old = g_settings_get_strv (settings, "recent-files");
  for (int i = 0; old[i] != NULL && n_uris < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[n_uris++] = old[i];
  g_settings_set_strv (settings, "recent-files", uris);
}

static void
fill_recent (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, key);

  g_menu_remove_all (menu);
  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = lw_file_dup_name (file);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      /* A single underscore would mark a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}

void
lw_settings_bind_recent (GSettings *settings, GMenu *menu)
{
  if (settings == NULL)
    return;

  lw_observe (settings, "changed::recent-files", fill_recent, menu);
  fill_recent (menu, "recent-files", settings);
}

static void
store_players (GSettings *settings, LwPlayback *playback)
{
  const LwPlayer *seats = lw_playback_get_state (playback)->game.seats;
  GVariantBuilder players = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sb)"));

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    g_variant_builder_add (&players, "(sb)", seats[seat].name, seats[seat].computer);
  g_settings_set_value (settings, "players", g_variant_builder_end (&players));
}

void
lw_settings_bind_players (GSettings *settings, LwPlayback *playback)
{
  g_autoptr (GVariantIter) players = NULL;
  const char *name;
  gboolean computer;

  if (settings == NULL)
    return;

  g_settings_get (settings, "players", "a(sb)", &players);
  for (int seat = 0;
       seat < LW_MAX_PLAYERS && g_variant_iter_next (players, "(&sb)", &name, &computer); seat++)
    lw_playback_set_player (playback, seat, name, computer);
  lw_observe (playback, "players-changed", store_players, settings);
}
