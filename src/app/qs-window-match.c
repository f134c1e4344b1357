/* Starting games, choosing their players, and what the opponents have to report. */
#include "qs-compat.h"
#include "qs-dialog.h"
#include "qs-engine-settings.h"
#include "qs-new-game-dialog.h"
#include "qs-players-group.h"
#include "qs-preferences.h"
#include "qs-window-private.h"

#include <glib/gi18n.h>

static QsGoMatch *
get_match (QsWindow *self)
{
  return qs_go_document_get_match (self->document);
}

void
qs_window_stop_clocks (QsWindow *self)
{
  if (qs_go_match_get_seating (get_match (self)).timed && qs_go_match_can_pause (get_match (self)))
    qs_go_match_pause (get_match (self));
}

/* New games */

static void
start_game (QsWindow *self)
{
  g_autoptr (QsGoDocument) document = qs_go_document_new (&self->next_terms);

  qs_go_terms_remember (&self->next_terms, self->settings);
  qs_window_set_document (self, document);
  qs_notice_bar_hide (self->notices, QS_NOTICE_FAILURE);
  qs_go_page_set_editing (self->go_page, FALSE);
  qs_go_page_focus (self->go_page);

  QsGoColor person =
      qs_go_players_find_lone_person (qs_go_match_get_seating (get_match (self)).players);
  if (self->next_terms.nigiri && person != QS_GO_EMPTY)
    qs_go_page_say (self->go_page,
                    person == QS_GO_BLACK ? _ ("You drew Black") : _ ("You drew White"));
}

static void
terms_chosen_cb (QsWindow *self, QsNewGameDialog *dialog)
{
  self->next_terms = qs_new_game_dialog_get_terms (dialog);
  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
  qs_window_settle (self, start_game);
}

static void
ask_for_terms (QsWindow *self, const QsGoTerms *terms)
{
  QsNewGameDialog *dialog = qs_new_game_dialog_new (GTK_WINDOW (self), self->settings, terms);

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->go_bin));
  qs_window_stop_clocks (self);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (terms_chosen_cb), self, G_CONNECT_SWAPPED);
  qs_dialog_present (dialog);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for_terms (self, &QS_WINDOW (self)->next_terms);
}

static void
play_level_cb (GSimpleAction *action, GVariant *level, gpointer user_data)
{
  QsWindow *self = user_data;
  QsGoTerms terms = self->next_terms;
  QsGoPlayer opponent = { .level = g_variant_get_int32 (level) };

  terms.players = qs_go_players_find_lone_person (terms.players) == QS_GO_WHITE
                      ? (QsGoPlayers){ .black = opponent }
                      : (QsGoPlayers){ .white = opponent };
  ask_for_terms (self, &terms);
}

static void
level_offered_cb (QsWindow *self, int level, gboolean is_higher)
{
  g_autofree char *label = g_strdup_printf (_ ("Try Level %d"), level);
  g_autofree char *action = g_strdup_printf ("win.play-level(%d)", level);

  G_STATIC_ASSERT (QS_ENGINE_SETTINGS_RUN_LENGTH == 3);
  qs_notice_bar_show (self->notices, QS_NOTICE_LEVEL,
                      is_higher ? _ ("You have won three games in a row at this level.")
                                : _ ("This level has won three games in a row."),
                      label, action);
}

/* The players of this game */

static void
players_answered_cb (const char *answer, gpointer group)
{
  QsWindow *self = g_object_get_data (group, "window");
  GtkSwitch *clocks = g_object_get_data (group, "clocks");

  if (!g_str_equal (answer, "play"))
    return;

  QsGoSeating seating = qs_go_match_get_seating (get_match (self));
  seating.players = qs_players_group_get_players (group);
  seating.timed = clocks != NULL && gtk_switch_get_active (clocks);
  if (qs_go_match_get_node (get_match (self)) !=
      qs_go_game_get_node (qs_go_document_get_game (self->document)))
    seating.seconds_spent = 0;
  qs_go_page_set_editing (self->go_page, FALSE);
  qs_go_match_set_seating (get_match (self), seating);
}

static GtkWidget *
add_clocks_switch (AdwPreferencesGroup *group, gboolean active)
{
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_SWITCH, "active", active, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Run the Clocks"), "focusable",
                                 FALSE, "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_preferences_group_add (group, row);
  return toggle;
}

static void
players_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;
  QsGoGame *game = qs_go_document_get_game (self->document);
  QsGoSeating seating = qs_go_match_get_seating (get_match (self));
  gpointer group = g_object_new (QS_TYPE_PLAYERS_GROUP, NULL);
  QsQuestion question = {
    _ ("Who Plays On?"),
    _ ("The game goes on from the position on the board."),
    group,
    .answers = { { "play", _ ("_Play"), ADW_RESPONSE_SUGGESTED } },
  };

  qs_players_group_fill (group, self->settings, seating.players);
  qs_players_group_set_board (group, qs_go_game_get_setup (game));
  g_object_set_data (group, "window", self);
  if (qs_go_timing_from_root (qs_go_game_get_root (game)).kind != QS_GO_TIMING_NONE)
    g_object_set_data (group, "clocks", add_clocks_switch (group, seating.timed));

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->go_bin));
  qs_window_stop_clocks (self);
  qs_compat_ask (GTK_WIDGET (self), &question, players_answered_cb, group);
  qs_players_group_focus (group, qs_go_match_get_turn (get_match (self)));
}

static void
restart_engine_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_go_match_restart_engines (get_match (self));
}

static void
troubled_cb (QsWindow *self, const char *message)
{
  if (message == NULL) {
    qs_notice_bar_hide (self->notices, QS_NOTICE_ENGINE);
    return;
  }
  qs_notice_bar_show (self->notices, QS_NOTICE_ENGINE, message, _ ("Restart"),
                      "win.restart-engine");
  qs_notice_bar_add_button (self->notices, QS_NOTICE_ENGINE, _ ("Switch…"), "win.players");
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  qs_window_stop_clocks (self);
  qs_dialog_present (qs_preferences_new (self, QS_WINDOW (self)->settings));
}

void
qs_window_follow_match (QsWindow *self)
{
  qs_notice_bar_hide (self->notices, QS_NOTICE_ENGINE);
  qs_notice_bar_hide (self->notices, QS_NOTICE_LEVEL);
  g_signal_group_set_target (self->match_signals, get_match (self));
}

void
qs_window_follow_adviser (QsWindow *self)
{
  g_signal_connect_object (qs_go_page_get_adviser (self->go_page), "level-offered",
                           G_CALLBACK (level_offered_cb), self, G_CONNECT_SWAPPED);
}

void
qs_window_init_match (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "play-level", .activate = play_level_cb, .parameter_type = "i" },
    { .name = "players", .activate = players_cb },
    { .name = "restart-engine", .activate = restart_engine_cb },
    { .name = "preferences", .activate = preferences_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "troubled", G_CALLBACK (troubled_cb), self);
}
