#include "qs-go-units.h"

#include <glib/gi18n.h>
#include <math.h>

char *
qs_go_units_to_stones (double points)
{
  static const char *const fractions[] = { "", "¼", "½", "¾" };
  double quarters = fabs (points) * 2;
  const char *sign = points < 0 ? "-" : "";

  if (quarters != floor (quarters) || quarters > G_MAXINT)
    return g_strdup_printf ("%g", points / 2);

  int whole = (int) quarters / 4;
  int rest = (int) quarters % 4;

  if (whole == 0 && rest > 0)
    return g_strconcat (sign, fractions[rest], NULL);
  return g_strdup_printf ("%s%d%s", sign, whole, fractions[rest]);
}

char *
qs_go_units_add_stones (const char *words, double points, QsGoRuleSet rule_set)
{
  g_return_val_if_fail (words != NULL, NULL);

  if (rule_set != QS_GO_RULES_CHINESE || points == 0)
    return g_strdup (words);

  g_autofree char *stones = qs_go_units_to_stones (points);
  /* Translators: komi or a result under Chinese rules. {points} is a phrase such as “komi 7.5”.
   * Where players count in stones, add {stones}, which is half as many: “{points} ({stones} zi)”.
   * Otherwise leave this as it is. */
  GString *text = g_string_new (_ ("{points}"));

  g_string_replace (text, "{stones}", stones, 0);
  g_string_replace (text, "{points}", words, 0);
  return g_string_free (text, FALSE);
}

char *
qs_go_units_describe_komi (double komi, QsGoRuleSet rule_set)
{
  g_autofree char *words = g_strdup_printf (_ ("komi %g"), komi);

  return qs_go_units_add_stones (words, komi, rule_set);
}
