#include "qs-go-rules.h"

#include <glib/gi18n.h>
#include <string.h>

static const QsGoRules rule_sets[QS_GO_N_RULES] = {
  /* Translators: the name of a set of Go rules, not of a language. */
  [QS_GO_RULES_JAPANESE] = { "Japanese", N_ ("Japanese"), QS_GO_KO_SIMPLE, .komi = 6.5,
                             .counts_territory = TRUE },
  /* Translators: the name of a set of Go rules, not of a language. */
  [QS_GO_RULES_KOREAN] = { "Korean", N_ ("Korean"), QS_GO_KO_SIMPLE, .komi = 6.5,
                           .counts_territory = TRUE },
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

QsGoRuleSet
qs_go_rules_recognize (const char *name)
{
  /* The first that a name contains decides. KataGo spells rules out, as in "koSIMPLEscoreAREA". */
  static const struct {
    const char *part;
    QsGoRuleSet rule_set;
  } clues[] = {
    { "scoreterritory", QS_GO_RULES_JAPANESE },
    { "kosituationalscoreareataxnonesui1", QS_GO_RULES_NEW_ZEALAND },
    { "kosituational", QS_GO_RULES_AGA },
    { "sui1", QS_GO_RULES_TROMP_TAYLOR },
    { "scorearea", QS_GO_RULES_CHINESE },
    { "korea", QS_GO_RULES_KOREAN },
    { "chin", QS_GO_RULES_CHINESE },
    { "中国", QS_GO_RULES_CHINESE },
    { "aga", QS_GO_RULES_AGA },
    { "bga", QS_GO_RULES_AGA },
    { "french", QS_GO_RULES_AGA },
    { "nz", QS_GO_RULES_NEW_ZEALAND },
    { "zealand", QS_GO_RULES_NEW_ZEALAND },
    { "tromp", QS_GO_RULES_TROMP_TAYLOR },
    { "goe", QS_GO_RULES_NEW_ZEALAND }, /* Ing's rules, which also allow suicide. */
  };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    if (strstr (lower, clues[i].part) != NULL)
      return clues[i].rule_set;
  if (g_str_has_prefix (lower, "ing"))
    return QS_GO_RULES_NEW_ZEALAND;
  return g_str_equal (lower, "cn") ? QS_GO_RULES_CHINESE : QS_GO_RULES_JAPANESE;
}

double
qs_go_rules_suggest_komi (QsGoRuleSet rule_set, int handicap)
{
  return handicap > 0 ? 0.5 : qs_go_rules_get (rule_set)->komi;
}

int
qs_go_rules_compensate (QsGoRuleSet rule_set, int handicap)
{
  if (handicap < 2)
    return 0;
  return rule_set == QS_GO_RULES_CHINESE ? handicap
         : rule_set == QS_GO_RULES_AGA   ? handicap - 1
                                         : 0;
}
