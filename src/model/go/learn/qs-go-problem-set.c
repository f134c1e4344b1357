#include "qs-go-problem-set.h"

#include "qs-go-game-properties.h"
#include "qs-go-problem.h"
#include "qs-go-value.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>

typedef struct {
  char *record; /* These two are GRefStrings, which all problems of one record share. */
  char *name;
  guint index; /* Among those. */
} Problem;

struct _QsGoProblemSet {
  GArray *problems;
  GPtrArray *keys;
};

/* What the thread that copies them hands back. */
typedef struct {
  QsGoProblemSet *set;
  QsGoSolved *solved;
} Copy;

static void
clear_problem (gpointer data)
{
  Problem *problem = data;

  g_ref_string_release (problem->record);
  g_ref_string_release (problem->name);
}

static void
clear_set (gpointer data)
{
  QsGoProblemSet *self = data;

  g_array_unref (self->problems);
  g_ptr_array_unref (self->keys);
}

QsGoProblemSet *
qs_go_problem_set_new (void)
{
  QsGoProblemSet *self = g_atomic_rc_box_new (QsGoProblemSet);

  self->problems = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_array_set_clear_func (self->problems, clear_problem);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  return self;
}

QsGoProblemSet *
qs_go_problem_set_ref (QsGoProblemSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
qs_go_problem_set_unref (QsGoProblemSet *self)
{
  g_atomic_rc_box_release_full (self, clear_set);
}

static void
add_copies (QsGoProblemSet *self, const QsGoNode *root, const char *name, guint n_problems)
{
  g_autoptr (GString) text = g_string_new (NULL);

  qs_sgf_write (root, text);

  g_autoptr (GRefString) shared = g_ref_string_new (text->str);
  g_autoptr (GRefString) shared_name = g_ref_string_new (name);
  for (guint i = 0; i < n_problems; i++) {
    Problem problem = { g_ref_string_acquire (shared), g_ref_string_acquire (shared_name), i };

    g_array_append_val (self->problems, problem);
  }
}

void
qs_go_problem_set_add (QsGoProblemSet *self, const QsGoNode *root, const char *key)
{
  g_return_if_fail (self != NULL && root != NULL && key != NULL);

  add_copies (self, root, "", 1);
  g_ptr_array_add (self->keys, g_strdup (key));
}

guint
qs_go_problem_set_get_length (const QsGoProblemSet *self)
{
  return self->problems->len;
}

char *
qs_go_problem_set_dup_name (const QsGoProblemSet *self, guint index)
{
  return g_utf8_make_valid (g_array_index (self->problems, Problem, index).name, -1);
}

QsGoSolved *
qs_go_problem_set_load_solved (const QsGoProblemSet *self)
{
  return qs_go_solved_new (g_ptr_array_ref (self->keys));
}

QsGoGame *
qs_go_problem_set_pose (const QsGoProblemSet *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->problems->len, NULL);

  const Problem *problem = &g_array_index (self->problems, Problem, index);
  g_autoptr (QsCollection) copy = qs_collection_restore (problem->record, NULL);
  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (qs_collection_get (copy, 0)->root);
  QsGoNode *start = starts->pdata[problem->index];

  qs_go_problem_tidy (start);

  QsGoGame *game = qs_go_game_new_for_record (copy, 0);
  qs_go_game_go_to_node (game, start);
  qs_go_game_set_turn (game, qs_go_problem_get_solver (start));
  return game;
}

/* Copying a collection's problems */

static void
free_copy (Copy *copy)
{
  qs_go_problem_set_unref (copy->set);
  g_clear_pointer (&copy->solved, qs_go_solved_free);
  g_free (copy);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Copy, free_copy)

static void
add_record (QsGoProblemSet *self, const QsRecord *record)
{
  g_autoptr (GPtrArray) starts = qs_record_find_problems (record);

  if (starts->len == 0)
    return;

  g_autofree char *name = qs_go_node_dup_info (record->root, "GN");
  add_copies (self, record->root,
              name[0] == '\0' && record->file_name != NULL ? record->file_name : name, starts->len);
  for (guint i = 0; i < starts->len; i++)
    g_ptr_array_add (self->keys, qs_go_problem_dup_key (starts->pdata[i]));
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsCollection *collection = data;
  g_autoptr (Copy) copy = g_new0 (Copy, 1);

  copy->set = qs_go_problem_set_new ();
  for (guint i = 0; i < collection->records->len; i++) {
    if (g_task_return_error_if_cancelled (task))
      return;

    g_mutex_lock (&collection->lock);
    add_record (copy->set, qs_collection_get (collection, i));
    g_mutex_unlock (&collection->lock);
  }

  if (copy->set->problems->len == 0) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("This needs a file of problems, with stones that are set up"));
    return;
  }

  copy->solved = qs_go_problem_set_load_solved (copy->set);
  g_task_return_pointer (task, g_steal_pointer (&copy), (GDestroyNotify) free_copy);
}

void
qs_go_problem_set_copy_async (QsCollection *collection, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (collection != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_problem_set_copy_async);
  g_task_set_task_data (task, qs_collection_ref (collection), (GDestroyNotify) qs_collection_unref);
  g_task_run_in_thread (task, copy_in_thread);
}

QsGoProblemSet *
qs_go_problem_set_copy_finish (GAsyncResult *result, QsGoSolved **solved, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_problem_set_copy_async), NULL);

  g_autoptr (Copy) copy = g_task_propagate_pointer (G_TASK (result), error);
  if (copy == NULL)
    return NULL;

  *solved = g_steal_pointer (&copy->solved);
  return qs_go_problem_set_ref (copy->set);
}
