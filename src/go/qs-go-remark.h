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

/* From its comment and its name. */
QsGoRemark qs_go_remark_read_words (const QsGoNode *node);

/* From its marks too. */
QsGoRemark qs_go_remark_read (const QsGoNode *node, QsGoColor solver);

/* Gives @node a name that reads as @remark, which is right or wrong. */
void qs_go_remark_write (QsGoNode *node, QsGoRemark remark);

/* Returns: (transfer full): its comment, without what is only meant for programs */
char *qs_go_remark_dup_comment (const QsGoNode *node);

/* The side that its words tell to move, or QS_GO_EMPTY. */
QsGoColor qs_go_remark_read_turn (const QsGoNode *node);
