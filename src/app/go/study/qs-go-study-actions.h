/* The actions of Study's analysis: reviewing, going to mistakes, previewing and keeping lines. */
#pragma once

#include "qs-board-view.h"
#include "qs-go-session.h"

#define QS_TYPE_GO_STUDY_ACTIONS (qs_go_study_actions_get_type ())
G_DECLARE_FINAL_TYPE (QsGoStudyActions, qs_go_study_actions, QS, GO_STUDY_ACTIONS, GObject)

/* Adds them to @map. It shares @session and @map, and speaks on @board, which must outlive it.
 * Returns: (transfer full). */
QsGoStudyActions *qs_go_study_actions_new (QsGoSession *session, QsBoardView *board,
                                           GActionMap *map);
