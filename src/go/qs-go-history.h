/* Undo and redo. A record is changed only through the few reversible operations here; those
 * between a begin and an end form one edit, which is undone as a whole. The history owns the
 * nodes that are out of the record, and borrows those that are in it. */
#pragma once

#include "qs-go-transform.h"

typedef struct _QsGoHistory QsGoHistory;

/* Returns: (transfer full) */
QsGoHistory *qs_go_history_new (void);

void qs_go_history_free (QsGoHistory *self);

/* Starts an edit made at @current. */
void qs_go_history_begin (QsGoHistory *self, QsGoBookmark current);

/* Ends the edit, which leaves the user at @current. If it changed anything, what could be redone is
 * forgotten, and this returns TRUE. */
gboolean qs_go_history_end (QsGoHistory *self, QsGoBookmark current);

/* Makes @node the child of @parent at @index, or the last if there are fewer. A new node, which
 * has no parent yet, is (transfer full).
 * @parent: (nullable): without one, @node and all below it leave the record */
void qs_go_history_place (QsGoHistory *self, QsGoNode *node, QsGoNode *parent, guint index);

/* As qs_go_node_move_children() does. */
void qs_go_history_move_children (QsGoHistory *self, QsGoNode *node, guint index, guint count,
                                  QsGoNode *target, guint target_index);

/* Does nothing if the property has these values already.
 * @values: (transfer full): none remove the property */
void qs_go_history_set_property (QsGoHistory *self, QsGoNode *node, const char *id, GStrv values);

/* Transforms the whole record. Undo applies the inverse, and so also takes along the ratings that
 * have been written since. */
void qs_go_history_transform (QsGoHistory *self, QsGoNode *root, QsGoTransform transform);

/* How often the record has been transformed, by an edit, an undo or a redo. */
guint qs_go_history_count_transforms (const QsGoHistory *self);

/* Makes the last two edits one. Call it just after the second has ended. */
void qs_go_history_join_last (QsGoHistory *self);

/* Makes the open edit part of the previous one, unless an undo came between them. */
void qs_go_history_join_previous (QsGoHistory *self);

/* Equal revisions of one history stand for equal records. The first is 0. */
guint qs_go_history_get_revision (const QsGoHistory *self);

gboolean qs_go_history_can_undo (const QsGoHistory *self);
gboolean qs_go_history_can_redo (const QsGoHistory *self);

/* The depth at which the edit that undo would take back left the user, or G_MAXUINT. */
guint qs_go_history_get_last_depth (const QsGoHistory *self);

/* Both return where the user was at that time. */
QsGoBookmark qs_go_history_undo (QsGoHistory *self);
QsGoBookmark qs_go_history_redo (QsGoHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoHistory, qs_go_history_free)
