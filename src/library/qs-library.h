/* A folder that holds the user's games in SQLite, as docs/reference/formats.md describes. A
 * QsLibrary is one connection to it, for one thread at a time; any number may be open, in any
 * process. All that takes one blocks. */
#pragma once

#include "qs-sql.h"

/* Games whose IDs have the same quotient by this share a file of the pattern index. */
#define QS_LIBRARY_SEGMENT_GAMES 2048

typedef struct _QsLibrary QsLibrary;

typedef enum {
  QS_LIBRARY_IF_PRESENT, /* A library that is not there is empty, and is not made. */
  QS_LIBRARY_CREATE,
} QsLibraryAccess;

/* Returns: (transfer full): the one in the user's data directory */
char *qs_library_dup_default_folder (void);

/* It leaves alone a database that is damaged or newer than the program.
 * @cancellable: (nullable): ends whatever is done with the library later, too
 * Returns: (transfer full): the library, or NULL on an error */
QsLibrary *qs_library_open (const char *folder, QsLibraryAccess access, GCancellable *cancellable,
                            GError **error);
void qs_library_close (QsLibrary *self);

/* These three return (transfer none). */
const char *qs_library_get_folder (QsLibrary *self);
GCancellable *qs_library_get_cancellable (QsLibrary *self);
QsSql *qs_library_get_sql (QsLibrary *self);

/* Says whose games are the user's, besides those that were played here against an engine. Queries
 * find them in the view my_games, which has the further column "me", a QsGoColor. */
void qs_library_set_names (QsLibrary *self, const char *const *names);

/* Every change lies between these two, and is made whole or not at all. */
void qs_library_begin (QsLibrary *self);
gboolean qs_library_commit (QsLibrary *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLibrary, qs_library_close)
