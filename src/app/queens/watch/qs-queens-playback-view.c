#include "qs-queens-playback-view.h"

#include <glib/gi18n.h>

#define STEP_MILLISECONDS 220
#define LONGEST_STEP (6 * QS_QUEENS_MAX_WATCHED_SIZE) /* Over the whole test of a square. */
#define GHOST_OPACITY 0.4
#define DROP_HEIGHT 0.3 /* How far above her square a queen is let go, in squares. */

struct _QsQueensPlaybackView {
  QsChessView parent_instance;

  QsQueensPlayback *playback;
  gint64 last_move_time;
  AdwAnimation *motion;
};

G_DEFINE_FINAL_TYPE (QsQueensPlaybackView, qs_queens_playback_view, QS_TYPE_CHESS_VIEW)

/* Only a step forward is animated, and only if the steps come slowly enough for it. */
static void
moved_cb (QsQueensPlaybackView *self, int n_steps)
{
  gint64 now = g_get_monotonic_time ();

  if (n_steps > 0 && n_steps <= LONGEST_STEP &&
      now - self->last_move_time > STEP_MILLISECONDS * 1000 / 2)
    adw_animation_play (self->motion);
  else
    adw_animation_skip (self->motion);
  self->last_move_time = now;
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
trace_changed_cb (QsQueensPlaybackView *self)
{
  adw_animation_skip (self->motion);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
tint_row (QsQueensScene *scene, int row, QsQueensTint tint)
{
  if (row < scene->board.size)
    memset (scene->tints[row], tint, scene->board.size);
}

static void
compose_min_conflicts (QsQueensScene *scene, const QsQueensReplay *replay)
{
  QsQueensSquare square = { .row = replay->last_step.row };

  qs_queens_scene_add_conflict_lines (scene);
  if (replay->last_step.kind != QS_QUEENS_STEP_COUNT_ATTACKERS &&
      replay->last_step.kind != QS_QUEENS_STEP_MOVE)
    return;

  tint_row (scene, square.row, QS_QUEENS_TINT_LINE);
  for (square.column = 0; square.column < replay->n_counted; square.column++)
    qs_queens_scene_set_number (scene, square, replay->n_attackers[square.column]);
}

/* The line through @queen that goes @across for each row. */
static void
tint_line (QsQueensScene *scene, QsQueensSquare queen, int across)
{
  for (int row = 0; row < scene->board.size; row++) {
    int column = queen.column + across * (row - queen.row);

    if (column >= 0 && column < scene->board.size)
      scene->tints[row][column] = QS_QUEENS_TINT_LINE;
  }
}

/* Shows one of the lines of the queen that the check has come to, and whether it hits the square.
 */
static void
compose_line_check (QsQueensScene *scene, const QsQueensReplay *replay, int across, gboolean fails)
{
  QsQueensSquare square = qs_queens_step_get_square (&replay->last_step);
  QsQueensSquare queen = qs_queens_replay_get_queen (replay, replay->last_step.detail);

  tint_line (scene, queen, across);
  scene->tints[queen.row][queen.column] = QS_QUEENS_TINT_ATTACKER;
  if (fails) {
    scene->tints[square.row][square.column] = QS_QUEENS_TINT_BAD;
    qs_queens_scene_add_line (scene, queen, square);
  }
}

static void
compose_check (QsQueensScene *scene, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;

  switch (step->kind) {
  case QS_QUEENS_STEP_CHECK_NEXT_ROW:
  case QS_QUEENS_STEP_CHECK_EMPTY:
  case QS_QUEENS_STEP_CHECK_SKIP:
    tint_row (scene, step->detail, QS_QUEENS_TINT_LINE);
    break;
  case QS_QUEENS_STEP_CHECK_COLUMN:
  case QS_QUEENS_STEP_CHECK_COLUMN_FAILS:
    compose_line_check (scene, replay, 0, step->kind == QS_QUEENS_STEP_CHECK_COLUMN_FAILS);
    break;
  case QS_QUEENS_STEP_CHECK_RISING:
  case QS_QUEENS_STEP_CHECK_RISING_FAILS:
    compose_line_check (scene, replay, 1, step->kind == QS_QUEENS_STEP_CHECK_RISING_FAILS);
    break;
  case QS_QUEENS_STEP_CHECK_FALLING:
  case QS_QUEENS_STEP_CHECK_FALLING_FAILS:
    compose_line_check (scene, replay, -1, step->kind == QS_QUEENS_STEP_CHECK_FALLING_FAILS);
    break;
  case QS_QUEENS_STEP_CHECK_PASSES:
    scene->tints[step->row][step->column] = QS_QUEENS_TINT_GOOD;
    break;
  default:
    break;
  }
}

static gboolean
tests_square (const QsQueensStep *step)
{
  return step->kind == QS_QUEENS_STEP_NEXT_COLUMN || step->kind == QS_QUEENS_STEP_TEST ||
         step->kind == QS_QUEENS_STEP_SAFE || step->kind == QS_QUEENS_STEP_ATTACKED ||
         qs_queens_step_is_in_check (step);
}

static void
compose_step (QsQueensScene *scene, const QsQueensReplay *replay)
{
  const QsQueensStep *step = &replay->last_step;
  QsQueensSquare square = qs_queens_step_get_square (step);
  guint8 *tint = &scene->tints[step->row][step->column];
  QsQueensSquare attacker;

  switch (step->kind) {
  case QS_QUEENS_STEP_ENTER:
  case QS_QUEENS_STEP_PICK:
  case QS_QUEENS_STEP_IS_FULL:
  case QS_QUEENS_STEP_IS_GIVEN:
  case QS_QUEENS_STEP_NEXT_COLUMN:
  case QS_QUEENS_STEP_TEST:
  case QS_QUEENS_STEP_CALL:
  case QS_QUEENS_STEP_NO_MORE_COLUMNS:
  case QS_QUEENS_STEP_RETURN:
    tint_row (scene, step->row, QS_QUEENS_TINT_LINE);
    break;
  case QS_QUEENS_STEP_ATTACKED:
    attacker = qs_queens_replay_get_queen (replay, step->detail);
    tint_row (scene, step->row, QS_QUEENS_TINT_LINE);
    *tint = QS_QUEENS_TINT_BAD;
    scene->tints[attacker.row][attacker.column] = QS_QUEENS_TINT_ATTACKER;
    qs_queens_scene_add_line (scene, attacker, square);
    break;
  case QS_QUEENS_STEP_SAFE:
  case QS_QUEENS_STEP_PLACE:
    tint_row (scene, step->row, QS_QUEENS_TINT_LINE);
    *tint = QS_QUEENS_TINT_GOOD;
    break;
  case QS_QUEENS_STEP_REMOVE:
    tint_row (scene, step->row, QS_QUEENS_TINT_LINE);
    *tint = QS_QUEENS_TINT_ATTACKER;
    break;
  case QS_QUEENS_STEP_CROSS_OUT:
    attacker = replay->calls[replay->n_calls - 1].square;
    tint_row (scene, step->row, QS_QUEENS_TINT_LINE);
    scene->tints[attacker.row][attacker.column] = QS_QUEENS_TINT_ATTACKER;
    for (square.column = 0; square.column < scene->board.size; square.column++)
      if (step->detail >> square.column & 1)
        qs_queens_scene_add_line (scene, attacker, square);
    break;
  case QS_QUEENS_STEP_DEAD_END:
    tint_row (scene, step->row, QS_QUEENS_TINT_BAD);
    break;
  case QS_QUEENS_STEP_SOLUTION:
  case QS_QUEENS_STEP_RETURN_SOLVED:
    qs_queens_scene_tint (scene, &scene->queens, QS_QUEENS_TINT_GOOD);
    break;
  default:
    break;
  }
}

void
qs_queens_playback_view_compose (QsQueensPlayback *playback, QsQueensScene *scene)
{
  const QsQueensReplay *replay = qs_queens_playback_get_replay (playback);
  const QsQueensTrace *trace = qs_queens_playback_get_trace (playback);

  scene->board.size = trace->start.size;
  scene->board.givens = trace->start.givens;
  scene->queens = replay->queens;
  for (int i = 0; i < replay->n_calls; i++)
    qs_queens_set_unite (&scene->crosses, &replay->calls[i].crossed);

  if (trace->method == QS_QUEENS_METHOD_MIN_CONFLICTS)
    compose_min_conflicts (scene, replay);
  if (qs_queens_step_is_in_check (&replay->last_step))
    compose_check (scene, replay);
  else if (replay->n_steps > 0)
    compose_step (scene, replay);

  QS_QUEENS_SET_FOREACH (queen, &replay->queens)
    if (replay->forgotten_rows >> queen.row & 1)
      scene->tints[queen.row][queen.column] = QS_QUEENS_TINT_BAD;
  if (tests_square (&replay->last_step)) {
    scene->ghost = (QsSpot){ .x = replay->last_step.column, .y = replay->last_step.row };
    scene->ghost_opacity = GHOST_OPACITY;
  }
}

static void
qs_queens_playback_view_compose_scene (QsChessView *view, QsQueensScene *scene)
{
  qs_queens_playback_view_compose (QS_QUEENS_PLAYBACK_VIEW (view)->playback, scene);
}

static void
qs_queens_playback_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  QsQueensPlayback *playback = QS_QUEENS_PLAYBACK_VIEW (view)->playback;

  if (qs_queens_playback_get_trace (playback)->method == QS_QUEENS_METHOD_PLAIN)
    qs_queens_playback_toggle_given (playback, square);
  else
    qs_chess_view_show_note (view, _ ("Only backtracking starts from your queens"), square);
}

static void
qs_queens_playback_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensPlaybackView *self = QS_QUEENS_PLAYBACK_VIEW (view);
  const QsQueensStep *step = &qs_queens_playback_get_replay (self->playback)->last_step;
  double remaining = 1 - adw_animation_get_value (self->motion);

  switch (step->kind) {
  case QS_QUEENS_STEP_NEXT_COLUMN:
    scene->ghost.x = MAX (step->column - remaining, 0);
    break;
  case QS_QUEENS_STEP_ATTACKED:
  case QS_QUEENS_STEP_CROSS_OUT:
    scene->line_shortfall = remaining;
    break;
  case QS_QUEENS_STEP_PLACE:
    scene->offsets[step->row].y = DROP_HEIGHT * remaining;
    break;
  case QS_QUEENS_STEP_REMOVE:
    scene->ghost = (QsSpot){ .x = step->column, .y = step->row + DROP_HEIGHT * (1 - remaining) };
    scene->ghost_opacity = remaining;
    break;
  case QS_QUEENS_STEP_MOVE:
    scene->offsets[step->row].x = (step->detail - step->column) * remaining;
    break;
  default:
    break;
  }
}

static void
qs_queens_playback_view_dispose (GObject *object)
{
  QsQueensPlaybackView *self = QS_QUEENS_PLAYBACK_VIEW (object);

  g_clear_object (&self->motion);
  g_clear_object (&self->playback);

  G_OBJECT_CLASS (qs_queens_playback_view_parent_class)->dispose (object);
}

static void
qs_queens_playback_view_class_init (QsQueensPlaybackViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_playback_view_dispose;
  QS_CHESS_VIEW_CLASS (klass)->compose_scene = qs_queens_playback_view_compose_scene;
  QS_CHESS_VIEW_CLASS (klass)->activate_square = qs_queens_playback_view_activate_square;
  QS_CHESS_VIEW_CLASS (klass)->compose_frame = qs_queens_playback_view_compose_frame;
}

static void
qs_queens_playback_view_init (QsQueensPlaybackView *self)
{
  self->motion = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, STEP_MILLISECONDS);
}

void
qs_queens_playback_view_set_playback (QsQueensPlaybackView *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));
  g_return_if_fail (self->playback == NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (trace_changed_cb), self,
                           G_CONNECT_SWAPPED);
  trace_changed_cb (self);
}
