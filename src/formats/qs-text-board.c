#include "qs-text-board.h"

#include <glib/gi18n.h>
#include <string.h>

#define USUAL_SIZE 19

/* Where the diagram lies on the whole board. */
typedef struct {
  int width;
  int height;
  int left;
  int top;
} Placement;

const char *
qs_text_board_skip_quoting (const char *line)
{
  return line + strspn (line, "> \t");
}

gboolean
qs_text_board_refuse_row (const QsTextBoard *self, int row, int length, GError **error)
{
  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED,
               _ ("Row %d of the diagram, from the top, has a length of %d, and not %d"), row + 1,
               length, self->n_columns);
  return FALSE;
}

gboolean
qs_text_board_refuse_symbol (int row, GError **error)
{
  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED,
               _ ("Row %d of the diagram, from the top, has an unknown symbol"), row + 1);
  return FALSE;
}

gboolean
qs_text_board_refuse_gap (int number, GError **error)
{
  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED, _ ("The diagram has no row %d"),
               number);
  return FALSE;
}

gboolean
qs_text_board_refuse_size (GError **error)
{
  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_BOARD_SIZE,
               _ ("The diagram has more than %d rows or columns"), QS_GO_MAX_SIZE);
  return FALSE;
}

void
qs_text_board_prefix_error (const GArray *records, GError **error)
{
  if (records->len > 0)
    g_prefix_error (error, _ ("Diagram %u: "), records->len + 1);
}

/* Placing it */

/* The side of the whole board, or 0 if the diagram is open at either end. */
static int
measure_closed (int before, int n_shown, int after)
{
  return before >= 0 && after >= 0 ? before + n_shown + after : 0;
}

static int
measure_side (int before, int n_shown, int after, int likely)
{
  int closed = measure_closed (before, n_shown, after);
  int least = MAX (before, 0) + n_shown + MAX (after, 0);

  if (closed > 0)
    return closed;
  return likely >= least ? likely : MAX (least, USUAL_SIZE);
}

static int
find_offset (int before, int n_shown, int after, int side)
{
  if (before >= 0)
    return before;
  return after >= 0 ? side - n_shown - after : (side - n_shown) / 2;
}

static gboolean
is_whole_usual_board (const QsTextBoard *self)
{
  gboolean has_edge = MAX (MAX (self->left, self->right), MAX (self->top, self->bottom)) >= 0;

  return !has_edge && self->n_rows == self->n_columns && (self->n_rows == 9 || self->n_rows == 13);
}

static Placement
place (const QsTextBoard *self)
{
  int likely = self->size;

  if (likely == 0)
    likely = MAX (measure_closed (self->left, self->n_columns, self->right),
                  measure_closed (self->top, self->n_rows, self->bottom));
  if (likely == 0 && is_whole_usual_board (self))
    likely = self->n_rows;

  Placement placement = {
    .width = measure_side (self->left, self->n_columns, self->right, likely),
    .height = measure_side (self->top, self->n_rows, self->bottom, likely),
  };
  placement.left = find_offset (self->left, self->n_columns, self->right, placement.width);
  placement.top = find_offset (self->top, self->n_rows, self->bottom, placement.height);
  return placement;
}

static QsGoName
name_cell (const Placement *placement, int column, int row)
{
  return qs_go_point_to_sgf (qs_go_point (placement->left + column, placement->top + row));
}

/* Stones and marks */

static void
append_value (GString *block, const char *id, QsGoName first, const char *second)
{
  g_autofree char *value = g_strjoin (":", first.text, second, NULL);

  qs_go_block_append (block, id, value);
}

static void
append_stones (const QsTextBoard *self, const Placement *placement, GString *block)
{
  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < self->n_columns; column++)
      if (self->cells[row][column].stone != QS_GO_EMPTY)
        qs_go_block_append (block, qs_go_set_up_id (self->cells[row][column].stone),
                            name_cell (placement, column, row).text);

  if (self->n_columns < placement->width || self->n_rows < placement->height)
    append_value (block, "VW", name_cell (placement, 0, 0),
                  name_cell (placement, self->n_columns - 1, self->n_rows - 1).text);
}

static gboolean
is_shown (const QsTextBoard *self, QsGoPoint point)
{
  return qs_go_point_column (point) < self->n_columns && qs_go_point_row (point) < self->n_rows;
}

static QsGoName
name_point (const Placement *placement, QsGoPoint point)
{
  return name_cell (placement, qs_go_point_column (point), qs_go_point_row (point));
}

static void
append_marks (const QsTextBoard *self, const Placement *placement, GString *block)
{
  for (int row = 0; row < self->n_rows; row++) {
    for (int column = 0; column < self->n_columns; column++) {
      const QsTextCell *cell = &self->cells[row][column];
      const char letter[] = { cell->letter, '\0' };

      if (cell->mark != QS_GO_MARK_NONE)
        append_value (block, qs_go_mark_get_id (cell->mark), name_cell (placement, column, row),
                      cell->mark == QS_GO_MARK_LABEL ? letter : NULL);
    }
  }

  for (guint i = 0; self->lines != NULL && i < self->lines->len; i++) {
    QsGoLine line = g_array_index (self->lines, QsGoLine, i);

    if (is_shown (self, line.start) && is_shown (self, line.end))
      append_value (block, line.arrow ? "AR" : "LN", name_point (placement, line.start),
                    name_point (placement, line.end).text);
  }
}

