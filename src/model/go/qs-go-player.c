#include "qs-go-player.h"

#include "qs-bot-player.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEVEL_PREFIX "level:"
#define ENGINE_PREFIX "engine:"

char *
qs_go_player_to_string (QsGoPlayer self)
{
  if (self.engine != NULL)
    return g_strconcat (ENGINE_PREFIX, self.engine, NULL);
  return self.level > 0 ? g_strdup_printf (LEVEL_PREFIX "%d", self.level) : g_strdup ("person");
}

QsGoPlayer
qs_go_player_from_string (const char *text)
{
  guint64 level = 0;

  if (text != NULL && g_str_has_prefix (text, ENGINE_PREFIX))
    return (QsGoPlayer){ .engine = g_intern_string (text + strlen (ENGINE_PREFIX)) };
  if (text != NULL && g_str_has_prefix (text, LEVEL_PREFIX))
    g_ascii_string_to_unsigned (text + strlen (LEVEL_PREFIX), 10, 1, QS_BOT_N_LEVELS, &level, NULL);
  return (QsGoPlayer){ .level = (int) level };
}

char *
qs_go_player_dup_name (QsGoPlayer self)
{
  if (self.level > 0)
    return g_strdup_printf (_ ("Queenstone Level %d"), self.level);
  return g_strdup (self.engine != NULL ? self.engine : "");
}

QsGoPlayer
qs_go_player_from_name (const char *name)
{
  for (QsGoPlayer each = { .level = 1 }; each.level <= QS_BOT_N_LEVELS; each.level++) {
    g_autofree char *its_name = qs_go_player_dup_name (each);

    if (g_strcmp0 (name, its_name) == 0)
      return each;
  }
  return (QsGoPlayer){ 0 };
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
