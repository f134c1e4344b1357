/* Adds games to a library, a batch to each transaction, so that whatever ends an import leaves the
 * batches before it whole. A game that is there already gets what its new copy adds. An import
 * borrows its tally and its library, which it may be using until it is flushed or freed. */
#pragma once

#include "qs-library.h"

typedef struct _QsLibraryImport QsLibraryImport;

/* What has become of the games so far. Other threads may read the counts atomically. */
typedef struct QsLibraryTally {
  int n_added;
  int n_known; /* The library had them already. */
  int n_failures;
  GPtrArray *failures; /* The first thousand, each with a name and a cause. */
  void (*stored) (const struct QsLibraryTally *self); /* (nullable): hears of each batch */
} QsLibraryTally;

void qs_library_tally_init (QsLibraryTally *self);
void qs_library_tally_clear (QsLibraryTally *self);

/* Returns: (transfer full) */
QsLibraryImport *qs_library_import_new (QsLibrary *library, QsLibraryTally *tally,
                                        gboolean keeps_duplicates);
void qs_library_import_free (QsLibraryImport *self);

/* A record, an archive or a folder. What cannot be read goes into the tally; these two fail only if
 * the library does, or is cancelled. */
gboolean qs_library_import_add_file (QsLibraryImport *self, GFile *file, GError **error);
gboolean qs_library_import_add_stream (QsLibraryImport *self, GInputStream *stream,
                                       const char *origin, GError **error);

void qs_library_import_add_failure (QsLibraryImport *self, const char *origin, const GError *cause);
int qs_library_import_count_failures (QsLibraryImport *self);

/* Stores the games that wait for their batch to fill. */
gboolean qs_library_import_flush (QsLibraryImport *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsLibraryTally, qs_library_tally_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsLibraryImport, qs_library_import_free)
