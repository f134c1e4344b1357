#include "qs-go-lessons.h"

#include "qs-go-game-properties.h"
#include "qs-go-syllabus.h"
#include "qs-sentence.h"

#include <glib/gi18n.h>

struct _QsGoLessons {
  QsGoExercise parent_instance;

  const QsGoLesson *lesson;
  guint step;
  QsGoPoint answer;    /* To the position on the board. */
  QsGoAttempt attempt; /* The learner's last. */
  QsGoSequence ahead;  /* White's reply that is due, and the answer to that. */
  QsGoGroup captured;  /* While its capture is spelt out. */
};

G_DEFINE_FINAL_TYPE (QsGoLessons, qs_go_lessons, QS_TYPE_GO_EXERCISE)

static const QsGoLessonStep *
get_step (QsGoLessons *self)
{
  return &self->lesson->steps[self->step];
}

static gboolean
has_next_step (QsGoLessons *self)
{
  return self->step + 1 < QS_GO_MAX_LESSON_STEPS &&
         self->lesson->steps[self->step + 1].goal != QS_GO_GOAL_NONE;
}

/* The move at @depth of the lesson's own line. */
static QsGoPoint
get_recorded_move (const QsGoCard *card, guint depth)
{
  const QsGoNode *node = qs_go_game_get_root (card->game);

  for (guint i = 0; i < depth; i++)
    node = node->first_child;
  return qs_go_node_get_move (node).point;
}

static void
qs_go_lessons_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoLessons *self = QS_GO_LESSONS (exercise);

  self->lesson = qs_go_syllabus_get (card->index);
  self->step = 0;
  card->game = qs_go_lesson_new_game (self->lesson);
  card->heading = g_strdup (_ (self->lesson->title));
  self->answer = get_recorded_move (card, 1);
  qs_go_exercise_set_progress (exercise, _ ("%u of %u"), card->index + 1, card->count);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_ASKING, _ (get_step (self)->task));
}

/* A right move */

static void
mark_territory (QsGoGame *game)
{
  const QsGoBoard *board = qs_go_game_get_board (game);

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++) {
    if (qs_go_board_get (board, point) != QS_GO_EMPTY)
      continue;

    QsGoColor owner = qs_go_goal_find_owner (board, point);
    if (owner != QS_GO_EMPTY)
      qs_go_game_set_mark (
          game, point,
          owner == QS_GO_BLACK ? QS_GO_MARK_BLACK_TERRITORY : QS_GO_MARK_WHITE_TERRITORY, NULL);
    board = qs_go_game_get_board (game);
  }
}

static void
play_reply (QsGoLessons *self, const QsGoCard *card, const char *task)
{
  qs_go_game_play (card->game, self->ahead.points[0], NULL);
  self->answer = self->ahead.points[1];
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), QS_GO_EXERCISE_ASKING, task);
}

static void
begin_next_step (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoLessons *self = QS_GO_LESSONS (exercise);

  self->step++;
  self->ahead.points[0] = get_recorded_move (card, 2 * self->step);
  self->ahead.points[1] = get_recorded_move (card, 2 * self->step + 1);
  play_reply (self, card, _ (get_step (self)->task));
}

static void
resist (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoLessons *self = QS_GO_LESSONS (exercise);
  const char *task = get_step (self)->task_on_the_way;

  play_reply (self, card, task != NULL ? _ (task) : _ ("White cannot get away. Capture it."));
}

static void
finish_step (QsGoLessons *self, const QsGoCard *card)
{
  if (has_next_step (self)) {
    qs_go_exercise_after_a_moment (QS_GO_EXERCISE (self), begin_next_step);
    return;
  }
  if (self->lesson->shows_territory)
    mark_territory (card->game);

  g_autoptr (GError) error = NULL;
  qs_go_solved_add (card->solved, card->index, &error);
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), QS_GO_EXERCISE_RIGHT,
                            error != NULL ? error->message : _ (self->lesson->conclusion));
}

/* One more stone of the group, in the order in which the rules engine found them. */
static void
trace (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoLessons *self = QS_GO_LESSONS (exercise);
  QsGoPoints *found = &card->traced.stones;

  if (found->length == self->captured.stones.length) {
    g_clear_pointer (&card->traced_board, g_free);
    finish_step (self, card);
    return;
  }

  qs_go_points_add (found, self->captured.stones.items[found->length]);

  g_autofree char *text = g_strdup_printf (_ ("Stones found: %d. Liberties beside them: %d."),
                                           found->length, self->captured.liberties.length);
  qs_go_exercise_after_a_moment (exercise, trace);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, text);
}

