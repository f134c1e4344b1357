#include "qs-go-problems.h"

#include "qs-go-problem-words.h"
#include "qs-go-problem.h"
#include "qs-go-referee.h"
#include "qs-go-remark.h"
#include "qs-go-value.h"
#include "qs-own-problems.h"
#include "qs-sentence.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_LENGTH 200
#define MAX_TEXT_LENGTH 1500

struct _QsGoProblems {
  QsGoExercise parent_instance;

  QsGoProblemSet *set;
  GSettings *settings;

  QsLifeLabel label;
  QsLifeTask task;
  gboolean has_answers;
  gboolean is_own_mistake; /* From a game of the user's, and about the whole board. */
  gboolean is_in_tree;
  gboolean has_gone_wrong; /* The file calls a move of this try wrong. */
  QsGoPoint resistance;    /* The solver's reply, which is about to be played. */

  /* What the solver found for a problem without answers, so that starting again is instant. */
  QsLifeTask solution;
  guint solved_index;

  guint shown_index; /* Of the last problem whose answer was asked for. */
};

G_DEFINE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS_TYPE_GO_EXERCISE)

enum {
  ATTEMPTED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const QsGoNode *
get_node (const QsGoCard *card)
{
  return qs_go_game_get_node (card->game);
}

static gboolean
is_ours (QsGoProblems *self)
{
  return self->label.grade > 0;
}

static const char *
name_turn (QsGoProblems *self)
{
  return self->task.position.turn == QS_GO_BLACK ? _ ("Black to Play") : _ ("White to Play");
}

static const char *
get_demand (QsGoProblems *self)
{
  if (self->is_own_mistake)
    return _ ("This is from a game of yours. Find a better move than you did then.");
  return is_ours (self) ? qs_go_words_for_demand (self->label.theme) : "";
}

/* The current node's comment, or else @fallback. */
static void
say (QsGoProblems *self, const QsGoCard *card, QsGoExerciseState state, const char *fallback)
{
  QsGoExercise *exercise = QS_GO_EXERCISE (self);
  g_autofree char *comment =
      qs_go_shorten_text (qs_go_remark_dup_comment (get_node (card)), MAX_TEXT_LENGTH);

  if (is_ours (self))
    qs_go_exercise_set_progress (exercise, _ ("%u of %u · about %d kyu"), card->index + 1,
                                 card->count, qs_go_grade_get_kyu (self->label.grade));
  else if (self->is_own_mistake)
    qs_go_exercise_set_progress (exercise, _ ("%u of %u"), card->index + 1, card->count);
  else
    qs_go_exercise_set_progress (exercise, _ ("%u of %u · solved: %u"), card->index + 1,
                                 card->count, qs_go_solved_count (card->solved));
  qs_go_exercise_set_state (exercise, state, comment[0] != '\0' ? comment : fallback);
}

static void
ask_referee (QsGoProblems *self, QsGoPoint point, GAsyncReadyCallback callback)
{
  qs_go_referee_ask_async (self->settings, &self->task, point,
                           qs_go_exercise_get_cancellable (QS_GO_EXERCISE (self)), callback, self);
}

/* Posing */

static void
pose_solution (QsGoProblems *self, const QsGoCard *card)
{
  self->task = self->solution;
  if (self->task.answer != QS_GO_NO_POINT)
    say (self, card, QS_GO_EXERCISE_ASKING, qs_go_words_for_task (&self->task));
  else
    qs_go_exercise_set_state (
        QS_GO_EXERCISE (self), QS_GO_EXERCISE_UNJUDGED,
        _ ("The file has no answer, and Queenstone finds nothing to play for here."));
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree QsGoRuling *ruling = qs_go_referee_ask_finish (result);
  if (ruling == NULL)
    return;

  QsGoProblems *self = user_data;
  const QsGoCard *card = qs_go_exercise_get_card (user_data);

  self->solution = ruling->task;
  self->solved_index = card->index;
  pose_solution (self, card);
}

static void
name_card (QsGoProblems *self, QsGoCard *card)
{
  g_autofree char *name =
      qs_go_shorten_text (qs_go_problem_set_dup_name (self->set, card->index), MAX_NAME_LENGTH);

  /* In our own problems the side to move changes from one to the next, so it is the heading. */
  card->task = !is_ours (self) && name[0] != '\0' ? name_turn (self) : NULL;
  card->heading = g_strdup (card->task != NULL ? name : name_turn (self));
}

static void
keep_marks (QsGoProblems *self, QsGoCard *card)
{
  QsGoPoints marked;

  memset (card->marked, QS_GO_EMPTY, sizeof card->marked);
  qs_go_node_get_points (get_node (card), "TR", &self->task.first_board, &marked);
  for (int i = 0; i < marked.length && is_ours (self); i++)
    card->marked[marked.items[i]] = qs_go_board_get (&self->task.first_board, marked.items[i]);
}

static void
qs_go_problems_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  card->game = qs_go_problem_set_pose (self->set, card->index);
  qs_life_task_init (&self->task, get_node (card), qs_go_game_get_position (card->game));
  self->label = qs_life_label_read (get_node (card));
  self->has_answers = qs_go_problem_has_answers (get_node (card));
  self->is_own_mistake = qs_go_node_get (get_node (card), QS_OWN_PROBLEM_ID) != NULL;
  card->zooms = !self->is_own_mistake;
  self->is_in_tree = self->has_answers;
  self->has_gone_wrong = FALSE;
  name_card (self, card);
  keep_marks (self, card);

