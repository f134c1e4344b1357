/* The teacher of a match whose seating asks for one. It rates each move of a person against an
 * engine before the reply comes, and pauses the match at one that loses too many points. The
 * session owns it, and gives it each match to share.
 *
 * Properties:
 *   objection    a const QsGoObjection *, or NULL; it lapses when the match goes on or the position
 *                changes
 */
#pragma once

#include "qs-go-match.h"

typedef struct {
  float loss;
  QsGoPoint played;
  QsGoPoint better;
  QsGoColor punisher;
  QsGoSequence punishment;
} QsGoObjection;

#define QS_TYPE_GO_TEACHER (qs_go_teacher_get_type ())
G_DECLARE_FINAL_TYPE (QsGoTeacher, qs_go_teacher, QS, GO_TEACHER, GObject)

/* Returns: (transfer full). */
QsGoTeacher *qs_go_teacher_new (void);
void qs_go_teacher_set_match (QsGoTeacher *self, QsGoMatch *match);

/* Whether it is looking at a move, while the engine waits. */
gboolean qs_go_teacher_is_rating (QsGoTeacher *self);

/* Returns: (transfer none) (nullable). */
const QsGoObjection *qs_go_teacher_get_objection (QsGoTeacher *self);

/* Takes back the move that it objects to, if any, and lets the match go on. */
void qs_go_teacher_take_back (QsGoTeacher *self);
