/* Numbered solutions of one board, on pages or in one picture. A sheet owns all that it draws, and
 * can go to another thread. */
#pragma once

#include "qs-export.h"
#include "qs-queens-range.h"

/* The most solutions on the pages of a PDF or a print, and in one PNG or SVG picture. */
#define QS_QUEENS_SHEET_MAX_ON_PAGES 5000
#define QS_QUEENS_SHEET_MAX_IN_PICTURE 1000

typedef struct {
  QsQueensRange range;
  GArray *solutions; /* At least one QsQueensSolution. */
  guint n_drawn;     /* By the export that is under way; read it atomically. */
} QsQueensSheet;

/* Fails with a message for the user if @range has too many solutions for @format. It is quick. */
gboolean qs_queens_sheet_check_range (const QsQueensRange *range, QsExportFormat format,
                                      GError **error);

/* It holds a reference to @solutions, which are those of @range.
 * Returns: (transfer full) */
QsQueensSheet *qs_queens_sheet_new (const QsQueensRange *range, GArray *solutions);
void qs_queens_sheet_free (QsQueensSheet *self);

/* Returns: (transfer full): such as "8 queens, solutions 5–20", for a file or a heading. */
char *qs_queens_sheet_dup_name (const QsQueensSheet *self);

guint qs_queens_sheet_count_pages (const QsQueensSheet *self);

/* @page counts from 0. The size is that within the margins, in points. */
void qs_queens_sheet_draw_page (const QsQueensSheet *self, cairo_t *cr, guint page, double width,
                                double height);

/* The same on A4, with its margins. */
void qs_queens_sheet_draw_paper (const QsQueensSheet *self, cairo_t *cr, guint page);

/* Returns: (transfer full): the contents of a file in @format, or NULL on an error. */
GBytes *qs_queens_sheet_export (QsQueensSheet *self, QsExportFormat format,
                                GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensSheet, qs_queens_sheet_free)
