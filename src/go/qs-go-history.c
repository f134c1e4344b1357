#include "qs-go-history.h"

#include "qs-go-review.h"

typedef enum {
  OPERATION_PROPERTIES, /* Replaces the properties of the node with the block. */
  OPERATION_PLACE,      /* Moves the node to the parent and index, or out of the tree. */
  OPERATION_CHILDREN,   /* Moves a run of the node's children to the parent and index. */
  OPERATION_TRANSFORM,  /* Transforms the node and all below it. */
} OperationKind;

/* An operation holds the state that the record does not have. Exchanging the two both does it and
 * undoes it. */
typedef struct {
  OperationKind kind;
  QsGoNode *node;
  gboolean owns_node; /* While the node is out of the tree. */

  GString *block;
  QsGoTransform transform;

  QsGoNode *parent;
  guint index;
  guint first_child;
  guint n_children;
} Operation;

typedef struct {
  GArray *operations;
  QsGoBookmark before;
  QsGoBookmark after;
  guint revision;
} Edit;

struct _QsGoHistory {
  GPtrArray *edits;
  guint n_done;
  guint n_revisions;
  guint n_transforms;
  Edit *open_edit;
  gboolean may_join;
};

/* A rating comes from outside the history, and stays. */
static void
exchange_properties (Operation *operation)
{
  g_autoptr (GString) block = operation->block;
  g_autofree char *rating = g_strdup (qs_go_node_get (operation->node, QS_GO_RATING_ID));

  operation->block = qs_go_node_dup_block (operation->node);
  qs_go_node_set_block (operation->node, block);
  if (g_strcmp0 (rating, qs_go_node_get (operation->node, QS_GO_RATING_ID)) != 0)
    qs_go_node_set (operation->node, QS_GO_RATING_ID, rating);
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
exchange_children (Operation *operation)
{
  qs_go_node_move_children (operation->node, operation->first_child, operation->n_children,
                            operation->parent, operation->index);
  *operation = (Operation){
    .kind = OPERATION_CHILDREN,
    .node = operation->parent,
    .first_child = operation->index,
    .n_children = operation->n_children,
    .parent = operation->node,
    .index = operation->first_child,
  };
}

static void
exchange_transform (QsGoHistory *self, Operation *operation)
{
  qs_go_transform_tree (operation->transform, operation->node);
  operation->transform = qs_go_transform_invert (operation->transform);
  self->n_transforms++;
}

static void
exchange (QsGoHistory *self, Operation *operation)
{
  switch (operation->kind) {
  case OPERATION_PROPERTIES:
    exchange_properties (operation);
    break;
  case OPERATION_PLACE:
    exchange_place (operation);
    break;
  case OPERATION_CHILDREN:
    exchange_children (operation);
    break;
  case OPERATION_TRANSFORM:
    exchange_transform (self, operation);
    break;
  }
}

static void
clear_operation (gpointer data)
{
  Operation *operation = data;

  if (operation->block != NULL)
    g_string_free (operation->block, TRUE);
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

/* The edit that undo would take back, or NULL. */
static Edit *
get_last_edit (const QsGoHistory *self)
{
  return self->n_done > 0 ? g_ptr_array_index (self->edits, self->n_done - 1) : NULL;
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
  g_return_if_fail (self->open_edit == NULL);

  Edit *edit = g_new0 (Edit, 1);

  edit->before = current;
  edit->operations = g_array_new (FALSE, FALSE, sizeof (Operation));
  g_array_set_clear_func (edit->operations, clear_operation);

  self->open_edit = edit;
}

gboolean
qs_go_history_end (QsGoHistory *self, QsGoBookmark current)
{
  g_return_val_if_fail (self->open_edit != NULL, FALSE);

  Edit *edit = g_steal_pointer (&self->open_edit);

  if (edit->operations->len == 0) {
    free_edit (edit);
    return FALSE;
  }

  edit->after = current;
  edit->revision = ++self->n_revisions;
  g_ptr_array_set_size (self->edits, (int) self->n_done);
  g_ptr_array_add (self->edits, edit);
  self->n_done++;
  self->may_join = TRUE;
  return TRUE;
}

void
qs_go_history_place (QsGoHistory *self, QsGoNode *node, QsGoNode *parent, guint index)
{
  g_return_if_fail (self->open_edit != NULL);
  g_return_if_fail (node != NULL);

  Operation operation = { .kind = OPERATION_PLACE, .node = node, .parent = parent, .index = index };

  exchange_place (&operation);
  g_array_append_val (self->open_edit->operations, operation);
}

void
qs_go_history_move_children (QsGoHistory *self, QsGoNode *node, guint index, guint count,
                             QsGoNode *target, guint target_index)
{
  g_return_if_fail (self->open_edit != NULL);
  g_return_if_fail (node != NULL && target != NULL);

  Operation operation = {
    .kind = OPERATION_CHILDREN,
    .node = node,
    .first_child = index,
    .n_children = count,
    .parent = target,
    .index = target_index,
  };

  if (count == 0)
    return;
  exchange_children (&operation);
  g_array_append_val (self->open_edit->operations, operation);
}

void
qs_go_history_set_property (QsGoHistory *self, QsGoNode *node, const char *id, GStrv values)
{
  g_return_if_fail (self->open_edit != NULL);
  g_return_if_fail (node != NULL && id != NULL && values != NULL);

  g_auto (GStrv) old_values = qs_go_node_dup_all (node, id);

  if (!g_strv_equal ((const char *const *) old_values, (const char *const *) values)) {
    Operation operation = {
      .kind = OPERATION_PROPERTIES,
      .node = node,
      .block = qs_go_node_dup_block (node),
    };

    qs_go_node_set_all (node, id, (const char *const *) values);
    g_array_append_val (self->open_edit->operations, operation);
  }
  g_strfreev (values);
}

void
qs_go_history_transform (QsGoHistory *self, QsGoNode *root, QsGoTransform transform)
{
  g_return_if_fail (self->open_edit != NULL);
  g_return_if_fail (root != NULL);

  /* Only the nodes that the inverse would not restore need a copy. */
  for (QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root)) {
    Operation normalising = {
      .kind = OPERATION_PROPERTIES,
      .node = node,
      .block = qs_go_transform_dup_normal_block (transform, node),
    };

    if (normalising.block != NULL) {
      exchange_properties (&normalising);
      g_array_append_val (self->open_edit->operations, normalising);
    }
  }

  Operation operation = { .kind = OPERATION_TRANSFORM, .node = root, .transform = transform };

  exchange_transform (self, &operation);
  g_array_append_val (self->open_edit->operations, operation);
}

guint
qs_go_history_count_transforms (const QsGoHistory *self)
{
  return self->n_transforms;
}

void
qs_go_history_join_last (QsGoHistory *self)
{
  g_return_if_fail (self->open_edit == NULL);
  g_return_if_fail (self->n_done >= 2 && self->n_done == self->edits->len);

  Edit *last = g_ptr_array_steal_index (self->edits, --self->n_done);
  Edit *previous = get_last_edit (self);

  g_array_append_vals (previous->operations, last->operations->data, last->operations->len);
  g_array_set_clear_func (last->operations, NULL);
  previous->after = last->after;
  previous->revision = last->revision;
  free_edit (last);
}

void
qs_go_history_join_previous (QsGoHistory *self)
{
  g_return_if_fail (self->open_edit != NULL);

  if (!self->may_join || self->open_edit->operations->len == 0)
    return;

  Edit *previous = g_ptr_array_steal_index (self->edits, --self->n_done);
  GArray *added = self->open_edit->operations;
  const Operation *last =
      &g_array_index (previous->operations, Operation, previous->operations->len - 1);
  const Operation *first = &g_array_index (added, Operation, 0);

  /* Typing sets the same node's properties again and again, and undo needs only the earliest. */
  if (last->node == first->node && last->kind == OPERATION_PROPERTIES &&
      first->kind == OPERATION_PROPERTIES)
    g_array_remove_index (added, 0);
  g_array_append_vals (previous->operations, added->data, added->len);
  g_array_set_clear_func (added, NULL);
  free_edit (self->open_edit);
  self->open_edit = previous;
}

guint
qs_go_history_get_revision (const QsGoHistory *self)
{
  const Edit *edit = get_last_edit (self);

  return edit != NULL ? edit->revision : 0;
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

guint
qs_go_history_get_last_depth (const QsGoHistory *self)
{
  const Edit *edit = get_last_edit (self);

  return edit != NULL ? edit->after.depth : G_MAXUINT;
}

QsGoBookmark
qs_go_history_undo (QsGoHistory *self)
{
  g_assert (qs_go_history_can_undo (self));

  self->may_join = FALSE;

  Edit *edit = g_ptr_array_index (self->edits, --self->n_done);
  for (guint i = edit->operations->len; i > 0; i--)
    exchange (self, &g_array_index (edit->operations, Operation, i - 1));
  return edit->before;
}

QsGoBookmark
qs_go_history_redo (QsGoHistory *self)
{
  g_assert (qs_go_history_can_redo (self));

  Edit *edit = g_ptr_array_index (self->edits, self->n_done++);
  for (guint i = 0; i < edit->operations->len; i++)
    exchange (self, &g_array_index (edit->operations, Operation, i));
  return edit->after;
}
