/* The eight ways to turn and mirror a board. A symmetry is a plain value. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-node.h"

#define QS_GO_N_SYMMETRIES 8

/* From 0 to 3 it is so many quarter turns clockwise. From 4 to 7, left first becomes right. */
typedef guint8 QsGoSymmetry;

/* Whether the board's width and height change places. */
static inline gboolean
qs_go_symmetry_is_sideways (QsGoSymmetry self)
{
  return self % 2 == 1;
}

QsGoSymmetry qs_go_symmetry_invert (QsGoSymmetry self);

/* @point is on a board of @width and @height, as that is before the symmetry. */
QsGoPoint qs_go_symmetry_map (QsGoSymmetry self, QsGoPoint point, int width, int height);

void qs_go_symmetry_map_board (QsGoSymmetry self, const QsGoBoard *board, QsGoBoard *result);

/* Changes every node of a record, and the size in its root. */
void qs_go_symmetry_apply (QsGoSymmetry self, QsGoNode *root);
