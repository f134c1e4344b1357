#include "qs-go-node.h"

#include <string.h>

#define MAX_MOVE_NUMBER 1000000

/* Most nodes hold one short move, so a node's properties are packed into one block: an identifier
 * and a value for each value, every string ending in NUL, and then an empty identifier. */

/* Nearly all are one or two letters, for which calling strlen() would take the longer. */
static const char *
skip_string (const char *string)
{
  for (int i = 0; i < 3; i++)
    if (string[i] == '\0')
      return string + i + 1;
  return string + strlen (string) + 1;
}

static const char *
skip_entry (const char *entry)
{
  return skip_string (skip_string (entry));
}

static const char *
first_entry (const QsGoNode *self)
{
  return self->properties != NULL ? self->properties : "";
}

static const char *
find_value (const char *entry, const char *id)
{
  for (; *entry != '\0'; entry = skip_entry (entry))
    if (entry[0] == id[0] && strcmp (entry, id) == 0)
      return skip_string (entry);
  return NULL;
}

static void
free_properties (QsGoNode *self)
{
  if (self->properties != self->short_properties)
    g_free (self->properties);
}

QsGoNode *
qs_go_node_new (void)
{
  return g_new0 (QsGoNode, 1);
}

QsGoNode *
qs_go_node_new_move (QsGoMove move)
{
  QsGoNode *self = qs_go_node_new ();

  qs_go_node_set (self, qs_go_color_letter (move.color), qs_go_point_to_sgf (move.point).text);
  return self;
}

void
qs_go_node_free (QsGoNode *self)
{
  g_return_if_fail (self->parent == NULL);

  while (self != NULL) {
    QsGoNode *next = self->first_child;

    if (next != NULL) {
      self->first_child = next->next_sibling;
    } else {
      next = self->parent;
      free_properties (self);
      g_free (self);
    }
    self = next;
  }
}

/* The pointer that leads to the child at @index, or the one that ends the list of children. */
static QsGoNode **
find_link (QsGoNode *self, guint index)
{
  QsGoNode **link = &self->first_child;

  for (; index > 0 && *link != NULL; index--)
    link = &(*link)->next_sibling;
  return link;
}

void
qs_go_node_insert (QsGoNode *self, QsGoNode *child, guint index)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (child != NULL && child->parent == NULL);

  QsGoNode **link = find_link (self, index);
  child->parent = self;
  child->next_sibling = *link;
  *link = child;
}

guint
qs_go_node_unlink (QsGoNode *self)
{
  g_return_val_if_fail (self->parent != NULL, 0);

  QsGoNode **link = &self->parent->first_child;
  guint index = 0;

  for (; *link != self; index++)
    link = &(*link)->next_sibling;
  *link = self->next_sibling;
  self->parent = NULL;
  self->next_sibling = NULL;
  return index;
}

void
qs_go_node_unlink_children (QsGoNode *self, GHashTable *nodes)
{
  for (QsGoNode **link = &self->first_child; *link != NULL;) {
    QsGoNode *child = *link;

    if (g_hash_table_contains (nodes, child)) {
      *link = g_steal_pointer (&child->next_sibling);
      child->parent = NULL;
    } else {
      link = &child->next_sibling;
    }
  }
}

void
qs_go_node_move_children (QsGoNode *self, guint index, guint count, QsGoNode *target,
                          guint target_index)
{
  g_return_if_fail (self != NULL && target != NULL);

  QsGoNode **from = find_link (self, index);
  QsGoNode **to = find_link (target, target_index);

  for (; count > 0 && *from != NULL; count--) {
    QsGoNode *child = *from;

    *from = child->next_sibling;
    child->parent = target;
    child->next_sibling = *to;
    *to = child;
    to = &child->next_sibling;
  }
}

guint
qs_go_node_count_children (const QsGoNode *self)
{
  guint count = 0;

  for (const QsGoNode *child = self->first_child; child != NULL; child = child->next_sibling)
    count++;
  return count;
}

gboolean
qs_go_node_is_fork (const QsGoNode *self)
{
  return self->first_child != NULL && self->first_child->next_sibling != NULL;
}

