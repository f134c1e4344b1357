/* Diagrams as books print them. A figure owns all that it shows, so it can go to another thread. */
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
  QsGoMarkup *markup;  /* NULL in a numbered figure. */
  QsGoPoint last_move; /* Only in a figure of a position. */
  char *caption;
  char *notes; /* "57 at 49", for the moves that the board cannot show; may be empty. */
} QsGoFigure;

/* Both give an array of QsGoFigure. This one has the cursor's position with its markup. */
GPtrArray *qs_go_figures_for_position (const QsGoCursor *cursor, gboolean numbered);

/* Moves @first to @last of the cursor's line, counted from 1, with @per_figure to each figure. A
 * @last past the end stands for the end. */
GPtrArray *qs_go_figures_for_moves (const QsGoCursor *cursor, guint first, guint last,
                                    guint per_figure, GError **error);

/* In the notation of Sensei's Library, which Go forums share. It has no lines or long labels. */
char *qs_go_figure_to_text (const QsGoFigure *self);
