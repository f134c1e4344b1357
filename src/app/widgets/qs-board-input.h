/* Turns the pointer, touch and the keyboard into points of a board. It keeps the hovered point, the
 * keyboard cursor and a half-typed name; how they are shown is up to the board widget, which owns
 * it. It only borrows that widget.
 *
 * Properties, which are read-only to GObject:
 *   cursor-visible    whether the keyboard cursor was used more recently than the pointer
 *   typed-name        the start of a point's name, as typed so far; mostly empty
 *
 * Signals:
 *   point-activated (int column, int row)    a click, or Enter or Space on the cursor
 *   drag-begun, dragged, drag-ended          as QsBoardView has them
 *   cursor-moved (gboolean wants_focus)      the user has moved the cursor
 *   hover-changed ()                         the pointer is over another point, or none
 *   confirmation-needed ()                   a click counts only if it is repeated
 *   name-refused (const char *name)          Enter was pressed on a name that no point has
 */
#pragma once

#include "qs-board-layout.h"

#include <gtk/gtk.h>

/* Counted from 0 at the top left of what is shown. */
typedef struct {
  int column;
  int row;
} QsBoardPoint;

#define QS_BOARD_NO_POINT ((QsBoardPoint){ .column = -1, .row = -1 })

static inline gboolean
qs_board_point_exists (QsBoardPoint point)
{
  return point.column >= 0;
}

/* When a click must be repeated. The values are those of "confirm-moves" in the settings. */
typedef enum {
  QS_BOARD_CONFIRM_NEVER = 0,
  QS_BOARD_CONFIRM_ON_TOUCH = 1, /* If the points are smaller than a fingertip. */
  QS_BOARD_CONFIRM_ALWAYS = 2,
} QsBoardConfirm;

/* Returns: (transfer full): the name by which a point is typed, such as "Q16" */
typedef char *(*QsBoardNameFunc) (GtkWidget *board, QsBoardPoint point);

#define QS_TYPE_BOARD_INPUT (qs_board_input_get_type ())
G_DECLARE_FINAL_TYPE (QsBoardInput, qs_board_input, QS, BOARD_INPUT, GObject)

/* Adds its event controllers to @board.
 * Returns: (transfer full) */
QsBoardInput *qs_board_input_new (GtkWidget *board, QsBoardNameFunc name_point);

/* Makes a letter that nothing else in @page wants begin the name of a point. */
void qs_board_input_capture_typing (QsBoardInput *self, GtkWidget *page);

void qs_board_input_set_confirm (QsBoardInput *self, QsBoardConfirm confirm);

/* Call it whenever the board changes, since that cancels a click that awaits confirmation. If the
 * points are no longer the same, it also centres the cursor, and forgets hovering and typing. */
void qs_board_input_set_shape (QsBoardInput *self, QsBoardShape shape);

QsBoardPoint qs_board_input_get_cursor (QsBoardInput *self);

/* For the arrow keys. The cursor stops at the edge. */
void qs_board_input_step_cursor (QsBoardInput *self, int columns, int rows);

/* For Enter and Space. */
void qs_board_input_activate_cursor (QsBoardInput *self);

gboolean qs_board_input_get_cursor_visible (QsBoardInput *self);
void qs_board_input_set_cursor_visible (QsBoardInput *self, gboolean visible);

/* The cursor if that is visible, or else the point under the pointer, or QS_BOARD_NO_POINT. */
QsBoardPoint qs_board_input_get_pointed (QsBoardInput *self);

/* Returns: (transfer none) */
const char *qs_board_input_get_typed_name (QsBoardInput *self);
void qs_board_input_stop_typing (QsBoardInput *self);
