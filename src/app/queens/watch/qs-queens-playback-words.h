/* The names of the methods, and a sentence for what one has just done. */
#pragma once

#include "qs-queens-trace.h"

const char *qs_queens_words_for_method (QsQueensMethod method);
char *qs_queens_words_for_step (const QsQueensTrace *trace, const QsQueensReplay *replay);
