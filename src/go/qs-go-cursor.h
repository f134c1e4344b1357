/* A place in a record, with the position there. The cursor stays on one line of play, from the
 * root to a leaf, so that stepping back and then forward returns to the same variation. It owns
 * its position, and only borrows the record, which must outlive it. */
#pragma once

#include "qs-go-position.h"
#include "qs-go-setup.h"

typedef struct _QsGoCursor QsGoCursor;

/* Starts at @root, on the main line, with the board size and the rules of @setup.
 * Returns: (transfer full) */
QsGoCursor *qs_go_cursor_new (QsGoNode *root, const QsGoSetup *setup);

/* The same, with the size and the rules that @root names. The size must be in range.
 * Returns: (transfer full) */
QsGoCursor *qs_go_cursor_new_for_record (QsGoNode *root);

void qs_go_cursor_free (QsGoCursor *self);

/* Returns: (transfer none) */
QsGoNode *qs_go_cursor_get_node (const QsGoCursor *self);

/* Returns: (transfer none): the position, which changes as the cursor moves */
const QsGoPosition *qs_go_cursor_get_position (const QsGoCursor *self);

/* The root is at depth 0. */
guint qs_go_cursor_get_depth (const QsGoCursor *self);
guint qs_go_cursor_get_last_depth (const QsGoCursor *self);

/* Returns: (transfer none): the line's node at @depth, which must be at most the last */
QsGoNode *qs_go_cursor_get_node_at (const QsGoCursor *self, guint depth);

/* The depth of the line's last node that is on the main line too. */
guint qs_go_cursor_find_departure (const QsGoCursor *self);

/* How many moves the line has up to and including its node at @depth. */
guint qs_go_cursor_count_moves (const QsGoCursor *self, guint depth);

/* The number by which the last of those is known. It differs only where a record sets it with MN.
 */
guint qs_go_cursor_get_move_number (const QsGoCursor *self, guint depth);

/* A recorded move is played even if it breaks the rules, and counts as a pass if it is off the
 * board. This tells which rule the move at @depth broke; the cursor must have come that far. */
QsGoVerdict qs_go_cursor_get_verdict (const QsGoCursor *self, guint depth);

/* Gives each stone on the board the number of the move that played it, and other points 0. */
void qs_go_cursor_number_stones (const QsGoCursor *self, guint numbers[QS_GO_N_CELLS]);

/* Moves along the line, and stops at its end. */
void qs_go_cursor_go_to_depth (QsGoCursor *self, guint depth);
void qs_go_cursor_go_to_end (QsGoCursor *self);

/* Leaves the line only if @node is not on it. */
void qs_go_cursor_go_to_node (QsGoCursor *self, QsGoNode *node);

/* Steps to a child of the current node.
 * @capture: (out) (nullable): what the child's move captured */
void qs_go_cursor_enter (QsGoCursor *self, QsGoNode *child, QsGoCapture *capture);

QsGoBookmark qs_go_cursor_get_bookmark (const QsGoCursor *self);

/* Replays the record from the root to @bookmark. Call it after any edit of moves, stones or the
 * shape of the tree, except for adding a child. */
void qs_go_cursor_reload (QsGoCursor *self, QsGoBookmark bookmark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoCursor, qs_go_cursor_free)
