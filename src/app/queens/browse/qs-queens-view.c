#include "qs-queens-view.h"

#define GLIDE_MILLISECONDS 420

struct _QsQueensView {
  QsChessView parent_instance;

  QsQueensModel *model;
  gboolean shows_heat;

  /* The queen that ends in each row glides in from this far away. */
  AdwAnimation *glide;
  QsSpot starts[QS_QUEENS_SET_SIZE];
};

G_DEFINE_FINAL_TYPE (QsQueensView, qs_queens_view, QS_TYPE_CHESS_VIEW)

static QsSpot
get_offset (QsQueensView *self, int row)
{
  double rest = 1 - adw_animation_get_value (self->glide);

  return (QsSpot){ .x = self->starts[row].x * rest, .y = self->starts[row].y * rest };
}

/* After a turn or a flip each queen goes to her image; otherwise she keeps to her row. */
static void
solution_changed_cb (QsQueensView *self, QsQueensSymmetry symmetry)
{
  const QsQueensScene *before = qs_chess_view_get_scene (QS_CHESS_VIEW (self));
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);
  gboolean same_queens = solution != NULL && solution->size == before->board.size;
  QsSpot starts[QS_QUEENS_SET_SIZE] = { 0 };

  for (QsQueensSquare queen = { .column = -1, .row = 0 };
       same_queens && qs_queens_set_next (&before->queens, &queen);) {
    int row = qs_queens_transform_square (queen, solution->size, symmetry).row;
    QsSpot offset = get_offset (self, queen.row);

    starts[row] = (QsSpot){ .x = queen.column + offset.x - solution->columns[row],
                            .y = queen.row + offset.y - row };
  }
  memcpy (self->starts, starts, sizeof starts);
  if (same_queens)
    adw_animation_play (self->glide);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
indexed_cb (QsQueensView *self)
{
  if (self->shows_heat)
    qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
qs_queens_view_compose (QsChessView *view, QsQueensScene *scene)
{
  QsQueensView *self = QS_QUEENS_VIEW (view);
  const QsQueensSubtreeCounts *counts = qs_queens_model_get_counts (self->model);
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);
  QsQueensList list =
      qs_queens_model_get_distinct (self->model) ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL;

  if (counts == NULL)
    return;

  scene->board.size = counts->size;
  scene->rings = *qs_queens_model_get_pins (self->model);
  scene->queens = scene->rings;
  if (solution != NULL)
    qs_queens_scene_set_solution (scene, solution);

  /* Half a count would show squares as unused that are not. */
  scene->is_heat_map = self->shows_heat && counts->done;
  if (scene->is_heat_map)
    scene->numbered = qs_queens_set_of_board (counts->size);
  QS_QUEENS_SET_FOREACH (square, &scene->numbered)
    scene->numbers[square.row][square.column] =
        counts->statistics.uses[list][square.row][square.column];
}

static void
qs_queens_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensSquare pointed;

  for (int row = 0; row < scene->board.size; row++)
    scene->offsets[row] = get_offset (QS_QUEENS_VIEW (view), row);

  if (!scene->is_heat_map && qs_chess_view_get_pointed (view, &pointed) &&
      qs_queens_set_has (&scene->queens, pointed)) {
    QsQueensSet lines = qs_queens_set_of_lines (pointed, scene->board.size);

    qs_queens_scene_tint (scene, &lines, QS_QUEENS_TINT_LINE);
    scene->tints[pointed.row][pointed.column] = QS_QUEENS_TINT_ATTACKER;
  }
}

static void
qs_queens_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  qs_queens_model_toggle_pin (QS_QUEENS_VIEW (view)->model, square);
}

static void
qs_queens_view_dispose (GObject *object)
{
  QsQueensView *self = QS_QUEENS_VIEW (object);

  g_clear_object (&self->glide);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (qs_queens_view_parent_class)->dispose (object);
}

static void
qs_queens_view_class_init (QsQueensViewClass *klass)
{
  QsChessViewClass *view_class = QS_CHESS_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_view_dispose;
  view_class->compose = qs_queens_view_compose;
  view_class->compose_frame = qs_queens_view_compose_frame;
  view_class->activate_square = qs_queens_view_activate_square;
}

static void
qs_queens_view_init (QsQueensView *self)
{
  self->glide = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, GLIDE_MILLISECONDS);
}

void
qs_queens_view_set_model (QsQueensView *self, QsQueensModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "indexed", G_CALLBACK (indexed_cb), self, G_CONNECT_SWAPPED);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

void
qs_queens_view_show_heat (QsQueensView *self, gboolean shown)
{
  self->shows_heat = shown;
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}
