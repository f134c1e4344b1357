/* A board as a text diagram draws it, whatever its notation, and the record that it makes. It is a
 * plain value, but for its title and lines, which it borrows. */
#pragma once

#include "qs-go-markup.h"
#include "qs-import.h"

#define QS_TEXT_BOARD_MAX_NUMBER 999

typedef struct {
  QsGoColor stone;
  QsGoMark mark;
  char letter; /* For QS_GO_MARK_LABEL. */
  int number;  /* Of the move that is played here, or 0. */
} QsTextCell;

/* How many lines of the whole board lie beyond one side of the diagram. */
#define QS_TEXT_BOARD_OPEN (-1) /* The diagram does not say. */

typedef struct {
  QsTextCell cells[QS_GO_MAX_SIZE][QS_GO_MAX_SIZE]; /* By row and column. */
  int n_rows;
  int n_columns;
  int left, top, right, bottom;
  int size; /* Of the whole board, or 0 if the diagram does not say. */

  QsGoColor first_player; /* QS_GO_EMPTY if the diagram does not say. */
  int first_number;       /* That the move shown as 1 has in its game, or 0. */
  const char *title;      /* It may place moves that the board cannot show, as in "4 at 1". */
  const GArray *lines;    /* QsGoLine, with points that count from the diagram's top left. */
} QsTextBoard;

/* Leaves out the ">" of quoted mail, and the space around it. */
const char *qs_text_board_skip_quoting (const char *line);

/* These set an error, and return FALSE. Rows count from 0. */
gboolean qs_text_board_refuse_row (const QsTextBoard *self, int row, int length, GError **error);
gboolean qs_text_board_refuse_symbol (int row, GError **error);
gboolean qs_text_board_refuse_gap (int number, GError **error); /* As its rows are numbered. */
gboolean qs_text_board_refuse_size (GError **error);

/* If other diagrams were read into @records first, makes @error say which one it is about. */
void qs_text_board_prefix_error (const GArray *records, GError **error);

/* Appends a record to @records, and adds to @n_nodes. Fails if that is too many. */
gboolean qs_text_board_add_record (const QsTextBoard *self, GArray *records, guint *n_nodes,
                                   GError **error);
