#include "qs-queens-listing.h"

#include <glib/gi18n.h>

#define STEP(kind) QS_STEP_BIT (QS_QUEENS_STEP_##kind)

/* A test runs these two, and compares each line that they take with qs-queens-plain.c. */

static const QsSourceLine c_head[] = {
  { .text = "#include <stdbool.h>" },
  { .text = "#include <stdio.h>" },
  { .text = "" },
  { .text = "#define NONE -1" },
  { 0 },
};

static const QsSourceLine c_body[] = {
  { .text = "int solutions = 0;" },
  { .text = "" },
  { .text = "bool is_safe(int row, int col) {", .steps = STEP (CHECK_ENTER) },
  { .text = "  for (int other = 0; other < N; other++) {", .steps = STEP (CHECK_NEXT_ROW) },
  { .text = "    if (queens[other] == NONE)", .steps = STEP (CHECK_EMPTY) },
  { .text = "      continue;", .steps = STEP (CHECK_SKIP) },
  { .text = "    if (queens[other] == col)", .steps = STEP (CHECK_COLUMN) },
  { .text = "      return false;",
    .steps = STEP (CHECK_COLUMN_FAILS),
    .comment = N_ ("same column") },
  { .text = "    if (queens[other] - other == col - row)", .steps = STEP (CHECK_RISING) },
  { .text = "      return false;",
    .steps = STEP (CHECK_RISING_FAILS),
    .comment = N_ ("rising diagonal") },
  { .text = "    if (queens[other] + other == col + row)", .steps = STEP (CHECK_FALLING) },
  { .text = "      return false;",
    .steps = STEP (CHECK_FALLING_FAILS),
    .comment = N_ ("falling diagonal") },
  { .text = "  }" },
  { .text = "  return true;", .steps = STEP (CHECK_PASSES) },
  { .text = "}" },
  { .text = "" },
  { .text = "void place(int row) {", .steps = STEP (ENTER) },
  { .text = "  if (row == N) {", .steps = STEP (IS_FULL), .comment = N_ ("every row has a queen") },
  { .text = "    solutions++;", .steps = STEP (SOLUTION) },
  { .text = "    return;", .steps = STEP (RETURN_SOLVED) },
  { .text = "  }" },
  { .text = "  if (queens[row] != NONE) {",
    .steps = STEP (IS_GIVEN),
    .comment = N_ ("a given queen"),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "    place(row + 1);",
    .steps = STEP (CALL_PAST_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "    return;", .steps = STEP (RETURN_PAST_GIVEN), .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "  }", .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "  for (int col = 0; col < N; col++) {",
    .steps = STEP (NEXT_COLUMN) | STEP (NO_MORE_COLUMNS) | STEP (DEAD_END) },
  { .text = "    if (is_safe(row, col)) {", .steps = STEP (TEST) | STEP (SAFE) | STEP (ATTACKED) },
  { .text = "      queens[row] = col;",
    .steps = STEP (PLACE),
    .comment = N_ ("put a queen there") },
  { .text = "      place(row + 1);", .steps = STEP (CALL) },
  { .text = "      queens[row] = NONE;",
    .steps = STEP (REMOVE),
    .comment = N_ ("take her back"),
    .only_in = QS_VARIANT_CORRECT },
  { .text = "      ",
    .steps = STEP (FORGET),
    .comment = N_ ("the queen is not taken back"),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = "    }" },
  { .text = "  }" },
  { .text = "  return;", .steps = STEP (RETURN), .comment = N_ ("go back to the row before") },
  { .text = "}" },
  { .text = "" },
  { .text = "int main(void) {" },
  { .text = "  place(0);", .steps = STEP (BEGIN) },
  { .text = "  printf(\"%d\\n\", solutions);", .steps = STEP (END) },
  { .text = "}" },
  { 0 },
};

static const QsSourceLine python_body[] = {
  { .text = "solutions = 0" },
  { .text = "" },
  { .text = "def is_safe(row, col):", .steps = STEP (CHECK_ENTER) },
  { .text = "    for other in range(N):", .steps = STEP (CHECK_NEXT_ROW) },
  { .text = "        if queens[other] is None:", .steps = STEP (CHECK_EMPTY) },
  { .text = "            continue", .steps = STEP (CHECK_SKIP) },
  { .text = "        if queens[other] == col:", .steps = STEP (CHECK_COLUMN) },
  { .text = "            return False",
    .steps = STEP (CHECK_COLUMN_FAILS),
    .comment = N_ ("same column") },
  { .text = "        if queens[other] - other == col - row:", .steps = STEP (CHECK_RISING) },
  { .text = "            return False",
    .steps = STEP (CHECK_RISING_FAILS),
    .comment = N_ ("rising diagonal") },
  { .text = "        if queens[other] + other == col + row:", .steps = STEP (CHECK_FALLING) },
  { .text = "            return False",
    .steps = STEP (CHECK_FALLING_FAILS),
    .comment = N_ ("falling diagonal") },
  { .text = "    return True", .steps = STEP (CHECK_PASSES) },
  { .text = "" },
  { .text = "def place(row):", .steps = STEP (ENTER) },
  { .text = "    global solutions" },
  { .text = "    if row == N:", .steps = STEP (IS_FULL), .comment = N_ ("every row has a queen") },
  { .text = "        solutions += 1", .steps = STEP (SOLUTION) },
  { .text = "        return", .steps = STEP (RETURN_SOLVED) },
  { .text = "    if queens[row] is not None:",
    .steps = STEP (IS_GIVEN),
    .comment = N_ ("a given queen"),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "        place(row + 1)",
    .steps = STEP (CALL_PAST_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "        return",
    .steps = STEP (RETURN_PAST_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = "    for col in range(N):",
    .steps = STEP (NEXT_COLUMN) | STEP (NO_MORE_COLUMNS) | STEP (DEAD_END) },
  { .text = "        if is_safe(row, col):", .steps = STEP (TEST) | STEP (SAFE) | STEP (ATTACKED) },
  { .text = "            queens[row] = col",
    .steps = STEP (PLACE),
    .comment = N_ ("put a queen there") },
  { .text = "            place(row + 1)", .steps = STEP (CALL) },
  { .text = "            queens[row] = None",
    .steps = STEP (REMOVE),
    .comment = N_ ("take her back"),
    .only_in = QS_VARIANT_CORRECT },
  { .text = "            ",
    .steps = STEP (FORGET),
    .comment = N_ ("the queen is not taken back"),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = "    return", .steps = STEP (RETURN), .comment = N_ ("go back to the row before") },
  { .text = "" },
  { .text = "place(0)", .steps = STEP (BEGIN) },
  { .text = "print(solutions)", .steps = STEP (END) },
  { 0 },
};

static const QsSourceLine array_comment[] = {
  { .text = "", .comment = N_ ("the column of the queen in each row") },
  { 0 },
};

static const QsSourceLine plain_words[] = {
  { .text = N_ ("To fill a row:"), .steps = STEP (ENTER) },
  { .text = N_ ("if every row has a queen:"), .depth = 1, .steps = STEP (IS_FULL) },
  { .text = N_ ("count a solution"), .depth = 2, .steps = STEP (SOLUTION) },
  { .text = N_ ("go back to the row before"), .depth = 2, .steps = STEP (RETURN_SOLVED) },
  { .text = N_ ("if the row has a queen already:"),
    .depth = 1,
    .steps = STEP (IS_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = N_ ("fill the next row"),
    .depth = 2,
    .steps = STEP (CALL_PAST_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = N_ ("go back to the row before"),
    .depth = 2,
    .steps = STEP (RETURN_PAST_GIVEN),
    .only_in = QS_VARIANT_WITH_GIVENS },
  { .text = N_ ("for each square of the row:"),
    .depth = 1,
    .steps = STEP (NEXT_COLUMN) | STEP (NO_MORE_COLUMNS) | STEP (DEAD_END) },
  { .text = N_ ("if the square is safe:"),
    .depth = 2,
    .steps = STEP (TEST) | STEP (SAFE) | STEP (ATTACKED) },
  { .text = N_ ("put a queen there"), .depth = 3, .steps = STEP (PLACE) },
  { .text = N_ ("fill the next row"), .depth = 3, .steps = STEP (CALL) },
  { .text = N_ ("take her back"),
    .depth = 3,
    .steps = STEP (REMOVE),
    .only_in = QS_VARIANT_CORRECT },
  { .text = N_ ("the queen is not taken back"),
    .depth = 3,
    .steps = STEP (FORGET),
    .only_in = QS_VARIANT_MISTAKEN },
  { .text = N_ ("go back to the row before"), .depth = 1, .steps = STEP (RETURN) },
  { .text = "" },
  { .text = N_ ("To see if a square is safe:"), .steps = STEP (CHECK_ENTER) },
  { .text = N_ ("for each row:"), .depth = 1, .steps = STEP (CHECK_NEXT_ROW) },
  { .text = N_ ("if it has no queen:"), .depth = 2, .steps = STEP (CHECK_EMPTY) },
  { .text = N_ ("go on to the next"), .depth = 3, .steps = STEP (CHECK_SKIP) },
  { .text = N_ ("if its queen is in the same column:"), .depth = 2, .steps = STEP (CHECK_COLUMN) },
  { .text = N_ ("answer no"), .depth = 3, .steps = STEP (CHECK_COLUMN_FAILS) },
  { .text = N_ ("if she is on the rising diagonal:"), .depth = 2, .steps = STEP (CHECK_RISING) },
  { .text = N_ ("answer no"), .depth = 3, .steps = STEP (CHECK_RISING_FAILS) },
  { .text = N_ ("if she is on the falling diagonal:"), .depth = 2, .steps = STEP (CHECK_FALLING) },
  { .text = N_ ("answer no"), .depth = 3, .steps = STEP (CHECK_FALLING_FAILS) },
  { .text = N_ ("answer yes"), .depth = 1, .steps = STEP (CHECK_PASSES) },
  { .text = "" },
  { .text = N_ ("Fill the first row."), .steps = STEP (BEGIN) },
  { .text = N_ ("Say how many solutions there were."), .steps = STEP (END) },
  { 0 },
};

static const QsSourceLine forward_head[] = {
  { .text = N_ ("To solve:") },
  { .text = N_ ("if all rows are full: a solution!"),
    .depth = 1,
    .steps = STEP (IS_FULL) | STEP (SOLUTION) },
  { 0 },
};

static const QsSourceLine next_row[] = {
  { .text = N_ ("take the next row"), .depth = 1, .steps = STEP (ENTER) },
  { 0 },
};

static const QsSourceLine tightest_row[] = {
  { .text = N_ ("take the row with fewest free squares"), .depth = 1, .steps = STEP (ENTER) },
  { 0 },
};

static const QsSourceLine forward_body[] = {
  { .text = N_ ("for each of its free squares:"), .depth = 1, .steps = STEP (NEXT_COLUMN) },
  { .text = N_ ("put a queen there"), .depth = 2, .steps = STEP (PLACE) },
  { .text = N_ ("cross out what she attacks"), .depth = 2, .steps = STEP (CROSS_OUT) },
  { .text = N_ ("if each row still has room: solve"),
    .depth = 2,
    .steps = STEP (DEAD_END) | STEP (CALL) },
  { .text = N_ ("take her back, and her crosses"), .depth = 2, .steps = STEP (REMOVE) },
  { .text = "" },
  { .text = N_ ("Say how many solutions there were."), .steps = STEP (END) },
  { 0 },
};

static const QsSourceLine repair_words[] = {
  { .text = N_ ("To solve:") },
  { .text = N_ ("put a queen in each row, at random"), .depth = 1, .steps = STEP (PLACE) },
  { .text = N_ ("while any queen is attacked:"), .depth = 1, .steps = STEP (IS_ANY_ATTACKED) },
  { .text = N_ ("pick one of them"), .depth = 2, .steps = STEP (PICK) },
  { .text = N_ ("count the attacks along her row"), .depth = 2, .steps = STEP (COUNT_ATTACKERS) },
  { .text = N_ ("move her where they are fewest"), .depth = 2, .steps = STEP (MOVE) },
  { .text = N_ ("if this takes too long: start again"), .depth = 2, .steps = STEP (RESTART) },
  { .text = N_ ("a solution!"), .depth = 1, .steps = STEP (SOLUTION) },
  { 0 },
};

static char *
list_queens (const QsQueensStart *start, const char *none)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < start->size; row++) {
    if (row > 0)
      g_string_append (text, ", ");
    if (start->givens.rows[row] != 0)
      g_string_append_printf (text, "%d", g_bit_nth_lsf (start->givens.rows[row], -1));
    else
      g_string_append (text, none);
  }
  return g_string_free (text, FALSE);
}

static void
add_c (QsListing *listing, const QsQueensStart *start, QsVariant variants)
{
  g_autofree char *queens = list_queens (start, "NONE");

  qs_listing_add (listing, c_head, variants);
  qs_listing_add_printf (listing, 0, "#define N %d", start->size);
  qs_listing_add (listing, array_comment, variants);
  qs_listing_add_printf (listing, 0, "int queens[N] = {%s};", queens);
  qs_listing_add (listing, c_body, variants);
}

static void
add_python (QsListing *listing, const QsQueensStart *start, QsVariant variants)
{
  g_autofree char *queens = list_queens (start, "None");

  qs_listing_add_printf (listing, 0, "N = %d", start->size);
  qs_listing_add (listing, array_comment, variants);
  if (variants & QS_VARIANT_WITH_GIVENS)
    qs_listing_add_printf (listing, 0, "queens = [%s]", queens);
  else
    qs_listing_add_printf (listing, 0, "queens = [None] * N");
  qs_listing_add (listing, python_body, variants);
}

static void
add_words (QsListing *listing, QsQueensMethod method, QsVariant variants)
{
  if (method == QS_QUEENS_METHOD_PLAIN) {
    qs_listing_add (listing, plain_words, variants);
  } else if (method == QS_QUEENS_METHOD_MIN_CONFLICTS) {
    qs_listing_add (listing, repair_words, variants);
  } else {
    qs_listing_add (listing, forward_head, variants);
    qs_listing_add (listing, method == QS_QUEENS_METHOD_FORWARD ? next_row : tightest_row,
                    variants);
    qs_listing_add (listing, forward_body, variants);
  }
}

QsListing *
qs_queens_listing_new (const QsQueensStart *start, QsQueensMethod method, QsLanguage language)
{
  if (language != QS_LANGUAGE_WORDS && method != QS_QUEENS_METHOD_PLAIN)
    return NULL;

  QsListing *listing = qs_listing_new (language);
  QsVariant variants = start->forgets ? QS_VARIANT_MISTAKEN : QS_VARIANT_CORRECT;

  if (!qs_queens_set_is_empty (&start->givens))
    variants |= QS_VARIANT_WITH_GIVENS;
  if (language == QS_LANGUAGE_C)
    add_c (listing, start, variants);
  else if (language == QS_LANGUAGE_PYTHON)
    add_python (listing, start, variants);
  else
    add_words (listing, method, variants);
  return listing;
}
