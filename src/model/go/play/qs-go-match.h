/* A game as it is being played: whose turn it is, the clocks, and the participants' moves. The
 * session owns it. It shares its game, and owns its lineup and its stopwatch.
 *
 * It is played at one node, where a move was last made. While the user looks at any other, the
 * clocks and the engines wait.
 *
 * Properties:
 *   state, contest, can-pause, can-resume, can-pass, can-resign, can-undo
 *   concluded  it has ended, and the user is looking at its result
 *   ticking    the colour whose clock runs
 *   trouble    why an engine does not move, or NULL
 *
 * Signals:
 *   move-made (const QsGoMove *move)    by a participant, and the next turn has begun
 *   seating-changed ()                  the players have changed, or a pause has stopped their time
 *   time-running-out ()                 a person is QS_GO_LAST_SECONDS from losing on time
 *   ended (const QsGoResult *result)    by resignation, time, a count, a capture or a cycle
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-game.h"
#include "qs-go-score.h"
#include "qs-go-stopwatch.h"

/* What the record does not say. */
typedef struct {
  QsGoPlayers players;
  gboolean timed;       /* The clocks run, by the record's time limits. */
  int teaching;         /* As in QsGoTerms. */
  double seconds_spent; /* On the move that is due. */
} QsGoSeating;

typedef enum {
  QS_GO_MATCH_SUSPENDED,
  QS_GO_MATCH_LOOKING_BACK,
  QS_GO_MATCH_OVER,
  QS_GO_MATCH_PAUSED,
  QS_GO_MATCH_ENGINE_FAILED,
  QS_GO_MATCH_ENGINE_THINKS,
  QS_GO_MATCH_PERSON_THINKS,
} QsGoMatchState;

#define QS_TYPE_GO_MATCH_STATE (qs_go_match_state_get_type ())
GType qs_go_match_state_get_type (void);

#define QS_TYPE_GO_MATCH (qs_go_match_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMatch, qs_go_match, QS, GO_MATCH, GObject)

/* Between two people with no clocks, and suspended. It finds its engines in @settings.
 * Returns: (transfer full). */
QsGoMatch *qs_go_match_new (QsGoGame *game, GSettings *settings);

/* These three return (transfer none). The built-in engine is there whether or not it plays. */
QsGoGame *qs_go_match_get_game (QsGoMatch *self);
QsGoEngine *qs_go_match_get_bot (QsGoMatch *self);
const char *qs_go_match_get_trouble (QsGoMatch *self);

QsGoMatchState qs_go_match_get_state (QsGoMatch *self);
QsGoColor qs_go_match_get_turn (QsGoMatch *self);

/* The node at which it is being played. */
const QsGoNode *qs_go_match_get_node (QsGoMatch *self);

/* Whether it has an engine or clocks; and whether it has also begun, and has no result yet. */
gboolean qs_go_match_is_contest (QsGoMatch *self);
gboolean qs_go_match_is_under_way (QsGoMatch *self);

gboolean qs_go_match_is_concluded (QsGoMatch *self);

/* Whether a person plays against one of the levels for beginners. */
gboolean qs_go_match_is_for_beginner (QsGoMatch *self);

/* Who has reached the goal of Capture Go at the current node, or else QS_GO_EMPTY. */
QsGoColor qs_go_match_find_capture_winner (QsGoMatch *self);

/* What would begin the same game again. They have no name. */
QsGoTerms qs_go_match_get_terms (QsGoMatch *self);

/* Whether the current node is the end of a game that has no result because its position repeats. */
gboolean qs_go_match_has_ended_in_cycle (QsGoMatch *self);

/* Setting it makes the match go on from the current position, and takes away a result there. */
QsGoSeating qs_go_match_get_seating (QsGoMatch *self);
void qs_go_match_set_seating (QsGoMatch *self, QsGoSeating seating);

/* While it is suspended, anyone may move for either side, as in a game with no match. */
void qs_go_match_set_suspended (QsGoMatch *self, gboolean suspended);

/* Resuming also returns from looking back. A person's move ends a pause too. */
gboolean qs_go_match_can_pause (QsGoMatch *self);
gboolean qs_go_match_can_resume (QsGoMatch *self);
void qs_go_match_pause (QsGoMatch *self);
void qs_go_match_resume (QsGoMatch *self);

/* While they are held they seem to think, but are not asked and use no time. */
void qs_go_match_hold_engines (QsGoMatch *self, gboolean held);

/* Starts afresh the engine whose turn it is, which has failed or is silent. */
void qs_go_match_restart_engine (QsGoMatch *self);

/* Of the kind QS_GO_TIMING_NONE unless the match is timed. */
QsGoTiming qs_go_match_get_timing (QsGoMatch *self);
QsGoClock qs_go_match_get_clock (QsGoMatch *self, QsGoColor color);

/* Whose clock is running, or QS_GO_EMPTY. */
QsGoColor qs_go_match_get_ticking (QsGoMatch *self);

/* What people do. These are like those of QsGoGame, except that nobody moves for an engine, and
 * that undo and redo go on to a person's turn. */
gboolean qs_go_match_can_play (QsGoMatch *self, QsGoPoint point, GError **error);
gboolean qs_go_match_play (QsGoMatch *self, QsGoPoint point, GError **error);
gboolean qs_go_match_can_resign (QsGoMatch *self);
void qs_go_match_resign (QsGoMatch *self);
void qs_go_match_accept_score (QsGoMatch *self, const QsGoScore *score);
gboolean qs_go_match_can_undo (QsGoMatch *self);
void qs_go_match_undo (QsGoMatch *self);
void qs_go_match_redo (QsGoMatch *self);
