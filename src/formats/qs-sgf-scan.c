#include "qs-sgf-scan.h"

#include "qs-sgf.h"

#include <string.h>

#define BRANCH_SAMPLE 4096

/* Game information that takes one line. */
static const char one_line_ids[] = "PB PW BR WR BT WT EV RO DT PC GN RE KM HA SZ TM RU";
static const char root_ids[] = "GM FF SZ CA AP";

static gboolean
is_listed (const char *ids, const char *id)
{
  for (; id[0] != '\0'; ids += 3) {
    if (ids[0] == id[0] && ids[1] == id[1])
      return id[2] == '\0' || id[2] == '[';
    if (ids[2] == '\0')
      break;
  }
  return FALSE;
}

static const char *
skip_punctuation (const char *text)
{
  while (g_ascii_isspace (*text) || *text == ';' || *text == '(' || *text == ')')
    text++;
  return text;
}

const char *
qs_sgf_match_property (const char *text)
{
  if (!g_ascii_isalpha (*text))
    return NULL;
  while (g_ascii_isalnum (*text))
    text++;
  text = qs_sgf_skip_space (text);
  return *text == '[' ? text : NULL;
}

gboolean
qs_sgf_holds_stones (const char *id)
{
  return qs_sgf_is_move (id) || is_listed ("AB AW AE", id);
}

/* In the midst of prose it takes more to convince us: "(;)" may be a wink. */
static gboolean
starts_game (const char *text, gboolean in_prose)
{
  gboolean opened = *text == '(';
  const char *rest = opened ? qs_sgf_skip_space (text + 1) : text;
  gboolean has_node = *rest == ';';

  if (has_node)
    rest = qs_sgf_skip_space (rest + 1);
  if (opened && has_node)
    return !in_prose || qs_sgf_match_property (rest) != NULL;
  if (opened || (has_node && !in_prose))
    return g_ascii_isupper (*rest) && qs_sgf_match_property (rest) != NULL;
  return is_listed (root_ids, rest) && rest[2] == '[';
}

const char *
qs_sgf_find_game (const char *text)
{
  const char *start = qs_sgf_skip_space (text);
  const char *c = start;

  for (; *c != '\0'; c++) {
    gboolean candidate = *c == '(' || *c == ';' || c == start || c[-1] == '\n';

    if (candidate && starts_game (c, c != start))
      break;
  }
  return c;
}

gboolean
qs_sgf_is_branch (const char *text)
{
  g_autofree char *start = g_strndup (text, BRANCH_SAMPLE);

  return g_regex_match_simple ("^\\s*\\(?\\s*;", start, G_REGEX_RAW, 0) &&
         !g_regex_match_simple ("[];]\\s*(GM|FF|SZ|PB|PW|KM)\\[", start, G_REGEX_RAW, 0);
}

void
qs_sgf_scan_name (const char *text, GString *id, QsRepairs *repairs)
{
  static const char *const spelled_out[][2] = {
    { "BLACK", "B" }, { "WHITE", "W" }, { "COMMENT", "C" }, { "SIZE", "SZ" }, { "KOMI", "KM" },
  };
  gsize length = 0;

  /* Before FF[4], lower-case letters were there to be ignored, as in "AddBlack". */
  g_string_truncate (id, 0);
  for (; g_ascii_isalnum (text[length]); length++)
    if (g_ascii_isupper (text[length]) || (id->len > 0 && g_ascii_isdigit (text[length])))
      g_string_append_c (id, text[length]);
  if (id->len == length)
    return;

  *repairs |= QS_REPAIR_PROPERTY_NAME;
  if (id->len > 0)
    return;

  g_string_ascii_up (g_string_append_len (id, text, (gssize) length));
  for (gsize i = 0; i < G_N_ELEMENTS (spelled_out); i++)
    if (g_str_equal (id->str, spelled_out[i][0]))
      g_string_assign (id, spelled_out[i][1]);
}

/* Whether the "]" before @rest ends a text value. It always does in a valid file; otherwise the
 * writer may have failed to escape it. @awaited says that the text has a "[" of its own open. */
static gboolean
closes_text (const char *rest, gboolean awaited)
{
  const char *next = qs_sgf_skip_space (rest);
  const char *after_punctuation = skip_punctuation (next);

  if (*next == '[' || *after_punctuation == '\0' ||
      qs_sgf_match_property (after_punctuation) != NULL)
    return TRUE;
  if (!awaited && after_punctuation != next)
    return TRUE;

  /* Reading on must find another end, and must not swallow a move on the way. */
  for (const char *c = next; *c != ']'; c++) {
    if (*c == '\0')
      return TRUE;
    if (*c == ';') {
      const char *name = qs_sgf_skip_space (c + 1);

      if ((name[0] == 'B' || name[0] == 'W') && name[1] == '[')
        return TRUE;
    }
  }
  return FALSE;
}

const char *
qs_sgf_scan_value (const char *text, const char *id, GString *value, QsRepairs *repairs)
{
  gboolean stones = qs_sgf_holds_stones (id);
  gboolean awaited = FALSE;

  for (const char *c = text + 1;; c++) {
    gsize plain = strcspn (c, stones ? "\\];" : "\\][\r\n");

    g_string_append_len (value, c, (gssize) plain);
    c += plain;
    if (*c == '\0' || (*c == '\\' && c[1] == '\0'))
      return NULL;
    if (*c == ']' && (stones || closes_text (c + 1, awaited)))
      return c + 1;

    gboolean next_field = g_ascii_isspace (*c) && is_listed (one_line_ids, id) &&
                          is_listed (one_line_ids, c + (c[1] == '\n' ? 2 : 1));
    if (*c == ';' || (next_field && qs_sgf_skip_space (c)[2] == '[')) {
      *repairs |= QS_REPAIR_UNCLOSED_VALUE;
      return c;
    }

    if (*c == ']') {
      *repairs |= QS_REPAIR_UNESCAPED_BRACKET;
      g_string_append_c (value, '\\');
    } else if (*c == '\\') {
      g_string_append_c (value, *c++);
    }
    awaited = *c == '[' || (awaited && *c != ']');
    g_string_append_c (value, *c);
  }
}
