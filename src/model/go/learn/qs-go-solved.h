/* Which of a series of problems the user has solved. Their keys are kept in the file that
 * docs/reference/formats.md describes. It only ever adds to that, so several windows and programs
 * can share it. */
#pragma once

#include <glib.h>

typedef struct _QsGoSolved QsGoSolved;

/* Reads the file. Any thread may call it.
 * @keys: (transfer full) (element-type utf8): that of each problem, in their order
 * Returns: (transfer full) */
QsGoSolved *qs_go_solved_new (GPtrArray *keys);
void qs_go_solved_free (QsGoSolved *self);

gboolean qs_go_solved_has (const QsGoSolved *self, guint index);
guint qs_go_solved_count (const QsGoSolved *self);

/* Those in the file that are not of this series, whose keys must all differ. */
guint qs_go_solved_count_others (const QsGoSolved *self);

/* If all are solved, that is the first of all. */
guint qs_go_solved_find_first_unsolved (const QsGoSolved *self);

/* It counts as solved even if the file cannot be written. The error is a whole sentence. */
gboolean qs_go_solved_add (QsGoSolved *self, guint index, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoSolved, qs_go_solved_free)
