#include "qs-go-view.h"

#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-go-words.h"

#define FADE_MILLISECONDS 380

enum {
  PROP_SHOW_LIBERTIES = 1,
  PROP_SHOW_MOVE_NUMBERS,
  PROP_SHOW_NEXT_MOVES,
  N_PROPS
};

struct _QsGoView {
  QsBoardView parent_instance;

  QsGoGame *game;
  QsGoEditor *editor;
  QsGoScorer *count;
  GSignalGroup *game_signals;
  gboolean shows[N_PROPS];
  gboolean editing;
  QsGoMove hint;
  const QsGoObjection *objection;
  const QsGoAnalysis *candidates;
  const QsGoAnalysis *ownership;

  QsGoMarkup *markup;
  guint *numbers; /* Worked out when they are first drawn. */

  QsGoPainter *painter;
  QsGoCapture fading;
  AdwAnimation *fade;
};

G_DEFINE_FINAL_TYPE (QsGoView, qs_go_view, QS_TYPE_BOARD_VIEW)

static const QsGoBoard *
get_board (QsBoardView *view)
{
  return qs_go_game_get_board (QS_GO_VIEW (view)->game);
}

static gboolean
is_counting (QsGoView *self)
{
  return qs_go_scorer_get_state (self->count) != QS_GO_SCORER_OFF;
}

static void
forget_position (QsGoView *self)
{
  g_clear_pointer (&self->markup, qs_go_markup_free);
  g_clear_pointer (&self->numbers, g_free);
  self->fading.stones.length = 0;
}

static void
position_changed_cb (QsGoView *self)
{
  forget_position (self);
  self->markup = is_counting (self) ? qs_go_scorer_dup_markup (self->count)
                                    : qs_go_markup_new (qs_go_game_get_node (self->game),
                                                        qs_go_game_get_board (self->game));
  qs_board_view_refresh (QS_BOARD_VIEW (self));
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

static QsBoardShape
qs_go_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  return qs_go_backdrop_get_shape (get_board (view)->width, get_board (view)->height, coordinates);
}

static void
add_record (QsGoView *self, QsGoScene *scene)
{
  const QsGoCursor *cursor = qs_go_game_get_cursor (self->game);
  guint depth = qs_go_cursor_get_depth (cursor);

  scene->markup = self->markup;
  scene->last_move = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor)).point;
  scene->last_move_is_foul = qs_go_cursor_get_verdict (cursor, depth) != QS_GO_LEGAL;

  if (self->shows[PROP_SHOW_MOVE_NUMBERS] && self->numbers == NULL)
    qs_go_cursor_number_stones (cursor, self->numbers = g_new (guint, QS_GO_N_CELLS));
  scene->numbers = self->numbers;

  if (self->editing && self->shows[PROP_SHOW_NEXT_MOVES] &&
      depth < qs_go_cursor_get_last_depth (cursor)) {
    scene->hinted = qs_go_cursor_get_node (cursor);
    scene->next = qs_go_cursor_get_node_at (cursor, depth + 1);
  }
}

static void
add_pointed (QsGoView *self, QsGoPoint pointed, QsGoScene *scene, QsGoGroup *group)
{
  QsGoColor color =
      is_counting (self) ? QS_GO_EMPTY : qs_go_editor_foresee_stone (self->editor, pointed);
  QsGoTool tool = qs_go_editor_get_tool (self->editor);

  if (color != QS_GO_EMPTY) {
    scene->ghost = (QsGoMove){ color, pointed };
  } else if (scene->chosen != QS_GO_NO_POINT &&
             (tool == QS_GO_TOOL_LINE || tool == QS_GO_TOOL_ARROW)) {
    scene->ghost_line = (QsGoLine){ scene->chosen, pointed, tool == QS_GO_TOOL_ARROW };
  } else if (self->shows[PROP_SHOW_LIBERTIES] && qs_go_board_has_stone (scene->board, pointed)) {
    qs_go_board_find_group (scene->board, pointed, group);
    scene->outlined = group;
  }
}

static const QsGoSequence *
find_line (QsGoView *self, QsGoPoint first)
{
  for (int i = 0; self->candidates != NULL && i < self->candidates->n_candidates; i++)
    if (qs_go_analysis_trusts (self->candidates, i) &&
        self->candidates->candidates[i].line.points[0] == first)
      return &self->candidates->candidates[i].line;
  return NULL;
}

