/* Makes puzzles that deductions alone can finish. The same spec gives the same puzzle, and for
 * regions it does so on any machine. */
#pragma once

#include "qs-queens-logic.h"

#define QS_QUEENS_MAX_GENERATED_SIZE 16

typedef struct {
  int size;
  gboolean regions;
  QsQueensGrade grade;
  guint64 seed;
} QsQueensPuzzleSpec;

/* The sizes that a spec may have, with regions or with given queens. */
int qs_queens_get_min_generated_size (gboolean regions);
int qs_queens_get_max_generated_size (gboolean regions);

/* Takes up to a second. A small chessboard may have no puzzle of the grade, and then gets the
 * nearest. */
QsQueensPuzzle qs_queens_generate (const QsQueensPuzzleSpec *spec);

/* The puzzle of the day: regions, larger and harder from Monday to Sunday. */
QsQueensPuzzleSpec qs_queens_puzzle_spec_for_day (GDateTime *day);
