/* The tree that a recursion makes. A position counts the steps that have been taken. */
#pragma once

#include <glib.h>

typedef enum {
  QS_OUTCOME_NONE,
  QS_OUTCOME_REJECTED, /* It was looked at, and led nowhere at once. */
  QS_OUTCOME_FOUND,    /* A solution, or a liberty. */
} QsOutcome;

typedef struct {
  guint parent;
  guint end; /* The first node after all of those below it. */
  guint first_position;
  guint last_position; /* From there on its outcome is known. */
  guint first_leaf;    /* The leaves below it, numbered from the left. */
  guint last_leaf;
  guint16 depth;
  guint16 deepest; /* Of the nodes below it. */
  guint8 outcome;
  char label[7];
} QsCall;

typedef struct {
  GArray *calls; /* In the order in which they begin. The first is the root. */
  guint open;    /* While it is being made. */
} QsCallTree;

/* Returns: (transfer full): a tree whose root is open. */
QsCallTree *qs_call_tree_new (const char *label);

/* Returns: (transfer full): of a tree that is finished. They share the nodes, across threads too.
 */
QsCallTree *qs_call_tree_copy (const QsCallTree *self);
void qs_call_tree_free (QsCallTree *self);

/* Opens a node below the open one. Closing it opens its parent again. */
void qs_call_tree_open (QsCallTree *self, guint position, const char *label);
void qs_call_tree_close (QsCallTree *self, guint position, QsOutcome outcome);

static inline const QsCall *
qs_call_tree_get (const QsCallTree *self, guint index)
{
  return &g_array_index (self->calls, QsCall, index);
}

/* The last node to have begun at @position, and the deepest that has not ended. */
guint qs_call_tree_find_newest (const QsCallTree *self, guint position);
guint qs_call_tree_find_current (const QsCallTree *self, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsCallTree, qs_call_tree_free)
