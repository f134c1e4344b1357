/* Hints as a person would say them. A region goes by its letter if the board @has_letters, and
 * otherwise by its colour. Both functions return a new string (transfer full). */
#pragma once

#include "qs-queens-hint.h"

char *qs_queens_words_for_hint (const QsQueensPuzzle *puzzle, const QsQueensHint *hint,
                                gboolean has_letters);

/* Why queens cannot stand on both squares. */
char *qs_queens_words_for_conflict (const QsQueensPuzzle *puzzle, QsQueensSquare a,
                                    QsQueensSquare b);
