/* Brings games into the library or out of it, in the background. What is asked of it while it is
 * busy waits its turn. It copies or shares what it is given.
 *
 * Properties:
 *   status    a sentence on the work in hand, or NULL if there is none
 *
 * Signals:
 *   finished (const QsGoTransferOutcome *outcome)
 */
#pragma once

#include "qs-go-library.h"
#include "qs-library-import.h"

typedef struct {
  gboolean is_export;
  int n_exported;
  QsLibraryTally tally;
  const GError *error; /* What ended it early, which may be a cancellation. */
} QsGoTransferOutcome;

#define QS_TYPE_GO_TRANSFER (qs_go_transfer_get_type ())
G_DECLARE_FINAL_TYPE (QsGoTransfer, qs_go_transfer, QS, GO_TRANSFER, GObject)

/* Returns: (transfer full). */
QsGoTransfer *qs_go_transfer_new (QsGoLibrary *library);

/* @files: (element-type GFile): records, archives and folders */
void qs_go_transfer_add_files (QsGoTransfer *self, GPtrArray *files);
void qs_go_transfer_add_collection (QsGoTransfer *self, QsCollection *games, const char *origin);

/* These two use the network. @wanted is as for qs_online_games_fetch(). */
void qs_go_transfer_fetch_archive (QsGoTransfer *self);
void qs_go_transfer_fetch_online (QsGoTransfer *self, const char *wanted, gboolean is_own_name);

void qs_go_transfer_export (QsGoTransfer *self, GFile *folder);

/* Ends the work in hand and forgets what waits. The games that have been added stay. */
void qs_go_transfer_cancel (QsGoTransfer *self);
