/* Boards as programs print them and as people type them in mail: rows of such as ". X O +", perhaps
 * in a frame, with the rows' numbers beside them and the columns' letters above or below. */
#include "qs-plain-board.h"

#include "qs-text-board.h"

#include <string.h>

#define MAX_TOKENS (QS_GO_MAX_SIZE + 2) /* With a number at either end. */
#define MIN_SIDE 3
#define MIN_SIDE_WITHOUT_STONES 5
#define BOX_DRAWING_FIRST 0x2500
#define BOX_DRAWING_LAST 0x257f

/* Either a symbol or a number. */
typedef struct {
  char symbol;
  int number;
} Token;

typedef struct {
  Token tokens[MAX_TOKENS];
  int length;
  gboolean has_left_bar;
  gboolean has_right_bar;
} Row;

/* The lines around a board's rows, on one side. */
typedef struct {
  gboolean has_frame;
  int first_column; /* By its letter, from 1; or 0. */
} Margin;

typedef struct {
  Row rows[QS_GO_MAX_SIZE + 1];
  int n_rows;
  int n_blank_lines; /* Since the last row. */
  int spacing;       /* Blank lines between the rows, which some mail programs add. */
  Margin above;
  Margin below;

  QsTextBoard board;
  GArray *records;
  guint n_nodes;
} Reader;

/* Lines */

/* Gives the ASCII that means the same, or NUL for what has no place in a row. */
static char
simplify (gunichar c)
{
  static const char *const spellings[][2] = {
    { "X", "●⚫" },
    { "O", "○◯⚪〇" },
    { ".", "·・＋十∙" },
    { "|", "│┃" },
    { " ", "\u00a0\u3000\ufe0f" },
  };

  if (c < 0x80)
    return (char) c;
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_utf8_strchr (spellings[i][1], -1, c) != NULL)
      return spellings[i][0][0];

  /* Lines join the crossings of a drawn grid, and are no points themselves. */
  if (c == BOX_DRAWING_FIRST || c == BOX_DRAWING_FIRST + 1)
    return ' ';
  return c >= BOX_DRAWING_FIRST && c <= BOX_DRAWING_LAST ? '.' : '\0';
}

static gboolean
is_board_symbol (char c)
{
  return c != '\0' && strchr (".,+-_*#@XOxo", c) != NULL;
}

/* Two letters together are a word, unless both are stones. */
static gboolean
starts_word (const char *text)
{
  return g_ascii_isalpha (text[0]) && g_ascii_isalpha (text[1]) &&
         (strchr ("XOxoBW", text[0]) == NULL || strchr ("XOxoBW", text[1]) == NULL);
}

/* Reads up to the row's right edge, or to the remarks that programs print beside a board. */
static void
parse_row (const char *text, Row *row)
{
  *row = (Row){ .length = 0 };
  for (const char *c = text; *c != '\0' && !starts_word (c) && row->length < MAX_TOKENS;) {
    char symbol = simplify (g_utf8_get_char (c));
    gboolean follows_stone = c > text && (c[-1] == 'X' || c[-1] == 'O');

    if (g_ascii_isdigit (symbol) && !follows_stone) {
      row->tokens[row->length++].number = MIN (qs_import_to_number (c), QS_TEXT_BOARD_MAX_NUMBER);
      c += strspn (c, "0123456789");
      continue;
    }

    if (symbol == '|' && row->length > 1) {
      row->has_right_bar = TRUE;
      return;
    }
    if (symbol == '|')
      row->has_left_bar = TRUE;
    else if (is_board_symbol (symbol) || g_ascii_isalpha (symbol))
      row->tokens[row->length++].symbol = symbol;
    else if (symbol == '\0' || strchr (" \t()<>[]123", symbol) == NULL) /* These mark last moves. */
      return;
    c = g_utf8_next_char (c);
  }
}

static int
count_symbols (const Row *row, const char *symbols)
{
  int count = 0;

  for (int i = 0; i < row->length; i++)
    if (row->tokens[i].symbol != '\0' && strchr (symbols, row->tokens[i].symbol) != NULL)
      count++;
  return count;
}

/* Returns the first column's number from 1, or 0 if @row is no run of letters. "I" is left out. */
static int
read_column_letters (const Row *row)
{
  char first = g_ascii_toupper (row->tokens[0].symbol);

  if (row->length < MIN_SIDE || !g_ascii_isupper (first))
    return 0;
  for (int i = 1; i < MIN_SIDE; i++) {
    int step =
        g_ascii_toupper (row->tokens[i].symbol) - g_ascii_toupper (row->tokens[i - 1].symbol);

    if (step != 1 && step != 2)
      return 0;
  }
  return first - 'A' + (first < 'I' ? 1 : 0);
}

static gboolean
is_frame (const char *text)
{
  gboolean is_box = strstr (text, "───") != NULL || strstr (text, "━━━") != NULL;

  return is_box || strstr (text, "---") != NULL || strstr (text, "===") != NULL;
}

static gboolean
is_board_row (const Row *row)
{
  return row->length >= MIN_SIDE && 2 * count_symbols (row, ".,+-_*#@XOxoBW") >= row->length - 1;
}

