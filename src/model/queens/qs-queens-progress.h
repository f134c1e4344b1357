/* How far a player has come with a puzzle, as a plain value. Days are a GDate's Julian days. */
#pragma once

#include "qs-queens-puzzle.h"

typedef struct {
  QsQueensPuzzle puzzle;
  QsQueensSet queens; /* Without the givens. */
  QsQueensSet marks;
  guint seconds;
  guint n_hints;
  guint32 day;         /* Whose puzzle it is, or 0. */
  guint32 last_played; /* The day of its last change, or 0 if that is not known. */
} QsQueensProgress;

/* With the givens. */
int qs_queens_progress_count_queens (const QsQueensProgress *self);

gboolean qs_queens_progress_has_moves (const QsQueensProgress *self);
gboolean qs_queens_progress_is_solved (const QsQueensProgress *self);

/* Leaves @self alone if it fails. */
gboolean qs_queens_progress_read (QsQueensProgress *self, GKeyFile *file, const char *group);
void qs_queens_progress_write (const QsQueensProgress *self, GKeyFile *file, const char *group);

/* The puzzle in hand. Loading fails without an error if there is none. */
gboolean qs_queens_progress_load (QsQueensProgress *self, GError **error);
gboolean qs_queens_progress_save (const QsQueensProgress *self, GError **error);
