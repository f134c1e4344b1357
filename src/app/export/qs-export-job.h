/* One picture or text on its way to a file or the clipboard. The job owns all that it draws, so
 * that a thread can do the drawing. */
#pragma once

#include "qs-call-tree.h"
#include "qs-go-sheet.h"
#include "qs-queens-picture.h"
#include "qs-queens-sheet.h"
#include "qs-storyboard.h"

typedef struct {
  /* It has one of these. */
  QsGoSheet *sheet;
  QsQueensPicture *picture;
  QsQueensSheet *solutions;
  QsStoryboard *storyboard; /* As an SVG, it is animated. */
  QsCallTree *tree;
  GBytes *code;

  guint tree_position;
  gboolean as_text;
  QsExportFormat format; /* Unless it is text. */
  GFile *file;           /* Without one, the bytes are only returned. */
} QsExportJob;

/* Each takes over its argument, and returns (transfer full) a job for a PNG image. */
QsExportJob *qs_export_job_new_for_go (QsGoSheet *sheet);
QsExportJob *qs_export_job_new_for_queens (QsQueensPicture *picture);

/* The same, but for a PDF. */
QsExportJob *qs_export_job_new_for_solutions (QsQueensSheet *solutions);

void qs_export_job_free (QsExportJob *self);

/* Draws it, and writes its file. It takes over @self, and keeps @source and the application alive.
 */
void qs_export_job_run_async (QsExportJob *self, GObject *source, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): what was drawn. @job is set to the job, which @result owns.
 */
GBytes *qs_export_job_run_finish (GAsyncResult *result, const QsExportJob **job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsExportJob, qs_export_job_free)
