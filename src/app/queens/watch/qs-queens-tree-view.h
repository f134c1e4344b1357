/* The search tree of a QsQueensPlayback, as far as it has grown. */
#pragma once

#include "qs-queens-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_QUEENS_TREE_VIEW (qs_queens_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensTreeView, qs_queens_tree_view, QS, QUEENS_TREE_VIEW, GtkWidget)

/* Call it once. It holds a reference to @playback. */
void qs_queens_tree_view_set_playback (QsQueensTreeView *self, QsQueensPlayback *playback);
