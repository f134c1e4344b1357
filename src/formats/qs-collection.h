/* The games of one file, archive or folder. A collection owns their trees. */
#pragma once

#include "qs-record.h"

/* It counts references, and may be handed between threads. */
typedef struct {
  GArray *records;      /* QsRecord; at least one of them is a game of Go. */
  gboolean imported;    /* From anything but one file of SGF. */
  GPtrArray *omissions; /* A sentence for each file that was left out. */

  /* The thread that edits the trees holds this meanwhile, and others hold it to read them. */
  GMutex lock;
} QsCollection;

/* A collection of one game.
 * @root: (transfer full)
 * Returns: (transfer full) */
QsCollection *qs_collection_new (QsGoNode *root);

/* @records: (transfer full)
 * Returns: (transfer full) */
QsCollection *qs_collection_new_for_records (GArray *records);

/* Tells the format by the content, and repairs what it can. @bytes must have a NUL after its
 * end.
 * @encoding: (nullable): overrides the detection of the character set
 * Returns: (transfer full): the collection, or NULL on an error */
QsCollection *qs_collection_parse (const char *bytes, gsize length, const char *encoding,
                                   GError **error);

/* Reads back what qs_collection_to_sgf() wrote, exactly, and fails if that would take a repair.
 * Returns: (transfer full): the collection, or NULL on an error */
QsCollection *qs_collection_restore (const char *text, GError **error);

QsCollection *qs_collection_ref (QsCollection *self);
void qs_collection_unref (QsCollection *self);

/* Returns: (transfer none) */
static inline const QsRecord *
qs_collection_get (const QsCollection *self, guint index)
{
  return &g_array_index (self->records, QsRecord, index);
}

/* Returns: (transfer none): the character set that the first game was read in */
const char *qs_collection_get_encoding (const QsCollection *self);

/* The index of the first record that is a game of Go. */
guint qs_collection_find_game (const QsCollection *self);

/* Whether the file held anything that saving would not write again. */
gboolean qs_collection_differs_from_file (const QsCollection *self);

/* Appends every game, node and property, as UTF-8 SGF FF[4]. Returns the number of nodes. Any
 * thread may call it. */
guint qs_collection_to_sgf (QsCollection *self, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsCollection, qs_collection_unref)
