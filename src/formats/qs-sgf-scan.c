#include "qs-sgf-scan.h"

#include <string.h>

#define MAX_NAME_LENGTH 32

/* Game information that takes one line. */
static const char one_line_ids[] = "PB PW BR WR BT WT EV RO DT PC GN RE KM HA SZ TM RU";
static const char root_ids[] = "GM FF SZ CA AP";
static const char stone_ids[] = "AB AW AE";
static const char board_ids[] = "AB AW AE PL LB TR SQ CR MA TB TW";

/* Whether @id, which ends with NUL or "[", is among the two-letter names in @ids. */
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
  int length = 0;

  if (!g_ascii_isalpha (*text))
    return NULL;
  for (; g_ascii_isalnum (text[length]); length++)
    if (length == MAX_NAME_LENGTH)
      return NULL;
  text = qs_sgf_skip_space (text + length);
  return *text == '[' ? text : NULL;
}

gboolean
qs_sgf_starts_move (const char *text)
{
  if (*text != ';')
    return FALSE;
  text = qs_sgf_skip_space (text + 1);
  return (text[0] == 'B' || text[0] == 'W') && text[1] == '[';
}

gboolean
qs_sgf_starts_root_property (const char *text)
{
  return is_listed (root_ids, text) && text[2] == '[';
}

gboolean
qs_sgf_holds_stones (const char *id)
{
  return qs_sgf_is_move (id) || is_listed (stone_ids, id);
}

/* In the midst of prose it takes more evidence, since "(;)" may be an emoticon. */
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
  return qs_sgf_starts_root_property (rest);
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

/* Moves @text, which is at a "[", past that value. Returns FALSE if the text ends first, or if a
 * point runs on into the next node. */
static gboolean
skip_value (const char **text, gboolean holds_stones)
{
  const char *c = *text;

  while (*c != ']' && *c != '\0' && !(holds_stones && *c == ';'))
    c += *c == '\\' && c[1] != '\0' ? 2 : 1;
  *text = *c == ']' ? c + 1 : c;
  return *c == ']';
}

static gboolean
skip_property (const char **text)
{
  const char *name = *text;

  while (g_ascii_isupper (**text) || g_ascii_isdigit (**text))
    (*text)++;

  gsize length = *text - name;
  gboolean holds_stones =
      length == 1 ? name[0] == 'B' || name[0] == 'W' : is_listed (stone_ids, name);
  *text = qs_sgf_skip_space (*text);
  if (**text != '[')
    return FALSE;

  while (**text == '[') {
    if (!skip_value (text, holds_stones))
      return FALSE;
    *text = qs_sgf_skip_space (*text);
  }
  return TRUE;
}

static gboolean
skip_game (const char **text)
{
  guint depth = 0;
  char last = '\0'; /* The last of "(", ";" and ")". */

  do {
    char c = **text;
    gboolean is_allowed = FALSE;

    if (g_ascii_isupper (c)) {
      is_allowed = last == ';' && skip_property (text);
    } else if (c == '(' || c == ';' || c == ')') {
      is_allowed = c == ';' ? last == '(' || last == ';' : last != '(';
      if (c == '(')
        depth++;
      if (c == ')')
        depth--;
      last = c;
      *text = qs_sgf_skip_space (*text + 1);
    }
    if (!is_allowed)
      return FALSE;
  } while (depth > 0);
  return TRUE;
}

static gboolean
opens_game (const char *text)
{
  return *text == '(' && *qs_sgf_skip_space (text + 1) == ';';
}

gboolean
qs_sgf_is_valid_game (const char *text, const char **stop)
{
  *stop = text;
  if (*text != '(' || !skip_game (stop))
    return FALSE;

  /* In "C[ha :]) see]", the game only seems to end. */
  while (**stop != '\0' && **stop != '[' && **stop != ']' && !opens_game (*stop))
    (*stop)++;
  return **stop != ']';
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
  const char pair[] = { g_ascii_toupper (text[0]), g_ascii_toupper (text[1]), '\0' };
  gboolean is_known_pair =
      length == 2 &&
      (is_listed (one_line_ids, pair) || is_listed (root_ids, pair) || is_listed (board_ids, pair));
  if (id->len > 0 && !is_known_pair)
    return;

  g_string_truncate (id, 0);
  g_string_append_len (id, text, (gssize) length);
  g_string_ascii_up (id);
  for (gsize i = 0; i < G_N_ELEMENTS (spelled_out); i++)
    if (g_str_equal (id->str, spelled_out[i][0]))
      g_string_assign (id, spelled_out[i][1]);
}

