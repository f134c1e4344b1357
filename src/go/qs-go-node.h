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
  char short_properties[8]; /* Room for a lone move, which is all that most nodes hold. */
};

/* One value of a property. */
typedef struct {
  const char *id;
  const char *value;
} QsGoEntry;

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

/* Takes away those children that are in the set @nodes. */
void qs_go_node_unlink_children (QsGoNode *self, GHashTable *nodes);

/* Makes @count children, from @index on, the children of @target from @target_index on. */
void qs_go_node_move_children (QsGoNode *self, guint index, guint count, QsGoNode *target,
                               guint target_index);

guint qs_go_node_count_children (const QsGoNode *self);
void qs_go_node_reverse_children (QsGoNode *self);

/* The next node in reading order that is below @top, or NULL. */
QsGoNode *qs_go_node_get_following (const QsGoNode *self, const QsGoNode *top);

guint qs_go_node_get_depth (const QsGoNode *self);

/* This node and all below it. */
guint qs_go_node_count (const QsGoNode *self);

/* Steps @entry, which starts as all zero, to the next value. Returns FALSE after the last. */
gboolean qs_go_node_iterate (const QsGoNode *self, QsGoEntry *entry);

/* For giving a node all its properties at once: collect them in a block, and then set that. */
void qs_go_block_append (GString *block, const char *id, const char *value);
void qs_go_node_set_block (QsGoNode *self, const GString *block);
GString *qs_go_node_dup_block (const QsGoNode *self);

/* Brings the values of each property together, and drops those that are there twice.
 * Comments are joined into one. */
void qs_go_node_merge_repeats (QsGoNode *self);

/* The first value of property @id, or NULL. */
const char *qs_go_node_get (const QsGoNode *self, const char *id);

/* The value of property @id that follows @value, which must have come from a node. */
const char *qs_go_node_get_next (const char *id, const char *value);

/* All values of property @id; empty if there is none. */
GStrv qs_go_node_dup_all (const QsGoNode *self, const char *id);

void qs_go_node_set (QsGoNode *self, const char *id, const char *value);

/* No values remove the property. */
void qs_go_node_set_all (QsGoNode *self, const char *id, const char *const *values);

/* The property that sets points to @color. */
static inline const char *
qs_go_set_up_id (QsGoColor color)
{
  return color == QS_GO_BLACK ? "AB" : color == QS_GO_WHITE ? "AW" : "AE";
}

static inline gboolean
qs_go_is_comment_id (const char *id)
{
  return g_str_equal (id, "C") || g_str_equal (id, "GC");
}

/* Whether it adds or removes stones, or names the side to play. */
gboolean qs_go_node_sets_up (const QsGoNode *self);

/* Its colour is QS_GO_EMPTY if the node has no move, and its point QS_GO_NO_POINT if that cannot be
 * read. */
QsGoMove qs_go_node_get_move (const QsGoNode *self);

/* The child that plays @move, or NULL. */
QsGoNode *qs_go_node_find_child (const QsGoNode *self, QsGoMove move);

gboolean qs_go_node_is_on_main_line (const QsGoNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoNode, qs_go_node_free)
