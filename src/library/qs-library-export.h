/* Writes games of a library as SGF files, with their reviews and tags. */
#pragma once

#include "qs-library.h"

/* It makes @folder if need be. It writes over nothing, and passes over a game whose file is there
 * already as it would write it.
 * @n_done: is added to atomically */
gboolean qs_library_export (QsLibrary *library, const GArray *ids, GFile *folder, int *n_done,
                            GError **error);
