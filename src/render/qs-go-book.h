/* Figures with their comments, laid out as a Go book has them: in rows, with stones of one size,
 * and with a long comment beside its figure and on over the following pages. A book borrows its
 * figures, and can go to another thread. Sizes are in points. */
#pragma once

#include "qs-go-figure.h"
#include "qs-paint.h"

#include <gio/gio.h>

/* A4 within its margins. */
#define QS_GO_BOOK_WIDTH 511.0
#define QS_GO_BOOK_HEIGHT 757.0

#define QS_GO_BOOK_MAX_COLUMNS 3

typedef struct {
  const GPtrArray *figures; /* At least one QsGoFigure. */
  const char *title;
  const char *details;
  gboolean coordinates;
  guint columns;        /* 0 chooses as many as leave the stones legible. */
  gboolean is_one_page; /* Which is as long as it takes. */
} QsGoBookContent;

typedef struct _QsGoBook QsGoBook;

/* It blocks while it measures the text. If that is cancelled, the book lacks its end.
 * Returns: (transfer full) */
QsGoBook *qs_go_book_new (QsGoBookContent content, GCancellable *cancellable);

void qs_go_book_free (QsGoBook *self);

guint qs_go_book_count_pages (const QsGoBook *self);

/* How far down its last page the book goes. */
double qs_go_book_get_last_height (const QsGoBook *self);

/* @page counts from 0. With a @wood_scale other than 0, the boards are wooden, and have that many
 * pixels to a point. Returns the number of figures on the page. */
guint qs_go_book_draw_page (const QsGoBook *self, cairo_t *cr, guint page, double wood_scale,
                            GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoBook, qs_go_book_free)
