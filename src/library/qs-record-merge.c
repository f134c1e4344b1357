#include "qs-record-merge.h"

#include <string.h>

#define LABEL_POINT_LENGTH 3 /* As in "dd:A". */

typedef struct {
  QsGoNode *kept;
  const QsGoNode *other;
} Pair;

/* Properties */

static gboolean
has_paragraphs (const char *text, const char *paragraphs)
{
  g_autofree char *whole = g_strconcat ("\n\n", text, "\n\n", NULL);
  g_autofree char *part = g_strconcat ("\n\n", paragraphs, "\n\n", NULL);

  return strstr (whole, part) != NULL;
}

static void
merge_comment (QsGoNode *kept, const char *id, const char *comment)
{
  const char *own = qs_go_node_get (kept, id);

  if (comment[0] == '\0' || has_paragraphs (own, comment))
    return;

  g_autofree char *both =
      has_paragraphs (comment, own) ? g_strdup (comment) : g_strconcat (own, "\n\n", comment, NULL);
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

static gboolean
has_label_there (const QsGoNode *node, const char *label)
{
  for (const char *own = qs_go_node_get (node, "LB"); own != NULL;
       own = qs_go_node_get_next ("LB", own))
    if (strncmp (own, label, LABEL_POINT_LENGTH) == 0)
      return TRUE;
  return FALSE;
}

/* Returns whether @kept takes the values of a property, whose first in the other copy is @entry. */
static gboolean
make_room (QsGoNode *kept, QsGoEntry entry)
{
  const char *own = qs_go_node_get (kept, entry.id);

  if (is_step_id (entry.id))
    return FALSE;
  if (own == NULL || is_markup_id (entry.id))
    return TRUE;
  if (own[0] != '\0' || entry.value[0] == '\0')
    return FALSE;

  qs_go_node_set (kept, entry.id, NULL);
  return TRUE;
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
      is_wanted = make_room (kept, entry);
    }
    if (is_wanted && !(g_str_equal (id, "LB") && has_label_there (kept, entry.value)))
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

/* Variations */

static QsGoNode *
append_copy (QsGoNode *parent, const QsGoNode *other)
{
  g_autoptr (GString) block = qs_go_node_dup_block (other);
  QsGoNode *copy = qs_go_node_new ();

  qs_go_node_set_block (copy, block);
  qs_go_node_insert (parent, copy, G_MAXUINT);
  return copy;
}

/* What makes two branches of one node the same: the move, or else the stones and the name. */
static char *
describe_step (const QsGoNode *node)
{
  GString *step = g_string_new (NULL);
  gboolean has_move = qs_go_node_has_move (node);

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
    if (is_step_id (entry.id) || (!has_move && g_str_equal (entry.id, "N")))
      g_string_append_printf (step, "%s[%s]", entry.id, entry.value);
  return g_string_free (step, FALSE);
}

/* Pairs the branches from @other on with those of @parent from @kept on, each with one at most and
 * in their order, and gives @parent those that it lacks. */
static void
merge_branches (QsGoNode *parent, QsGoNode *kept, const QsGoNode *other, GArray *pairs)
{
  if (other == NULL)
    return;

  g_autoptr (GHashTable) by_step =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (; kept != NULL; kept = kept->next_sibling) {
    g_autofree char *step = describe_step (kept);

    if (!g_hash_table_contains (by_step, step))
      g_hash_table_insert (by_step, g_strdup (step), g_queue_new ());
    g_queue_push_tail (g_hash_table_lookup (by_step, step), kept);
  }

  for (; other != NULL; other = other->next_sibling) {
    g_autofree char *step = describe_step (other);
    GQueue *alike = g_hash_table_lookup (by_step, step);
    Pair pair = { alike != NULL ? g_queue_pop_head (alike) : NULL, other };

    if (pair.kept != NULL)
      merge_properties (pair.kept, other);
    else
      pair.kept = append_copy (parent, other);
    g_array_append_val (pairs, pair);
  }
}

/* The main line. The copies play the same stones there, but one may have a remark, the handicap or
 * a pass in a node that the other lacks. */

static gboolean
plays_stone (const QsGoNode *node)
{
  return qs_go_point_is_intersection (qs_go_node_get_move (node).point);
}

/* Returns the node that has what @other has now: @kept, or one further down its main line. */
static QsGoNode *
merge_on_main_line (QsGoNode *kept, const QsGoNode *other)
{
  while (plays_stone (other) && kept->first_child != NULL && !plays_stone (kept->first_child))
    kept = kept->first_child;
  if (kept->first_child == NULL)
    return append_copy (kept, other);

  if (plays_stone (other) == plays_stone (kept->first_child))
    kept = kept->first_child;
  merge_properties (kept, other);
  return kept;
}

void
qs_record_merge (QsGoNode *root, const QsGoNode *other)
{
  g_return_if_fail (root != NULL && other != NULL);

  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  QsGoNode *kept = root;

  merge_properties (root, other);
  for (other = other->first_child; other != NULL; other = other->first_child) {
    QsGoNode *next = merge_on_main_line (kept, other);
    QsGoNode *fork = next != kept ? next->parent : kept;

    merge_branches (fork, fork->first_child->next_sibling, other->next_sibling, pairs);
    kept = next;
  }

  for (guint i = 0; i < pairs->len; i++) {
    Pair pair = g_array_index (pairs, Pair, i);

    merge_branches (pair.kept, pair.kept->first_child, pair.other->first_child, pairs);
  }
}
