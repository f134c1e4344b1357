/* The rule sets, as far as they differ from each other. */
#pragma once

#include <glib.h>

typedef enum {
  QS_GO_RULES_JAPANESE,
  QS_GO_RULES_KOREAN,
  QS_GO_RULES_CHINESE,
  QS_GO_RULES_AGA,
  QS_GO_RULES_NEW_ZEALAND,
  QS_GO_RULES_TROMP_TAYLOR,
  QS_GO_N_RULES,
} QsGoRuleSet;

typedef enum {
  QS_GO_KO_SIMPLE,      /* A move may not restore the board of one move ago. */
  QS_GO_KO_POSITIONAL,  /* Nor any earlier board. */
  QS_GO_KO_SITUATIONAL, /* Nor any earlier board that had the same player to move. */
} QsGoKoRule;

typedef struct {
  const char *sgf_name;
  const char *title; /* Pass it through gettext. */
  QsGoKoRule ko;
  gboolean allows_suicide;
  gboolean free_handicap;    /* The custom; a game may choose otherwise. */
  gboolean counts_territory; /* Territory and prisoners, rather than area. */
  double komi;
} QsGoRules;

/* Returns: (transfer none): static data */
const QsGoRules *qs_go_rules_get (QsGoRuleSet rule_set);

/* Knows the many ways in which records name their rules. For rules that we do not have it gives the
 * nearest, which for unknown ones are the Japanese.
 * @is_stand_in: (out) (optional): whether it did so. No name at all means the Japanese. */
QsGoRuleSet qs_go_rules_recognize (const char *name, gboolean *is_stand_in);

/* The customary komi for a game with @handicap, which is 0 in an even game. */
double qs_go_rules_suggest_komi (QsGoRuleSet rule_set, int handicap);

/* The points that White gets for the handicap stones, which count as Black's area. */
int qs_go_rules_compensate (QsGoRuleSet rule_set, int handicap);
