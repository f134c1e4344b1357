/* Gathers the files of an archive or a folder in any order, and joins their games into one
 * collection in the order of their paths. It copies the paths, which are UTF-8. */
#pragma once

#include "qs-collection.h"

typedef struct _QsBundle QsBundle;

/* Returns: (transfer full) */
QsBundle *qs_bundle_new (void);
void qs_bundle_free (QsBundle *self);

/* Takes the records out of @games. Fails once the bundle has too many nodes. */
gboolean qs_bundle_add_games (QsBundle *self, const char *path, QsCollection *games,
                              GError **error);

/* Notes a file that could not be read. The empty @path stands for the archive itself. */
void qs_bundle_add_failure (QsBundle *self, const char *path, const GError *cause);

/* With no game at all, it fails with the cause of the first failure.
 * Returns: (transfer full): the collection, or NULL on an error */
QsCollection *qs_bundle_join (QsBundle *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBundle, qs_bundle_free)
