#include "qs-go-card-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-go-words.h"

#define ROOM_AROUND 2     /* Lines, beyond those in use. */
#define LEAST_CUT_LINES 3 /* Fewer are not worth losing the edge for. */

struct _QsGoCardView {
  QsBoardView parent_instance;

  QsGoExercise *exercise;
  QsGoGame *game; /* The one that the view is for. */
  QsGoRectangle view;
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

/* How many of the @unused lines on one side are left out. */
static int
cut (int unused)
{
  return unused - ROOM_AROUND >= LEAST_CUT_LINES ? unused - ROOM_AROUND : 0;
}

/* @view has no corners until it has a point. */
static void
keep_in_sight (QsGoRectangle *view, const QsGoBoard *board, QsGoPoint point)
{
  if (!qs_go_board_contains (board, point))
    return;
  if (view->top_left == QS_GO_NO_POINT)
    *view = (QsGoRectangle){ .top_left = point, .bottom_right = point };
  *view = qs_go_rectangle_extend (*view, point);
}

static void
keep_moves_in_sight (QsGoRectangle *view, const QsGoBoard *board, const QsGoNode *start)
{
  for (const QsGoNode *node = start; node != NULL; node = qs_go_node_get_following (node, start))
    keep_in_sight (view, board, qs_go_node_get_move (node).point);
}

/* Around every move that may follow, and the record's own view or else its stones and marks. */
static QsGoRectangle
find_view (QsGoCardView *self)
{
  const QsGoBoard *board = get_board (self);
  const QsGoNode *start = qs_go_game_get_node (self->game);
  QsGoRectangle used = { .top_left = QS_GO_NO_POINT };

  if (qs_go_node_find_inherited (start, "VW") != NULL) {
    used = self->markup->view;
    keep_moves_in_sight (&used, board, start);
    return used;
  }

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (qs_go_board_has_stone (board, point) || self->markup->marks[point] != QS_GO_MARK_NONE)
      keep_in_sight (&used, board, point);
  keep_moves_in_sight (&used, board, start);
  if (used.top_left == QS_GO_NO_POINT)
    return qs_go_board_get_bounds (board);

  int right = board->width - 1;
  int bottom = board->height - 1;
  return (QsGoRectangle){
    .top_left = qs_go_point (cut (qs_go_point_column (used.top_left)),
                             cut (qs_go_point_row (used.top_left))),
    .bottom_right = qs_go_point (right - cut (right - qs_go_point_column (used.bottom_right)),
                                 bottom - cut (bottom - qs_go_point_row (used.bottom_right))),
  };
}

static QsBoardShape
qs_go_card_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  QsGoCardView *self = QS_GO_CARD_VIEW (view);

  return qs_go_backdrop_get_shape (get_board (self), self->view, coordinates);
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
    .numbers = card->numbers,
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
  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (card->marked[point] != QS_GO_EMPTY && card->numbers[point] == 0 &&
        qs_go_board_get (get_board (self), point) == card->marked[point])
      self->markup->marks[point] = QS_GO_MARK_TRIANGLE;
  if (g_set_object (&self->game, card->game))
    self->view = card->zooms ? find_view (self) : qs_go_board_get_bounds (get_board (self));
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

QsGoPoint
qs_go_card_view_get_point (QsGoCardView *self, int column, int row)
{
  g_return_val_if_fail (QS_IS_GO_CARD_VIEW (self), QS_GO_NO_POINT);

  return qs_go_point (qs_go_point_column (self->view.top_left) + column,
                      qs_go_point_row (self->view.top_left) + row);
}

char *
qs_go_card_view_describe_marks (QsGoCardView *self)
{
  g_return_val_if_fail (QS_IS_GO_CARD_VIEW (self), NULL);

  return qs_go_words_for_marked (get_board (self), self->markup);
}
