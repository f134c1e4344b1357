#include "qs-queens-game.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEFAULT_SIZE 8
#define SECONDS_BETWEEN_SAVES 10

struct _QsQueensGame {
  GObject parent_instance;

  QsQueensProgress now;
  QsQueensGrade grade;
  GArray *past; /* Of QsQueensProgress, like the future, with the nearest last. */
  GArray *future;

  int n_viewers;
  guint tick_source;

  GThreadPool *writer; /* One thread, so that saves land in order. */
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (QsQueensGame, qs_queens_game, G_TYPE_OBJECT)

enum {
  CHANGED,
  TICKED,
  SOLVED,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Saving */

static void
save_in_thread (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (qs_queens_progress_save (g_task_get_task_data (task), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* One report is enough until a save has worked again. */
static void
saved_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  QsQueensGame *self = QS_QUEENS_GAME (object);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->has_failed) {
    g_autofree char *message =
        g_strdup_printf (_ ("Could not keep the puzzle. %s."), error->message);

    g_signal_emit (self, signals[FAILED], 0, message);
  }
  self->has_failed = error != NULL;
}

static void
save (QsQueensGame *self)
{
  GTask *task = g_task_new (self, NULL, saved_cb, NULL);

  if (self->writer == NULL)
    self->writer = g_thread_pool_new (save_in_thread, NULL, 1, FALSE, NULL);
  g_task_set_task_data (task, g_memdup2 (&self->now, sizeof self->now), g_free);
  g_thread_pool_push (self->writer, task, NULL);
}

/* The timer */

static gboolean
tick_cb (gpointer user_data)
{
  QsQueensGame *self = user_data;

  if (++self->now.seconds % SECONDS_BETWEEN_SAVES == 0)
    save (self);
  g_signal_emit (self, signals[TICKED], 0);
  return G_SOURCE_CONTINUE;
}

static void
update_timer (QsQueensGame *self)
{
  gboolean begun = self->now.seconds > 0 || !qs_queens_set_is_empty (&self->now.queens) ||
                   !qs_queens_set_is_empty (&self->now.marks);

  if (self->n_viewers == 0 || !begun || qs_queens_game_is_solved (self))
    g_clear_handle_id (&self->tick_source, g_source_remove);
  else if (self->tick_source == 0)
    self->tick_source = g_timeout_add (1000, tick_cb, self);
}

/* Editing */

static void
show (QsQueensGame *self, const QsQueensProgress *progress)
{
  if (!qs_queens_puzzle_equal (&progress->puzzle, &self->now.puzzle))
    self->grade = qs_queens_grade (&progress->puzzle, QS_QUEENS_HARD);
  self->now = *progress;
  update_timer (self);
  save (self);
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[TICKED], 0);
}

static void
edit (QsQueensGame *self, const QsQueensProgress *progress, gboolean joined)
{
  if (!joined)
    g_array_append_val (self->past, self->now);
  g_array_set_size (self->future, 0);
  show (self, progress);
}

/* Time that was spent on a puzzle stays spent. */
static void
travel (QsQueensGame *self, GArray *from, GArray *to)
{
  g_return_if_fail (from->len > 0);

  QsQueensProgress there = g_array_index (from, QsQueensProgress, from->len - 1);

  if (qs_queens_puzzle_equal (&there.puzzle, &self->now.puzzle)) {
    there.seconds = MAX (there.seconds, self->now.seconds);
    there.n_hints = MAX (there.n_hints, self->now.n_hints);
  }
  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, self->now);
  show (self, &there);
}

static void
qs_queens_game_finalize (GObject *object)
{
  QsQueensGame *self = QS_QUEENS_GAME (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (self->writer != NULL)
    g_thread_pool_free (self->writer, FALSE, FALSE);
  g_array_unref (self->past);
  g_array_unref (self->future);

  G_OBJECT_CLASS (qs_queens_game_parent_class)->finalize (object);
}

static void
qs_queens_game_class_init (QsQueensGameClass *klass)
{
  static const char *const names[] = { "changed", "ticked", "solved", "failed" };

  G_OBJECT_CLASS (klass)->finalize = qs_queens_game_finalize;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], QS_TYPE_QUEENS_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, i == FAILED, G_TYPE_STRING);
}

static void
qs_queens_game_init (QsQueensGame *self)
{
  self->now.puzzle.size = DEFAULT_SIZE;
  self->past = g_array_new (FALSE, FALSE, sizeof (QsQueensProgress));
  self->future = g_array_new (FALSE, FALSE, sizeof (QsQueensProgress));
}

