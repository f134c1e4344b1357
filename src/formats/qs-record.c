#include "qs-record.h"

#include "qs-go-problem.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (qs_record_error_quark, qs_record_error)

static void
clear_record (gpointer data)
{
  QsRecord *record = data;

  qs_go_node_free (record->root);
  g_free (record->file_name);
}

GArray *
qs_record_array_new (void)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (QsRecord));

  g_array_set_clear_func (records, clear_record);
  return records;
}

gboolean
qs_record_get_setup (const QsRecord *self, QsGoSetup *setup, GError **error)
{
  g_return_val_if_fail (self != NULL && setup != NULL, FALSE);

  const char *game = qs_go_node_get (self->root, "GM");
  gint64 game_number = game != NULL ? g_ascii_strtoll (game, NULL, 10) : 1;

  if (game_number > 1) {
    g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_OTHER_GAME,
                 _ ("This is not a game of Go: it has GM[%d], and Go is GM[1]"),
                 (int) MIN (game_number, G_MAXINT));
    return FALSE;
  }

  *setup = qs_go_setup_from_root (self->root);
  if (!qs_go_setup_has_valid_size (setup)) {
    g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_BOARD_SIZE,
                 _ ("The board is %d × %d, but its sides must be from %d to %d"), setup->width,
                 setup->height, QS_GO_MIN_SIZE, QS_GO_MAX_SIZE);
    return FALSE;
  }
  return TRUE;
}

gboolean
qs_record_check_length (guint64 length, GError **error)
{
  if (length <= QS_RECORD_MAX_BYTES)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The file is larger than %d MB"), QS_RECORD_MAX_BYTES >> 20);
  return FALSE;
}

gboolean
qs_record_check_nodes (guint n_nodes, GError **error)
{
  if (n_nodes <= QS_RECORD_MAX_NODES)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("The file has more than %d million nodes"), QS_RECORD_MAX_NODES / 1000000);
  return FALSE;
}

static guint
count_rectangle_points (const QsGoEntry *entry)
{
  QsGoPoint first = QS_GO_NO_POINT;
  QsGoPoint last = QS_GO_NO_POINT;

  if (!qs_go_value_get_pair (entry->value, &first, &last) || !qs_go_is_point_list_id (entry->id))
    return 0;
  return (ABS (qs_go_point_column (last) - qs_go_point_column (first)) + 1) *
         (ABS (qs_go_point_row (last) - qs_go_point_row (first)) + 1);
}

gboolean
qs_record_check_rectangles (const QsRecord *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  guint64 n_points = 0;

  for (const QsGoNode *node = self->root; node != NULL;
       node = qs_go_node_get_following (node, self->root))
    for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
      n_points += count_rectangle_points (&entry);
  if (n_points <= QS_RECORD_MAX_RECTANGLE_POINTS)
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_TOO_LARGE,
               _ ("A game’s rectangles of stones and marks cover more than %d million points"),
               QS_RECORD_MAX_RECTANGLE_POINTS / 1000000);
  return FALSE;
}

void
qs_record_set_no_game_error (GError **error)
{
  g_set_error_literal (
      error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME,
      _ ("There is no game in it: it is not SGF, GIB, NGF, UGF or a text diagram"));
}

GPtrArray *
qs_record_find_problems (const QsRecord *self)
{
  QsGoSetup setup;

  if (!qs_record_get_setup (self, &setup, NULL) || qs_go_setup_read_named_handicap (self->root) > 1)
    return g_ptr_array_new ();
  return qs_go_problem_find_all (self->root);
}
