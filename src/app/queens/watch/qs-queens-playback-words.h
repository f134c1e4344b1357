/* The names of the methods, and a sentence for what one has just done. */
#pragma once

#include "qs-queens-trace.h"

/* Returns: (transfer none) */
const char *qs_queens_words_for_method (QsQueensMethod method);

/* Before the first step, it gives the idea of the method.
 *
 * Returns: (transfer full) */
char *qs_queens_words_for_step (const QsQueensTrace *trace, const QsQueensReplay *replay);