/* Returns FALSE unless @attempt takes the last liberty of its target. */
static gboolean
begin_trace (QsGoLessons *self, QsGoCard *card, const QsGoAttempt *attempt)
{
  QsGoBoard board = attempt->board;

  if (attempt->move.point == QS_GO_PASS)
    return FALSE;
  qs_go_board_set (&board, attempt->move.point, attempt->move.color);
  qs_go_board_find_group (&board, attempt->goal.target, &self->captured);
  if (self->captured.liberties.length > 0)
    return FALSE;

  card->traced_board = g_memdup2 (&board, sizeof board);
  card->traced.stones.length = 0;
  return TRUE;
}

/* A wrong move */

static const char *
describe_miss (const QsGoAttempt *attempt)
{
  switch (attempt->goal.kind) {
  case QS_GO_GOAL_KILL:
    return _ ("White makes two eyes, and lives.");
  case QS_GO_GOAL_SAVE:
    return _ ("White then captures your stones.");
  case QS_GO_GOAL_WALL_IN:
    return _ ("White walks in through the gap.");
  case QS_GO_GOAL_FILL:
    return _ ("White fills the point between the walls.");
  case QS_GO_GOAL_PASS:
    if (qs_go_goal_find_owner (&attempt->board, attempt->move.point) == QS_GO_WHITE)
      return _ ("A stone cannot live in White’s territory, and becomes a prisoner.");
    return _ ("That fills your own territory, and costs you a point.");
  default:
    return _ ("White gets more liberties.");
  }
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree QsGoJudgement *judgement = qs_go_goal_judge_finish (result);
  if (judgement == NULL)
    return;

  QsGoLessons *self = user_data;
  QsGoExercise *exercise = user_data;

  if (judgement->outcome == QS_GO_OUTCOME_REACHED) {
    finish_step (self, qs_go_exercise_get_card (exercise));
  } else if (judgement->outcome == QS_GO_OUTCOME_ON_THE_WAY) {
    self->ahead = judgement->line;
    qs_go_exercise_after_a_moment (exercise, resist);
  } else {
    g_autofree char *text =
        qs_sentence_join (describe_miss (&self->attempt), _ ("Click the board to try again."));

    qs_go_exercise_play_out (exercise, &judgement->line);
    qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_WRONG, text);
  }
}

static void
qs_go_lessons_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoLessons *self = QS_GO_LESSONS (exercise);

  self->attempt = (QsGoAttempt){
    .board = *qs_go_game_get_board (card->game),
    .move = qs_go_move (QS_GO_BLACK, point),
    .answer = self->answer,
    .goal = qs_go_lesson_step_get_goal (get_step (self)),
  };
  qs_go_game_play (card->game, point, NULL);

  if (self->lesson->spells_out_capture && begin_trace (self, card, &self->attempt)) {
    trace (exercise, card);
    return;
  }
  qs_go_goal_judge_async (&self->attempt, qs_go_exercise_get_cancellable (exercise), judged_cb,
                          self);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, NULL);
}

static QsGoPoint
qs_go_lessons_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  return QS_GO_LESSONS (exercise)->answer;
}

static void
qs_go_lessons_class_init (QsGoLessonsClass *klass)
{
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_lessons_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_lessons_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_lessons_find_answer;
}

static void
qs_go_lessons_init (QsGoLessons *self)
{
}

QsGoExercise *
qs_go_lessons_new (void)
{
  QsGoExercise *exercise = g_object_new (QS_TYPE_GO_LESSONS, NULL);
  QsGoCard *card = qs_go_exercise_get_card (exercise);
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < qs_go_syllabus_get_length (); i++)
    g_ptr_array_add (keys, qs_go_lesson_dup_key (qs_go_syllabus_get (i)));

  card->title = _ ("Learn the Rules");
  card->count = keys->len;
  card->solved = qs_go_solved_new (keys);
  card->shows_markup = TRUE;
  card->allows_pass = TRUE;
  qs_go_exercise_go_to (exercise, qs_go_solved_find_first_unsolved (card->solved));
  return exercise;
}