  if (self->has_answers) {
    say (self, card, QS_GO_EXERCISE_ASKING, get_demand (self));
  } else if (self->solved_index == card->index) {
    pose_solution (self, card);
  } else {
    ask_referee (self, QS_GO_NO_POINT, solved_cb);
    say (self, card, QS_GO_EXERCISE_BUSY, _ ("Reading it out…"));
  }
}

/* Ending */

static void
succeed (QsGoProblems *self, const QsGoCard *card, const char *fallback)
{
  g_autoptr (GError) error = NULL;

  /* A daily problem does not count as solved if its answer was shown, and so it comes back. */
  if ((!is_ours (self) && !self->is_own_mistake) || self->shown_index != card->index)
    qs_go_solved_add (card->solved, card->index, &error);
  say (self, card, QS_GO_EXERCISE_RIGHT, fallback);
  g_signal_emit (self, signals[ATTEMPTED], 0, card->index, TRUE);
  if (error != NULL)
    qs_go_exercise_set_state (QS_GO_EXERCISE (self), card->state, error->message);
}

static void
fail (QsGoProblems *self, const QsGoCard *card, const char *fallback)
{
  say (self, card, QS_GO_EXERCISE_WRONG, fallback);
  g_signal_emit (self, signals[ATTEMPTED], 0, card->index, FALSE);
}

static void
fail_plainly (QsGoProblems *self, const QsGoCard *card)
{
  const char *advice = _ ("Click the board to start again.");
  g_autofree char *words =
      is_ours (self) ? qs_sentence_join (qs_go_words_for_failure (self->label.theme), advice)
                     : g_strdup (advice);

  fail (self, card, words);
}

/* A file may go on to show why the answer works. */
static void
show_the_rest (QsGoProblems *self, const QsGoCard *card)
{
  QsGoSequence line = { 0 };
  QsGoColor color = qs_go_game_get_turn (card->game);

  for (const QsGoNode *node = get_node (card)->first_child;
       node != NULL && qs_go_node_get_move (node).color == color && line.length < QS_GO_MAX_LINE;
       node = node->first_child) {
    line.points[line.length++] = qs_go_node_get_move (node).point;
    color = qs_go_opponent (color);
  }
  qs_go_exercise_play_out (QS_GO_EXERCISE (self), &line);
}

