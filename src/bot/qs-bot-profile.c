#include "qs-bot-profile.h"

#include "qs-bot-exchange.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define FIRST_KYU 10
#define LAST_YEAR_OF_GOGOD 2020
#define N_DATE_WAVES 32

/* The numbers are KataGo's. Where a pair is meant, the mover's comes first. */
typedef enum {
  INPUT_ARE_HUMAN = 0,
  INPUT_OWN_RANK = 6,
  INPUT_OPPOSING_RANK = 40,
  INPUT_UNRATED = 74,
  INPUT_CLOCK_UNKNOWN = 75,
  INPUT_BYO_YOMI = 79,
  INPUT_MAIN_TIME = 82,
  INPUT_PERIOD_TIME = 83,
  INPUT_PERIODS = 84,
  INPUT_CANADIAN_STONES = 85,
  INPUT_AREA = 86,
  INPUT_DATE = 87,
  INPUT_FROM_KGS = 153,
  INPUT_FROM_GOGOD = 156,
  INPUT_FROM_GO4GO = 157,
} Input;

QsBotProfile
qs_bot_profile_of_rank (int rank)
{
  return (QsBotProfile){ .kind = QS_BOT_PROFILE_RANK, .black_rank = rank, .white_rank = rank };
}

QsBotProfile
qs_bot_profile_of_year (int year)
{
  return (QsBotProfile){
    .kind = QS_BOT_PROFILE_PROFESSIONAL,
    .black_rank = QS_BOT_STRONGEST_RANK,
    .white_rank = QS_BOT_STRONGEST_RANK,
    .year = year,
  };
}

gboolean
qs_bot_profile_equal (QsBotProfile a, QsBotProfile b)
{
  return a.kind == b.kind && a.black_rank == b.black_rank && a.white_rank == b.white_rank &&
         a.year == b.year;
}

/* Names */

static char *
format_rank (int rank)
{
  return rank < FIRST_KYU ? g_strdup_printf ("%dd", FIRST_KYU - rank)
                          : g_strdup_printf ("%dk", rank - FIRST_KYU + 1);
}

char *
qs_bot_rank_dup_name (int rank)
{
  return rank < FIRST_KYU ? g_strdup_printf (_ ("%d dan"), FIRST_KYU - rank)
                          : g_strdup_printf (_ ("%d kyu"), rank - FIRST_KYU + 1);
}

/* Returns 0 if @text is none. */
static int
parse_rank (const char *text)
{
  for (int rank = QS_BOT_STRONGEST_RANK; rank <= QS_BOT_WEAKEST_RANK; rank++) {
    g_autofree char *name = format_rank (rank);

    if (g_ascii_strcasecmp (text, name) == 0)
      return rank;
  }
  return 0;
}

static QsBotProfile
parse_ranks (QsBotProfileKind kind, const char *text)
{
  g_auto (GStrv) ranks = g_strsplit (text, "_", 2);
  QsBotProfile profile = { .kind = kind };

  if (ranks[0] != NULL) {
    profile.black_rank = parse_rank (ranks[0]);
    profile.white_rank = ranks[1] != NULL ? parse_rank (ranks[1]) : profile.black_rank;
  }
  return profile.black_rank > 0 && profile.white_rank > 0 ? profile : (QsBotProfile){ 0 };
}

static QsBotProfile
parse_year (const char *text)
{
  guint64 year = 0;

  if (!g_ascii_string_to_unsigned (text, 10, QS_BOT_FIRST_YEAR, QS_BOT_LAST_YEAR, &year, NULL))
    return (QsBotProfile){ 0 };
  return qs_bot_profile_of_year ((int) year);
}

QsBotProfile
qs_bot_profile_from_string (const char *text)
{
  g_return_val_if_fail (text != NULL, (QsBotProfile){ 0 });

  if (g_str_has_prefix (text, "proyear_"))
    return parse_year (text + strlen ("proyear_"));
  if (g_str_has_prefix (text, "preaz_"))
    return parse_ranks (QS_BOT_PROFILE_RANK_BEFORE_AI, text + strlen ("preaz_"));
  if (g_str_has_prefix (text, "rank_"))
    return parse_ranks (QS_BOT_PROFILE_RANK, text + strlen ("rank_"));
  return parse_ranks (QS_BOT_PROFILE_RANK, text);
}

