#include "qs-pattern-result.h"

#define MIN_GAMES_IN_PERIOD 10

QsPatternResult *
qs_pattern_result_new (void)
{
  QsPatternResult *self = g_new0 (QsPatternResult, 1);

  self->hits = g_array_new (FALSE, FALSE, sizeof (QsPatternHit));
  return self;
}

void
qs_pattern_result_free (QsPatternResult *self)
{
  g_array_unref (self->hits);
  g_free (self);
}

static void
add_score (QsPatternScore *self, const QsPatternScore *other)
{
  self->n_games += other->n_games;
  for (int color = 0; color < QS_GO_N_COLORS; color++)
    self->n_wins[color] += other->n_wins[color];
}

void
qs_pattern_result_add (QsPatternResult *self, const QsPatternResult *other)
{
  g_array_append_vals (self->hits, other->hits->data, other->hits->len);
  add_score (&self->score, &other->score);
  for (gsize color = 0; color < G_N_ELEMENTS (self->next); color++)
    for (int point = 0; point < QS_GO_N_CELLS; point++)
      add_score (&self->next[color][point], &other->next[color][point]);
  for (int year = 0; year < QS_PATTERN_N_YEARS; year++) {
    self->n_searched[year] += other->n_searched[year];
    self->n_found[year] += other->n_found[year];
  }
}

static int
compare_hits (gconstpointer a, gconstpointer b)
{
  const QsPatternHit *first = a;
  const QsPatternHit *second = b;

  if (first->day != second->day)
    return second->day - first->day;
  return first->game > second->game ? -1 : 1;
}

void
qs_pattern_result_sort_newest_first (QsPatternResult *self)
{
  g_array_sort (self->hits, compare_hits);
}

static int
compare_continuations (gconstpointer a, gconstpointer b)
{
  return (int) ((const QsContinuation *) b)->score.n_games -
         (int) ((const QsContinuation *) a)->score.n_games;
}

GArray *
qs_pattern_result_list_continuations (const QsPatternResult *self, gboolean by_color)
{
  GArray *continuations = g_array_new (FALSE, FALSE, sizeof (QsContinuation));

  for (int point = 0; point < QS_GO_N_CELLS; point++) {
    for (gsize color = 0; color < G_N_ELEMENTS (self->next); color++) {
      QsContinuation continuation = { qs_go_move (color, point), self->next[color][point] };

      if (continuation.score.n_games > 0 && by_color == (color != QS_GO_EMPTY))
        g_array_append_val (continuations, continuation);
    }
  }
  g_array_sort (continuations, compare_continuations);
  return continuations;
}

GArray *
qs_pattern_result_list_periods (const QsPatternResult *self, guint max_periods)
{
  GArray *periods = g_array_new (FALSE, FALSE, sizeof (QsPatternPeriod));
  QsPatternPeriod period = { 0 };
  guint n_left = 0;

  for (int year = 1; year < QS_PATTERN_N_YEARS; year++)
    n_left += self->n_searched[year];

  for (int year = 1; year < QS_PATTERN_N_YEARS; year++) {
    if (self->n_searched[year] == 0)
      continue;

    if (period.n_searched == 0)
      period.first_year = year;
    period.last_year = year;
    period.n_searched += self->n_searched[year];
    period.n_found += self->n_found[year];

    guint n_later = n_left - period.n_searched;
    guint share = MAX (n_left / (max_periods - periods->len), MIN_GAMES_IN_PERIOD);
    if (n_later == 0 || (period.n_searched >= share && n_later >= MIN_GAMES_IN_PERIOD)) {
      g_array_append_val (periods, period);
      period = (QsPatternPeriod){ 0 };
      n_left = n_later;
    }
  }
  return periods;
}
