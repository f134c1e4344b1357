#include "qs-queens-game-view.h"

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

  gboolean stroke_marks; /* Whether a drag makes marks or rubs them out. */
  gboolean stroke_begun;
  QsQueensSquare stroke_end;
  AdwAnimation *confetti;

  QsQueensProgress shown;
};

G_DEFINE_FINAL_TYPE (QsQueensGameView, qs_queens_game_view, QS_TYPE_CHESS_VIEW)

enum {
  PROP_PENCIL = 1,
  PROP_SHADE_ATTACKS
};

/* Input */

static void
continue_stroke (QsQueensGameView *self, QsQueensSquare square)
{
  QsQueensSet queens = qs_queens_game_get_all_queens (self->game);
  QsQueensSet alone = { 0 };

  if (qs_queens_set_has (&queens, square) ||
      qs_queens_set_has (&qs_queens_game_get_progress (self->game)->marks, square) ==
          self->stroke_marks)
    return;
  qs_queens_set_put (&alone, square, TRUE);
  qs_queens_game_set_marks (self->game, &alone, self->stroke_marks, self->stroke_begun);
  self->stroke_begun = TRUE;
}

static void
begin_stroke (QsQueensGameView *self, QsQueensSquare square)
{
  self->stroke_marks =
      !qs_queens_set_has (&qs_queens_game_get_progress (self->game)->marks, square);
  self->stroke_begun = FALSE;
  continue_stroke (self, square);
}

static gboolean
mark_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsQueensSquare square;

  qs_board_view_stop_typing (QS_BOARD_VIEW (widget));
  if (qs_chess_view_get_pointed (QS_CHESS_VIEW (widget), &square))
    begin_stroke (QS_QUEENS_GAME_VIEW (widget), square);
  return TRUE;
}

/* The first square that a drag can change decides whether it marks or rubs out. A quick one leaps
 * over squares, and those are filled in. */
