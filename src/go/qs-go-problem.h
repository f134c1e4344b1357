/* The conventions of life-and-death files: where a problem starts, and which answers are right. */
#pragma once

#include "qs-go-node.h"

/* The nodes at which the problems of a record are posed. Most records hold one, and some hold many
 * as set-ups below the root. One with no set-up stones or no moves holds none. */
GPtrArray *qs_go_problem_find_all (QsGoNode *root);

/* A text that stays the same for as long as the stones of the problem do. */
char *qs_go_problem_dup_key (const QsGoNode *start);

/* Whether the solver's move is among the best that the tree offers there. */
gboolean qs_go_problem_is_good (const QsGoNode *move);

/* Whether its comment or name says that the problem is solved. */
gboolean qs_go_problem_is_declared_solved (const QsGoNode *node);

/* The first good move after @node, or NULL. */
const QsGoNode *qs_go_problem_find_answer (const QsGoNode *node);
