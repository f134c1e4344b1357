#include "qs-gtp-info.h"

#include <math.h>

#define MAX_LEAD 1000
#define MAX_VISITS 100000000
#define LEELA_SCALE 10000

/* Leela Zero reports no lead, so a rough one is estimated from its win rate. */
#define POINTS_PER_LOGIT 5

static float
parse_number (const char *text, float min, float max)
{
  double number = g_ascii_strtod (text, NULL);

  return isnan (number) ? 0 : (float) CLAMP (number, min, max);
}

static QsGoSequence
parse_variation (char **words, const QsGoSetup *setup)
{
  QsGoSequence line = { 0 };

  for (; *words != NULL && line.length < QS_GO_MAX_LINE; words++) {
    QsGoPoint point = qs_go_move_from_name (*words, setup->width, setup->height);

    if (point == QS_GO_NO_POINT)
      break;
    line.points[line.length++] = point;
  }
  return line;
}

static float
estimate_lead (float win_rate)
{
  float chance = CLAMP (win_rate, 0.001F, 0.999F);

  return POINTS_PER_LOGIT * logf (chance / (1 - chance));
}

static gboolean
ends_pairs (const char *word)
{
  return g_str_equal (word, "pv") || g_str_equal (word, "info");
}

/* @words are pairs of key and value, and then "pv" with the principal variation.
 * @is_symmetric: set if the move only repeats the figures of one that mirrors it */
static QsGoCandidate
parse_candidate (char **words, const QsGoSetup *setup, QsGtpDialect dialect, gboolean *is_symmetric)
{
  QsGoCandidate candidate = { 0 };
  float scale = dialect == QS_GTP_DIALECT_LEELA ? LEELA_SCALE : 1;

  for (; words[0] != NULL && words[1] != NULL && !ends_pairs (words[0]); words += 2) {
    if (g_str_equal (words[0], "visits"))
      candidate.visits = (guint) parse_number (words[1], 0, MAX_VISITS);
    else if (g_str_equal (words[0], "winrate"))
      candidate.win_rate = parse_number (words[1], 0, scale) / scale;
    else if (g_str_equal (words[0], "prior"))
      candidate.prior = parse_number (words[1], 0, scale) / scale;
    else if (g_str_equal (words[0], "scoreLead"))
      candidate.lead = parse_number (words[1], -MAX_LEAD, MAX_LEAD);
    else if (g_str_equal (words[0], "isSymmetryOf"))
      *is_symmetric = TRUE;
  }
  if (g_strcmp0 (words[0], "pv") == 0)
    candidate.line = parse_variation (words + 1, setup);

  if (dialect == QS_GTP_DIALECT_LEELA)
    candidate.lead = estimate_lead (candidate.win_rate);
  return candidate;
}

/* Returns how many of @words it has read. */
static int
parse_ownership (char **words, const QsGoSetup *setup, float *ownership)
{
  int i = 0;

  for (; i < setup->width * setup->height && words[i] != NULL; i++)
    ownership[i] = parse_number (words[i], -1, 1);
  return i;
}

gboolean
qs_gtp_info_parse (const char *line, const QsGoSetup *setup, QsGtpDialect dialect,
                   QsGoAnalysis *analysis)
{
  g_return_val_if_fail (line != NULL, FALSE);
  g_return_val_if_fail (setup->width * setup->height <= QS_GO_ANALYSIS_MAX_AREA, FALSE);

  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  QsGoAnalysis parsed = { .turn = analysis->turn, .visits = 1 };

  for (char **word = words; *word != NULL; word++) {
    if (g_str_equal (*word, "ownership")) {
      word += parse_ownership (word + 1, setup, parsed.ownership);
    } else if (g_str_equal (*word, "info")) {
      gboolean is_symmetric = FALSE;
      QsGoCandidate candidate = parse_candidate (word + 1, setup, dialect, &is_symmetric);

      if (candidate.line.length == 0)
        continue;
      if (!is_symmetric)
        parsed.visits = MIN (parsed.visits + candidate.visits, MAX_VISITS);
      if (parsed.n_candidates < QS_GO_MAX_CANDIDATES)
        parsed.candidates[parsed.n_candidates++] = candidate;
    }
  }

  if (parsed.n_candidates == 0)
    return FALSE;
  *analysis = parsed;
  return TRUE;
}
