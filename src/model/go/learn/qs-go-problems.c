#include "qs-go-problems.h"

#include "qs-go-game-properties.h"
#include "qs-go-goal.h"
#include "qs-go-problem.h"
#include "qs-go-value.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 200
#define MAX_TEXT_LENGTH 1500

/* As text, so that neither an attempt nor an edit of the original can change it. */
typedef struct {
  char *record;
  guint index; /* Among the problems of that record. */
} Problem;

/* What the thread that copies them hands back. */
typedef struct {
  GArray *problems;
  QsGoSolved *solved;
} Copy;

struct _QsGoProblems {
  QsGoExercise parent_instance;

  GArray *problems;

  QsGoColor solver;
  gboolean has_gone_wrong;
  QsGoPoint missed_answer; /* While the move that was made in its place is read out. */
  gboolean is_off_the_tree;
};

G_DEFINE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS_TYPE_GO_EXERCISE)

static const Problem *
get_problem (QsGoProblems *self, guint index)
{
  return &g_array_index (self->problems, Problem, index);
}

/* The current node's comment, or else @fallback. */
static void
say (QsGoProblems *self, const QsGoCard *card, QsGoExerciseState state, const char *fallback)
{
  g_autofree char *comment = qs_go_node_dup_text (qs_go_game_get_node (card->game), "C");
  g_autoptr (GString) text = g_string_new (qs_go_shorten_text (comment, MAX_TEXT_LENGTH));

  qs_go_exercise_set_progress (QS_GO_EXERCISE (self), _ ("%u of %u · solved: %u"), card->index + 1,
                               card->count, qs_go_solved_count (card->solved));

  g_string_replace (text, "RIGHT", "", 0);
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), state,
                            g_strstrip (text->str)[0] != '\0' ? text->str : fallback);
}

static void
qs_go_problems_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  const Problem *problem = get_problem (self, card->index);
  g_autoptr (QsCollection) copy = qs_collection_restore (problem->record, NULL);
  QsGoNode *root = qs_collection_get (copy, 0)->root;
  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (root);
  const QsGoNode *start = starts->pdata[problem->index];
  QsGoColor solver = qs_go_node_get_move (start->first_child).color;
  g_autofree char *name = qs_go_shorten_text (qs_go_node_dup_info (root, "GN"), MAX_NAME_LENGTH);
  const char *task = solver == QS_GO_BLACK ? _ ("Black to Play") : _ ("White to Play");
  gboolean has_name = name[0] != '\0';

  card->task = has_name ? task : NULL;
  card->game = qs_go_game_new_for_record (copy, 0);
  card->heading = g_strdup (has_name ? name : task);
  qs_go_game_go_to_node (card->game, start);
  qs_go_game_set_turn (card->game, solver);
  self->solver = solver;
  self->has_gone_wrong = FALSE;
  say (self, card, QS_GO_EXERCISE_ASKING, "");
}

static void
succeed (QsGoProblems *self, const QsGoCard *card, const char *fallback)
{
  g_autoptr (GError) error = NULL;

  qs_go_solved_add (card->solved, card->index, &error);
  say (self, card, QS_GO_EXERCISE_RIGHT, fallback);
  if (error != NULL)
    qs_go_exercise_set_state (QS_GO_EXERCISE (self), card->state, error->message);
}

static void
finish (QsGoProblems *self, const QsGoCard *card)
{
  if (self->has_gone_wrong)
    say (self, card, QS_GO_EXERCISE_WRONG, _ ("Click the board to start again."));
  else
    succeed (self, card, "");
}

static gboolean
is_at_end (const QsGoCard *card)
{
  const QsGoNode *node = qs_go_game_get_node (card->game);

  return node->first_child == NULL || qs_go_problem_is_declared_solved (node);
}

static void
reply (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  /* Nodes without a move go with it. */
  do
    qs_go_game_go_to_node (card->game, qs_go_game_get_node (card->game)->first_child);
  while (!is_at_end (card) &&
         qs_go_node_get_move (qs_go_game_get_node (card->game)->first_child).color != self->solver);

  if (is_at_end (card))
    finish (self, card);
  else
    say (self, card, QS_GO_EXERCISE_ASKING, NULL);
}

static void
go_on (QsGoProblems *self, const QsGoCard *card)
{
  if (is_at_end (card)) {
    finish (self, card);
    return;
  }
  qs_go_exercise_after_a_moment (QS_GO_EXERCISE (self), reply);
  say (self, card, QS_GO_EXERCISE_BUSY, NULL);
}

/* A record may hold any move, even one off the board or on a stone. */
static gboolean
can_be_read (const QsGoAttempt *attempt)
{
  QsGoPoint point = attempt->move.point;

  return qs_go_board_get (&attempt->board, attempt->answer) == QS_GO_EMPTY &&
         (point == QS_GO_PASS || qs_go_board_get (&attempt->board, point) == QS_GO_EMPTY);
}

