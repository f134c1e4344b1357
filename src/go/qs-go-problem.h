/* The conventions of life-and-death files: where a problem starts, and which answers are right. */
#pragma once

#include "qs-go-node.h"

/* The nodes at which the problems of a record are posed. Most records hold one, and some hold
 * many as set-ups below the root. One with no set-up stones or no moves holds none.
 * Returns: (transfer container) (element-type QsGoNode) */
GPtrArray *qs_go_problem_find_all (QsGoNode *root);

/* Returns: (transfer full): a checksum that stays the same for as long as the problem's stones
 * do */
char *qs_go_problem_dup_key (const QsGoNode *start);

/* Whether the solver's move is among the best that the tree offers there. */
gboolean qs_go_problem_is_good (const QsGoNode *move);

/* Whether its comment or name says that the problem is solved. */
gboolean qs_go_problem_is_declared_solved (const QsGoNode *node);

/* Returns: (transfer none) (nullable): the first good move after @node */
const QsGoNode *qs_go_problem_find_answer (const QsGoNode *node);
