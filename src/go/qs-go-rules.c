#include "qs-go-rules.h"

#include <glib/gi18n.h>

static const QsGoRules rule_sets[QS_GO_N_RULES] = {
  /* Translators: the name of a set of Go rules, not of a language. */
  [QS_GO_RULES_JAPANESE] = { "Japanese", N_ ("Japanese"), QS_GO_KO_SIMPLE, .komi = 6.5 },
  /* Translators: the name of a set of Go rules, not of a language. */
  [QS_GO_RULES_KOREAN] = { "Korean", N_ ("Korean"), QS_GO_KO_SIMPLE, .komi = 6.5 },
  /* Translators: the name of a set of Go rules, not of a language. */
  [QS_GO_RULES_CHINESE] = { "Chinese", N_ ("Chinese"), QS_GO_KO_POSITIONAL, .free_handicap = TRUE,
                            .komi = 7.5 },
  /* Translators: the rules of the American Go Association. */
  [QS_GO_RULES_AGA] = { "AGA", N_ ("AGA"), QS_GO_KO_SITUATIONAL, .komi = 7.5 },
  [QS_GO_RULES_NEW_ZEALAND] = { "NZ", N_ ("New Zealand"), QS_GO_KO_SITUATIONAL,
                                .allows_suicide = TRUE, .free_handicap = TRUE, .komi = 7 },
  [QS_GO_RULES_TROMP_TAYLOR] = { "Tromp-Taylor", N_ ("Tromp-Taylor"), QS_GO_KO_POSITIONAL,
                                 .allows_suicide = TRUE, .free_handicap = TRUE, .komi = 7.5 },
};

const QsGoRules *
qs_go_rules_get (QsGoRuleSet rule_set)
{
  g_assert (rule_set < QS_GO_N_RULES);

  return &rule_sets[rule_set];
}

double
qs_go_rules_suggest_komi (QsGoRuleSet rule_set, int handicap)
{
  return handicap > 0 ? 0.5 : qs_go_rules_get (rule_set)->komi;
}
