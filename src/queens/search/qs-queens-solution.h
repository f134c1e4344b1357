/* Squares and their names, and a board with one queen in each row. All are plain values. */
#pragma once

#include <glib.h>

/* The largest board whose solutions anyone has counted. */
#define QS_QUEENS_MAX_SIZE 27

/* Rows and columns count from 0, and row 0 is the bottom rank. */
typedef struct {
  guint8 size;
  guint8 columns[QS_QUEENS_MAX_SIZE];
} QsQueensSolution;

typedef struct {
  int column;
  int row;
} QsQueensSquare;

/* Receives each solution of a search. Returns FALSE to stop it. */
typedef gboolean (*QsQueensVisitor) (const QsQueensSolution *solution, gpointer user_data);

static inline gboolean
qs_queens_share_line (QsQueensSquare a, QsQueensSquare b)
{
  return a.column == b.column || a.row == b.row || ABS (a.column - b.column) == ABS (a.row - b.row);
}

static inline QsQueensSquare
qs_queens_solution_get_queen (const QsQueensSolution *self, int row)
{
  return (QsQueensSquare){ .column = self->columns[row], .row = row };
}

/* Lexicographic order, which is how solutions of one size are numbered. */
int qs_queens_solution_compare (const QsQueensSolution *a, const QsQueensSolution *b);

/* Appends the columns, counted from 1: "1 5 8 6 3 7 2 4". */
void qs_queens_solution_print (const QsQueensSolution *self, GString *text);

/* The same for some rows of a board of any size. */
void qs_queens_print_columns (const guint32 *columns, int first_row, int end_row, GString *text);

/* A short string that is returned by value, so that nobody has to free it. */
typedef struct {
  char text[16];
} QsQueensName;

/* As in chess: "e" and "e4". After "z" comes "aa". */
QsQueensName qs_queens_name_column (int column);
QsQueensName qs_queens_name_square (QsQueensSquare square);
