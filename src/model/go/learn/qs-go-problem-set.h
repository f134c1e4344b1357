/* Problems as texts of their own, so that neither an attempt nor an edit of the original can change
 * them. A set counts references, and never changes once it has been handed out. */
#pragma once

#include "qs-collection.h"
#include "qs-go-game.h"
#include "qs-go-solved.h"

typedef struct _QsGoProblemSet QsGoProblemSet;

/* Returns: (transfer full): an empty set */
QsGoProblemSet *qs_go_problem_set_new (void);
QsGoProblemSet *qs_go_problem_set_ref (QsGoProblemSet *self);
void qs_go_problem_set_unref (QsGoProblemSet *self);

/* Adds the one problem that is posed at @root, and that is remembered under @key. */
void qs_go_problem_set_add (QsGoProblemSet *self, const QsGoNode *root, const char *key);

/* Copies the problems of @collection, in a thread. */
void qs_go_problem_set_copy_async (QsCollection *collection, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): it fails with G_IO_ERROR_NOT_FOUND if there are none
 * @solved: (out) (transfer full): which of them are */
QsGoProblemSet *qs_go_problem_set_copy_finish (GAsyncResult *result, QsGoSolved **solved,
                                               GError **error);

guint qs_go_problem_set_get_length (const QsGoProblemSet *self);

/* Returns: (transfer full): the name of its game, or else of its file in a folder, or empty */
char *qs_go_problem_set_dup_name (const QsGoProblemSet *self, guint index);

/* Reads the file of solved problems. Returns: (transfer full) */
QsGoSolved *qs_go_problem_set_load_solved (const QsGoProblemSet *self);

/* Returns: (transfer full): a game at the start of that problem, with the solver to move */
QsGoGame *qs_go_problem_set_pose (const QsGoProblemSet *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsGoProblemSet, qs_go_problem_set_unref)
