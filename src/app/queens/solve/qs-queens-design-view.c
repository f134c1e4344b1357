#include "qs-queens-design-view.h"

struct _QsQueensDesignView {
  QsChessView parent_instance;

  QsQueensDesign *design;
};

G_DEFINE_FINAL_TYPE (QsQueensDesignView, qs_queens_design_view, QS_TYPE_CHESS_VIEW)

static void
qs_queens_design_view_compose_scene (QsChessView *view, QsQueensScene *scene)
{
  QsQueensDesign *design = QS_QUEENS_DESIGN_VIEW (view)->design;

  if (design == NULL)
    return;
  scene->board = *qs_queens_design_get_puzzle (design);
  scene->rings = qs_queens_design_get_verdict (design)->doubt;
}

static void
qs_queens_design_view_stroke_square (QsChessView *view, QsQueensSquare square, gboolean is_first)
{
  QsQueensDesign *design = QS_QUEENS_DESIGN_VIEW (view)->design;

  if (is_first)
    qs_queens_design_begin_stroke (design);
  qs_queens_design_paint (design, square);
}

static void
qs_queens_design_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  qs_queens_design_view_stroke_square (view, square, TRUE);
}

static void
qs_queens_design_view_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_DESIGN_VIEW (object)->design);

  G_OBJECT_CLASS (qs_queens_design_view_parent_class)->dispose (object);
}

static void
qs_queens_design_view_class_init (QsQueensDesignViewClass *klass)
{
  QsChessViewClass *view_class = QS_CHESS_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_design_view_dispose;
  view_class->compose_scene = qs_queens_design_view_compose_scene;
  view_class->activate_square = qs_queens_design_view_activate_square;
  view_class->stroke_square = qs_queens_design_view_stroke_square;
}

static void
qs_queens_design_view_init (QsQueensDesignView *self)
{
}

void
qs_queens_design_view_set_design (QsQueensDesignView *self, QsQueensDesign *design)
{
  g_return_if_fail (QS_IS_QUEENS_DESIGN_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_DESIGN (design));
  g_return_if_fail (self->design == NULL);

  self->design = g_object_ref (design);
  g_signal_connect_object (design, "board-changed", G_CALLBACK (qs_chess_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (design, "checked", G_CALLBACK (qs_chess_view_refresh), self,
                           G_CONNECT_SWAPPED);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}
