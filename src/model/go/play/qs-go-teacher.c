#include "qs-go-teacher.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"

#define VISITS 48
#define LONGEST_SECONDS 1
#define SHOWN_MOVES 5

struct _QsGoTeacher {
  GObject parent_instance;

  QsGoMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;

  GCancellable *rating;
  QsGoCandidate best; /* Before the move. */
  QsGoObjection *objection;
};

G_DEFINE_FINAL_TYPE (QsGoTeacher, qs_go_teacher, G_TYPE_OBJECT)

enum {
  PROP_OBJECTION = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
stop_rating (QsGoTeacher *self)
{
  if (self->rating == NULL)
    return;
  qs_cancellable_clear (&self->rating);
  qs_go_match_hold_engines (self->match, FALSE);
}

static void
forget_move (QsGoTeacher *self)
{
  stop_rating (self);
  if (self->objection == NULL)
    return;
  g_clear_pointer (&self->objection, g_free);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OBJECTION]);
}

static void
analyse (QsGoTeacher *self, guint n_moves_back, GAsyncReadyCallback callback)
{
  QsBotGame game = qs_go_game_to_bot_game (qs_go_match_get_game (self->match));
  g_autoptr (QsGoPosition) position = qs_go_position_copy (game.position);
  QsBotLimits limits = { .visits = VISITS, .seconds = LONGEST_SECONDS };

  qs_go_position_rewind (position, qs_go_position_get_n_steps (position) - n_moves_back);
  game.position = position;
  qs_go_engine_analyse_async (qs_go_match_get_bot (self->match), &game, limits, self->rating,
                              callback, self);
}

/* If the engine cannot analyse, the game goes on without a teacher. After a cancellation, @self may
 * be gone. */
static const QsGoAnalysis *
finish_analysis (QsGoTeacher *self, QsGoEngine *engine, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis = qs_go_engine_analyse_finish (engine, result, &error);

  if (analysis == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    stop_rating (self);
  return analysis;
}

static void
analysed_after_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoTeacher *self = user_data;
  const QsGoAnalysis *after = finish_analysis (self, QS_GO_ENGINE (source), result);

  if (after == NULL)
    return;

  const QsGoPosition *position = qs_go_game_get_position (qs_go_match_get_game (self->match));
  QsGoObjection objection = {
    .loss = self->best.lead + after->candidates[0].lead,
    .played = qs_go_position_get_last_move (position).point,
    .better = self->best.line.points[0],
    .punisher = after->turn,
    .punishment = after->candidates[0].line,
  };
  int allowed_loss = qs_go_match_get_seating (self->match).teaching;

  if (objection.played == objection.better || objection.loss <= (float) allowed_loss) {
    stop_rating (self);
    return;
  }

  qs_go_match_pause (self->match);
  stop_rating (self);
  objection.punishment.length = MIN (objection.punishment.length, SHOWN_MOVES);
  self->objection = g_memdup2 (&objection, sizeof objection);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OBJECTION]);
}

static void
analysed_before_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoTeacher *self = user_data;
  const QsGoAnalysis *before = finish_analysis (self, QS_GO_ENGINE (source), result);

  if (before == NULL)
    return;
  self->best = before->candidates[0];
  analyse (self, 0, analysed_after_cb);
}

static void
move_made_cb (QsGoTeacher *self, const QsGoMove *move)
{
  QsGoSeating seating = qs_go_match_get_seating (self->match);

  /* The engine rates a move by territory, which is not what Capture Go is played for. */
  if (qs_go_game_get_setup (qs_go_match_get_game (self->match))->capture_goal > 0)
    return;
  if (seating.teaching == 0 || qs_go_players_find_lone_person (seating.players) != move->color ||
      qs_go_game_get_phase (qs_go_match_get_game (self->match)) != QS_GO_PHASE_PLAY)
    return;

  self->rating = g_cancellable_new ();
  qs_go_match_hold_engines (self->match, TRUE);
  analyse (self, 1, analysed_before_cb);
}

/* An objection lasts through the pause that it causes, and a rating while the reply is due. */
static void
state_changed_cb (QsGoTeacher *self)
{
  QsGoMatchState state = qs_go_match_get_state (self->match);

  if (state == QS_GO_MATCH_PAUSED)
    return;
  if (self->objection != NULL || state != QS_GO_MATCH_ENGINE_THINKS)
    forget_move (self);
}

static void
qs_go_teacher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_OBJECTION)
    g_value_set_pointer (value, QS_GO_TEACHER (object)->objection);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_teacher_dispose (GObject *object)
{
  QsGoTeacher *self = QS_GO_TEACHER (object);

  qs_cancellable_clear (&self->rating);
  g_clear_pointer (&self->objection, g_free);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (qs_go_teacher_parent_class)->dispose (object);
}

static void
qs_go_teacher_class_init (QsGoTeacherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_teacher_get_property;
  object_class->dispose = qs_go_teacher_dispose;

  properties[PROP_OBJECTION] = g_param_spec_pointer ("objection", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_teacher_init (QsGoTeacher *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::state",
                                  G_CALLBACK (state_changed_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "move-made", G_CALLBACK (move_made_cb),
                                  self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (forget_move),
                                  self);
}

QsGoTeacher *
qs_go_teacher_new (void)
{
  return g_object_new (QS_TYPE_GO_TEACHER, NULL);
}

void
qs_go_teacher_set_match (QsGoTeacher *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_TEACHER (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  forget_move (self);
  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  g_set_object (&self->match, match);
}

gboolean
qs_go_teacher_is_rating (QsGoTeacher *self)
{
  g_return_val_if_fail (QS_IS_GO_TEACHER (self), FALSE);

  return self->rating != NULL;
}

const QsGoObjection *
qs_go_teacher_get_objection (QsGoTeacher *self)
{
  g_return_val_if_fail (QS_IS_GO_TEACHER (self), NULL);

  return self->objection;
}

void
qs_go_teacher_take_back (QsGoTeacher *self)
{
  g_return_if_fail (QS_IS_GO_TEACHER (self));

  if (self->objection == NULL)
    return;
  qs_go_match_undo (self->match);
  qs_go_match_resume (self->match);
}
