/* What a player of the rank in the settings would probably play in a game's current position, and
 * which of the game's mistakes a somewhat stronger one would have avoided. The session owns it, and
 * gives it each game to share.
 *
 * Properties:
 *   available       the human network is there
 *   likely-moves    a const QsGoLikelyMoves *, or NULL
 *   trouble         why it cannot tell, or NULL
 *
 * Signals:
 *   mistake-judged ()
 */
#pragma once

#include "qs-go-reviewer.h"

#define QS_TYPE_GO_RANK_GUIDE (qs_go_rank_guide_get_type ())
G_DECLARE_FINAL_TYPE (QsGoRankGuide, qs_go_rank_guide, QS, GO_RANK_GUIDE, GObject)

/* It shares both arguments. Returns: (transfer full). */
QsGoRankGuide *qs_go_rank_guide_new (QsGoReviewer *reviewer, GSettings *settings);

/* The reviewer must have it already. */
void qs_go_rank_guide_set_game (QsGoRankGuide *self, QsGoGame *game);

/* It works only while it is active and a rank is chosen. */
void qs_go_rank_guide_set_active (QsGoRankGuide *self, gboolean active);

/* The first call looks for the network. */
gboolean qs_go_rank_guide_is_available (QsGoRankGuide *self);

/* Both return (transfer none) (nullable). */
const QsGoLikelyMoves *qs_go_rank_guide_get_likely_moves (QsGoRankGuide *self);
const char *qs_go_rank_guide_get_trouble (QsGoRankGuide *self);

/* The rank that mistakes are judged by, or 0 if none is chosen. */
int qs_go_rank_guide_get_stronger_rank (QsGoRankGuide *self);

/* Whether that rank is known to prefer the better move to the one at @index of the review's steps.
 */
gboolean qs_go_rank_guide_would_avoid (QsGoRankGuide *self, guint index);
