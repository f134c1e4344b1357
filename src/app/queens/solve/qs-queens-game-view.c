#include "qs-queens-game-view.h"

#include "qs-notifier.h"

#include <glib/gi18n.h>

#define CONFETTI_MILLISECONDS 2200
#define POINTER_OPACITY 0.25
#define HINT_OPACITY 0.5

struct _QsQueensGameView {
  QsChessView parent_instance;

  QsQueensGame *game;
  QsQueensCoach *coach;
  gboolean pencil;
  gboolean shade_attacks;
  AdwAnimation *confetti;

  /* A stroke is the squares of one drag. It either makes marks or rubs them out, and is undone as a
   * whole. */
  gboolean stroke_marks;
  gboolean stroke_begun;     /* Whether it has changed a square yet. */
  QsQueensSquare stroke_end; /* Its column is -1 until the drag has met a square. */
};

G_DEFINE_FINAL_TYPE (QsQueensGameView, qs_queens_game_view, QS_TYPE_CHESS_VIEW)

enum {
  PROP_PENCIL = 1,
  PROP_SHADE_ATTACKS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* Input */

static void
extend_stroke (QsQueensGameView *self, QsQueensSquare square)
{
  QsQueensSet queens = qs_queens_game_get_all_queens (self->game);
  QsQueensSet squares = qs_queens_set_of_square (square);
  gboolean marked = qs_queens_set_has (&qs_queens_game_get_progress (self->game)->marks, square);

  if (qs_queens_set_has (&queens, square))
    return;

  /* The first square that a stroke can change decides whether it marks or rubs out. */
  if (!self->stroke_begun)
    self->stroke_marks = !marked;
  if (marked != self->stroke_marks) {
    qs_queens_game_set_marks (self->game, &squares, self->stroke_marks, self->stroke_begun);
    self->stroke_begun = TRUE;
  }
}

static void
toggle_mark (QsQueensGameView *self, QsQueensSquare square)
{
  self->stroke_begun = FALSE;
  extend_stroke (self, square);
}

static gboolean
mark_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsQueensSquare square;

  qs_board_view_stop_typing (QS_BOARD_VIEW (widget));
  if (qs_chess_view_get_pointed (QS_CHESS_VIEW (widget), &square))
    toggle_mark (QS_QUEENS_GAME_VIEW (widget), square);
  return TRUE;
}

/* A quick drag leaps over squares, and those are filled in. */
static void
dragged_cb (QsQueensGameView *self)
{
  int size = qs_queens_game_get_progress (self->game)->puzzle.size;
  QsQueensSquare from = self->stroke_end;
  QsQueensSquare to;

  if (!qs_chess_view_get_pointed (QS_CHESS_VIEW (self), &to))
    return;

  /* The drag has only begun, or a smaller puzzle has come up under it. */
  if (from.column < 0 || from.column >= size || from.row >= size)
    from = to;

  int n_steps = MAX (MAX (ABS (to.column - from.column), ABS (to.row - from.row)), 1);

  for (int i = 1; i <= n_steps; i++) {
    QsQueensSquare square = { .column = from.column + (to.column - from.column) * i / n_steps,
                              .row = from.row + (to.row - from.row) * i / n_steps };

    extend_stroke (self, square);
  }
  self->stroke_end = to;
}

static void
drag_begun_cb (QsQueensGameView *self)
{
  self->stroke_begun = FALSE;
  self->stroke_end.column = -1;
  dragged_cb (self);
}

static void
qs_queens_game_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);

  if (self->pencil && !qs_queens_set_has (&qs_chess_view_get_scene (view)->queens, square)) {
    toggle_mark (self, square);
    return;
  }

  QsQueensMoveResult result = qs_queens_game_toggle_queen (self->game, square);
  if (result == QS_QUEENS_MOVE_ON_GIVEN)
    qs_chess_view_show_note (view, _ ("A given queen stays"), square);
  else if (result == QS_QUEENS_MOVE_NO_QUEEN_LEFT)
    qs_chess_view_show_note (view, _ ("All the queens are out: take one back first"), square);
  else if (qs_queens_set_has (&qs_queens_game_get_progress (self->game)->queens, square))
    qs_board_view_play_sound (QS_BOARD_VIEW (view), 0);
}

/* The scene */

static QsQueensSet
find_attacked_squares (const QsQueensProgress *progress)
{
  QsQueensSet attacked = qs_queens_set_of_board (progress->puzzle.size);
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, &progress->puzzle, &progress->queens);
  qs_queens_set_subtract (&attacked, &grid.free);
  qs_queens_set_subtract (&attacked, &grid.queens);
  return attacked;
}

/* Frames the targets, numbers the queens that they would force, and dims what plays no part. */
static void
compose_hint (QsQueensScene *scene, const QsQueensProgress *progress, const QsQueensHint *hint)
{
  const QsQueensDeduction *deduction = &hint->deduction;
  QsQueensSet others = qs_queens_set_of_board (scene->board.size);

  /* A deduction takes the attacked squares as crossed out. */
  if (deduction->reason != QS_QUEENS_REASON_NONE) {
    QsQueensSet attacked = find_attacked_squares (progress);

    qs_queens_set_unite (&scene->crosses, &attacked);
  }

  scene->rings = hint->targets;
  for (int i = 0; i < deduction->chain_length; i++)
    qs_queens_scene_set_number (scene, deduction->chain[i], i + 1);

  qs_queens_set_subtract (&others, &hint->targets);
  qs_queens_set_subtract (&others, &deduction->evidence);
  qs_queens_set_subtract (&others, &scene->numbered);
  qs_queens_scene_tint (scene, &others, QS_QUEENS_TINT_DIMMED);
}

