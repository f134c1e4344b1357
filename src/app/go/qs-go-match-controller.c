#include "qs-go-match-controller.h"

#include "qs-action.h"
#include "qs-go-lineup.h"
#include "qs-go-words.h"
#include "qs-modal.h"
#include "qs-new-game-dialog.h"
#include "qs-players-group.h"

#include <glib/gi18n.h>

struct _QsGoMatchController {
  GObject parent_instance;

  QsGoContext context;
  QsGoSaver *saver;
  GSignalGroup *match_signals;
  QsGoTerms terms;      /* As last chosen in this window, with more than the settings remember. */
  QsGoTerms next_terms; /* While it asks whether to save the game before. */
};

G_DEFINE_FINAL_TYPE (QsGoMatchController, qs_go_match_controller, G_TYPE_OBJECT)

static QsGoMatch *
get_match (QsGoMatchController *self)
{
  return qs_go_session_get_match (self->context.session);
}

/* New games */

static void
discard_confirmed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  if (!qs_go_saver_confirm_discard_finish (QS_GO_SAVER (source), result))
    return;

  self->terms = self->next_terms;
  qs_go_session_start_game (self->context.session, &self->terms);
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_FAILURE);
  qs_go_page_focus (self->context.page);

  QsGoColor person = qs_go_session_find_person (self->context.session);
  if (self->terms.nigiri && person != QS_GO_EMPTY)
    qs_go_page_say (self->context.page,
                    person == QS_GO_BLACK ? _ ("You drew Black") : _ ("You drew White"));
}

static void
start_game (QsGoMatchController *self, QsGoTerms terms)
{
  self->next_terms = terms;
  qs_go_saver_confirm_discard_async (self->saver, discard_confirmed_cb, self);
}

static void
terms_chosen_cb (QsGoMatchController *self, QsNewGameDialog *dialog)
{
  self->terms = qs_new_game_dialog_get_terms (dialog);
  start_game (self, self->terms);
}

static void
ask_for_terms (QsGoMatchController *self, const QsGoTerms *terms)
{
  QsNewGameDialog *dialog =
      qs_new_game_dialog_new (qs_go_session_get_settings (self->context.session), terms);

  qs_go_session_set_shown (self->context.session, TRUE);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (terms_chosen_cb), self, G_CONNECT_SWAPPED);
  qs_modal_present (GTK_WIDGET (dialog), GTK_WIDGET (self->context.window));
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  ask_for_terms (self, &self->terms);
}

static void
play_level_cb (GSimpleAction *action, GVariant *level, gpointer user_data)
{
  QsGoMatchController *self = user_data;
  QsGoTerms terms = self->terms;
  QsGoPlayer opponent = qs_go_player_built_in (g_variant_get_int32 (level));

  if (qs_go_players_find_lone_person (terms.players) == QS_GO_WHITE)
    terms.players = (QsGoPlayers){ .black = opponent, .white = qs_go_player_person () };
  else
    terms.players = (QsGoPlayers){ .black = qs_go_player_person (), .white = opponent };
  ask_for_terms (self, &terms);
}

static void
first_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  start_game (self,
              qs_go_terms_for_first_game (qs_go_session_get_settings (self->context.session)));
}

static void
capture_go_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;
  QsGoTerms terms = qs_go_terms_for_first_game (qs_go_session_get_settings (self->context.session));

  terms.setup.capture_goal = 1;
  start_game (self, terms);
}

/* @terms come from the game on the board, which does not know the user's name. */
static void
start_next_game (QsGoMatchController *self, QsGoTerms terms)
{
  terms.name = qs_go_terms_recall (qs_go_session_get_settings (self->context.session)).name;
  start_game (self, terms);
}

static void
rematch_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  start_next_game (self, qs_go_match_get_terms (get_match (self)));
}

static const QsGoSuggestion *
get_suggestion (QsGoMatchController *self)
{
  return qs_go_adviser_get_suggestion (qs_go_session_get_adviser (self->context.session));
}

static void
play_suggested_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  start_next_game (self, get_suggestion (self)->terms);
}

