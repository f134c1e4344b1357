#include "qs-go-game-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (qs_go_game_error_quark, qs_go_game_error)

static const char *const messages[] = {
  [QS_GO_GAME_ERROR_OFF_BOARD] = N_ ("That point is not on the board"),
  [QS_GO_GAME_ERROR_OCCUPIED] = N_ ("Occupied: there is already a stone here"),
  [QS_GO_GAME_ERROR_SUICIDE] = N_ ("Suicide: the stone would have no liberties"),
  [QS_GO_GAME_ERROR_KO] = N_ ("Ko: play elsewhere before taking back"),
  [QS_GO_GAME_ERROR_SUPERKO] = N_ ("Superko: this would repeat an earlier position"),
  [QS_GO_GAME_ERROR_HANDICAP_DUE] = N_ ("Place the handicap stones first"),
  [QS_GO_GAME_ERROR_CONCEDED] = N_ ("The game is over"),
  [QS_GO_GAME_ERROR_NOT_YOUR_TURN] = N_ ("It is not your turn"),
  [QS_GO_GAME_ERROR_NO_STONE] = N_ ("There is no stone here to move"),
  [QS_GO_GAME_ERROR_NO_MOVE] = N_ ("No move of this line is played here"),
  [QS_GO_GAME_ERROR_ILLEGAL_THEN] = N_ ("The stone could not have been played here at that time"),
  [QS_GO_GAME_ERROR_NO_BRANCH] = N_ ("There are no moves to paste"),
  [QS_GO_GAME_ERROR_BRANCH_TOO_WIDE] = N_ ("The moves to paste do not fit on this board"),
};

gboolean
qs_go_game_refuse (QsGoGameError reason, GError **error)
{
  g_return_val_if_fail (reason < G_N_ELEMENTS (messages), FALSE);

  g_set_error_literal (error, QS_GO_GAME_ERROR, reason, _ (messages[reason]));
  return FALSE;
}
