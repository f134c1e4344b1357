/* Why a move or an edit was refused. The message of each error is a sentence for the player. */
#pragma once

#include "qs-go-position.h"

#define QS_GO_GAME_ERROR (qs_go_game_error_quark ())
GQuark qs_go_game_error_quark (void);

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
  QS_GO_GAME_ERROR_NO_MOVE,
  QS_GO_GAME_ERROR_ILLEGAL_THEN,
  QS_GO_GAME_ERROR_NO_BRANCH,
  QS_GO_GAME_ERROR_BRANCH_TOO_WIDE,
} QsGoGameError;

/* Sets @error, and returns FALSE for the caller to return in turn. */
gboolean qs_go_game_refuse (QsGoGameError reason, GError **error);
