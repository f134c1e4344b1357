#include "qs-go-result.h"

#include <string.h>

static gboolean
is_draw (const char *text)
{
  return g_str_equal (text, "0") || g_ascii_strcasecmp (text, "Draw") == 0 ||
         g_ascii_strcasecmp (text, "Jigo") == 0;
}

static QsGoResult
parse_win (QsGoColor winner, const char *reason)
{
  if (g_ascii_isdigit (reason[0])) {
    g_autofree char *number = g_strdelimit (g_strdup (reason), ",", '.');

    return (QsGoResult){
      .kind = QS_GO_RESULT_POINTS,
      .winner = winner,
      .margin = g_ascii_strtod (number, NULL),
    };
  }

  switch (g_ascii_toupper (reason[0])) {
  case 'R':
    return (QsGoResult){ .kind = QS_GO_RESULT_RESIGNATION, .winner = winner };
  case 'T':
    return (QsGoResult){ .kind = QS_GO_RESULT_TIME, .winner = winner };
  case 'F':
    return (QsGoResult){ .kind = QS_GO_RESULT_FORFEIT, .winner = winner };
  default:
    return (QsGoResult){ .kind = QS_GO_RESULT_WIN, .winner = winner };
  }
}

QsGoResult
qs_go_result_parse (const char *text)
{
  if (text == NULL || text[0] == '\0' || text[0] == '?')
    return (QsGoResult){ .kind = QS_GO_RESULT_NONE };
  if (is_draw (text))
    return (QsGoResult){ .kind = QS_GO_RESULT_DRAW };
  if (g_ascii_strcasecmp (text, "Void") == 0)
    return (QsGoResult){ .kind = QS_GO_RESULT_VOID };
  if (g_str_has_prefix (text, "B+"))
    return parse_win (QS_GO_BLACK, text + strlen ("B+"));
  if (g_str_has_prefix (text, "W+"))
    return parse_win (QS_GO_WHITE, text + strlen ("W+"));
  return (QsGoResult){ .kind = QS_GO_RESULT_OTHER };
}

char *
qs_go_result_format (QsGoResult self)
{
  const char *winner = self.winner == QS_GO_BLACK ? "B+" : "W+";
  char margin[G_ASCII_DTOSTR_BUF_SIZE];

  switch (self.kind) {
  case QS_GO_RESULT_DRAW:
    return g_strdup ("0");
  case QS_GO_RESULT_VOID:
    return g_strdup ("Void");
  case QS_GO_RESULT_POINTS:
    return g_strconcat (winner, g_ascii_formatd (margin, sizeof margin, "%g", self.margin), NULL);
  case QS_GO_RESULT_RESIGNATION:
    return g_strconcat (winner, "R", NULL);
  case QS_GO_RESULT_TIME:
    return g_strconcat (winner, "T", NULL);
  case QS_GO_RESULT_FORFEIT:
    return g_strconcat (winner, "F", NULL);
  case QS_GO_RESULT_WIN:
    return g_strdup (winner);
  default:
    return g_strdup ("");
  }
}
