/* The sidebar in Review mode. It analyses the position on the board for as long as it is open and
 * its window can be seen. */
#pragma once

#include "qs-go-view.h"

#define QS_TYPE_GO_REVIEW_PANEL (qs_go_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoReviewPanel, qs_go_review_panel, QS, GO_REVIEW_PANEL, GtkBox)

/* @view must outlive it. */
QsGoReviewPanel *qs_go_review_panel_new (GSettings *settings, QsGoView *view, QsGoGame *game);
void qs_go_review_panel_set_game (QsGoReviewPanel *self, QsGoGame *game);

/* What a running review has found goes into the record. */
void qs_go_review_panel_stop (QsGoReviewPanel *self);

/* Closing it also stops a review. */
void qs_go_review_panel_set_open (QsGoReviewPanel *self, gboolean open);
