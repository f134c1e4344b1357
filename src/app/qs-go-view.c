#include "qs-go-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-go-words.h"

#define FADE_MILLISECONDS 380

struct _QsGoView {
  QsBoardView parent_instance;

  QsGoGame *game;
  GSignalGroup *game_signals;
  gboolean show_liberties;

  QsGoPainter *painter;
  QsGoCapture fading;
  AdwAnimation *fade;
};

G_DEFINE_FINAL_TYPE (QsGoView, qs_go_view, QS_TYPE_BOARD_VIEW)

enum {
  PROP_SHOW_LIBERTIES = 1
};

static const QsGoBoard *
get_board (QsBoardView *view)
{
  return qs_go_position_get_board (qs_go_game_get_position (QS_GO_VIEW (view)->game));
}

static void
position_changed_cb (QsGoView *self)
{
  self->fading.stones.length = 0;
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

static void
move_played_cb (QsGoView *self, const QsGoMove *move, const QsGoCapture *capture)
{
  if (capture->stones.length == 0)
    return;

  self->fading = *capture;
  adw_animation_play (self->fade);
}

static QsBoardShape
qs_go_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  return qs_go_backdrop_get_shape (get_board (view)->width, get_board (view)->height, coordinates);
}

static void
qs_go_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                 const QsBoardStyle *style)
{
  QsGoView *self = QS_GO_VIEW (view);
  const QsGoPosition *position = qs_go_game_get_position (self->game);
  QsGoScene scene = {
    .board = qs_go_position_get_board (position),
    .last_move = qs_go_position_get_last_move (position).point,
    .fading = &self->fading,
    .fading_opacity = adw_animation_get_value (self->fade),
  };
  QsGoPoints in_atari;
  QsGoGroup group;
  int column = 0;
  int row = 0;

  if (self->show_liberties) {
    qs_go_board_find_atari (scene.board, &in_atari);
    scene.in_atari = &in_atari;
  }
  if (qs_board_view_get_noted (view, &column, &row))
    scene.refused = qs_go_point (column, row);

  if (qs_board_view_get_pointed (view, &column, &row)) {
    QsGoPoint pointed = qs_go_point (column, row);

    if (qs_go_game_can_play (self->game, pointed, NULL)) {
      scene.ghost = (QsGoMove){ qs_go_position_get_turn (position), pointed };
    } else if (self->show_liberties && qs_go_board_has_stone (scene.board, pointed)) {
      qs_go_board_find_group (scene.board, pointed, &group);
      scene.outlined = &group;
    }
  }

  qs_go_painter_draw (self->painter, cr, &scene, layout, style);
}

static char *
qs_go_view_name_point (QsBoardView *view, int column, int row)
{
  return g_strdup (qs_go_point_name (qs_go_point (column, row), get_board (view)->height).text);
}

static char *
qs_go_view_describe_point (QsBoardView *view, int column, int row)
{
  return qs_go_words_for_point (get_board (view), qs_go_point (column, row),
                                QS_GO_VIEW (view)->show_liberties);
}

static void
qs_go_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_SHOW_LIBERTIES);
  g_value_set_boolean (value, QS_GO_VIEW (object)->show_liberties);
}

static void
qs_go_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_SHOW_LIBERTIES);
  QS_GO_VIEW (object)->show_liberties = g_value_get_boolean (value);
  qs_board_view_refresh (QS_BOARD_VIEW (object));
}

static void
qs_go_view_dispose (GObject *object)
{
  QsGoView *self = QS_GO_VIEW (object);

  g_clear_object (&self->fade);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->painter, qs_go_painter_free);

  G_OBJECT_CLASS (qs_go_view_parent_class)->dispose (object);
}

static void
qs_go_view_class_init (QsGoViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  object_class->get_property = qs_go_view_get_property;
  object_class->set_property = qs_go_view_set_property;
  object_class->dispose = qs_go_view_dispose;
  view_class->get_shape = qs_go_view_get_shape;
  view_class->draw = qs_go_view_draw;
  view_class->name_point = qs_go_view_name_point;
  view_class->describe_point = qs_go_view_describe_point;

  g_object_class_install_property (
      object_class, PROP_SHOW_LIBERTIES,
      g_param_spec_boolean ("show-liberties", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
qs_go_view_init (QsGoView *self)
{
  self->painter = qs_go_painter_new ();
  self->fade = qs_board_view_new_animation (QS_BOARD_VIEW (self), 1, 0, FADE_MILLISECONDS);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
}

void
qs_go_view_set_game (QsGoView *self, QsGoGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  position_changed_cb (self);
}
