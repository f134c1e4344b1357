/* What the user is told about a record that has been read, a sentence to each matter. */
#pragma once

#include "qs-collection.h"

/* All of them: the files of @collection that were left out, and then the repairs of @record, rules
 * that we do not have, a handicap that is not on the board, and those of the main line's first
 * 10,000 moves that break the rules.
 * Returns: (transfer full) (element-type utf8): an array that ends with NULL */
GPtrArray *qs_warnings_new (const QsCollection *collection, const QsRecord *record);

/* These add new strings to @sentences. */
void qs_warnings_add_omissions (const QsCollection *collection, GPtrArray *sentences);
void qs_warnings_add_repairs (const QsRecord *record, GPtrArray *sentences);
void qs_warnings_add_handicap (const QsRecord *record, GPtrArray *sentences);
