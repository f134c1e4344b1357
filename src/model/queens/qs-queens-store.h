/* The two key files that keep puzzles between starts. These functions block. */
#pragma once

#include <glib.h>

typedef enum {
  QS_QUEENS_STORE_PUZZLE,  /* The one in hand. */
  QS_QUEENS_STORE_HISTORY, /* The days and the best times. */
} QsQueensStore;

/* The group that has the file's version. */
const char *qs_queens_store_get_group (QsQueensStore store);

/* Returns: (transfer full): a file that has only its version */
GKeyFile *qs_queens_store_new_file (QsQueensStore store);

/* A file that is damaged or too new is moved aside, not lost, and so is one that @is_sound refuses.
 *
 * @is_sound: (nullable)
 * Returns: (transfer full) (nullable): NULL without an error if there is no file
 */
GKeyFile *qs_queens_store_load (QsQueensStore store, gboolean (*is_sound) (GKeyFile *file),
                                GError **error);

/* Returns: (transfer full): contents to save, which can go to another thread */
GBytes *qs_queens_store_to_bytes (GKeyFile *file);

/* Atomic. */
gboolean qs_queens_store_save (QsQueensStore store, GBytes *contents, GError **error);
