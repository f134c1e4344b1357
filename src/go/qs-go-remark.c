#include "qs-go-remark.h"

#include "qs-go-value.h"

#define MAX_TEXT_LENGTH 4000

/* A verdict opens a comment, or is its last sentence. Elsewhere the same words are as often about
 * another move. */
#define OPENING                                                                                      \
  "^\\W*((yes|no|well done|good)\\W+)?((that|this|it)( move| one| line| way| answer)?( is|'s|’s) " \
  ")?"
#define ALSO "((also|still|equally|another|an? alternat\\w+|alternat\\w+) )?"
#define LAST_SENTENCE(words) "[.!\\n]\\s*" ALSO "(" words ")[.!\\s]*$"

/* As in "Correct move is A", and "Right side". */
#define NOT_OF_ANOTHER_MOVE "(?!\\w|\\?|( move| answer| one)? (is|was|would)\\b)"
#define ALONE "(?=\\s*($|[.,!:;(\\n]|[-–—] )| (too|as well|answer)\\b" NOT_OF_ANOTHER_MOVE ")"

/* These two are marks for programs. */
#define PLUS "^\\s*\\+(?!\\d)"
#define CAPITALS "(?-i:RIGHT(?! (SIDE|CORNER|EDGE)))"

typedef enum {
  PATTERN_RIGHT,
  PATTERN_RIGHT_TOO,
  PATTERN_WRONG,
  PATTERN_MARK,
  PATTERN_BLACK_FIRST,
  PATTERN_WHITE_FIRST,
  N_PATTERNS,
} Pattern;

static const char *const sources[N_PATTERNS] = {
  [PATTERN_RIGHT] = PLUS
  "|" CAPITALS "|" OPENING ALSO "(correct|solution|solved|success)" NOT_OF_ANOTHER_MOVE
  "|" LAST_SENTENCE ("correct") "|^\\W*(this |that )?(also works|works too)"
                                "|^\\W*(正解|正答|別解|正确|正確|成功|也对|也對|정답|정해|성공)",
  [PATTERN_RIGHT_TOO] = OPENING ALSO "right" ALONE "|" LAST_SENTENCE ("right"),
  [PATTERN_WRONG] =
      OPENING "(wrong|incorrect|not (correct|right)|fail|失敗|失败|不正解|错误|錯誤|오답|실패)"
              "|" LAST_SENTENCE ("wrong|incorrect"),
  [PATTERN_MARK] = PLUS "|" CAPITALS,
  [PATTERN_BLACK_FIRST] = "\\bblack('s)? (to|first|plays|moves|turn)\\b|[黑黒]先|흑 ?선",
  [PATTERN_WHITE_FIRST] = "\\bwhite('s)? (to|first|plays|moves|turn)\\b|白先|백 ?선",
};

static const GRegex *
get_regex (Pattern pattern)
{
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       g_regex_new (sources[pattern], G_REGEX_CASELESS, 0, NULL));
  return regexes[pattern];
}

static gboolean
says (const QsGoNode *node, Pattern pattern)
{
  static const char *const ids[] = { "C", "N" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    if (qs_go_node_get (node, ids[i]) == NULL)
      continue;

    g_autofree char *text =
        qs_go_shorten_text (qs_go_node_dup_text (node, ids[i]), MAX_TEXT_LENGTH);
    if (g_regex_match (get_regex (pattern), text, 0, NULL))
      return TRUE;
  }
  return FALSE;
}

QsGoRemark
qs_go_remark_read_words (const QsGoNode *node)
{
  if (says (node, PATTERN_RIGHT))
    return QS_GO_REMARK_RIGHT;
  if (says (node, PATTERN_WRONG))
    return QS_GO_REMARK_WRONG;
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
  QsGoRemark words = qs_go_remark_read_words (node);

  if (words != QS_GO_REMARK_NONE)
    return words;
  if (qs_go_node_get (node, "WV") != NULL || (is_own && qs_go_node_get (node, "BM") != NULL) ||
      is_good_for (node, qs_go_opponent (solver)))
    return QS_GO_REMARK_WRONG;
  if (is_good_for (node, solver) || (is_own && qs_go_node_get (node, "TE") != NULL))
    return QS_GO_REMARK_RIGHT;
  return QS_GO_REMARK_NONE;
}

void
qs_go_remark_write (QsGoNode *node, QsGoRemark remark)
{
  qs_go_node_set (node, "N", remark == QS_GO_REMARK_WRONG ? "Wrong" : "Correct");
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
  if (says (node, PATTERN_BLACK_FIRST))
    return QS_GO_BLACK;
  return says (node, PATTERN_WHITE_FIRST) ? QS_GO_WHITE : QS_GO_EMPTY;
}
