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
  QsQueensWalkthrough *walkthrough;
  gboolean cycle;
  gboolean pencil;
  gboolean auto_cross;
  gboolean shade_attacks;
  AdwAnimation *confetti;

  /* A stroke is the squares of one drag. It either makes marks or rubs them out, and is undone as a
   * whole. */
  gboolean stroke_marks;
  gboolean stroke_begun; /* Whether it has changed a square yet. */
};

G_DEFINE_FINAL_TYPE (QsQueensGameView, qs_queens_game_view, QS_TYPE_CHESS_VIEW)

enum {
  PROP_CYCLE = 1,
  PROP_PENCIL,
  PROP_AUTO_CROSS,
  PROP_SHADE_ATTACKS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* The scene */

static QsQueensSet
find_attacked_squares (const QsQueensScene *scene)
{
  QsQueensSet attacked = qs_queens_set_of_board (scene->board.size);
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, &scene->board, &scene->queens);
  qs_queens_set_subtract (&attacked, &grid.free);
  qs_queens_set_subtract (&attacked, &grid.queens);
  return attacked;
}

/* Frames the targets, numbers the queens that they would force, and dims what plays no part. */
static void
compose_hint (QsQueensScene *scene, const QsQueensHint *hint)
{
  const QsQueensDeduction *deduction = &hint->deduction;
  QsQueensSet others = qs_queens_set_of_board (scene->board.size);

  /* A deduction takes the attacked squares as crossed out. */
  if (deduction->reason != QS_QUEENS_REASON_NONE) {
    QsQueensSet attacked = find_attacked_squares (scene);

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
compose_board (QsQueensGameView *self, QsQueensScene *scene)
{
  const QsQueensHint *hint = qs_queens_coach_get_hint (self->coach);
  QsQueensSet attacked = find_attacked_squares (scene);

  scene->crosses = qs_queens_game_get_progress (self->game)->marks;
  if (self->auto_cross)
    qs_queens_set_unite (&scene->crosses, &attacked);
  if (hint != NULL)
    compose_hint (scene, hint);
  else if (self->shade_attacks)
    qs_queens_scene_tint (scene, &attacked, QS_QUEENS_TINT_SHADE);

  QsQueensSet conflicting = qs_queens_scene_add_conflict_lines (scene);

  qs_queens_scene_tint (scene, &conflicting, QS_QUEENS_TINT_BAD);
}

static void
qs_queens_game_view_compose_scene (QsChessView *view, QsQueensScene *scene)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);

  if (self->game == NULL)
    return;

  const QsQueensProofStep *step = qs_queens_walkthrough_get_step (self->walkthrough);

  scene->board = qs_queens_game_get_progress (self->game)->puzzle;
  if (step != NULL) {
    scene->queens = step->queens;
    qs_queens_set_unite (&scene->queens, &scene->board.givens);
    scene->crosses = step->marks;
    compose_hint (scene, &step->hint);
    return;
  }

  scene->queens = qs_queens_game_get_all_queens (self->game);
  if (!qs_queens_game_is_solved (self->game))
    compose_board (self, scene);
  else if (!scene->board.has_regions)
    qs_queens_scene_tint (scene, &scene->queens, QS_QUEENS_TINT_GOOD);
}

/* Input */

typedef enum {
  MOVE_NONE,
  MOVE_CROSS, /* Or rub the cross out. */
  MOVE_QUEEN, /* Or take her off. */
} Move;

/* What activating @square does. */
static Move
choose_move (QsQueensGameView *self, QsQueensSquare square)
{
  const QsQueensScene *scene = qs_chess_view_get_scene (QS_CHESS_VIEW (self));
  gboolean cycles = self->cycle && !qs_board_view_is_using_keyboard (QS_BOARD_VIEW (self));

  if (qs_queens_walkthrough_get_step (self->walkthrough) != NULL)
    return MOVE_NONE;
  if (qs_queens_set_has (&scene->queens, square))
    return MOVE_QUEEN;
  if (self->pencil || (cycles && !qs_queens_set_has (&scene->crosses, square)))
    return MOVE_CROSS;
  return MOVE_QUEEN;
}

/* A mark under an automatic cross would stay behind when her queen goes. */
static gboolean
takes_stroke (QsQueensGameView *self, QsQueensSquare square)
{
  const QsQueensScene *scene = qs_chess_view_get_scene (QS_CHESS_VIEW (self));
  QsQueensSet attacked = find_attacked_squares (scene);

  return !qs_queens_set_has (&scene->queens, square) &&
         !(self->auto_cross && qs_queens_set_has (&attacked, square));
}

static void
qs_queens_game_view_stroke_square (QsChessView *view, QsQueensSquare square, gboolean is_first)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  QsQueensSet squares = qs_queens_set_of_square (square);
  gboolean marked = qs_queens_set_has (&qs_queens_game_get_progress (self->game)->marks, square);

  if (is_first)
    self->stroke_begun = FALSE;
  if (!takes_stroke (self, square))
    return;

  /* The first square that a stroke can change decides whether it marks or rubs out. */
  if (!self->stroke_begun)
    self->stroke_marks = !marked;
  if (marked != self->stroke_marks) {
    qs_queens_game_set_marks (self->game, &squares, self->stroke_marks, self->stroke_begun);
    self->stroke_begun = TRUE;
  }
}

