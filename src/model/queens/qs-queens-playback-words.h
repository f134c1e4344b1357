/* What Watch says of a solver's steps. */
#pragma once

#include "qs-playback.h"
#include "qs-queens-trace.h"

/* Returns: (transfer none) */
const char *qs_queens_words_for_method (QsQueensMethod method);

/* Returns: (transfer full): the last step of @replay in a sentence, or at the start, the idea. */
char *qs_queens_words_for_step (const QsQueensTrace *trace, const QsQueensReplay *replay);

QsFrame qs_queens_words_for_frame (const QsQueensTrace *trace, const QsQueensReplay *replay,
                                   int index);
void qs_queens_words_for_memory (const QsQueensTrace *trace, const QsQueensReplay *replay,
                                 QsMemory *memory);

/* The question that @verdict answers. */
QsQuizQuestion qs_queens_words_for_question (const QsQueensStep *verdict);
