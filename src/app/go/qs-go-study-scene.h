/* What Study adds to the board: the analysis, and what moves lost. */
#pragma once

#include "qs-go-scene.h"
#include "qs-go-session.h"

/* @scene must have its board and its next move. @pointed may be QS_GO_NO_POINT. */
void qs_go_study_scene_fill (QsGoScene *scene, QsGoSession *session, QsGoPoint pointed);

/* Gives the line to show in place of the position, if there is one: that of the preview, or of the
 * candidate on @pointed. */
gboolean qs_go_study_scene_find_line (const QsGoScene *scene, QsGoSession *session,
                                      QsGoPoint pointed, QsGoColor *turn, QsGoSequence *line);
