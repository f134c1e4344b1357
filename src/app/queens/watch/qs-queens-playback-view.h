/* Shows the board of a QsQueensPlayback, and animates its last step. A click gives the search a
 * queen. */
#pragma once

#include "qs-chess-view.h"
#include "qs-queens-playback.h"

#define QS_TYPE_QUEENS_PLAYBACK_VIEW (qs_queens_playback_view_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPlaybackView, qs_queens_playback_view, QS, QUEENS_PLAYBACK_VIEW,
                      QsChessView)

/* Call it once. It holds a reference to @playback. */
void qs_queens_playback_view_set_playback (QsQueensPlaybackView *self, QsQueensPlayback *playback);

/* Fills an empty scene with the board of @playback, as it is once the motion has ended. */
void qs_queens_playback_view_compose (QsQueensPlayback *playback, QsQueensScene *scene);
