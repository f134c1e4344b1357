/* Reviews the games that wait for it in a library, one after another, with the built-in engine and
 * the strongest network. The settings remember whether it was at work or paused, and the next run
 * goes on from there.
 *
 * Properties:
 *   state
 *   n-left      the games that wait, with the one in hand
 *   progress    within that one, from 0 to 1
 *   failure     why it has paused by itself, or NULL
 *
 * Signals:
 *   games-changed ()    one has its review, or some have begun or ceased to wait for one
 */
#pragma once

#include <gio/gio.h>

/* The settings hold these numbers. */
typedef enum {
  QS_GO_BATCH_IDLE,
  QS_GO_BATCH_RUNNING,
  QS_GO_BATCH_HELD, /* It gives way to an engine that the user is waiting for. */
  QS_GO_BATCH_PAUSED,
} QsGoBatchState;

#define QS_TYPE_GO_BATCH_REVIEWER (qs_go_batch_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (QsGoBatchReviewer, qs_go_batch_reviewer, QS, GO_BATCH_REVIEWER, GObject)

/* Returns: (transfer full). */
QsGoBatchReviewer *qs_go_batch_reviewer_new (const char *folder, GSettings *settings);

/* Queues those of the games @ids that lack a review, and ends a pause. It copies @ids. */
void qs_go_batch_reviewer_add (QsGoBatchReviewer *self, GArray *ids);

void qs_go_batch_reviewer_set_paused (QsGoBatchReviewer *self, gboolean paused);

/* Empties the queue. The ratings made so far are kept. */
void qs_go_batch_reviewer_stop (QsGoBatchReviewer *self);

/* It reviews nothing between these two calls, which nest. */
void qs_go_batch_reviewer_hold (QsGoBatchReviewer *self);
void qs_go_batch_reviewer_release (QsGoBatchReviewer *self);

QsGoBatchState qs_go_batch_reviewer_get_state (QsGoBatchReviewer *self);
guint qs_go_batch_reviewer_count_left (QsGoBatchReviewer *self);
double qs_go_batch_reviewer_get_progress (QsGoBatchReviewer *self);

/* Returns: (transfer none) (nullable). */
const char *qs_go_batch_reviewer_get_failure (QsGoBatchReviewer *self);
