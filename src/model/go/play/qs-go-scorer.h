/* Counting the position on the board. It begins by itself after two passes in a match, and ends
 * when the stones change or the match goes on. The session owns it, and gives it each match to
 * share.
 *
 * Properties:
 *   state, counting, can-accept
 *   score    a const QsGoScore *, or NULL while it is off; it is notified for each new count
 */
#pragma once

#include "qs-go-markup.h"
#include "qs-go-match.h"

typedef enum {
  QS_GO_SCORER_OFF,
  QS_GO_SCORER_JUDGING, /* The built-in engine is looking for dead stones. */
  QS_GO_SCORER_MARKED,
  QS_GO_SCORER_UNAIDED, /* The engine cannot help, so most dead stones are for the user to mark. */
} QsGoScorerState;

#define QS_TYPE_GO_SCORER_STATE (qs_go_scorer_state_get_type ())
GType qs_go_scorer_state_get_type (void);

#define QS_TYPE_GO_SCORER (qs_go_scorer_get_type ())
G_DECLARE_FINAL_TYPE (QsGoScorer, qs_go_scorer, QS, GO_SCORER, GObject)

/* Returns: (transfer full). */
QsGoScorer *qs_go_scorer_new (void);
void qs_go_scorer_set_match (QsGoScorer *self, QsGoMatch *match);

QsGoScorerState qs_go_scorer_get_state (QsGoScorer *self);
gboolean qs_go_scorer_is_counting (QsGoScorer *self);

/* Whether the game has come to its count here: by two passes, or as the record says. */
gboolean qs_go_scorer_is_due (QsGoScorer *self);

/* Territory that the record marks here decides which stones are dead. It pauses a match. */
void qs_go_scorer_begin (QsGoScorer *self);
void qs_go_scorer_end (QsGoScorer *self);

/* The rest is for while it is counting. These two return (transfer none). */
const QsGoScore *qs_go_scorer_get_score (QsGoScorer *self);
const QsGoDead *qs_go_scorer_get_dead (QsGoScorer *self);

/* Returns: (transfer full): the territory as marks, with a triangle on each gap. */
QsGoMarkup *qs_go_scorer_dup_markup (QsGoScorer *self);

/* Makes the group on @point dead, or alive again. */
void qs_go_scorer_toggle (QsGoScorer *self, QsGoPoint point);

/* Whether the count says who has won, which that of an unfinished game does not. */
gboolean qs_go_scorer_has_verdict (QsGoScorer *self);

/* Writes the verdict and the territory, which it can at the end of a line. */
gboolean qs_go_scorer_can_accept (QsGoScorer *self);
void qs_go_scorer_accept (QsGoScorer *self);

/* Ends the count, and sees to it that the match can go on. */
void qs_go_scorer_resume_game (QsGoScorer *self);
