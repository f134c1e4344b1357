/* What is said about a puzzle. Every function returns a new string (transfer full). Days are a
 * GDate's Julian days. */
#pragma once

#include "qs-queens-coach.h"

/* The coach's answer; or if it is idle, a conflict or praise. It is NULL if there is nothing to
 * say.
 * @has_letters is as for a hint. */
char *qs_queens_words_for_coach (QsQueensCoach *coach, QsQueensGame *game, gboolean has_letters);

/* The rules and the controls, where a click @cycles or does not. */
char *qs_queens_words_for_rules (const QsQueensPuzzle *puzzle, gboolean cycles);

/* Such as "December 25". */
char *qs_queens_words_for_day (guint32 day);

/* The puzzle's title. @day is 0 unless it is the puzzle of one. */
char *qs_queens_words_for_puzzle (const QsQueensPuzzle *puzzle, guint32 day);

/* Such as "8 × 8 · Medium". */
char *qs_queens_words_for_grade (int size, QsQueensGrade grade);

char *qs_queens_words_for_solve (guint seconds, guint n_hints);
char *qs_queens_words_for_streak (guint n_days);

/* A few lines to send to a friend, on a game that is solved. They tell nothing of the solution, and
 * end with the ID, so that pasting them opens the puzzle. */
char *qs_queens_words_for_result (QsQueensGame *game);
