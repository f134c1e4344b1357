/* Reads WBaduk's NGF. */
#pragma once

#include "qs-record.h"

gboolean qs_ngf_recognize (const char *text);

/* @text is UTF-8, and has been recognized.
 * Returns: (transfer full) (element-type QsRecord): the games, or NULL on an error */
GArray *qs_ngf_read (const char *text, GError **error);
