#include "qs-queens-solution.h"

#include <string.h>

#define MAX_DIGITS 10
#define N_LETTERS 26

int
qs_queens_solution_compare (const QsQueensSolution *a, const QsQueensSolution *b)
{
  return memcmp (a->columns, b->columns, a->size);
}

/* Digit by digit, because printf would cost more than finding the solution did. */
void
qs_queens_print_columns (const guint32 *columns, int first_row, int end_row, GString *text)
{
  for (int row = first_row; row < end_row; row++) {
    char digits[MAX_DIGITS + 1];
    char *end = digits + sizeof digits;
    char *start = end;

    for (guint32 rest = columns[row] + 1; rest > 0; rest /= 10)
      *--start = '0' + rest % 10;
    if (row > 0)
      *--start = ' ';
    g_string_append_len (text, start, end - start);
  }
}

void
qs_queens_solution_print (const QsQueensSolution *self, GString *text)
{
  guint32 columns[QS_QUEENS_MAX_SIZE];

  for (int row = 0; row < self->size; row++)
    columns[row] = self->columns[row];
  qs_queens_print_columns (columns, 0, self->size, text);
}

QsQueensName
qs_queens_name_column (int column)
{
  if (column < N_LETTERS)
    return (QsQueensName){ .text = { 'a' + column } };
  return (QsQueensName){ .text = { 'a' + column / N_LETTERS - 1, 'a' + column % N_LETTERS } };
}

QsQueensName
qs_queens_name_square (QsQueensSquare square)
{
  QsQueensName name;

  g_snprintf (name.text, sizeof name.text, "%s%d", qs_queens_name_column (square.column).text,
              square.row + 1);
  return name;
}
