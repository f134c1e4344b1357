#include "qs-go-info.h"

#include "qs-go-units.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>
#include <string.h>

/* No label could show more, and laying out megabytes would take long. */
#define MAX_FIELD_LENGTH 200

/* Unicode's marks around text that has a direction of its own. The left-to-right mark before them
 * keeps Pango from turning the whole line round. */
#define BEGIN_ISOLATE "\u200e\u2068"
#define END_ISOLATE "\u2069"

static char *
join_fields (const QsGoNode *root, const char *const *ids, const char *separator)
{
  GString *line = g_string_new (NULL);

  for (; *ids != NULL; ids++) {
    g_autofree char *text = g_strstrip (qs_go_node_dup_info (root, *ids));

    qs_go_shorten_text (text, MAX_FIELD_LENGTH);
    if (text[0] == '\0')
      continue;
    if (line->len > 0)
      g_string_append (line, separator);
    g_string_append (line, text);
  }
  return g_string_free (line, FALSE);
}

static char *
dup_field (const QsGoNode *root, const char *id)
{
  return join_fields (root, (const char *[]){ id, NULL }, "");
}

char *
qs_go_info_dup_player (const QsGoNode *root, QsGoColor color)
{
  static const char *const black_ids[] = { "PB", "BR", NULL };
  static const char *const white_ids[] = { "PW", "WR", NULL };

  g_return_val_if_fail (root != NULL, NULL);

  return join_fields (root, color == QS_GO_BLACK ? black_ids : white_ids, " ");
}

static gboolean
runs_right_to_left (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (text));

    if (script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW)
      return TRUE;
  }
  return FALSE;
}

char *
qs_go_info_join_players (const char *black, const char *separator, const char *white)
{
  g_return_val_if_fail (black != NULL && separator != NULL && white != NULL, NULL);

  if (!runs_right_to_left (black) && !runs_right_to_left (white))
    return g_strconcat (black, separator, white, NULL);
  return g_strconcat (BEGIN_ISOLATE, black, END_ISOLATE, separator, BEGIN_ISOLATE, white,
                      END_ISOLATE, NULL);
}

char *
qs_go_info_dup_without_marks (const char *title)
{
  g_return_val_if_fail (title != NULL, NULL);

  GString *plain = g_string_new (title);

  g_string_replace (plain, BEGIN_ISOLATE, "", 0);
  g_string_replace (plain, END_ISOLATE, "", 0);
  return g_string_free (plain, FALSE);
}

char *
qs_go_info_dup_title (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autofree char *black = qs_go_info_dup_player (root, QS_GO_BLACK);
  g_autofree char *white = qs_go_info_dup_player (root, QS_GO_WHITE);

  if (black[0] == '\0' && white[0] == '\0')
    return dup_field (root, "GN");
  return qs_go_info_join_players (black[0] != '\0' ? black : _ ("Black"), " – ",
                                  white[0] != '\0' ? white : _ ("White"));
}

char *
qs_go_info_dup_details (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autofree char *occasion = join_fields (root, (const char *[]){ "EV", "DT", NULL }, " · ");
  g_autofree char *result = qs_go_info_dup_result (root);

  return g_strjoin (occasion[0] != '\0' && result[0] != '\0' ? " · " : "", occasion, result, NULL);
}

char *
qs_go_info_dup_result (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autofree char *text = dup_field (root, "RE");

  return qs_go_info_spell_out_result (
      text, qs_go_rules_recognize (qs_go_node_get_info (root, "RU"), NULL));
}

char *
qs_go_info_spell_out_result (const char *text, QsGoRuleSet rule_set)
{
  g_return_val_if_fail (text != NULL, NULL);

  QsGoResult result = qs_go_result_parse (text);

  if (result.kind == QS_GO_RESULT_NONE || result.kind == QS_GO_RESULT_OTHER)
    return g_strdup (text);
  return qs_go_info_describe_result (result, rule_set);
}

static char *
describe_margin (QsGoResult result, QsGoRuleSet rule_set)
{
  g_autofree char *words = g_strdup_printf (result.winner == QS_GO_BLACK ? _ ("Black Wins by %g")
                                                                         : _ ("White Wins by %g"),
                                            result.margin);

  return qs_go_units_add_stones (words, result.margin, rule_set);
}

char *
qs_go_info_describe_result (QsGoResult result, QsGoRuleSet rule_set)
{
  gboolean black = result.winner == QS_GO_BLACK;

  switch (result.kind) {
  case QS_GO_RESULT_DRAW:
    return g_strdup (_ ("Draw"));
  case QS_GO_RESULT_VOID:
    return g_strdup (_ ("No Result"));
  case QS_GO_RESULT_POINTS:
    return describe_margin (result, rule_set);
  case QS_GO_RESULT_RESIGNATION:
    return g_strdup (black ? _ ("Black Wins by Resignation") : _ ("White Wins by Resignation"));
  case QS_GO_RESULT_TIME:
    return g_strdup (black ? _ ("Black Wins on Time") : _ ("White Wins on Time"));
  case QS_GO_RESULT_FORFEIT:
    return g_strdup (black ? _ ("Black Wins by Forfeit") : _ ("White Wins by Forfeit"));
  case QS_GO_RESULT_WIN:
    return g_strdup (black ? _ ("Black Wins") : _ ("White Wins"));
  default:
    return g_strdup ("");
  }
}

char *
qs_go_info_dup_rules_warning (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  g_autofree char *name = dup_field (root, "RU");
  gboolean is_stand_in = FALSE;
  QsGoRuleSet rule_set = qs_go_rules_recognize (qs_go_node_get_info (root, "RU"), &is_stand_in);

  if (!is_stand_in)
    return NULL;
  return g_strdup_printf (_ ("Queenstone does not have the rules “%s”, and uses the nearest: %s."),
                          name, _ (qs_go_rules_get (rule_set)->title));
}

gboolean
qs_go_info_matches (const QsGoNode *root, const char *file_name, const char *const *folded_words)
{
  g_return_val_if_fail (root != NULL, FALSE);
  g_return_val_if_fail (folded_words != NULL, FALSE);

  static const char *const ids[] = { "PB", "BR", "PW", "WR", "GN", "EV",
                                     "RO", "PC", "DT", "RE", NULL };
  g_autofree char *fields = join_fields (root, ids, "\n");
  g_autofree char *result = qs_go_info_dup_result (root);
  g_autofree char *text = g_strjoin ("\n", fields, result, file_name, NULL);
  g_autofree char *folded = qs_go_fold_text (text);

  for (; *folded_words != NULL; folded_words++)
    if (strstr (folded, *folded_words) == NULL)
      return FALSE;
  return TRUE;
}

const char *
qs_go_info_name_violation (QsGoVerdict verdict)
{
  static const char *const names[] = {
    [QS_GO_ILLEGAL_OFF_BOARD] = N_ ("off the board"),
    [QS_GO_ILLEGAL_OCCUPIED] = N_ ("occupied point"),
    [QS_GO_ILLEGAL_SUICIDE] = N_ ("suicide"),
    [QS_GO_ILLEGAL_KO] = N_ ("ko"),
    [QS_GO_ILLEGAL_SUPERKO] = N_ ("superko"),
  };

  g_assert (verdict != QS_GO_LEGAL);
  return _ (names[verdict]);
}
