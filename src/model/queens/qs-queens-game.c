#include "qs-queens-game.h"

#include "qs-notifier.h"
#include "qs-queens-autosave.h"
#include "qs-today.h"

#define DEFAULT_SIZE 8
#define SECONDS_BETWEEN_SAVES 10

G_DEFINE_ENUM_TYPE (QsQueensGrade, qs_queens_grade, G_DEFINE_ENUM_VALUE (QS_QUEENS_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_HARD, "hard"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_EXPERT, "expert"),
                    G_DEFINE_ENUM_VALUE (QS_QUEENS_UNGRADED, "ungraded"))

struct _QsQueensGame {
  GObject parent_instance;

  QsQueensProgress progress;
  QsQueensGrade grade;
  GArray *undo_stack; /* Both of QsQueensProgress. */
  GArray *redo_stack;
  QsQueensAutosave *autosave;

  QsQueensHistory *history;
  gboolean has_best_time;
  guint32 begun_day;
  guint streak;

  int n_viewers;
  guint timer;
};

G_DEFINE_FINAL_TYPE (QsQueensGame, qs_queens_game, G_TYPE_OBJECT)

enum {
  PROP_PUZZLE = 1,
  PROP_SIZE,
  PROP_GRADE,
  PROP_DAY,
  PROP_N_QUEENS,
  PROP_SOLVED,
  PROP_SECONDS,
  PROP_N_HINTS,
  PROP_STREAK,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_CLEAR,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  BOARD_CHANGED,
  COMPLETED,
  SAVE_FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
save (QsQueensGame *self)
{
  qs_queens_autosave_schedule (self->autosave, &self->progress,
                               qs_queens_history_take_changes (self->history));
}

static void
update_streak (QsQueensGame *self, guint32 today)
{
  self->streak = qs_queens_history_tally (self->history, today).streak;
}

/* A puzzle whose queens are all given is solved from the start, and by no move. */
static gboolean
is_solved_by_player (QsQueensGame *self)
{
  return qs_queens_game_is_solved (self) && !qs_queens_set_is_empty (&self->progress.queens);
}

static void
save_failed_cb (QsQueensGame *self, const char *message)
{
  g_signal_emit (self, signals[SAVE_FAILED], 0, message);
}

/* The timer */

static gboolean
timer_cb (gpointer user_data)
{
  QsQueensGame *self = user_data;

  self->progress.seconds++;
  if (self->progress.seconds % SECONDS_BETWEEN_SAVES == 0)
    save (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
  return G_SOURCE_CONTINUE;
}

static void
update_timer (QsQueensGame *self)
{
  gboolean begun = self->progress.seconds > 0 || qs_queens_game_can_clear (self);

  if (self->n_viewers == 0 || !begun || qs_queens_game_is_solved (self))
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add (1000, timer_cb, self);
}

/* Editing */

static QsQueensSet
find_changed_squares (const QsQueensProgress *a, const QsQueensProgress *b)
{
  QsQueensSet changed;

  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    changed.rows[row] =
        (a->queens.rows[row] ^ b->queens.rows[row]) | (a->marks.rows[row] ^ b->marks.rows[row]);
  return changed;
}

static gboolean
is_same_puzzle (const QsQueensProgress *a, const QsQueensProgress *b)
{
  return a->day == b->day && qs_queens_puzzle_equal (&a->puzzle, &b->puzzle);
}

/* @is_move is FALSE for undo and redo, which do not count as solving. Returns whether this solves
 * the puzzle. */
static gboolean
set_progress (QsQueensGame *self, const QsQueensProgress *progress, gboolean is_move)
{
  gboolean same_puzzle = is_same_puzzle (progress, &self->progress);
  QsQueensSet changed = find_changed_squares (progress, &self->progress);

  if (!same_puzzle)
    qs_queens_history_keep (self->history, &self->progress);
  self->progress = *progress;
  self->progress.last_played = qs_get_today ();
  if (!same_puzzle) {
    self->grade = qs_queens_grade (&progress->puzzle, QS_QUEENS_EXPERT);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PUZZLE]);
  }

  gboolean completes = is_move && same_puzzle && is_solved_by_player (self);