void
qs_go_node_reverse_children (QsGoNode *self)
{
  QsGoNode *rest = g_steal_pointer (&self->first_child);

  while (rest != NULL) {
    QsGoNode *child = rest;

    rest = child->next_sibling;
    child->next_sibling = self->first_child;
    self->first_child = child;
  }
}

QsGoNode *
qs_go_node_skip_subtree (const QsGoNode *self, const QsGoNode *top)
{
  while (self != top && self->next_sibling == NULL)
    self = self->parent;
  return self != top ? self->next_sibling : NULL;
}

QsGoNode *
qs_go_node_get_following (const QsGoNode *self, const QsGoNode *top)
{
  return self->first_child != NULL ? self->first_child : qs_go_node_skip_subtree (self, top);
}

guint
qs_go_node_get_depth (const QsGoNode *self)
{
  guint depth = 0;

  for (; self->parent != NULL; self = self->parent)
    depth++;
  return depth;
}

guint
qs_go_node_count (const QsGoNode *self)
{
  guint count = 0;

  for (const QsGoNode *node = self; node != NULL; node = qs_go_node_get_following (node, self))
    count++;
  return count;
}

gboolean
qs_go_node_iterate (const QsGoNode *self, QsGoEntry *entry)
{
  entry->id = entry->id == NULL ? first_entry (self) : skip_string (entry->value);
  if (*entry->id == '\0')
    return FALSE;

  entry->value = skip_string (entry->id);
  return TRUE;
}

void
qs_go_block_append (GString *block, const char *id, const char *value)
{
  gsize id_size = strlen (id) + 1;
  gsize value_size = strlen (value) + 1;
  gsize start = block->len;

  g_string_set_size (block, start + id_size + value_size);
  memcpy (block->str + start, id, id_size);
  memcpy (block->str + start + id_size, value, value_size);
}

void
qs_go_node_set_block (QsGoNode *self, const GString *block)
{
  gsize size = block->len + 1;

  free_properties (self);
  self->properties =
      size <= sizeof self->short_properties ? self->short_properties : g_malloc (size);
  memcpy (self->properties, block->str, size);
}

GString *
qs_go_node_dup_block (const QsGoNode *self)
{
  const char *end = first_entry (self);

  while (*end != '\0')
    end = skip_entry (end);
  return g_string_new_len (first_entry (self), end - first_entry (self));
}

static void
free_block (gpointer block)
{
  g_string_free (block, TRUE);
}

void
qs_go_node_merge_repeats (QsGoNode *self)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (free_block);
  g_autoptr (GHashTable) blocks_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) merged = g_string_new (NULL);

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (self, &entry);) {
    GString *block = g_hash_table_lookup (blocks_by_id, entry.id);

    if (block == NULL) {
      block = g_string_new (NULL);
      g_ptr_array_add (blocks, block);
      g_hash_table_insert (blocks_by_id, (char *) entry.id, block);
    }
    gboolean is_new = g_hash_table_add (seen, g_strconcat (entry.id, "[", entry.value, NULL));
    if (!is_new)
      continue;
    if (block->len > 0 && qs_go_is_comment_id (entry.id)) {
      /* A line break takes the place of the NUL that ends the comment so far. */
      block->str[block->len - 1] = '\n';
      g_string_append_len (block, entry.value, (gssize) strlen (entry.value) + 1);
    } else {
      qs_go_block_append (block, entry.id, entry.value);
    }
  }

  for (guint i = 0; i < blocks->len; i++) {
    const GString *block = g_ptr_array_index (blocks, i);

    g_string_append_len (merged, block->str, (gssize) block->len);
  }
  qs_go_node_set_block (self, merged);
}

const char *
qs_go_node_get (const QsGoNode *self, const char *id)
{
  return find_value (first_entry (self), id);
}

const char *
qs_go_node_get_next (const char *id, const char *value)
{
  return find_value (skip_string (value), id);
}

GStrv
qs_go_node_dup_all (const QsGoNode *self, const char *id)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (id != NULL, NULL);

  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (const char *value = qs_go_node_get (self, id); value != NULL;
       value = qs_go_node_get_next (id, value))
    g_strv_builder_add (values, value);
  return g_strv_builder_end (values);
}

