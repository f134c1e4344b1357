#include "qs-queens-view.h"

#include "qs-queens-painter.h"

#include <glib/gi18n.h>

#define GLIDE_MILLISECONDS 420
#define NO_ROW (-1)

struct _QsQueensView {
  QsBoardView parent_instance;

  QsQueensModel *model;
  QsQueensPainter *painter;
  int pinned_row;

  /* The queen that ends in each row glides from one spot to another. */
  AdwAnimation *glide;
  int n_queens;
  QsSpot from[QS_QUEENS_MAX_SIZE];
  QsSpot to[QS_QUEENS_MAX_SIZE];
};

G_DEFINE_FINAL_TYPE (QsQueensView, qs_queens_view, QS_TYPE_BOARD_VIEW)

/* The view counts rows from the top, and chess from the bottom. */
static QsQueensSquare
square_at (QsQueensView *self, int column, int row)
{
  return (QsQueensSquare){ column, qs_queens_model_get_size (self->model) - 1 - row };
}

static gboolean
has_queen (QsQueensView *self, QsQueensSquare square)
{
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);

  return solution != NULL && solution->columns[square.row] == square.column;
}

static QsSpot
locate_queen (QsQueensView *self, int row)
{
  double progress = adw_animation_get_value (self->glide);
  QsSpot from = self->from[row];
  QsSpot to = self->to[row];

  return (QsSpot){ from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress };
}

/* After a turn or a flip each queen goes to her image; otherwise she keeps to her row. */
static int
follow_queen (QsQueensView *self, int row, QsQueensSymmetry symmetry)
{
  QsQueensSquare square = { (int) self->to[row].x, row };

  return qs_queens_transform_square (square, self->n_queens, symmetry).row;
}

static void
solution_changed_cb (QsQueensView *self, QsQueensSymmetry symmetry)
{
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);
  int n_queens = solution != NULL ? solution->size : 0;
  gboolean same_queens = n_queens == self->n_queens;
  QsSpot from[QS_QUEENS_MAX_SIZE] = { 0 };

  for (int row = 0; row < self->n_queens; row++)
    from[follow_queen (self, row, symmetry)] = locate_queen (self, row);
  if (self->pinned_row != NO_ROW)
    self->pinned_row = same_queens ? follow_queen (self, self->pinned_row, symmetry) : NO_ROW;

  self->n_queens = n_queens;
  for (int row = 0; row < n_queens; row++) {
    self->to[row] = (QsSpot){ solution->columns[row], row };
    self->from[row] = same_queens ? from[row] : self->to[row];
  }
  if (same_queens)
    adw_animation_play (self->glide);
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

static void
point_activated_cb (QsQueensView *self, int column, int row)
{
  QsQueensSquare square = square_at (self, column, row);

  self->pinned_row =
      has_queen (self, square) && square.row != self->pinned_row ? square.row : NO_ROW;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static QsBoardShape
qs_queens_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  int size = qs_queens_model_get_size (QS_QUEENS_VIEW (view)->model);

  return (QsBoardShape){ size, size, .rim = 0 };
}

static void
qs_queens_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                     const QsBoardStyle *style)
{
  QsQueensView *self = QS_QUEENS_VIEW (view);
  QsQueensScene scene = { .n_queens = self->n_queens };
  QsQueensSquare attacker;
  int attacker_row = self->pinned_row;
  int column = 0;
  int row = 0;

  if (qs_board_view_get_pointed (view, &column, &row) &&
      has_queen (self, square_at (self, column, row)))
    attacker_row = square_at (self, column, row).row;
  if (attacker_row != NO_ROW) {
    attacker =
        qs_queens_solution_get_queen (qs_queens_model_get_solution (self->model), attacker_row);
    scene.attacker = &attacker;
  }
  for (int i = 0; i < self->n_queens; i++)
    scene.queens[i] = locate_queen (self, i);

  qs_queens_painter_draw (self->painter, cr, &scene, layout, style);
}

static char *
qs_queens_view_name_point (QsBoardView *view, int column, int row)
{
  QsQueensSquare square = square_at (QS_QUEENS_VIEW (view), column, row);

  return g_strdup_printf ("%c%d", 'a' + square.column, square.row + 1);
}

static char *
qs_queens_view_describe_point (QsBoardView *view, int column, int row)
{
  QsQueensView *self = QS_QUEENS_VIEW (view);

  return g_strdup (has_queen (self, square_at (self, column, row)) ? C_ ("chess square", "queen")
                                                                   : C_ ("chess square", "empty"));
}

static void
qs_queens_view_dispose (GObject *object)
{
  QsQueensView *self = QS_QUEENS_VIEW (object);

  g_clear_object (&self->glide);
  g_clear_object (&self->model);
  g_clear_pointer (&self->painter, qs_queens_painter_free);

  G_OBJECT_CLASS (qs_queens_view_parent_class)->dispose (object);
}

static void
qs_queens_view_class_init (QsQueensViewClass *klass)
{
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_view_dispose;
  view_class->get_shape = qs_queens_view_get_shape;
  view_class->draw = qs_queens_view_draw;
  view_class->name_point = qs_queens_view_name_point;
  view_class->describe_point = qs_queens_view_describe_point;
}

static void
qs_queens_view_init (QsQueensView *self)
{
  self->painter = qs_queens_painter_new ();
  self->pinned_row = NO_ROW;
  self->glide = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, GLIDE_MILLISECONDS);

  g_signal_connect (self, "point-activated", G_CALLBACK (point_activated_cb), NULL);
}

void
qs_queens_view_set_model (QsQueensView *self, QsQueensModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
  solution_changed_cb (self, QS_QUEENS_IDENTITY);
}