  self->has_best_time =
      completes && qs_queens_history_add_solve (self->history, &self->progress, self->grade);
  if (completes)
    update_streak (self, self->progress.last_played);
  update_timer (self);
  save (self);
  g_signal_emit (self, signals[BOARD_CHANGED], 0, same_puzzle ? &changed : NULL);
  return completes;
}

/* Goes to @progress as a step that can be undone. If @joined, it is part of the step before. */
static void
edit (QsQueensGame *self, const QsQueensProgress *progress, gboolean joined)
{
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  /* Undo does not go back to the empty board that is shown before the very first puzzle. */
  gboolean leaves_placeholder =
      self->progress.last_played == 0 && !is_same_puzzle (progress, &self->progress);

  if (!joined && !leaves_placeholder)
    g_array_append_val (self->undo_stack, self->progress);
  g_array_set_size (self->redo_stack, 0);
  if (set_progress (self, progress, TRUE))
    g_signal_emit (self, signals[COMPLETED], 0);
  qs_notifier_end_operation (notifier);
}

/* Goes to the top of the stack @from, and pushes where it was on the stack @to. */
static void
restore (QsQueensGame *self, GArray *from, GArray *to)
{
  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  QsQueensProgress restored = g_array_index (from, QsQueensProgress, from->len - 1);
  QsQueensProgress latest = self->progress;

  /* The time and the hints that were spent on a puzzle stay spent. */
  if (is_same_puzzle (&restored, &latest) ||
      qs_queens_history_find (self->history, restored.day, &latest)) {
    restored.seconds = MAX (restored.seconds, latest.seconds);
    restored.n_hints = MAX (restored.n_hints, latest.n_hints);
  }
  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, self->progress);
  set_progress (self, &restored, FALSE);
  qs_notifier_end_operation (notifier);
}

/* GObject */

