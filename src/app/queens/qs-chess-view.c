#include "qs-chess-view.h"

#include "qs-announcer.h"
#include "qs-queens-painter.h"

#include <glib/gi18n.h>

typedef struct {
  QsQueensScene scene;
  QsQueensPainter *painter;
} QsChessViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsChessView, qs_chess_view, QS_TYPE_BOARD_VIEW)

/* The view counts rows from the top, and chess from the bottom. */
static int
invert_row (QsChessView *self, int row)
{
  return qs_chess_view_get_scene (self)->board.size - 1 - row;
}

static QsQueensSquare
get_square (QsChessView *self, int column, int row)
{
  return (QsQueensSquare){ .column = column, .row = invert_row (self, row) };
}

static void
point_activated_cb (QsChessView *self, int column, int row)
{
  QsChessViewClass *klass = QS_CHESS_VIEW_GET_CLASS (self);

  if (klass->activate_square != NULL)
    klass->activate_square (self, get_square (self, column, row));
}

static QsBoardShape
qs_chess_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  int size = qs_chess_view_get_scene (QS_CHESS_VIEW (view))->board.size;

  return (QsBoardShape){ .columns = size, .rows = size, .rim = 0 };
}

static void
qs_chess_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                    const QsBoardStyle *style)
{
  QsChessView *self = QS_CHESS_VIEW (view);
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);
  QsQueensScene scene = priv->scene;

  QS_CHESS_VIEW_GET_CLASS (self)->compose_frame (self, &scene);
  qs_queens_painter_draw (priv->painter, cr, &scene, layout, style);
}

static char *
qs_chess_view_name_point (QsBoardView *view, int column, int row)
{
  return g_strdup (qs_queens_name_square (get_square (QS_CHESS_VIEW (view), column, row)).text);
}

static const char *
name_content (const QsQueensScene *scene, QsQueensSquare square)
{
  if (qs_queens_set_has (&scene->board.givens, square))
    return C_ ("chess square", "given queen");
  if (qs_queens_set_has (&scene->queens, square))
    return C_ ("chess square", "queen");
  if (qs_queens_set_has (&scene->crosses, square))
    return C_ ("chess square", "crossed out");
  return C_ ("chess square", "empty");
}

static char *
qs_chess_view_describe_point (QsBoardView *view, int column, int row)
{
  const QsQueensScene *scene = qs_chess_view_get_scene (QS_CHESS_VIEW (view));
  QsQueensSquare square = get_square (QS_CHESS_VIEW (view), column, row);
  QsQueensTint tint = scene->tints[square.row][column];
  GString *words = g_string_new (name_content (scene, square));

  if (tint == QS_QUEENS_TINT_BAD || tint == QS_QUEENS_TINT_SHADE)
    g_string_append (words, C_ ("chess square", ", attacked"));
  if (qs_queens_set_has (&scene->rings, square))
    g_string_append (words, C_ ("chess square", ", framed"));
  if (scene->board.has_regions)
    g_string_append_printf (words, _ (", region %c"),
                            'A' + scene->board.regions[square.row][column]);
  if (qs_queens_set_has (&scene->numbered, square))
    g_string_append_printf (words, ", %u", scene->numbers[square.row][column]);
  return g_string_free (words, FALSE);
}

static void
qs_chess_view_finalize (GObject *object)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (QS_CHESS_VIEW (object));

  qs_queens_painter_free (priv->painter);

  G_OBJECT_CLASS (qs_chess_view_parent_class)->finalize (object);
}

static void
qs_chess_view_class_init (QsChessViewClass *klass)
{
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_chess_view_finalize;
  view_class->get_shape = qs_chess_view_get_shape;
  view_class->draw = qs_chess_view_draw;
  view_class->name_point = qs_chess_view_name_point;
  view_class->describe_point = qs_chess_view_describe_point;
}

static void
qs_chess_view_init (QsChessView *self)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->scene.board.size = 1;
  priv->painter = qs_queens_painter_new ();
  g_signal_connect (self, "point-activated", G_CALLBACK (point_activated_cb), NULL);
}

void
qs_chess_view_refresh (QsChessView *self)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));

  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->scene = (QsQueensScene){ .board.size = 1 };
  QS_CHESS_VIEW_GET_CLASS (self)->compose_scene (self, &priv->scene);
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

const QsQueensScene *
qs_chess_view_get_scene (QsChessView *self)
{
  g_return_val_if_fail (QS_IS_CHESS_VIEW (self), NULL);

  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  return &priv->scene;
}

gboolean
qs_chess_view_get_pointed (QsChessView *self, QsQueensSquare *square)
{
  g_return_val_if_fail (QS_IS_CHESS_VIEW (self), FALSE);
  g_return_val_if_fail (square != NULL, FALSE);

  gboolean pointed =
      qs_board_view_get_pointed (QS_BOARD_VIEW (self), &square->column, &square->row);

  square->row = invert_row (self, square->row);
  return pointed;
}

void
qs_chess_view_show_note (QsChessView *self, const char *text, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));
  g_return_if_fail (text != NULL);

  qs_board_view_show_note (QS_BOARD_VIEW (self), text, square.column,
                           invert_row (self, square.row));
}

void
qs_chess_view_announce_square (QsChessView *self, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));

  g_autofree char *words = g_strjoin (", ", qs_queens_name_square (square).text,
                                      name_content (qs_chess_view_get_scene (self), square), NULL);

  qs_announce (GTK_WIDGET (self), words);
}
