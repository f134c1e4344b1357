/* Boards as text, a row to a line from the top: X is black, O is white and a dot is empty. */
#pragma once

#include "qs-go-position.h"

#define DIAGRAM(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Black is to move.
 * Returns: (transfer full) */
QsGoPosition *position_from_diagram (QsGoRuleSet rule_set, const char *const *rows);

/* From a name such as "C3", or "pass". */
QsGoPoint point_named (const QsGoBoard *board, const char *name);

/* Returns: (transfer full) */
char *board_to_text (const QsGoBoard *board);

#define assert_board(board, diagram)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = board_to_text (board);                                               \
    g_autofree char *expected = g_strjoinv ("\n", (char **) (diagram));                            \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

/* Given the text of a temporary QsGoName, g_assert_cmpstr() would read it after it is gone. */
#define assert_name(name, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    QsGoName actual = (name);                                                                      \
    g_assert_cmpstr (actual.text, ==, (expected));                                                 \
  }                                                                                                \
  G_STMT_END
