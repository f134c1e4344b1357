#include "qs-queens-set.h"

#include <string.h>

static guint32
get_whole_row (int size)
{
  return G_MAXUINT32 >> (QS_QUEENS_SET_SIZE - size);
}

gboolean
qs_queens_set_next (const QsQueensSet *self, QsQueensSquare *square)
{
  guint64 ahead = G_MAXUINT64 << (square->column + 1);

  for (int row = square->row; row < QS_QUEENS_SET_SIZE; row++) {
    if ((self->rows[row] & ahead) != 0) {
      *square = (QsQueensSquare){ .column = __builtin_ctzll (self->rows[row] & ahead), .row = row };
      return TRUE;
    }
    ahead = G_MAXUINT64;
  }
  return FALSE;
}

QsQueensSquare
qs_queens_set_get_first (const QsQueensSet *self)
{
  QsQueensSquare first = { .column = -1, .row = 0 };

  qs_queens_set_next (self, &first);
  return first;
}

gboolean
qs_queens_set_equal (const QsQueensSet *a, const QsQueensSet *b)
{
  return memcmp (a->rows, b->rows, sizeof a->rows) == 0;
}

int
qs_queens_set_count (const QsQueensSet *self)
{
  int count = 0;

  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    if (self->rows[row] != 0)
      count += __builtin_popcount (self->rows[row]);
  return count;
}

QsQueensSet
qs_queens_set_of_square (QsQueensSquare square)
{
  QsQueensSet set = { 0 };

  qs_queens_set_put (&set, square, TRUE);
  return set;
}

QsQueensSet
qs_queens_set_of_board (int size)
{
  QsQueensSet board = { 0 };

  for (int row = 0; row < size; row++)
    board.rows[row] = get_whole_row (size);
  return board;
}

QsQueensSet
qs_queens_set_of_lines (QsQueensSquare square, int size)
{
  QsQueensSet lines = { 0 };
  guint32 column = 1U << square.column;

  for (int row = 0; row < size; row++) {
    int distance = ABS (row - square.row);

    lines.rows[row] = (column | column << distance | column >> distance) & get_whole_row (size);
  }
  lines.rows[square.row] = get_whole_row (size);
  return lines;
}

char *
qs_queens_set_print (const QsQueensSet *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  QS_QUEENS_SET_FOREACH (square, self)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                            qs_queens_name_square (square).text);
  return g_string_free (text, FALSE);
}

static gboolean
parse_square (const char *name, int size, QsQueensSquare *found)
{
  QsQueensSet board = qs_queens_set_of_board (size);

  QS_QUEENS_SET_FOREACH (square, &board) {
    *found = square;
    if (g_ascii_strcasecmp (name, qs_queens_name_square (square).text) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
qs_queens_set_parse (QsQueensSet *self, char **names, int size)
{
  *self = (QsQueensSet){ 0 };
  for (; *names != NULL; names++) {
    QsQueensSquare square;

    if (!parse_square (*names, size, &square))
      return FALSE;
    qs_queens_set_put (self, square, TRUE);
  }
  return TRUE;
}