/* The file has the last word on a move that it lists, whatever the reading says. */
static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree QsGoJudgement *judgement = qs_go_goal_judge_finish (result);
  if (judgement == NULL)
    return;

  QsGoProblems *self = user_data;
  QsGoExercise *exercise = user_data;
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  QsGoSequence key_point = { .length = 1, .points = { self->missed_answer } };

  if (judgement->outcome == QS_GO_OUTCOME_MISSED) {
    qs_go_exercise_play_out (exercise, &judgement->line);
    finish (self, card);
  } else if (!self->is_off_the_tree) {
    finish (self, card);
  } else if (judgement->outcome == QS_GO_OUTCOME_REACHED) {
    succeed (self, card, _ ("The file has another answer, but this works too."));
  } else {
    qs_go_exercise_play_out (exercise, &key_point);
    say (self, card, QS_GO_EXERCISE_WRONG, _ ("That is not among the file’s answers."));
  }
}

static void
qs_go_problems_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoAttempt attempt = {
    .board = *qs_go_game_get_board (card->game),
    .move = qs_go_move (qs_go_game_get_turn (card->game), point),
    .answer = QS_GO_EXERCISE_GET_CLASS (self)->find_answer (exercise, card),
  };
  const QsGoNode *known = qs_go_node_find_child (qs_go_game_get_node (card->game), attempt.move);

  if (known == NULL || !qs_go_problem_is_good (known))
    self->has_gone_wrong = TRUE;
  if (known != NULL)
    qs_go_game_go_to_node (card->game, known);
  else
    qs_go_game_play (card->game, point, NULL);

  /* Reading takes over where the first slip has no reply in the tree. */
  if (!self->has_gone_wrong || !is_at_end (card) || !can_be_read (&attempt)) {
    go_on (self, card);
    return;
  }
  self->missed_answer = attempt.answer;
  self->is_off_the_tree = known == NULL;
  qs_go_goal_judge_async (&attempt, qs_go_exercise_get_cancellable (exercise), judged_cb, self);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, NULL);
}

static QsGoPoint
qs_go_problems_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  const QsGoNode *answer = qs_go_problem_find_answer (qs_go_game_get_node (card->game));

  if (answer == NULL || QS_GO_PROBLEMS (exercise)->has_gone_wrong)
    return QS_GO_NO_POINT;
  return qs_go_node_get_move (answer).point;
}

static void
qs_go_problems_finalize (GObject *object)
{
  g_array_unref (QS_GO_PROBLEMS (object)->problems);

  G_OBJECT_CLASS (qs_go_problems_parent_class)->finalize (object);
}

static void
qs_go_problems_class_init (QsGoProblemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_problems_finalize;
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_problems_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_problems_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_problems_find_answer;
}

static void
qs_go_problems_init (QsGoProblems *self)
{
}

/* Copying a collection's problems */

static void
clear_problem (gpointer data)
{
  Problem *problem = data;

  g_ref_string_release (problem->record);
}

static void
free_copy (Copy *copy)
{
  g_array_unref (copy->problems);
  g_clear_pointer (&copy->solved, qs_go_solved_free);
  g_free (copy);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Copy, free_copy)

static void
add_record (GArray *problems, GPtrArray *keys, const QsRecord *record)
{
  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (record->root);
  g_autoptr (GString) text = g_string_new (NULL);
  QsGoSetup setup;

  /* A handicap game also begins with stones. */
  if (starts->len == 0 || !qs_record_get_setup (record, &setup, NULL) ||
      qs_go_setup_read_named_handicap (record->root) > 1)
    return;

  qs_sgf_write (record->root, text);

  g_autoptr (GRefString) shared = g_ref_string_new (text->str);
  for (guint i = 0; i < starts->len; i++) {
    Problem problem = { .record = g_ref_string_acquire (shared), .index = i };

    g_array_append_val (problems, problem);
    g_ptr_array_add (keys, qs_go_problem_dup_key (starts->pdata[i]));
  }
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsCollection *collection = data;
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  g_array_set_clear_func (problems, clear_problem);
  for (guint i = 0; i < collection->records->len; i++) {
    if (g_task_return_error_if_cancelled (task))
      return;

    g_mutex_lock (&collection->lock);
    add_record (problems, keys, qs_collection_get (collection, i));
    g_mutex_unlock (&collection->lock);
  }

  if (problems->len == 0) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("This needs a file of problems that has their answers"));
    return;
  }

  Copy *copy = g_new (Copy, 1);
  copy->problems = g_steal_pointer (&problems);
  copy->solved = qs_go_solved_new (g_steal_pointer (&keys));
  g_task_return_pointer (task, copy, (GDestroyNotify) free_copy);
}

void
qs_go_problems_new_async (QsCollection *collection, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (collection != NULL);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, qs_go_problems_new_async);
  g_task_set_task_data (task, qs_collection_ref (collection), (GDestroyNotify) qs_collection_unref);
  g_task_run_in_thread (task, copy_in_thread);
}

QsGoExercise *
qs_go_problems_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_problems_new_async), NULL);

  g_autoptr (Copy) copy = g_task_propagate_pointer (G_TASK (result), error);
  if (copy == NULL)
    return NULL;

  QsGoProblems *self = g_object_new (QS_TYPE_GO_PROBLEMS, NULL);
  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));

  self->problems = g_array_ref (copy->problems);
  card->title = _ ("Solve Problems");
  card->count = self->problems->len;
  card->solved = g_steal_pointer (&copy->solved);
  card->allows_pass = TRUE;
  card->shows_markup = TRUE;
  card->zooms = TRUE;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), qs_go_solved_find_first_unsolved (card->solved));
  return QS_GO_EXERCISE (self);
}
