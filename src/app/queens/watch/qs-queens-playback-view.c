#include "qs-queens-playback-view.h"

#define STEP_MILLISECONDS 220
#define GHOST_OPACITY 0.4
#define HOP 0.3 /* How far above her square a queen is let go, in squares. */

struct _QsQueensPlaybackView {
  QsChessView parent_instance;

  QsQueensPlayback *show;
  guint n_steps_shown;
  gint64 last_change;
  AdwAnimation *motion;
};

G_DEFINE_FINAL_TYPE (QsQueensPlaybackView, qs_queens_playback_view, QS_TYPE_CHESS_VIEW)

/* Only a single step is acted out, and only if there seems to be time for it. */
static void
changed_cb (QsQueensPlaybackView *self)
{
  guint n_steps = qs_queens_playback_get_replay (self->show)->n_steps;
  gint64 now = g_get_monotonic_time ();

  if (n_steps == self->n_steps_shown + 1 && now - self->last_change > STEP_MILLISECONDS * 1000 / 2)
    adw_animation_play (self->motion);
  else
    adw_animation_skip (self->motion);
  self->n_steps_shown = n_steps;
  self->last_change = now;
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
tint_row (QsQueensScene *scene, int row, int n_columns, QsQueensTint tint)
{
  memset (scene->tints[row], tint, n_columns);
}

static void
compose_repair (QsQueensScene *scene, const QsQueensReplay *replay)
{
  int row = replay->last_step.row;

  QS_QUEENS_SET_FOREACH (a, &scene->queens)
    for (QsQueensSquare b = a; qs_queens_set_next (&scene->queens, &b);)
      if (qs_queens_share_line (a, b))
        qs_queens_scene_add_line (scene, a, b);

  if (replay->last_step.kind != QS_QUEENS_STEP_COUNT_ATTACKERS &&
      replay->last_step.kind != QS_QUEENS_STEP_MOVE)
    return;
  tint_row (scene, row, scene->board.size, QS_QUEENS_TINT_LINE);
  for (int column = 0; column < replay->n_counted; column++) {
    qs_queens_set_put (&scene->numbered, (QsQueensSquare){ .column = column, .row = row }, TRUE);
    scene->numbers[row][column] = replay->n_attackers[column];
  }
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
    tint_row (scene, step->row, scene->board.size, QS_QUEENS_TINT_LINE);
    break;
  case QS_QUEENS_STEP_ATTACKED:
    attacker = qs_queens_replay_get_queen (replay, step->detail);
    tint_row (scene, step->row, scene->board.size, QS_QUEENS_TINT_LINE);
    *tint = QS_QUEENS_TINT_BAD;
    scene->tints[attacker.row][attacker.column] = QS_QUEENS_TINT_ATTACKER;
    qs_queens_scene_add_line (scene, attacker, square);
    break;
  case QS_QUEENS_STEP_SAFE:
  case QS_QUEENS_STEP_PLACE:
  case QS_QUEENS_STEP_REMOVE:
    tint_row (scene, step->row, scene->board.size, QS_QUEENS_TINT_LINE);
    *tint = step->kind == QS_QUEENS_STEP_REMOVE ? QS_QUEENS_TINT_ATTACKER : QS_QUEENS_TINT_GOOD;
    break;
  case QS_QUEENS_STEP_CROSS_OUT:
    attacker = replay->calls[replay->n_calls - 1].square;
    tint_row (scene, step->row, scene->board.size, QS_QUEENS_TINT_LINE);
    scene->tints[attacker.row][attacker.column] = QS_QUEENS_TINT_ATTACKER;
    for (square.column = 0; square.column < scene->board.size; square.column++)
      if (step->detail >> square.column & 1)
        qs_queens_scene_add_line (scene, attacker, square);
    break;
  case QS_QUEENS_STEP_DEAD_END:
    tint_row (scene, step->row, scene->board.size, QS_QUEENS_TINT_BAD);
    break;
  case QS_QUEENS_STEP_SOLUTION:
    qs_queens_scene_tint (scene, &scene->queens, QS_QUEENS_TINT_GOOD);
    break;
  default:
    break;
  }
}

static void
qs_queens_playback_view_compose (QsChessView *view, QsQueensScene *scene)
{
  QsQueensPlayback *show = QS_QUEENS_PLAYBACK_VIEW (view)->show;
  const QsQueensReplay *replay = qs_queens_playback_get_replay (show);
  const QsQueensTrace *trace = qs_queens_playback_get_trace (show);

  scene->board.size = trace->size;
  scene->queens = replay->queens;
  for (int i = 0; i < replay->n_calls; i++)
    qs_queens_set_unite (&scene->crosses, &replay->calls[i].crossed);

  if (trace->method == QS_QUEENS_METHOD_MIN_CONFLICTS)
    compose_repair (scene, replay);
  if (replay->n_steps > 0)
    compose_step (scene, replay);
}

static void
qs_queens_playback_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensPlaybackView *self = QS_QUEENS_PLAYBACK_VIEW (view);
  const QsQueensStep *step = &qs_queens_playback_get_replay (self->show)->last_step;
  double rest = 1 - adw_animation_get_value (self->motion);

  switch (step->kind) {
  case QS_QUEENS_STEP_SAFE:
  case QS_QUEENS_STEP_ATTACKED:
    scene->ghost = (QsSpot){ .x = MAX (step->column - rest, 0), .y = step->row };
    scene->ghost_opacity = GHOST_OPACITY;
    scene->line_shortfall = rest;
    break;
  case QS_QUEENS_STEP_CROSS_OUT:
    scene->line_shortfall = rest;
    break;
  case QS_QUEENS_STEP_PLACE:
    scene->offsets[step->row].y = HOP * rest;
    break;
  case QS_QUEENS_STEP_REMOVE:
    scene->ghost = (QsSpot){ .x = step->column, .y = step->row + HOP * (1 - rest) };
    scene->ghost_opacity = rest;
    break;
  case QS_QUEENS_STEP_MOVE:
    scene->offsets[step->row].x = (step->detail - step->column) * rest;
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
  g_clear_object (&self->show);

  G_OBJECT_CLASS (qs_queens_playback_view_parent_class)->dispose (object);
}

static void
qs_queens_playback_view_class_init (QsQueensPlaybackViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_playback_view_dispose;
  QS_CHESS_VIEW_CLASS (klass)->compose = qs_queens_playback_view_compose;
  QS_CHESS_VIEW_CLASS (klass)->compose_frame = qs_queens_playback_view_compose_frame;
}

static void
qs_queens_playback_view_init (QsQueensPlaybackView *self)
{
  self->motion = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, STEP_MILLISECONDS);
}

void
qs_queens_playback_view_set_show (QsQueensPlaybackView *self, QsQueensPlayback *show)
{
  g_return_if_fail (self->show == NULL);

  self->show = g_object_ref (show);
  g_signal_connect_object (show, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
}