static gboolean
mark_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsQueensSquare square;

  qs_board_view_stop_typing (QS_BOARD_VIEW (widget));
  if (qs_chess_view_get_pointed (QS_CHESS_VIEW (widget), &square))
    qs_queens_game_view_stroke_square (QS_CHESS_VIEW (widget), square, TRUE);
  return TRUE;
}

static void
toggle_queen (QsQueensGameView *self, QsQueensSquare square)
{
  QsChessView *view = QS_CHESS_VIEW (self);
  QsQueensMoveResult result = qs_queens_game_toggle_queen (self->game, square);

  if (result == QS_QUEENS_MOVE_ON_GIVEN)
    qs_chess_view_show_note (view, _ ("A given queen stays"), square);
  else if (result == QS_QUEENS_MOVE_NO_QUEEN_LEFT)
    qs_chess_view_show_note (view, _ ("All the queens are out: take one back first"), square);
  else if (qs_queens_set_has (&qs_queens_game_get_progress (self->game)->queens, square))
    qs_board_view_play_sound (QS_BOARD_VIEW (view), 0);
}

static void
qs_queens_game_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  Move move = choose_move (self, square);

  if (move == MOVE_CROSS)
    qs_queens_game_view_stroke_square (view, square, TRUE);
  else if (move == MOVE_QUEEN)
    toggle_queen (self, square);
}

static void
qs_queens_game_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  const QsQueensProofStep *step = qs_queens_walkthrough_get_step (self->walkthrough);
  const QsQueensHint *hint = step != NULL ? &step->hint : qs_queens_coach_get_hint (self->coach);
  QsQueensSquare square;

  scene->confetti = adw_animation_get_value (self->confetti);
  if (hint != NULL && (hint->kind == QS_QUEENS_HINT_PLACE_QUEEN ||
                       hint->deduction.reason == QS_QUEENS_REASON_CHAIN)) {
    square = qs_queens_set_get_first (&hint->targets);
    scene->ghost_opacity = HINT_OPACITY;
  } else if (qs_chess_view_get_pointed (view, &square) &&
             choose_move (self, square) == MOVE_QUEEN &&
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

/* Returns NULL for a property that it does not have. */
static gboolean *
find_option (QsQueensGameView *self, guint id)
{
  switch (id) {
  case PROP_CYCLE:
    return &self->cycle;
  case PROP_PENCIL:
    return &self->pencil;
  case PROP_AUTO_CROSS:
    return &self->auto_cross;
  case PROP_SHADE_ATTACKS:
    return &self->shade_attacks;
  default:
    return NULL;
  }
}

static void
qs_queens_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const gboolean *option = find_option (QS_QUEENS_GAME_VIEW (object), id);

  if (option != NULL)
    g_value_set_boolean (value, *option);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gboolean *option = find_option (QS_QUEENS_GAME_VIEW (object), id);

  if (option == NULL) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  } else if (*option != g_value_get_boolean (value)) {
    *option = g_value_get_boolean (value);
    qs_chess_view_refresh (QS_CHESS_VIEW (object));
    g_object_notify_by_pspec (object, pspec);
  }
}

static void
qs_queens_game_view_dispose (GObject *object)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (object);

  g_clear_object (&self->confetti);
  g_clear_object (&self->walkthrough);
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
  view_class->stroke_square = qs_queens_game_view_stroke_square;

  properties[PROP_CYCLE] = g_param_spec_boolean ("cycle", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_PENCIL] = g_param_spec_boolean ("pencil", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_AUTO_CROSS] =
      g_param_spec_boolean ("auto-cross", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SHADE_ATTACKS] =
      g_param_spec_boolean ("shade-attacks", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_game_view_init (QsQueensGameView *self)
{
  GtkShortcutController *keys =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  self->confetti = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, CONFETTI_MILLISECONDS);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->confetti), ADW_LINEAR);

  /* Before the board can take it for the start of a square's name. */
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_x, 0),
                              gtk_callback_action_new (mark_key_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

void
qs_queens_game_view_set_game (QsQueensGameView *self, QsQueensGame *game, QsQueensCoach *coach,
                              QsQueensWalkthrough *walkthrough)
{
  g_return_if_fail (QS_IS_QUEENS_GAME_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_GAME (game));
  g_return_if_fail (QS_IS_QUEENS_COACH (coach));
  g_return_if_fail (QS_IS_QUEENS_WALKTHROUGH (walkthrough));
  g_return_if_fail (self->game == NULL);

  self->game = g_object_ref (game);
  self->coach = g_object_ref (coach);
  self->walkthrough = g_object_ref (walkthrough);

  g_signal_connect_object (walkthrough, "notify::step", G_CALLBACK (qs_chess_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (coach, "notify::hint", G_CALLBACK (qs_chess_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "completed", G_CALLBACK (adw_animation_play), self->confetti,
                           G_CONNECT_SWAPPED);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}
