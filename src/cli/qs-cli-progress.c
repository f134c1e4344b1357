#include "qs-cli-progress.h"

#include "qs-queens-time-left.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static QsQueensTimeLeft time_left;
static gint64 last_progress_time;
static gboolean progress_shown;

/* Returns FALSE unless it is time to show progress. */
static gboolean
begin_progress_line (void)
{
  gint64 now = g_get_monotonic_time ();

  if (last_progress_time == 0)
    last_progress_time = now;
  if (now - last_progress_time < G_USEC_PER_SEC || !isatty (STDERR_FILENO))
    return FALSE;

  last_progress_time = now;
  progress_shown = TRUE;
  g_printerr (CLEAR_LINE);
  return TRUE;
}

void
qs_cli_show_fraction (const char *doing, double fraction)
{
  g_autofree char *words =
      qs_queens_time_left_describe (&time_left, fraction, g_get_monotonic_time ());

  if (begin_progress_line ())
    g_printerr ("%s %s", doing, words);
}

void
qs_cli_show_count (const char *doing, int count)
{
  if (begin_progress_line ())
    g_printerr ("%s %d", doing, count);
}

void
qs_cli_show_counting (double fraction)
{
  qs_cli_show_fraction (_ ("Counting…"), fraction);
}

void
qs_cli_hide_progress (void)
{
  if (progress_shown)
    g_printerr (CLEAR_LINE);
  progress_shown = FALSE;
  last_progress_time = 0;
  time_left = (QsQueensTimeLeft){ 0 };
}
