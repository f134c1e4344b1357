#include "qs-go-thumbnail.h"

#include "qs-canvas.h"
#include "qs-go-backdrop.h"
#include "qs-go-miniature.h"
#include "qs-go-painter.h"

#define MIN_CELL_FOR_DETAIL 9

struct _QsGoThumbnail {
  GtkWidget parent_instance;

  QsGoBoard board; /* With no width if there is nothing to show. */
  QsGoPoint last_move;
  QsGoPainter *painter;
};

G_DEFINE_FINAL_TYPE (QsGoThumbnail, qs_go_thumbnail, GTK_TYPE_WIDGET)

static void
qs_go_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsGoThumbnail *self = QS_GO_THUMBNAIL (widget);
  const QsGoBoard *board = &self->board;

  if (board->width == 0 || gtk_widget_get_width (widget) == 0 ||
      gtk_widget_get_height (widget) == 0)
    return;

  QsGoScene scene = { .board = board, .last_move = self->last_move };
  QsBoardShape shape = qs_go_backdrop_get_shape (board, qs_go_board_get_bounds (board), FALSE);
  QsBoardLayout layout = qs_canvas_fit_board (widget, shape);
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  if (layout.cell >= MIN_CELL_FOR_DETAIL * layout.scale)
    qs_go_painter_draw (self->painter, cr, &scene, &layout, &style);
  else
    qs_go_miniature_draw (cr, &scene, gtk_widget_get_width (widget) * layout.scale,
                          gtk_widget_get_height (widget) * layout.scale, &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_go_thumbnail_finalize (GObject *object)
{
  qs_go_painter_free (QS_GO_THUMBNAIL (object)->painter);

  G_OBJECT_CLASS (qs_go_thumbnail_parent_class)->finalize (object);
}

static void
qs_go_thumbnail_class_init (QsGoThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qs_go_thumbnail_finalize;
  widget_class->snapshot = qs_go_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "miniature");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qs_go_thumbnail_init (QsGoThumbnail *self)
{
  self->painter = qs_go_painter_new ();
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_go_thumbnail_show (QsGoThumbnail *self, const QsLibraryGame *game, QsGoPlace place)
{
  g_return_if_fail (QS_IS_GO_THUMBNAIL (self));

  QsGoBoard board;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->board.width = 0;
  if (game == NULL)
    return;

  qs_go_board_init (&board, game->width, game->height);

  QsGoPoint last_move = qs_timeline_replay (game->timeline, place.depth, &board);

  qs_go_symmetry_map_board (place.symmetry, &board, &self->board);
  self->last_move = QS_GO_NO_POINT;
  if (place.depth != QS_GO_WHOLE_GAME && qs_go_board_has_stone (&board, last_move))
    self->last_move = qs_go_symmetry_map (place.symmetry, last_move, board.width, board.height);
}
