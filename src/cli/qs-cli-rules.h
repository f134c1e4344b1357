/* The names of the rule sets on the command line. */
#pragma once

#include "qs-go-rules.h"

/* Reads the value of --rules. If @name is NULL, @rule_set is left alone. */
gboolean qs_cli_parse_rules (const char *name, QsGoRuleSet *rule_set, GError **error);

/* Returns: (transfer none): the name that --rules takes */
const char *qs_cli_name_rules (QsGoRuleSet rule_set);
