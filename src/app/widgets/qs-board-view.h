/* A board on the screen: geometry, input and accessibility. It knows no rules; a subclass draws the
 * board and says what is on it. Columns and rows count from 0 at the top left. It owns a
 * QsBoardInput for the pointer and the keyboard, and QsBoardCells for screen readers.
 *
 * Properties:
 *   settings            for its theme, its sound, and whether clicks must be confirmed
 *   show-coordinates    whether the columns and rows are labelled
 *
 * Signals:
 *   point-activated (int column, int row)    a click, or Enter or Space on the cursor
 *   drag-begun (int column, int row)         the pointer was pressed there and has reached another
 *                                            point; return TRUE to get the next two
 *   dragged (int column, int row)            it has reached a point; a quick one skips some
 *   drag-ended (int column, int row)         -1 if it was let go beside the board, or cancelled
 */
#pragma once

#include "qs-paint.h"

#include <adwaita.h>

#define QS_TYPE_BOARD_VIEW (qs_board_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsBoardView, qs_board_view, QS, BOARD_VIEW, GtkWidget)

struct _QsBoardViewClass {
  GtkWidgetClass parent_class;

  QsBoardShape (*get_shape) (QsBoardView *self, gboolean coordinates);
  /* A unit of @cr is a device pixel. */
  void (*draw) (QsBoardView *self, cairo_t *cr, const QsBoardLayout *layout,
                const QsBoardStyle *style);
  /* What a point is called and what is on it, for typing and for screen readers. Both return a new
   * string. */
  char *(*name_point) (QsBoardView *self, int column, int row);
  char *(*describe_point) (QsBoardView *self, int column, int row);
};

/* Keeps a reference to @settings. */
void qs_board_view_set_settings (QsBoardView *self, GSettings *settings);

/* Plays the sound of a piece being put down, unless the settings turn sound off. */
void qs_board_view_play_sound (QsBoardView *self, int n_captured);

/* Call it whenever the board's shape or content has changed. */
void qs_board_view_refresh (QsBoardView *self);

/* As of the last refresh. */
QsBoardShape qs_board_view_get_shape (QsBoardView *self);

/* A board that is given the focus before its cells exist takes it later, unless this is called. */
void qs_board_view_cancel_pending_focus (QsBoardView *self);

/* Typing the name of a point takes the cursor there. This makes a letter that nothing else in
 * @page wants begin such a name. */
void qs_board_view_capture_typing (QsBoardView *self, GtkWidget *page);

/* Forgets a name that is half typed. */
void qs_board_view_stop_typing (QsBoardView *self);

/* The point under the pointer or the keyboard cursor, whichever moved last. Returns FALSE if
 * there is none. */
gboolean qs_board_view_get_pointed (QsBoardView *self, int *column, int *row);

/* Whether that is the keyboard cursor, as it is while Enter activates a point. */
gboolean qs_board_view_is_using_keyboard (QsBoardView *self);

/* Shows and announces @text beside a point, or at the top if @column is -1, for a moment or
 * until a refresh. */
void qs_board_view_show_note (QsBoardView *self, const char *text, int column, int row);

/* The point that a note is showing for. Returns FALSE if there is none. */
gboolean qs_board_view_get_noted (QsBoardView *self, int *column, int *row);

/* An animation that redraws the board. It jumps to its end if the system's animations are off.
 * Returns: (transfer full) */
AdwAnimation *qs_board_view_new_animation (QsBoardView *self, double from, double to,
                                           guint milliseconds);
