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

/* The first row decides that has a part of the name, in lower case and with a space at either end.
 * KataGo spells rules out, as in "koSIMPLEscoreAREA". */
static const struct {
  const char *parts[16];
  QsGoRuleSet rule_set;
  gboolean is_stand_in;
} names[] = {
  { .parts = { "scoreterritory" }, .rule_set = QS_GO_RULES_JAPANESE },
  { .parts = { "kosituationalscoreareataxnonesui1" }, .rule_set = QS_GO_RULES_NEW_ZEALAND },
  { .parts = { "kosituational" }, .rule_set = QS_GO_RULES_AGA },
  { .parts = { "sui1" }, .rule_set = QS_GO_RULES_TROMP_TAYLOR },
  { .parts = { "scorearea" }, .rule_set = QS_GO_RULES_CHINESE },

  /* Ing's rules count area and allow suicide. */
  { .parts = { "goe", " ing", "(ing", "应氏", "應氏", "応氏", "应昌期", "應昌期", "応昌期", "计点",
               "計點", "응씨", "응창기", "잉창치" },
    .rule_set = QS_GO_RULES_NEW_ZEALAND,
    .is_stand_in = TRUE },
  { .parts = { "wmsg", "ancient", "stone scor", "stone-scor", "智运", "智運", "古棋" },
    .rule_set = QS_GO_RULES_CHINESE,
    .is_stand_in = TRUE },

  { .parts = { "korea", " kr ", " kor ", " 韩", " 韓", "한국" }, .rule_set = QS_GO_RULES_KOREAN },
  { .parts = { "chin", " cn ", " ch ", " chn ", " area", "中国", "中國", "数子", "數子", "중국" },
    .rule_set = QS_GO_RULES_CHINESE },
  { .parts = { "aga", "bga", "americ", "british", "french", "美国", "美國", "米国", "アメリカ",
               "미국" },
    .rule_set = QS_GO_RULES_AGA },
  { .parts = { "nz", "zealand", "新西兰", "新西蘭", "紐西蘭", "ニュージーランド", "뉴질랜드" },
    .rule_set = QS_GO_RULES_NEW_ZEALAND },
  { .parts = { "tromp" }, .rule_set = QS_GO_RULES_TROMP_TAYLOR },
  { .parts = { "jap", " jp ", " jpn ", "nihon", "territory", "日本", "日韩", "日韓", "日式", "数目",
               "數目", "일본" },
    .rule_set = QS_GO_RULES_JAPANESE },
};

const QsGoRules *
qs_go_rules_get (QsGoRuleSet rule_set)
{
  g_assert (rule_set < QS_GO_N_RULES);

  return &rule_sets[rule_set];
}

/* Returns the index in names[], or -1. */
static int
find_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *spaced = g_strconcat (" ", lower, " ", NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    for (const char *const *part = names[i].parts; *part != NULL; part++)
      if (strstr (spaced, *part) != NULL)
        return i;
  return -1;
}

QsGoRuleSet
qs_go_rules_recognize (const char *name, gboolean *is_stand_in)
{
  g_return_val_if_fail (name != NULL, QS_GO_RULES_JAPANESE);

  int index = find_name (name[strspn (name, " ")] != '\0' ? name : "Japanese");

  if (is_stand_in != NULL)
    *is_stand_in = index < 0 || names[index].is_stand_in;
  return index >= 0 ? names[index].rule_set : QS_GO_RULES_JAPANESE;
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
