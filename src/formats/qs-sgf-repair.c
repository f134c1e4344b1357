#include "qs-sgf.h"

#include "qs-go-value.h"
#include "qs-sgf-handicap.h"
#include "qs-sgf-info.h"
#include "qs-sgf-scan.h"

#include <string.h>

/* Points */

static gboolean
is_on_board (QsGoPoint point, const QsGoSetup *setup)
{
  return qs_go_point_is_intersection (point) && qs_go_point_column (point) < setup->width &&
         qs_go_point_row (point) < setup->height;
}

static QsGoPoint
read_nonstandard_point (const char *value, const QsGoSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *value != '\0'; value++)
    if (!g_ascii_isspace (*value) && *value != '\\')
      g_string_append_c (text, *value);

  if (MAX (setup->width, setup->height) <= 26)
    g_string_ascii_down (text);
  if (g_ascii_strcasecmp (text->str, "pass") == 0)
    return QS_GO_PASS;

  QsGoPoint point = qs_go_point_from_sgf (text->str);
  return point != QS_GO_NO_POINT ? point
                                 : qs_go_point_from_name (text->str, setup->width, setup->height);
}

/* Returns whether @value must be replaced with @repaired. What cannot be understood is kept. */
static gboolean
repair_point (const char *id, const char *value, const QsGoSetup *setup, QsGoName *repaired,
              QsRepairs *repairs)
{
  QsGoPoint first = QS_GO_NO_POINT;
  QsGoPoint last = QS_GO_NO_POINT;
  gboolean is_move = qs_sgf_is_move (id);

  if (value[0] == '\0' || is_on_board (qs_go_point_from_sgf (value), setup) ||
      (!is_move && qs_go_value_get_rectangle (value, &first, &last) && is_on_board (last, setup)))
    return FALSE;

  QsGoPoint point = read_nonstandard_point (value, setup);
  if (is_move && point == qs_go_point (19, 19) && !is_on_board (point, setup)) {
    point = QS_GO_PASS; /* "tt" was the standard before FF[4]. */
  } else if (is_on_board (point, setup) || (is_move && point == QS_GO_PASS)) {
    *repairs |= QS_REPAIR_POINT_NOTATION;
  } else {
    *repairs |= QS_REPAIR_BAD_POINT;
    return FALSE;
  }
  *repaired = qs_go_point_to_sgf (point);
  return TRUE;
}

static gboolean
is_joined_list (const QsGoEntry *entry)
{
  return strchr (entry->value, ',') != NULL && qs_go_is_point_list_id (entry->id);
}

/* Some libraries write "AB[cc,gc]" for "AB[cc][gc]". */
static void
split_joined_lists (QsGoNode *node, QsRepairs *repairs)
{
  gboolean faulty = FALSE;

  for (QsGoEntry entry = { 0 }; !faulty && qs_go_node_iterate (node, &entry);)
    faulty = is_joined_list (&entry);
  if (!faulty)
    return;

  g_autoptr (GString) block = g_string_new (NULL);
  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);) {
    if (!is_joined_list (&entry)) {
      qs_go_block_append (block, entry.id, entry.value);
      continue;
    }

    /* A backslash must not come to end a value, where it would escape the bracket. */
    g_autofree char *list = g_strdelimit (g_strdup (entry.value), "\\]", ' ');
    g_auto (GStrv) points = g_strsplit (list, ",", -1);
    for (char **point = points; *point != NULL; point++)
      if (g_strstrip (*point)[0] != '\0')
        qs_go_block_append (block, entry.id, *point);
  }
  qs_go_node_set_block (node, block);
  *repairs |= QS_REPAIR_POINT_NOTATION;
}

static void
repair_points (QsGoNode *node, const QsGoSetup *setup, QsRepairs *repairs)
{
  gboolean faulty = FALSE;
  QsGoName repaired;

  for (QsGoEntry entry = { 0 }; !faulty && qs_go_node_iterate (node, &entry);)
    faulty = qs_sgf_holds_stones (entry.id) &&
             repair_point (entry.id, entry.value, setup, &repaired, repairs);
  if (!faulty)
    return;

  g_autoptr (GString) block = g_string_new (NULL);
  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);) {
    faulty = qs_sgf_holds_stones (entry.id) &&
             repair_point (entry.id, entry.value, setup, &repaired, repairs);
    qs_go_block_append (block, entry.id, faulty ? repaired.text : entry.value);
  }
  qs_go_node_set_block (node, block);
}

/* The size */

void
qs_sgf_repair_root (QsRecord *record)
{
  g_return_if_fail (record != NULL);

  QsGoNode *second = record->root->first_child;

  if (second == NULL || qs_go_node_get (record->root, "SZ") != NULL ||
      qs_go_node_get (second, "SZ") == NULL)
    return;
  qs_go_node_set (record->root, "SZ", qs_go_node_get (second, "SZ"));
  record->repairs |= QS_REPAIR_SIZE;
}

static void
repair_size (QsRecord *record, const QsGoSetup *setup)
{
  const char *value = qs_go_node_get (record->root, "SZ");

  if (value != NULL && (value[0] == '\0' || value[strspn (value, "0123456789:")] != '\0')) {
    qs_go_setup_write_size (setup, record->root);
    record->repairs |= QS_REPAIR_SIZE;
  }
}

void
qs_sgf_repair (QsRecord *record, const QsGoSetup *setup)
{
  g_return_if_fail (record != NULL && setup != NULL);

  for (QsGoNode *node = record->root; node != NULL;
       node = qs_go_node_get_following (node, record->root)) {
    split_joined_lists (node, &record->repairs);
    repair_points (node, setup, &record->repairs);
  }
  repair_size (record, setup);
  qs_sgf_repair_nihon_kiin_header (record);
  qs_sgf_repair_komi (record);
  qs_sgf_repair_handicap (record, setup);
}
