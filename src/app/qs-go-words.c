#include "qs-go-words.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "

char *
qs_go_words_for_phase (QsGoGame *game)
{
  gboolean black = qs_go_position_get_turn (qs_go_game_get_position (game)) == QS_GO_BLACK;
  int due = qs_go_game_get_handicap_due (game);

  switch (qs_go_game_get_phase (game)) {
  case QS_GO_PHASE_HANDICAP:
    return g_strdup_printf (
        ngettext ("Black Places %d Handicap Stone", "Black Places %d Handicap Stones", due), due);
  case QS_GO_PHASE_BOTH_PASSED:
    return g_strdup (_ ("Both Players Passed"));
  case QS_GO_PHASE_RESIGNED:
    return g_strdup (black ? _ ("White Wins by Resignation") : _ ("Black Wins by Resignation"));
  default:
    return g_strdup (black ? _ ("Black to Play") : _ ("White to Play"));
  }
}

char *
qs_go_words_for_status (QsGoGame *game)
{
  QsGoMove move = qs_go_position_get_last_move (qs_go_game_get_position (game));
  QsGoPhase phase = qs_go_game_get_phase (game);

  if (phase == QS_GO_PHASE_RESIGNED)
    return g_strdup (_ ("Undo takes the resignation back"));
  if (phase == QS_GO_PHASE_BOTH_PASSED)
    return g_strdup (_ ("The game is over, unless someone plays on"));
  if (move.point == QS_GO_NO_POINT)
    return g_strdup (_ ("Click a point to place a stone"));
  if (move.point == QS_GO_PASS)
    return g_strdup (move.color == QS_GO_BLACK ? _ ("Black passed") : _ ("White passed"));

  QsGoName name = qs_go_point_name (move.point, qs_go_game_get_setup (game)->height);
  return g_strdup_printf (move.color == QS_GO_BLACK ? _ ("Black played %s") : _ ("White played %s"),
                          name.text);
}

char *
qs_go_words_for_player (QsGoGame *game, QsGoColor color)
{
  int prisoners = qs_go_position_get_prisoners (qs_go_game_get_position (game), color);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d prisoner", "%d prisoners", prisoners), prisoners);
  if (color == QS_GO_WHITE)
    g_string_append_printf (g_string_append (text, SEPARATOR), _ ("komi %g"),
                            qs_go_game_get_setup (game)->komi);
  return g_string_free (text, FALSE);
}

char *
qs_go_words_for_board (const QsGoSetup *setup)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d × %d", setup->width, setup->height);
  if (setup->handicap > 0)
    g_string_append_printf (g_string_append (text, SEPARATOR), _ ("handicap %d"), setup->handicap);
  return g_string_free (text, FALSE);
}

char *
qs_go_words_for_rules (QsGoRuleSet rule_set)
{
  static const char *const ko_rules[] = {
    [QS_GO_KO_SIMPLE] = N_ ("Simple ko"),
    [QS_GO_KO_POSITIONAL] = N_ ("Positional superko"),
    [QS_GO_KO_SITUATIONAL] = N_ ("Situational superko"),
  };
  const QsGoRules *rules = qs_go_rules_get (rule_set);

  return g_strjoin (SEPARATOR, _ (ko_rules[rules->ko]),
                    rules->allows_suicide ? _ ("suicide allowed") : _ ("no suicide"), NULL);
}

char *
qs_go_words_for_point (const QsGoBoard *board, QsGoPoint point, gboolean liberties)
{
  gboolean black = qs_go_board_get (board, point) == QS_GO_BLACK;
  QsGoGroup group;

  if (!qs_go_board_has_stone (board, point))
    return g_strdup (C_ ("Go point", "empty"));
  if (!liberties)
    return g_strdup (black ? C_ ("Go point", "black") : C_ ("Go point", "white"));

  qs_go_board_find_group (board, point, &group);
  int count = group.liberties.length;
  return g_strdup_printf (black ? ngettext ("black, %d liberty", "black, %d liberties", count)
                                : ngettext ("white, %d liberty", "white, %d liberties", count),
                          count);
}
