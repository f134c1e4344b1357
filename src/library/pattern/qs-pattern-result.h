/* What a search has found. Points and colours are those of the pattern as it was given: where a
 * game has it with the colours swapped, that game's White counts as Black. */
#pragma once

#include "qs-go-symmetry.h"

/* The first time that a game has the pattern. */
typedef struct {
  gint64 game;
  guint depth;
  int day;               /* As in QsLibraryGame. */
  QsGoSymmetry symmetry; /* Turns the game so that it shows the pattern as that was given. */
  guint8 swaps_colors;
  QsGoColor winner;
} QsPatternHit;

typedef struct {
  guint n_games;
  guint n_wins[QS_GO_N_COLORS];
} QsPatternScore;

/* The next move within the pattern's rectangle, unless a stone there is captured first. Of points
 * that the pattern's own symmetry makes alike, the first in reading order stands for all. */
typedef struct {
  QsGoMove move; /* With QS_GO_EMPTY for either colour. */
  QsPatternScore score;
} QsContinuation;

#define QS_PATTERN_N_YEARS 3000

/* It owns its hits. A game that has the pattern in several places counts once for the whole, and
 * once for each continuation. */
typedef struct {
  GArray *hits;
  QsPatternScore score;
  QsPatternScore next[QS_GO_N_COLORS - 1][QS_GO_N_CELLS];

  /* Of all years, whichever were asked for. Year 0 has the games without a date. */
  guint n_searched[QS_PATTERN_N_YEARS];
  guint n_found[QS_PATTERN_N_YEARS];
} QsPatternResult;

/* How common the pattern was in some years. */
typedef struct {
  int first_year;
  int last_year;
  guint n_searched;
  guint n_found;
} QsPatternPeriod;

/* Returns: (transfer full): one in which nothing is found */
QsPatternResult *qs_pattern_result_new (void);
void qs_pattern_result_free (QsPatternResult *self);

/* Adds what was found in other games. */
void qs_pattern_result_add (QsPatternResult *self, const QsPatternResult *other);

void qs_pattern_result_sort_newest_first (QsPatternResult *self);

/* Returns: (transfer full) (element-type QsContinuation): the most played first */
GArray *qs_pattern_result_list_continuations (const QsPatternResult *self, gboolean by_color);

/* Returns: (transfer full) (element-type QsPatternPeriod): at most @max_periods, in which about
 * equally many games were searched */
GArray *qs_pattern_result_list_periods (const QsPatternResult *self, guint max_periods);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsPatternResult, qs_pattern_result_free)
