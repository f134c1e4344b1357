#include "qs-go-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-go-study-scene.h"
#include "qs-go-words.h"

#define FADE_MILLISECONDS 380

struct _QsGoView {
  QsBoardView parent_instance;

  QsGoSession *session;
  GSignalGroup *game_signals;

  /* From the settings. */
  gboolean shows_liberties;
  gboolean shows_move_numbers;
  gboolean shows_next_moves;

  const QsGoNode *node; /* The one that these two are of. */
  QsGoMarkup *markup;
  guint *numbers; /* Worked out when they are first drawn. */

  QsGoPainter *painter;
  QsGoCapture fading;
  AdwAnimation *fade;
};

G_DEFINE_FINAL_TYPE (QsGoView, qs_go_view, QS_TYPE_BOARD_VIEW)

static QsGoGame *
get_game (QsGoView *self)
{
  return qs_go_session_get_game (self->session);
}

static const QsGoBoard *
get_board (QsGoView *self)
{
  return qs_go_game_get_board (get_game (self));
}

static gboolean
is_counting (QsGoView *self)
{
  return qs_go_scorer_is_counting (qs_go_session_get_scorer (self->session));
}

/* A game is played on the whole board, whatever its record would show. */
static QsGoRectangle
get_view (QsGoView *self)
{
  if (qs_go_session_get_mode (self->session) == QS_GO_MODE_PLAY)
    return qs_go_board_get_bounds (get_board (self));
  return self->markup->view;
}

/* Following the session */

static void
forget_position (QsGoView *self)
{
  g_clear_pointer (&self->markup, qs_go_markup_free);
  g_clear_pointer (&self->numbers, g_free);
  self->fading.stones.length = 0;
}

/* A count shows its territory in place of the record's marks. */
static void
read_position (QsGoView *self)
{
  forget_position (self);
  self->node = qs_go_game_get_node (get_game (self));
  if (is_counting (self))
    self->markup = qs_go_scorer_dup_markup (qs_go_session_get_scorer (self->session));
  else
    self->markup = qs_go_markup_new (self->node, get_board (self));
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

/* An edit that leads to another node is followed by a change of position. */
static void
record_edited_cb (QsGoView *self)
{
  if (qs_go_game_get_node (get_game (self)) == self->node)
    read_position (self);
}

static void
move_played_cb (QsGoView *self, const QsGoMove *move, const QsGoCapture *capture)
{
  if (move->point != QS_GO_PASS)
    qs_board_view_play_sound (QS_BOARD_VIEW (self), capture->stones.length);
  if (capture->stones.length == 0)
    return;

  self->fading = *capture;
  adw_animation_play (self->fade);
}

static void
read_settings (QsGoView *self)
{
  GSettings *settings = qs_go_session_get_settings (self->session);

  self->shows_liberties = g_settings_get_boolean (settings, "show-liberties");
  self->shows_move_numbers = g_settings_get_boolean (settings, "show-move-numbers");
  self->shows_next_moves = g_settings_get_boolean (settings, "show-next-moves");
}

static void
settings_changed_cb (QsGoView *self, const char *key)
{
  if (!g_str_has_prefix (key, "show-"))
    return;
  read_settings (self);
  read_position (self);
}

/* Making the scene */

static void
add_record (QsGoView *self, QsGoScene *scene)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (get_game (self));
  guint depth = qs_go_cursor_get_depth (cursor);
  gboolean is_playing = qs_go_session_get_mode (self->session) == QS_GO_MODE_PLAY;

  scene->markup = self->markup;
  scene->last_move = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor)).point;
  scene->last_move_is_illegal = qs_go_cursor_get_verdict (cursor, depth) != QS_GO_LEGAL;

  if (self->shows_move_numbers && self->numbers == NULL) {
    self->numbers = g_new (guint, QS_GO_N_CELLS);
    qs_go_cursor_number_stones (cursor, self->numbers);
  }
  scene->numbers = self->numbers;

  if (!is_playing && self->shows_next_moves && depth < qs_go_cursor_get_last_depth (cursor)) {
    scene->next_moves_of = qs_go_cursor_get_node (cursor);
    scene->next = qs_go_cursor_get_node_at (cursor, depth + 1);
  }
}

static void
add_advice (QsGoView *self, QsGoScene *scene)
{
  const QsGoMove *hint = qs_go_adviser_get_hint (qs_go_session_get_adviser (self->session));

  if (hint != NULL)
    scene->suggested = *hint;
  scene->ownership = qs_go_estimator_get_estimate (qs_go_session_get_estimator (self->session));
}

