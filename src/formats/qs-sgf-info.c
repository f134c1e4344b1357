#include "qs-sgf-info.h"

#include "qs-go-result.h"
#include "qs-go-value.h"
#include "qs-sgf-scan.h"

#include <math.h>
#include <string.h>

#define MAX_SANE_KOMI 150
#define MAX_WORDS_LENGTH 60

/* A komi in hundredths that lies between these counts stones, of two points each. */
#define LEAST_KOMI_IN_STONES 2.75
#define MOST_KOMI_IN_STONES 4

gboolean
qs_sgf_is_from_fox (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, FALSE);

  /* Its early records name only GNU Go, but have an empty title. */
  gboolean has_empty_title = g_strcmp0 (qs_go_node_get (root, "GN"), "") == 0;

  for (const char *name = qs_go_node_get (root, "AP"); name != NULL;
       name = qs_go_node_get_next ("AP", name))
    if (strstr (name, "foxwq") != NULL || (has_empty_title && g_str_equal (name, "GNU Go:3.8")))
      return TRUE;
  return FALSE;
}

/* Numbers in words */

static gboolean
has_any (const char *text, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strstr (text, *words) != NULL)
      return TRUE;
  return FALSE;
}

/* "十" is 10 alone, the 1 of "十二", the 0 of "二十", and nothing in "二十二". */
static void
append_ten (GString *text, gboolean precedes_numeral)
{
  if (text->len == 0 || !g_ascii_isdigit (text->str[text->len - 1]))
    g_string_append_c (text, '1');
  if (!precedes_numeral)
    g_string_append_c (text, '0');
}

/* With ASCII for a decimal comma, for wide digits, and for numerals below a hundred. */
static char *
dup_with_plain_digits (const char *value)
{
  static const char numerals[] = "一二三四五六七八九";
  GString *text = g_string_new (NULL);

  for (int i = 0; *value != '\0' && i < MAX_WORDS_LENGTH; i++, value = g_utf8_next_char (value)) {
    gunichar c = g_utf8_get_char (value);
    const char *numeral = g_utf8_strchr (numerals, -1, c);

    if (numeral != NULL)
      g_string_append_printf (text, "%ld", g_utf8_pointer_to_offset (numerals, numeral) + 1);
    else if (c == g_utf8_get_char ("十"))
      append_ten (text, g_utf8_strchr (numerals, (gssize) strlen (numerals),
                                       g_utf8_get_char (g_utf8_next_char (value))) != NULL);
    else if (g_unichar_isdigit (c))
      g_string_append_printf (text, "%d", g_unichar_digit_value (c));
    else
      g_string_append_unichar (text, c == ',' || c == g_utf8_get_char ("．") ? '.' : c);
  }
  return g_strstrip (g_string_free (text, FALSE));
}

