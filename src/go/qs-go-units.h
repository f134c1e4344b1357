/* Komi and margins in words. Chinese players count them in stones (子), each worth two points. */
#pragma once

#include "qs-go-rules.h"

/* Returns: (transfer full): half of @points, such as "3¾" for 7.5 */
char *qs_go_units_to_stones (double points);

/* Under Chinese rules, adds the stones to @words, which are about @points, in the languages whose
 * translation asks for that.
 * Returns: (transfer full) */
char *qs_go_units_add_stones (const char *words, double points, QsGoRuleSet rule_set);

/* Returns: (transfer full): such as "komi 7.5" */
char *qs_go_units_describe_komi (double komi, QsGoRuleSet rule_set);
