/* How far a player has come with a puzzle, as a plain value, and the file that keeps it between
 * starts. */
#pragma once

#include "qs-queens-puzzle.h"

typedef struct {
  QsQueensPuzzle puzzle;
  QsQueensSet queens; /* Without the givens. */
  QsQueensSet marks;
  guint seconds;
  guint n_hints;
  guint32 day; /* A GDate's Julian day if it is the puzzle of a day, and otherwise 0. */
} QsQueensProgress;

/* Leaves @self alone if there is no file. One that cannot be used is moved aside, not lost. */
gboolean qs_queens_progress_load (QsQueensProgress *self, GError **error);

/* Atomic. It blocks until the disk has it. */
gboolean qs_queens_progress_save (const QsQueensProgress *self, GError **error);
