#include "qs-queens-design.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"
#include "qs-task.h"

#define DEFAULT_SIZE 8
#define FIRST_BRUSH 1

struct _QsQueensDesign {
  GObject parent_instance;

  QsQueensPuzzle puzzle;
  int brush;
  GArray *undo_stack;    /* Of QsQueensPuzzle. */
  gboolean stroke_begun; /* Whether the present stroke has changed a square yet. */

  QsQueensVerdict verdict;
  GCancellable *check; /* NULL unless the verdict is pending. */
};

G_DEFINE_FINAL_TYPE (QsQueensDesign, qs_queens_design, G_TYPE_OBJECT)

enum {
  PROP_SIZE = 1,
  PROP_BRUSH,
  PROP_CAN_UNDO,
  PROP_CAN_PLAY,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  BOARD_CHANGED,
  CHECKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void start_check (QsQueensDesign *self);

/* The verdict */

static QsQueensVerdict
judge (const QsQueensPuzzle *puzzle, GCancellable *cancellable)
{
  if (qs_queens_puzzle_count_regions (puzzle) < puzzle->size)
    return (QsQueensVerdict){ .kind = QS_QUEENS_VERDICT_TOO_FEW_REGIONS };

  QsQueensAnswers answers = qs_queens_find_answers (puzzle, cancellable);

  if (answers.count == 0)
    return (QsQueensVerdict){ .kind = QS_QUEENS_VERDICT_NO_SOLUTION };
  if (answers.count == 1)
    return (QsQueensVerdict){ .kind = QS_QUEENS_VERDICT_ONE_SOLUTION,
                              .grade = qs_queens_grade (puzzle, QS_QUEENS_EXPERT) };

  QsQueensVerdict verdict = { .kind = QS_QUEENS_VERDICT_SEVERAL_SOLUTIONS };

  for (int row = 0; row < puzzle->size; row++)
    verdict.doubt.rows[row] = answers.solutions[0].rows[row] ^ answers.solutions[1].rows[row];
  return verdict;
}

static void
check_in_thread (GTask *task, gpointer source, gpointer puzzle, GCancellable *cancellable)
{
  QsQueensVerdict verdict = judge (puzzle, cancellable);

  g_task_return_pointer (task, g_memdup2 (&verdict, sizeof verdict), g_free);
}

/* The task holds no reference to the design, which cancels it if it goes away. */
static void
checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_return_if_fail (g_async_result_is_tagged (result, start_check));

  QsQueensDesign *self = user_data;
  g_autofree QsQueensVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);

  if (verdict == NULL)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  g_clear_object (&self->check);
  self->verdict = *verdict;
  qs_notifier_end_operation (notifier);
  g_signal_emit (self, signals[CHECKED], 0);
}

static void
start_check (QsQueensDesign *self)
{
  qs_cancellable_renew (&self->check);
  self->verdict = (QsQueensVerdict){ .kind = QS_QUEENS_VERDICT_PENDING };

  g_autoptr (GTask) task = g_task_new (NULL, self->check, checked_cb, self);

  g_task_set_source_tag (task, start_check);
  g_task_set_task_data (task, g_memdup2 (&self->puzzle, sizeof self->puzzle), g_free);
  qs_task_run_in_background (task, check_in_thread);
}

/* Editing */

static void
show_puzzle (QsQueensDesign *self, const QsQueensPuzzle *puzzle)
{
  self->puzzle = *puzzle;
  self->brush = MIN (self->brush, puzzle->size - 1);
  start_check (self);
  g_signal_emit (self, signals[BOARD_CHANGED], 0);
}

/* If @joined, it is part of the step before. */
static void
edit (QsQueensDesign *self, const QsQueensPuzzle *puzzle, gboolean joined)
{
  if (qs_queens_puzzle_equal (puzzle, &self->puzzle))
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));

  if (!joined)
    g_array_append_val (self->undo_stack, self->puzzle);
  show_puzzle (self, puzzle);
  qs_notifier_end_operation (notifier);
}

/* A smaller board has fewer regions, and the squares of the others go to the first. */
static void
resize (QsQueensDesign *self, int size)
{
  QsQueensPuzzle resized = { .size = size, .has_regions = TRUE };
  int kept = MIN (size, self->puzzle.size);

  for (int down = 1; down <= kept; down++) {
    for (int column = 0; column < kept; column++) {
      int region = self->puzzle.regions[self->puzzle.size - down][column];

      resized.regions[size - down][column] = region < size ? region : 0;
    }
  }
  edit (self, &resized, FALSE);
}

static void
set_brush (QsQueensDesign *self, int brush)
{
  if (brush == self->brush || brush >= self->puzzle.size)
    return;
  self->brush = brush;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BRUSH]);
}

/* GObject */