/* The board as it would be after @line, with its stones numbered. */
static void
draw_line (QsGoView *self, QsGoColor turn, const QsGoSequence *line, cairo_t *cr,
           const QsBoardLayout *layout, const QsBoardStyle *style)
{
  QsGoBoard board = *qs_go_game_get_board (self->game);
  guint numbers[QS_GO_N_CELLS] = { 0 };

  QsGoCapture capture;

  for (int i = 0; i < line->length; i++, turn = qs_go_opponent (turn)) {
    if (qs_go_board_get (&board, line->points[i]) != QS_GO_EMPTY)
      continue;
    qs_go_board_play (&board, (QsGoMove){ turn, line->points[i] }, &capture);
    numbers[line->points[i]] = i + 1;
    for (int j = 0; j < capture.stones.length; j++)
      numbers[capture.stones.items[j]] = 0;
  }
  qs_go_painter_draw (
      self->painter, cr,
      &(QsGoScene){ &board, .numbers = numbers,
                    .chosen = self->objection != NULL && self->objection->played != QS_GO_PASS
                                  ? self->objection->played
                                  : QS_GO_NO_POINT },
      layout, style);
}

static void
qs_go_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                 const QsBoardStyle *style)
{
  QsGoView *self = QS_GO_VIEW (view);
  QsGoPoint chosen = qs_go_editor_get_first_point (self->editor);
  QsGoScene scene = {
    .board = get_board (view),
    .chosen = chosen != QS_GO_PASS ? chosen : QS_GO_NO_POINT,
    .suggested = self->hint,
    .candidates = self->candidates,
    .ownership = self->ownership,
    .fading = &self->fading,
    .fading_opacity = adw_animation_get_value (self->fade),
  };
  QsGoPoints in_atari;
  QsGoGroup group;
  int column = 0;
  int row = 0;

  if (self->objection != NULL && !is_counting (self)) {
    draw_line (self, self->objection->punisher, &self->objection->punishment, cr, layout, style);
    return;
  }
  if (qs_board_view_get_pointed (view, &column, &row) &&
      find_line (self, qs_go_point (column, row)) != NULL) {
    draw_line (self, self->candidates->turn, find_line (self, qs_go_point (column, row)), cr,
               layout, style);
    return;
  }

  add_record (self, &scene);
  if (self->shows[PROP_SHOW_LIBERTIES]) {
    qs_go_board_find_atari (scene.board, &in_atari);
    scene.in_atari = &in_atari;
  }
  if (qs_board_view_get_noted (view, &column, &row))
    scene.refused = qs_go_point (column, row);
  if (qs_board_view_get_pointed (view, &column, &row))
    add_pointed (self, qs_go_point (column, row), &scene, &group);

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
  QsGoView *self = QS_GO_VIEW (view);

  return qs_go_words_for_point (get_board (view), self->markup, qs_go_point (column, row),
                                self->shows[PROP_SHOW_LIBERTIES]);
}

static void
qs_go_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, QS_GO_VIEW (object)->shows[id]);
}

static void
qs_go_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QS_GO_VIEW (object)->shows[id] = g_value_get_boolean (value);
  position_changed_cb (QS_GO_VIEW (object));
}

static void
qs_go_view_dispose (GObject *object)
{
  QsGoView *self = QS_GO_VIEW (object);

  g_clear_object (&self->fade);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->editor);
  g_clear_object (&self->count);
  forget_position (self);
  g_clear_pointer (&self->painter, qs_go_painter_free);

  G_OBJECT_CLASS (qs_go_view_parent_class)->dispose (object);
}

static void
qs_go_view_class_init (QsGoViewClass *klass)
{
  static const char *const names[N_PROPS] = { NULL, "show-liberties", "show-move-numbers",
                                              "show-next-moves" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  object_class->get_property = qs_go_view_get_property;
  object_class->set_property = qs_go_view_set_property;
  object_class->dispose = qs_go_view_dispose;
  view_class->get_shape = qs_go_view_get_shape;
  view_class->draw = qs_go_view_draw;
  view_class->name_point = qs_go_view_name_point;
  view_class->describe_point = qs_go_view_describe_point;

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_boolean (names[id], NULL, NULL, FALSE,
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

void
qs_go_view_set_editor (QsGoView *self, QsGoEditor *editor)
{
  g_set_object (&self->editor, editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
qs_go_view_set_count (QsGoView *self, QsGoScorer *count)
{
  g_set_object (&self->count, count);
  g_signal_connect_object (count, "changed", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
qs_go_view_set_editing (QsGoView *self, gboolean editing)
{
  self->editing = editing;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_go_view_set_hint (QsGoView *self, QsGoMove hint)
{
  self->hint = hint;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_go_view_set_analysis (QsGoView *self, const QsGoAnalysis *candidates,
                         const QsGoAnalysis *ownership)
{
  self->candidates = candidates;
  self->ownership = ownership;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_go_view_set_objection (QsGoView *self, const QsGoObjection *objection)
{
  self->objection = objection;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
