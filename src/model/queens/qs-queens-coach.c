#include "qs-queens-coach.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-queens-answer.h"
#include "qs-task.h"
#include "qs-today.h"

G_DEFINE_ENUM_TYPE (QsQueensCoachState, qs_queens_coach_state,
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_IDLE, "idle"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_PREPARING, "preparing"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_SEARCHING, "searching"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_HINTING, "hinting"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_CAN_FINISH, "can-finish"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_CANNOT_FINISH, "cannot-finish"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_COACH_GRADE_UNAVAILABLE, "grade-unavailable"))

struct _QsQueensCoach {
  GObject parent_instance;

  QsQueensGame *game;
  QsQueensCoachState state;
  QsQueensHint hint;         /* Valid while it is hinting. */
  GCancellable *cancellable; /* Of the job that is running, or NULL. */
};

G_DEFINE_FINAL_TYPE (QsQueensCoach, qs_queens_coach, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_BUSY,
  PROP_HINT,
  PROP_CAN_FOLLOW_HINT,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  REFUSED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct Job Job;

/* A copy of all that a thread needs, and room for what it finds. */
struct Job {
  void (*run) (Job *job, GCancellable *cancellable);  /* In the thread. */
  void (*done) (QsQueensCoach *self, const Job *job); /* Afterwards, unless it was cancelled. */

  QsQueensProgress progress;
  QsQueensPuzzleSpec spec;
  guint32 today;

  QsQueensGrade grade;
  gboolean solvable;
  QsQueensHint hint;
};

static void start_job (QsQueensCoach *self, QsQueensCoachState state, const Job *job);

static void
set_state (QsQueensCoach *self, QsQueensCoachState state)
{
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  qs_cancellable_clear (&self->cancellable);
  self->state = state;
  qs_notifier_end_operation (notifier);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;

  job->run (job, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* The task holds no reference to the coach, which cancels it if it goes away. */
static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, start_job));

  QsQueensCoach *self = user_data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    job->done (self, job);
}

static void
start_job (QsQueensCoach *self, QsQueensCoachState state, const Job *job)
{
  set_state (self, state);
  self->cancellable = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, job_done_cb, self);

  g_task_set_source_tag (task, start_job);
  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), g_free);
  qs_task_run_in_background (task, run_in_thread);
}

/* The jobs */

/* A game that has the puzzle already emits no "board-changed", so the state is set here too. */
static void
start_game (QsQueensCoach *self, const QsQueensPuzzle *puzzle, guint32 day)
{
  qs_queens_game_start (self->game, puzzle, day);
  set_state (self, QS_QUEENS_COACH_IDLE);
}

static void
generate (Job *job, GCancellable *cancellable)
{
  job->progress.puzzle = qs_queens_generate (&job->spec);
  job->grade = qs_queens_grade (&job->progress.puzzle, QS_QUEENS_EXPERT);
}

static void
start_generated_puzzle (QsQueensCoach *self, const Job *job)
{
  start_game (self, &job->progress.puzzle, job->progress.day);
  if (job->grade != job->spec.grade)
    set_state (self, QS_QUEENS_COACH_GRADE_UNAVAILABLE);
}

static void
solve (Job *job, GCancellable *cancellable)
{
  QsQueensSet solution;

  job->solvable =
      qs_queens_finish (&job->progress.puzzle, &job->progress.queens, &solution, cancellable);
}

/* Today's puzzle counts as the day's even if it is opened by its ID, as from a friend's result. */
static void
solve_and_date (Job *job, GCancellable *cancellable)
{
  QsQueensPuzzleSpec spec = qs_queens_puzzle_spec_for_day (job->today);

  solve (job, cancellable);
  if (job->solvable && spec.size == job->progress.puzzle.size) {
    QsQueensPuzzle daily = qs_queens_generate (&spec);

    if (qs_queens_puzzle_equal (&daily, &job->progress.puzzle))
      job->progress.day = job->today;
  }
}

static void
report_whether_solvable (QsQueensCoach *self, const Job *job)
{
  set_state (self, job->solvable ? QS_QUEENS_COACH_CAN_FINISH : QS_QUEENS_COACH_CANNOT_FINISH);
}

static void
report_if_unsolvable (QsQueensCoach *self, const Job *job)
{
  set_state (self, job->solvable ? QS_QUEENS_COACH_IDLE : QS_QUEENS_COACH_CANNOT_FINISH);
}

static void
start_if_solvable (QsQueensCoach *self, const Job *job)
{
  if (job->solvable) {
    start_game (self, &job->progress.puzzle, job->progress.day);
  } else {
    set_state (self, QS_QUEENS_COACH_IDLE);
    g_signal_emit (self, signals[REFUSED], 0, &job->progress.puzzle);
  }
}

static void
find_hint (Job *job, GCancellable *cancellable)
{
  job->hint = qs_queens_find_hint (&job->progress.puzzle, &job->progress.queens,
                                   &job->progress.marks, cancellable);
}

static void
report_hint (QsQueensCoach *self, const Job *job)
{
  self->hint = job->hint;
  if (job->hint.kind != QS_QUEENS_HINT_NOTHING)
    qs_queens_game_count_hint (self->game);
  set_state (self, QS_QUEENS_COACH_HINTING);
}

/* GObject */

