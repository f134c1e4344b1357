#include "qs-go-teacher.h"

#define VISITS 48
#define LONGEST_SECONDS 1
#define SHOWN_MOVES 5

struct _QsGoTeacher {
  GObject parent_instance;

  GSettings *settings;
  QsGoMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;

  const QsGoNode *node; /* Of the move. It is only compared. */
  GCancellable *weighing;
  QsGoCandidate best; /* Before the move. */
  QsGoObjection objection;
  gboolean objects;
};

G_DEFINE_FINAL_TYPE (QsGoTeacher, qs_go_teacher, G_TYPE_OBJECT)

enum {
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const QsGoPosition *
get_position (QsGoTeacher *self)
{
  return qs_go_game_get_position (qs_go_match_get_game (self->match));
}

static void
let_go (QsGoTeacher *self)
{
  if (self->weighing != NULL) {
    g_cancellable_cancel (self->weighing);
    g_clear_object (&self->weighing);
    qs_go_match_hold_engines (self->match, FALSE);
  }
  if (self->objects) {
    self->objects = FALSE;
    g_signal_emit (self, signals[CHANGED], 0);
  }
}

static void
weigh (QsGoTeacher *self, guint n_steps_back, GAsyncReadyCallback callback)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (get_position (self));
  QsBotGame game = { *qs_go_game_get_setup (qs_go_match_get_game (self->match)), position };

  qs_go_position_rewind (position, qs_go_position_get_n_steps (position) - n_steps_back);
  qs_go_engine_analyse_async (qs_go_match_get_bot (self->match), &game,
                              (QsBotLimits){ VISITS, LONGEST_SECONDS }, self->weighing, callback,
                              self);
}

/* If the engine cannot analyse, the game goes on without a teacher. */
static const QsGoAnalysis *
finish (QsGoTeacher *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis = qs_go_engine_analyse_finish (result, &error);

  if (analysis == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    let_go (self);
  return analysis;
}

static void
weighed_after_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoTeacher *self = user_data;
  const QsGoAnalysis *after = finish (self, result);

  if (after == NULL)
    return;

  QsGoObjection objection = { self->best.lead + after->candidates[0].lead,
                              qs_go_position_get_last_move (get_position (self)).point,
                              self->best.line.points[0], after->turn, after->candidates[0].line };
  gboolean objects = objection.played != objection.better &&
                     objection.loss > (float) g_settings_get_int (self->settings, "go-teaching");

  if (objects)
    qs_go_match_pause (self->match);
  let_go (self);
  objection.punishment.length = MIN (objection.punishment.length, SHOWN_MOVES);
  self->objection = objection;
  self->objects = objects;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
weighed_before_cb (GObject *engine, GAsyncResult *result, gpointer user_data)
{
  QsGoTeacher *self = user_data;
  const QsGoAnalysis *before = finish (self, result);

  if (before != NULL) {
    self->best = before->candidates[0];
    weigh (self, 0, weighed_after_cb);
  }
}

static void
move_played_cb (QsGoTeacher *self, const QsGoMove *move)
{
  if (g_settings_get_int (self->settings, "go-teaching") == 0 ||
      qs_go_players_find_lone_person (qs_go_match_get_seating (self->match).players) !=
          move->color ||
      qs_go_match_get_status (self->match) == QS_GO_MATCH_SUSPENDED ||
      qs_go_game_get_phase (qs_go_match_get_game (self->match)) != QS_GO_PHASE_PLAY)
    return;

  self->node = qs_go_game_get_node (qs_go_match_get_game (self->match));
  self->weighing = g_cancellable_new ();
  qs_go_match_hold_engines (self->match, TRUE);
  weigh (self, 1, weighed_before_cb);
}

/* Making a new line the main one is announced too, but leaves the move where it is. */
static void
position_changed_cb (QsGoTeacher *self)
{
  if (qs_go_game_get_node (qs_go_match_get_game (self->match)) != self->node)
    let_go (self);
}

static void
match_changed_cb (QsGoTeacher *self)
{
  QsGoMatchStatus status = qs_go_match_get_status (self->match);

  if (self->objects ? status != QS_GO_MATCH_PAUSED
                    : status != QS_GO_MATCH_ENGINE_THINKS && status != QS_GO_MATCH_PAUSED)
    let_go (self);
}

static void
qs_go_teacher_dispose (GObject *object)
{
  QsGoTeacher *self = QS_GO_TEACHER (object);

  g_cancellable_cancel (self->weighing);
  g_clear_object (&self->weighing);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_teacher_parent_class)->dispose (object);
}

static void
qs_go_teacher_class_init (QsGoTeacherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_teacher_dispose;

  signals[CHANGED] = g_signal_new ("changed", QS_TYPE_GO_TEACHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
qs_go_teacher_init (QsGoTeacher *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (match_changed_cb),
                                  self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
}

QsGoTeacher *
qs_go_teacher_new (GSettings *settings)
{
  QsGoTeacher *self = g_object_new (QS_TYPE_GO_TEACHER, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
qs_go_teacher_set_match (QsGoTeacher *self, QsGoMatch *match)
{
  let_go (self);
  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  g_set_object (&self->match, match);
}

const QsGoObjection *
qs_go_teacher_get_objection (QsGoTeacher *self)
{
  return self->objects ? &self->objection : NULL;
}