/* Coordinates */

static gboolean
is_number (Token token)
{
  return token.symbol == '\0';
}

static Token
get_end (const Reader *self, int row, gboolean on_the_left)
{
  return self->rows[row].tokens[on_the_left ? 0 : self->rows[row].length - 1];
}

/* Returns 1 if the rows have rising numbers at that end, -1 if falling ones, and else 0. */
static int
find_numbering (const Reader *self, gboolean on_the_left)
{
  int step = get_end (self, 1, on_the_left).number > get_end (self, 0, on_the_left).number ? 1 : -1;

  for (int i = 1; i < self->n_rows; i++) {
    Token earlier = get_end (self, i - 1, on_the_left);
    Token token = get_end (self, i, on_the_left);

    if (!is_number (earlier) || !is_number (token) || (token.number - earlier.number) * step <= 0)
      return 0;
  }
  return step;
}

/* Returns the first number that the rows skip, or 0. */
static int
find_missing_row (const Reader *self)
{
  gboolean on_the_left = find_numbering (self, TRUE) != 0;
  int step = find_numbering (self, on_the_left);

  for (int i = 1; step != 0 && i < self->n_rows; i++) {
    int expected = get_end (self, i - 1, on_the_left).number + step;

    if (get_end (self, i, on_the_left).number != expected)
      return expected;
  }
  return 0;
}

/* Takes the row's number off its left end, and off its right with any remark after that. */
static void
remove_number (Row *row)
{
  int number = row->tokens[0].number;

  row->length--;
  memmove (row->tokens, row->tokens + 1, row->length * sizeof (Token));
  for (int i = row->length - 1; i >= MIN_SIDE && !row->has_right_bar; i--) {
    if (is_number (row->tokens[i]) && row->tokens[i].number == number) {
      row->length = i;
      return;
    }
  }
}

/* Takes the numbers away, and returns the lowest, or 0 if there are none. */
static int
remove_numbers (Reader *self, int *step)
{
  gboolean on_the_left = find_numbering (self, TRUE) != 0;

  *step = find_numbering (self, on_the_left);
  if (*step == 0)
    return 0;

  int lowest = get_end (self, *step > 0 ? 0 : self->n_rows - 1, on_the_left).number;
  for (int i = 0; i < self->n_rows; i++) {
    if (on_the_left)
      remove_number (&self->rows[i]);
    else
      self->rows[i].length--;
  }
  return MAX (lowest, 1);
}

static int
choose_edge (gboolean is_drawn)
{
  return is_drawn ? 0 : QS_TEXT_BOARD_OPEN;
}

static int
round_up_to_usual_size (int size)
{
  if (size <= 9)
    return 9;
  return size <= 13 ? 13 : MAX (size, 19);
}

/* It is a whole board unless its coordinates or a frame with open sides say otherwise. */
static void
find_edges (Reader *self, int lowest_number, int step)
{
  QsTextBoard *board = &self->board;
  const Row *first = &self->rows[0];
  int first_column = MAX (self->above.first_column, self->below.first_column);
  gboolean is_usual =
      board->n_rows == board->n_columns && board->n_rows == round_up_to_usual_size (board->n_rows);
  gboolean has_frame = (first->has_left_bar || first->has_right_bar) &&
                       (self->above.has_frame || self->below.has_frame);

  board->left = board->top = board->right = board->bottom = 0;
  board->size = 0;
  if (first_column <= 1 && lowest_number <= 1 && (is_usual || !has_frame))
    return;

  board->left = first_column > 0 ? first_column - 1
                                 : choose_edge (!first->has_right_bar || first->has_left_bar);
  board->right = choose_edge (first->has_right_bar);
  board->top = step > 0 ? lowest_number - 1 : choose_edge (self->above.has_frame);
  board->bottom = step < 0 ? lowest_number - 1 : choose_edge (self->below.has_frame);
  if (lowest_number > 1 && step < 0)
    board->size = round_up_to_usual_size (
        MAX (lowest_number - 1 + board->n_rows, MAX (board->left, 0) + board->n_columns));
}

/* Stones */

static gboolean
has_symbol (const Reader *self, const char *symbols)
{
  for (int i = 0; i < self->n_rows; i++)
    if (count_symbols (&self->rows[i], symbols) > 0)
      return TRUE;
  return FALSE;
}

/* The first of @candidates that the board has is the stone. The others are labels or star points.
 */
static char
choose_stone (const Reader *self, const char *candidates)
{
  for (; *candidates != '\0'; candidates++)
    if (has_symbol (self, (char[]){ *candidates, '\0' }))
      return *candidates;
  return '\0';
}

