#include "qs-go-capture-listing.h"

#include <glib/gi18n.h>

#define STEP(kind) QS_STEP_BIT (QS_GO_CAPTURE_##kind)

/* A test runs these two, and compares each line that they take with qs-go-plain-capture.c. */

static const QsSourceLine c_head[] = {
  { .text = "#include <stdbool.h>" },
  { .text = "#include <stdio.h>" },
  { .text = "#include <string.h>" },
  { .text = "" },
  { .text = "", .comment = N_ ("X is black, O is white, and # is the edge") },
  { 0 },
};

static const QsSourceLine c_body[] = {
  { .text = "int down[4] = {-1, 0, 0, 1}, right[4] = {0, -1, 1, 0};" },
  { .text = "" },
  { .text = "bool has_liberty(int row, int col, char us) {", .steps = STEP (SEEK_ENTER) },
  { .text = "  if (board[row][col] == '.')", .steps = STEP (SEEK_IS_EMPTY) },
  { .text = "    return true;", .steps = STEP (SEEK_RETURN_LIBERTY), .comment = N_ ("a liberty") },
  { .text = "  if (board[row][col] != us)", .steps = STEP (SEEK_IS_OTHER) },
  { .text = "    return false;",
    .steps = STEP (SEEK_RETURN_OTHER),
    .comment = N_ ("not of this group") },
  { .text = "  if (marked[row][col])", .steps = STEP (SEEK_IS_MARKED) },
  { .text = "    return false;",
    .steps = STEP (SEEK_RETURN_MARKED),
    .comment = N_ ("been here before") },
  { .text = "  marked[row][col] = true;", .steps = STEP (SEEK_MARK) },
  { .text = "  for (int d = 0; d < 4; d++)", .steps = STEP (SEEK_NEXT) },
  { .text = "    if (has_liberty(row + down[d], col + right[d], us))",
    .steps = STEP (SEEK_ASK) | STEP (SEEK_ANSWER) },
  { .text = "      return true;", .steps = STEP (SEEK_RETURN_FOUND) },
  { .text = "  board[row][col] = '.';",
    .steps = STEP (SEEK_LIFT_EARLY),
    .comment = N_ ("lifted too soon"),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = "  return false;", .steps = STEP (SEEK_RETURN_NONE) },
  { .text = "}" },
  { .text = "" },
  { .text = "void lift(int row, int col, char us) {", .steps = STEP (LIFT_ENTER) },
  { .text = "  if (board[row][col] != us)", .steps = STEP (LIFT_IS_OTHER) },
  { .text = "    return;", .steps = STEP (LIFT_RETURN) },
  { .text = "  board[row][col] = '.';", .steps = STEP (LIFT_STONE) },
  { .text = "  for (int d = 0; d < 4; d++)", .steps = STEP (LIFT_NEXT) },
  { .text = "    lift(row + down[d], col + right[d], us);", .steps = STEP (LIFT_CALL) },
  { .text = "}" },
  { .text = "" },
  { .text = "void play(int row, int col, char us, char them) {", .steps = STEP (PLAY_ENTER) },
  { .text = "  board[row][col] = us;", .steps = STEP (PLAY_PUT) },
  { .text = "  for (int d = 0; d < 4; d++) {", .steps = STEP (PLAY_NEXT) },
  { .text = "    int r = row + down[d], c = col + right[d];", .steps = STEP (PLAY_LOCATE) },
  { .text = "    if (board[r][c] == them) {", .steps = STEP (PLAY_IS_OPPONENT) },
  { .text = "      memset(marked, false, sizeof marked);", .steps = STEP (PLAY_UNMARK) },
  { .text = "      if (!has_liberty(r, c, them))", .steps = STEP (PLAY_ASK) | STEP (PLAY_ANSWER) },
  { .text = "        lift(r, c, them);", .steps = STEP (PLAY_LIFT), .comment = N_ ("capture") },
  { .text = "    }" },
  { .text = "  }" },
  { .text = "  memset(marked, false, sizeof marked);", .steps = STEP (OWN_UNMARK) },
  { .text = "  if (!has_liberty(row, col, us))", .steps = STEP (OWN_ASK) | STEP (OWN_ANSWER) },
  { .text = "    lift(row, col, us);", .steps = STEP (OWN_LIFT), .comment = N_ ("suicide") },
  { .text = "}" },
  { .text = "" },
  { .text = "int main(void) {" },
  { 0 },
};

static const QsSourceLine c_tail[] = {
  { .text = "    puts(board[row]);", .steps = STEP (END) },
  { .text = "}" },
  { 0 },
};

static const QsSourceLine python_head[] = {
  { .text = "", .comment = N_ ("X is black, O is white, and # is the edge") },
  { .text = "board = [list(row) for row in [" },
  { 0 },
};

