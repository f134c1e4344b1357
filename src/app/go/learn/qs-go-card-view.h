/* Shows the board of an exercise's card, or the part of it that the card is about. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-exercise.h"

#define QS_TYPE_GO_CARD_VIEW (qs_go_card_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCardView, qs_go_card_view, QS, GO_CARD_VIEW, QsBoardView)

/* It shares @exercise. Call it again whenever the card is different. */
void qs_go_card_view_show (QsGoCardView *self, QsGoExercise *exercise);

/* The point of the board at a column and row of the view. */
QsGoPoint qs_go_card_view_get_point (QsGoCardView *self, int column, int row);

/* Returns: (transfer full) (nullable): where the marked stones are, for someone who cannot see them
 */
char *qs_go_card_view_describe_marks (QsGoCardView *self);
