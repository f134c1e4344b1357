#include "qs-engine-settings.h"

#include "qs-go-bot.h"
#include "qs-gtp-command.h"
#include "qs-gtp-engine.h"
#include "qs-network-monitor.h"

#define GNU_GO "GNU Go"
#define DEBIAN_GNU_GO "/usr/games/gnugo" /* Not on every PATH. */

static GStrv
find_gnu_go (void)
{
  g_autofree char *path = g_find_program_in_path ("gnugo");
  const char *command[] = { path != NULL ? path : DEBIAN_GNU_GO, "--mode", "gtp", NULL };

  return g_file_test (command[0], G_FILE_TEST_IS_EXECUTABLE) ? g_strdupv ((GStrv) command) : NULL;
}

static GStrv
dup_added_command (GSettings *settings, const char *name)
{
  g_autoptr (GVariant) engines = g_settings_get_value (settings, "engines");
  g_auto (GStrv) command = NULL;

  g_variant_lookup (engines, name, "^as", &command);
  return command != NULL && command[0] != NULL ? g_steal_pointer (&command) : NULL;
}

gboolean
qs_engine_settings_is_added (GSettings *settings, const char *name)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), FALSE);

  g_auto (GStrv) command = dup_added_command (settings, name);

  return command != NULL;
}

GStrv
qs_engine_settings_list_engines (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  g_autoptr (GVariantIter) engines = NULL;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) gnu_go = find_gnu_go ();
  char *name = NULL;

  /* Names are copied: a lookup can repack the setting, and free what a pointer points to. */
  g_settings_get (settings, "engines", "a{sas}", &engines);
  while (g_variant_iter_loop (engines, "{sas}", &name, NULL))
    if (qs_engine_settings_is_added (settings, name))
      g_strv_builder_add (names, name);
  if (gnu_go != NULL && !qs_engine_settings_is_added (settings, GNU_GO))
    g_strv_builder_add (names, GNU_GO);
  return g_strv_builder_end (names);
}

GStrv
qs_engine_settings_dup_command (GSettings *settings, const char *name)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  GStrv command = dup_added_command (settings, name);

  return command == NULL && g_str_equal (name, GNU_GO) ? find_gnu_go () : command;
}

void
qs_engine_settings_set_engine (GSettings *settings, const char *old_name, const char *name,
                               const char *const *command)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_autoptr (GVariant) engines = g_settings_get_value (settings, "engines");
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sas}"));
  gboolean is_still_to_add = name != NULL;

  for (gsize i = 0; i < g_variant_n_children (engines); i++) {
    g_autoptr (GVariant) engine = g_variant_get_child_value (engines, i);
    const char *each = NULL;

    g_variant_get_child (engine, 0, "&s", &each);
    if (g_strcmp0 (each, old_name) != 0) {
      g_variant_builder_add_value (&builder, engine);
    } else if (is_still_to_add) {
      g_variant_builder_add (&builder, "{s^as}", name, command);
      is_still_to_add = FALSE;
    }
  }
  if (is_still_to_add)
    g_variant_builder_add (&builder, "{s^as}", name, command);
  g_settings_set_value (settings, "engines", g_variant_builder_end (&builder));
}

static char *
dup_command_line (GSettings *settings, const char *name)
{
  g_auto (GStrv) command = qs_engine_settings_dup_command (settings, name);

  return command != NULL ? qs_gtp_command_format ((const char *const *) command) : NULL;
}

gboolean
qs_engine_settings_is_analyser (GSettings *settings, const char *name)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), FALSE);

  g_auto (GStrv) known = g_settings_get_strv (settings, "analysing-commands");
  g_autofree char *line = dup_command_line (settings, name);

  return line != NULL && g_strv_contains ((const char *const *) known, line);
}

void
qs_engine_settings_remember_analyser (GSettings *settings, const char *name)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_auto (GStrv) names = qs_engine_settings_list_engines (settings);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  /* The list is made anew, which forgets the commands that no engine has any more. */
  for (char **each = names; *each != NULL; each++) {
    g_autofree char *line = dup_command_line (settings, *each);

    if (g_str_equal (*each, name) || qs_engine_settings_is_analyser (settings, *each))
      g_strv_builder_add (builder, line);
  }

  g_auto (GStrv) lines = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "analysing-commands", (const char *const *) lines);
}

int
qs_engine_settings_get_patience (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), 0);

  return g_settings_get_int (settings, "engine-patience");
}

static const char *
get_network_key (QsBotRole role)
{
  return role == QS_BOT_ROLE_HUMAN ? "human-network" : "network";
}

char *
qs_engine_settings_dup_network (GSettings *settings, QsBotRole role)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  char *path = NULL;

  g_settings_get (settings, get_network_key (role), "^ay", &path);
  return path;
}

void
qs_engine_settings_set_network (GSettings *settings, QsBotRole role, const char *path)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_settings_set (settings, get_network_key (role), "^ay", path);
}

gboolean
qs_engine_settings_has_human_network (GSettings *settings)
{
  g_autofree char *chosen = qs_engine_settings_dup_network (settings, QS_BOT_ROLE_HUMAN);

  if (g_file_test (chosen, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_auto (GStrv) installed = qs_bot_installed_list (QS_BOT_ROLE_HUMAN);
  return installed[0] != NULL;
}

void
qs_engine_settings_follow_networks (GSettings *settings, GCallback callback, gpointer object)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_signal_connect_object (settings, "changed::network", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::human-network", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_network_monitor_get_default (), "networks-changed", callback, object,
                           G_CONNECT_SWAPPED);
}

QsGoEngine *
qs_engine_settings_new_bot (GSettings *settings, QsBotRole role)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  g_autofree char *path = qs_engine_settings_dup_network (settings, QS_BOT_ROLE_STRONGEST);
  g_autofree char *human_path = qs_engine_settings_dup_network (settings, QS_BOT_ROLE_HUMAN);

  return qs_go_bot_new (role, path, human_path);
}

QsGoEngine *
qs_engine_settings_new_analyser (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  g_autofree char *name = g_settings_get_string (settings, "analysis-engine");
  g_auto (GStrv) command = qs_engine_settings_dup_command (settings, name);

  if (command == NULL)
    return qs_engine_settings_new_bot (settings, QS_BOT_ROLE_QUICK);

  QsGoEngine *engine = qs_gtp_engine_new ((const char *const *) command);
  qs_go_engine_set_patience (engine, qs_engine_settings_get_patience (settings));
  return engine;
}
