#include "qs-go-life-reader.h"

#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-go-annotator.h"
#include "qs-life-map.h"
#include "qs-life-solver.h"
#include "qs-network-choice.h"
#include "qs-notifier.h"
#include "qs-task.h"

#include <glib/gi18n.h>

#define SECONDS_FOR_A_SIDE 5

struct _QsGoLifeReader {
  GObject parent_instance;

  GSettings *settings;
  QsGoGame *game;
  GSignalGroup *game_signals;
  QsGoLifeState state;

  QsGoBoard first_board; /* That the scene was found on. */
  QsLifeScene scene;
  QsLifePosition position; /* That the verdicts are for. */
  GCancellable *reading;
  QsLifeVerdict *verdicts[QS_GO_N_COLORS];
};

G_DEFINE_FINAL_TYPE (QsGoLifeReader, qs_go_life_reader, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

typedef struct {
  char *network_path;
  QsGoBoard first_board;
  QsLifeScene scene;
  QsLifePosition position;
} Question;

static void
set_state (QsGoLifeReader *self, QsGoLifeState state)
{
  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

static void
forget_verdicts (QsGoLifeReader *self)
{
  qs_cancellable_clear (&self->reading);
  QS_GO_FOREACH_PLAYER (color) {
    g_clear_pointer (&self->verdicts[color], g_free);
  }
}

/* Reading */

static void
free_question (Question *question)
{
  g_free (question->network_path);
  g_free (question);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (QsCachedNetwork) cached =
      qs_network_choice_acquire (question->network_path, QS_BOT_ROLE_QUICK, cancellable, NULL);
  QsLifeVerdict *verdict = g_new0 (QsLifeVerdict, 1);

  if (cached != NULL) {
    QsLifeLimits limits = { SECONDS_FOR_A_SIDE, MAX (g_get_num_processors () / 2, 1), cancellable };
    g_autoptr (QsLifeSolver) solver = qs_life_solver_new (qs_cached_network_get (cached),
                                                          &question->scene, &question->first_board);

    *verdict = qs_life_solver_solve (solver, &question->position, limits);
  }
  g_task_return_pointer (task, verdict, g_free);
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoLifeReader *self = user_data;
  const Question *question = g_task_get_task_data (G_TASK (result));
  QsLifeVerdict *verdict = g_task_propagate_pointer (G_TASK (result), NULL);

  /* After a cancellation, the reader may be gone. */
  if (verdict == NULL)
    return;

  self->verdicts[question->position.turn] = verdict;
  set_state (self, self->verdicts[qs_go_opponent (question->position.turn)] != NULL
                       ? QS_GO_LIFE_READ
                       : QS_GO_LIFE_READING);
}

static void
ask (QsGoLifeReader *self, QsGoColor first)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->reading, solved_cb, self);
  Question *question = g_new (Question, 1);

  question->network_path = qs_engine_settings_dup_network (self->settings, QS_BOT_ROLE_QUICK);
  question->first_board = self->first_board;
  question->scene = self->scene;
  qs_life_position_init (&question->position, qs_go_game_get_position (self->game), first);
  g_task_set_source_tag (task, ask);
  g_task_set_task_data (task, question, (GDestroyNotify) free_question);
  qs_task_run_in_background (task, solve_in_thread);
}

static void
start_reading (QsGoLifeReader *self)
{
  forget_verdicts (self);
  self->reading = g_cancellable_new ();
  qs_life_position_init (&self->position, qs_go_game_get_position (self->game),
                         qs_go_game_get_turn (self->game));
  QS_GO_FOREACH_PLAYER (first) {
    ask (self, first);
  }
  set_state (self, QS_GO_LIFE_READING);
}

/* Following the game */

static gboolean
scene_still_holds (QsGoLifeReader *self)
{
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  gboolean has_target = FALSE;
  QsLifeMap region = { 0 };

  if (board->width != self->first_board.width || board->height != self->first_board.height)
    return FALSE;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (self->scene.roles[point] != QS_LIFE_REGION &&
        qs_go_board_get (board, point) != qs_go_board_get (&self->first_board, point))
      return FALSE;
    if (self->scene.is_target[point] && qs_go_board_get (board, point) == self->scene.defender)
      has_target = TRUE;
    region.at[point] = self->scene.roles[point] == QS_LIFE_REGION;
  }

  /* A block is read as a whole. */
  QsLifeMap blocks = qs_life_scene_find_blocks (&region, &self->first_board, self->scene.defender);
  QS_LIFE_FOREACH_POINT (point, board) {
    if (blocks.at[point] && qs_go_board_get (board, point) != self->scene.defender)
      return FALSE;
  }
  return has_target;
}

