/* Given the dead stones of real games, the count must be the recorded one. */
#include "qs-go-cursor.h"
#include "qs-go-score.h"
#include "qs-loader.h"

#include <json-glib/json-glib.h>

static void
check_game (const char *folder, JsonObject *expected)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (folder, json_object_get_string_member (expected, "file"), NULL);
  g_autoptr (QsCollection) collection = qs_load_file (file, NULL, NULL, NULL);
  QsGoNode *root = qs_collection_get (collection, 0)->root;
  QsGoSetup setup = qs_go_setup_from_root (root);
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &setup);
  JsonArray *names = json_object_get_array_member (expected, "dead");
  QsGoDead dead = { 0 };
  QsGoScore score;

  for (guint i = 0; i < json_array_get_length (names); i++)
    dead.at[qs_go_point_from_sgf (json_array_get_string_element (names, i))] = TRUE;
  qs_go_cursor_go_to_depth (cursor, G_MAXUINT);
  qs_go_score_count (&score, qs_go_cursor_get_position (cursor), &setup, &dead);

  g_autofree char *result = qs_go_score_dup_result (&score);
  g_test_message ("%s", g_file_peek_path (file));
  g_assert_cmpstr (result, ==, json_object_get_string_member (expected, "result"));
  g_assert_cmpint (score.gaps.length, ==, 0);
}

static void
test_recorded_results (void)
{
  if (g_getenv ("QS_REFERENCE_DATA") == NULL) {
    g_test_skip ("QS_REFERENCE_DATA is not set");
    return;
  }

  g_autofree char *folder = g_build_filename (g_getenv ("QS_REFERENCE_DATA"), "scoring", NULL);
  g_autofree char *path = g_build_filename (folder, "expected.jsonl", NULL);
  g_autofree char *text = NULL;
  int n_checked = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (JsonNode) node = json_from_string (*line, NULL);

    if (json_object_has_member (json_node_get_object (node), "result")) {
      check_game (folder, json_node_get_object (node));
      n_checked++;
    }
  }
  g_assert_cmpint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/recorded-results", test_recorded_results);
  return g_test_run ();
}
