/* The game that would suit a person after one against the built-in opponent: a plain value. */
#pragma once

#include "qs-go-result.h"
#include "qs-go-terms.h"

typedef enum {
  QS_GO_SUGGESTION_NONE,
  QS_GO_SUGGESTION_STAY, /* The game was close. */

  /* What the next game changes. */
  QS_GO_SUGGESTION_LEVEL,
  QS_GO_SUGGESTION_HANDICAP,
  QS_GO_SUGGESTION_GOAL,
} QsGoSuggestionKind;

typedef struct {
  QsGoSuggestionKind kind;
  QsGoTerms terms;
} QsGoSuggestion;

/* A close game changes nothing, unless it @ends_run of wins or of losses. */
QsGoSuggestion qs_go_suggestion_make (const QsGoTerms *played, QsGoResult result,
                                      gboolean ends_run);

/* Counts a person's game against @level in @settings. Returns whether it ends a run, by being the
 * third win or loss in a row. */
gboolean qs_go_suggestion_count_game (GSettings *settings, int level, gboolean won);
