#include "qs-go-adviser.h"

#include "qs-cancellable.h"
#include "qs-notifier.h"

#include <glib/gi18n.h>

#define THINKING_SECONDS 1.2

struct _QsGoAdviser {
  GObject parent_instance;

  GSettings *settings;
  QsGoMatch *match;
  GSignalGroup *match_signals;
  GSignalGroup *game_signals;
  gboolean has_counted_game; /* Undo should not make one game into a run. */
  gboolean ends_run;
  QsGoSuggestion suggestion;

  GCancellable *searching;
  QsGoMove hint;
};

G_DEFINE_FINAL_TYPE (QsGoAdviser, qs_go_adviser, G_TYPE_OBJECT)

enum {
  PROP_SEARCHING = 1,
  PROP_HINT,
  PROP_SUGGESTION,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  REMARKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* Hints */

static void
stop_searching (QsGoAdviser *self)
{
  if (self->searching == NULL)
    return;
  qs_cancellable_clear (&self->searching);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCHING]);
}

static void
forget_hint (QsGoAdviser *self)
{
  stop_searching (self);
  if (self->hint.point == QS_GO_NO_POINT)
    return;
  self->hint = (QsGoMove){ .point = QS_GO_NO_POINT };
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

static char *
describe_hint (QsGoAdviser *self)
{
  int height = qs_go_game_get_setup (qs_go_match_get_game (self->match))->height;

  if (self->hint.point == QS_GO_PASS)
    return g_strdup (_ ("Nothing is left to play: pass"));
  return g_strdup_printf (_ ("Try %s"), qs_go_point_name (self->hint.point, height).text);
}

static void
hint_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoAdviser *self = user_data;
  g_autoptr (GError) error = NULL;
  const QsBotDecision *decision = qs_go_engine_think_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_searching (self);
  if (decision == NULL) {
    g_signal_emit (self, signals[REMARKED], 0, error->message);
    return;
  }

  self->hint = (QsGoMove){ .color = qs_go_match_get_turn (self->match), .point = decision->point };
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);

  g_autofree char *remark = describe_hint (self);
  g_signal_emit (self, signals[REMARKED], 0, remark);
}

/* The end of a game */

static void
count_game (QsGoAdviser *self, const QsGoTerms *terms, const QsGoResult *result)
{
  int level = qs_go_players_find_opposing_level (terms->players);
  gboolean has_won = result->winner == qs_go_players_find_lone_person (terms->players);

  if (level == 0 || terms->setup.capture_goal > 0 || result->winner == QS_GO_EMPTY ||
      self->has_counted_game)
    return;
  self->has_counted_game = TRUE;
  self->ends_run = qs_go_suggestion_count_game (self->settings, level, has_won);
}

static void
ended_cb (QsGoAdviser *self, const QsGoResult *result)
{
  QsGoTerms terms = qs_go_match_get_terms (self->match);

  count_game (self, &terms, result);
  self->suggestion = qs_go_suggestion_make (&terms, *result, self->ends_run);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUGGESTION]);
}

/* GObject */

static void
qs_go_adviser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoAdviser *self = QS_GO_ADVISER (object);

  switch (id) {
  case PROP_SEARCHING:
    g_value_set_boolean (value, self->searching != NULL);
    break;
  case PROP_HINT:
    g_value_set_pointer (value, (gpointer) qs_go_adviser_get_hint (self));
    break;
  case PROP_SUGGESTION:
    g_value_set_pointer (value, &self->suggestion);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_adviser_dispose (GObject *object)
{
  QsGoAdviser *self = QS_GO_ADVISER (object);

  qs_cancellable_clear (&self->searching);
  g_clear_object (&self->match_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_adviser_parent_class)->dispose (object);
}

static void
qs_go_adviser_class_init (QsGoAdviserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_adviser_get_property;
  object_class->dispose = qs_go_adviser_dispose;

  properties[PROP_SEARCHING] =
      g_param_spec_boolean ("searching", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_SUGGESTION] = g_param_spec_pointer ("suggestion", NULL, NULL, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[REMARKED] = g_signal_new ("remarked", QS_TYPE_GO_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qs_go_adviser_init (QsGoAdviser *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (ended_cb), self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (forget_hint), self);
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (forget_hint),
                                  self);
}

QsGoAdviser *
qs_go_adviser_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsGoAdviser *self = g_object_new (QS_TYPE_GO_ADVISER, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
qs_go_adviser_set_match (QsGoAdviser *self, QsGoMatch *match)
{
  g_return_if_fail (QS_IS_GO_ADVISER (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  forget_hint (self);
  g_signal_group_set_target (self->match_signals, match);
  g_signal_group_set_target (self->game_signals, qs_go_match_get_game (match));
  g_set_object (&self->match, match);
  self->has_counted_game = FALSE;
  self->ends_run = FALSE;
  self->suggestion.kind = QS_GO_SUGGESTION_NONE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SUGGESTION]);
}

gboolean
qs_go_adviser_can_hint (QsGoAdviser *self)
{
  g_return_val_if_fail (QS_IS_GO_ADVISER (self), FALSE);

  return self->searching == NULL &&
         qs_go_game_get_phase (qs_go_match_get_game (self->match)) == QS_GO_PHASE_PLAY &&
         qs_go_match_can_play (self->match, QS_GO_PASS, NULL);
}

void
qs_go_adviser_ask_for_hint (QsGoAdviser *self)
{
  g_return_if_fail (QS_IS_GO_ADVISER (self));

  QsBotGame game = qs_go_game_to_bot_game (qs_go_match_get_game (self->match));
  QsGoRequest request = qs_go_request_within (game, THINKING_SECONDS);

  forget_hint (self);
  self->searching = g_cancellable_new ();
  qs_go_engine_think_async (qs_go_match_get_bot (self->match), &request, self->searching,
                            hint_found_cb, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEARCHING]);
}

const QsGoMove *
qs_go_adviser_get_hint (QsGoAdviser *self)
{
  g_return_val_if_fail (QS_IS_GO_ADVISER (self), NULL);

  return self->hint.point != QS_GO_NO_POINT ? &self->hint : NULL;
}

const QsGoSuggestion *
qs_go_adviser_get_suggestion (QsGoAdviser *self)
{
  g_return_val_if_fail (QS_IS_GO_ADVISER (self), NULL);

  return &self->suggestion;
}
