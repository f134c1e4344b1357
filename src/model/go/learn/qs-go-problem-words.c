#include "qs-go-problem-words.h"

#include <glib/gi18n.h>

const char *
qs_go_words_for_theme (QsLifeTheme theme)
{
  static const char *const names[QS_LIFE_N_THEMES] = {
    [QS_LIFE_THEME_CAPTURE] = NC_ ("theme", "Capturing"),
    [QS_LIFE_THEME_ESCAPE] = NC_ ("theme", "Escaping"),
    [QS_LIFE_THEME_LADDER] = NC_ ("theme", "Ladders"),
    [QS_LIFE_THEME_NET] = NC_ ("theme", "Nets"),
    [QS_LIFE_THEME_SNAPBACK] = NC_ ("theme", "Snapbacks"),
    [QS_LIFE_THEME_LIVE] = NC_ ("theme", "Living"),
    [QS_LIFE_THEME_KILL] = NC_ ("theme", "Killing"),
    [QS_LIFE_THEME_RACE] = NC_ ("theme", "Races"),
  };

  return g_dpgettext2 (NULL, "theme", names[theme]);
}

const char *
qs_go_words_for_demand (QsLifeTheme theme)
{
  switch (theme) {
  case QS_LIFE_THEME_ESCAPE:
    return _ ("Save the marked stones.");
  case QS_LIFE_THEME_LIVE:
    return _ ("Make the marked group live.");
  case QS_LIFE_THEME_KILL:
    return _ ("Kill the marked group.");
  case QS_LIFE_THEME_RACE:
    return _ ("Win the race to capture the marked stones.");
  default:
    return _ ("Capture the marked stones.");
  }
}

const char *
qs_go_words_for_success (QsLifeTheme theme)
{
  static const char *const words[QS_LIFE_N_THEMES] = {
    [QS_LIFE_THEME_CAPTURE] = N_ ("There is no escape."),
    [QS_LIFE_THEME_ESCAPE] = N_ ("Now they cannot be caught."),
    [QS_LIFE_THEME_LADDER] = N_ ("That is a ladder: one atari after another."),
    [QS_LIFE_THEME_NET] = N_ ("That is a net: no atari, but no way out."),
    [QS_LIFE_THEME_SNAPBACK] = N_ ("That is a snapback: one stone given for more."),
    [QS_LIFE_THEME_LIVE] = N_ ("Nothing can take its two eyes away now."),
    [QS_LIFE_THEME_KILL] = N_ ("It can no longer make two eyes."),
    [QS_LIFE_THEME_RACE] = N_ ("You get there first."),
  };

  return _ (words[theme]);
}

const char *
qs_go_words_for_failure (QsLifeTheme theme)
{
  switch (theme) {
  case QS_LIFE_THEME_ESCAPE:
    return _ ("They can still be caught.");
  case QS_LIFE_THEME_LIVE:
    return _ ("It can still be killed, or put in ko.");
  case QS_LIFE_THEME_KILL:
  case QS_LIFE_THEME_RACE:
    return _ ("It can still live, or fight a ko.");
  default:
    return _ ("They can get away.");
  }
}

const char *
qs_go_words_for_task (const QsLifeTask *task)
{
  if (task->wanted == QS_LIFE_UNKNOWN)
    return "";
  if (qs_go_board_get (&task->first_board, task->goal.target) == task->position.turn)
    return _ ("Do the best that you can for your group.");
  return _ ("Do the most that you can to your opponent’s group.");
}

int
qs_go_grade_get_kyu (int grade)
{
  static const int kyu[QS_LIFE_N_GRADES] = { 25, 20, 15, 10, 5, 1 };

  return kyu[grade - 1];
}