/* Whether the "]" before @rest ends a text value. It always does in a valid file; otherwise the
 * writer may have failed to escape it. @has_open_bracket says that the text has a "[" of its own
 * open. */
static gboolean
closes_text (const char *rest, gboolean has_open_bracket)
{
  const char *next = qs_sgf_skip_space (rest);
  const char *after_punctuation = skip_punctuation (next);
  const char *bracket = qs_sgf_match_property (after_punctuation);
  gboolean is_chat =
      has_open_bracket && after_punctuation == next && bracket != NULL &&
      strspn (next, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") < strcspn (next, "[ \r\n");

  if (*next == '[' || *after_punctuation == '\0' || (bracket != NULL && !is_chat))
    return TRUE;

  /* Reading on must find another end, and must not swallow a move or a property on the way. After
   * what looks like SGF's own punctuation, only a "]" that nothing opens will do. */
  for (const char *c = next; *c != ']'; c++) {
    gboolean opens_value =
        *c == '[' && !has_open_bracket && (after_punctuation != next || g_ascii_isupper (c[-1]));

    if (*c == '\0' || opens_value || qs_sgf_starts_move (c))
      return TRUE;
  }
  return FALSE;
}

/* Whether a text has run on into the next node, as in "C[hello;W[bb];B[cc]". */
static gboolean
runs_into_move (const char *semicolon)
{
  const char *c = semicolon;

  return (c[1] == 'B' || c[1] == 'W') && c[2] == '[' && g_ascii_islower (c[3]) &&
         g_ascii_islower (c[4]) && c[5] == ']' && closes_text (c + 6, TRUE);
}

/* Whether a line that follows in a one-line value is the next property, as in "PW[a⏎PB[b]". */
static gboolean
starts_field (const char *line_break)
{
  const char *line = line_break + (line_break[1] == '\n' ? 2 : 1);

  return is_listed (one_line_ids, line) && line[2] == '[' &&
         line[strcspn (line, "\\]\r\n")] != '\\';
}

static gboolean
is_unclosed_at (const char *text, const char *id)
{
  if (*text == ';')
    return qs_sgf_holds_stones (id) || runs_into_move (text);
  return g_ascii_isspace (*text) && is_listed (one_line_ids, id) && starts_field (text);
}

const char *
qs_sgf_scan_value (const char *text, const char *id, GString *value, QsRepairs *repairs)
{
  gboolean stones = qs_sgf_holds_stones (id);
  gboolean has_open_bracket = FALSE;
  const char *special = "\\]"; /* The characters at which the value may end, or that escape. */

  if (repairs != NULL)
    special = stones ? "\\];" : "\\];[\r\n";

  for (const char *c = text + 1;; c++) {
    gsize plain = strcspn (c, special);

    g_string_append_len (value, c, (gssize) plain);
    c += plain;
    if (*c == '\0' || (*c == '\\' && c[1] == '\0'))
      return NULL;
    if (*c == ']' && (repairs == NULL || stones || closes_text (c + 1, has_open_bracket)))
      return c + 1;

    if (repairs != NULL && is_unclosed_at (c, id)) {
      *repairs |= QS_REPAIR_UNCLOSED_VALUE;
      return c;
    }

    if (*c == ']' && repairs != NULL) {
      *repairs |= QS_REPAIR_UNESCAPED_BRACKET;
      g_string_append_c (value, '\\');
    } else if (*c == '\\') {
      g_string_append_c (value, *c++);
    }
    if (*c == '[' || *c == ']')
      has_open_bracket = *c == '[';
    g_string_append_c (value, *c);
  }
}
