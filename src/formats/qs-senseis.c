/* The diagrams of Sensei's Library and of Go forums. Each line starts with "$$". The first, such as
 * "$$Wc19m11 Title", says that White plays move 1, which is move 11 of a game on 19×19. Lines of
 * "-" and "|" are the board's edges; a side without one is open. */
#include "qs-senseis.h"

#include <string.h>

#define MAX_LINES 100

/* It keeps a long line from taking long. */
#define MAX_REPLACEMENTS 200

typedef struct {
  QsTextBoard board;
  gboolean has_begun;
  GString *title;
  GArray *lines;
  GRegex *header_pattern;

  GArray *records;
  guint n_nodes;

  QsTextBoard *wanted; /* Gets the first diagram, in place of any records. */
} Reader;

static void
begin_diagram (Reader *self)
{
  memset (self->board.cells, 0, self->board.n_rows * sizeof self->board.cells[0]);
  self->board.n_rows = 0;
  self->board.n_columns = 0;
  self->board.left = QS_TEXT_BOARD_OPEN;
  self->board.top = QS_TEXT_BOARD_OPEN;
  self->board.right = QS_TEXT_BOARD_OPEN;
  self->board.bottom = QS_TEXT_BOARD_OPEN;
  self->board.size = 0;
  self->board.first_player = QS_GO_EMPTY;
  self->board.first_number = 0;
  g_string_truncate (self->title, 0);
  g_array_set_size (self->lines, 0);
  self->has_begun = TRUE;
}

/* Formulas stand behind "$$" too, and are all letters and digits. */
static gboolean
looks_like_board (const QsTextBoard *board)
{
  if (MIN (board->n_rows, board->n_columns) < 2)
    return FALSE;

  for (int row = 0; row < board->n_rows; row++)
    for (int column = 0; column < board->n_columns; column++)
      if (board->cells[row][column].letter == '\0' && board->cells[row][column].number == 0)
        return TRUE;
  return board->left == 0 || board->right == 0;
}

static gboolean
end_diagram (Reader *self, GError **error)
{
  gboolean is_board = self->has_begun && self->wanted == NULL && looks_like_board (&self->board);

  if (self->wanted != NULL && self->wanted->n_rows == 0)
    *self->wanted = self->board;

  self->has_begun = FALSE;
  self->board.title = self->title->str;
  self->board.lines = self->lines;
  return !is_board || qs_text_board_add_record (&self->board, self->records, &self->n_nodes, error);
}

static void
read_header (Reader *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (self->header_pattern, text, 0, &match)) {
    g_autofree char *flags = g_match_info_fetch (match, 0);
    const char *first_number = strchr (flags, 'm');

    if (flags[0] == 'B' || flags[0] == 'W')
      self->board.first_player = flags[0] == 'B' ? QS_GO_BLACK : QS_GO_WHITE;
    self->board.size = qs_import_to_number (flags + strspn (flags, "BWc"));
    self->board.first_number = first_number != NULL ? qs_import_to_number (first_number + 1) : 0;
    text += strlen (flags);
  }
  g_string_assign (self->title, text);
}

/* Returns FALSE for a character that the notation does not have. */
static gboolean
read_symbol (char symbol, QsTextCell *cell)
{
  /* For an empty point, a black stone and a white stone. */
  static const struct {
    const char *symbols;
    QsGoMark mark;
  } kinds[] = {
    { ".XO", QS_GO_MARK_NONE },   { "TYQ", QS_GO_MARK_TRIANGLE }, { "S#@", QS_GO_MARK_SQUARE },
    { "CBW", QS_GO_MARK_CIRCLE }, { "MZP", QS_GO_MARK_CROSS },
  };
  static const QsGoColor stones[] = { QS_GO_EMPTY, QS_GO_BLACK, QS_GO_WHITE };

  *cell = (QsTextCell){ .stone = QS_GO_EMPTY };
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    const char *found = strchr (kinds[i].symbols, symbol);

    if (found != NULL) {
      *cell = (QsTextCell){ .stone = stones[found - kinds[i].symbols], .mark = kinds[i].mark };
      return TRUE;
    }
  }

  if (g_ascii_isdigit (symbol))
    cell->number = symbol == '0' ? 10 : symbol - '0';
  else if (g_ascii_islower (symbol))
    *cell = (QsTextCell){ .mark = QS_GO_MARK_LABEL, .letter = symbol };
  else if (symbol == '?' || symbol == '*')
    cell->mark = QS_GO_MARK_SELECTED;
  else
    return symbol == ',' || symbol == '_';
  return TRUE;
}

static gboolean
is_edge (const char *text)
{
  return text[strspn (text, "-+| \t")] == '\0' && strchr (text, '-') != NULL;
}

/* Returns how many points the row has, or 0 if @text is none. Only as many as fit are kept. */
static int
parse_row (const char *text, QsTextCell *cells)
{
  QsTextCell beyond;
  int length = 0;

  for (const char *c = text; *c != '\0'; c++) {
    if (strchr ("-+| \t", *c) != NULL)
      continue;
    if (!read_symbol (*c, length < QS_GO_MAX_SIZE ? &cells[length] : &beyond))
      return 0;
    length++;
  }
  return length;
}

