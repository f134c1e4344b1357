/* Makes puzzles that deductions alone can finish. The same spec gives the same puzzle, and for
 * regions it does so on any machine. */
#pragma once

#include "qs-queens-logic.h"
#include "qs-queens-map.h"

typedef struct {
  int size;
  gboolean regions; /* Or else given queens. */
  QsQueensShape shape;
  QsQueensGrade grade;
  guint64 seed;
} QsQueensPuzzleSpec;

/* The sizes that go with the kind and the shape of @spec. */
int qs_queens_get_min_generated_size (const QsQueensPuzzleSpec *spec);
int qs_queens_get_max_generated_size (const QsQueensPuzzleSpec *spec);

/* Takes up to two seconds. A small board may have no puzzle of the grade, and then gets the
 * nearest. */
QsQueensPuzzle qs_queens_generate (const QsQueensPuzzleSpec *spec);

/* The puzzle of a GDate's Julian @day: regions, larger and harder from Monday to Sunday.
 *
 * A day has the same puzzle in every version, and a test holds eight weeks of them. So whatever
 * makes regions must go on giving the same boards for these specs, down to the order in which it
 * draws random numbers and finds deductions. A better generator can take over only from a later
 * day. */
QsQueensPuzzleSpec qs_queens_puzzle_spec_for_day (guint32 day);
