#include "qs-go-match-words.h"

#include "qs-go-info.h"
#include "qs-go-words.h"
#include "qs-sentence.h"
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
  return qs_sentence_join (explanation, _ ("Undo lets you try another move."));
}

static gboolean
is_pass (const QsGoNode *node)
{
  return node != NULL && qs_go_node_get_move (node).point == QS_GO_PASS;
}

char *
qs_go_words_for_pass (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  QsGoGame *game = qs_go_match_get_game (match);
  QsGoColor person = qs_go_players_find_lone_person (qs_go_match_get_seating (match).players);

  if (qs_go_game_get_phase (game) == QS_GO_PHASE_BOTH_PASSED)
    return qs_go_words_for_phase (game);
  if (qs_go_match_is_for_beginner (match) && qs_go_game_get_turn (game) == person)
    return g_strdup (
        _ ("The computer passed. If your borders are closed, pass too, and the game is counted."));
  return qs_go_words_for_last_move (game);
}

/* Returns QS_GO_NO_POINT if none of them is in atari. */
static QsGoPoint
find_stone_in_atari (const QsGoBoard *board, QsGoColor color)
{
  QsGoPoints stones;

  qs_go_board_find_atari (board, &stones);
  for (int i = 0; i < stones.length; i++)
    if (qs_go_board_get (board, stones.items[i]) == color)
      return stones.items[i];
  return QS_GO_NO_POINT;
}

char *
qs_go_words_for_playing_on (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  QsGoGame *game = qs_go_match_get_game (match);
  const QsGoBoard *board = qs_go_game_get_board (game);
  const QsGoNode *node = qs_go_game_get_node (game);
  QsGoColor person = qs_go_players_find_lone_person (qs_go_match_get_seating (match).players);

  if (!qs_go_match_is_for_beginner (match) || qs_go_game_get_turn (game) != person ||
      is_pass (node) || !is_pass (node->parent))
    return NULL;

  QsGoPoint threatened = find_stone_in_atari (board, person);
  if (threatened != QS_GO_NO_POINT)
    return g_strdup_printf (_ ("The computer played on, and your group at %s is in atari. Save it "
                               "if you can. If it cannot live, pass."),
                            qs_go_point_name (threatened, board->height).text);
  return g_strdup (_ ("The computer played on. Close any gap in your walls, and answer a move "
                      "inside them. If there is none, pass again."));
}

/* For a beginner who is to move. Returns NULL if there is nothing to explain. */
static char *
advise_beginner (QsGoMatch *match)
{
  QsGoGame *game = qs_go_match_get_game (match);
  const QsGoNode *node = qs_go_game_get_node (game);

  if (is_pass (node))
    return qs_go_words_for_pass (match);
  if (qs_go_game_get_last_depth (game) == 0)
    return g_strdup (
        _ ("Click a point to place a stone. Whoever walls off more of the board wins."));
  return qs_go_words_for_playing_on (match);
}

char *
qs_go_words_for_capture_goal (int goal)
{
  return g_strdup_printf (
      ngettext ("The first to capture %d stone wins", "The first to capture %d stones wins", goal),
      goal);
}

char *
qs_go_words_for_match_status (QsGoMatch *match)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  QsGoMatchState state = qs_go_match_get_state (match);
  QsGoGame *game = qs_go_match_get_game (match);
  int goal = qs_go_game_get_setup (game)->capture_goal;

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
  if (goal > 0 &&
      (qs_go_game_get_depth (game) == 0 || qs_go_match_find_capture_winner (match) != QS_GO_EMPTY))
    return qs_go_words_for_capture_goal (goal);
  if (state == QS_GO_MATCH_PERSON_THINKS && qs_go_match_is_for_beginner (match)) {
    char *advice = advise_beginner (match);

    if (advice != NULL)
      return advice;
  }
  if (state == QS_GO_MATCH_PERSON_THINKS && !qs_go_match_is_contest (match) &&
      qs_go_game_get_last_depth (game) == 0 && !qs_go_node_sets_up (qs_go_game_get_root (game)))
    return g_strdup (_ ("Click a point, or choose an opponent in New Game"));
  return qs_go_words_for_status (game);
}

char *
qs_go_words_for_estimate (int lead)
{
  if (lead > 0)
    return g_strdup_printf (
        ngettext ("Black is about %d point ahead", "Black is about %d points ahead", lead), lead);
  if (lead < 0)
    return g_strdup_printf (
        ngettext ("White is about %d point ahead", "White is about %d points ahead", -lead), -lead);
  return g_strdup (_ ("The game is about even"));
}

char *
qs_go_words_for_name (QsGoMatch *match, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_MATCH (match), NULL);

  const QsGoNode *root = qs_go_game_get_root (qs_go_match_get_game (match));
  QsGoPlayers players = qs_go_match_get_seating (match).players;
  QsGoPlayer player = qs_go_players_get (players, color);
  g_autofree char *recorded = qs_go_info_dup_player (root, color);

  if (player.kind == QS_GO_PLAYER_BUILT_IN)
    return g_strdup_printf (_ ("Computer · Level %d"), player.level);
  if (player.kind == QS_GO_PLAYER_IMITATOR) {
    g_autofree char *profile = qs_go_player_describe_profile (player.profile);

    return g_strdup_printf ("%s · %s", _ ("Computer"), profile);
  }
  if (player.kind == QS_GO_PLAYER_OUTSIDE)
    return g_strdup (player.engine);

  /* The name is someone else's if the person has taken over another's game. */
  gboolean is_own_game = qs_go_players_find_lone_person (qs_go_players_from_root (root)) == color;
  if (qs_go_players_find_lone_person (players) == color && (recorded[0] == '\0' || !is_own_game))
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
  case QS_GO_PLAYER_IMITATOR:
    return qs_go_player_describe_profile (player.profile);
  case QS_GO_PLAYER_OUTSIDE:
    return g_strdup (player.engine);
  default:
    return g_strdup (_ ("Person"));
  }
}

/* docs/performance.md has the games behind these words. */
char *
qs_go_words_for_strength (QsGoPlayer player)
{
  static const char *const levels[QS_BOT_N_LEVELS] = {
    N_ ("For a first game"),       N_ ("Overlooks a great deal"), N_ ("Overlooks much"),
    N_ ("Overlooks some things"),  N_ ("Overlooks a little"),     N_ ("Seldom overlooks a thing"),
    N_ ("Plays well by instinct"), N_ ("Reads a little ahead"),   N_ ("Reads further ahead"),
    N_ ("Full strength"),
  };

  switch (player.kind) {
  case QS_GO_PLAYER_BUILT_IN:
    return g_strdup (_ (levels[player.level - 1]));
  case QS_GO_PLAYER_IMITATOR:
    return g_strdup (_ ("Plays like a person"));
  case QS_GO_PLAYER_OUTSIDE:
    return g_strdup (_ ("Outside engine"));
  default:
    return g_strdup ("");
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
