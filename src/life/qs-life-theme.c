#include "qs-life-theme.h"

#define PROPERTY "QSP"
#define VERSION "1"

static const struct {
  const char *id;
  QsGoGoalKind goal;
} themes[QS_LIFE_N_THEMES] = {
  [QS_LIFE_THEME_CAPTURE] = { "capture", QS_GO_GOAL_KILL },
  [QS_LIFE_THEME_ESCAPE] = { "escape", QS_GO_GOAL_SAVE },
  [QS_LIFE_THEME_LADDER] = { "ladder", QS_GO_GOAL_KILL },
  [QS_LIFE_THEME_NET] = { "net", QS_GO_GOAL_KILL },
  [QS_LIFE_THEME_SNAPBACK] = { "snapback", QS_GO_GOAL_KILL },
  [QS_LIFE_THEME_LIVE] = { "live", QS_GO_GOAL_NONE },
  [QS_LIFE_THEME_KILL] = { "kill", QS_GO_GOAL_NONE },
  [QS_LIFE_THEME_RACE] = { "race", QS_GO_GOAL_NONE },
};

const char *
qs_life_theme_get_id (QsLifeTheme theme)
{
  return themes[theme].id;
}

QsLifeTheme
qs_life_theme_from_id (const char *id)
{
  QsLifeTheme theme = 0;

  while (theme < QS_LIFE_N_THEMES && !g_str_equal (themes[theme].id, id))
    theme++;
  return theme;
}

QsGoGoalKind
qs_life_theme_get_goal (QsLifeTheme theme)
{
  return themes[theme].goal;
}

QsLifeLabel
qs_life_label_read (const QsGoNode *start)
{
  const char *value = qs_go_node_get (start, PROPERTY);
  g_auto (GStrv) words = g_strsplit (value != NULL ? value : "", " ", 4);
  guint64 grade = 0;

  if (g_strv_length (words) != 3 || !g_str_equal (words[0], VERSION) ||
      qs_life_theme_from_id (words[1]) == QS_LIFE_N_THEMES ||
      !g_ascii_string_to_unsigned (words[2], 10, 1, QS_LIFE_N_GRADES, &grade, NULL))
    return (QsLifeLabel){ 0 };
  return (QsLifeLabel){ qs_life_theme_from_id (words[1]), (int) grade };
}

void
qs_life_label_write (QsLifeLabel self, QsGoNode *start)
{
  g_autofree char *value = g_strdup_printf (VERSION " %s %d", themes[self.theme].id, self.grade);

  qs_go_node_set (start, PROPERTY, value);
}
