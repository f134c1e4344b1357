/* A teaching game. It weighs each move of a person against an engine before the reply comes, and
 * pauses the match at one that loses more points than the settings allow.
 *
 *   changed ()    it has an objection, or has dropped it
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

QsGoTeacher *qs_go_teacher_new (GSettings *settings);
void qs_go_teacher_set_match (QsGoTeacher *self, QsGoMatch *match);

/* NULL if there is none. It lapses when the match goes on or the position changes. */
const QsGoObjection *qs_go_teacher_get_objection (QsGoTeacher *self);