static void
update_actions (QsGoMatchController *self)
{
  gboolean enabled = !qs_go_saver_is_busy (self->saver);
  QsGoSuggestionKind kind = get_suggestion (self)->kind;

  qs_action_set_enabled (self->context.actions, "new-game", enabled);
  qs_action_set_enabled (self->context.actions, "play-level", enabled);
  qs_action_set_enabled (self->context.actions, "first-game", enabled);
  qs_action_set_enabled (self->context.actions, "capture-go", enabled);
  qs_action_set_enabled (self->context.actions, "rematch", enabled);
  qs_action_set_enabled (self->context.actions, "play-suggested",
                         enabled && kind != QS_GO_SUGGESTION_NONE && kind != QS_GO_SUGGESTION_STAY);
}

/* The players of this game */

/* It holds the group, which the question lets go of before it is answered. */
typedef struct {
  QsGoSession *session;
  QsGoPage *page;
  QsPlayersGroup *group;
  GtkSwitch *clocks; /* If the record has time limits. */
} PlayersForm;

static void
seat_players (const PlayersForm *form)
{
  QsGoMatch *match = qs_go_session_get_match (form->session);
  QsGoSeating seating = qs_go_match_get_seating (match);

  seating.players = qs_players_group_get_players (form->group);
  QS_GO_FOREACH_PLAYER (color) {
    g_autoptr (GError) error = NULL;

    if (!qs_go_lineup_check_player (qs_go_players_get (seating.players, color),
                                    qs_go_game_get_setup (qs_go_match_get_game (match)), &error)) {
      qs_go_page_say (form->page, error->message);
      return;
    }
  }

  seating.timed = form->clocks != NULL && gtk_switch_get_active (form->clocks);
  if (qs_go_match_get_node (match) != qs_go_game_get_node (qs_go_match_get_game (match)))
    seating.seconds_spent = 0;
  qs_go_session_set_mode (form->session, QS_GO_MODE_PLAY);
  qs_go_match_set_seating (match, seating);
}

static void
players_answered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree PlayersForm *form = user_data;

  if (g_strcmp0 (qs_modal_ask_finish (result), "play") == 0)
    seat_players (form);
  g_object_unref (form->group);
}

static GtkSwitch *
add_clocks_switch (QsPlayersGroup *group, gboolean active)
{
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_SWITCH, "active", active, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Run the Clocks"), "focusable",
                                 FALSE, "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  return GTK_SWITCH (toggle);
}

static PlayersForm *
new_players_form (QsGoSession *session)
{
  QsGoGame *game = qs_go_session_get_game (session);
  QsGoSeating seating = qs_go_match_get_seating (qs_go_session_get_match (session));
  PlayersForm *form = g_new0 (PlayersForm, 1);

  form->session = session;
  form->group = g_object_ref_sink (g_object_new (QS_TYPE_PLAYERS_GROUP, NULL));
  qs_players_group_fill (form->group, qs_go_session_get_settings (session), seating.players);
  qs_players_group_set_setup (form->group, qs_go_game_get_setup (game));
  if (qs_go_timing_from_root (qs_go_game_get_root (game)).kind != QS_GO_TIMING_NONE)
    form->clocks = add_clocks_switch (form->group, seating.timed);
  return form;
}

static void
players_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;
  PlayersForm *form = new_players_form (self->context.session);
  QsQuestion question = {
    .heading = _ ("Who Plays On?"),
    .body = _ ("The game goes on from the position on the board."),
    .child = GTK_WIDGET (form->group),
    .answers = { { .id = "play", .label = _ ("_Play"), .appearance = ADW_RESPONSE_SUGGESTED } },
  };

  form->page = self->context.page;
  qs_go_session_set_shown (self->context.session, TRUE);
  qs_modal_ask_async (GTK_WIDGET (self->context.window), &question, players_answered_cb, form);
  qs_players_group_focus (form->group, qs_go_match_get_turn (get_match (self)));
}

/* An engine in trouble */

static void
restart_engine_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_match_restart_engine (get_match (QS_GO_MATCH_CONTROLLER (user_data)));
}

