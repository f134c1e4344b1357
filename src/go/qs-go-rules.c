#include "qs-go-rules.h"

#include <glib/gi18n.h>
#include <string.h>

static const QsGoRules rule_sets[QS_GO_N_RULES] = {
  [QS_GO_RULES_JAPANESE] = {
    .sgf_name = "Japanese",
    /* Translators: the name of a set of Go rules, not of a language. */
    .title = N_ ("Japanese"),
    .ko = QS_GO_KO_SIMPLE,
    .counts_territory = TRUE,
    .komi = 6.5,
  },
  [QS_GO_RULES_KOREAN] = {
    .sgf_name = "Korean",
    /* Translators: the name of a set of Go rules, not of a language. */
    .title = N_ ("Korean"),
    .ko = QS_GO_KO_SIMPLE,
    .counts_territory = TRUE,
    .komi = 6.5,
  },
  [QS_GO_RULES_CHINESE] = {
    .sgf_name = "Chinese",
    /* Translators: the name of a set of Go rules, not of a language. */
    .title = N_ ("Chinese"),
    .ko = QS_GO_KO_POSITIONAL,
    .free_handicap = TRUE,
    .komi = 7.5,
  },
  [QS_GO_RULES_AGA] = {
    .sgf_name = "AGA",
    /* Translators: the rules of the American Go Association. */
    .title = N_ ("AGA"),
    .ko = QS_GO_KO_SITUATIONAL,
    .komi = 7.5,
  },
  [QS_GO_RULES_NEW_ZEALAND] = {
    .sgf_name = "NZ",
    .title = N_ ("New Zealand"),
    .ko = QS_GO_KO_SITUATIONAL,
    .allows_suicide = TRUE,
    .free_handicap = TRUE,
    .komi = 7,
  },
  [QS_GO_RULES_TROMP_TAYLOR] = {
    .sgf_name = "Tromp-Taylor",
    .title = N_ ("Tromp-Taylor"),
    .ko = QS_GO_KO_POSITIONAL,
    .allows_suicide = TRUE,
    .free_handicap = TRUE,
    .komi = 7.5,
  },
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
  g_return_val_if_fail (name != NULL, QS_GO_RULES_JAPANESE);

  /* The first that a name contains decides. KataGo spells rules out, as in "koSIMPLEscoreAREA". */
  static const struct {
    const char *part;
    QsGoRuleSet rule_set;
  } keywords[] = {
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

  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (strstr (lower, keywords[i].part) != NULL)
      return keywords[i].rule_set;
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
  if (rule_set == QS_GO_RULES_CHINESE)
    return handicap;
  if (rule_set == QS_GO_RULES_AGA)
    return handicap - 1;
  return 0;
}
