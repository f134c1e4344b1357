#include "qs-library-report.h"

#include "qs-library-game.h"

#include <math.h>

#define NO_PERIOD (-1)

typedef struct {
  gint64 id;
  int day;
  QsGoColor me;
  QsGoColor winner;
  gboolean is_reviewed;
} OwnGame;

/* Returns: (transfer full) (element-type OwnGame): those without a date first */
static GArray *
list_games (QsSql *sql)
{
  g_auto (QsSqlRows) rows = qs_sql_select (
      sql, "SELECT id, day, me, winner, review FROM my_games ORDER BY day, id", NULL);
  GArray *games = g_array_new (FALSE, FALSE, sizeof (OwnGame));

  while (qs_sql_rows_next (&rows)) {
    OwnGame game = { .id = qs_sql_rows_read_int (&rows) };

    game.day = (int) qs_sql_rows_read_int (&rows);
    game.me = qs_sql_rows_read_int (&rows);
    game.winner = qs_sql_rows_read_int (&rows);
    game.is_reviewed = qs_sql_rows_read_int (&rows) == QS_LIBRARY_REVIEWED;
    g_array_append_val (games, game);
  }
  return games;
}

static void
count_game (QsReportTotal *total, const OwnGame *game, guint index)
{
  if (total->n_games == 0) {
    total->first_game = index;
    total->first_day = game->day;
  }
  total->last_day = game->day;
  total->n_games++;
  total->n_reviewed += game->is_reviewed;
  total->n_wins += game->winner == game->me;
  total->n_losses += game->winner == qs_go_opponent (game->me);
}

static void
count_moves (QsReportTotal *total, guint n_moves, double points_lost)
{
  total->n_moves += n_moves;
  total->points_lost += points_lost;
}

static void
add_losses (QsLibraryReport *self, QsSql *sql, const OwnGame *game, int period)
{
  g_auto (QsSqlRows) rows =
      qs_sql_select (sql, "SELECT stage, moves, points FROM losses WHERE game = ? AND color = ?",
                     QS_SQL_VALUES (qs_sql_int (game->id), qs_sql_int (game->me)));

  while (qs_sql_rows_next (&rows)) {
    QsReportTotal *stage = &self->stages[(guint64) qs_sql_rows_read_int (&rows) % QS_GO_N_STAGES];
    guint n_moves = qs_sql_rows_read_int (&rows);
    double points_lost = qs_sql_rows_read_real (&rows);

    stage->n_reviewed++;
    count_moves (stage, n_moves, points_lost);
    count_moves (&self->all, n_moves, points_lost);
    if (period != NO_PERIOD)
      count_moves (&self->periods[period], n_moves, points_lost);
  }
}

static void
add_mistakes (QsLibraryReport *self, QsSql *sql, const OwnGame *game, int period)
{
  g_auto (QsSqlRows) rows = qs_sql_select (
      sql, "SELECT depth, number, points, stage, kind FROM mistakes WHERE game = ? AND color = ?",
      QS_SQL_VALUES (qs_sql_int (game->id), qs_sql_int (game->me)));
  gboolean has_kind[QS_N_MISTAKE_KINDS] = { FALSE };

  while (qs_sql_rows_next (&rows)) {
    QsReportedMistake mistake = { .game = game->id, .period = period };

    mistake.depth = qs_sql_rows_read_int (&rows);
    mistake.move_number = qs_sql_rows_read_int (&rows);
    mistake.loss = (float) qs_sql_rows_read_real (&rows);
    mistake.stage = (guint64) qs_sql_rows_read_int (&rows) % QS_GO_N_STAGES;
    mistake.kind = (guint64) qs_sql_rows_read_int (&rows) % QS_N_MISTAKE_KINDS;
    g_array_append_val (self->mistakes, mistake);

    count_moves (&self->kinds[mistake.kind], 1, mistake.loss);
    self->kinds[mistake.kind].n_games += !has_kind[mistake.kind];
    has_kind[mistake.kind] = TRUE;
  }
}

static int
compare_losses (gconstpointer a, gconstpointer b)
{
  float first = ((const QsReportedMistake *) a)->loss;
  float second = ((const QsReportedMistake *) b)->loss;

  if (first == second)
    return 0;
  return first > second ? -1 : 1;
}

QsLibraryReport *
qs_library_report_new (QsLibrary *library, GError **error)
{
  g_return_val_if_fail (library != NULL, NULL);

  QsSql *sql = qs_library_get_sql (library);
  g_autoptr (QsLibraryReport) self = g_new0 (QsLibraryReport, 1);
  g_autoptr (GArray) games = list_games (sql);
  guint n_undated = 0;

  while (n_undated < games->len && g_array_index (games, OwnGame, n_undated).day == 0)
    n_undated++;

  guint n_dated = games->len - n_undated;
  self->n_periods = MIN (n_dated / QS_REPORT_MIN_GAMES, QS_REPORT_MAX_PERIODS);
  self->games = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (QsReportedMistake));

  for (guint i = 0; i < games->len; i++) {
    const OwnGame *game = &g_array_index (games, OwnGame, i);
    int period = NO_PERIOD;

    g_array_append_val (self->games, game->id);
    count_game (&self->all, game, i);
    if (i >= n_undated && self->n_periods > 0) {
      period = (int) ((i - n_undated) * self->n_periods / n_dated);
      count_game (&self->periods[period], game, i);
    }
    if (game->is_reviewed) {
      add_losses (self, sql, game, period);
      add_mistakes (self, sql, game, period);
    }
  }
  g_array_sort (self->mistakes, compare_losses);
  return qs_sql_check (sql, error) ? g_steal_pointer (&self) : NULL;
}

void
qs_library_report_free (QsLibraryReport *self)
{
  g_array_unref (self->games);
  g_array_unref (self->mistakes);
  g_free (self);
}

double
qs_report_total_get_mean_loss (const QsReportTotal *self)
{
  if (self->n_reviewed < QS_REPORT_MIN_GAMES || self->n_moves == 0)
    return NAN;
  return self->points_lost / self->n_moves;
}

QsMistakeKind
qs_library_report_find_worst_habit (const QsLibraryReport *self)
{
  QsMistakeKind worst = QS_MISTAKE_OTHER;
  double most_points = 0;

  for (QsMistakeKind kind = 0; kind < QS_N_MISTAKE_KINDS; kind++) {
    if (kind != QS_MISTAKE_OTHER && self->kinds[kind].n_games >= QS_REPORT_GAMES_FOR_A_HABIT &&
        self->kinds[kind].points_lost > most_points) {
      worst = kind;
      most_points = self->kinds[kind].points_lost;
    }
  }
  return self->all.n_reviewed >= QS_REPORT_MIN_GAMES ? worst : QS_MISTAKE_OTHER;
}
