/* The first try of each day at each of our own problems, and what follows from those: the learner's
 * level, and when a failed problem returns. docs/reference/formats.md describes its file, to which
 * it only adds. Days are Julian, as GDate counts them. */
#pragma once

#include <glib.h>

typedef struct _QsGoDiary QsGoDiary;

/* Reads the file. Any thread may call it. Returns: (transfer full) */
QsGoDiary *qs_go_diary_new (guint32 today);
void qs_go_diary_free (QsGoDiary *self);

/* With a @grade of 0, as for the learner's own mistakes, it says nothing of the level. A later try
 * on the same day is ignored. It counts even if the file cannot be written. The error is a whole
 * sentence. */
gboolean qs_go_diary_add (QsGoDiary *self, const char *key, int grade, gboolean is_right,
                          GError **error);

/* The grade to practise at, which the tries have moved from @first_grade. */
int qs_go_diary_find_grade (const QsGoDiary *self, int first_grade);

gboolean qs_go_diary_knows (const QsGoDiary *self, const char *key);

/* The day on which a problem that has been failed should return, or else G_MAXUINT32. */
guint32 qs_go_diary_get_due_day (const QsGoDiary *self, const char *key);

/* Returns: (transfer none) (element-type utf8): the keys of today's tries, in their order */
const GPtrArray *qs_go_diary_get_todays (const QsGoDiary *self);

guint qs_go_diary_count_right_today (const QsGoDiary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoDiary, qs_go_diary_free)
