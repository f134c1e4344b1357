/* Shows a QsGoGame, with the properties "show-liberties", "show-move-numbers" and
 * "show-next-moves". */
#pragma once

#include "qs-board-view.h"
#include "qs-go-analysis.h"
#include "qs-go-editor.h"
#include "qs-go-scorer.h"
#include "qs-go-teacher.h"

#define QS_TYPE_GO_VIEW (qs_go_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoView, qs_go_view, QS, GO_VIEW, QsBoardView)

void qs_go_view_set_game (QsGoView *self, QsGoGame *game);

/* Its tool decides what is shown under the pointer. */
void qs_go_view_set_editor (QsGoView *self, QsGoEditor *editor);

/* While it is on, its territory is shown in place of the record's marks. */
void qs_go_view_set_count (QsGoView *self, QsGoScorer *count);

/* The next moves are hinted at only while editing or reviewing. */
void qs_go_view_set_editing (QsGoView *self, gboolean editing);

/* A move to suggest, or one whose point is QS_GO_NO_POINT. */
void qs_go_view_set_hint (QsGoView *self, QsGoMove hint);

/* Each may be NULL, and must last until the next call. Pointing at a candidate shows its line. */
void qs_go_view_set_analysis (QsGoView *self, const QsGoAnalysis *candidates,
                              const QsGoAnalysis *ownership);

/* Likewise. Its punishment is shown as numbered stones. */
void qs_go_view_set_objection (QsGoView *self, const QsGoObjection *objection);
