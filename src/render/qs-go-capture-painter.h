/* Draws the search for a liberty on a Go board: the marks, the chain of calls, and what has been
 * lifted. */
#pragma once

#include "qs-go-capture-trace.h"
#include "qs-paint.h"

/* Over the stones of the replay's board. */
void qs_go_capture_draw_search (cairo_t *cr, const QsGoCaptureReplay *replay,
                                const QsBoardLayout *layout);

/* The whole board for paper, in a square of @size. */
void qs_go_capture_draw_board (cairo_t *cr, const QsGoCaptureReplay *replay, int size);
