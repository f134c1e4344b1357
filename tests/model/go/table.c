#include "table.h"

#include "qs-engine-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

GSettings *
table_new_settings (void)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (g_getenv ("QS_SCHEMA_DIR"), NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (source, "io.github.queenstone.Queenstone", FALSE);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  GSettings *settings = g_settings_new_full (schema, backend, NULL);

  g_settings_set (settings, "network", "^ay", g_getenv ("QS_RANDOM_NETWORK"));
  return settings;
}

Table *
table_new (QsGoTerms terms, const char *steps)
{
  Table *self = g_new0 (Table, 1);

  g_close (g_file_open_tmp (NULL, &self->log_path, NULL), NULL);

  g_autofree char *text = g_strjoin ("\n", g_getenv ("QS_SCRIPTED_ENGINE"), self->log_path, NULL);
  g_autofree char *words = g_strdelimit (g_strdup (steps), " ", '\n');
  g_autofree char *lines = g_strjoin ("\n", text, words, NULL);
  g_auto (GStrv) command = g_strsplit (lines, "\n", -1);

  if (terms.setup.width == 0)
    terms.setup.width = terms.setup.height = 9;
  self->settings = table_new_settings ();
  qs_engine_settings_set_engine (self->settings, NULL, "Scripted", (const char *const *) command);
  self->library = qs_go_library_new (self->settings);
  self->session = qs_go_session_new (self->library);
  qs_go_session_start_game (self->session, &terms);
  table_follow_session (self);
  return self;
}

void
table_follow_session (Table *self)
{
  self->document = qs_go_session_get_document (self->session);
  self->match = qs_go_session_get_match (self->session);
  self->game = qs_go_session_get_game (self->session);
}

void
table_restart (Table *self)
{
  QsGoDraft *old_draft = qs_go_session_get_draft (self->session);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_true (qs_go_session_flush_draft (self->session, NULL));
  g_object_add_weak_pointer (G_OBJECT (old_draft), (gpointer *) &old_draft);
  g_clear_object (&self->session);

  /* The lock is free once a write that was under way has ended. */
  WAIT_UNTIL (old_draft == NULL);

  g_auto (GStrv) names = qs_go_draft_list ();
  qs_go_draft_recover_async (names[0], keep_result_cb, &result);

  g_autoptr (QsGoDraft) draft = qs_go_draft_recover_finish (await (&result), NULL);
  self->session = qs_go_session_new (self->library);
  qs_go_session_restore (self->session, draft);
  table_follow_session (self);
}

const char *
table_get_trouble (Table *self)
{
  return qs_go_match_get_trouble (self->match);
}

void
table_free (Table *self)
{
  if (self->session != NULL)
    qs_go_draft_discard (qs_go_session_get_draft (self->session));
  g_clear_object (&self->session);
  g_object_unref (self->library);
  g_object_unref (self->settings);
  g_unlink (self->log_path);
  g_free (self->log_path);
  g_free (self);
}

void
table_wait (Table *self)
{
  WAIT_UNTIL (qs_go_match_get_state (self->match) != QS_GO_MATCH_ENGINE_THINKS ||
              table_get_trouble (self) != NULL);
}

void
table_play (Table *self, const char *names)
{
  const QsGoSetup *setup = qs_go_game_get_setup (self->game);
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (char **name = list; *name != NULL; name++) {
    g_autoptr (GError) error = NULL;
    QsGoPoint point = g_str_equal (*name, "pass")
                          ? QS_GO_PASS
                          : qs_go_point_from_name (*name, setup->width, setup->height);

    qs_go_match_play (self->match, point, &error);
    g_assert_no_error (error);
    table_wait (self);
  }
}

char *
table_dup_log (Table *self)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (self->log_path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  return g_strjoinv ("; ", lines);
}

void
table_assert_record (Table *self, const char *part)
{
  g_autoptr (GString) text = g_string_new (NULL);

  qs_collection_to_sgf (qs_go_game_get_collection (self->game), text);
  g_string_replace (text, "\n", "", 0);

  g_autofree char *pattern = g_strconcat ("*", part, "*", NULL);
  if (!g_pattern_match_simple (pattern, text->str))
    g_error ("No %s in %s", part, text->str);
}

void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

GAsyncResult *
await (GAsyncResult **slot)
{
  WAIT_UNTIL (*slot != NULL);
  return *slot;
}
