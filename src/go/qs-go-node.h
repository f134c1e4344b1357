/* A game record: a tree of nodes that hold SGF properties. A node's first child continues the
 * main line. Nothing here recurses, so depth is no limit.
 * A node owns its children and its properties. An id or a value that it hands out is valid until
 * any of its properties changes. Values are kept as SGF writes them; qs-go-value.h decodes them. */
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

/* Returns: (transfer full) */
QsGoNode *qs_go_node_new (void);

/* Returns: (transfer full) */
QsGoNode *qs_go_node_new_move (QsGoMove move);

/* Frees a node that has no parent, and everything below it. */
void qs_go_node_free (QsGoNode *self);

/* An @index past the last child appends.
 * @child: (transfer full): a node that has no parent */
void qs_go_node_insert (QsGoNode *self, QsGoNode *child, guint index);

/* Takes a node from its parent, so that the caller owns it. Returns the index that it had there. */
guint qs_go_node_unlink (QsGoNode *self);

/* Unlinks those children that are in the set @nodes. The caller then owns them. */
void qs_go_node_unlink_children (QsGoNode *self, GHashTable *nodes);

/* Makes @count children, from @index on, the children of @target from @target_index on. */
void qs_go_node_move_children (QsGoNode *self, guint index, guint count, QsGoNode *target,
                               guint target_index);

guint qs_go_node_count_children (const QsGoNode *self);
void qs_go_node_reverse_children (QsGoNode *self);

/* Whether it has more than one child. */
gboolean qs_go_node_is_fork (const QsGoNode *self);

/* Returns: (transfer none) (nullable): the next node below @top in pre-order, as SGF lists them */
QsGoNode *qs_go_node_get_following (const QsGoNode *self, const QsGoNode *top);

/* Returns: (transfer none) (nullable): the next node in that order that is not below @self */
QsGoNode *qs_go_node_skip_subtree (const QsGoNode *self, const QsGoNode *top);

guint qs_go_node_get_depth (const QsGoNode *self);

/* The number of nodes in the tree whose root is @self. */
guint qs_go_node_count (const QsGoNode *self);

/* Steps @entry, which starts as all zero, to the next value. Returns FALSE after the last. */
gboolean qs_go_node_iterate (const QsGoNode *self, QsGoEntry *entry);

/* A block holds all the properties of a node in the form in which the node stores them. To give
 * a node many at once, append each value to an empty string, and set that as its block. */
void qs_go_block_append (GString *block, const char *id, const char *value);

/* Replaces all the properties with a copy of @block. */
void qs_go_node_set_block (QsGoNode *self, const GString *block);

/* Returns: (transfer full) */
GString *qs_go_node_dup_block (const QsGoNode *self);

/* Brings the values of each property together, and drops those that are there twice.
 * Comments are joined into one. */
void qs_go_node_merge_repeats (QsGoNode *self);

/* Returns: (transfer none) (nullable): the first value of property @id */
const char *qs_go_node_get (const QsGoNode *self, const char *id);

/* @value must be the very pointer that a node gave for property @id.
 * Returns: (transfer none) (nullable): the next value of that property */
const char *qs_go_node_get_next (const char *id, const char *value);

/* Returns: (transfer full): all values of property @id, which may be none */
GStrv qs_go_node_dup_all (const QsGoNode *self, const char *id);

/* Gives property @id a copy of @value as its only value.
 * @value: (nullable): NULL removes the property */
void qs_go_node_set (QsGoNode *self, const char *id, const char *value);

/* Gives property @id a copy of @values. An empty list removes the property. */
void qs_go_node_set_all (QsGoNode *self, const char *id, const char *const *values);

/* The property that sets points to @color. */
static inline const char *
qs_go_set_up_id (QsGoColor color)
{
  if (color == QS_GO_BLACK)
    return "AB";
  if (color == QS_GO_WHITE)
    return "AW";
  return "AE";
}

static inline gboolean
qs_go_is_comment_id (const char *id)
{
  return g_str_equal (id, "C") || g_str_equal (id, "GC");
}

/* Whether the values of property @id are points or rectangles of them. */
gboolean qs_go_is_point_list_id (const char *id);

/* Whether it adds or removes stones, or names the side to play. */
gboolean qs_go_node_sets_up (const QsGoNode *self);

/* Whether it sets up stones of either colour. */
gboolean qs_go_node_adds_stones (const QsGoNode *self);

/* The side that its PL tells to play, or QS_GO_EMPTY if it has none. */
QsGoColor qs_go_node_get_named_turn (const QsGoNode *self);

/* Its colour is QS_GO_EMPTY if the node has no move, and its point QS_GO_NO_POINT if that cannot be
 * read. */
QsGoMove qs_go_node_get_move (const QsGoNode *self);
gboolean qs_go_node_has_move (const QsGoNode *self);

/* The number of the last move at this node, if that of its parent is @previous. MN may set it. */
guint qs_go_node_number_move (const QsGoNode *self, guint previous);

/* For a property such as DD, which holds until a later node sets it again or empties it.
 * Returns: (transfer none) (nullable): the node whose values hold at @self */
const QsGoNode *qs_go_node_find_inherited (const QsGoNode *self, const char *id);

/* Returns: (transfer none) (nullable): the first child that plays @move */
QsGoNode *qs_go_node_find_child (const QsGoNode *self, QsGoMove move);

gboolean qs_go_node_is_on_main_line (const QsGoNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoNode, qs_go_node_free)
