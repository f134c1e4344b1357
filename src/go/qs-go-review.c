#include "qs-go-review.h"

#include <math.h>

#define VERSION "1"
#define N_FIGURES 4
#define SURE_WIN_RATE 0.97F
#define MAX_LEAD 10000

/* On 19×19, the opening is the first 50 moves and the endgame begins after 150. */
#define OPENING_SHARE (50.0 / 361)
#define MIDDLE_SHARE (150.0 / 361)

QsGoRating
qs_go_rating_from_analysis (const QsGoAnalysis *analysis)
{
  const QsGoCandidate *best = &analysis->candidates[0];
  gboolean black = analysis->turn == QS_GO_BLACK;

  return (QsGoRating){ MAX (analysis->visits, 1), black ? best->lead : -best->lead,
                       black ? best->win_rate : 1 - best->win_rate, best->line };
}

char *
qs_go_rating_format (const QsGoRating *self)
{
  char lead[G_ASCII_DTOSTR_BUF_SIZE];
  char win_rate[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text = g_string_new (NULL);

  g_string_printf (text, VERSION " %u %s %s", self->visits,
                   g_ascii_formatd (lead, sizeof lead, "%.1f", self->lead),
                   g_ascii_formatd (win_rate, sizeof win_rate, "%.3f", self->win_rate));
  for (int i = 0; i < self->best.length; i++)
    g_string_append_printf (text, " %s",
                            self->best.points[i] == QS_GO_PASS
                                ? "pass"
                                : qs_go_point_to_sgf (self->best.points[i]).text);
  return g_string_free (text, FALSE);
}

static QsGoRating
read_rating (const QsGoNode *node)
{
  const char *value = qs_go_node_get (node, QS_GO_RATING_ID);
  g_auto (GStrv) words =
      g_strsplit (value != NULL ? value : "", " ", N_FIGURES + QS_GO_MAX_LINE + 1);
  QsGoRating self = { 0 };

  if (g_strv_length (words) <= N_FIGURES || !g_str_equal (words[0], VERSION))
    return self;

  self.lead = (float) g_ascii_strtod (words[2], NULL);
  self.win_rate = (float) g_ascii_strtod (words[3], NULL);
  for (char **word = words + N_FIGURES; *word != NULL && self.best.length < QS_GO_MAX_LINE;
       word++) {
    QsGoPoint point = g_str_equal (*word, "pass") ? QS_GO_PASS : qs_go_point_from_sgf (*word);

    if (point == QS_GO_NO_POINT)
      break;
    self.best.points[self.best.length++] = point;
  }
  if (fabsf (self.lead) <= MAX_LEAD && self.win_rate >= 0 && self.win_rate <= 1 &&
      self.best.length > 0)
    self.visits = MIN (g_ascii_strtoull (words[1], NULL, 10), G_MAXUINT);
  return self;
}

GArray *
qs_go_steps_new (QsGoNode *root)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (QsGoStep));
  guint n_moves = 0;

  for (QsGoNode *node = root; node != NULL && steps->len < QS_GO_REVIEW_MAX_NODES;
       node = node->first_child) {
    n_moves += qs_go_node_get_move (node).color != QS_GO_EMPTY;

    QsGoStep step = { node, n_moves, read_rating (node) };
    g_array_append_val (steps, step);
  }
  return steps;
}

static QsGoColor
get_mover (const GArray *steps, guint index)
{
  return qs_go_node_get_move (g_array_index (steps, QsGoStep, index).node).color;
}

/* Whether the same side is sure to win before and after @step. */
static gboolean
is_decided (const QsGoStep *step)
{
  return MIN (step[-1].rating.win_rate, step->rating.win_rate) > SURE_WIN_RATE ||
         MAX (step[-1].rating.win_rate, step->rating.win_rate) < 1 - SURE_WIN_RATE;
}

float
qs_go_steps_get_loss (const GArray *steps, guint index)
{
  const QsGoStep *step = &g_array_index (steps, QsGoStep, index);
  QsGoMove move = qs_go_node_get_move (step->node);

  /* After two moves by one side, the rating before was for the other's turn. */
  if (index == 0 || move.color == QS_GO_EMPTY || move.color == get_mover (steps, index - 1) ||
      step->rating.visits == 0 || step[-1].rating.visits == 0)
    return NAN;

  /* With nothing left to play for, a network's lead wanders. */
  if (move.point == QS_GO_PASS && is_decided (step))
    return NAN;

  /* If the engine's own move then looks worse, it is the engine that has learnt something. */
  float change = step->rating.lead - step[-1].rating.lead;
  return move.point == step[-1].rating.best.points[0]
             ? 0
             : MAX (move.color == QS_GO_BLACK ? -change : change, 0);
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer steps)
{
  float first = qs_go_steps_get_loss (steps, *(const guint *) a);
  float second = qs_go_steps_get_loss (steps, *(const guint *) b);

  return (first < second) - (first > second);
}

GArray *
qs_go_steps_find_mistakes (const GArray *steps, QsGoColor color, guint count)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < steps->len; i++)
    if (get_mover (steps, i) == color && qs_go_steps_get_loss (steps, i) >= QS_GO_LEAST_MISTAKE)
      g_array_append_val (indices, i);
  g_array_sort_with_data (indices, compare_losses, (gpointer) steps);
  return g_array_set_size (indices, MIN (indices->len, count));
}

float
qs_go_steps_get_mean_loss (const GArray *steps, QsGoColor color, QsGoStage stage, int area)
{
  float sum = 0;
  int count = 0;

  for (guint i = 0; i < steps->len; i++) {
    double share = (double) g_array_index (steps, QsGoStep, i).n_moves / area;
    QsGoStage its_stage = (share > OPENING_SHARE) + (share > MIDDLE_SHARE);
    float loss = qs_go_steps_get_loss (steps, i);

    if (get_mover (steps, i) == color && its_stage == stage && !isnan (loss)) {
      sum += loss;
      count++;
    }
  }
  return count > 0 ? sum / (float) count : NAN;
}
