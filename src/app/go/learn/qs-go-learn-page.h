/* What the window shows in Learn, in place of the game: an exercise, or else the choice of them.
 * The exercise stays while the window is in another mode. */
#pragma once

#include "qs-go-exercise.h"
#include "qs-go-learn-home.h"

#define QS_TYPE_GO_LEARN_PAGE (qs_go_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLearnPage, qs_go_learn_page, QS, GO_LEARN_PAGE, GtkBox)

/* Returns: (transfer floating). */
GtkWidget *qs_go_learn_page_new (QsGoSession *session);

/* Returns: (transfer none). */
QsGoLearnHome *qs_go_learn_page_get_home (QsGoLearnPage *self);

/* It shares @exercise, until that is made of a record that the session has left. With NULL it shows
 * its home. */
void qs_go_learn_page_set_exercise (QsGoLearnPage *self, QsGoExercise *exercise);

/* In place of an exercise. The position of @game is offered beside the examples. */
void qs_go_learn_page_watch_capture (QsGoLearnPage *self, QsGoGame *game,
                                     gboolean begins_with_game);