static QsTextCell
read_token (Token token, char black, char white)
{
  if (is_number (token) && token.number == 0 && white == '\0')
    return (QsTextCell){ .stone = QS_GO_WHITE };
  if (is_number (token))
    return (QsTextCell){ .number = token.number == 0 ? 10 : token.number };
  if (token.symbol == black || token.symbol == white)
    return (QsTextCell){ .stone = token.symbol == black ? QS_GO_BLACK : QS_GO_WHITE };
  if (token.symbol == '#' || token.symbol == '@')
    return (QsTextCell){ .stone = token.symbol == '#' ? QS_GO_BLACK : QS_GO_WHITE,
                         .mark = QS_GO_MARK_SQUARE };
  if (g_ascii_isalpha (token.symbol))
    return (QsTextCell){ .mark = QS_GO_MARK_LABEL, .letter = token.symbol };
  return (QsTextCell){ .stone = QS_GO_EMPTY };
}

static void
read_cells (Reader *self)
{
  char white = choose_stone (self, "OWo");
  char black = choose_stone (self, white == 'O' ? "X#@Bx*" : "X#@xB*");

  for (int row = 0; row < self->board.n_rows; row++)
    for (int column = 0; column < self->board.n_columns; column++)
      self->board.cells[row][column] = read_token (self->rows[row].tokens[column], black, white);
}

/* Boards */

/* Returns 0 unless most rows have one length. */
static int
find_usual_length (const Reader *self)
{
  int counts[MAX_TOKENS + 1] = { 0 };

  for (int i = 0; i < self->n_rows; i++) {
    counts[self->rows[i].length]++;
    if (3 * counts[self->rows[i].length] > 2 * self->n_rows)
      return self->rows[i].length;
  }
  return 0;
}

/* Tables and pictures are made of the same characters. */
static gboolean
looks_like_board (const Reader *self, int n_columns, gboolean has_coordinates)
{
  gboolean has_black = has_symbol (self, "X#@*xB");
  gboolean has_white = has_symbol (self, "OoW");

  if (n_columns < MIN_SIDE || !has_symbol (self, ".+-_"))
    return FALSE;
  if (has_coordinates || (has_black && has_white))
    return TRUE;
  return n_columns == self->n_rows &&
         (has_black || has_white || n_columns >= MIN_SIDE_WITHOUT_STONES);
}

static gboolean
add_board (Reader *self, GError **error)
{
  QsTextBoard *board = &self->board;
  int missing_row = find_missing_row (self);
  int step = 0;
  int lowest_number = remove_numbers (self, &step);

  board->n_rows = self->n_rows;
  board->n_columns = find_usual_length (self);
  if (!looks_like_board (self, board->n_columns, lowest_number > 0))
    return TRUE;
  if (missing_row > 0)
    return qs_text_board_refuse_gap (missing_row, error);
  if (MAX (board->n_rows, board->n_columns) > QS_GO_MAX_SIZE)
    return qs_text_board_refuse_size (error);
  for (int i = 0; i < self->n_rows; i++)
    if (self->rows[i].length != board->n_columns)
      return qs_text_board_refuse_row (board, i, self->rows[i].length, error);

  find_edges (self, lowest_number, step);
  read_cells (self);
  return qs_text_board_add_record (board, self->records, &self->n_nodes, error);
}

static gboolean
end_board (Reader *self, GError **error)
{
  gboolean ok = self->n_rows < MIN_SIDE || add_board (self, error);

  self->n_rows = 0;
  self->above = (Margin){ .has_frame = FALSE };
  self->below = (Margin){ .has_frame = FALSE };
  return ok;
}

static gboolean
add_row (Reader *self, const Row *row, GError **error)
{
  gboolean has_margin = self->below.has_frame || self->below.first_column > 0;
  gboolean has_gap = self->n_rows > 1 && self->n_blank_lines != self->spacing;

  /* The margin between two boards serves both. */
  if (self->n_rows > 0 && (has_margin || has_gap)) {
    Margin between = self->below;

    if (!end_board (self, error))
      return FALSE;
    self->above = between;
  }

  self->spacing = self->n_blank_lines;
  self->n_blank_lines = 0;
  if (self->n_rows < (int) G_N_ELEMENTS (self->rows))
    self->rows[self->n_rows++] = *row;
  return TRUE;
}

static gboolean
read_line (Reader *self, const char *text, GError **error)
{
  Margin *margin = self->n_rows > 0 ? &self->below : &self->above;
  Row row;

  parse_row (text, &row);
  if (text[0] == '\0')
    self->n_blank_lines++;
  else if (read_column_letters (&row) > 0)
    margin->first_column = read_column_letters (&row);
  else if (is_frame (text) && count_symbols (&row, "XO#@") == 0)
    margin->has_frame = TRUE;
  else if (is_board_row (&row))
    return add_row (self, &row, error);
  else
    return end_board (self, error);
  return TRUE;
}

GArray *
qs_plain_board_read (const char *text, GError **error)
{
  g_autoptr (GArray) records = qs_record_array_new ();
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree Reader *self = g_new0 (Reader, 1);
  gboolean ok = TRUE;

  self->records = records;
  while (ok && qs_import_next_line (&text, line))
    ok = read_line (self, qs_text_board_skip_quoting (line->str), error);
  if (ok && end_board (self, error))
    return g_steal_pointer (&records);
  qs_text_board_prefix_error (records, error);
  return NULL;
}
