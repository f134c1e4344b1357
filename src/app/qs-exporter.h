/* Takes the board of either game out of a window: to a file, the printer or the clipboard. The
 * window owns it. It adds the actions "win.export", "win.export-text", "win.export-solutions",
 * "win.cancel-export", "win.print", "win.print-puzzles", "win.copy-image", "win.copy-diagram" and
 * "win.copy-record", which work on the page in front. */
#pragma once

#include "qs-go-context.h"
#include "qs-queens-page.h"

#define QS_TYPE_EXPORTER (qs_exporter_get_type ())
G_DECLARE_FINAL_TYPE (QsExporter, qs_exporter, QS, EXPORTER, GObject)

/* Returns: (transfer full). */
QsExporter *qs_exporter_new (const QsGoContext *context);

/* Call it before that page is first shown. The window owns @page. */
void qs_exporter_set_queens_page (QsExporter *self, QsQueensPage *page);
