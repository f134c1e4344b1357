/* The main line of a game as the stones that come and go, so that it can be replayed without the
 * rules. A timeline is a GArray of QsEvent. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-setup.h"
#include "qs-go-symmetry.h"

/* A QsGoPoint, and these flags. A node that changes nothing has one event, on QS_GO_NO_POINT. */
typedef guint16 QsEvent;

#define QS_EVENT_N_POINTS (1 << 12)

enum {
  QS_EVENT_WHITE = 1 << 12,
  QS_EVENT_REMOVES = 1 << 13,
  QS_EVENT_MOVE = 1 << 14,
  QS_EVENT_ENDS_NODE = 1 << 15,
};

static inline QsGoPoint
qs_event_get_point (QsEvent self)
{
  return self % QS_EVENT_N_POINTS;
}

static inline QsGoColor
qs_event_get_color (QsEvent self)
{
  return self & QS_EVENT_WHITE ? QS_GO_WHITE : QS_GO_BLACK;
}

/* Returns: (transfer full) */
GArray *qs_timeline_new (const QsGoNode *root, const QsGoSetup *setup);

/* Up to the node at @depth, or to the last. Passes count. */
guint qs_timeline_count_moves (const GArray *self, guint depth);

/* Puts the stones of the node at @depth, or of the last, on @board, which is empty.
 * Returns: the last move up to there, or QS_GO_NO_POINT */
QsGoPoint qs_timeline_replay (const GArray *self, guint depth, QsGoBoard *board);

/* Copies of a game have the same, whichever way round they show the board. */
gint64 qs_timeline_get_signature (const GArray *self, int width, int height);

/* Whether @self, on a board of that size, has all the stones of @other in the same order once
 * @symmetry is applied to it, and no others. Passes do not matter. */
gboolean qs_timeline_equal (const GArray *self, int width, int height, QsGoSymmetry symmetry,
                            const GArray *other);