static void
qs_queens_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensGame *self = QS_QUEENS_GAME (object);

  switch (id) {
  case PROP_PUZZLE:
    g_value_set_pointer (value, &self->progress.puzzle);
    break;
  case PROP_SIZE:
    g_value_set_int (value, self->progress.puzzle.size);
    break;
  case PROP_GRADE:
    g_value_set_enum (value, self->grade);
    break;
  case PROP_DAY:
    g_value_set_uint (value, self->progress.day);
    break;
  case PROP_N_QUEENS:
    g_value_set_int (value, qs_queens_progress_count_queens (&self->progress));
    break;
  case PROP_SOLVED:
    g_value_set_boolean (value, qs_queens_game_is_solved (self));
    break;
  case PROP_SECONDS:
    g_value_set_uint (value, self->progress.seconds);
    break;
  case PROP_N_HINTS:
    g_value_set_uint (value, self->progress.n_hints);
    break;
  case PROP_STREAK:
    g_value_set_uint (value, self->streak);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, qs_queens_game_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, qs_queens_game_can_redo (self));
    break;
  case PROP_CAN_CLEAR:
    g_value_set_boolean (value, qs_queens_game_can_clear (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_game_finalize (GObject *object)
{
  QsQueensGame *self = QS_QUEENS_GAME (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  qs_queens_autosave_flush (self->autosave);
  g_object_unref (self->autosave);
  g_clear_pointer (&self->history, qs_queens_history_free);
  g_array_unref (self->undo_stack);
  g_array_unref (self->redo_stack);

  G_OBJECT_CLASS (qs_queens_game_parent_class)->finalize (object);
}

static void
qs_queens_game_class_init (QsQueensGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_game_get_property;
  object_class->finalize = qs_queens_game_finalize;

  properties[PROP_PUZZLE] = g_param_spec_pointer ("puzzle", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, QS_QUEENS_MIN_PUZZLE_SIZE, QS_QUEENS_MAX_PUZZLE_SIZE,
                        DEFAULT_SIZE, QS_PARAM_READABLE);
  properties[PROP_GRADE] = g_param_spec_enum ("grade", NULL, NULL, QS_TYPE_QUEENS_GRADE,
                                              QS_QUEENS_UNGRADED, QS_PARAM_READABLE);
  properties[PROP_DAY] = g_param_spec_uint ("day", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_N_QUEENS] =
      g_param_spec_int ("n-queens", NULL, NULL, 0, QS_QUEENS_MAX_PUZZLE_SIZE, 0, QS_PARAM_READABLE);
  properties[PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_SECONDS] =
      g_param_spec_uint ("seconds", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_N_HINTS] =
      g_param_spec_uint ("n-hints", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_STREAK] =
      g_param_spec_uint ("streak", NULL, NULL, 0, G_MAXUINT, 0, QS_PARAM_READABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_CLEAR] =
      g_param_spec_boolean ("can-clear", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[BOARD_CHANGED] = g_signal_new ("board-changed", QS_TYPE_QUEENS_GAME, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[COMPLETED] = g_signal_new ("completed", QS_TYPE_QUEENS_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  signals[SAVE_FAILED] = g_signal_new ("save-failed", QS_TYPE_QUEENS_GAME, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_queens_game_init (QsQueensGame *self)
{
  self->progress.puzzle.size = DEFAULT_SIZE;
  self->grade = QS_QUEENS_UNGRADED;
  self->undo_stack = g_array_new (FALSE, FALSE, sizeof (QsQueensProgress));
  self->redo_stack = g_array_new (FALSE, FALSE, sizeof (QsQueensProgress));
  self->autosave = qs_queens_autosave_new ();
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (save_failed_cb), self,
                           G_CONNECT_SWAPPED);
}

/* Release 0.1 kept no history, nor when its puzzle was played. A solved one is taken to have been
 * solved in time, and any other to be under way today. */
static void
adopt_undated_puzzle (QsQueensGame *self)
{
  self->progress.last_played = self->progress.day;
  if (is_solved_by_player (self))
    qs_queens_history_add_solve (self->history, &self->progress, self->grade);
  self->progress.last_played = qs_get_today ();
  save (self);
}

QsQueensGame *
qs_queens_game_new (GError **error)
{
  QsQueensGame *self = g_object_new (QS_TYPE_QUEENS_GAME, NULL);

  g_autoptr (GError) history_error = NULL;
  g_autoptr (GError) puzzle_error = NULL;

  self->history = qs_queens_history_load (&history_error);
  if (qs_queens_progress_load (&self->progress, &puzzle_error)) {
    self->grade = qs_queens_grade (&self->progress.puzzle, QS_QUEENS_EXPERT);
    if (self->progress.last_played == 0)
      adopt_undated_puzzle (self);
  }
  update_streak (self, qs_get_today ());

  if (history_error != NULL && puzzle_error != NULL)
    g_prefix_error (&history_error, "%s\n", puzzle_error->message);
  if (history_error != NULL)
    g_propagate_error (error, g_steal_pointer (&history_error));
  else if (puzzle_error != NULL)
    g_propagate_error (error, g_steal_pointer (&puzzle_error));
  return self;
}

QsQueensHistory *
qs_queens_game_get_history (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), NULL);

  qs_queens_history_keep (self->history, &self->progress);
  return self->history;
}

const QsQueensProgress *
qs_queens_game_get_progress (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), NULL);

  return &self->progress;
}

QsQueensGrade
qs_queens_game_get_grade (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), QS_QUEENS_UNGRADED);

  return self->grade;
}

QsQueensSet
qs_queens_game_get_all_queens (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), (QsQueensSet){ 0 });

  QsQueensSet queens = self->progress.queens;

  qs_queens_set_unite (&queens, &self->progress.puzzle.givens);
  return queens;
}

gboolean
qs_queens_game_is_solved (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  return qs_queens_progress_is_solved (&self->progress);
}

gboolean
qs_queens_game_has_best_time (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  return self->has_best_time;
}

void
qs_queens_game_start (QsQueensGame *self, const QsQueensPuzzle *puzzle, guint32 day)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));
  g_return_if_fail (puzzle != NULL);

  if (qs_queens_puzzle_equal (puzzle, &self->progress.puzzle) && !qs_queens_game_is_solved (self) &&
      (day == 0 || day == self->progress.day))
    return;
  edit (self, &(QsQueensProgress){ .puzzle = *puzzle, .day = day }, FALSE);
}

