/* Finds a pattern in all games of a library, on several threads. It blocks. */
#pragma once

#include "qs-pattern-index.h"
#include "qs-pattern-result.h"
#include "qs-pattern.h"

/* It borrows its text. */
typedef struct {
  QsPattern pattern;
  const char *words; /* (nullable): from qs-library-words.h, to choose the games */
  int first_year;    /* Either may be 0. */
  int last_year;
  guint n_threads;
} QsPatternSearch;

/* It first brings @index up to date. The hits are in no particular order.
 * Returns: (transfer full), or NULL on an error */
QsPatternResult *qs_pattern_search_run (const QsPatternSearch *self, QsLibrary *library,
                                        QsPatternIndex *index, GError **error);
