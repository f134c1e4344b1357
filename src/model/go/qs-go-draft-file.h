/* A draft on disk, in the format that docs/reference/formats.md describes. These block. */
#pragma once

#include "qs-go-document.h"
#include "qs-go-match.h"

/* In the seating of a draft that does not say whether its game has a teacher. */
#define QS_GO_TEACHING_UNKNOWN (-1)

/* What a draft holds. It shares the collection, and owns the rest. */
typedef struct {
  QsCollection *collection;
  QsGoOrigin origin;
  guint game; /* The current game, and its current node counted in reading order. */
  guint node;
  gboolean is_under_way; /* The current game is an unfinished match, with this seating. */
  QsGoSeating seating;
} QsGoSnapshot;

void qs_go_snapshot_free (QsGoSnapshot *self);

/* It counts references, and any thread may use it. From the first read or write until it is deleted
 * or released, it holds a lock that keeps other processes off the draft. */
typedef struct _QsGoDraftFile QsGoDraftFile;

/* With no @name, it makes one up. */
QsGoDraftFile *qs_go_draft_file_new (const char *name);
QsGoDraftFile *qs_go_draft_file_ref (QsGoDraftFile *self);
void qs_go_draft_file_unref (QsGoDraftFile *self);

/* Deletes the locks and the temporary files that killed runs have left beside the drafts. */
void qs_go_draft_file_remove_leftovers (void);

/* Both return (transfer full). */
GStrv qs_go_draft_file_list (void);
QsGoSnapshot *qs_go_draft_file_read (QsGoDraftFile *self, GError **error);

/* With no @snapshot, it deletes the draft. It does nothing after a call with a higher @serial. */
gboolean qs_go_draft_file_write (QsGoDraftFile *self, const QsGoSnapshot *snapshot, guint64 serial,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoSnapshot, qs_go_snapshot_free)
