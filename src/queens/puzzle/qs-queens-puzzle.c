#include "qs-queens-puzzle.h"

#include <glib/gi18n.h>
#include <string.h>

#define VERSION 1
#define MAX_ID_LENGTH 1000

G_DEFINE_QUARK (qs_queens_puzzle_error_quark, qs_queens_puzzle_error)

const char *
qs_queens_puzzle_get_rules (const QsQueensPuzzle *self)
{
  if (self->has_regions)
    return _ ("Put one queen in each row, column and region. No two may touch, even at a corner.");
  return _ ("Put one queen in each row and column. No two may share a diagonal.");
}

gboolean
qs_queens_puzzle_forbids (const QsQueensPuzzle *self, QsQueensSquare a, QsQueensSquare b)
{
  if (!self->has_regions)
    return qs_queens_share_line (a, b);
  return a.row == b.row || a.column == b.column ||
         (ABS (a.row - b.row) == 1 && ABS (a.column - b.column) == 1) ||
         self->regions[a.row][a.column] == self->regions[b.row][b.column];
}

gboolean
qs_queens_find_conflict (const QsQueensPuzzle *puzzle, const QsQueensSet *queens,
                         QsQueensSquare *first, QsQueensSquare *second)
{
  QS_QUEENS_SET_FOREACH (queen, queens) {
    QsQueensSet others = *queens;

    qs_queens_set_unite (&others, &puzzle->givens);
    qs_queens_set_put (&others, queen, FALSE);
    QS_QUEENS_SET_FOREACH (other, &others) {
      if (qs_queens_puzzle_forbids (puzzle, queen, other)) {
        *first = queen;
        *second = other;
        return TRUE;
      }
    }
  }
  return FALSE;
}

gboolean
qs_queens_has_conflict (const QsQueensPuzzle *puzzle, const QsQueensSet *queens)
{
  QsQueensSquare first;
  QsQueensSquare second;

  return qs_queens_find_conflict (puzzle, queens, &first, &second);
}

gboolean
qs_queens_puzzle_equal (const QsQueensPuzzle *a, const QsQueensPuzzle *b)
{
  return a->size == b->size && a->has_regions == b->has_regions &&
         qs_queens_set_equal (&a->givens, &b->givens) &&
         (!a->has_regions || memcmp (a->regions, b->regions, sizeof a->regions) == 0);
}

int
qs_queens_puzzle_count_regions (const QsQueensPuzzle *self)
{
  guint32 used = 0;

  for (int row = 0; row < self->size; row++)
    for (int column = 0; column < self->size; column++)
      used |= 1U << self->regions[row][column];
  return __builtin_popcount (used);
}

static void
flood (const QsQueensPuzzle *self, int column, int row, int region, QsQueensSet *piece)
{
  QsQueensSquare square = { .column = column, .row = row };

  if (MIN (column, row) < 0 || MAX (column, row) >= self->size ||
      self->regions[row][column] != region || qs_queens_set_has (piece, square))
    return;
  qs_queens_set_put (piece, square, TRUE);
  flood (self, column + 1, row, region, piece);
  flood (self, column - 1, row, region, piece);
  flood (self, column, row + 1, region, piece);
  flood (self, column, row - 1, region, piece);
}

QsQueensSet
qs_queens_puzzle_get_piece (const QsQueensPuzzle *self, QsQueensSquare square)
{
  QsQueensSet piece = { 0 };

  flood (self, square.column, square.row, self->regions[square.row][square.column], &piece);
  return piece;
}

void
qs_queens_puzzle_renumber (QsQueensPuzzle *self)
{
  int numbers[QS_QUEENS_MAX_REGIONS] = { 0 }; /* From 1. */
  int n_met = 0;

  for (int row = self->size - 1; row >= 0; row--) {
    for (int column = 0; column < self->size; column++) {
      guint8 *region = &self->regions[row][column];

      if (numbers[*region] == 0)
        numbers[*region] = ++n_met;
      *region = numbers[*region] - 1;
    }
  }
}

