#include "qs-gtp-info.h"

#include <math.h>

#define MAX_LEAD 1000
#define LEELA_SCALE 10000

/* Leela Zero gives no lead, and this makes a rough one of its chances. */
#define POINTS_A_LOGIT 5

static float
parse_number (const char *text, float min, float max)
{
  double number = text != NULL ? g_ascii_strtod (text, NULL) : 0;

  return isnan (number) ? 0 : (float) CLAMP (number, min, max);
}

static QsGoSequence
parse_line (char **words, const QsGoSetup *setup)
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

/* Its pairs of key and value end with the line of play. */
static QsGoCandidate
parse_candidate (char **words, const QsGoSetup *setup, gboolean is_katago)
{
  QsGoCandidate candidate = { 0 };
  float scale = is_katago ? 1 : LEELA_SCALE;

  for (; words[0] != NULL && words[1] != NULL && !g_str_equal (words[0], "pv"); words += 2) {
    if (g_str_equal (words[0], "visits"))
      candidate.visits = (guint) parse_number (words[1], 0, 1e8F);
    else if (g_str_equal (words[0], "winrate"))
      candidate.win_rate = parse_number (words[1], 0, scale) / scale;
    else if (g_str_equal (words[0], "prior"))
      candidate.prior = parse_number (words[1], 0, scale) / scale;
    else if (g_str_equal (words[0], "scoreLead"))
      candidate.lead = parse_number (words[1], -MAX_LEAD, MAX_LEAD);
  }
  if (words[0] != NULL)
    candidate.line = parse_line (words + 1, setup);

  float chance = CLAMP (candidate.win_rate, 0.001F, 0.999F);
  if (!is_katago)
    candidate.lead = POINTS_A_LOGIT * logf (chance / (1 - chance));
  return candidate;
}

gboolean
qs_gtp_info_parse (const char *line, const QsGoSetup *setup, gboolean is_katago,
                   QsGoAnalysis *analysis)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  QsGoAnalysis parsed = { .turn = analysis->turn, .visits = 1 };

  for (char **word = words; *word != NULL; word++) {
    if (g_str_equal (*word, "ownership"))
      for (int i = 0; i < setup->width * setup->height && word[1] != NULL; i++)
        parsed.ownership[i] = parse_number (*++word, -1, 1);
    if (!g_str_equal (*word, "info") || parsed.n_candidates == QS_GO_MAX_CANDIDATES)
      continue;

    QsGoCandidate candidate = parse_candidate (word + 1, setup, is_katago);
    if (candidate.line.length > 0) {
      parsed.candidates[parsed.n_candidates++] = candidate;
      parsed.visits += candidate.visits;
    }
  }

  if (parsed.n_candidates > 0)
    *analysis = parsed;
  return parsed.n_candidates > 0;
}
