#include "qs-import.h"

#include "qs-go-handicap.h"
#include "qs-go-value.h"

#include <string.h>

#define LARGEST_NUMBER 1000000

/* Finding the end of a longer list of children for each new one would take long. */
#define MAX_ORDERED_VARIATIONS 64

gboolean
qs_import_next_line (const char **text, GString *line)
{
  gsize length = strcspn (*text, "\r\n");

  if (**text == '\0')
    return FALSE;

  g_string_append_len (g_string_truncate (line, 0), *text, (gssize) length);
  g_string_truncate (line, strlen (g_strstrip (line->str)));
  *text += length;
  if (**text == '\r')
    (*text)++;
  if (**text == '\n')
    (*text)++;
  return TRUE;
}

int
qs_import_to_number (const char *text)
{
  gint64 number = g_ascii_strtoll (text, NULL, 10);

  return (int) CLAMP (number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

void
qs_import_begin (QsImport *self)
{
  *self = (QsImport){ .record.root = qs_go_node_new (), .n_nodes = 1 };
  self->last = self->record.root;
}

void
qs_import_branch (QsImport *self, QsGoNode *node)
{
  self->last = node;
}

gboolean
qs_import_add_node (QsImport *self, GError **error)
{
  self->n_nodes++;
  if (!qs_record_check_nodes (self->n_nodes, error))
    return FALSE;

  QsGoNode *node = qs_go_node_new ();
  qs_go_node_insert (self->last, node, MAX_ORDERED_VARIATIONS);
  self->last = node;
  return TRUE;
}

gboolean
qs_import_add_move (QsImport *self, QsGoColor color, QsGoPoint point, GError **error)
{
  if (!qs_import_add_node (self, error))
    return FALSE;

  qs_go_node_set (self->last, qs_go_color_letter (color), qs_go_point_to_sgf (point).text);
  return TRUE;
}

gboolean
qs_import_follow_move (QsImport *self, QsGoMove move, GError **error)
{
  QsGoNode *known = qs_go_node_find_child (self->last, move);

  if (known == NULL)
    return qs_import_add_move (self, move.color, move.point, error);
  self->last = known;
  return TRUE;
}

void
qs_import_set_stones (QsGoNode *node, const QsGoBoard *board)
{
  QS_GO_FOREACH_PLAYER (color) {
    QsGoPoints stones = { 0 };

    for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
      if (qs_go_board_get (board, point) == color)
        qs_go_points_add (&stones, point);
    qs_go_node_set_points (node, qs_go_set_up_id (color), &stones);
  }
}

void
qs_import_set_text (QsImport *self, const char *id, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (trimmed[0] != '\0')
    qs_go_node_set_text (self->record.root, id, trimmed);
}

/* From "2016- 3-26-17-29", "2012年11月22日" or "20170316 [09:37]". */
void
qs_import_set_date (QsImport *self, const char *text)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("([0-9]{4})[^0-9]{0,3}([0-9]{1,2})[^0-9]{0,3}([0-9]{1,2})", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (pattern, text, 0, &match)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);
    g_autofree char *date = g_strdup_printf (
        "%s-%02d-%02d", parts[1], qs_import_to_number (parts[2]), qs_import_to_number (parts[3]));

    qs_import_set_text (self, "DT", date);
  }
}

void
qs_import_set_result (QsImport *self, QsGoColor winner, const char *margin)
{
  g_autofree char *result = g_strconcat (winner == QS_GO_BLACK ? "B+" : "W+", margin, NULL);

  qs_import_set_text (self, "RE", result);
}

static void
write_handicap (const QsGoSetup *setup, QsGoNode *root)
{
  gboolean fits = setup->width <= QS_GO_MAX_SIZE &&
                  setup->handicap <= qs_go_handicap_get_max (setup->width, setup->height, FALSE);

  if (fits && qs_go_node_get (root, "AB") == NULL)
    qs_go_setup_write_fixed_handicap (setup, root);
  else
    qs_go_setup_write_named_handicap (setup, root);
}

GArray *
qs_import_end (QsImport *self, const QsGoSetup *setup, gboolean ok)
{
  g_autoptr (GArray) records = qs_record_array_new ();

  qs_go_setup_write_size (setup, self->record.root);
  qs_go_setup_write_komi (setup, self->record.root);
  if (setup->handicap >= 2)
    write_handicap (setup, self->record.root);

  g_array_append_val (records, self->record);
  return ok ? g_steal_pointer (&records) : NULL;
}

gboolean
qs_import_collect (GArray *records, GArray *game, guint *n_nodes, GError **error)
{
  g_autofree QsRecord *record = g_array_steal (game, NULL);

  g_array_append_val (records, *record);
  *n_nodes += qs_go_node_count (record->root);
  return qs_record_check_nodes (*n_nodes, error);
}