static void
finish (QsGoProblems *self, const QsGoCard *card)
{
  if (self->has_gone_wrong) {
    fail_plainly (self, card);
    return;
  }
  show_the_rest (self, card);
  succeed (self, card, is_ours (self) ? qs_go_words_for_success (self->label.theme) : "");
}

/* Moves that the file's tree has */

static void
reply (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  qs_go_game_go_to_node (card->game, qs_go_problem_find_reply (get_node (card)));
  qs_life_position_init (&self->task.position, qs_go_game_get_position (card->game),
                         self->task.position.turn);
  self->task.n_moves++;
  if (qs_go_problem_ends_at (get_node (card)))
    finish (self, card);
  else
    say (self, card, QS_GO_EXERCISE_ASKING, NULL);
}

static void
go_on (QsGoProblems *self, const QsGoCard *card)
{
  if (qs_go_problem_ends_at (get_node (card))) {
    finish (self, card);
    return;
  }
  qs_go_exercise_after_a_moment (QS_GO_EXERCISE (self), reply);
  say (self, card, QS_GO_EXERCISE_BUSY, NULL);
}

/* Other moves, which the solver judges */

static void
resist (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  /* The game's rules may forbid a repetition that the solver allows. */
  if (qs_go_game_play (card->game, self->resistance, NULL))
    say (self, card, QS_GO_EXERCISE_ASKING, get_demand (self));
  else
    succeed (self, card, "");
}

/* The file has the last word on a move that it lists, whatever the reading says. */
static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree QsGoRuling *ruling = qs_go_referee_ask_finish (result);
  if (ruling == NULL)
    return;

  QsGoProblems *self = user_data;
  QsGoExercise *exercise = user_data;
  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  QsGoOutcome outcome = ruling->judgement.outcome;
  QsGoSequence key_point = { .length = 1, .points = { self->task.answer } };

  self->task = ruling->task;
  if (outcome == QS_GO_OUTCOME_MISSED)
    qs_go_exercise_play_out (exercise, &ruling->judgement.line);

  if (outcome == QS_GO_OUTCOME_MISSED || self->has_gone_wrong) {
    fail_plainly (self, card);
  } else if (outcome == QS_GO_OUTCOME_ON_THE_WAY) {
    self->resistance = ruling->judgement.line.points[0];
    qs_go_exercise_after_a_moment (exercise, resist);
  } else if (outcome == QS_GO_OUTCOME_REACHED) {
    gboolean is_foreign = self->has_answers && !is_ours (self);

    succeed (self, card, is_foreign ? _ ("The file has another answer, but this works too.") : "");
  } else {
    if (key_point.points[0] != QS_GO_NO_POINT)
      qs_go_exercise_play_out (exercise, &key_point);
    fail (self, card,
          self->has_answers
              ? _ ("That is not among the file’s answers.")
              : _ ("Queenstone would play elsewhere, but could not read your move out."));
  }
}

static void
compared_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree QsGoRuling *ruling = qs_go_referee_ask_finish (result);
  if (ruling == NULL)
    return;

  QsGoProblems *self = user_data;
  const QsGoCard *card = qs_go_exercise_get_card (user_data);
  g_autofree char *reproach = g_strdup_printf (_ ("That loses %.1f points."), ruling->loss);

  if (ruling->judgement.outcome == QS_GO_OUTCOME_REACHED && !self->has_gone_wrong) {
    succeed (self, card, _ ("That is about as good as the engine’s move."));
    return;
  }
  qs_go_exercise_play_out (user_data, &ruling->judgement.line);
  fail (self, card, reproach);
}

/* Any file may have the property of an own mistake, even on a board that the engine cannot take. */
static gboolean
can_compare (QsGoProblems *self)
{
  const QsGoBoard *board = &self->task.first_board;

  return MAX (board->width, board->height) <= QS_BOT_MAX_SIZE &&
         qs_go_board_contains (board, self->task.answer);
}

