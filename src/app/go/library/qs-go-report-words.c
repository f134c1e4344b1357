#include "qs-go-report-words.h"

#include <glib/gi18n.h>

const char *
qs_go_words_for_mistake_kind (QsMistakeKind kind)
{
  switch (kind) {
  case QS_MISTAKE_IGNORED_ATARI:
    return _ ("Ignoring an Atari");
  case QS_MISTAKE_FAILED_LADDER:
    return _ ("Misreading a Ladder");
  case QS_MISTAKE_MISSED_LIFE:
    return _ ("Letting a Group Die");
  case QS_MISTAKE_MISSED_KILL:
    return _ ("Letting a Group Live");
  case QS_MISTAKE_ANSWERED_LOCALLY:
    return _ ("Answering When Elsewhere Was Larger");
  default:
    return _ ("Other Mistakes");
  }
}

const char *
qs_go_words_for_stage (QsGoStage stage)
{
  if (stage == QS_GO_STAGE_OPENING)
    return C_ ("stage of a game", "Opening");
  return stage == QS_GO_STAGE_MIDDLE ? _ ("Middle Game") : _ ("Endgame");
}

char *
qs_go_words_for_report_headline (const QsLibraryReport *report)
{
  QsMistakeKind habit = qs_library_report_find_worst_habit (report);

  if (habit != QS_MISTAKE_OTHER)
    return g_strjoin ("\n", _ ("Your Costliest Habit:"), qs_go_words_for_mistake_kind (habit),
                      NULL);
  if (report->all.n_reviewed >= QS_REPORT_MIN_GAMES)
    return g_strdup (_ ("No Habit Stands Out"));
  return g_strdup (_ ("What Do I Keep Getting Wrong?"));
}

char *
qs_go_words_for_report_summary (const QsLibraryReport *report)
{
  const QsReportTotal *all = &report->all;
  GString *words = g_string_new (NULL);

  if (all->n_games == 0)
    g_string_assign (words, _ ("None of the games is known to be yours. Play one against "
                               "Queenstone, or say under which names you play."));
  else
    g_string_printf (words, _ ("Your games: %u · won: %u · lost: %u · reviewed: %u"), all->n_games,
                     all->n_wins, all->n_losses, all->n_reviewed);

  G_STATIC_ASSERT (QS_REPORT_MIN_GAMES == 5);
  if (all->n_games > 0 && all->n_reviewed < QS_REPORT_MIN_GAMES)
    g_string_append_printf (words, "\n%s", _ ("It takes five reviewed games to tell."));
  else if (all->n_games > 0 && report->n_periods < 2)
    g_string_append_printf (words, "\n%s",
                            _ ("It takes ten games with dates to show a change over time."));
  return g_string_free (words, FALSE);
}

char *
qs_go_words_for_period_start (const QsReportTotal *period)
{
  int year = period->first_day / 10000;
  int month = period->first_day / 100 % 100;

  if (year < 1 || year > 9999 || month < 1 || month > 12)
    return g_strdup_printf ("\n%d", year);

  g_autoptr (GDateTime) start = g_date_time_new_utc (year, month, 1, 0, 0, 0);
  return g_date_time_format (start, "%b\n%Y");
}

static void
append_day (GString *words, int day)
{
  g_string_append_printf (words, "%d", day / 10000);
  if (day / 100 % 100 != 0)
    g_string_append_printf (words, "-%02d", day / 100 % 100);
  if (day % 100 != 0)
    g_string_append_printf (words, "-%02d", day % 100);
}

char *
qs_go_words_for_period (const QsReportTotal *period)
{
  GString *words = g_string_new (NULL);

  append_day (words, period->first_day);
  if (period->last_day != period->first_day)
    append_day (g_string_append (words, " – "), period->last_day);
  return g_string_free (words, FALSE);
}
