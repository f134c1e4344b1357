#include "qs-go-problems.h"

#include "qs-go-game-properties.h"
#include "qs-go-problem.h"
#include "qs-go-solved.h"
#include "qs-go-value.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 200
#define MAX_TEXT_LENGTH 1500

/* As text, so that neither an attempt nor an edit of the original can change it. */
typedef struct {
  char *record;
  guint index; /* Among the problems of that record. */
  char *key;
} Problem;

struct _QsGoProblems {
  QsGoExercise parent_instance;

  GArray *problems;
  GHashTable *solved;

  QsGoColor solver;
  gboolean has_gone_wrong;
  QsGoGroup captured; /* While its capture is spelt out. */
};

G_DEFINE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS_TYPE_GO_EXERCISE)

static const Problem *
get_problem (QsGoProblems *self, guint index)
{
  return &g_array_index (self->problems, Problem, index);
}

static gboolean
is_solved (QsGoProblems *self, guint index)
{
  return g_hash_table_contains (self->solved, get_problem (self, index)->key);
}

/* The current node's comment, or else @fallback. */
static void
say (QsGoProblems *self, const QsGoCard *card, QsGoExerciseState state, const char *fallback)
{
  g_autofree char *comment = qs_go_node_dup_text (qs_go_game_get_node (card->game), "C");
  g_autoptr (GString) text = g_string_new (qs_go_shorten_text (comment, MAX_TEXT_LENGTH));
  guint n_solved = 0;

  for (guint i = 0; i < card->count; i++)
    if (is_solved (self, i))
      n_solved++;
  qs_go_exercise_set_progress (QS_GO_EXERCISE (self), _ ("%u of %u · solved: %u"), card->index + 1,
                               card->count, n_solved);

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
finish (QsGoProblems *self, const QsGoCard *card)
{
  const char *key = get_problem (self, card->index)->key;
  g_autoptr (GError) error = NULL;

  if (!self->has_gone_wrong && g_hash_table_add (self->solved, g_strdup (key)))
    qs_go_solved_add (key, &error);
  say (self, card, self->has_gone_wrong ? QS_GO_EXERCISE_WRONG : QS_GO_EXERCISE_RIGHT,
       self->has_gone_wrong ? _ ("Click the board to start again.") : "");

  if (error != NULL) {
    g_autofree char *message =
        g_strdup_printf (_ ("Could not remember that this is solved. %s."), error->message);

    qs_go_exercise_set_state (QS_GO_EXERCISE (self), card->state, message);
  }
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

/* One more stone of the group, in the order in which the rules engine found them. */
static void
trace (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoPoints *found = &card->traced.stones;

  if (found->length == self->captured.stones.length) {
    g_clear_pointer (&card->traced_board, g_free);
    go_on (self, card);
    return;
  }

  qs_go_points_add (found, self->captured.stones.items[found->length]);

  g_autofree char *text = g_strdup_printf (_ ("Stones found: %d. Liberties beside them: %d."),
                                           found->length, self->captured.liberties.length);
  qs_go_exercise_after_a_moment (exercise, trace);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, text);
}

static gboolean
begin_trace (QsGoProblems *self, QsGoCard *card, QsGoMove move)
{
  QsGoBoard board = *qs_go_game_get_board (card->game);
  QsGoBoard after = board;
  QsGoCapture capture;

  if (qs_go_board_get (&board, move.point) != QS_GO_EMPTY)
    return FALSE;
  qs_go_board_play (&after, move, &capture);
  if (capture.stones.length == 0)
    return FALSE;

  qs_go_board_set (&board, move.point, move.color);
  qs_go_board_find_group (&board, capture.stones.items[0], &self->captured);
  card->traced_board = g_memdup2 (&board, sizeof board);
  card->traced.stones.length = 0;
  return TRUE;
}

static void
qs_go_problems_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoMove move = { .color = qs_go_game_get_turn (card->game), .point = point };
  const QsGoNode *known = qs_go_node_find_child (qs_go_game_get_node (card->game), move);
  gboolean traces = known != NULL && qs_go_node_get (known, QS_GO_TRACE_ID) != NULL &&
                    begin_trace (self, card, move);

  if (known == NULL || !qs_go_problem_is_good (known))
    self->has_gone_wrong = TRUE;
  if (known != NULL)
    qs_go_game_go_to_node (card->game, known);
  else
    qs_go_game_play (card->game, point, NULL);

  if (traces)
    trace (exercise, card);
  else
    go_on (self, card);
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
  g_hash_table_unref (QS_GO_PROBLEMS (object)->solved);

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
  g_free (problem->key);
}

static void
add_record (GArray *problems, const QsRecord *record)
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
    Problem problem = {
      .record = g_ref_string_acquire (shared),
      .index = i,
      .key = qs_go_problem_dup_key (starts->pdata[i]),
    };

    g_array_append_val (problems, problem);
  }
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  QsCollection *collection = data;
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (Problem));

  g_array_set_clear_func (problems, clear_problem);
  for (guint i = 0; i < collection->records->len; i++) {
    if (g_task_return_error_if_cancelled (task))
      return;

    g_mutex_lock (&collection->lock);
    add_record (problems, qs_collection_get (collection, i));
    g_mutex_unlock (&collection->lock);
  }

  if (problems->len == 0)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("This needs a file of problems that has their answers"));
  else
    g_task_return_pointer (task, g_steal_pointer (&problems), (GDestroyNotify) g_array_unref);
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

/* If all are solved, that is the first of all. */
static guint
find_first_unsolved (QsGoProblems *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (!is_solved (self, i))
      return i;
  return 0;
}

QsGoExercise *
qs_go_problems_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, qs_go_problems_new_async), NULL);

  GArray *problems = g_task_propagate_pointer (G_TASK (result), error);
  if (problems == NULL)
    return NULL;

  QsGoProblems *self = g_object_new (QS_TYPE_GO_PROBLEMS, NULL);
  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));

  self->problems = problems;
  self->solved = qs_go_solved_load ();
  card->count = problems->len;
  card->shows_markup = TRUE;
  card->zooms = TRUE;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), find_first_unsolved (self));
  return QS_GO_EXERCISE (self);
}
