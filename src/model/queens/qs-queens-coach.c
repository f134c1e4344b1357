#include "qs-queens-coach.h"

#include <glib/gi18n.h>

struct _QsQueensCoach {
  GObject parent_instance;

  QsQueensGame *game;
  QsQueensCoachState state;
  QsQueensHint hint;
  GCancellable *work;
};

G_DEFINE_FINAL_TYPE (QsQueensCoach, qs_queens_coach, G_TYPE_OBJECT)

enum {
  CHANGED,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct Job Job;

/* All that a thread needs, and what it finds. */
struct Job {
  void (*work) (Job *job, GCancellable *cancellable);
  void (*report) (QsQueensCoach *self, const Job *job);

  QsQueensProgress progress;
  QsQueensPuzzleSpec spec;
  QsQueensHint hint;
  gboolean succeeded;
};

static void
set_state (QsQueensCoach *self, QsQueensCoachState state)
{
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  self->state = state;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  ((Job *) job)->work (job, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* The task holds no reference, and a coach that goes away cancels it. */
static void
worked_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    job->report (self, job);
}

static void
start (QsQueensCoach *self, QsQueensCoachState state, const Job *job)
{
  set_state (self, state);
  self->work = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->work, worked_cb, self);
  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), g_free);
  g_task_run_in_thread (task, work_in_thread);
}

/* The jobs */

static void
generate (Job *job, GCancellable *cancellable)
{
  job->progress.puzzle = qs_queens_generate (&job->spec);
  job->succeeded = qs_queens_grade (&job->progress.puzzle, QS_QUEENS_HARD) == job->spec.grade;
}

static void
report_generated (QsQueensCoach *self, const Job *job)
{
  qs_queens_game_start (self->game, &job->progress.puzzle, job->progress.day);
  if (!job->succeeded)
    set_state (self, QS_QUEENS_COACH_GRADE_UNAVAILABLE);
}

static void
finish (Job *job, GCancellable *cancellable)
{
  QsQueensSet solution;

  job->succeeded =
      qs_queens_finish (&job->progress.puzzle, &job->progress.queens, &solution, cancellable);
}

static void
report_checked (QsQueensCoach *self, const Job *job)
{
  set_state (self, job->succeeded ? QS_QUEENS_COACH_CAN_FINISH : QS_QUEENS_COACH_CANNOT_FINISH);
}

static void
report_if_hopeless (QsQueensCoach *self, const Job *job)
{
  set_state (self, job->succeeded ? QS_QUEENS_COACH_IDLE : QS_QUEENS_COACH_CANNOT_FINISH);
}

static void
report_opened (QsQueensCoach *self, const Job *job)
{
  if (job->succeeded) {
    qs_queens_game_start (self->game, &job->progress.puzzle, 0);
  } else {
    set_state (self, QS_QUEENS_COACH_IDLE);
    g_signal_emit (self, signals[FAILED], 0,
                   _ ("That board has no solution, so the ID may be mistyped"));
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

static void
qs_queens_coach_dispose (GObject *object)
{
  QsQueensCoach *self = QS_QUEENS_COACH (object);

  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_queens_coach_parent_class)->dispose (object);
}

static void
qs_queens_coach_class_init (QsQueensCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_coach_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_QUEENS_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", QS_TYPE_QUEENS_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_queens_coach_init (QsQueensCoach *self)
{
}

QsQueensCoach *
qs_queens_coach_new (QsQueensGame *game)
{
  QsQueensCoach *self = g_object_new (QS_TYPE_QUEENS_COACH, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (qs_queens_coach_cancel), self,
                           G_CONNECT_SWAPPED);
  return self;
}

QsQueensCoachState
qs_queens_coach_get_state (QsQueensCoach *self)
{
  return self->state;
}

void
qs_queens_coach_set_puzzle (QsQueensCoach *self, const QsQueensPuzzleSpec *spec, guint32 day)
{
  start (self, QS_QUEENS_COACH_PREPARING,
         &(Job){ generate, report_generated, .progress.day = day, .spec = *spec });
}

void
qs_queens_coach_set_daily_puzzle (QsQueensCoach *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  QsQueensPuzzleSpec spec = qs_queens_puzzle_spec_for_day (now);
  GDate today = { 0 };

  g_date_set_time_t (&today, g_date_time_to_unix (now));
  qs_queens_coach_set_puzzle (self, &spec, g_date_get_julian (&today));
}

void
qs_queens_coach_open_id (QsQueensCoach *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  QsQueensPuzzle puzzle;

  if (!qs_queens_puzzle_from_id (&puzzle, id, &error)) {
    g_signal_emit (self, signals[FAILED], 0, error->message);
  } else if (puzzle.has_regions) {
    start (self, QS_QUEENS_COACH_PREPARING,
           &(Job){ finish, report_opened, .progress.puzzle = puzzle });
  } else {
    qs_queens_game_start (self->game, &puzzle, 0);
    start (self, QS_QUEENS_COACH_SEARCHING,
           &(Job){ finish, report_if_hopeless, .progress.puzzle = puzzle });
  }
}

void
qs_queens_coach_check (QsQueensCoach *self)
{
  start (self, QS_QUEENS_COACH_SEARCHING,
         &(Job){ finish, report_checked, .progress = *qs_queens_game_get_progress (self->game) });
}

void
qs_queens_coach_find_hint (QsQueensCoach *self)
{
  start (self, QS_QUEENS_COACH_SEARCHING,
         &(Job){ find_hint, report_hint, .progress = *qs_queens_game_get_progress (self->game) });
}

void
qs_queens_coach_cancel (QsQueensCoach *self)
{
  set_state (self, QS_QUEENS_COACH_IDLE);
}

const QsQueensHint *
qs_queens_coach_get_hint (QsQueensCoach *self)
{
  return self->state == QS_QUEENS_COACH_HINTING ? &self->hint : NULL;
}

void
qs_queens_coach_follow_hint (QsQueensCoach *self)
{
  const QsQueensHint *hint = qs_queens_coach_get_hint (self);

  g_return_if_fail (hint != NULL && hint->kind != QS_QUEENS_HINT_NOTHING);

  if (hint->kind == QS_QUEENS_HINT_REMOVE_QUEEN || hint->kind == QS_QUEENS_HINT_PLACE_QUEEN)
    qs_queens_game_toggle_queen (self->game, qs_queens_set_get_first (&hint->targets));
  else
    qs_queens_game_set_marks (self->game, &hint->targets, hint->kind == QS_QUEENS_HINT_ADD_MARKS,
                              FALSE);
}
