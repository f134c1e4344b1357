/* Reads the diagrams of Sensei's Library and of Go forums. */
#pragma once

#include "qs-record.h"

/* @text is UTF-8, and may have anything around the diagrams.
 * Returns: (transfer full) (element-type QsRecord): their records, which may be none, or NULL on an
 * error */
GArray *qs_senseis_read (const char *text, GError **error);
