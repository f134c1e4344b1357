#include "qs-go-play-actions.h"

#include "qs-action.h"
#include "qs-announcer.h"

#include <glib/gi18n.h>

struct _QsGoPlayActions {
  GObject parent_instance;

  QsGoSession *session;
  QsBoardView *board;
  GBindingGroup *match_bindings;
  GBindingGroup *game_bindings;
};

G_DEFINE_FINAL_TYPE (QsGoPlayActions, qs_go_play_actions, G_TYPE_OBJECT)

static void
pass_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_session_pass (self->session);
}

static void
resign_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_match_resign (qs_go_session_get_match (self->session));
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_match_pause (qs_go_session_get_match (self->session));
}

static void
resume_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_match_resume (qs_go_session_get_match (self->session));
}

static void
count_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_session_count (self->session);
}

static void
review_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_session_review_game (self->session);
}

static void
estimate_failed_cb (QsGoPlayActions *self, const char *cause)
{
  qs_board_view_show_note (self->board, cause, -1, -1);
}

static void
accept_count_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_scorer_accept (qs_go_session_get_scorer (self->session));
}

static void
leave_count_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_scorer_resume_game (qs_go_session_get_scorer (self->session));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_match_redo (qs_go_session_get_match (self->session));
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_go_adviser_ask_for_hint (qs_go_session_get_adviser (self->session));
  qs_board_view_show_note (self->board, _ ("Looking for a good move…"), -1, -1);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoPlayActions *self = user_data;

  qs_announce (GTK_WIDGET (self->board), _ ("Taken back"));
  qs_go_session_undo (self->session);
}

static void
qs_go_play_actions_dispose (GObject *object)
{
  QsGoPlayActions *self = QS_GO_PLAY_ACTIONS (object);

  g_clear_object (&self->match_bindings);
  g_clear_object (&self->game_bindings);

  G_OBJECT_CLASS (qs_go_play_actions_parent_class)->dispose (object);
}

static void
qs_go_play_actions_class_init (QsGoPlayActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_play_actions_dispose;
}

static void
qs_go_play_actions_init (QsGoPlayActions *self)
{
  self->match_bindings = g_binding_group_new ();
  self->game_bindings = g_binding_group_new ();
}

static void
bind_in_group (GActionMap *map, const char *name, GBindingGroup *group, const char *property)
{
  g_binding_group_bind (group, property, g_action_map_lookup_action (map, name), "enabled",
                        G_BINDING_SYNC_CREATE);
}

static void
bind_enabled (QsGoPlayActions *self, GActionMap *map)
{
  GObject *session = G_OBJECT (self->session);
  GObject *scorer = G_OBJECT (qs_go_session_get_scorer (self->session));

  qs_action_bind_enabled (map, "pass", session, "can-pass");
  qs_action_bind_enabled (map, "resume", session, "can-resume");
  qs_action_bind_enabled (map, "hint", session, "can-hint");
  qs_action_bind_enabled (map, "count", session, "can-count");
  qs_action_bind_enabled (map, "accept-count", scorer, "can-accept");
  qs_action_bind_enabled (map, "leave-count", scorer, "counting");

  bind_in_group (map, "resign", self->match_bindings, "can-resign");
  bind_in_group (map, "pause", self->match_bindings, "can-pause");
  bind_in_group (map, "undo", self->match_bindings, "can-undo");
  bind_in_group (map, "redo", self->game_bindings, "can-redo");
  g_object_bind_property (session, "match", self->match_bindings, "source", G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "game", self->game_bindings, "source", G_BINDING_SYNC_CREATE);
}

static void
add_estimate_action (QsGoPlayActions *self, GActionMap *map)
{
  QsGoEstimator *estimator = qs_go_session_get_estimator (self->session);
  g_autoptr (GPropertyAction) action = g_property_action_new ("estimate", estimator, "active");

  g_action_map_add_action (map, G_ACTION (action));
  g_signal_connect_object (estimator, "failed", G_CALLBACK (estimate_failed_cb), self,
                           G_CONNECT_SWAPPED);
}

QsGoPlayActions *
qs_go_play_actions_new (QsGoSession *session, QsBoardView *board, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { .name = "pass", .activate = pass_cb },
    { .name = "resign", .activate = resign_cb },
    { .name = "pause", .activate = pause_cb },
    { .name = "resume", .activate = resume_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "count", .activate = count_cb },
    { .name = "accept-count", .activate = accept_count_cb },
    { .name = "leave-count", .activate = leave_count_cb },
    { .name = "review-game", .activate = review_game_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
  };

  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);
  g_return_val_if_fail (QS_IS_BOARD_VIEW (board), NULL);

  QsGoPlayActions *self = g_object_new (QS_TYPE_GO_PLAY_ACTIONS, NULL);

  self->session = session;
  self->board = board;
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  add_estimate_action (self, map);
  bind_enabled (self, map);
  return self;
}
