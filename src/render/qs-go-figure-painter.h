/* Draws the board of a figure, for pictures and for paper. Any thread may use this. */
#pragma once

#include "qs-go-figure.h"
#include "qs-paint.h"

/* Draws the largest board that fits, at the top of the room, and returns the height that it took.
 * For wood, a unit of @cr should be a pixel. */
double qs_go_figure_draw_within (const QsGoFigure *figure, cairo_t *cr, const QsBoardStyle *style,
                                 double width, double height);

/* The room that the next function takes, in cells. */
QsSpot qs_go_figure_measure (const QsGoFigure *figure, gboolean coordinates);

/* Draws it in black and white from the origin, with lines that are @cell apart. */
void qs_go_figure_draw_plain (const QsGoFigure *figure, cairo_t *cr, gboolean coordinates,
                              double cell);

/* Returns: (transfer full): the figure's notes, in which a line breaks only between two notes */
char *qs_go_figure_dup_unbroken_notes (const QsGoFigure *figure);
