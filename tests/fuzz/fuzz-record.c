/* Reads any bytes, uses what it read, and checks that what it writes reads back exactly. */
#include "qs-go-figure-text.h"
#include "qs-go-info.h"
#include "qs-go-tree-map.h"
#include "qs-loader.h"
#include "qs-warnings.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

static void
use_game (const QsCollection *collection)
{
  const QsRecord *record = qs_collection_get (collection, qs_collection_find_game (collection));
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (record->root);
  g_autoptr (GPtrArray) words = qs_warnings_new (collection, record);

  qs_go_cursor_go_to_end (cursor);
  qs_go_tree_map_free (qs_go_tree_map_new (record->root));

  g_autoptr (GPtrArray) position = qs_go_figures_for_position (cursor, TRUE);
  GPtrArray *numbered =
      qs_go_figures_for_moves (cursor, 1, 100, 40, (QsGoFigureOptions){ 0 }, NULL);
  g_clear_pointer (&numbered, g_ptr_array_unref);

  g_ptr_array_add (words, qs_go_figure_to_text (g_ptr_array_index (position, 0)));
  g_ptr_array_add (words, qs_go_info_dup_title (record->root));
  g_ptr_array_add (words, qs_go_info_dup_result (record->root));
  for (guint i = 0; i < words->len; i++)
    g_assert_true (g_utf8_validate (g_ptr_array_index (words, i), -1, NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (data, (gssize) length, NULL);
  g_autoptr (GString) rewritten = g_string_new (NULL);
  g_autoptr (GString) written = g_string_new (NULL);
  g_autoptr (QsCollection) collection = qs_load_stream (stream, NULL, NULL, NULL);

  if (collection == NULL)
    return 0;
  use_game (collection);
  qs_collection_to_sgf (collection, written);

  g_autoptr (QsCollection) again = qs_collection_restore (written->str, NULL);
  g_assert_nonnull (again);
  qs_collection_to_sgf (again, rewritten);
  g_assert_cmpstr (rewritten->str, ==, written->str);
  return 0;
}
