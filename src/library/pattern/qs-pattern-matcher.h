/* Looks for one pattern in one block after another: each way round and with the colours swapped, it
 * sifts the games at each place, and replays those that are left. One thread may use it at a time.
 */
#pragma once

#include "qs-pattern-block.h"
#include "qs-pattern-result.h"
#include "qs-pattern.h"

typedef struct _QsPatternMatcher QsPatternMatcher;

/* Which games count. It is all zero for all of them. */
typedef struct {
  GHashTable *games; /* (nullable): a set of pointers to their IDs */
  int first_year;
  int last_year;
} QsPatternFilter;

/* It borrows all three, and adds to @result. Returns: (transfer full) */
QsPatternMatcher *qs_pattern_matcher_new (const QsPattern *pattern, const QsPatternFilter *filter,
                                          QsPatternResult *result);
void qs_pattern_matcher_free (QsPatternMatcher *self);

void qs_pattern_matcher_search (QsPatternMatcher *self, const QsBlock *const *blocks,
                                guint n_blocks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsPatternMatcher, qs_pattern_matcher_free)
