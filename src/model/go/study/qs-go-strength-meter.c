#include "qs-go-strength-meter.h"

#include "qs-cancellable.h"
#include "qs-engine-settings.h"
#include "qs-go-bot.h"
#include "qs-notifier.h"

/* What comes later is mostly the filling of neutral points. */
#define MAX_MOVES 300

typedef struct {
  QsGoPosition *before;
  QsGoMove move;
} Turn;

struct _QsGoStrengthMeter {
  GObject parent_instance;

  GSettings *settings;
  QsNotifier *notifier;

  QsGoSetup setup;
  GArray *turns; /* NULL until it has been started. */
  guint n_done;
  QsBotStrength strengths[QS_GO_N_COLORS];
  GCancellable *asking;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (QsGoStrengthMeter, qs_go_strength_meter, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_PROGRESS,
  PROP_TROUBLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void ask (QsGoStrengthMeter *self, QsGoBot *bot);

static void
clear_turn (Turn *turn)
{
  qs_go_position_free (turn->before);
}

/* Passes say little, and a move out of turn is no choice that the network knows. */
static GArray *
list_turns (QsGoGame *game)
{
  g_autoptr (QsGoCursor) cursor =
      qs_go_cursor_new ((QsGoNode *) qs_go_game_get_root (game), qs_go_game_get_setup (game));
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (Turn));

  g_array_set_clear_func (turns, (GDestroyNotify) clear_turn);
  for (guint depth = 0; depth < MIN (qs_go_cursor_get_last_depth (cursor), MAX_MOVES); depth++) {
    qs_go_cursor_go_to_depth (cursor, depth);

    const QsGoPosition *position = qs_go_cursor_get_position (cursor);
    const QsGoNode *next = qs_go_cursor_get_node (cursor)->first_child;
    Turn turn = { .move = qs_go_node_get_move (next) };

    if (turn.move.color == qs_go_position_get_turn (position) && !qs_go_node_sets_up (next) &&
        turn.move.point != QS_GO_PASS &&
        qs_go_position_check (position, turn.move) == QS_GO_LEGAL) {
      turn.before = qs_go_position_copy (position);
      g_array_append_val (turns, turn);
    }
  }
  return turns;
}

static void
predicted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const QsBotPolicy *policies = qs_go_bot_predict_finish (QS_GO_BOT (source), result, &error);

  /* After a cancellation, the meter may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoStrengthMeter *self = user_data;
  if (policies == NULL) {
    self->trouble = g_strdup (error->message);
    qs_go_strength_meter_stop (self);
    return;
  }

  QsGoMove move = g_array_index (self->turns, Turn, self->n_done++).move;
  qs_bot_strength_add_move (&self->strengths[move.color], policies,
                            qs_bot_index_of (&self->setup, move.point));
  ask (self, QS_GO_BOT (source));
}

/* A request keeps the engine alive, so its network goes when the work ends. */
static void
ask (QsGoStrengthMeter *self, QsGoBot *bot)
{
  QsBotProfile profiles[QS_BOT_N_TRIED_RANKS];

  if (self->n_done == self->turns->len) {
    qs_go_strength_meter_stop (self);
    return;
  }

  QsBotGame game = {
    .setup = self->setup,
    .position = g_array_index (self->turns, Turn, self->n_done).before,
  };
  qs_bot_strength_list_profiles (profiles);
  qs_go_bot_predict_async (bot, &game, profiles, QS_BOT_N_TRIED_RANKS, self->asking, predicted_cb,
                           self);
  qs_notifier_update (self->notifier);
}

static void
qs_go_strength_meter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoStrengthMeter *self = QS_GO_STRENGTH_METER (object);

  switch (id) {
  case PROP_RUNNING:
    g_value_set_boolean (value, qs_go_strength_meter_is_running (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, qs_go_strength_meter_get_progress (self));
    break;
  case PROP_TROUBLE:
    g_value_set_string (value, self->trouble);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_strength_meter_finalize (GObject *object)
{
  QsGoStrengthMeter *self = QS_GO_STRENGTH_METER (object);

  qs_cancellable_clear (&self->asking);
  g_clear_pointer (&self->turns, g_array_unref);
  g_free (self->trouble);
  qs_notifier_free (self->notifier);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qs_go_strength_meter_parent_class)->finalize (object);
}

static void
qs_go_strength_meter_class_init (QsGoStrengthMeterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_strength_meter_get_property;
  object_class->finalize = qs_go_strength_meter_finalize;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, QS_PARAM_READABLE);
  properties[PROP_TROUBLE] = g_param_spec_string ("trouble", NULL, NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_strength_meter_init (QsGoStrengthMeter *self)
{
}

QsGoStrengthMeter *
qs_go_strength_meter_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoStrengthMeter *self = g_object_new (QS_TYPE_GO_STRENGTH_METER, NULL);

  self->settings = g_object_ref (settings);
  self->notifier = qs_notifier_new (G_OBJECT (self));
  return self;
}

void
qs_go_strength_meter_start (QsGoStrengthMeter *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_STRENGTH_METER (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_autoptr (QsGoEngine) bot = qs_engine_settings_new_bot (self->settings, QS_BOT_ROLE_HUMAN);

  qs_go_strength_meter_clear (self);
  self->setup = *qs_go_game_get_setup (game);
  self->turns = list_turns (game);
  self->asking = g_cancellable_new ();
  ask (self, QS_GO_BOT (bot));
}

void
qs_go_strength_meter_stop (QsGoStrengthMeter *self)
{
  g_return_if_fail (QS_IS_GO_STRENGTH_METER (self));

  qs_cancellable_clear (&self->asking);
  qs_notifier_update (self->notifier);
}

void
qs_go_strength_meter_clear (QsGoStrengthMeter *self)
{
  g_return_if_fail (QS_IS_GO_STRENGTH_METER (self));

  g_clear_pointer (&self->turns, g_array_unref);
  g_clear_pointer (&self->trouble, g_free);
  self->n_done = 0;
  QS_GO_FOREACH_PLAYER (color) {
    self->strengths[color] = (QsBotStrength){ 0 };
  }
  qs_go_strength_meter_stop (self);
}

gboolean
qs_go_strength_meter_is_running (QsGoStrengthMeter *self)
{
  g_return_val_if_fail (QS_IS_GO_STRENGTH_METER (self), FALSE);

  return self->asking != NULL;
}

double
qs_go_strength_meter_get_progress (QsGoStrengthMeter *self)
{
  g_return_val_if_fail (QS_IS_GO_STRENGTH_METER (self), 0);

  if (self->turns == NULL)
    return 0;
  return self->turns->len > 0 ? (double) self->n_done / self->turns->len : 1;
}

const QsBotStrength *
qs_go_strength_meter_get_strength (QsGoStrengthMeter *self, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_STRENGTH_METER (self), NULL);
  g_return_val_if_fail (color == QS_GO_BLACK || color == QS_GO_WHITE, NULL);

  return self->turns != NULL ? &self->strengths[color] : NULL;
}

const char *
qs_go_strength_meter_get_trouble (QsGoStrengthMeter *self)
{
  g_return_val_if_fail (QS_IS_GO_STRENGTH_METER (self), NULL);

  return self->trouble;
}
