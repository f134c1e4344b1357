/* What is said about a puzzle. */
#pragma once

#include "qs-queens-coach.h"

/* The coach's answer; or if it has none, how the board stands. */
char *qs_queens_words_for_coach (QsQueensCoach *coach, QsQueensGame *game);

char *qs_queens_words_for_puzzle (const QsQueensProgress *progress);
char *qs_queens_words_for_grade (int size, QsQueensGrade grade);
