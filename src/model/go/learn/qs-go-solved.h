/* The problems that the user has solved, by their keys, in the file that docs/learning.md
 * describes. It only ever adds to that, so several windows and programs can share it. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): a set of keys. */
GHashTable *qs_go_solved_load (void);
gboolean qs_go_solved_add (const char *key, GError **error);
