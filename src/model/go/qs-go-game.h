/* A game of Go: its record, the user's place in it, and the undo history. It shares the collection
 * that holds the record, and owns the rest. What its getters return is its own, and lasts until the
 * next signal. The edits that users make are in qs-go-game-branches.h and qs-go-game-properties.h.
 *
 * Properties:
 *   phase, can-undo, can-redo
 *
 * Signals come after a change is complete, in this order:
 *   record-transformed ()  it was turned or mirrored, or its colours swapped, perhaps by undo; the
 *                          nodes are the same, but nothing read from them before still holds
 *   record-edited ()       anything in the record is different, if only a comment
 *   position-changed ()    the current node is another, or its stones, turn or rules are
 *   move-played (const QsGoMove *move, const QsGoCapture *capture)
 *                          a player moved or passed; browsing and redo do not emit it
 *   node-rated ()          on its own: a node has got an engine's rating
 */
#pragma once

#include "qs-bot-game.h"
#include "qs-collection.h"
#include "qs-go-edit.h"
#include "qs-go-game-error.h"
#include "qs-go-result.h"
#include "qs-go-review.h"
#include "qs-go-terms.h"
#include "qs-go-tree-map.h"

/* How things stand at the current node. */
typedef enum {
  QS_GO_PHASE_HANDICAP, /* Black is placing a free handicap. */
  QS_GO_PHASE_PLAY,
  QS_GO_PHASE_BOTH_PASSED, /* Play may still resume. */
  QS_GO_PHASE_CONCEDED,    /* It has just ended by resignation, on time or with no result. */
} QsGoPhase;

#define QS_TYPE_GO_PHASE (qs_go_phase_get_type ())
GType qs_go_phase_get_type (void);

#define QS_TYPE_GO_GAME (qs_go_game_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGame, qs_go_game, QS, GO_GAME, GObject)

/* Each of these three returns (transfer full). */
QsGoGame *qs_go_game_new (const QsGoTerms *terms);

/* Starts at the root of a record, which must be a game of Go. */
QsGoGame *qs_go_game_new_for_record (QsCollection *collection, guint index);

/* A copy of the one line that leads to @leaf, at its root. */
QsGoGame *qs_go_game_new_for_line (const QsGoNode *leaf);

QsCollection *qs_go_game_get_collection (QsGoGame *self);
const QsGoSetup *qs_go_game_get_setup (QsGoGame *self);
const QsGoNode *qs_go_game_get_root (QsGoGame *self);
const QsGoNode *qs_go_game_get_node (QsGoGame *self);
const QsGoPosition *qs_go_game_get_position (QsGoGame *self);
const QsGoBoard *qs_go_game_get_board (QsGoGame *self);
const QsGoCursor *qs_go_game_get_cursor (QsGoGame *self);
const QsGoTreeMap *qs_go_game_get_map (QsGoGame *self);
QsGoPhase qs_go_game_get_phase (QsGoGame *self);
QsGoColor qs_go_game_get_turn (QsGoGame *self);
int qs_go_game_get_handicap_due (QsGoGame *self);

/* What had to be repaired when the record was read. */
QsRepairs qs_go_game_get_repairs (QsGoGame *self);

/* The current position as an engine takes it. */
QsBotGame qs_go_game_to_bot_game (QsGoGame *self);

/* Returns: (transfer full): a cursor of the caller's own at an earlier or later @depth of the
 * current line. It is good until the next edit. */
QsGoCursor *qs_go_game_dup_cursor_at (QsGoGame *self, guint depth);

/* Playing */

/* @point may be QS_GO_PASS. */
gboolean qs_go_game_can_play (QsGoGame *self, QsGoPoint point, GError **error);

/* Plays for the side to move, or places a free handicap stone. From an earlier move this starts a
 * variation, or just browses into the one that begins with the same move. */
gboolean qs_go_game_play (QsGoGame *self, QsGoPoint point, GError **error);

/* The same, and a new move records the mover's @clock, which is (nullable). */
gboolean qs_go_game_play_timed (QsGoGame *self, QsGoPoint point, const QsGoClock *clock,
                                GError **error);

/* The record's result, which is that of its main line. */
QsGoResult qs_go_game_get_result (QsGoGame *self);

/* Whether the record has a result, and @node is the end of the main line. */
gboolean qs_go_game_is_result_at (QsGoGame *self, const QsGoNode *node);

/* One can resign at the end of a line that has no result. */
gboolean qs_go_game_can_resign (QsGoGame *self);

/* Ends the line at the current node, and makes it the main line. @how is by resignation or on
 * time. */
void qs_go_game_concede (QsGoGame *self, QsGoColor loser, QsGoResultKind how);

/* Ends the line with @result at the move that has just been added, and makes it the main line.
 * One undo takes back both the move and the result. */
void qs_go_game_end_with_move (QsGoGame *self, QsGoResult result);

/* Allows moves after a concession, for looking at what might have followed. */
void qs_go_game_allow_moves_after_concession (QsGoGame *self);

/* Editing */

/* Every change of the record lies between these two. Other threads cannot read it meanwhile. */
QsGoEdit *qs_go_game_begin_edit (QsGoGame *self);
void qs_go_game_end_edit (QsGoGame *self);

/* Makes the edit that has just ended one step of undo with the one before. */
void qs_go_game_join_last_edits (QsGoGame *self);

/* Writes @rating into @node. That is no edit, so undo passes over a review that runs meanwhile. */
void qs_go_game_rate_node (QsGoGame *self, QsGoNode *node, const QsGoRating *rating);

/* Equal revisions stand for equal records, but for their ratings. The first is 0. */
guint qs_go_game_get_revision (QsGoGame *self);

gboolean qs_go_game_can_undo (QsGoGame *self);
gboolean qs_go_game_can_redo (QsGoGame *self);
void qs_go_game_undo (QsGoGame *self);
void qs_go_game_redo (QsGoGame *self);

/* Whether the edit that undo would take back left the user at the current depth. */
gboolean qs_go_game_is_at_last_edit (QsGoGame *self);

/* For a game that has just been loaded, at the end of a line: lets undo take back the moves since
 * the last fork, as if they had been played here. */
void qs_go_game_rebuild_history (QsGoGame *self);

/* Browsing along the current line of play, whose root is at depth 0 */

guint qs_go_game_get_depth (QsGoGame *self);
guint qs_go_game_get_last_depth (QsGoGame *self);
void qs_go_game_go_to_depth (QsGoGame *self, guint depth);

/* To any node of this game. */
void qs_go_game_go_to_node (QsGoGame *self, const QsGoNode *node);

/* To the nearest node above or below the current one in the map. */
void qs_go_game_go_to_neighbour (QsGoGame *self, gboolean above);
