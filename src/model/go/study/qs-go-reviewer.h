/* The review of a game's main line: a quick pass, on every core if the engine is the built-in one,
 * and then one with the visits that the settings name, by the large network if there is one. Each
 * rating goes into the record as it comes. The session owns it, and gives it each game to share.
 *
 * Properties:
 *   running, can-start
 *   progress    from 0 to 1
 *   steps       a const GArray * of QsGoStep; it is notified for each new rating
 */
#pragma once

#include "qs-go-analyst.h"
#include "qs-go-review.h"

#define QS_TYPE_GO_REVIEWER (qs_go_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (QsGoReviewer, qs_go_reviewer, QS, GO_REVIEWER, GObject)

/* It uses the engine of @analyst, and shares both arguments. Returns: (transfer full). */
QsGoReviewer *qs_go_reviewer_new (QsGoAnalyst *analyst, GSettings *settings);

/* This stops a review of the game before. */
void qs_go_reviewer_set_game (QsGoReviewer *self, QsGoGame *game);

/* Returns: (transfer none): good until the property is next notified. */
const GArray *qs_go_reviewer_get_steps (QsGoReviewer *self);

/* What is known of the current position: the live analysis, or else what a review found. */
QsGoRating qs_go_reviewer_rate_position (QsGoReviewer *self);

/* The points that the current move lost, or NAN; and in @better, which is (out), the best line in
 * its place. It goes by the review if that covers the move, and else by the live analysis. */
float qs_go_reviewer_judge_move (QsGoReviewer *self, QsGoSequence *better);

/* The index of the current node's step or, in a variation, of the one where that begins. */
guint qs_go_reviewer_find_place (QsGoReviewer *self);

/* Marks the known mistakes in the record, as one edit. Returns how many it marked. */
guint qs_go_reviewer_annotate (QsGoReviewer *self);

void qs_go_reviewer_start (QsGoReviewer *self);
void qs_go_reviewer_stop (QsGoReviewer *self);
gboolean qs_go_reviewer_is_running (QsGoReviewer *self);

/* That pass comes first, and wants every core. */
gboolean qs_go_reviewer_is_in_quick_pass (QsGoReviewer *self);
double qs_go_reviewer_get_progress (QsGoReviewer *self);
