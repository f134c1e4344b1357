#include "qs-go-card-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-go-words.h"

#define ROOM_AROUND 2     /* Lines, beyond those in use. */
#define LEAST_CUT_LINES 3 /* Fewer are not worth losing the edge for. */

struct _QsGoCardView {
  QsBoardView parent_instance;

  QsGoExercise *exercise;
  QsGoGame *game; /* The one that the crop is for. */
  QsBoardCrop crop;
  QsGoMarkup *markup;
  QsGoPainter *painter;
};

G_DEFINE_FINAL_TYPE (QsGoCardView, qs_go_card_view, QS_TYPE_BOARD_VIEW)

static const QsGoBoard *
get_board (QsGoCardView *self)
{
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);

  return card->traced_board != NULL ? card->traced_board : qs_go_game_get_board (card->game);
}

static int
cut (int unused_lines)
{
  return unused_lines - ROOM_AROUND >= LEAST_CUT_LINES ? unused_lines - ROOM_AROUND : 0;
}

static void
keep_in_sight (QsBoardCrop *unused, const QsGoBoard *board, QsGoPoint point)
{
  if (!qs_go_board_contains (board, point))
    return;
  unused->left = MIN (unused->left, qs_go_point_column (point));
  unused->top = MIN (unused->top, qs_go_point_row (point));
  unused->right = MIN (unused->right, board->width - 1 - qs_go_point_column (point));
  unused->bottom = MIN (unused->bottom, board->height - 1 - qs_go_point_row (point));
}

/* Around the stones, the marks, and every move that may follow. */
static QsBoardCrop
find_crop (QsGoCardView *self)
{
  const QsGoBoard *board = get_board (self);
  const QsGoNode *start = qs_go_game_get_node (self->game);
  QsBoardCrop unused = { .left = G_MAXINT, .top = G_MAXINT, .right = G_MAXINT, .bottom = G_MAXINT };

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (qs_go_board_has_stone (board, point) || self->markup->marks[point] != QS_GO_MARK_NONE)
      keep_in_sight (&unused, board, point);
  for (const QsGoNode *node = start; node != NULL; node = qs_go_node_get_following (node, start))
    keep_in_sight (&unused, board, qs_go_node_get_move (node).point);

  if (unused.left == G_MAXINT)
    return (QsBoardCrop){ 0 };
  return (QsBoardCrop){
    .left = cut (unused.left),
    .top = cut (unused.top),
    .right = cut (unused.right),
    .bottom = cut (unused.bottom),
  };
}

static QsBoardShape
qs_go_card_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (view);
  QsBoardCrop crop = self->crop;
  QsBoardShape shape =
      qs_go_backdrop_get_shape (get_board (self)->width - crop.left - crop.right,
                                get_board (self)->height - crop.top - crop.bottom, coordinates);

  shape.crop = crop;
  return shape;
}

static void
qs_go_card_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                      const QsBoardStyle *style)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (view);
  const QsGoCard *card = qs_go_exercise_get_card (self->exercise);
  const QsGoPosition *position = qs_go_game_get_position (card->game);
  QsGoScene scene = {
    .board = get_board (self),
    .markup = self->markup,
    .last_move = qs_go_position_get_last_move (position).point,
    .suggested = card->suggested,
    .outlined = card->traced_board != NULL ? &card->traced : NULL,
  };
  int column = 0;
  int row = 0;

  if (qs_board_view_get_noted (view, &column, &row))
    scene.refused = qs_go_card_view_get_point (self, column, row);
  if (card->state == QS_GO_EXERCISE_ASKING && qs_board_view_get_pointed (view, &column, &row) &&
      qs_go_game_can_play (card->game, qs_go_card_view_get_point (self, column, row), NULL))
    scene.ghost = (QsGoMove){ .color = qs_go_position_get_turn (position),
                              .point = qs_go_card_view_get_point (self, column, row) };
  qs_go_painter_draw (self->painter, cr, &scene, layout, style);
}

static char *
qs_go_card_view_name_point (QsBoardView *view, int column, int row)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (view);

  return qs_go_words_for_move (qs_go_card_view_get_point (self, column, row),
                               get_board (self)->height);
}

static char *
qs_go_card_view_describe_point (QsBoardView *view, int column, int row)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (view);

  return qs_go_words_for_point (get_board (self), self->markup,
                                qs_go_card_view_get_point (self, column, row), FALSE);
}

static void
qs_go_card_view_finalize (GObject *object)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (object);

  g_clear_object (&self->exercise);
  g_clear_object (&self->game);
  g_clear_pointer (&self->markup, qs_go_markup_free);
  qs_go_painter_free (self->painter);

  G_OBJECT_CLASS (qs_go_card_view_parent_class)->finalize (object);
}

static void
qs_go_card_view_class_init (QsGoCardViewClass *klass)
{
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_go_card_view_finalize;
  view_class->get_shape = qs_go_card_view_get_shape;
  view_class->draw = qs_go_card_view_draw;
  view_class->name_point = qs_go_card_view_name_point;
  view_class->describe_point = qs_go_card_view_describe_point;
}

static void
qs_go_card_view_init (QsGoCardView *self)
{
  self->painter = qs_go_painter_new ();
}

void
qs_go_card_view_show (QsGoCardView *self, QsGoExercise *exercise)
{
  g_return_if_fail (QS_IS_GO_CARD_VIEW (self));
  g_return_if_fail (QS_IS_GO_EXERCISE (exercise));

  const QsGoCard *card = qs_go_exercise_get_card (exercise);
  g_autoptr (QsGoNode) bare = qs_go_node_new ();

  g_set_object (&self->exercise, exercise);
  g_clear_pointer (&self->markup, qs_go_markup_free);
  self->markup = qs_go_markup_new (card->shows_markup ? qs_go_game_get_node (card->game) : bare,
                                   get_board (self));
  if (g_set_object (&self->game, card->game))
    self->crop = card->zooms ? find_crop (self) : (QsBoardCrop){ 0 };
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

QsGoPoint
qs_go_card_view_get_point (QsGoCardView *self, int column, int row)
{
  g_return_val_if_fail (QS_IS_GO_CARD_VIEW (self), QS_GO_NO_POINT);

  return qs_go_point (column + self->crop.left, row + self->crop.top);
}
