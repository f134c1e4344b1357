/* Reads a puzzle from text: an ID, or a grid of regions as people type it. */
#pragma once

#include "qs-queens-puzzle.h"

#define QS_QUEENS_MAX_TEXT_BYTES 16384

/* An ID may stand among other words, as it does in a result that was shared. A square of a grid is
 * a letter, a digit, an emoji, a sign or a whole word. A line, a pair of
 * brackets, a semicolon or a slash makes a row, and a heading or a footer is passed over. The
 * puzzle need not have a solution. */
gboolean qs_queens_read_text (QsQueensPuzzle *puzzle, const char *text, gsize length,
                              GError **error);