static void
compare_with_answer (QsGoProblems *self, const QsGoCard *card)
{
  QsBotGame game = qs_go_game_to_bot_game (card->game);

  qs_go_referee_compare_async (self->settings, &self->task, &game,
                               qs_go_exercise_get_cancellable (QS_GO_EXERCISE (self)), compared_cb,
                               self);
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), QS_GO_EXERCISE_BUSY, _ ("Analysing…"));
}

static QsGoPoint
qs_go_problems_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  if (self->has_gone_wrong)
    return QS_GO_NO_POINT;
  if (!self->is_in_tree)
    return self->task.answer;

  const QsGoNode *answer = qs_go_problem_find_answer (get_node (card));
  return answer != NULL ? qs_go_node_get_move (answer).point : QS_GO_NO_POINT;
}

static void
qs_go_problems_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoMove move = qs_go_move (qs_go_game_get_turn (card->game), point);
  const QsGoNode *known = self->is_in_tree ? qs_go_node_find_child (get_node (card), move) : NULL;
  gboolean had_gone_wrong = self->has_gone_wrong;

  self->task.answer = qs_go_problems_find_answer (exercise, card);
  self->is_in_tree = known != NULL;
  if (known != NULL && !qs_go_problem_is_good (known))
    self->has_gone_wrong = TRUE;
  if (known != NULL)
    qs_go_game_go_to_node (card->game, known);
  else
    qs_go_game_play (card->game, point, NULL);

  /* Reading takes over where a move has no reply in the tree, unless the file calls it right. */
  if (known != NULL && (!self->has_gone_wrong || !qs_go_problem_ends_at (known))) {
    go_on (self, card);
  } else if (had_gone_wrong || !qs_life_position_allows (&self->task.position, point)) {
    fail_plainly (self, card);
  } else if (self->is_own_mistake && can_compare (self)) {
    compare_with_answer (self, card);
  } else {
    ask_referee (self, point, judged_cb);
    qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, _ ("Reading it out…"));
  }
}

static void
qs_go_problems_revealed (QsGoExercise *exercise, const QsGoCard *card)
{
  QS_GO_PROBLEMS (exercise)->shown_index = card->index;
  g_signal_emit (exercise, signals[ATTEMPTED], 0, card->index, FALSE);
}

/* GObject */

static void
qs_go_problems_finalize (GObject *object)
{
  qs_go_problem_set_unref (QS_GO_PROBLEMS (object)->set);
  g_object_unref (QS_GO_PROBLEMS (object)->settings);

  G_OBJECT_CLASS (qs_go_problems_parent_class)->finalize (object);
}

static void
qs_go_problems_class_init (QsGoProblemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_problems_finalize;
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_problems_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_problems_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_problems_find_answer;
  QS_GO_EXERCISE_CLASS (klass)->revealed = qs_go_problems_revealed;

  signals[ATTEMPTED] = g_signal_new ("attempted", QS_TYPE_GO_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
qs_go_problems_init (QsGoProblems *self)
{
  self->solved_index = G_MAXUINT;
  self->shown_index = G_MAXUINT;
}

QsGoExercise *
qs_go_problems_new (QsGoProblemSet *set, QsGoSolved *solved, guint index, const char *title,
                    GSettings *settings)
{
  g_return_val_if_fail (set != NULL && index < qs_go_problem_set_get_length (set), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoProblems *self = g_object_new (QS_TYPE_GO_PROBLEMS, NULL);
  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));

  self->set = qs_go_problem_set_ref (set);
  self->settings = g_object_ref (settings);
  card->title = title;
  card->count = qs_go_problem_set_get_length (set);
  card->solved = solved;
  card->allows_pass = TRUE;
  card->shows_markup = TRUE;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), index);
  return QS_GO_EXERCISE (self);
}
