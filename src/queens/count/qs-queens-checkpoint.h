/* A count's tally in a file, from which the count can go on. */
#pragma once

#include "qs-queens-count.h"

#define QS_QUEENS_CHECKPOINT_ERROR (qs_queens_checkpoint_error_quark ())
GQuark qs_queens_checkpoint_error_quark (void);

typedef enum {
  QS_QUEENS_CHECKPOINT_ERROR_DAMAGED,
  QS_QUEENS_CHECKPOINT_ERROR_OTHER_VERSION,
  QS_QUEENS_CHECKPOINT_ERROR_OTHER_COUNT,
} QsQueensCheckpointError;

/* Returns the plan that @tally belongs to. A count that was begun by rows goes on so, and @count
 * then says that. A file that does not exist yet gives an empty tally. */
QsQueensPlan *qs_queens_checkpoint_load (const char *path, QsQueensCount *count,
                                         QsQueensTally *tally, GError **error);

/* Replaces the file atomically. */
gboolean qs_queens_checkpoint_save (const char *path, const QsQueensCount *count,
                                    const QsQueensTally *tally, GError **error);