static void
qs_queens_design_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensDesign *self = QS_QUEENS_DESIGN (object);

  switch (id) {
  case PROP_SIZE:
    g_value_set_int (value, self->puzzle.size);
    break;
  case PROP_BRUSH:
    g_value_set_int (value, self->brush);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, self->undo_stack->len > 0);
    break;
  case PROP_CAN_PLAY:
    g_value_set_boolean (value, self->verdict.kind == QS_QUEENS_VERDICT_ONE_SOLUTION ||
                                    self->verdict.kind == QS_QUEENS_VERDICT_SEVERAL_SOLUTIONS);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_design_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id) {
  case PROP_SIZE:
    resize (QS_QUEENS_DESIGN (object), g_value_get_int (value));
    break;
  case PROP_BRUSH:
    set_brush (QS_QUEENS_DESIGN (object), g_value_get_int (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_design_finalize (GObject *object)
{
  QsQueensDesign *self = QS_QUEENS_DESIGN (object);

  qs_cancellable_clear (&self->check);
  g_array_unref (self->undo_stack);

  G_OBJECT_CLASS (qs_queens_design_parent_class)->finalize (object);
}

static void
qs_queens_design_class_init (QsQueensDesignClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_design_get_property;
  object_class->set_property = qs_queens_design_set_property;
  object_class->finalize = qs_queens_design_finalize;

  properties[PROP_SIZE] =
      g_param_spec_int ("size", NULL, NULL, QS_QUEENS_MIN_PUZZLE_SIZE, QS_QUEENS_MAX_REGIONS,
                        DEFAULT_SIZE, QS_PARAM_READWRITE);
  properties[PROP_BRUSH] = g_param_spec_int ("brush", NULL, NULL, 0, QS_QUEENS_MAX_REGIONS - 1,
                                             FIRST_BRUSH, QS_PARAM_READWRITE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_CAN_PLAY] =
      g_param_spec_boolean ("can-play", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[BOARD_CHANGED] = g_signal_new ("board-changed", QS_TYPE_QUEENS_DESIGN, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHECKED] = g_signal_new ("checked", QS_TYPE_QUEENS_DESIGN, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_queens_design_init (QsQueensDesign *self)
{
  self->puzzle = (QsQueensPuzzle){ .size = DEFAULT_SIZE, .has_regions = TRUE };
  self->brush = FIRST_BRUSH;
  self->undo_stack = g_array_new (FALSE, FALSE, sizeof (QsQueensPuzzle));
  self->verdict.kind = QS_QUEENS_VERDICT_TOO_FEW_REGIONS;
}

QsQueensDesign *
qs_queens_design_new (void)
{
  return g_object_new (QS_TYPE_QUEENS_DESIGN, NULL);
}

const QsQueensPuzzle *
qs_queens_design_get_puzzle (QsQueensDesign *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_DESIGN (self), NULL);

  return &self->puzzle;
}

const QsQueensVerdict *
qs_queens_design_get_verdict (QsQueensDesign *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_DESIGN (self), NULL);

  return &self->verdict;
}

void
qs_queens_design_set_puzzle (QsQueensDesign *self, const QsQueensPuzzle *puzzle)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN (self));
  g_return_if_fail (puzzle != NULL && puzzle->has_regions);

  self->stroke_begun = FALSE;
  edit (self, puzzle, FALSE);
}

void
qs_queens_design_clear (QsQueensDesign *self)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN (self));

  qs_queens_design_set_puzzle (self,
                               &(QsQueensPuzzle){ .size = self->puzzle.size, .has_regions = TRUE });
}

void
qs_queens_design_begin_stroke (QsQueensDesign *self)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN (self));

  self->stroke_begun = FALSE;
}

void
qs_queens_design_paint (QsQueensDesign *self, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN (self));
  g_return_if_fail (MIN (square.column, square.row) >= 0);
  g_return_if_fail (MAX (square.column, square.row) < self->puzzle.size);

  QsQueensPuzzle painted = self->puzzle;

  if (painted.regions[square.row][square.column] == self->brush)
    return;
  painted.regions[square.row][square.column] = self->brush;
  edit (self, &painted, self->stroke_begun);
  self->stroke_begun = TRUE;
}

void
qs_queens_design_undo (QsQueensDesign *self)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN (self));

  if (self->undo_stack->len == 0)
    return;

  QsNotifier *notifier = qs_notifier_begin_operation (G_OBJECT (self));
  QsQueensPuzzle before =
      g_array_index (self->undo_stack, QsQueensPuzzle, self->undo_stack->len - 1);

  g_array_set_size (self->undo_stack, self->undo_stack->len - 1);
  self->stroke_begun = FALSE;
  show_puzzle (self, &before);
  qs_notifier_end_operation (notifier);
}
