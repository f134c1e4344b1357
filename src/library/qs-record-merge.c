#include "qs-record-merge.h"

#include <string.h>

typedef struct {
  QsGoNode *kept;
  const QsGoNode *other;
} Pair;

/* Properties */

static void
merge_comment (QsGoNode *kept, const char *id, const char *comment)
{
  const char *own = qs_go_node_get (kept, id);

  if (strstr (own, comment) != NULL)
    return;

  g_autofree char *both =
      strstr (comment, own) != NULL ? g_strdup (comment) : g_strconcat (own, "\n\n", comment, NULL);
  qs_go_node_set (kept, id, both);
}

static gboolean
is_markup_id (const char *id)
{
  static const char *const ids[] = { "TR", "SQ", "CR", "MA", "LB", "AR", "LN", NULL };

  return g_strv_contains (ids, id);
}

static gboolean
is_step_id (const char *id)
{
  static const char *const ids[] = { "B", "W", "AB", "AW", "AE", NULL };

  return g_strv_contains (ids, id);
}

static void
merge_properties (QsGoNode *kept, const QsGoNode *other)
{
  g_autoptr (GString) additions = g_string_new (NULL);
  const char *id = "";
  gboolean is_wanted = FALSE;

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (other, &entry);) {
    if (!g_str_equal (entry.id, id)) {
      id = entry.id;
      is_wanted = !is_step_id (id) && (is_markup_id (id) || qs_go_node_get (kept, id) == NULL);
    }
    if (is_wanted)
      qs_go_block_append (additions, id, entry.value);
    else if (qs_go_is_comment_id (id) || g_str_equal (id, "N"))
      merge_comment (kept, id, entry.value);
  }
  if (additions->len == 0)
    return;

  g_autoptr (GString) block = qs_go_node_dup_block (kept);
  qs_go_node_set_block (kept, g_string_append_len (block, additions->str, (gssize) additions->len));
  qs_go_node_merge_repeats (kept);
}

/* Nodes */

/* One copy may keep a remark or the handicap in a node of its own, where the other has none. */
static gboolean
is_aside (const QsGoNode *node, gboolean is_on_main_line)
{
  return !qs_go_node_has_move (node) && (is_on_main_line || !qs_go_node_sets_up (node));
}

static gboolean
take_same_step (const QsGoNode *a, const QsGoNode *b)
{
  QsGoMove first = qs_go_node_get_move (a);
  QsGoMove second = qs_go_node_get_move (b);

  if (first.color != second.color || first.point != second.point)
    return FALSE;
  if (first.color != QS_GO_EMPTY)
    return TRUE;

  for (QsGoColor color = QS_GO_EMPTY; color != QS_GO_OFF_BOARD; color++) {
    g_auto (GStrv) of_a = qs_go_node_dup_all (a, qs_go_set_up_id (color));
    g_auto (GStrv) of_b = qs_go_node_dup_all (b, qs_go_set_up_id (color));

    if (!g_strv_equal ((const char *const *) of_a, (const char *const *) of_b))
      return FALSE;
  }
  return TRUE;
}

static QsGoNode *
find_counterpart (QsGoNode *parent, const QsGoNode *other, gboolean is_on_main_line)
{
  for (;; parent = parent->first_child) {
    for (QsGoNode *child = parent->first_child; child != NULL; child = child->next_sibling)
      if (take_same_step (child, other))
        return child;
    if (parent->first_child == NULL || !is_aside (parent->first_child, is_on_main_line))
      return NULL;
  }
}

/* Returns the node that has what @other has now. */
static QsGoNode *
merge_child (QsGoNode *parent, const QsGoNode *other, gboolean is_on_main_line)
{
  QsGoNode *kept = find_counterpart (parent, other, is_on_main_line);

  if (kept == NULL && is_aside (other, is_on_main_line))
    kept = parent;
  if (kept != NULL) {
    merge_properties (kept, other);
    return kept;
  }

  g_autoptr (GString) block = qs_go_node_dup_block (other);
  kept = qs_go_node_new ();
  qs_go_node_set_block (kept, block);
  qs_go_node_insert (parent, kept, G_MAXUINT);
  return kept;
}

void
qs_record_merge (QsGoNode *root, const QsGoNode *other)
{
  g_return_if_fail (root != NULL && other != NULL);

  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Pair));
  const QsGoNode *next_on_main_line = other->first_child;

  merge_properties (root, other);
  g_array_append_vals (waiting, &(Pair){ root, other }, 1);
  for (guint i = 0; i < waiting->len; i++) {
    Pair pair = g_array_index (waiting, Pair, i);

    for (const QsGoNode *child = pair.other->first_child; child != NULL;
         child = child->next_sibling) {
      Pair below = { merge_child (pair.kept, child, child == next_on_main_line), child };

      if (child == next_on_main_line)
        next_on_main_line = child->first_child;
      g_array_append_val (waiting, below);
    }
  }
}
