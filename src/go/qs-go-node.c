#include "qs-go-node.h"

#include <string.h>

/* Most nodes hold one short move, so a node's properties are packed into one block: an identifier
 * and a value for each value, every string ending in NUL, and then an empty identifier. */

static const char *
skip_string (const char *string)
{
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
    if (strcmp (entry, id) == 0)
      return skip_string (entry);
  return NULL;
}

static void
append_entry (GString *block, const char *id, const char *value)
{
  g_string_append_c (g_string_append (block, id), '\0');
  g_string_append_c (g_string_append (block, value), '\0');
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

  qs_go_node_set (self, move.color == QS_GO_BLACK ? "B" : "W",
                  qs_go_point_to_sgf (move.point).text);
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
      g_free (self->properties);
      g_free (self);
    }
    self = next;
  }
}

void
qs_go_node_insert (QsGoNode *self, QsGoNode *child, guint index)
{
  QsGoNode **link = &self->first_child;

  g_return_if_fail (child->parent == NULL);

  for (; index > 0 && *link != NULL; index--)
    link = &(*link)->next_sibling;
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
  g_autoptr (GString) block = g_string_new (NULL);
  const char *entry = first_entry (self);

  /* A property keeps its place among the others. */
  for (; *entry != '\0' && strcmp (entry, id) != 0; entry = skip_entry (entry))
    append_entry (block, entry, skip_string (entry));
  for (; *values != NULL; values++)
    append_entry (block, id, *values);
  for (; *entry != '\0'; entry = skip_entry (entry))
    if (strcmp (entry, id) != 0)
      append_entry (block, entry, skip_string (entry));

  g_free (self->properties);
  self->properties = g_memdup2 (block->str, block->len + 1);
}

QsGoMove
qs_go_node_get_move (const QsGoNode *self)
{
  const char *black = qs_go_node_get (self, "B");
  const char *white = qs_go_node_get (self, "W");

  if (black != NULL)
    return (QsGoMove){ QS_GO_BLACK, qs_go_point_from_sgf (black) };
  if (white != NULL)
    return (QsGoMove){ QS_GO_WHITE, qs_go_point_from_sgf (white) };
  return (QsGoMove){ QS_GO_EMPTY, QS_GO_NO_POINT };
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