static const QsSourceLine python_body[] = {
  { .text = "]]" },
  { .text = "marked = set()" },
  { .text = "down, right = [-1, 0, 0, 1], [0, -1, 1, 0]" },
  { .text = "" },
  { .text = "def has_liberty(row, col, us):", .steps = STEP (SEEK_ENTER) },
  { .text = "    if board[row][col] == \".\":", .steps = STEP (SEEK_IS_EMPTY) },
  { .text = "        return True",
    .steps = STEP (SEEK_RETURN_LIBERTY),
    .comment = N_ ("a liberty") },
  { .text = "    if board[row][col] != us:", .steps = STEP (SEEK_IS_OTHER) },
  { .text = "        return False",
    .steps = STEP (SEEK_RETURN_OTHER),
    .comment = N_ ("not of this group") },
  { .text = "    if (row, col) in marked:", .steps = STEP (SEEK_IS_MARKED) },
  { .text = "        return False",
    .steps = STEP (SEEK_RETURN_MARKED),
    .comment = N_ ("been here before") },
  { .text = "    marked.add((row, col))", .steps = STEP (SEEK_MARK) },
  { .text = "    for d in range(4):", .steps = STEP (SEEK_NEXT) },
  { .text = "        if has_liberty(row + down[d], col + right[d], us):",
    .steps = STEP (SEEK_ASK) | STEP (SEEK_ANSWER) },
  { .text = "            return True", .steps = STEP (SEEK_RETURN_FOUND) },
  { .text = "    board[row][col] = \".\"",
    .steps = STEP (SEEK_LIFT_EARLY),
    .comment = N_ ("lifted too soon"),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = "    return False", .steps = STEP (SEEK_RETURN_NONE) },
  { .text = "" },
  { .text = "def lift(row, col, us):", .steps = STEP (LIFT_ENTER) },
  { .text = "    if board[row][col] != us:", .steps = STEP (LIFT_IS_OTHER) },
  { .text = "        return", .steps = STEP (LIFT_RETURN) },
  { .text = "    board[row][col] = \".\"", .steps = STEP (LIFT_STONE) },
  { .text = "    for d in range(4):", .steps = STEP (LIFT_NEXT) },
  { .text = "        lift(row + down[d], col + right[d], us)", .steps = STEP (LIFT_CALL) },
  { .text = "" },
  { .text = "def play(row, col, us, them):", .steps = STEP (PLAY_ENTER) },
  { .text = "    board[row][col] = us", .steps = STEP (PLAY_PUT) },
  { .text = "    for d in range(4):", .steps = STEP (PLAY_NEXT) },
  { .text = "        r, c = row + down[d], col + right[d]", .steps = STEP (PLAY_LOCATE) },
  { .text = "        if board[r][c] == them:", .steps = STEP (PLAY_IS_OPPONENT) },
  { .text = "            marked.clear()", .steps = STEP (PLAY_UNMARK) },
  { .text = "            if not has_liberty(r, c, them):",
    .steps = STEP (PLAY_ASK) | STEP (PLAY_ANSWER) },
  { .text = "                lift(r, c, them)",
    .steps = STEP (PLAY_LIFT),
    .comment = N_ ("capture") },
  { .text = "    marked.clear()", .steps = STEP (OWN_UNMARK) },
  { .text = "    if not has_liberty(row, col, us):", .steps = STEP (OWN_ASK) | STEP (OWN_ANSWER) },
  { .text = "        lift(row, col, us)", .steps = STEP (OWN_LIFT), .comment = N_ ("suicide") },
  { .text = "" },
  { 0 },
};

static const QsSourceLine python_tail[] = {
  { .text = "for row in board:" },
  { .text = "    print(\"\".join(row))", .steps = STEP (END) },
  { 0 },
};