void
qs_go_node_set (QsGoNode *self, const char *id, const char *value)
{
  qs_go_node_set_all (self, id, (const char *[]){ value, NULL });
}

void
qs_go_node_set_all (QsGoNode *self, const char *id, const char *const *values)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (id != NULL && id[0] != '\0');
  g_return_if_fail (values != NULL);

  g_autoptr (GString) block = g_string_new (NULL);
  const char *entry = first_entry (self);

  /* A property keeps its place among the others. */
  for (; *entry != '\0' && strcmp (entry, id) != 0; entry = skip_entry (entry))
    qs_go_block_append (block, entry, skip_string (entry));
  for (; *values != NULL; values++)
    qs_go_block_append (block, id, *values);
  for (; *entry != '\0'; entry = skip_entry (entry))
    if (strcmp (entry, id) != 0)
      qs_go_block_append (block, entry, skip_string (entry));

  qs_go_node_set_block (self, block);
}

gboolean
qs_go_is_point_list_id (const char *id)
{
  static const char *const ids[] = { "AB", "AW", "AE", "TR", "SQ", "CR", "MA", "SL",
                                     "TB", "TW", "DD", "VW", "L",  "M",  NULL };

  return g_strv_contains (ids, id);
}

gboolean
qs_go_node_sets_up (const QsGoNode *self)
{
  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (self, &entry);)
    if (entry.id[1] != '\0' &&
        g_strv_contains ((const char *[]){ "AB", "AW", "AE", "PL", NULL }, entry.id))
      return TRUE;
  return FALSE;
}

gboolean
qs_go_node_adds_stones (const QsGoNode *self)
{
  return qs_go_node_get (self, "AB") != NULL || qs_go_node_get (self, "AW") != NULL;
}

QsGoColor
qs_go_node_get_named_turn (const QsGoNode *self)
{
  const char *player = qs_go_node_get (self, "PL");

  if (player == NULL)
    return QS_GO_EMPTY;

  /* Some programs number the colours. */
  return g_ascii_toupper (player[0]) == 'W' || player[0] == '2' ? QS_GO_WHITE : QS_GO_BLACK;
}

QsGoMove
qs_go_node_get_move (const QsGoNode *self)
{
  for (const char *entry = first_entry (self); *entry != '\0'; entry = skip_entry (entry)) {
    if ((entry[0] == 'B' || entry[0] == 'W') && entry[1] == '\0') {
      QsGoColor color = entry[0] == 'B' ? QS_GO_BLACK : QS_GO_WHITE;
      const char *value = entry + sizeof "B";

      return qs_go_move (color, qs_go_point_from_sgf (value));
    }
  }
  return qs_go_move (QS_GO_EMPTY, QS_GO_NO_POINT);
}

gboolean
qs_go_node_has_move (const QsGoNode *self)
{
  return qs_go_node_get_move (self).color != QS_GO_EMPTY;
}

guint
qs_go_node_number_move (const QsGoNode *self, guint previous)
{
  const char *value = qs_go_node_get (self, "MN");
  gboolean has_move = qs_go_node_has_move (self);
  guint64 number = 0;

  if (value == NULL || !g_ascii_string_to_unsigned (value, 10, 1, MAX_MOVE_NUMBER, &number, NULL))
    return has_move ? previous + 1 : previous;

  /* In a node without a move, it numbers the move that comes next. */
  return has_move ? number : number - 1;
}

const QsGoNode *
qs_go_node_find_inherited (const QsGoNode *self, const char *id)
{
  for (; self != NULL; self = self->parent) {
    const char *value = qs_go_node_get (self, id);

    if (value != NULL)
      return value[0] != '\0' ? self : NULL;
  }
  return NULL;
}

QsGoNode *
qs_go_node_find_child (const QsGoNode *self, QsGoMove move)
{
  for (QsGoNode *child = self->first_child; child != NULL; child = child->next_sibling) {
    QsGoMove played = qs_go_node_get_move (child);

    if (played.color == move.color && played.point == move.point)
      return child;
  }
  return NULL;
}

gboolean
qs_go_node_is_on_main_line (const QsGoNode *self)
{
  for (; self->parent != NULL; self = self->parent)
    if (self->parent->first_child != self)
      return FALSE;
  return TRUE;
}