char *
qs_queens_puzzle_to_id (const QsQueensPuzzle *self)
{
  GString *id = g_string_new (NULL);

  g_string_printf (id, "%c%d-%d", self->has_regions ? 'R' : 'Q', VERSION, self->size);
  QS_QUEENS_SET_FOREACH (given, &self->givens)
    g_string_append_printf (id, "-%s", qs_queens_name_square (given).text);
  for (int row = self->size - 1; self->has_regions && row >= 0; row--) {
    g_string_append_c (id, '-');
    for (int column = 0; column < self->size; column++)
      g_string_append_c (id, 'A' + self->regions[row][column]);
  }
  return g_string_free (id, FALSE);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID, message);
  return FALSE;
}

/* @number counts from 1 at the top, as the rows of an ID do. */
static gboolean
parse_row (QsQueensPuzzle *self, int number, const char *letters, GError **error)
{
  for (const char *letter = letters; *letter != '\0'; letter++) {
    if (*letter < 'A' || *letter >= 'A' + self->size) {
      g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                   _ ("Row %d from the top has something other than the letters A to %c"), number,
                   'A' + self->size - 1);
      return FALSE;
    }
  }

  int length = (int) strlen (letters);
  if (length != self->size) {
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                 _ ("Row %d from the top needs %d letters, but has %d"), number, self->size,
                 length);
    return FALSE;
  }

  for (int column = 0; column < self->size; column++)
    self->regions[self->size - number][column] = letters[column] - 'A';
  return TRUE;
}

static gboolean
parse_regions (QsQueensPuzzle *self, char **rows, GError **error)
{
  int n_rows = (int) g_strv_length (rows);

  for (int i = 0; i < MIN (n_rows, self->size); i++)
    if (!parse_row (self, i + 1, rows[i], error))
      return FALSE;

  if (n_rows != self->size) {
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                 _ ("The ID needs %d rows, but has %d"), self->size, n_rows);
    return FALSE;
  }
  if (qs_queens_puzzle_count_regions (self) != self->size)
    return refuse (error, _ ("The ID has fewer regions than rows"));
  return TRUE;
}

static gboolean
parse_givens (QsQueensPuzzle *self, char **names, GError **error)
{
  if (!qs_queens_set_parse (&self->givens, names, self->size))
    return refuse (error, _ ("The ID names a square that is not on its board"));

  QsQueensSquare a;
  QsQueensSquare b;
  if (!qs_queens_find_conflict (self, &self->givens, &a, &b))
    return TRUE;

  g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
               _ ("The ID has queens that attack each other, on %s and %s"),
               qs_queens_name_square (a).text, qs_queens_name_square (b).text);
  return FALSE;
}

/* The parts between the hyphens, in capitals and without white space. An overlong ID has none. */
static GStrv
split_id (const char *id)
{
  g_autoptr (GString) bare = g_string_new (NULL);

  for (; *id != '\0' && bare->len < MAX_ID_LENGTH; id++)
    if (!g_ascii_isspace (*id))
      g_string_append_c (bare, g_ascii_toupper (*id));
  return g_strsplit (bare->len < MAX_ID_LENGTH ? bare->str : "", "-", -1);
}

gboolean
qs_queens_puzzle_from_id (QsQueensPuzzle *self, const char *id, GError **error)
{
  g_auto (GStrv) parts = split_id (id);
  guint64 version = 0;
  guint64 size = 0;

  if (g_strv_length (parts) < 2 || (parts[0][0] != 'Q' && parts[0][0] != 'R') ||
      !g_ascii_string_to_unsigned (parts[0] + 1, 10, 1, G_MAXUINT, &version, NULL))
    return refuse (error, _ ("That is not a puzzle ID, which begins with Q1- or R1-"));
  if (version > VERSION) {
    g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NEWER,
                         _ ("The ID comes from a newer version of Queenstone"));
    return FALSE;
  }

  gboolean regions = parts[0][0] == 'R';
  if (!g_ascii_string_to_unsigned (parts[1], 10, QS_QUEENS_MIN_PUZZLE_SIZE,
                                   regions ? QS_QUEENS_MAX_REGIONS : QS_QUEENS_MAX_PUZZLE_SIZE,
                                   &size, NULL))
    return refuse (error, _ ("The ID has a board size that is not offered"));

  *self = (QsQueensPuzzle){ .size = (int) size, .has_regions = regions };
  if (regions)
    return parse_regions (self, parts + 2, error);
  return parse_givens (self, parts + 2, error);
}
