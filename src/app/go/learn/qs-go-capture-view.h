/* The board of a QsGoCapturePlayback, with the search drawn on it. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-capture-playback.h"

#define QS_TYPE_GO_CAPTURE_VIEW (qs_go_capture_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCaptureView, qs_go_capture_view, QS, GO_CAPTURE_VIEW, QsBoardView)

/* Call it once. It holds a reference to @playback. */
void qs_go_capture_view_set_playback (QsGoCaptureView *self, QsGoCapturePlayback *playback);