QsQueensGame *
qs_queens_game_new (GError **error)
{
  QsQueensGame *self = g_object_new (QS_TYPE_QUEENS_GAME, NULL);

  qs_queens_progress_load (&self->now, error);
  self->grade = qs_queens_grade (&self->now.puzzle, QS_QUEENS_HARD);
  return self;
}

const QsQueensProgress *
qs_queens_game_get_progress (QsQueensGame *self)
{
  return &self->now;
}

QsQueensGrade
qs_queens_game_get_grade (QsQueensGame *self)
{
  return self->grade;
}

QsQueensSet
qs_queens_game_get_all_queens (QsQueensGame *self)
{
  QsQueensSet queens = self->now.queens;

  qs_queens_set_unite (&queens, &self->now.puzzle.givens);
  return queens;
}

gboolean
qs_queens_game_is_solved (QsQueensGame *self)
{
  QsQueensSet queens = qs_queens_game_get_all_queens (self);

  return qs_queens_set_count (&queens) == self->now.puzzle.size &&
         !qs_queens_has_conflict (&self->now.puzzle, &self->now.queens);
}

void
qs_queens_game_start (QsQueensGame *self, const QsQueensPuzzle *puzzle, guint32 day)
{
  if (qs_queens_puzzle_equal (puzzle, &self->now.puzzle) && !qs_queens_game_is_solved (self))
    g_signal_emit (self, signals[CHANGED], 0);
  else
    edit (self, &(QsQueensProgress){ .puzzle = *puzzle, .day = day }, FALSE);
}

void
qs_queens_game_clear (QsQueensGame *self)
{
  QsQueensProgress next = self->now;

  next.queens = next.marks = (QsQueensSet){ 0 };
  edit (self, &next, FALSE);
}

QsQueensMoveResult
qs_queens_game_toggle_queen (QsQueensGame *self, QsQueensSquare square)
{
  QsQueensProgress next = self->now;
  QsQueensSet queens = qs_queens_game_get_all_queens (self);
  gboolean placing = !qs_queens_set_has (&queens, square);

  if (qs_queens_set_has (&next.puzzle.givens, square))
    return QS_QUEENS_MOVE_ON_GIVEN;
  if (placing && qs_queens_set_count (&queens) == next.puzzle.size)
    return QS_QUEENS_MOVE_NO_QUEEN_LEFT;

  qs_queens_set_put (&next.queens, square, placing);
  qs_queens_set_put (&next.marks, square, FALSE);
  edit (self, &next, FALSE);
  if (qs_queens_game_is_solved (self))
    g_signal_emit (self, signals[SOLVED], 0);
  return QS_QUEENS_MOVE_MADE;
}

void
qs_queens_game_set_marks (QsQueensGame *self, const QsQueensSet *squares, gboolean marked,
                          gboolean joined)
{
  QsQueensProgress next = self->now;
  QsQueensSet queens = qs_queens_game_get_all_queens (self);

  (marked ? qs_queens_set_unite : qs_queens_set_subtract) (&next.marks, squares);
  qs_queens_set_subtract (&next.marks, &queens);
  if (memcmp (&next.marks, &self->now.marks, sizeof next.marks) != 0 &&
      !qs_queens_game_is_solved (self))
    edit (self, &next, joined);
}

void
qs_queens_game_count_hint (QsQueensGame *self)
{
  self->now.n_hints++;
  save (self);
}

gboolean
qs_queens_game_can_undo (QsQueensGame *self)
{
  return self->past->len > 0;
}

gboolean
qs_queens_game_can_redo (QsQueensGame *self)
{
  return self->future->len > 0;
}

void
qs_queens_game_undo (QsQueensGame *self)
{
  travel (self, self->past, self->future);
}

void
qs_queens_game_redo (QsQueensGame *self)
{
  travel (self, self->future, self->past);
}

void
qs_queens_game_add_viewer (QsQueensGame *self)
{
  self->n_viewers++;
  update_timer (self);
}

void
qs_queens_game_remove_viewer (QsQueensGame *self)
{
  if (self->tick_source != 0)
    save (self);
  self->n_viewers--;
  update_timer (self);
}

void
qs_queens_game_flush (QsQueensGame *self)
{
  if (self->tick_source != 0)
    save (self);
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}
