/* What a user does to games of the library: open, save, tag, remove and restore. Each is one
 * transaction. Arrays hold IDs. */
#pragma once

#include "qs-library-game.h"

#define QS_LIBRARY_DAYS_TO_RESTORE 30

/* Ties an open record to its game in the library. It is a plain value, and all zero for none. */
typedef struct {
  gint64 id;
  gint64 revision;
  QsGoSymmetry symmetry; /* That was applied to the open record. */
} QsLibraryLink;

/* It fills in the revision.
 * Returns: (transfer full): the record, or NULL on an error */
QsCollection *qs_library_open_game (QsLibrary *library, QsLibraryLink *link, GError **error);

/* Stores @sgf, a record of our own writing, the way round that it was before. If the library's game
 * has been changed meanwhile, that stays, and @link gets the ID of a new one. */
gboolean qs_library_save_game (QsLibrary *library, QsLibraryLink *link, const char *sgf,
                               GError **error);

/* Commas separate the @tags. */
gboolean qs_library_tag_games (QsLibrary *library, const GArray *ids, const char *tags,
                               gboolean replaces, GError **error);

/* Removing also deletes for good the games that were removed too long ago to be restored. */
gboolean qs_library_remove_games (QsLibrary *library, const GArray *ids, GError **error);
gboolean qs_library_restore_games (QsLibrary *library, const GArray *ids, GError **error);
