/* A place in a record, with the position there. The cursor stays on one line of play, from the root
 * to a leaf, so that stepping back and then forward returns to the same variation. */
#pragma once

#include "qs-go-position.h"
#include "qs-go-setup.h"

typedef struct _QsGoCursor QsGoCursor;

/* Starts at @root, which must outlive the cursor. */
QsGoCursor *qs_go_cursor_new (QsGoNode *root, const QsGoSetup *setup);
void qs_go_cursor_free (QsGoCursor *self);

QsGoNode *qs_go_cursor_get_node (const QsGoCursor *self);
const QsGoPosition *qs_go_cursor_get_position (const QsGoCursor *self);

/* The root is at depth 0. */
guint qs_go_cursor_get_depth (const QsGoCursor *self);
guint qs_go_cursor_get_last_depth (const QsGoCursor *self);

/* Moves along the line, and stops at its end. */
void qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth);

/* Steps to a child of the current node, and reports what its move captured. */
void qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture);

QsGoBookmark qs_go_cursor_get_bookmark (const QsGoCursor *self);

/* Replays the record from the root to @bookmark. Call it after any edit but the adding of a child.
 */
void qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoCursor, qs_go_cursor_free)
