/* The review of a game's main line: a quick pass and then a deeper one. What it finds is written to
 * the record when it ends or is stopped, as one step of undo.
 *
 *   changed ()    its steps or its progress are different
 */
#pragma once

#include "qs-go-analyst.h"
#include "qs-go-review.h"

#define QS_TYPE_GO_REVIEWER (qs_go_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (QsGoReviewer, qs_go_reviewer, QS, GO_REVIEWER, GObject)

/* It uses the engine of @analyst. */
QsGoReviewer *qs_go_reviewer_new (QsGoAnalyst *analyst);
void qs_go_reviewer_set_game (QsGoReviewer *self, QsGoGame *game);

/* QsGoStep. Good until the next signal. */
const GArray *qs_go_reviewer_get_steps (QsGoReviewer *self);

void qs_go_reviewer_start (QsGoReviewer *self);
void qs_go_reviewer_stop (QsGoReviewer *self);
gboolean qs_go_reviewer_is_running (QsGoReviewer *self);
double qs_go_reviewer_get_progress (QsGoReviewer *self);
