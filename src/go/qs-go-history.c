#include "qs-go-history.h"

/* An operation holds the state that the record does not have. Exchanging the two both does it and
 * undoes it. */
typedef struct {
  QsGoNode *node;

  /* Either a property of the node, */
  char *id;
  GStrv values;

  /* or its place in the tree. Without a parent, that place is outside the tree. */
  QsGoNode *parent;
  guint index;
  gboolean owns_node;
} Operation;

typedef struct {
  GArray *operations;
  QsGoBookmark before;
  QsGoBookmark after;
} Edit;

struct _QsGoHistory {
  GPtrArray *edits;
  guint n_done;
};

static void
exchange_property (Operation *operation)
{
  g_auto (GStrv) values = operation->values;

  operation->values = qs_go_node_dup_all (operation->node, operation->id);
  qs_go_node_set_all (operation->node, operation->id, (const char *const *) values);
}

static void
exchange_place (Operation *operation)
{
  QsGoNode *old_parent = operation->node->parent;
  guint old_index = old_parent != NULL ? qs_go_node_unlink (operation->node) : 0;

  if (operation->parent != NULL)
    qs_go_node_insert (operation->parent, operation->node, operation->index);
  operation->owns_node = operation->parent == NULL;
  operation->parent = old_parent;
  operation->index = old_index;
}

static void
exchange (Operation *operation)
{
  if (operation->id != NULL)
    exchange_property (operation);
  else
    exchange_place (operation);
}

static void
clear_operation (gpointer data)
{
  Operation *operation = data;

  g_free (operation->id);
  g_strfreev (operation->values);
  if (operation->owns_node)
    qs_go_node_free (operation->node);
}

static void
free_edit (gpointer data)
{
  Edit *edit = data;

  g_array_unref (edit->operations);
  g_free (edit);
}

static void
perform (QsGoHistory *self, Operation operation)
{
  Edit *edit = g_ptr_array_index (self->edits, self->n_done);

  exchange (&operation);
  g_array_append_val (edit->operations, operation);
}

QsGoHistory *
qs_go_history_new (void)
{
  QsGoHistory *self = g_new0 (QsGoHistory, 1);

  self->edits = g_ptr_array_new_with_free_func (free_edit);
  return self;
}

void
qs_go_history_free (QsGoHistory *self)
{
  g_ptr_array_unref (self->edits);
  g_free (self);
}

void
qs_go_history_begin (QsGoHistory *self, QsGoBookmark current)
{
  Edit *edit = g_new0 (Edit, 1);

  edit->before = current;
  edit->operations = g_array_new (FALSE, FALSE, sizeof (Operation));
  g_array_set_clear_func (edit->operations, clear_operation);

  g_ptr_array_set_size (self->edits, (int) self->n_done);
  g_ptr_array_add (self->edits, edit);
}

void
qs_go_history_end (QsGoHistory *self, QsGoBookmark current)
{
  Edit *edit = g_ptr_array_index (self->edits, self->n_done++);

  edit->after = current;
}

void
qs_go_history_append (QsGoHistory *self, QsGoNode *parent, QsGoNode *child)
{
  perform (self, (Operation){ .node = child, .parent = parent, .index = G_MAXUINT });
}

void
qs_go_history_reorder (QsGoHistory *self, QsGoNode *node, guint index)
{
  perform (self, (Operation){ .node = node, .parent = node->parent, .index = index });
}

void
qs_go_history_set_property (QsGoHistory *self, QsGoNode *node, const char *id, GStrv values)
{
  perform (self, (Operation){ .node = node, .id = g_strdup (id), .values = values });
}

gboolean
qs_go_history_can_undo (const QsGoHistory *self)
{
  return self->n_done > 0;
}

gboolean
qs_go_history_can_redo (const QsGoHistory *self)
{
  return self->n_done < self->edits->len;
}

QsGoBookmark
qs_go_history_undo (QsGoHistory *self)
{
  g_assert (qs_go_history_can_undo (self));

  Edit *edit = g_ptr_array_index (self->edits, --self->n_done);
  for (guint i = edit->operations->len; i > 0; i--)
    exchange (&g_array_index (edit->operations, Operation, i - 1));
  return edit->before;
}

QsGoBookmark
qs_go_history_redo (QsGoHistory *self)
{
  g_assert (qs_go_history_can_redo (self));

  Edit *edit = g_ptr_array_index (self->edits, self->n_done++);
  for (guint i = 0; i < edit->operations->len; i++)
    exchange (&g_array_index (edit->operations, Operation, i));
  return edit->after;
}
