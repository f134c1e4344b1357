/* The conventions of life-and-death files: where a problem starts, and which answers are right. */
#pragma once

#include "qs-go-node.h"

/* The nodes at which the problems of a record are posed. Most records hold one, and some hold
 * many as set-ups below the root. One with no set-up stones holds none.
 * Returns: (transfer container) (element-type QsGoNode) */
GPtrArray *qs_go_problem_find_all (QsGoNode *root);

gboolean qs_go_problem_has_answers (const QsGoNode *start);

/* The side of the first move; or else the one that PL or the comment names; or else Black. */
QsGoColor qs_go_problem_get_solver (const QsGoNode *start);

/* Returns: (transfer full): a checksum that stays the same for as long as the problem's stones
 * do */
char *qs_go_problem_dup_key (const QsGoNode *start);

/* Makes the answers one tree of moves: nodes that only name a branch go, and branches that begin
 * alike are joined. What those names said stays with their lines. */
void qs_go_problem_tidy (QsGoNode *start);

/* Whether the solver's move is among the best that the tree offers there. */
gboolean qs_go_problem_is_good (const QsGoNode *move);

/* Whether a line ends at @node, or its words say that the problem is solved. */
gboolean qs_go_problem_ends_at (const QsGoNode *node);

/* Returns: (transfer none) (nullable): the first good move after @node */
const QsGoNode *qs_go_problem_find_answer (const QsGoNode *node);

/* Returns: (transfer none): where the solver is to move again after @move, which is no end, or else
 * where its line ends */
const QsGoNode *qs_go_problem_find_reply (const QsGoNode *move);
