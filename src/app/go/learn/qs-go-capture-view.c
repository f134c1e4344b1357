#include "qs-go-capture-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-capture-painter.h"
#include "qs-go-painter.h"
#include "qs-go-words.h"

struct _QsGoCaptureView {
  QsBoardView parent_instance;

  QsGoCapturePlayback *playback;
  QsGoPainter *painter;
  QsGoMarkup no_markup;
};

G_DEFINE_FINAL_TYPE (QsGoCaptureView, qs_go_capture_view, QS_TYPE_BOARD_VIEW)

static const QsGoCaptureReplay *
get_replay (QsBoardView *view)
{
  return qs_go_capture_playback_get_replay (QS_GO_CAPTURE_VIEW (view)->playback);
}

static QsBoardShape
qs_go_capture_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  const QsGoBoard *board = &get_replay (view)->board;

  return qs_go_backdrop_get_shape (board, qs_go_board_get_bounds (board), coordinates);
}

static void
qs_go_capture_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                         const QsBoardStyle *style)
{
  QsGoCaptureView *self = QS_GO_CAPTURE_VIEW (view);
  const QsGoCaptureReplay *replay = get_replay (view);
  QsGoMove move = qs_go_capture_playback_get_trace (self->playback)->start.move;
  QsGoScene scene = { .board = &replay->board };

  /* Until the stone is put down. */
  if (!qs_go_board_has_stone (&replay->board, move.point) &&
      replay->lifted[move.point] == QS_GO_EMPTY)
    scene.suggested = move;

  qs_go_painter_draw (self->painter, cr, &scene, layout, style);
  qs_go_capture_draw_search (cr, replay, layout);
}

static char *
qs_go_capture_view_name_point (QsBoardView *view, int column, int row)
{
  return qs_go_words_for_move (qs_go_point (column, row), get_replay (view)->board.height);
}

static char *
qs_go_capture_view_describe_point (QsBoardView *view, int column, int row)
{
  return qs_go_words_for_point (&get_replay (view)->board, &QS_GO_CAPTURE_VIEW (view)->no_markup,
                                qs_go_point (column, row), FALSE);
}

static void
qs_go_capture_view_finalize (GObject *object)
{
  QsGoCaptureView *self = QS_GO_CAPTURE_VIEW (object);

  g_clear_object (&self->playback);
  qs_go_painter_free (self->painter);

  G_OBJECT_CLASS (qs_go_capture_view_parent_class)->finalize (object);
}

static void
qs_go_capture_view_class_init (QsGoCaptureViewClass *klass)
{
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_go_capture_view_finalize;
  view_class->get_shape = qs_go_capture_view_get_shape;
  view_class->draw = qs_go_capture_view_draw;
  view_class->name_point = qs_go_capture_view_name_point;
  view_class->describe_point = qs_go_capture_view_describe_point;
}

static void
qs_go_capture_view_init (QsGoCaptureView *self)
{
  self->painter = qs_go_painter_new ();
}

void
qs_go_capture_view_set_playback (QsGoCaptureView *self, QsGoCapturePlayback *playback)
{
  g_return_if_fail (QS_IS_GO_CAPTURE_VIEW (self));
  g_return_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (playback));

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (qs_board_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (qs_board_view_refresh), self,
                           G_CONNECT_SWAPPED);
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}
