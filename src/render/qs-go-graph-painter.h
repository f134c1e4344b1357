/* Draws the course of a reviewed game: Black's lead or chance above a middle line, White's below.
 */
#pragma once

#include "qs-go-review.h"
#include "qs-paint.h"

/* It borrows all that it points to. Its sizes are in logical pixels. */
typedef struct {
  const GArray *steps;
  double width;
  double height;
  gboolean shows_chance;
  guint current;       /* The index of a step. */
  guint pointed;       /* Likewise, if there is a readout. */
  const char *readout; /* May be NULL. */
  const char *black;   /* What the sides are called. */
  const char *white;
} QsGoPlot;

/* The index of the step that lies at @x. */
guint qs_go_plot_pick (const QsGoPlot *plot, double x);

void qs_go_plot_draw (const QsGoPlot *plot, cairo_t *cr, const QsBoardStyle *style);