static void
show_trouble (QsGoMatchController *self)
{
  QsNoticeBar *notices = self->context.notices;
  const char *trouble = qs_go_match_get_trouble (get_match (self));

  if (trouble == NULL) {
    qs_notice_bar_hide (notices, QS_NOTICE_ENGINE);
    return;
  }
  qs_notice_bar_show (notices, QS_NOTICE_ENGINE, trouble, _ ("Restart"), "win.restart-engine");
  qs_notice_bar_add_button (notices, QS_NOTICE_ENGINE, _ ("Switch…"), "win.players");
}

/* The teacher */

static void
take_back_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsGoMatchController *self = user_data;

  qs_go_teacher_take_back (qs_go_session_get_teacher (self->context.session));
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  qs_go_match_resume (get_match (QS_GO_MATCH_CONTROLLER (user_data)));
}

static void
show_objection (QsGoMatchController *self)
{
  QsGoSession *session = self->context.session;
  QsNoticeBar *notices = self->context.notices;
  const QsGoObjection *objection =
      qs_go_teacher_get_objection (qs_go_session_get_teacher (session));

  if (objection == NULL) {
    qs_notice_bar_hide (notices, QS_NOTICE_TEACHER);
    return;
  }

  int height = qs_go_game_get_setup (qs_go_session_get_game (session))->height;
  g_autofree char *better = qs_go_words_for_move (objection->better, height);
  g_autofree char *words = g_strdup_printf (
      _ ("That move loses %.1f points: the numbered stones show what may follow. Better: %s."),
      objection->loss, better);

  qs_notice_bar_show (notices, QS_NOTICE_TEACHER, words, _ ("Take It Back"), "win.take-back");
  qs_notice_bar_add_button (notices, QS_NOTICE_TEACHER, _ ("Play On"), "win.play-on");
}

/* That a game is back is no news once it goes on. */
static void
move_made_cb (QsGoMatchController *self)
{
  qs_notice_bar_hide (self->context.notices, QS_NOTICE_DRAFT);
}

/* GObject */

static void
qs_go_match_controller_dispose (GObject *object)
{
  g_clear_object (&QS_GO_MATCH_CONTROLLER (object)->match_signals);

  G_OBJECT_CLASS (qs_go_match_controller_parent_class)->dispose (object);
}

static void
qs_go_match_controller_class_init (QsGoMatchControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_match_controller_dispose;
}

static void
qs_go_match_controller_init (QsGoMatchController *self)
{
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_connect_swapped (self->match_signals, "bind", G_CALLBACK (show_trouble), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::trouble", G_CALLBACK (show_trouble),
                                  self);
  g_signal_group_connect_swapped (self->match_signals, "move-made", G_CALLBACK (move_made_cb),
                                  self);
}

QsGoMatchController *
qs_go_match_controller_new (const QsGoContext *context, QsGoSaver *saver)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "first-game", .activate = first_game_cb },
    { .name = "capture-go", .activate = capture_go_cb },
    { .name = "rematch", .activate = rematch_cb },
    { .name = "play-suggested", .activate = play_suggested_cb },
    { .name = "play-level", .activate = play_level_cb, .parameter_type = "i" },
    { .name = "players", .activate = players_cb },
    { .name = "restart-engine", .activate = restart_engine_cb },
    { .name = "take-back", .activate = take_back_cb },
    { .name = "play-on", .activate = play_on_cb },
  };

  g_return_val_if_fail (context != NULL, NULL);
  g_return_val_if_fail (QS_IS_GO_SAVER (saver), NULL);

  QsGoMatchController *self = g_object_new (QS_TYPE_GO_MATCH_CONTROLLER, NULL);
  QsGoSession *session = context->session;

  self->context = *context;
  self->saver = saver;
  self->terms = qs_go_terms_recall (qs_go_session_get_settings (session));
  g_action_map_add_action_entries (context->actions, entries, G_N_ELEMENTS (entries), self);

  g_object_bind_property (session, "match", self->match_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (saver, "notify::busy", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_adviser (session), "notify::suggestion",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_teacher (session), "notify::objection",
                           G_CALLBACK (show_objection), self, G_CONNECT_SWAPPED);
  update_actions (self);
  return self;
}