gboolean
qs_queens_game_resume_day (QsQueensGame *self, guint32 day)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);
  g_return_val_if_fail (day != 0, FALSE);

  QsQueensProgress kept;

  if (self->progress.day == day)
    return TRUE;
  if (!qs_queens_history_find (self->history, day, &kept))
    return FALSE;
  edit (self, &kept, FALSE);
  return TRUE;
}

gboolean
qs_queens_game_begin_day (QsQueensGame *self, guint32 today)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  if (self->begun_day == today)
    return FALSE;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  self->begun_day = today;
  update_streak (self, today);
  qs_notifier_end_operation (notifier);

  gboolean is_under_way = self->progress.last_played == today ||
                          (self->progress.day == 0 && qs_queens_game_can_clear (self));

  return !is_under_way || qs_queens_game_is_solved (self);
}

gboolean
qs_queens_game_can_clear (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  return qs_queens_progress_has_moves (&self->progress);
}

void
qs_queens_game_clear (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));

  QsQueensProgress next = self->progress;

  next.queens = (QsQueensSet){ 0 };
  next.marks = (QsQueensSet){ 0 };
  edit (self, &next, FALSE);
}

QsQueensMoveResult
qs_queens_game_toggle_queen (QsQueensGame *self, QsQueensSquare square)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), QS_QUEENS_MOVE_ON_GIVEN);
  g_return_val_if_fail (square.column >= 0 && square.column < self->progress.puzzle.size,
                        QS_QUEENS_MOVE_ON_GIVEN);
  g_return_val_if_fail (square.row >= 0 && square.row < self->progress.puzzle.size,
                        QS_QUEENS_MOVE_ON_GIVEN);

  QsQueensProgress next = self->progress;
  gboolean placing = !qs_queens_set_has (&next.queens, square);

  if (qs_queens_set_has (&next.puzzle.givens, square))
    return QS_QUEENS_MOVE_ON_GIVEN;
  if (placing && qs_queens_progress_count_queens (&self->progress) == next.puzzle.size)
    return QS_QUEENS_MOVE_NO_QUEEN_LEFT;

  qs_queens_set_put (&next.queens, square, placing);
  qs_queens_set_put (&next.marks, square, FALSE);
  edit (self, &next, FALSE);
  return QS_QUEENS_MOVE_MADE;
}

void
qs_queens_game_set_marks (QsQueensGame *self, const QsQueensSet *squares, gboolean marked,
                          gboolean joined)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));
  g_return_if_fail (squares != NULL);

  if (qs_queens_game_is_solved (self))
    return;

  QsQueensProgress next = self->progress;
  QsQueensSet queens = qs_queens_game_get_all_queens (self);

  if (marked)
    qs_queens_set_unite (&next.marks, squares);
  else
    qs_queens_set_subtract (&next.marks, squares);
  qs_queens_set_subtract (&next.marks, &queens);
  if (!qs_queens_set_equal (&next.marks, &self->progress.marks))
    edit (self, &next, joined);
}

void
qs_queens_game_count_hint (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));

  self->progress.n_hints++;
  save (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_HINTS]);
}

gboolean
qs_queens_game_can_undo (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  return self->undo_stack->len > 0;
}

gboolean
qs_queens_game_can_redo (QsQueensGame *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (self), FALSE);

  return self->redo_stack->len > 0;
}

void
qs_queens_game_undo (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));
  g_return_if_fail (qs_queens_game_can_undo (self));

  restore (self, self->undo_stack, self->redo_stack);
}

void
qs_queens_game_redo (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));
  g_return_if_fail (qs_queens_game_can_redo (self));

  restore (self, self->redo_stack, self->undo_stack);
}

void
qs_queens_game_add_viewer (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));

  self->n_viewers++;
  update_timer (self);
}

void
qs_queens_game_remove_viewer (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));
  g_return_if_fail (self->n_viewers > 0);

  if (self->timer != 0)
    save (self);
  self->n_viewers--;
  update_timer (self);
}

void
qs_queens_game_flush (QsQueensGame *self)
{
  g_return_if_fail (QS_IS_QUEENS_GAME (self));

  if (self->timer != 0)
    save (self);
  qs_queens_autosave_flush (self->autosave);
}