static void
add_pointed (QsGoView *self, QsGoPoint pointed, QsGoScene *scene, QsGoGroup *group)
{
  QsGoEditor *editor = qs_go_session_get_editor (self->session);
  QsGoColor color = is_counting (self) ? QS_GO_EMPTY : qs_go_editor_preview_stone (editor, pointed);
  QsGoTool tool = qs_go_editor_get_tool (editor);

  if (color != QS_GO_EMPTY) {
    scene->ghost = (QsGoMove){ .color = color, .point = pointed };
  } else if (scene->chosen != QS_GO_NO_POINT &&
             (tool == QS_GO_TOOL_LINE || tool == QS_GO_TOOL_ARROW)) {
    scene->ghost_line =
        (QsGoLine){ .start = scene->chosen, .end = pointed, .arrow = tool == QS_GO_TOOL_ARROW };
  } else if (self->shows_liberties && qs_go_board_has_stone (scene->board, pointed)) {
    qs_go_board_find_group (scene->board, pointed, group);
    scene->outlined = group;
  }
}

/* Whether a click would choose something, and not use the tool. */
static gboolean
is_choosing (QsGoView *self)
{
  return qs_go_analyst_is_choosing (qs_go_session_get_analyst (self->session)) ||
         qs_go_life_reader_get_state (qs_go_session_get_life_reader (self->session)) ==
             QS_GO_LIFE_CHOOSING ||
         qs_go_pattern_finder_is_choosing (qs_go_session_get_pattern_finder (self->session));
}

/* A pass has no place on the board. */
static QsGoPoint
unless_pass (QsGoPoint point)
{
  return point != QS_GO_PASS ? point : QS_GO_NO_POINT;
}

/* Plays @line on @board, and gives each of its stones that is left there its number. */
static void
play_line (QsGoBoard *board, QsGoColor turn, const QsGoSequence *line, guint numbers[QS_GO_N_CELLS])
{
  QsGoCapture capture;

  for (int i = 0; i < line->length; i++) {
    QsGoMove move = { .color = turn, .point = line->points[i] };

    turn = qs_go_opponent (turn);
    if (qs_go_board_get (board, move.point) != QS_GO_EMPTY)
      continue;

    qs_go_board_play (board, move, &capture);
    numbers[move.point] = i + 1;
    for (int j = 0; j < capture.stones.length; j++)
      numbers[capture.stones.items[j]] = 0;
  }
}

static void
draw_line (QsGoView *self, QsGoColor turn, const QsGoSequence *line, QsGoPoint chosen, cairo_t *cr,
           const QsBoardLayout *layout, const QsBoardStyle *style)
{
  QsGoBoard board = *get_board (self);
  guint numbers[QS_GO_N_CELLS] = { 0 };
  QsGoScene scene = { .board = &board, .numbers = numbers, .chosen = chosen };

  play_line (&board, turn, line, numbers);
  qs_go_painter_draw (self->painter, cr, &scene, layout, style);
}

/* QsBoardView */

static void
qs_go_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                 const QsBoardStyle *style)
{
  QsGoView *self = QS_GO_VIEW (view);
  const QsGoObjection *objection =
      qs_go_teacher_get_objection (qs_go_session_get_teacher (self->session));
  QsGoScene scene = {
    .board = get_board (self),
    .chosen = unless_pass (qs_go_editor_get_first_point (qs_go_session_get_editor (self->session))),
    .fading = &self->fading,
    .fading_opacity = adw_animation_get_value (self->fade),
  };
  QsGoPoint pointed = QS_GO_NO_POINT;
  QsGoPoints in_atari;
  QsGoGroup group;
  int column = 0;
  int row = 0;

  if (objection != NULL && !is_counting (self)) {
    draw_line (self, objection->punisher, &objection->punishment, unless_pass (objection->played),
               cr, layout, style);
    return;
  }

  add_advice (self, &scene);
  if (qs_board_view_get_pointed (view, &column, &row))
    pointed = qs_go_view_get_point (self, column, row);

  add_record (self, &scene);
  if (qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY) {
    QsGoColor turn = QS_GO_EMPTY;
    QsGoSequence line;

    qs_go_study_scene_fill (&scene, self->session, pointed);
    if (qs_go_study_scene_find_line (&scene, self->session, pointed, &turn, &line)) {
      draw_line (self, turn, &line, QS_GO_NO_POINT, cr, layout, style);
      return;
    }
  }

  if (self->shows_liberties) {
    qs_go_board_find_atari (scene.board, &in_atari);
    scene.in_atari = &in_atari;
  }
  if (qs_board_view_get_noted (view, &column, &row))
    scene.refused = qs_go_view_get_point (self, column, row);
  if (pointed != QS_GO_NO_POINT && !is_choosing (self))
    add_pointed (self, pointed, &scene, &group);

  qs_go_painter_draw (self->painter, cr, &scene, layout, style);
}

