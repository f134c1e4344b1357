/* What the words and marks of one node say of the line that it is in, as the authors of problems
 * and their programs write that. */
#pragma once

#include "qs-go-node.h"

typedef enum {
  QS_GO_REMARK_WRONG,
  QS_GO_REMARK_NONE,
  QS_GO_REMARK_RIGHT_TOO, /* The main line is right without saying so. */
  QS_GO_REMARK_RIGHT,
} QsGoRemark;

QsGoRemark qs_go_remark_read (const QsGoNode *node, QsGoColor solver);

/* Whether it says that the problem is solved, whatever follows. */
gboolean qs_go_remark_ends_line (const QsGoNode *node);

/* Makes @node read as @remark, unless it has one of its own. */
void qs_go_remark_inherit (QsGoNode *node, QsGoRemark remark);

/* Returns: (transfer full): its comment, without what is only meant for programs */
char *qs_go_remark_dup_comment (const QsGoNode *node);

/* The side that its words tell to move, or QS_GO_EMPTY. */
QsGoColor qs_go_remark_read_turn (const QsGoNode *node);
