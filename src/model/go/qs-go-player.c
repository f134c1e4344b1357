#include "qs-go-player.h"

#include "qs-bot-player.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEVEL_PREFIX "level:"
#define PROFILE_PREFIX "like:"
#define ENGINE_PREFIX "engine:"
#define VERSION_PREFIX "1 " /* Of the properties QSB and QSW. */

/* Records without those properties name the built-in opponent by one of these, and its level. */
static const char *const saved_name_prefixes[] = {
  "Queenstone Level ",  "Queenstone Stufe ", "Queenstone nivel ", "Queenstone niveau ",
  "Queenstone レベル ", "Queenstone 레벨 ",  "Queenstone 等级 ",  "Queenstone 等級 ",
};

QsGoPlayer
qs_go_player_person (void)
{
  return (QsGoPlayer){ .kind = QS_GO_PLAYER_PERSON };
}

QsGoPlayer
qs_go_player_built_in (int level)
{
  return (QsGoPlayer){ .kind = QS_GO_PLAYER_BUILT_IN, .level = level };
}

QsGoPlayer
qs_go_player_imitator (QsBotProfile profile)
{
  if (profile.kind == QS_BOT_PROFILE_NONE)
    return qs_go_player_person ();
  return (QsGoPlayer){ .kind = QS_GO_PLAYER_IMITATOR, .profile = profile };
}

QsGoPlayer
qs_go_player_outside (const char *engine)
{
  return (QsGoPlayer){ .kind = QS_GO_PLAYER_OUTSIDE, .engine = g_intern_string (engine) };
}

gboolean
qs_go_player_is_person (QsGoPlayer self)
{
  return self.kind == QS_GO_PLAYER_PERSON;
}

gboolean
qs_go_player_equal (QsGoPlayer a, QsGoPlayer b)
{
  return a.kind == b.kind && a.level == b.level && qs_bot_profile_equal (a.profile, b.profile) &&
         a.engine == b.engine;
}

char *
qs_go_player_to_string (QsGoPlayer self)
{
  g_autofree char *profile = qs_bot_profile_to_string (self.profile);

  switch (self.kind) {
  case QS_GO_PLAYER_IMITATOR:
    return g_strconcat (PROFILE_PREFIX, profile, NULL);
  case QS_GO_PLAYER_BUILT_IN:
    return g_strdup_printf (LEVEL_PREFIX "%d", self.level);
  case QS_GO_PLAYER_OUTSIDE:
    return g_strconcat (ENGINE_PREFIX, self.engine, NULL);
  default:
    return g_strdup ("person");
  }
}

static QsGoPlayer
parse_level (const char *text)
{
  guint64 level = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 1, QS_BOT_N_LEVELS, &level, NULL))
    return qs_go_player_person ();
  return qs_go_player_built_in ((int) level);
}

QsGoPlayer
qs_go_player_from_string (const char *text)
{
  if (text != NULL && g_str_has_prefix (text, ENGINE_PREFIX))
    return qs_go_player_outside (text + strlen (ENGINE_PREFIX));
  if (text != NULL && g_str_has_prefix (text, PROFILE_PREFIX))
    return qs_go_player_imitator (qs_bot_profile_from_string (text + strlen (PROFILE_PREFIX)));
  if (text != NULL && g_str_has_prefix (text, LEVEL_PREFIX))
    return parse_level (text + strlen (LEVEL_PREFIX));
  return qs_go_player_person ();
}

char *
qs_go_player_describe_profile (QsBotProfile profile)
{
  if (profile.kind == QS_BOT_PROFILE_PROFESSIONAL)
    return g_strdup_printf (_ ("Professional of %d"), profile.year);
  return qs_bot_rank_dup_name (profile.black_rank);
}

static char *
name_imitator (QsBotProfile profile)
{
  g_autofree char *words = qs_go_player_describe_profile (profile);

  return g_strdup_printf ("Queenstone (%s)", words);
}

char *
qs_go_player_dup_name (QsGoPlayer self)
{
  switch (self.kind) {
  case QS_GO_PLAYER_IMITATOR:
    return name_imitator (self.profile);
  case QS_GO_PLAYER_BUILT_IN:
    return g_strdup_printf (_ ("Queenstone Level %d"), self.level);
  case QS_GO_PLAYER_OUTSIDE:
    return g_strdup (self.engine);
  default:
    return g_strdup ("");
  }
}

QsGoPlayer
qs_go_players_get (QsGoPlayers self, QsGoColor color)
{
  return color == QS_GO_BLACK ? self.black : self.white;
}

gboolean
qs_go_players_include_engine (QsGoPlayers self)
{
  return !qs_go_player_is_person (self.black) || !qs_go_player_is_person (self.white);
}

QsGoColor
qs_go_players_find_lone_person (QsGoPlayers self)
{
  if (qs_go_player_is_person (self.black) == qs_go_player_is_person (self.white))
    return QS_GO_EMPTY;
  return qs_go_player_is_person (self.black) ? QS_GO_BLACK : QS_GO_WHITE;
}

int
qs_go_players_find_opposing_level (QsGoPlayers self)
{
  QsGoColor person = qs_go_players_find_lone_person (self);

  return person != QS_GO_EMPTY ? qs_go_players_get (self, qs_go_opponent (person)).level : 0;
}

/* Records */

static void
write_player (QsGoPlayer player, QsGoNode *root, const char *name_id, const char *player_id)
{
  if (qs_go_player_is_person (player))
    return;

  g_autofree char *name = qs_go_player_dup_name (player);
  g_autofree char *text = qs_go_player_to_string (player);
  g_autofree char *value = g_strconcat (VERSION_PREFIX, text, NULL);

  qs_go_node_set_text (root, name_id, name);
  qs_go_node_set_text (root, player_id, value);
}

static QsGoPlayer
read_player (const QsGoNode *root, const char *name_id, const char *player_id)
{
  g_autofree char *name = qs_go_node_dup_info (root, name_id);
  g_autofree char *value = qs_go_node_dup_text (root, player_id);

  if (g_str_has_prefix (value, VERSION_PREFIX))
    return qs_go_player_from_string (value + strlen (VERSION_PREFIX));

  for (gsize i = 0; i < G_N_ELEMENTS (saved_name_prefixes); i++)
    if (g_str_has_prefix (name, saved_name_prefixes[i]))
      return parse_level (name + strlen (saved_name_prefixes[i]));
  return qs_go_player_person ();
}

void
qs_go_players_write (QsGoPlayers self, QsGoNode *root)
{
  g_return_if_fail (root != NULL);

  write_player (self.black, root, "PB", QS_GO_BLACK_ENGINE_ID);
  write_player (self.white, root, "PW", QS_GO_WHITE_ENGINE_ID);
}

QsGoPlayers
qs_go_players_from_root (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, (QsGoPlayers){ 0 });

  return (QsGoPlayers){
    .black = read_player (root, "PB", QS_GO_BLACK_ENGINE_ID),
    .white = read_player (root, "PW", QS_GO_WHITE_ENGINE_ID),
  };
}
