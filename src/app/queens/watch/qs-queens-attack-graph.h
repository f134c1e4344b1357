/* For min-conflicts: how many pairs of queens attack each other after each move so far. */
#pragma once

#include "qs-queens-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_ATTACK_GRAPH (qs_queens_attack_graph_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensAttackGraph, qs_queens_attack_graph, QS, QUEENS_ATTACK_GRAPH,
                      GtkWidget)

/* Call it once. It holds a reference to @playback. */
void qs_queens_attack_graph_set_playback (QsQueensAttackGraph *self, QsQueensPlayback *playback);
