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

/* Reads @tally, which is empty if the file does not exist yet. A count that was begun by rows goes
 * on by rows, and @count is changed to say so.
 *
 * Returns: (transfer full) (nullable): the plan that @tally belongs to. */
QsQueensPlan *qs_queens_checkpoint_load (const char *path, QsQueensCount *count,
                                         QsQueensTally *tally, GError **error);

/* Replaces the file atomically. */
gboolean qs_queens_checkpoint_save (const char *path, const QsQueensCount *count,
                                    const QsQueensTally *tally, GError **error);
