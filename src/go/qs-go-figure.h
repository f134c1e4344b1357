/* Diagrams as books print them. A figure owns a copy of all that it shows, so it can go to
 * another thread, and belongs to the array in which it is returned. */
#pragma once

#include "qs-go-crop.h"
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
  QsGoCrop crop;     /* A record's own view comes first. */
  gboolean comments; /* A numbered figure then also has the marks of its last node. */
  gboolean from_one; /* The first move is numbered 1. */
} QsGoFigureOptions;

typedef struct {
  char *move; /* "Black 23", or NULL if it is not about a numbered move. */
  char *text;
} QsGoComment;

typedef struct {
  QsGoBoard board; /* Stones that are captured during a numbered figure stay on it. */
  guint numbers[QS_GO_N_CELLS];
  gboolean is_numbered;
  gboolean is_cropped; /* By its options, rather than by the record. */
  guint first_depth;   /* Of the first numbered move. */
  guint first_number;  /* That move's, or 0 if it has the record's. */
  QsGoMarkup *markup;
  QsGoPoint last_move; /* Only in a figure of a position. */
  char *caption;
  char *notes;      /* "57 at 49", for the moves that the board cannot show; may be empty. */
  GArray *comments; /* QsGoComment */
  gsize comments_size;

  /* A handout may set these two. */
  char *label;   /* "Diagram 3" */
  char *section; /* A heading, with which a new page begins. */
} QsGoFigure;

/* Returns: (transfer full) (element-type QsGoFigure): an empty array, which frees its figures */
GPtrArray *qs_go_figures_new (void);

/* The cursor's position with its markup.
 * Returns: (transfer full): a figure for such an array */
QsGoFigure *qs_go_figure_new_for_position (const QsGoCursor *cursor, QsGoCrop crop);

/* The nodes of the cursor's line from @first_depth, which has a move, to @last_depth. That move
 * gets @first_number, or with 0 the number that the record gives it. This moves the cursor.
 * Returns: (transfer full): a figure for such an array, without comments yet */
QsGoFigure *qs_go_figure_new_for_moves (QsGoCursor *cursor, guint first_depth, guint last_depth,
                                        guint first_number, QsGoFigureOptions options);

/* Adds the comment of the line's node at @depth, if it has one. A very long one is cut short. */
void qs_go_figure_add_comment (QsGoFigure *self, const QsGoCursor *cursor, guint depth);

gboolean qs_go_figure_shows_whole_board (const QsGoFigure *self);

/* Also removes the labels and the lines. */
void qs_go_figure_remove_marks (QsGoFigure *self);

/* Returns: (transfer full): such as "Moves 1–50" */
char *qs_go_figure_name_moves (guint first, guint last);

/* One figure, of the cursor's position with its markup. With @numbered, each stone shows the
 * number of its move.
 * Returns: (transfer full) (element-type QsGoFigure) */
GPtrArray *qs_go_figures_for_position (const QsGoCursor *cursor, gboolean numbered);

/* The same with the node's comment, or cropped, as @options have it.
 * Returns: (transfer full) (element-type QsGoFigure) */
GPtrArray *qs_go_figures_for_node (const QsGoCursor *cursor, QsGoFigureOptions options);

/* Moves @first to @last of the cursor's line, counted from 1, with @per_figure to each figure. A
 * @last past the end stands for the end. Stones and captions have the numbers that MN gives them.
 * Returns: (transfer full) (element-type QsGoFigure): the figures, or NULL on an error */
GPtrArray *qs_go_figures_for_moves (const QsGoCursor *cursor, guint first, guint last,
                                    guint per_figure, QsGoFigureOptions options, GError **error);

/* Turns a range that begins with a move's number, which MN may set, into one that counts from 1. */
void qs_go_figures_count_range (const QsGoCursor *cursor, guint *first, guint *last);
