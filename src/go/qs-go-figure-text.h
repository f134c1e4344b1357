/* Writes a figure in the notation of Sensei's Library, which Go forums share. */
#pragma once

#include "qs-go-figure.h"

/* The notation has no lines or long labels.
 * Returns: (transfer full) */
char *qs_go_figure_to_text (const QsGoFigure *self);
