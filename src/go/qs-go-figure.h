/* Diagrams as books print them. A figure owns a copy of all that it shows, so it can go to
 * another thread, and belongs to the array in which it is returned. */
#pragma once

#include "qs-go-cursor.h"
#include "qs-go-markup.h"

#define QS_GO_MAX_FIGURES 400
#define QS_GO_MAX_NUMBERED_MOVES 2000

#define QS_GO_FIGURE_ERROR (qs_go_figure_error_quark ())
GQuark qs_go_figure_error_quark (void);

typedef enum {
  QS_GO_FIGURE_ERROR_NO_SUCH_MOVE,
  QS_GO_FIGURE_ERROR_TOO_MANY,
} QsGoFigureError;

typedef struct {
  QsGoBoard board; /* Stones that are captured during a numbered figure stay on it. */
  guint numbers[QS_GO_N_CELLS];
  gboolean is_numbered;
  QsGoMarkup *markup;  /* If it is numbered, only the view and the dimmed points. */
  QsGoPoint last_move; /* Only in a figure of a position. */
  char *caption;
  char *notes; /* "57 at 49", for the moves that the board cannot show; may be empty. */
} QsGoFigure;

/* One figure, of the cursor's position with its markup. With @numbered, each stone shows the
 * number of its move.
 * Returns: (transfer full) (element-type QsGoFigure) */
GPtrArray *qs_go_figures_for_position (const QsGoCursor *cursor, gboolean numbered);

/* Moves @first to @last of the cursor's line, counted from 1, with @per_figure to each figure. A
 * @last past the end stands for the end. Stones and captions have the numbers that MN gives them.
 * Returns: (transfer full) (element-type QsGoFigure): the figures, or NULL on an error */
GPtrArray *qs_go_figures_for_moves (const QsGoCursor *cursor, guint first, guint last,
                                    guint per_figure, GError **error);

/* Turns a range that begins with a move's number, which MN may set, into one that counts from 1. */
void qs_go_figures_count_range (const QsGoCursor *cursor, guint *first, guint *last);

/* In the notation of Sensei's Library, which Go forums share. It has no lines or long labels.
 * Returns: (transfer full) */
char *qs_go_figure_to_text (const QsGoFigure *self);
