/* Makes a sheet in a thread, since a handout may have hundreds of figures and pages of text. */
#pragma once

#include "qs-collection.h"
#include "qs-go-handout.h"
#include "qs-go-sheet.h"

typedef struct {
  QsGoSheet *sheet; /* If it has no figures yet, they are made from the following. */
  guint columns;

  QsCollection *collection;
  GPtrArray *offered; /* It owns the excerpts. */
  GPtrArray *chosen;
  QsGoFigureOptions options;
  gboolean as_problems;
} QsSheetJob;

/* Takes over all that @job points to. No node may be freed until the job is done, which is sure for
 * as long as @source keeps the game; the job keeps @source alive. */
void qs_sheet_job_run_async (QsSheetJob job, GObject *source, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): the sheet, or NULL if the job was cancelled */
QsGoSheet *qs_sheet_job_run_finish (GAsyncResult *result);
