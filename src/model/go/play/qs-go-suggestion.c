#include "qs-go-suggestion.h"

#include "qs-bot-player.h"
#include "qs-go-handicap.h"

#include <math.h>
#include <stdlib.h>

#define MAX_HANDICAP 9
#define LAST_CAPTURE_GOAL 5
#define RUN_LENGTH 3

static QsGoSuggestion
suggest_level (QsGoTerms terms, int level)
{
  if (level < 1 || level > QS_BOT_N_LEVELS)
    return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_NONE };

  if (qs_go_player_is_person (terms.players.black))
    terms.players.white = qs_go_player_built_in (level);
  else
    terms.players.black = qs_go_player_built_in (level);
  return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_LEVEL, .terms = terms };
}

static QsGoSuggestion
suggest_handicap (QsGoTerms terms, int handicap)
{
  QsGoSetup *setup = &terms.setup;
  int most = qs_go_handicap_get_max (setup->width, setup->height, setup->free_handicap);
  int level = qs_go_players_find_opposing_level (terms.players);

  if (handicap > MIN (most, MAX_HANDICAP))
    return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_NONE };

  setup->handicap = handicap;
  setup->komi = qs_go_rules_suggest_komi (setup->rule_set, handicap);
  terms.players = (QsGoPlayers){ .white = qs_go_player_built_in (level) };
  return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_HANDICAP, .terms = terms };
}

/* One stone, three, five, and then ordinary Go. */
static QsGoSuggestion
suggest_next_goal (QsGoTerms terms)
{
  int goal = terms.setup.capture_goal;

  terms.setup.capture_goal = goal < LAST_CAPTURE_GOAL ? MIN (goal + 2, LAST_CAPTURE_GOAL) : 0;
  return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_GOAL, .terms = terms };
}

/* By fewer points than a line of the board has. */
static gboolean
is_close (const QsGoSetup *setup, QsGoResult result)
{
  return result.kind == QS_GO_RESULT_DRAW || (result.kind == QS_GO_RESULT_POINTS &&
                                              result.margin < sqrt (setup->width * setup->height));
}

QsGoSuggestion
qs_go_suggestion_make (const QsGoTerms *played, QsGoResult result, gboolean ends_run)
{
  QsGoColor person = qs_go_players_find_lone_person (played->players);
  int level = qs_go_players_find_opposing_level (played->players);
  int handicap = person == QS_GO_BLACK ? played->setup.handicap : 0;
  gboolean has_won = result.winner == person;

  if (level == 0 || result.kind == QS_GO_RESULT_VOID)
    return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_NONE };
  if (played->setup.capture_goal > 0)
    return has_won ? suggest_next_goal (*played) : suggest_level (*played, level - 1);
  if (is_close (&played->setup, result) && !ends_run)
    return (QsGoSuggestion){ .kind = QS_GO_SUGGESTION_STAY };

  /* A handicap of 1 puts no stone down, so the steps are 0, 2, 3 and so on. */
  if (has_won && handicap > 0)
    return suggest_handicap (*played, handicap > 2 ? handicap - 1 : 0);
  if (has_won)
    return suggest_level (*played, level + 1);
  if (handicap == 0 && level > 1)
    return suggest_level (*played, level - 1);

  QsGoSuggestion more_stones = suggest_handicap (*played, MAX (handicap + 1, 2));
  return more_stones.kind != QS_GO_SUGGESTION_NONE ? more_stones
                                                   : suggest_level (*played, level - 1);
}

gboolean
qs_go_suggestion_count_game (GSettings *settings, int level, gboolean won)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), FALSE);

  int step = won ? 1 : -1;
  int run_level = 0;
  int run = 0; /* Losses count downward. */

  g_settings_get (settings, "go-run", "(ii)", &run_level, &run);

  gboolean goes_same_way = won ? run > 0 : run < 0;
  if (run_level != level || !goes_same_way || abs (run) >= RUN_LENGTH)
    run = 0;
  run += step;
  g_settings_set (settings, "go-run", "(ii)", level, run);
  return abs (run) == RUN_LENGTH;
}
