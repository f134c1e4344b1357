/* Shows the board of a QsQueensPlayback, and acts out its last step. */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-playback.h"

#define QS_TYPE_QUEENS_PLAYBACK_VIEW (qs_queens_playback_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPlaybackView, qs_queens_playback_view, QS, QUEENS_PLAYBACK_VIEW,
                      QsChessView)

/* Call it once. */
void qs_queens_playback_view_set_show (QsQueensPlaybackView *self, QsQueensPlayback *show);
