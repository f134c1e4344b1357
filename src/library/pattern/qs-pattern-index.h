/* The blocks of all games of a library, in files beside its database that are mapped into memory.
 * The files are a cache: one that is missing, out of date or damaged is made again, and one that
 * cannot be written stays in memory. Only one thread may use an index at a time. */
#pragma once

#include "qs-library.h"
#include "qs-pattern-block.h"

typedef struct _QsPatternIndex QsPatternIndex;

/* Returns: (transfer full): an empty index */
QsPatternIndex *qs_pattern_index_new (void);
void qs_pattern_index_free (QsPatternIndex *self);

/* Makes it that of @library as it is now. After an error it keeps what it has done, for the next
 * call. */
gboolean qs_pattern_index_update (QsPatternIndex *self, QsLibrary *library, GError **error);

/* Returns: (transfer none) (element-type QsBlock): those with the same board together. They are
 * good until the next update. */
const GPtrArray *qs_pattern_index_get_blocks (QsPatternIndex *self);

/* Only makes the files that are missing or out of date, so that a later update is quick. */
gboolean qs_pattern_index_prepare (QsLibrary *library, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsPatternIndex, qs_pattern_index_free)
