/* The programs that Watch shows for the queens. Backtracking has one in each language, and the
 * other methods only words. */
#pragma once

#include "qs-listing.h"
#include "qs-queens-trace.h"

/* Returns: (transfer full) (nullable) */
QsListing *qs_queens_listing_new (const QsQueensStart *start, QsQueensMethod method,
                                  QsLanguage language);