static const QsSourceLine words[] = {
  { .text = N_ ("To play a stone:"), .steps = STEP (PLAY_ENTER) },
  { .text = N_ ("put it on the board"), .depth = 1, .steps = STEP (PLAY_PUT) },
  { .text = N_ ("for each of its four neighbours:"),
    .depth = 1,
    .steps = STEP (PLAY_NEXT) | STEP (PLAY_LOCATE) },
  { .text = N_ ("if that is a stone of the other colour:"),
    .depth = 2,
    .steps = STEP (PLAY_IS_OPPONENT) },
  { .text = N_ ("rub out all marks"), .depth = 3, .steps = STEP (PLAY_UNMARK) },
  { .text = N_ ("if no liberty is found from there:"),
    .depth = 3,
    .steps = STEP (PLAY_ASK) | STEP (PLAY_ANSWER) },
  { .text = N_ ("lift that group"), .depth = 4, .steps = STEP (PLAY_LIFT) },
  { .text = N_ ("rub out all marks"), .depth = 1, .steps = STEP (OWN_UNMARK) },
  { .text = N_ ("if no liberty is found from the new stone:"),
    .depth = 1,
    .steps = STEP (OWN_ASK) | STEP (OWN_ANSWER) },
  { .text = N_ ("lift its group, for that was suicide"), .depth = 2, .steps = STEP (OWN_LIFT) },
  { .text = "" },
  { .text = N_ ("To find a liberty from a point:"), .steps = STEP (SEEK_ENTER) },
  { .text = N_ ("if the point is empty:"), .depth = 1, .steps = STEP (SEEK_IS_EMPTY) },
  { .text = N_ ("answer yes"), .depth = 2, .steps = STEP (SEEK_RETURN_LIBERTY) },
  { .text = N_ ("if it is the edge or the other colour:"),
    .depth = 1,
    .steps = STEP (SEEK_IS_OTHER) },
  { .text = N_ ("answer no"), .depth = 2, .steps = STEP (SEEK_RETURN_OTHER) },
  { .text = N_ ("if it is marked:"), .depth = 1, .steps = STEP (SEEK_IS_MARKED) },
  { .text = N_ ("answer no"), .depth = 2, .steps = STEP (SEEK_RETURN_MARKED) },
  { .text = N_ ("mark it"), .depth = 1, .steps = STEP (SEEK_MARK) },
  { .text = N_ ("for each of its four neighbours:"), .depth = 1, .steps = STEP (SEEK_NEXT) },
  { .text = N_ ("if a liberty is found from there:"),
    .depth = 2,
    .steps = STEP (SEEK_ASK) | STEP (SEEK_ANSWER) },
  { .text = N_ ("answer yes"), .depth = 3, .steps = STEP (SEEK_RETURN_FOUND) },
  { .text = N_ ("lift the stone at once"),
    .depth = 1,
    .steps = STEP (SEEK_LIFT_EARLY),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = N_ ("answer no"), .depth = 1, .steps = STEP (SEEK_RETURN_NONE) },
  { .text = "" },
  { .text = N_ ("To lift a group from a point:"), .steps = STEP (LIFT_ENTER) },
  { .text = N_ ("if no stone of the group is there:"), .depth = 1, .steps = STEP (LIFT_IS_OTHER) },
  { .text = N_ ("go back"), .depth = 2, .steps = STEP (LIFT_RETURN) },
  { .text = N_ ("take the stone off"), .depth = 1, .steps = STEP (LIFT_STONE) },
  { .text = N_ ("for each of its four neighbours:"), .depth = 1, .steps = STEP (LIFT_NEXT) },
  { .text = N_ ("lift the group from there"), .depth = 2, .steps = STEP (LIFT_CALL) },
  { .text = "" },
  { .text = N_ ("Play the stone."), .steps = STEP (BEGIN) },
  { .text = N_ ("Show the board."), .steps = STEP (END) },
  { 0 },
};

char
qs_go_capture_listing_get_sign (QsGoColor color)
{
  return color == QS_GO_OFF_BOARD ? '#' : qs_go_color_symbol (color);
}

static void
add_rows (QsListing *listing, const QsGoBoard *board, const char *indent)
{
  for (int row = -1; row <= board->height; row++) {
    char signs[QS_GO_STRIDE + 1] = "";

    for (int column = -1; column <= board->width; column++)
      signs[column + 1] =
          qs_go_capture_listing_get_sign (qs_go_board_get (board, qs_go_point (column, row)));
    qs_listing_add_printf (listing, 0, "%s\"%s\",", indent, signs);
  }
}

QsListing *
qs_go_capture_listing_new (const QsGoCaptureStart *start, QsLanguage language)
{
  QsListing *listing = qs_listing_new (language);
  QsVariant variants = start->lifts_early ? QS_VARIANT_MISTAKEN : QS_VARIANT_CORRECT;
  const QsGoBoard *board = &start->board;
  int row = qs_go_point_row (start->move.point) + 1;
  int column = qs_go_point_column (start->move.point) + 1;
  char us = qs_go_capture_listing_get_sign (start->move.color);
  char them = qs_go_capture_listing_get_sign (qs_go_opponent (start->move.color));

  if (language == QS_LANGUAGE_C) {
    qs_listing_add (listing, c_head, variants);
    qs_listing_add_printf (listing, 0, "char board[%d][%d] = {", board->height + 2,
                           board->width + 3);
    add_rows (listing, board, "  ");
    qs_listing_add_printf (listing, 0, "};");
    qs_listing_add_printf (listing, 0, "bool marked[%d][%d];", board->height + 2, board->width + 2);
    qs_listing_add (listing, c_body, variants);
    qs_listing_add_printf (listing, STEP (BEGIN), "  play(%d, %d, '%c', '%c');", row, column, us,
                           them);
    qs_listing_add_printf (listing, 0, "  for (int row = 0; row < %d; row++)", board->height + 2);
    qs_listing_add (listing, c_tail, variants);
  } else if (language == QS_LANGUAGE_PYTHON) {
    qs_listing_add (listing, python_head, variants);
    add_rows (listing, board, "    ");
    qs_listing_add (listing, python_body, variants);
    qs_listing_add_printf (listing, STEP (BEGIN), "play(%d, %d, \"%c\", \"%c\")", row, column, us,
                           them);
    qs_listing_add (listing, python_tail, variants);
  } else {
    qs_listing_add (listing, words, variants);
  }
  return listing;
}
