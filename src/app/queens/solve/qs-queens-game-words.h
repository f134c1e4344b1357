/* What is said about a puzzle. Every function returns a new string (transfer full). */
#pragma once

#include "qs-queens-coach.h"

/* The coach's answer; or if it is idle, how the board stands. */
char *qs_queens_words_for_coach (QsQueensCoach *coach, QsQueensGame *game);

/* The puzzle's title. @day is as in QsQueensProgress. */
char *qs_queens_words_for_puzzle (const QsQueensPuzzle *puzzle, guint32 day);

/* Such as "8 × 8 · Medium". */
char *qs_queens_words_for_grade (int size, QsQueensGrade grade);