static void
dragged_cb (QsQueensGameView *self)
{
  int size = qs_queens_game_get_progress (self->game)->puzzle.size;
  QsQueensSquare to;

  if (!qs_chess_view_get_pointed (QS_CHESS_VIEW (self), &to))
    return;

  QsQueensSquare from =
      self->stroke_end.column >= 0 && MAX (self->stroke_end.column, self->stroke_end.row) < size
          ? self->stroke_end
          : to;
  int n_steps = MAX (MAX (ABS (to.column - from.column), ABS (to.row - from.row)), 1);

  for (int i = 1; i <= n_steps; i++) {
    QsQueensSquare square = { .column = from.column + (to.column - from.column) * i / n_steps,
                              .row = from.row + (to.row - from.row) * i / n_steps };

    (self->stroke_begun ? continue_stroke : begin_stroke) (self, square);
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
    begin_stroke (self, square);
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

static void
compose_conflicts (QsQueensScene *scene)
{
  QS_QUEENS_SET_FOREACH (a, &scene->queens) {
    for (QsQueensSquare b = a; qs_queens_set_next (&scene->queens, &b);) {
      if (qs_queens_puzzle_forbids (&scene->board, a, b)) {
        qs_queens_scene_add_line (scene, a, b);
        scene->tints[a.row][a.column] = QS_QUEENS_TINT_BAD;
        scene->tints[b.row][b.column] = QS_QUEENS_TINT_BAD;
      }
    }
  }
}

static void
compose_hint (QsQueensScene *scene, const QsQueensHint *hint)
{
  QsQueensSet others = qs_queens_set_of_board (scene->board.size);

  scene->rings = hint->targets;
  qs_queens_set_subtract (&others, &hint->targets);
  qs_queens_set_subtract (&others, &hint->deduction.evidence);
  for (int i = 0; i < hint->deduction.chain_length; i++) {
    qs_queens_set_put (&others, hint->deduction.chain[i], FALSE);
    qs_queens_set_put (&scene->numbered, hint->deduction.chain[i], TRUE);
    scene->numbers[hint->deduction.chain[i].row][hint->deduction.chain[i].column] = i + 1;
  }
  qs_queens_scene_tint (scene, &others, QS_QUEENS_TINT_DIMMED);
}

static void
qs_queens_game_view_compose (QsChessView *view, QsQueensScene *scene)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (view);
  const QsQueensProgress *progress = qs_queens_game_get_progress (self->game);
  const QsQueensHint *hint = qs_queens_coach_get_hint (self->coach);

  scene->board = progress->puzzle;
  scene->queens = qs_queens_game_get_all_queens (self->game);
  if (qs_queens_game_is_solved (self->game)) {
    qs_queens_scene_tint (scene, &scene->queens,
                          scene->board.has_regions ? QS_QUEENS_TINT_NONE : QS_QUEENS_TINT_GOOD);
    return;
  }

  scene->crosses = progress->marks;
  if (hint != NULL || self->shade_attacks) {
    QsQueensSet attacked = qs_queens_set_of_board (scene->board.size);
    QsQueensGrid grid;

    qs_queens_grid_init (&grid, &progress->puzzle, &progress->queens);
    qs_queens_set_subtract (&attacked, &grid.free);
    qs_queens_set_subtract (&attacked, &grid.queens);
    if (hint != NULL && hint->deduction.reason != QS_QUEENS_REASON_NONE)
      qs_queens_set_unite (&scene->crosses, &attacked);
    else if (hint == NULL)
      qs_queens_scene_tint (scene, &attacked, QS_QUEENS_TINT_SHADE);
  }
  if (hint != NULL)
    compose_hint (scene, hint);
  compose_conflicts (scene);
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

/* A change of many squares, such as a new puzzle, is left to the mode's own words. */
static void
coach_changed_cb (QsQueensGameView *self)
{
  const QsQueensProgress *now = qs_queens_game_get_progress (self->game);
  QsQueensSet changed;

  for (int row = 0; row < QS_QUEENS_SET_SIZE; row++)
    changed.rows[row] = (now->queens.rows[row] ^ self->shown.queens.rows[row]) |
                        (now->marks.rows[row] ^ self->shown.marks.rows[row]);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
  if (qs_queens_set_count (&changed) == 1 &&
      qs_queens_puzzle_equal (&now->puzzle, &self->shown.puzzle))
    qs_chess_view_announce_square (QS_CHESS_VIEW (self), qs_queens_set_get_first (&changed));
  self->shown = *now;
}

/* GObject */

static gboolean *
find_flag (GObject *object, guint id)
{
  QsQueensGameView *self = QS_QUEENS_GAME_VIEW (object);

  return id == PROP_PENCIL ? &self->pencil : &self->shade_attacks;
}

static void
qs_queens_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *find_flag (object, id));
}

static void
qs_queens_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *find_flag (object, id) = g_value_get_boolean (value);
  if (QS_QUEENS_GAME_VIEW (object)->game != NULL)
    qs_chess_view_refresh (QS_CHESS_VIEW (object));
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
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_queens_game_view_get_property;
  object_class->set_property = qs_queens_game_view_set_property;
  object_class->dispose = qs_queens_game_view_dispose;
  view_class->compose = qs_queens_game_view_compose;
  view_class->compose_frame = qs_queens_game_view_compose_frame;
  view_class->activate_square = qs_queens_game_view_activate_square;

  g_object_class_install_property (object_class, PROP_PENCIL,
                                   g_param_spec_boolean ("pencil", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_SHADE_ATTACKS,
      g_param_spec_boolean ("shade-attacks", NULL, NULL, FALSE, flags));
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
  g_return_if_fail (self->game == NULL);

  self->game = g_object_ref (game);
  self->coach = g_object_ref (coach);

  /* The coach changes whenever the game does. */
  g_signal_connect_object (coach, "changed", G_CALLBACK (coach_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "solved", G_CALLBACK (adw_animation_play), self->confetti,
                           G_CONNECT_SWAPPED);
  coach_changed_cb (self);
}
