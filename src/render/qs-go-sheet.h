/* Figures under a heading, laid out as one picture or on pages of paper. A sheet owns all that it
 * shows, so it can go to another thread. */
#pragma once

#include "qs-export.h"
#include "qs-go-book.h"

#include <gio/gio.h>

typedef struct {
  GPtrArray *figures;
  char *title;
  char *details;
  gboolean wooden; /* As on the screen, which only an image can be. */
  gboolean coordinates;
  guint columns;
  QsGoBook *book; /* Without one, the figures stand in a grid of equal cells. */
  int n_drawn;    /* Atomic: how many figures an export has got through. */
} QsGoSheet;

/* The heading is copied from the game information in @root.
 * @figures: (transfer full) (element-type QsGoFigure): at least one, by the time that it is used
 * Returns: (transfer full) */
QsGoSheet *qs_go_sheet_new (GPtrArray *figures, const QsGoNode *root);

void qs_go_sheet_free (QsGoSheet *self);

/* Makes it a book if its figures have labels or comments or differ in size, or if @columns is not
 * 0. Call it at most once, when the figures and the heading are final. It blocks, and any thread
 * may call it. */
void qs_go_sheet_lay_out (QsGoSheet *self, guint columns, GCancellable *cancellable);

/* The number of pages of paper that the figures take. */
guint qs_go_sheet_count_pages (const QsGoSheet *self);

/* @page counts from 0. The size is in points, within the margins. */
void qs_go_sheet_draw_page (QsGoSheet *self, cairo_t *cr, guint page, double width, double height);

/* One figure with its caption and notes, and no heading. */
void qs_go_sheet_draw_figure (QsGoSheet *self, cairo_t *cr, guint index, double width,
                              double height);

/* It blocks, and any thread may call it.
 * Returns: (transfer full) (nullable): the content of a file, or NULL on an error */
GBytes *qs_go_sheet_export (QsGoSheet *self, QsExportFormat format, GCancellable *cancellable,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoSheet, qs_go_sheet_free)
