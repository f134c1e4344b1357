/* Black's lead along a game's main line. A click or a drag goes to that move. */
#pragma once

#include "qs-go-reviewer.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_GRAPH (qs_go_graph_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGraph, qs_go_graph, QS, GO_GRAPH, GtkDrawingArea)

/* It shares both. Call it again whenever the steps or the position are different. */
void qs_go_graph_show (QsGoGraph *self, QsGoReviewer *reviewer, QsGoGame *game);
