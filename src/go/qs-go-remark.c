#include "qs-go-remark.h"

#include "qs-go-value.h"

#define MAX_TEXT_LENGTH 4000
#define INHERITED "QSR" /* Only in the copy of a record that is being solved. */

/* A verdict opens a comment, or is its last sentence. Elsewhere the same words are as often about
 * another move. */
#define OPENING "^\\W*((yes|good)\\W+)?((that|this|it)( move| one| line| way)?( is|'s|’s) )?"
#define LAST "[.!\\n]\\s*"
#define ALSO "((also|still|equally|another|(an )?alternat\\w+) )?"
#define END "[.!\\s]*$"

/* Unlike "Correct move is A", "Right side" and "正解はA". */
#define OF_THIS_MOVE "(?!\\w|\\?|( move| answer| play| one)? (is(?! this| here)|was|would)\\b)"
#define ALONE "(?=\\s*\\d*\\s*($|[.,!;(\\n]|[-–—] )| (too|as well|answer)\\b" OF_THIS_MOVE ")"
#define NO_TOPIC "(?![はし是在은는])"

/* These two are marks for programs. */
#define PLUS "^\\s*\\+(?!\\d)"
#define CAPITALS "(?-i:(?<![A-Z]|NOT |[Tt]he |THE )RIGHT(?! SIDE| CORNER| EDGE))"

typedef enum {
  PATTERN_SOLVED,
  PATTERN_RIGHT,
  PATTERN_RIGHT_TOO,
  PATTERN_WRONG,
  PATTERN_MARK,
  PATTERN_TURN,
  N_PATTERNS,
} Pattern;

#define MAX_WORDINGS 8

static const char *const wordings[N_PATTERNS][MAX_WORDINGS] = {
  [PATTERN_SOLVED] = {
    (PLUS),
    (CAPITALS),
    (OPENING ALSO "correct(ly)?" OF_THIS_MOVE),
    (LAST ALSO "correct" END),
    ("^\\W*(正解|正答|別解|正确|正確|정답|정해)" NO_TOPIC),
  },
  [PATTERN_RIGHT] = {
    (OPENING ALSO "(solution|solved|success)" ALONE),
    ("^\\W*(well done|good job|congratulations)" ALONE),
    ("^\\W*(this |that )?(also works|works too)"),
    ("^\\W*(成功|也对|也對|성공)" NO_TOPIC),
  },
  [PATTERN_RIGHT_TOO] = {
    (OPENING ALSO "right" ALONE),
    (LAST ALSO "right" END),
  },
  [PATTERN_WRONG] = {
    (OPENING "(wrong|incorrect|not (correct|right|quite)|fail|try again)"),
    ("[.!?:\\n]\\s*(wrong|incorrect|try again)" END),
    ("^\\W*(失敗|失败|不正解|错误|錯誤|오답|실패)"),
  },
  [PATTERN_MARK] = { (PLUS), (CAPITALS) },
  [PATTERN_TURN] = {
    ("\\b(black|white)('s)? (to|first|plays|moves|turn)\\b"),
    ("[黑黒白]先|[흑백] ?선"),
  },
};

static const GRegex *
get_regex (Pattern pattern)
{
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern])) {
    g_autofree char *source = g_strjoinv ("|", (GStrv) wordings[pattern]);

    g_once_init_leave (&regexes[pattern], g_regex_new (source, G_REGEX_CASELESS, 0, NULL));
  }
  return regexes[pattern];
}

/* Returns: (transfer full) (nullable): the words of its comment, or else its name, that match */
static char *
find_words (const QsGoNode *node, Pattern pattern)
{
  static const char *const ids[] = { "C", "N" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    if (qs_go_node_get (node, ids[i]) == NULL)
      continue;

    g_autofree char *text =
        qs_go_shorten_text (qs_go_node_dup_text (node, ids[i]), MAX_TEXT_LENGTH);
    g_autoptr (GMatchInfo) match = NULL;
    if (g_regex_match (get_regex (pattern), text, 0, &match))
      return g_match_info_fetch (match, 0);
  }
  return NULL;
}

static gboolean
says (const QsGoNode *node, Pattern pattern)
{
  g_autofree char *words = find_words (node, pattern);

  return words != NULL;
}

gboolean
qs_go_remark_ends_line (const QsGoNode *node)
{
  return says (node, PATTERN_SOLVED) && !says (node, PATTERN_WRONG);
}

static QsGoRemark
read_words (const QsGoNode *node)
{
  if (says (node, PATTERN_WRONG))
    return QS_GO_REMARK_WRONG;
  if (says (node, PATTERN_SOLVED) || says (node, PATTERN_RIGHT))
    return QS_GO_REMARK_RIGHT;
  return says (node, PATTERN_RIGHT_TOO) ? QS_GO_REMARK_RIGHT_TOO : QS_GO_REMARK_NONE;
}

static gboolean
is_good_for (const QsGoNode *node, QsGoColor color)
{
  return qs_go_node_get (node, color == QS_GO_BLACK ? "GB" : "GW") != NULL;
}

/* TE and BM speak of the solver only on the solver's own moves. */
QsGoRemark
qs_go_remark_read (const QsGoNode *node, QsGoColor solver)
{
  gboolean is_own = qs_go_node_get_move (node).color == solver;
  QsGoRemark words = read_words (node);

  if (words != QS_GO_REMARK_NONE)
    return words;
  if (qs_go_node_get (node, "WV") != NULL || (is_own && qs_go_node_get (node, "BM") != NULL) ||
      is_good_for (node, qs_go_opponent (solver)))
    return QS_GO_REMARK_WRONG;
  if (is_good_for (node, solver) || (is_own && qs_go_node_get (node, "TE") != NULL))
    return QS_GO_REMARK_RIGHT;
  if (qs_go_node_get (node, INHERITED) != NULL)
    return g_str_equal (qs_go_node_get (node, INHERITED), "right") ? QS_GO_REMARK_RIGHT
                                                                   : QS_GO_REMARK_WRONG;
  return QS_GO_REMARK_NONE;
}

void
qs_go_remark_inherit (QsGoNode *node, QsGoRemark remark)
{
  if (remark == QS_GO_REMARK_NONE)
    qs_go_node_set (node, INHERITED, NULL);
  else
    qs_go_node_set (node, INHERITED, remark == QS_GO_REMARK_WRONG ? "wrong" : "right");
}

char *
qs_go_remark_dup_comment (const QsGoNode *node)
{
  g_autofree char *comment = qs_go_shorten_text (qs_go_node_dup_text (node, "C"), MAX_TEXT_LENGTH);
  char *rest = g_regex_replace_literal (get_regex (PATTERN_MARK), comment, -1, 0, "", 0, NULL);

  return rest != NULL ? g_strstrip (rest) : g_strdup ("");
}

QsGoColor
qs_go_remark_read_turn (const QsGoNode *node)
{
  g_autofree char *words = find_words (node, PATTERN_TURN);

  if (words == NULL)
    return QS_GO_EMPTY;
  if (g_ascii_tolower (words[0]) == 'w' || g_str_has_prefix (words, "白") ||
      g_str_has_prefix (words, "백"))
    return QS_GO_WHITE;
  return QS_GO_BLACK;
}
