#include "qs-go-terms.h"

#include "qs-go-value.h"

#define FIRST_GAME_SIZE 9

static const char *
recall_name (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "player-name");

  return g_intern_string (name);
}

static QsGoPlayer
recall_player (GSettings *settings, const char *key)
{
  g_autofree char *text = g_settings_get_string (settings, key);

  return qs_go_player_from_string (text);
}

static void
remember_player (GSettings *settings, const char *key, QsGoPlayer player)
{
  g_autofree char *text = qs_go_player_to_string (player);

  g_settings_set_string (settings, key, text);
}

QsGoTerms
qs_go_terms_for_first_game (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), (QsGoTerms){ 0 });

  return (QsGoTerms){
    .setup = {
      .width = FIRST_GAME_SIZE,
      .height = FIRST_GAME_SIZE,
      .komi = qs_go_rules_suggest_komi (QS_GO_RULES_JAPANESE, 0),
      .rule_set = QS_GO_RULES_JAPANESE,
    },
    .players.white = qs_go_player_built_in (1),
    .name = recall_name (settings),
  };
}

gboolean
qs_go_terms_are_remembered (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), FALSE);

  g_autoptr (GVariant) white = g_settings_get_user_value (settings, "go-white");

  return white != NULL;
}

QsGoTerms
qs_go_terms_recall (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), (QsGoTerms){ 0 });

  QsGoRuleSet rule_set = g_settings_get_enum (settings, "go-rules");

  return (QsGoTerms){
    .setup = {
      .width = g_settings_get_int (settings, "go-width"),
      .height = g_settings_get_int (settings, "go-height"),
      .free_handicap = qs_go_rules_get (rule_set)->free_handicap,
      .komi = qs_go_rules_suggest_komi (rule_set, 0),
      .rule_set = rule_set,
      .capture_goal = g_settings_get_int (settings, "go-capture-goal"),
    },
    .timing = {
      .kind = g_settings_get_enum (settings, "go-clock"),
      .main_seconds = g_settings_get_int (settings, "go-main-time"),
      .extra_seconds = g_settings_get_int (settings, "go-extra-time"),
      .count = g_settings_get_int (settings, "go-periods"),
    },
    .players = {
      .black = recall_player (settings, "go-black"),
      .white = recall_player (settings, "go-white"),
    },
    .name = recall_name (settings),
    .teaching = g_settings_get_int (settings, "go-teaching"),
    .nigiri = g_settings_get_boolean (settings, "go-nigiri"),
  };
}

void
qs_go_terms_remember (const QsGoTerms *self, GSettings *settings)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_settings_set_int (settings, "go-width", self->setup.width);
  g_settings_set_int (settings, "go-height", self->setup.height);
  g_settings_set_enum (settings, "go-rules", (int) self->setup.rule_set);
  g_settings_set_int (settings, "go-capture-goal", self->setup.capture_goal);
  g_settings_set_enum (settings, "go-clock", (int) self->timing.kind);
  g_settings_set_int (settings, "go-main-time", (int) self->timing.main_seconds);
  g_settings_set_int (settings, "go-extra-time", (int) self->timing.extra_seconds);
  g_settings_set_int (settings, "go-periods", self->timing.count);
  remember_player (settings, "go-black", self->players.black);
  remember_player (settings, "go-white", self->players.white);
  g_settings_set_int (settings, "go-teaching", self->teaching);
  g_settings_set_boolean (settings, "go-nigiri", self->nigiri);
  if (self->name != NULL)
    g_settings_set_string (settings, "player-name", self->name);
}

QsGoTerms
qs_go_terms_draw_colors (const QsGoTerms *self)
{
  QsGoTerms drawn = *self;

  if (self->nigiri && g_random_boolean ())
    drawn.players = (QsGoPlayers){ .black = self->players.white, .white = self->players.black };
  return drawn;
}

void
qs_go_terms_write (const QsGoTerms *self, QsGoNode *root)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  QsGoColor person = qs_go_players_find_lone_person (self->players);

  if (person != QS_GO_EMPTY && self->name != NULL && self->name[0] != '\0')
    qs_go_node_set_text (root, person == QS_GO_BLACK ? "PB" : "PW", self->name);
  qs_go_players_write (self->players, root);
  qs_go_timing_write (&self->timing, root);

  /* An untimed board for two people may as well be for copying out an old game. */
  if (self->timing.kind != QS_GO_TIMING_NONE || qs_go_players_include_engine (self->players))
    qs_go_node_set (root, "DT", date);
}