static QsBoardShape
qs_go_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  QsGoView *self = QS_GO_VIEW (view);

  return qs_go_backdrop_get_shape (get_board (self), get_view (self), coordinates);
}

static char *
qs_go_view_name_point (QsBoardView *view, int column, int row)
{
  QsGoView *self = QS_GO_VIEW (view);

  return qs_go_words_for_move (qs_go_view_get_point (self, column, row), get_board (self)->height);
}

static char *
qs_go_view_describe_point (QsBoardView *view, int column, int row)
{
  QsGoView *self = QS_GO_VIEW (view);

  return qs_go_words_for_point (get_board (self), self->markup,
                                qs_go_view_get_point (self, column, row), self->shows_liberties);
}

/* GObject */

static void
qs_go_view_dispose (GObject *object)
{
  QsGoView *self = QS_GO_VIEW (object);

  g_clear_object (&self->fade);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);
  forget_position (self);
  g_clear_pointer (&self->painter, qs_go_painter_free);

  G_OBJECT_CLASS (qs_go_view_parent_class)->dispose (object);
}

static void
qs_go_view_class_init (QsGoViewClass *klass)
{
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_view_dispose;
  view_class->get_shape = qs_go_view_get_shape;
  view_class->draw = qs_go_view_draw;
  view_class->name_point = qs_go_view_name_point;
  view_class->describe_point = qs_go_view_describe_point;
}

static void
qs_go_view_init (QsGoView *self)
{
  self->painter = qs_go_painter_new ();
  self->fade = qs_board_view_new_animation (QS_BOARD_VIEW (self), 1, 0, FADE_MILLISECONDS);

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (read_position), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (record_edited_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (read_position), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "node-rated",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
}

static void
redraw_on (QsGoView *self, GObject *model, const char *signal)
{
  g_signal_connect_object (model, signal, G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
qs_go_view_set_session (QsGoView *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_VIEW (self));
  g_return_if_fail (QS_IS_GO_SESSION (session));
  g_return_if_fail (self->session == NULL);

  GSettings *settings = qs_go_session_get_settings (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (settings, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  read_settings (self);
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  qs_board_view_set_settings (QS_BOARD_VIEW (self), settings);
  g_settings_bind (settings, "show-coordinates", self, "show-coordinates", G_SETTINGS_BIND_GET);

  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::score",
                           G_CALLBACK (read_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (read_position), self,
                           G_CONNECT_SWAPPED);
  redraw_on (self, G_OBJECT (session), "notify::analysing");
  redraw_on (self, G_OBJECT (session), "notify::can-pass");
  redraw_on (self, G_OBJECT (qs_go_session_get_editor (session)), "notify");
  redraw_on (self, G_OBJECT (qs_go_session_get_adviser (session)), "notify::hint");
  redraw_on (self, G_OBJECT (qs_go_session_get_estimator (session)), "notify::estimate");
  redraw_on (self, G_OBJECT (qs_go_session_get_teacher (session)), "notify::objection");
  redraw_on (self, G_OBJECT (qs_go_session_get_analyst (session)), "notify");
  redraw_on (self, G_OBJECT (qs_go_session_get_life_reader (session)), "notify");
  redraw_on (self, G_OBJECT (qs_go_session_get_pattern_finder (session)), "notify");
  redraw_on (self, G_OBJECT (qs_go_session_get_rank_guide (session)), "notify::likely-moves");
  redraw_on (self, G_OBJECT (qs_go_analyst_get_preview (qs_go_session_get_analyst (session))),
             "notify");
}

QsGoPoint
qs_go_view_get_point (QsGoView *self, int column, int row)
{
  g_return_val_if_fail (QS_IS_GO_VIEW (self), QS_GO_NO_POINT);

  QsGoPoint corner = get_view (self).top_left;

  return qs_go_point (qs_go_point_column (corner) + column, qs_go_point_row (corner) + row);
}
