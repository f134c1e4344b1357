#include "qs-queens-solution.h"

#include <string.h>

int
qs_queens_solution_compare (const QsQueensSolution *a, const QsQueensSolution *b)
{
  return memcmp (a->columns, b->columns, a->size);
}

void
qs_queens_solution_print (const QsQueensSolution *self, GString *text)
{
  /* Digit by digit, because printf would cost more than finding the solution did. */
  for (int row = 0; row < self->size; row++) {
    int number = self->columns[row] + 1;

    if (row > 0)
      g_string_append_c (text, ' ');
    if (number >= 10)
      g_string_append_c (text, '0' + number / 10);
    g_string_append_c (text, '0' + number % 10);
  }
}
