/* Figures under a heading, laid out as one picture or on pages of paper. A sheet owns all that it
 * shows, so it can go to another thread. */
#pragma once

#include "qs-export.h"
#include "qs-go-figure.h"

#include <gio/gio.h>

typedef struct {
  GPtrArray *figures;
  char *title;
  char *details;
  gboolean wooden; /* As on the screen, which only an image can be. */
  gboolean coordinates;
  int n_drawn; /* Atomic: how many figures an export has got through. */
} QsGoSheet;

/* The heading is copied from the game information in @root.
 * @figures: (transfer full) (element-type QsGoFigure): at least one
 * Returns: (transfer full) */
QsGoSheet *qs_go_sheet_new (GPtrArray *figures, const QsGoNode *root);

void qs_go_sheet_free (QsGoSheet *self);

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
