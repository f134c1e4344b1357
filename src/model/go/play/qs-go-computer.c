#include "qs-go-computer.h"

#include "qs-cancellable.h"

#define LEAST_SECONDS 0.4
#define LONGEST_FAIR_THOUGHT 3 /* In even shares of the time on its clock. */

typedef struct {
  QsGoEngine *engine;

  /* During a turn. The request owns its position. */
  GCancellable *cancellable;
  QsGoRequest request;
} QsGoComputerPrivate;

static void participant_init (QsGoParticipantInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (QsGoComputer, qs_go_computer, G_TYPE_OBJECT,
                                  G_ADD_PRIVATE (QsGoComputer)
                                      G_IMPLEMENT_INTERFACE (QS_TYPE_GO_PARTICIPANT,
                                                             participant_init))

/* The time that this move can take so that the clock lasts the game; 0 without a clock. */
static double
find_share_of_time (const QsGoRequest *request)
{
  if (request->timing.kind == QS_GO_TIMING_NONE)
    return 0;
  return MAX (qs_bot_budget_seconds (&request->game, &request->timing, request->clock), 0);
}

static QsGoRequest
make_request (QsGoComputer *self, const QsGoTurn *turn)
{
  QsGoComputerClass *klass = QS_GO_COMPUTER_GET_CLASS (self);
  QsGoRequest request = {
    .game = { .setup = turn->game.setup, .position = qs_go_position_copy (turn->game.position) },
    .timing = turn->timing,
    .clock = turn->clock,
    .least_seconds = LEAST_SECONDS,
  };

  if (klass->set_strength != NULL)
    klass->set_strength (self, turn, &request);

  /* Free handicap stones are asked for one by one, as moves of Black. */
  if (turn->places_handicap)
    qs_go_position_set_up (request.game.position, NULL, 0, QS_GO_BLACK);
  if (turn->timing.kind != QS_GO_TIMING_NONE)
    request.least_seconds = MIN (LEAST_SECONDS, find_share_of_time (&request) / 2);
  return request;
}

static void
allow_time (QsGoComputer *self, double fair_seconds)
{
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (self);
  QsGoComputerClass *klass = QS_GO_COMPUTER_GET_CLASS (self);

  if (klass->get_patience != NULL)
    qs_go_engine_set_patience (priv->engine, klass->get_patience (self) + fair_seconds);
}

static void
stalled_changed_cb (QsGoComputer *self, GParamSpec *pspec, QsGoEngine *engine)
{
  if (qs_go_engine_is_stalled (engine))
    qs_go_participant_emit_stalled (QS_GO_PARTICIPANT (self));
}

static void
decided_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const QsBotDecision *decision = qs_go_engine_think_finish (QS_GO_ENGINE (source), result, &error);

  /* After a cancellation, the opponent may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoParticipant *self = user_data;
  if (decision != NULL)
    qs_go_participant_emit_move_chosen (self, decision->point, decision->resigns);
  else
    qs_go_participant_emit_failed (self, error->message);
}

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  gboolean is_ready = qs_go_engine_start_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  QsGoComputer *self = user_data;
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (self);
  if (!is_ready) {
    qs_go_participant_emit_failed (QS_GO_PARTICIPANT (self), error->message);
    return;
  }

  allow_time (self, LONGEST_FAIR_THOUGHT * find_share_of_time (&priv->request));
  qs_go_engine_think_async (priv->engine, &priv->request, priv->cancellable, decided_cb, self);
  qs_go_participant_emit_thinking_began (QS_GO_PARTICIPANT (self));
}

static gboolean
ensure_engine (QsGoComputer *self, GError **error)
{
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (self);

  if (priv->engine != NULL)
    return TRUE;

  priv->engine = QS_GO_COMPUTER_GET_CLASS (self)->dup_engine (self, error);
  if (priv->engine == NULL)
    return FALSE;

  g_signal_connect_object (priv->engine, "notify::stalled", G_CALLBACK (stalled_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return TRUE;
}

/* QsGoParticipant */

static void
qs_go_computer_end_turn (QsGoParticipant *participant)
{
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (QS_GO_COMPUTER (participant));

  qs_cancellable_clear (&priv->cancellable);
  g_clear_pointer (&priv->request.game.position, qs_go_position_free);
}

static void
qs_go_computer_begin_turn (QsGoParticipant *participant, const QsGoTurn *turn)
{
  QsGoComputer *self = QS_GO_COMPUTER (participant);
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (self);
  g_autoptr (GError) error = NULL;

  qs_go_computer_end_turn (participant);
  if (!ensure_engine (self, &error)) {
    qs_go_participant_emit_failed (participant, error->message);
    return;
  }

  priv->request = make_request (self, turn);
  priv->cancellable = g_cancellable_new ();
  allow_time (self, 0);
  qs_go_engine_start_async (priv->engine, priv->cancellable, started_cb, self);
}

static char *
qs_go_computer_explain (QsGoParticipant *participant, const char *message)
{
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (QS_GO_COMPUTER (participant));

  return priv->engine != NULL ? qs_go_engine_explain (priv->engine, message) : g_strdup (message);
}

static void
participant_init (QsGoParticipantInterface *iface)
{
  iface->begin_turn = qs_go_computer_begin_turn;
  iface->end_turn = qs_go_computer_end_turn;
  iface->explain = qs_go_computer_explain;
}

/* GObject */

static void
qs_go_computer_dispose (GObject *object)
{
  QsGoComputerPrivate *priv = qs_go_computer_get_instance_private (QS_GO_COMPUTER (object));

  qs_go_computer_end_turn (QS_GO_PARTICIPANT (object));
  g_clear_object (&priv->engine);

  G_OBJECT_CLASS (qs_go_computer_parent_class)->dispose (object);
}

static void
qs_go_computer_class_init (QsGoComputerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_computer_dispose;
}

static void
qs_go_computer_init (QsGoComputer *self)
{
}