static void
position_changed_cb (QsGoLifeReader *self)
{
  QsLifePosition position;

  if (qs_go_life_reader_get_scene (self) == NULL)
    return;

  qs_life_position_init (&position, qs_go_game_get_position (self->game),
                         qs_go_game_get_turn (self->game));
  if (!scene_still_holds (self))
    qs_go_life_reader_end (self);
  else if (position.board.hash != self->position.board.hash || position.ko != self->position.ko)
    start_reading (self);
}

/* GObject */

static void
qs_go_life_reader_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATE)
    g_value_set_int (value, (int) QS_GO_LIFE_READER (object)->state);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_life_reader_dispose (GObject *object)
{
  QsGoLifeReader *self = QS_GO_LIFE_READER (object);

  forget_verdicts (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_life_reader_parent_class)->dispose (object);
}

static void
qs_go_life_reader_class_init (QsGoLifeReaderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_life_reader_get_property;
  object_class->dispose = qs_go_life_reader_dispose;

  properties[PROP_STATE] =
      g_param_spec_int ("state", NULL, NULL, 0, QS_GO_LIFE_READ, 0, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_life_reader_init (QsGoLifeReader *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "record-transformed",
                                  G_CALLBACK (qs_go_life_reader_end), self);
}

QsGoLifeReader *
qs_go_life_reader_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoLifeReader *self = g_object_new (QS_TYPE_GO_LIFE_READER, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
qs_go_life_reader_set_game (QsGoLifeReader *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_LIFE_READER (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  qs_go_life_reader_end (self);
}

QsGoLifeState
qs_go_life_reader_get_state (QsGoLifeReader *self)
{
  g_return_val_if_fail (QS_IS_GO_LIFE_READER (self), QS_GO_LIFE_IDLE);

  return self->state;
}

void
qs_go_life_reader_choose (QsGoLifeReader *self)
{
  g_return_if_fail (QS_IS_GO_LIFE_READER (self));

  forget_verdicts (self);
  set_state (self, QS_GO_LIFE_CHOOSING);
}

void
qs_go_life_reader_end (QsGoLifeReader *self)
{
  g_return_if_fail (QS_IS_GO_LIFE_READER (self));

  forget_verdicts (self);
  if (self->state != QS_GO_LIFE_IDLE)
    set_state (self, QS_GO_LIFE_IDLE);
}

gboolean
qs_go_life_reader_read (QsGoLifeReader *self, QsGoPoint point, const QsGoRectangle *region,
                        GError **error)
{
  g_return_val_if_fail (QS_IS_GO_LIFE_READER (self), FALSE);

  if (!qs_go_board_has_stone (qs_go_game_get_board (self->game), point)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("Choose a stone of the group"));
    return FALSE;
  }

  self->first_board = *qs_go_game_get_board (self->game);
  if (region != NULL && qs_go_rectangle_contains (*region, point))
    qs_life_scene_find_within (&self->scene, &self->first_board, point, *region);
  else
    qs_life_scene_find (&self->scene, &self->first_board, point);
  start_reading (self);
  return TRUE;
}

const QsLifeScene *
qs_go_life_reader_get_scene (QsGoLifeReader *self)
{
  g_return_val_if_fail (QS_IS_GO_LIFE_READER (self), NULL);

  return self->state == QS_GO_LIFE_READING || self->state == QS_GO_LIFE_READ ? &self->scene : NULL;
}

const QsLifeVerdict *
qs_go_life_reader_get_verdict (QsGoLifeReader *self, QsGoColor first)
{
  g_return_val_if_fail (QS_IS_GO_LIFE_READER (self), NULL);

  return self->verdicts[first];
}

int
qs_go_life_reader_keep (QsGoLifeReader *self)
{
  g_return_val_if_fail (QS_IS_GO_LIFE_READER (self) && self->state == QS_GO_LIFE_READ, 0);

  QsGoColor turn = qs_go_game_get_turn (self->game);
  QsGoColor order[] = { turn, qs_go_opponent (turn) };
  QsGoEdit *edit = qs_go_game_begin_edit (self->game);
  int n_kept = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    const QsGoSequence *line = &self->verdicts[order[i]]->line;

    if (line->length > 0) {
      qs_go_annotator_add_line (edit->history, edit->node, order[i], line);
      n_kept++;
    }
  }
  edit->needs_replay = TRUE;
  qs_go_game_end_edit (self->game);
  return n_kept;
}
