/* A game record: a tree of nodes that hold SGF properties. A node's first child continues the main
 * line. Nothing here recurses, so depth is no limit. */
#pragma once

#include "qs-go-point.h"

typedef struct _QsGoNode QsGoNode;

/* Read the links freely; change them only through the functions below. */
struct _QsGoNode {
  QsGoNode *parent;
  QsGoNode *first_child;
  QsGoNode *next_sibling;
  char *properties;
};

/* A place in a record, with the line of play that it was reached on. */
typedef struct {
  QsGoNode *leaf;
  guint depth;
} QsGoBookmark;

QsGoNode *qs_go_node_new (void);
QsGoNode *qs_go_node_new_move (QsGoMove move);

/* Frees a node that has no parent, and everything below it. */
void qs_go_node_free (QsGoNode *self);

/* An @index past the last child appends. */
void qs_go_node_insert (QsGoNode *self, QsGoNode *child, guint index);

/* Takes a node from its parent, and returns the index that it had there. */
guint qs_go_node_unlink (QsGoNode *self);

/* The first value of property @id, or NULL. */
const char *qs_go_node_get (const QsGoNode *self, const char *id);

/* The value of property @id that follows @value, which must have come from a node. */
const char *qs_go_node_get_next (const char *id, const char *value);

/* All values of property @id; empty if there is none. */
GStrv qs_go_node_dup_all (const QsGoNode *self, const char *id);

void qs_go_node_set (QsGoNode *self, const char *id, const char *value);

/* No values remove the property. */
void qs_go_node_set_all (QsGoNode *self, const char *id, const char *const *values);

/* Its point is QS_GO_NO_POINT if the node has no move. */
QsGoMove qs_go_node_get_move (const QsGoNode *self);

/* The child that plays @move, or NULL. */
QsGoNode *qs_go_node_find_child (const QsGoNode *self, QsGoMove move);

gboolean qs_go_node_is_on_main_line (const QsGoNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoNode, qs_go_node_free)
