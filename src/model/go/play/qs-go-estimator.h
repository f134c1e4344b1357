/* Answers "Who is ahead?" in a game that is not over, with the built-in engine. The session owns
 * it, and gives it each match to share.
 *
 * Properties:
 *   active      while it is set, each new position is estimated; another match unsets it
 *   estimate    a const QsGoAnalysis *, or NULL
 *
 * Signals:
 *   failed (const char *cause)    and it is no longer active
 */
#pragma once

#include "qs-go-match.h"

#define QS_TYPE_GO_ESTIMATOR (qs_go_estimator_get_type ())
G_DECLARE_FINAL_TYPE (QsGoEstimator, qs_go_estimator, QS, GO_ESTIMATOR, GObject)

/* Returns: (transfer full). */
QsGoEstimator *qs_go_estimator_new (void);
void qs_go_estimator_set_match (QsGoEstimator *self, QsGoMatch *match);

gboolean qs_go_estimator_is_active (QsGoEstimator *self);
void qs_go_estimator_set_active (QsGoEstimator *self, gboolean active);

/* Returns: (transfer none) (nullable). */
const QsGoAnalysis *qs_go_estimator_get_estimate (QsGoEstimator *self);

/* Black's lead in whole points, while there is an estimate. */
int qs_go_estimator_get_lead (QsGoEstimator *self);
