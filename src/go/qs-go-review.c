#include "qs-go-review.h"

#include <math.h>

#define VERSION "1"
#define N_HEAD_WORDS 4 /* The version, visits, lead and win rate come before the moves. */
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

  return (QsGoRating){
    .visits = MAX (analysis->visits, 1),
    .lead = black ? best->lead : -best->lead,
    .win_rate = black ? best->win_rate : 1 - best->win_rate,
    .best = best->line,
  };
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
  for (int i = 0; i < self->best.length; i++) {
    if (self->best.points[i] == QS_GO_PASS)
      g_string_append (text, " pass");
    else
      g_string_append_printf (text, " %s", qs_go_point_to_sgf (self->best.points[i]).text);
  }
  return g_string_free (text, FALSE);
}

QsGoRating
qs_go_rating_from_node (const QsGoNode *node)
{
  const char *value = qs_go_node_get (node, QS_GO_RATING_ID);
  g_auto (GStrv) words =
      g_strsplit (value != NULL ? value : "", " ", N_HEAD_WORDS + QS_GO_MAX_LINE + 1);
  QsGoRating self = { 0 };

  if (g_strv_length (words) <= N_HEAD_WORDS || !g_str_equal (words[0], VERSION))
    return self;

  self.lead = (float) g_ascii_strtod (words[2], NULL);
  self.win_rate = (float) g_ascii_strtod (words[3], NULL);
  for (char **word = words + N_HEAD_WORDS; *word != NULL && self.best.length < QS_GO_MAX_LINE;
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

QsGoGrade
qs_go_grade_from_loss (float loss)
{
  if (loss < 0.5)
    return QS_GO_GRADE_GOOD;
  if (loss < QS_GO_MIN_MISTAKE_LOSS)
    return QS_GO_GRADE_SLACK;
  if (loss < 5)
    return QS_GO_GRADE_DOUBTFUL;
  return loss < 10 ? QS_GO_GRADE_BAD : QS_GO_GRADE_BLUNDER;
}

GArray *
qs_go_steps_new (QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  GArray *steps = g_array_new (FALSE, FALSE, sizeof (QsGoStep));
  guint n_moves = 0;
  guint move_number = 0;

  for (QsGoNode *node = root; node != NULL && steps->len < QS_GO_REVIEW_MAX_NODES;
       node = node->first_child) {
    if (qs_go_node_has_move (node))
      n_moves++;
    move_number = qs_go_node_number_move (node, move_number);

    QsGoStep step = { .node = node,
                      .n_moves = n_moves,
                      .move_number = move_number,
                      .rating = qs_go_rating_from_node (node) };
    g_array_append_val (steps, step);
  }
  return steps;
}

static QsGoColor
get_mover (const GArray *steps, guint index)
{
  return qs_go_node_get_move (g_array_index (steps, QsGoStep, index).node).color;
}

/* Whether the same side is sure to win in both. */
static gboolean
is_decided (const QsGoRating *before, const QsGoRating *after)
{
  return MIN (before->win_rate, after->win_rate) > SURE_WIN_RATE ||
         MAX (before->win_rate, after->win_rate) < 1 - SURE_WIN_RATE;
}

float
qs_go_rating_get_loss (const QsGoRating *before, const QsGoRating *after, const QsGoNode *node)
{
  QsGoMove move = qs_go_node_get_move (node);

  if (node->parent == NULL || move.color == QS_GO_EMPTY || before->visits == 0 ||
      after->visits == 0)
    return NAN;

  /* After two moves by one side, the rating before was for the other's turn. */
  if (move.color == qs_go_node_get_move (node->parent).color)
    return NAN;

  /* With nothing left to play for, a network's lead is mostly noise. */
  if (move.point == QS_GO_PASS && is_decided (before, after))
    return NAN;

  /* If the engine's own move then looks worse, that is no fault of the player's. */
  if (move.point == before->best.points[0])
    return 0;

  float gain_for_black = after->lead - before->lead;
  float loss = move.color == QS_GO_BLACK ? -gain_for_black : gain_for_black;
  return MAX (loss, 0);
}

/* A review that is under way, or was stopped, has ratings of one visit beside searched ones. Those
 * may come from two networks, whose disagreement would pass for a loss. */
static float
get_recorded_loss (const QsGoRating *before, const QsGoRating *after, const QsGoNode *node)
{
  if ((before->visits == 1) != (after->visits == 1))
    return NAN;
  return qs_go_rating_get_loss (before, after, node);
}

float
qs_go_node_get_loss (const QsGoNode *node)
{
  if (node->parent == NULL || qs_go_node_get (node, QS_GO_RATING_ID) == NULL)
    return NAN;

  QsGoRating before = qs_go_rating_from_node (node->parent);
  QsGoRating after = qs_go_rating_from_node (node);
  return get_recorded_loss (&before, &after, node);
}

float
qs_go_steps_get_loss (const GArray *steps, guint index)
{
  g_return_val_if_fail (index < steps->len, NAN);

  if (index == 0)
    return NAN;

  const QsGoStep *step = &g_array_index (steps, QsGoStep, index);
  return get_recorded_loss (&g_array_index (steps, QsGoStep, index - 1).rating, &step->rating,
                            step->node);
}

static float
measure_swing (const GArray *steps, guint index)
{
  return fabsf (g_array_index (steps, QsGoStep, index).rating.lead -
                g_array_index (steps, QsGoStep, index - 1).rating.lead);
}

static int
compare_swings (gconstpointer a, gconstpointer b, gpointer steps)
{
  float first = measure_swing (steps, *(const guint *) a);
  float second = measure_swing (steps, *(const guint *) b);

  if (first == second)
    return 0;
  return first > second ? -1 : 1;
}

GArray *
qs_go_steps_order_by_swing (const GArray *steps)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree gboolean *is_listed = g_new0 (gboolean, steps->len);
  GArray *order = g_array_new (FALSE, TRUE, sizeof (guint));

  if (steps->len == 1)
    return g_array_set_size (order, 1);

  for (guint index = 1; index < steps->len; index++)
    g_array_append_val (moves, index);
  g_array_sort_with_data (moves, compare_swings, (gpointer) steps);
  for (guint i = 0; i < moves->len; i++) {
    guint after = g_array_index (moves, guint, i);

    for (guint index = after - 1; index <= after; index++) {
      if (!is_listed[index])
        g_array_append_val (order, index);
      is_listed[index] = TRUE;
    }
  }
  return order;
}

guint
qs_go_steps_seek_mistake (const GArray *steps, guint index, gboolean backwards)
{
  g_return_val_if_fail (index < steps->len, 0);

  int direction = backwards ? -1 : 1;

  for (int i = (int) index + direction; i > 0 && i < (int) steps->len; i += direction)
    if (qs_go_steps_get_loss (steps, i) >= QS_GO_MIN_MISTAKE_LOSS)
      return i;
  return 0;
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer steps)
{
  float first = qs_go_steps_get_loss (steps, *(const guint *) a);
  float second = qs_go_steps_get_loss (steps, *(const guint *) b);

  if (first == second)
    return 0;
  return first > second ? -1 : 1;
}

GArray *
qs_go_steps_find_mistakes (const GArray *steps, QsGoColor color, guint count)
{
  g_return_val_if_fail (steps != NULL, NULL);

  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < steps->len; i++)
    if (get_mover (steps, i) == color && qs_go_steps_get_loss (steps, i) >= QS_GO_MIN_MISTAKE_LOSS)
      g_array_append_val (indices, i);
  g_array_sort_with_data (indices, compare_losses, (gpointer) steps);
  return g_array_set_size (indices, MIN (indices->len, count));
}

QsGoStage
qs_go_step_get_stage (const QsGoStep *step, int area)
{
  double share = (double) step->n_moves / area;

  if (share <= OPENING_SHARE)
    return QS_GO_STAGE_OPENING;
  if (share <= MIDDLE_SHARE)
    return QS_GO_STAGE_MIDDLE;
  return QS_GO_STAGE_END;
}

float
qs_go_steps_get_mean_loss (const GArray *steps, QsGoColor color, QsGoStage stage, int area)
{
  g_return_val_if_fail (steps != NULL, NAN);
  g_return_val_if_fail (area > 0, NAN);

  float sum = 0;
  int count = 0;

  for (guint i = 0; i < steps->len; i++) {
    QsGoStage its_stage = qs_go_step_get_stage (&g_array_index (steps, QsGoStep, i), area);
    float loss = qs_go_steps_get_loss (steps, i);

    if (get_mover (steps, i) == color && its_stage == stage && !isnan (loss)) {
      sum += loss;
      count++;
    }
  }
  return count > 0 ? sum / (float) count : NAN;
}