/* What follows the whole number in "6目半", "6½" or "3又3/4子". */
static double
read_fraction (const char *text)
{
  static const struct {
    const char *spelling;
    double value;
  } fractions[] = {
    { "半", 0.5 },   { "반", 0.5 }, { "½", 0.5 },    { "1/2", 0.5 },     { "¼", 0.25 },
    { "1/4", 0.25 }, { "¾", 0.75 }, { "3/4", 0.75 }, { "4分之3", 0.75 }, { "4分之1", 0.25 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (strstr (text, fractions[i].spelling) != NULL)
      return fractions[i].value;
  return 0;
}

/* Reads such as "黒6目半" or "半目". Returns NAN if @text has no number. */
static double
read_points (const char *text)
{
  const char *digits = text + strcspn (text, "0123456789");
  char *rest = NULL;

  if (digits > text && digits[-1] == '.')
    digits--;

  double whole = g_ascii_strtod (digits, &rest);
  if (rest == digits)
    return read_fraction (text) > 0 ? read_fraction (text) : NAN;

  double points = whole + read_fraction (rest);
  if (strstr (rest, "子") != NULL)
    points *= 2;
  return digits > text && digits[-1] == '-' ? -points : points;
}

/* Komi */

/* Chinese usage counts stones, and that shows in the quarters, or in hundredths by their size. */
static double
komi_in_points (double komi, const QsGoNode *root)
{
  gboolean is_in_hundredths =
      fmod (komi, 25) == 0 && (fabs (komi) > MAX_SANE_KOMI || qs_sgf_is_from_fox (root));

  if (is_in_hundredths)
    komi /= 100;
  if (is_in_hundredths && fabs (komi) >= LEAST_KOMI_IN_STONES && fabs (komi) <= MOST_KOMI_IN_STONES)
    return 2 * komi;
  return fabs (fmod (komi, 0.5)) == 0.25 && fabs (komi) < 5 ? 2 * komi : komi;
}

static double
read_komi (const char *text, const QsGoNode *root)
{
  static const char *const none[] = { "なし", "無", "无", "定先", "없", NULL };
  static const char *const from_white[] = { "逆", "倒贴", "倒貼", "역", NULL };
  double points = read_points (text);

  if (isnan (points))
    return has_any (text, none) ? 0 : NAN;
  if (has_any (text, from_white) || g_str_has_prefix (text, "白"))
    return -fabs (points);
  return strstr (text, "子") != NULL ? points : komi_in_points (points, root);
}

void
qs_sgf_repair_komi (QsRecord *record)
{
  g_return_if_fail (record != NULL);

  const char *value = qs_sgf_skip_space (qs_go_node_get_info (record->root, "KM"));
  if (value[0] == '\0')
    return;

  g_autofree char *text = dup_with_plain_digits (value);
  double komi = read_komi (text, record->root);
  char *rest = NULL;
  double written = g_ascii_strtod (value, &rest);

  if (isnan (komi) || fabs (komi) > QS_GO_MAX_KOMI) {
    record->repairs |= QS_REPAIR_BAD_KOMI;
  } else if (komi != written || *qs_sgf_skip_space (rest) != '\0') {
    qs_go_setup_write_komi (&(QsGoSetup){ .komi = komi }, record->root);
    record->repairs |= QS_REPAIR_KOMI;
  }
}

/* The Nihon Ki-in */

/* In standard SGF, KO has no value and TE a number. */
static gboolean
has_words (const QsGoNode *node, const char *id)
{
  const char *value = qs_go_node_get (node, id);

  return value != NULL && value[strspn (value, " 12")] != '\0';
}

static void
rename_property (QsGoNode *node, const char *old_id, const char *new_id)
{
  g_autofree char *value = g_strdup (qs_go_node_get (node, old_id));

  if (value != NULL && qs_go_node_get (node, new_id) == NULL) {
    qs_go_node_set (node, old_id, NULL);
    qs_go_node_set (node, new_id, value);
  }
}

/* From such as "257手完, 黒中押し勝ち", "白3目半勝ち" or "黒時間切れ 白勝ち". */
static QsGoResult
read_result (const char *value)
{
  const char *wins = strstr (value, "勝");
  gssize length = wins != NULL ? wins - value : 0;
  const char *black = g_strrstr_len (value, length, "黒");
  const char *white = g_strrstr_len (value, length, "白");
  const char *winner = white == NULL || (black != NULL && black > white) ? black : white;

  if (strstr (value, "持碁") != NULL || strstr (value, "ジゴ") != NULL)
    return (QsGoResult){ .kind = QS_GO_RESULT_DRAW };
  if (winner == NULL || strstr (winner, "百") != NULL)
    return (QsGoResult){ .kind = QS_GO_RESULT_OTHER };

  g_autofree char *reason = dup_with_plain_digits (winner);
  QsGoResult result = { .winner = winner == black ? QS_GO_BLACK : QS_GO_WHITE };
  if (strstr (reason, "中押") != NULL) {
    result.kind = QS_GO_RESULT_RESIGNATION;
  } else if (strstr (value, "時間") != NULL) {
    result.kind = QS_GO_RESULT_TIME;
  } else if (strstr (reason, "目") != NULL && read_points (reason) > 0) {
    result.kind = QS_GO_RESULT_POINTS;
    result.margin = read_points (reason);
  } else {
    result.kind = QS_GO_RESULT_OTHER;
  }
  return result;
}

/* From such as "1時間30分", which would otherwise be one second. */
static void
convert_main_time (QsGoNode *root)
{
  g_autofree char *text = dup_with_plain_digits (qs_go_node_get_info (root, "TM"));
  char *rest = text + strcspn (text, "0123456789");
  guint64 minutes = g_ascii_strtoull (rest, &rest, 10);

  if (g_str_has_prefix (rest, "時間"))
    minutes = 60 * minutes + g_ascii_strtoull (rest + strlen ("時間"), NULL, 10);
  else if (!g_str_has_prefix (rest, "分"))
    return;

  g_autofree char *seconds = g_strdup_printf ("%" G_GUINT64_FORMAT, 60 * minutes);
  qs_go_node_set (qs_go_node_find_info (root, "TM"), "TM", seconds);
}

void
qs_sgf_repair_nihon_kiin_header (QsRecord *record)
{
  g_return_if_fail (record != NULL);

  QsGoNode *root = record->root;
  if (!has_words (root, "KO") && !(has_words (root, "TE") && has_words (root, "RD")))
    return;

  rename_property (root, "TE", "EV");
  rename_property (root, "RD", "DT");
  rename_property (root, "KO", "KM");
  convert_main_time (root);

  g_autofree char *result = qs_go_result_format (read_result (qs_go_node_get_info (root, "RE")));
  if (result[0] != '\0')
    qs_go_node_set (qs_go_node_find_info (root, "RE"), "RE", result);

  /* It has no ";" either, and needs no second sentence for that. */
  record->repairs = (record->repairs & ~QS_REPAIR_NO_SEMICOLON) | QS_REPAIR_NIHON_KIIN;
}