static void
qs_queens_game_view_compose_scene (QsChessView *view, QsQueensScene *scene)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  const QsQueensProgress *progress = qs_queens_game_get_progress (self->game);
  const QsQueensHint *hint = qs_queens_coach_get_hint (self->coach);

  scene->board = progress->puzzle;
  scene->queens = qs_queens_game_get_all_queens (self->game);
  if (qs_queens_game_is_solved (self->game)) {
    if (!scene->board.has_regions)
      qs_queens_scene_tint (scene, &scene->queens, QS_QUEENS_TINT_GOOD);
    return;
  }

  scene->crosses = progress->marks;
  if (hint != NULL) {
    compose_hint (scene, progress, hint);
  } else if (self->shade_attacks) {
    QsQueensSet attacked = find_attacked_squares (progress);

    qs_queens_scene_tint (scene, &attacked, QS_QUEENS_TINT_SHADE);
  }

  QsQueensSet conflicting = qs_queens_scene_add_conflict_lines (scene);

  qs_queens_scene_tint (scene, &conflicting, QS_QUEENS_TINT_BAD);
}

static void
qs_queens_game_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  const QsQueensHint *hint = qs_queens_coach_get_hint (self->coach);
  QsQueensSquare square;

  scene->confetti = adw_animation_get_value (self->confetti);
  if (hint != NULL && hint->kind == QS_QUEENS_HINT_PLACE_QUEEN) {
    square = qs_queens_set_get_first (&hint->targets);
    scene->ghost_opacity = HINT_OPACITY;
  } else if (qs_chess_view_get_pointed (view, &square) && !self->pencil &&
             qs_queens_set_count (&scene->queens) < scene->board.size &&
             !qs_queens_set_has (&scene->queens, square) &&
             !qs_queens_set_has (&scene->crosses, square)) {
    scene->ghost_opacity = POINTER_OPACITY;
  }
  scene->ghost = (QsSpot){ .x = square.column, .y = square.row };
}

/* A change of many squares, such as a new puzzle, is left to the mode to put into words. */
static void
board_changed_cb (QsQueensGameView *self, const QsQueensSet *squares)
{
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
  if (squares != NULL && qs_queens_set_count (squares) == 1)
    qs_chess_view_announce_square (QS_CHESS_VIEW (self), qs_queens_set_get_first (squares));
}

/* GObject */

static void
set_pencil (QsQueensGameView *self, gboolean pencil)
{
  if (self->pencil == pencil)
    return;

  self->pencil = pencil;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PENCIL]);
}

static void
set_shade_attacks (QsQueensGameView *self, gboolean shade_attacks)
{
  if (self->shade_attacks == shade_attacks)
    return;

  self->shade_attacks = shade_attacks;
  if (self->game != NULL)
    qs_chess_view_refresh (QS_CHESS_VIEW (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHADE_ATTACKS]);
}

static void
qs_queens_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (object);

  switch (id) {
  case PROP_PENCIL:
    g_value_set_boolean (value, self->pencil);
    break;
  case PROP_SHADE_ATTACKS:
    g_value_set_boolean (value, self->shade_attacks);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (object);

  switch (id) {
  case PROP_PENCIL:
    set_pencil (self, g_value_get_boolean (value));
    break;
  case PROP_SHADE_ATTACKS:
    set_shade_attacks (self, g_value_get_boolean (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_queens_game_view_dispose (GObject *object)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (object);

  g_clear_object (&self->confetti);
  g_clear_object (&self->coach);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (qs_queens_game_view_parent_class)->dispose (object);
}

static void
qs_queens_game_view_class_init (QsQueensGameViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsChessViewClass *view_class = QS_CHESS_VIEW_CLASS (klass);

  object_class->get_property = qs_queens_game_view_get_property;
  object_class->set_property = qs_queens_game_view_set_property;
  object_class->dispose = qs_queens_game_view_dispose;
  view_class->compose_scene = qs_queens_game_view_compose_scene;
  view_class->compose_frame = qs_queens_game_view_compose_frame;
  view_class->activate_square = qs_queens_game_view_activate_square;

  properties[PROP_PENCIL] = g_param_spec_boolean ("pencil", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SHADE_ATTACKS] =
      g_param_spec_boolean ("shade-attacks", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_game_view_init (QsQueensGameView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkShortcutController *keys =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  self->confetti = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, CONFETTI_MILLISECONDS);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->confetti), ADW_LINEAR);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begun_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (dragged_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  /* Before the board can take it for the start of a square's name. */
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_x, 0),
                              gtk_callback_action_new (mark_key_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

void
qs_queens_game_view_set_game (QsQueensGameView *self, QsQueensGame *game, QsQueensCoach *coach)
{
  g_return_if_fail (QS_IS_QUEENS_GAME_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_GAME (game));
  g_return_if_fail (QS_IS_QUEENS_COACH (coach));
  g_return_if_fail (self->game == NULL);

  self->game = g_object_ref (game);
  self->coach = g_object_ref (coach);

  g_signal_connect_object (coach, "notify::hint", G_CALLBACK (qs_chess_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "completed", G_CALLBACK (adw_animation_play), self->confetti,
                           G_CONNECT_SWAPPED);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}
