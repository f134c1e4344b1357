#include "qs-go-match-words.h"

#include "qs-go-info.h"
#include "qs-go-words.h"
#include "qs-words.h"

#include <glib/gi18n.h>

char *
qs_go_words_for_match_phase (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  if (qs_go_match_get_state (match) == QS_GO_MATCH_PAUSED)
    return g_strdup (_ ("Paused"));
  return qs_go_words_for_phase (qs_go_match_get_game (match));
}

char *
qs_go_words_for_match_ending (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  if (qs_go_match_has_ended_in_cycle (match))
    return g_strdup (_ ("No result: the position repeats"));
  return qs_go_words_for_phase (qs_go_match_get_game (match));
}

/* A game that was read from a file has nothing to undo. */
static char *
explain_cycle (QsGoGame *game)
{
  const char *explanation = _ ("The same position has come back, and the players could go on "
                               "capturing each other for ever. Under these rules, nobody wins.");

  if (qs_go_game_get_phase (game) != QS_GO_PHASE_CONCEDED)
    return g_strdup (explanation);
  return g_strjoin (" ", explanation, _ ("Undo lets you try another move."), NULL);
}

char *
qs_go_words_for_match_status (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  QsGoMatchState state = qs_go_match_get_state (match);
  QsGoGame *game = qs_go_match_get_game (match);

  if (qs_go_match_has_ended_in_cycle (match))
    return explain_cycle (game);
  if (state == QS_GO_MATCH_PAUSED)
    return g_strdup (_ ("Resume when you are ready"));
  if (state == QS_GO_MATCH_LOOKING_BACK && qs_go_match_is_under_way (match))
    return g_strdup (_ ("The game waits until you resume"));
  if (state == QS_GO_MATCH_ENGINE_FAILED)
    return g_strdup (_ ("Restart it, or choose another player"));
  if (state == QS_GO_MATCH_ENGINE_THINKS && qs_go_game_get_depth (game) == 0)
    return g_strdup (_ ("Waiting for the first move"));
  if (state == QS_GO_MATCH_PERSON_THINKS && !qs_go_match_is_contest (match) &&
      qs_go_game_get_last_depth (game) == 0 && !qs_go_node_sets_up (qs_go_game_get_root (game)))
    return g_strdup (_ ("Click a point, or choose an opponent in New Game"));
  return qs_go_words_for_status (game);
}

char *
qs_go_words_for_name (QsGoMatch *match, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  QsGoPlayers players = qs_go_match_get_seating (match).players;
  g_autofree char *recorded =
      qs_go_info_dup_player (qs_go_game_get_root (qs_go_match_get_game (match)), color);

  if (!qs_go_player_is_person (qs_go_players_get (players, color)))
    return qs_go_words_for_choice (qs_go_players_get (players, color));
  if (qs_go_players_find_lone_person (players) == color)
    return g_strdup (_ ("You"));
  if (recorded[0] != '\0')
    return g_steal_pointer (&recorded);
  return g_strdup (color == QS_GO_BLACK ? _ ("Black") : _ ("White"));
}

char *
qs_go_words_for_choice (QsGoPlayer player)
{
  switch (player.kind) {
  case QS_GO_PLAYER_BUILT_IN:
    return g_strdup_printf (_ ("Level %d"), player.level);
  case QS_GO_PLAYER_OUTSIDE:
    return g_strdup (player.engine);
  default:
    return g_strdup (_ ("Person"));
  }
}

char *
qs_go_words_for_overtime (QsGoClock clock, const QsGoTiming *timing)
{
  g_autofree char *extra = qs_words_format_duration (timing->extra_seconds);
  gboolean canadian = timing->kind == QS_GO_TIMING_CANADIAN;

  if (clock.count > 0)
    return g_strdup_printf (canadian ? ngettext ("%d stone", "%d stones", clock.count)
                                     : ngettext ("%d period", "%d periods", clock.count),
                            clock.count);
  if (timing->kind == QS_GO_TIMING_FISCHER)
    return g_strdup_printf ("+%s", extra);
  return g_strdup_printf (canadian ? "+%d/%s" : "+%d×%s", timing->count, extra);
}
