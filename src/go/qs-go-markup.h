/* The marks, labels and lines that one node draws on the board, and the part of it that it shows. A
 * QsGoMarkup owns a copy of them, and does not follow later changes to the node. */
#pragma once

#include "qs-go-board.h"
#include "qs-go-node.h"

typedef enum {
  QS_GO_MARK_NONE,
  QS_GO_MARK_BLACK_TERRITORY,
  QS_GO_MARK_WHITE_TERRITORY,
  QS_GO_MARK_SELECTED,
  QS_GO_MARK_TRIANGLE,
  QS_GO_MARK_SQUARE,
  QS_GO_MARK_CIRCLE,
  QS_GO_MARK_CROSS,
  QS_GO_MARK_LABEL,
} QsGoMark;

typedef struct {
  QsGoPoint start;
  QsGoPoint end;
  gboolean arrow;
} QsGoLine;

typedef struct {
  guint8 marks[QS_GO_N_CELLS]; /* A QsGoMark for each point. */
  guint8 dimmed[QS_GO_N_CELLS];
  QsGoRectangle view; /* Around the points of VW. Any others in it are dimmed. */
  char *labels[QS_GO_N_CELLS];
  GArray *lines; /* QsGoLine */
} QsGoMarkup;

/* Returns: (transfer none) (nullable): the SGF property that holds @mark */
const char *qs_go_mark_get_id (QsGoMark mark);

/* Leaves out what is not on @board.
 * Returns: (transfer full) */
QsGoMarkup *qs_go_markup_new (const QsGoNode *node, const QsGoBoard *board);

/* Only what also holds for the nodes that follow: the view and the dimmed points.
 * Returns: (transfer full) */
QsGoMarkup *qs_go_markup_new_inherited (const QsGoNode *node, const QsGoBoard *board);

void qs_go_markup_free (QsGoMarkup *self);

/* Whether a stone stands on what is marked as its opponent's territory. */
static inline gboolean
qs_go_markup_is_dead (const QsGoMarkup *self, const QsGoBoard *board, QsGoPoint point)
{
  QsGoColor color = qs_go_board_get (board, point);

  return (color == QS_GO_BLACK && self->marks[point] == QS_GO_MARK_WHITE_TERRITORY) ||
         (color == QS_GO_WHITE && self->marks[point] == QS_GO_MARK_BLACK_TERRITORY);
}

/* The first of A, B, C… or of 1, 2, 3… that is not on the board yet. */
QsGoName qs_go_markup_get_next_label (const QsGoMarkup *self, gboolean number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoMarkup, qs_go_markup_free)
