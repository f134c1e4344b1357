/* A game as it is being played: who has which colour, the clocks, and the engines' moves.
 *
 * It stands at the node where a move was last played. While one looks at any other, the clocks and
 * the engines wait.
 *
 *   changed ()                   its status, or whose clock runs, may be different
 *   seating-changed ()           what a draft keeps of it is different
 *   troubled (const char *)      an engine has failed or is long silent; NULL when that is over
 *   hurried ()                   a person is QS_GO_MATCH_LAST_SECONDS from losing on time
 *   ended (QsGoColor loser)      by resignation, on time or by a count; QS_GO_EMPTY for a draw
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-game.h"
#include "qs-go-player.h"
#include "qs-go-score.h"

#define QS_GO_MATCH_LAST_SECONDS 10

/* What the record does not say. */
typedef struct {
  QsGoPlayers players;
  gboolean timed;       /* The clocks run, by the record's time limits. */
  double seconds_spent; /* On the move that is due. */
} QsGoSeating;

typedef enum {
  QS_GO_MATCH_SUSPENDED,
  QS_GO_MATCH_OVER,
  QS_GO_MATCH_PAUSED,
  QS_GO_MATCH_LOOKING_BACK,
  QS_GO_MATCH_ENGINE_FAILED,
  QS_GO_MATCH_ENGINE_THINKS,
  QS_GO_MATCH_PERSON_THINKS,
} QsGoMatchStatus;

#define QS_TYPE_GO_MATCH (qs_go_match_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMatch, qs_go_match, QS, GO_MATCH, GObject)

/* Between two people with no clocks, and suspended. */
QsGoMatch *qs_go_match_new (QsGoGame *game);
QsGoGame *qs_go_match_get_game (QsGoMatch *self);

/* It finds its engines in @settings, which it needs before it can leave suspension. */
void qs_go_match_set_settings (QsGoMatch *self, GSettings *settings);

/* While it is suspended, anyone may move for either side, as in a game with no match. */
void qs_go_match_set_suspended (QsGoMatch *self, gboolean suspended);

/* Setting it makes the match go on from the current position, and takes away a result there. */
QsGoSeating qs_go_match_get_seating (QsGoMatch *self);
void qs_go_match_set_seating (QsGoMatch *self, QsGoSeating seating);

QsGoMatchStatus qs_go_match_get_status (QsGoMatch *self);
QsGoColor qs_go_match_get_turn (QsGoMatch *self);

/* Whether it has an engine or clocks; and whether it has also begun, and is not finished. */
gboolean qs_go_match_is_contest (QsGoMatch *self);
gboolean qs_go_match_is_under_way (QsGoMatch *self);

/* Where it stands. */
const QsGoNode *qs_go_match_get_node (QsGoMatch *self);

/* Resuming also returns from looking back. A person's move ends a pause too. */
gboolean qs_go_match_can_pause (QsGoMatch *self);
gboolean qs_go_match_can_resume (QsGoMatch *self);
void qs_go_match_pause (QsGoMatch *self);
void qs_go_match_resume (QsGoMatch *self);

/* Of the kind QS_GO_TIMING_NONE unless the match is timed. */
QsGoTiming qs_go_match_get_timing (QsGoMatch *self);
QsGoClock qs_go_match_get_clock (QsGoMatch *self, QsGoColor color);

/* Whose clock is running, or QS_GO_EMPTY. */
QsGoColor qs_go_match_get_ticking (QsGoMatch *self);

/* What people do. They are those of QsGoGame, but that nobody moves for an engine, and that undo
 * and redo go on to a person's turn. */
gboolean qs_go_match_can_play (QsGoMatch *self, QsGoPoint point, GError **error);
gboolean qs_go_match_play (QsGoMatch *self, QsGoPoint point, GError **error);
gboolean qs_go_match_can_resign (QsGoMatch *self);
void qs_go_match_resign (QsGoMatch *self);
void qs_go_match_accept_score (QsGoMatch *self, const QsGoScore *score);
gboolean qs_go_match_can_undo (QsGoMatch *self);
void qs_go_match_undo (QsGoMatch *self);
void qs_go_match_redo (QsGoMatch *self);

/* While they are held they seem to think, but are not asked and use no time. */
void qs_go_match_hold_engines (QsGoMatch *self, gboolean held);

/* Starts afresh the engines that have failed or are silent. */
void qs_go_match_restart_engines (QsGoMatch *self);

/* The built-in opponent, whether or not it is playing. */
QsGoEngine *qs_go_match_get_bot (QsGoMatch *self);
