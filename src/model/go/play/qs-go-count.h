/* Counting the position on the board. It begins by itself after two passes in a match, and ends
 * when the position changes.
 *
 *   changed ()    it has begun or ended, or other stones are dead
 */
#pragma once

#include "qs-go-markup.h"
#include "qs-go-match.h"

typedef enum {
  QS_GO_COUNT_OFF,
  QS_GO_COUNT_JUDGING, /* The built-in engine is looking for dead stones. */
  QS_GO_COUNT_MARKED,
  QS_GO_COUNT_UNAIDED, /* The engine cannot help, so most dead stones are for the user to mark. */
} QsGoCountState;

#define QS_TYPE_GO_COUNT (qs_go_count_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCount, qs_go_count, QS, GO_COUNT, GObject)

QsGoCount *qs_go_count_new (void);
void qs_go_count_set_match (QsGoCount *self, QsGoMatch *match);
QsGoCountState qs_go_count_get_state (QsGoCount *self);

/* Territory that the record marks here decides which stones are dead. It pauses a match. */
void qs_go_count_begin (QsGoCount *self);
void qs_go_count_end (QsGoCount *self);

/* The rest is for while it is on. */
const QsGoScore *qs_go_count_get_score (QsGoCount *self);
const QsGoDead *qs_go_count_get_dead (QsGoCount *self);

/* The territory as marks, with a triangle on each gap. */
QsGoMarkup *qs_go_count_dup_markup (QsGoCount *self);

/* Makes the group on @point dead, or alive again. */
void qs_go_count_toggle (QsGoCount *self, QsGoPoint point);

/* Writes the result and the territory, which it can at the end of a line. */
gboolean qs_go_count_can_accept (QsGoCount *self);
void qs_go_count_accept (QsGoCount *self);

/* Ends it, and sees to it that the match can go on. */
void qs_go_count_resume_game (QsGoCount *self);
