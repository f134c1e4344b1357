/* A playback's tree of calls, as far as it has grown. It follows the current call, can be dragged
 * and zoomed, and goes to the step of a node that is clicked. Its text is as large as its font. */
#pragma once

#include "qs-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_CALL_TREE_VIEW (qs_call_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (QsCallTreeView, qs_call_tree_view, QS, CALL_TREE_VIEW, GtkWidget)

/* Call it once. It holds a reference to @playback. */
void qs_call_tree_view_set_playback (QsCallTreeView *self, QsPlayback *playback);

/* A positive number of @notches zooms in. Zooming out ends at the whole tree, which it then keeps
 * in sight as that grows. */
void qs_call_tree_view_zoom (QsCallTreeView *self, double notches);

/* To the whole tree, or from there back to every label. */
void qs_call_tree_view_toggle_whole (QsCallTreeView *self);
