#include "qs-cli-rules.h"

#include <glib/gi18n.h>

static const char *const rule_names[QS_GO_N_RULES + 1] = {
  [QS_GO_RULES_JAPANESE] = "japanese",
  [QS_GO_RULES_KOREAN] = "korean",
  [QS_GO_RULES_CHINESE] = "chinese",
  [QS_GO_RULES_AGA] = "aga",
  [QS_GO_RULES_NEW_ZEALAND] = "new-zealand",
  [QS_GO_RULES_TROMP_TAYLOR] = "tromp-taylor",
  [QS_GO_N_RULES] = NULL,
};

gboolean
qs_cli_parse_rules (const char *name, QsGoRuleSet *rule_set, GError **error)
{
  if (name == NULL)
    return TRUE;

  for (QsGoRuleSet each = 0; each < QS_GO_N_RULES; each++) {
    if (g_str_equal (name, rule_names[each])) {
      *rule_set = each;
      return TRUE;
    }
  }
  g_autofree char *list = g_strjoinv (", ", (GStrv) rule_names);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--rules must be one of %s, not “%s”"), list, name);
  return FALSE;
}

const char *
qs_cli_name_rules (QsGoRuleSet rule_set)
{
  return rule_names[rule_set];
}
