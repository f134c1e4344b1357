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

/* The line's node at @depth, and how many moves have been played when it is reached. */
QsGoNode *qs_go_cursor_get_node_at (const QsGoCursor *self, guint depth);
guint qs_go_cursor_count_moves (const QsGoCursor *self, guint depth);

/* A recorded move is played even if it breaks the rules, and counts as a pass if it is off the
 * board. This tells which rule the move at @depth broke; the cursor must have come that far. */
QsGoVerdict qs_go_cursor_get_verdict (const QsGoCursor *self, guint depth);

/* Gives each stone on the board the number of the move that played it, and other points 0. */
void qs_go_cursor_number_stones (const QsGoCursor *self, guint numbers[QS_GO_N_CELLS]);

/* Moves along the line, and stops at its end. */
void qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth);

/* Leaves the line only if @node is not on it. */
void qs_go_cursor_go_to_node (QsGoCursor *self, QsGoNode *node);

/* Steps to a child of the current node, and reports what its move captured. */
void qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture);

QsGoBookmark qs_go_cursor_get_bookmark (const QsGoCursor *self);

/* Replays the record from the root to @bookmark. Call it after any edit of moves, stones or the
 * shape of the tree, but for the adding of a child. */
void qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoCursor, qs_go_cursor_free)
