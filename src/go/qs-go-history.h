/* Undo and redo. A record is changed only through the few reversible operations here; those between
 * a begin and an end form one edit, which is undone as a whole. */
#pragma once

#include "qs-go-node.h"

typedef struct _QsGoHistory QsGoHistory;

QsGoHistory *qs_go_history_new (void);
void qs_go_history_free (QsGoHistory *self);

/* Starts an edit made at @current, and forgets what could be redone. */
void qs_go_history_begin (QsGoHistory *self, QsGoBookmark current);

/* Ends the edit, which leaves the user at @current. */
void qs_go_history_end (QsGoHistory *self, QsGoBookmark current);

/* Takes over @child and makes it the last child of @parent. */
void qs_go_history_append (QsGoHistory *self, QsGoNode *parent, QsGoNode *child);

/* Moves @node to @index among its siblings. */
void qs_go_history_reorder (QsGoHistory *self, QsGoNode *node, guint index);

/* Takes over @values. */
void qs_go_history_set_property (QsGoHistory *self, QsGoNode *node, const char *id, GStrv values);

gboolean qs_go_history_can_undo (const QsGoHistory *self);
gboolean qs_go_history_can_redo (const QsGoHistory *self);

/* Both return where the user was at that time. */
QsGoBookmark qs_go_history_undo (QsGoHistory *self);
QsGoBookmark qs_go_history_redo (QsGoHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoHistory, qs_go_history_free)
