/* Plays the rule of capture being decided for one move, on a board that the user may change.
 *
 * Any change of the board, the move or the property goes back to the first step.
 *
 * Properties:
 *   lifts-early   the program makes the classic mistake of lifting stones before its search of
 *                 their group is over
 */
#pragma once

#include "qs-go-capture-trace.h"
#include "qs-playback.h"

#define QS_TYPE_GO_CAPTURE_PLAYBACK (qs_go_capture_playback_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCapturePlayback, qs_go_capture_playback, QS, GO_CAPTURE_PLAYBACK,
                      QsPlayback)

/* Returns: (transfer full): the first example. */
QsGoCapturePlayback *qs_go_capture_playback_new (void);

/* A stone on the point of @move is taken away, to be played again. */
void qs_go_capture_playback_set_move (QsGoCapturePlayback *self, const QsGoBoard *board,
                                      QsGoMove move);

/* Makes a stone on @point the one that is played. On an empty point, @color is played instead of
 * the present move, or after it once that has been watched to its end. */
void qs_go_capture_playback_choose (QsGoCapturePlayback *self, QsGoPoint point, QsGoColor color);

/* Sets up a stone of @color, or takes one of that colour away. Returns FALSE on the point of the
 * move, which stays as it is. */
gboolean qs_go_capture_playback_toggle_stone (QsGoCapturePlayback *self, QsGoPoint point,
                                              QsGoColor color);

/* Both return (transfer none). The trace is valid until "loaded". */
const QsGoCaptureTrace *qs_go_capture_playback_get_trace (QsGoCapturePlayback *self);
const QsGoCaptureReplay *qs_go_capture_playback_get_replay (QsGoCapturePlayback *self);
