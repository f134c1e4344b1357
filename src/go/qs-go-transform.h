/* Turning a record, mirroring it and swapping its colours. A QsGoTransform is a plain value.
 *
 * These functions change what nodes say of points and colours, ratings included. The board's size,
 * the komi and the handicap are left to qs_go_edit_transform(), and texts stay as they are. */
#pragma once

#include "qs-go-node.h"

typedef enum {
  QS_GO_TRANSFORM_TURN, /* A quarter, clockwise. */
  QS_GO_TRANSFORM_TURN_BACK,
  QS_GO_TRANSFORM_MIRROR, /* Left becomes right. */
  QS_GO_TRANSFORM_SWAP_COLORS,
} QsGoTransformKind;

typedef struct {
  QsGoTransformKind kind;
  int width; /* Of the board before it. */
  int height;
} QsGoTransform;

/* The one that takes it back. Its size is that of the board after @self. */
QsGoTransform qs_go_transform_invert (QsGoTransform self);

/* A pass stays a pass, and a point off the board stays off it. */
QsGoPoint qs_go_transform_point (QsGoTransform self, QsGoPoint point);

/* Transforms @root and every node below it. */
void qs_go_transform_tree (QsGoTransform self, QsGoNode *root);

/* A few values do not come back as they were written, such as a rectangle that reaches over the
 * edge, or a number with a plus sign.
 * Returns: (transfer full) (nullable): the block that @node would have after @self and its inverse,
 * if that is not the one it has */
GString *qs_go_transform_dup_normal_block (QsGoTransform self, const QsGoNode *node);
