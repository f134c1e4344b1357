/* A game of Go: its record, the place in it, and the undo history. Nothing else changes them.
 * The edits are in qs-go-game-branches.h and qs-go-game-properties.h.
 *
 * Signals come after a change is complete, in this order:
 *
 *   tree-changed ()        the record is different
 *   position-changed ()    the current node is another, or what holds there is different
 *   move-played (const QsGoMove *move, const QsGoCapture *capture)
 *                          a player moved or passed; browsing and redo do not emit it
 */
#pragma once

#include "qs-collection.h"
#include "qs-go-terms.h"
#include "qs-go-tree-map.h"

#include <glib-object.h>

#define QS_TYPE_GO_GAME (qs_go_game_get_type ())
G_DECLARE_FINAL_TYPE (QsGoGame, qs_go_game, QS, GO_GAME, GObject)

#define QS_GO_GAME_ERROR (qs_go_game_error_quark ())
GQuark qs_go_game_error_quark (void);

/* Why a move or an edit was refused. The message is a sentence for the player. */
typedef enum {
  QS_GO_GAME_ERROR_OFF_BOARD = QS_GO_ILLEGAL_OFF_BOARD,
  QS_GO_GAME_ERROR_OCCUPIED = QS_GO_ILLEGAL_OCCUPIED,
  QS_GO_GAME_ERROR_SUICIDE = QS_GO_ILLEGAL_SUICIDE,
  QS_GO_GAME_ERROR_KO = QS_GO_ILLEGAL_KO,
  QS_GO_GAME_ERROR_SUPERKO = QS_GO_ILLEGAL_SUPERKO,
  QS_GO_GAME_ERROR_HANDICAP_DUE,
  QS_GO_GAME_ERROR_CONCEDED,
  QS_GO_GAME_ERROR_NOT_YOUR_TURN,
  QS_GO_GAME_ERROR_NO_STONE,
  QS_GO_GAME_ERROR_ILLEGAL_THEN,
  QS_GO_GAME_ERROR_NO_BRANCH,
  QS_GO_GAME_ERROR_BRANCH_TOO_WIDE,
} QsGoGameError;

/* How things stand at the current node. */
typedef enum {
  QS_GO_PHASE_HANDICAP, /* Black is placing a free handicap. */
  QS_GO_PHASE_PLAY,
  QS_GO_PHASE_BOTH_PASSED, /* Play may still resume. */
  QS_GO_PHASE_CONCEDED,    /* A player has just resigned, or run out of time. */
} QsGoPhase;

/* Each is its letter in a result. */
typedef enum {
  QS_GO_CONCESSION_RESIGNATION = 'R',
  QS_GO_CONCESSION_TIME = 'T',
} QsGoConcession;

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
QsGoPhase qs_go_game_get_phase (QsGoGame *self);
int qs_go_game_get_handicap_due (QsGoGame *self);

/* Good until the next tree-changed. */
const QsGoTreeMap *qs_go_game_get_map (QsGoGame *self);

/* Equal revisions stand for equal records. The first is 0. */
guint qs_go_game_get_revision (QsGoGame *self);

/* @point may be QS_GO_PASS. */
gboolean qs_go_game_can_play (QsGoGame *self, QsGoPoint point, GError **error);

/* Plays for the side to move, or places a free handicap stone. From an earlier move this starts a
 * variation, or just browses into the one that begins with the same move. */
gboolean qs_go_game_play (QsGoGame *self, QsGoPoint point, GError **error);

/* The same, and a new move records the mover's @clock, unless that is NULL. */
gboolean qs_go_game_play_timed (QsGoGame *self, QsGoPoint point, const QsGoClock *clock,
                                GError **error);

/* Whether the record has a result, and @node is the end of the main line. */
gboolean qs_go_game_is_result_at (QsGoGame *self, const QsGoNode *node);

/* One can resign at the end of a line that has no result. */
gboolean qs_go_game_can_resign (QsGoGame *self);

/* Ends the line at the current node, and makes it the main line. */
void qs_go_game_concede (QsGoGame *self, QsGoColor loser, QsGoConcession how);

/* Allows moves after a concession, for looking at what might have followed. */
void qs_go_game_resume (QsGoGame *self);

gboolean qs_go_game_can_undo (QsGoGame *self);
gboolean qs_go_game_can_redo (QsGoGame *self);
void qs_go_game_undo (QsGoGame *self);
void qs_go_game_redo (QsGoGame *self);

/* For a game that has just been loaded, at the end of a line: lets undo take back the moves since
 * the last fork, as if they had been played here. */
void qs_go_game_retrace (QsGoGame *self);

/* Browsing along the current line of play, whose root is at depth 0. */
guint qs_go_game_get_depth (QsGoGame *self);
guint qs_go_game_get_last_depth (QsGoGame *self);
void qs_go_game_go_to_depth (QsGoGame *self, guint depth);

/* To any node of this game. */
void qs_go_game_go_to_node (QsGoGame *self, const QsGoNode *node);

/* To the nearest node above or below the current one in the map. */
void qs_go_game_go_to_neighbour (QsGoGame *self, gboolean above);
