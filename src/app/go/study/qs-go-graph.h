/* The graph of a reviewed game. Pointing at it reads a move off, and clicking or dragging goes
 * there. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_GRAPH (qs_go_graph_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGraph, qs_go_graph, QS, GO_GRAPH, GtkDrawingArea)

/* It shares @session, and draws it as it is now. */
void qs_go_graph_show (QsGoGraph *self, QsGoSession *session);
