/* Reads the diagrams of Sensei's Library and of Go forums. */
#pragma once

#include "qs-record.h"
#include "qs-text-board.h"

/* @text is UTF-8, and may have anything around the diagrams.
 * Returns: (transfer full) (element-type QsRecord): their records, which may be none, or NULL on an
 * error */
GArray *qs_senseis_read (const char *text, GError **error);

/* Reads the first diagram as it is drawn, without its title and lines. If there is none, @board has
 * no rows. */
gboolean qs_senseis_read_board (const char *text, QsTextBoard *board, GError **error);