char *
qs_bot_profile_to_string (QsBotProfile self)
{
  if (self.kind == QS_BOT_PROFILE_NONE)
    return g_strdup ("");
  if (self.kind == QS_BOT_PROFILE_PROFESSIONAL)
    return g_strdup_printf ("proyear_%d", self.year);

  g_autofree char *black = format_rank (self.black_rank);
  g_autofree char *white = format_rank (self.white_rank);
  return g_strjoin ("_", self.kind == QS_BOT_PROFILE_RANK ? "rank" : "preaz", black,
                    self.white_rank != self.black_rank ? white : NULL, NULL);
}

/* Inputs */

static void
fill_clock (float *metadata, double main_seconds, double period_seconds, int n_periods)
{
  metadata[INPUT_MAIN_TIME] = (float) (0.4 * (log (main_seconds + 60) - 6.5));
  metadata[INPUT_PERIOD_TIME] = (float) (0.3 * (log (period_seconds + 1) - 3));
  metadata[INPUT_PERIODS] = (float) (0.5 * (log (n_periods + 2) - 1.5));
  metadata[INPUT_CANADIAN_STONES] = (float) (0.25 * (log (2) - 1.5));
}

/* The first of a month, as waves with periods from a week to 1,500 years. */
static void
fill_date (float *metadata, int year, GDateMonth month)
{
  GDate epoch = { 0 };
  GDate date = { 0 };

  g_date_set_dmy (&epoch, 1, G_DATE_JANUARY, 1970);
  g_date_set_dmy (&date, 1, month, year);
  for (int i = 0; i < N_DATE_WAVES; i++) {
    double period = 7 * pow (80000, i / (N_DATE_WAVES - 1.0));
    double angle = 2 * G_PI * g_date_days_between (&epoch, &date) / period;

    metadata[INPUT_DATE + 2 * i] = (float) cos (angle);
    metadata[INPUT_DATE + 2 * i + 1] = (float) sin (angle);
  }
}

static void
fill_professional (float *metadata, int year)
{
  metadata[INPUT_CLOCK_UNKNOWN] = 1;
  fill_clock (metadata, 0, 0, 0);
  fill_date (metadata, year, G_DATE_JUNE);
  metadata[year <= LAST_YEAR_OF_GOGOD ? INPUT_FROM_GOGOD : INPUT_FROM_GO4GO] = 1;
}

static void
fill_amateur (float *metadata, int year, GDateMonth month)
{
  metadata[INPUT_UNRATED] = 0.5F;
  metadata[INPUT_BYO_YOMI] = 1;
  fill_clock (metadata, 1200, 30, 5);
  fill_date (metadata, year, month);
  metadata[INPUT_FROM_KGS] = 1;
}

void
qs_bot_profile_fill_metadata (QsBotProfile self, QsGoColor turn, int area, float *metadata)
{
  memset (metadata, 0, QS_BOT_N_METADATA * sizeof (float));
  if (self.kind == QS_BOT_PROFILE_NONE)
    return;

  metadata[INPUT_ARE_HUMAN] = 1;
  metadata[INPUT_ARE_HUMAN + 1] = 1;
  for (int i = 0; i < self.black_rank; i++)
    metadata[(turn == QS_GO_BLACK ? INPUT_OWN_RANK : INPUT_OPPOSING_RANK) + i] = 1;
  for (int i = 0; i < self.white_rank; i++)
    metadata[(turn == QS_GO_WHITE ? INPUT_OWN_RANK : INPUT_OPPOSING_RANK) + i] = 1;
  metadata[INPUT_AREA] = (float) (0.5 * log (area / 361.0));

  if (self.kind == QS_BOT_PROFILE_PROFESSIONAL)
    fill_professional (metadata, self.year);
  else if (self.kind == QS_BOT_PROFILE_RANK_BEFORE_AI)
    fill_amateur (metadata, 2016, G_DATE_SEPTEMBER);
  else
    fill_amateur (metadata, 2020, G_DATE_MARCH);
}