static void
add_marks (const QsTextBoard *self, const Placement *placement, QsGoNode *node)
{
  g_autoptr (GString) block = qs_go_node_dup_block (node);

  append_marks (self, placement, block);
  qs_go_node_set_block (node, block);
  qs_go_node_merge_repeats (node);
}

/* Moves. For each number, an array holds its point in the diagram, or QS_GO_NO_POINT. */

static QsGoPoint
find_letter (const QsTextBoard *self, char letter)
{
  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < self->n_columns; column++)
      if (self->cells[row][column].letter == letter)
        return qs_go_point (column, row);
  return QS_GO_NO_POINT;
}

/* A title numbers moves as their game does. Returns 0 for a number that is out of range. */
static int
read_title_number (const QsTextBoard *self, const char *text)
{
  int number = qs_import_to_number (text);

  if (self->first_number > 0 && number >= self->first_number)
    number -= self->first_number - 1;
  return number <= QS_TEXT_BOARD_MAX_NUMBER ? number : 0;
}

static void
find_moves_in_title (const QsTextBoard *self, QsGoPoint *moves)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("([0-9]+):?(?: at | ?[@=] ?)(?:[BW]|:[bw])?([0-9]+|[a-z])\\b", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, self->title, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);
    int number = read_title_number (self, parts[1]);

    if (number > 0 && moves[number] == QS_GO_NO_POINT)
      moves[number] = g_ascii_isdigit (parts[2][0]) ? moves[read_title_number (self, parts[2])]
                                                    : find_letter (self, parts[2][0]);
  }
}

/* Returns FALSE if two points have one number. */
static gboolean
find_moves (const QsTextBoard *self, QsGoPoint *moves, GError **error)
{
  for (int row = 0; row < self->n_rows; row++) {
    for (int column = 0; column < self->n_columns; column++) {
      int number = self->cells[row][column].number;

      if (number > 0 && moves[number] != QS_GO_NO_POINT) {
        g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED,
                     _ ("The diagram has move %d twice"), number);
        return FALSE;
      }
      if (number > 0)
        moves[number] = qs_go_point (column, row);
    }
  }
  if (self->title != NULL && self->title[0] != '\0')
    find_moves_in_title (self, moves);
  return TRUE;
}

/* A number that is missing was played elsewhere. The next move then carries its own. */
static gboolean
add_moves (const QsTextBoard *self, const Placement *placement, QsImport *import, GError **error)
{
  QsGoPoint moves[QS_TEXT_BOARD_MAX_NUMBER + 1] = { QS_GO_NO_POINT };
  QsGoColor first = self->first_player == QS_GO_WHITE ? QS_GO_WHITE : QS_GO_BLACK;
  int last_number = 0;

  if (!find_moves (self, moves, error))
    return FALSE;

  for (int i = 1; i <= QS_TEXT_BOARD_MAX_NUMBER; i++) {
    if (moves[i] == QS_GO_NO_POINT)
      continue;

    QsGoPoint point = qs_go_point_from_sgf (name_point (placement, moves[i]).text);
    int number = i + MAX (self->first_number, 1) - 1;
    if (!qs_import_add_move (import, i % 2 == 1 ? first : qs_go_opponent (first), point, error))
      return FALSE;
    if (last_number > 0 && number != last_number + 1)
      import->record.repairs |= QS_REPAIR_MISSING_MOVE;
    if (number != last_number + 1) {
      g_autofree char *text = g_strdup_printf ("%d", number);

      qs_go_node_set (import->last, "MN", text);
    }
    last_number = number;
  }
  return TRUE;
}

static gboolean
draw (const QsTextBoard *self, const Placement *placement, QsImport *import, GError **error)
{
  g_autoptr (GString) block = g_string_new (NULL);
  QsGoNode *root = import->record.root;

  append_stones (self, placement, block);
  if (self->first_player != QS_GO_EMPTY)
    qs_go_block_append (block, "PL", qs_go_color_letter (self->first_player));
  qs_go_node_set_block (root, block);
  if (self->title != NULL)
    qs_import_set_text (import, "GN", self->title);

  /* The marks belong to the whole diagram, so they show both before its moves and after them. */
  add_marks (self, placement, root);
  if (!add_moves (self, placement, import, error))
    return FALSE;
  if (import->last != root)
    add_marks (self, placement, import->last);
  return TRUE;
}

gboolean
qs_text_board_add_record (const QsTextBoard *self, GArray *records, guint *n_nodes, GError **error)
{
  g_return_val_if_fail (self != NULL && records != NULL, FALSE);

  Placement placement = place (self);
  QsGoSetup setup = { .width = placement.width, .height = placement.height };
  QsImport import;

  /* A board out of range is refused later, by its size. */
  qs_import_begin (&import);
  import.record.is_diagram = TRUE;
  if (setup.width != setup.height)
    import.record.repairs |= QS_REPAIR_OBLONG_DIAGRAM;

  gboolean ok = !qs_go_setup_has_valid_size (&setup) || draw (self, &placement, &import, error);

  g_autoptr (GArray) game = qs_import_end (&import, &setup, ok);
  return game != NULL && qs_import_collect (records, game, n_nodes, error);
}