static gboolean
read_row (Reader *self, const char *text, GError **error)
{
  QsTextBoard *board = &self->board;
  QsTextCell cells[QS_GO_MAX_SIZE] = { 0 };
  int length = parse_row (text, cells);
  gboolean must_be_row =
      self->wanted != NULL ? text[0] != '\0' : text[0] == '|' && board->n_rows > 0;

  if (length == 0 && !must_be_row)
    return TRUE;
  if (length == 0)
    return qs_text_board_refuse_symbol (board->n_rows, error);
  if (board->n_rows == 0)
    board->n_columns = length;
  if (length != board->n_columns)
    return qs_text_board_refuse_row (board, board->n_rows, length, error);

  if (text[0] == '|' || text[0] == '+')
    board->left = 0;
  if (g_str_has_suffix (text, "|") || g_str_has_suffix (text, "+"))
    board->right = 0;
  if (board->n_rows == QS_GO_MAX_SIZE || length > QS_GO_MAX_SIZE)
    return qs_text_board_refuse_size (error);
  memcpy (board->cells[board->n_rows++], cells, sizeof cells);
  return TRUE;
}

/* "3:4" is the diagram's third column and fourth row. */
static QsGoPoint
parse_place (const char *text)
{
  const char *colon = strchr (text, ':');
  int column = qs_import_to_number (text) - 1;
  int row = colon != NULL ? qs_import_to_number (colon + 1) - 1 : -1;

  if (MIN (column, row) < 0 || MAX (column, row) >= QS_GO_MAX_SIZE)
    return QS_GO_NO_POINT;
  return qs_go_point (column, row);
}

/* From "{AR 3:4 5:6}", or "{LN" for a line without a head. */
static void
read_arrow (Reader *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 3);

  if (g_strv_length (words) < 3 || self->lines->len == MAX_LINES)
    return;

  QsGoLine line = {
    .start = parse_place (words[1]),
    .end = parse_place (words[2]),
    .arrow = g_str_equal (words[0], "{AR"),
  };
  if (line.start != QS_GO_NO_POINT && line.end != QS_GO_NO_POINT)
    g_array_append_val (self->lines, line);
}

static gboolean
is_drawing (const char *text)
{
  gboolean has_only_points = text[strspn (text, "XO?., ")] == '\0' && strchr (text, ' ') != NULL;

  return has_only_points || (text[0] != '\0' && strchr ("|.,+-", text[0]) != NULL);
}

/* @text follows the "$$". A diagram may have no header, and may follow another with no gap. */
static gboolean
read_diagram_line (Reader *self, const char *text, GError **error)
{
  const char *content = text + strspn (text, " \t");
  gboolean is_closed = self->board.bottom == 0 && content[0] != '{' && content[0] != '[';

  if (is_closed && !end_diagram (self, error))
    return FALSE;
  if (!self->has_begun) {
    begin_diagram (self);
    if (!is_drawing (content)) {
      read_header (self, text);
      return TRUE;
    }
  }

  if (is_edge (content) && self->board.n_rows == 0)
    self->board.top = 0;
  else if (is_edge (content))
    self->board.bottom = 0;
  else if (content[0] == '{')
    read_arrow (self, content);
  else if (content[0] != '[')
    return read_row (self, content, error);
  return TRUE;
}

static gboolean
read_line (Reader *self, GString *line, GError **error)
{
  /* Web pages and word processors put in no-break spaces and long dashes. */
  g_string_replace (line, "\u00a0", " ", MAX_REPLACEMENTS);
  g_string_replace (line, "—", "-", MAX_REPLACEMENTS);
  g_string_replace (line, "–", "-", MAX_REPLACEMENTS);
  if (g_str_has_suffix (line->str, "[/go]"))
    g_string_truncate (line, line->len - strlen ("[/go]"));

  const char *text = qs_text_board_skip_quoting (g_strchomp (line->str));
  if (g_str_has_prefix (text, "[go]")) {
    text += strlen ("[go]");
    if (!end_diagram (self, error))
      return FALSE;
  }

  if (!g_str_has_prefix (text, "$$"))
    return end_diagram (self, error);
  return read_diagram_line (self, text + strlen ("$$"), error);
}

static gboolean
read_text (const char *text, GArray *records, QsTextBoard *wanted, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (QsGoLine));
  g_autoptr (GRegex) header_pattern = g_regex_new ("^[BW]?c?[0-9]*(m[0-9]+)?(\\s|$)", 0, 0, NULL);
  g_autofree Reader *self = g_new0 (Reader, 1);
  gboolean ok = TRUE;

  self->title = title;
  self->lines = lines;
  self->header_pattern = header_pattern;
  self->records = records;
  self->wanted = wanted;
  while (ok && qs_import_next_line (&text, line))
    ok = read_line (self, line, error);
  return ok && end_diagram (self, error);
}

GArray *
qs_senseis_read (const char *text, GError **error)
{
  g_autoptr (GArray) records = qs_record_array_new ();

  if (strstr (text, "$$") == NULL || read_text (text, records, NULL, error))
    return g_steal_pointer (&records);
  qs_text_board_prefix_error (records, error);
  return NULL;
}

gboolean
qs_senseis_read_board (const char *text, QsTextBoard *board, GError **error)
{
  board->n_rows = 0;
  if (!read_text (text, NULL, board, error))
    return FALSE;

  board->title = NULL;
  board->lines = NULL;
  return TRUE;
}
