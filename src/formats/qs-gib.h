/* Reads Tygem's GIB. */
#pragma once

#include "qs-record.h"

gboolean qs_gib_recognize (const char *text);

/* @text is UTF-8, and has been recognized.
 * Returns: (transfer full) (element-type QsRecord): the games, or NULL on an error */
GArray *qs_gib_read (const char *text, GError **error);
