/* The words under a figure, set as in a book. They break into the same lines on any surface and at
 * any scale, so that what one thread has measured another can draw. Sizes are in points. */
#pragma once

#include "qs-go-figure.h"
#include "qs-paint.h"

/* Some lines of a layout, as distances from its top. */
typedef struct {
  double top;
  double bottom;
} QsTextBand;

/* The label, the caption and the notes, centred.
 * Returns: (transfer full) */
PangoLayout *qs_go_book_text_new_caption (const QsGoFigure *figure, double width);

/* A paragraph for each comment, which begins with its move.
 * Returns: (transfer full) */
PangoLayout *qs_go_book_text_new_comments (const QsGoFigure *figure, double width);

/* Returns: (transfer full): a centred line, which is cut short if it is too long */
PangoLayout *qs_go_book_text_new_line (const char *text, double size, PangoWeight weight,
                                       double width);

/* The whole lines from @top on that fit in @room. The band is empty if none does. */
QsTextBand qs_go_book_text_fit (PangoLayout *layout, double top, double room);

/* The first draws all of @layout, and the second a band, with its top left at @place. */
void qs_go_book_text_show (cairo_t *cr, PangoLayout *layout, QsSpot place);
void qs_go_book_text_show_band (cairo_t *cr, PangoLayout *layout, QsTextBand band, QsSpot place);