static void
qs_queens_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensCoach *self = QS_QUEENS_COACH (object);

  switch (id) {
  case PROP_STATE:
    g_value_set_enum (value, self->state);
    break;
  case PROP_BUSY:
    g_value_set_boolean (value, qs_queens_coach_is_busy (self));
    break;
  case PROP_HINT:
    g_value_set_pointer (value, (gpointer) qs_queens_coach_get_hint (self));
    break;
  case PROP_CAN_FOLLOW_HINT:
    g_value_set_boolean (value, qs_queens_coach_can_follow_hint (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_coach_dispose (GObject *object)
{
  QsQueensCoach *self = QS_QUEENS_COACH (object);

  qs_cancellable_clear (&self->cancellable);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_queens_coach_parent_class)->dispose (object);
}

static void
qs_queens_coach_class_init (QsQueensCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_coach_get_property;
  object_class->dispose = qs_queens_coach_dispose;

  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, QS_TYPE_QUEENS_COACH_STATE,
                                              QS_QUEENS_COACH_IDLE, QS_PARAM_READABLE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_CAN_FOLLOW_HINT] =
      g_param_spec_boolean ("can-follow-hint", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[REFUSED] = g_signal_new ("refused", QS_TYPE_QUEENS_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qs_queens_coach_init (QsQueensCoach *self)
{
  self->state = QS_QUEENS_COACH_IDLE;
}

QsQueensCoach *
qs_queens_coach_new (QsQueensGame *game)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  QsQueensCoach *self = g_object_new (QS_TYPE_QUEENS_COACH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (qs_queens_coach_cancel), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsQueensCoachState
qs_queens_coach_get_state (QsQueensCoach *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (self), QS_QUEENS_COACH_IDLE);

  return self->state;
}

gboolean
qs_queens_coach_is_busy (QsQueensCoach *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (self), FALSE);

  return self->state == QS_QUEENS_COACH_PREPARING || self->state == QS_QUEENS_COACH_SEARCHING;
}

void
qs_queens_coach_start_puzzle (QsQueensCoach *self, const QsQueensPuzzleSpec *spec)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));
  g_return_if_fail (spec != NULL);

  if (spec->grade == QS_QUEENS_UNGRADED) {
    start_game (self, &(QsQueensPuzzle){ .size = spec->size }, 0);
    return;
  }

  Job job = { .run = generate, .done = start_generated_puzzle, .spec = *spec };

  start_job (self, QS_QUEENS_COACH_PREPARING, &job);
}

void
qs_queens_coach_open_day (QsQueensCoach *self, guint32 day)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));

  if (qs_queens_game_resume_day (self->game, day)) {
    set_state (self, QS_QUEENS_COACH_IDLE);
    return;
  }

  Job job = {
    .run = generate,
    .done = start_generated_puzzle,
    .spec = qs_queens_puzzle_spec_for_day (day),
    .progress.day = day,
  };

  start_job (self, QS_QUEENS_COACH_PREPARING, &job);
}

void
qs_queens_coach_open (QsQueensCoach *self, const QsQueensPuzzle *puzzle)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));
  g_return_if_fail (puzzle != NULL);

  guint32 day = qs_queens_history_find_day_of (qs_queens_game_get_history (self->game), puzzle);
  Job job = { .progress.puzzle = *puzzle, .today = qs_get_today () };

  if (day != 0) {
    qs_queens_coach_open_day (self, day);
  } else if (puzzle->has_regions) {
    job.run = solve_and_date;
    job.done = start_if_solvable;
    start_job (self, QS_QUEENS_COACH_PREPARING, &job);
  } else {
    start_game (self, &job.progress.puzzle, 0);
    job.run = solve;
    job.done = report_if_unsolvable;
    start_job (self, QS_QUEENS_COACH_SEARCHING, &job);
  }
}

void
qs_queens_coach_check (QsQueensCoach *self)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));

  Job job = {
    .run = solve,
    .done = report_whether_solvable,
    .progress = *qs_queens_game_get_progress (self->game),
  };

  start_job (self, QS_QUEENS_COACH_SEARCHING, &job);
}

void
qs_queens_coach_find_hint (QsQueensCoach *self)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));

  Job job = {
    .run = find_hint,
    .done = report_hint,
    .progress = *qs_queens_game_get_progress (self->game),
  };

  start_job (self, QS_QUEENS_COACH_SEARCHING, &job);
}

void
qs_queens_coach_cancel (QsQueensCoach *self)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));

  set_state (self, QS_QUEENS_COACH_IDLE);
}

const QsQueensHint *
qs_queens_coach_get_hint (QsQueensCoach *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (self), NULL);

  return self->state == QS_QUEENS_COACH_HINTING ? &self->hint : NULL;
}

gboolean
qs_queens_coach_can_follow_hint (QsQueensCoach *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (self), FALSE);

  return self->state == QS_QUEENS_COACH_HINTING && self->hint.kind != QS_QUEENS_HINT_NOTHING;
}

void
qs_queens_coach_follow_hint (QsQueensCoach *self)
{
  g_return_if_fail (QS_IS_QUEENS_COACH (self));
  g_return_if_fail (qs_queens_coach_can_follow_hint (self));

  switch (self->hint.kind) {
  case QS_QUEENS_HINT_PLACE_QUEEN:
  case QS_QUEENS_HINT_REMOVE_QUEEN:
    qs_queens_game_toggle_queen (self->game, qs_queens_set_get_first (&self->hint.targets));
    break;
  case QS_QUEENS_HINT_ADD_MARKS:
    qs_queens_game_set_marks (self->game, &self->hint.targets, TRUE, FALSE);
    break;
  case QS_QUEENS_HINT_REMOVE_MARK:
    qs_queens_game_set_marks (self->game, &self->hint.targets, FALSE, FALSE);
    break;
  case QS_QUEENS_HINT_NOTHING:
    break;
  }
}
