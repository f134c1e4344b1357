#include "qs-pattern-matcher.h"

#include "qs-pattern-sieve.h"

#include <string.h>

#define MAX_ORIENTATIONS (2 * QS_GO_N_SYMMETRIES)
#define MAX_CANDIDATES 32
#define EVENTS_IN_A_CACHE_LINE 32
#define GAMES_IN_A_CACHE_LINE 4
#define OUTSIDE 4 /* Beside the values of a pattern's cells. */

/* The pattern as a game may have it. */
typedef struct {
  QsPattern pattern;
  QsGoSymmetry way_back; /* To the pattern as it was given. */
  gboolean swaps_colors;
  int n_stones;

  /* Its cells with room on both sides, so that any event can be looked up from any place. */
  guint8 wanted[QS_GO_N_CELLS + QS_EVENT_N_POINTS];

  /* For the board of the current block. */
  gboolean fits;
  QsGoRectangle places;
  QsSieve sieve;
} Orientation;

/* A game that the sieve has left at some place. */
typedef struct {
  const Orientation *orientation;
  int shift; /* From a point of the pattern to that of the board. */
  guint lane;
  guint last_depth;
} Candidate;

/* The games of a block that have been counted for one continuation. */
typedef struct {
  const QsBlock *block;
  guint64 lanes;
} Counted;

struct _QsPatternMatcher {
  const QsPatternFilter *filter;
  QsPatternResult *result;
  Orientation orientations[MAX_ORIENTATIONS];
  int n_orientations;
  QsGoPoint representatives[QS_GO_N_CELLS]; /* Of the points that symmetry makes alike. */

  const QsBlock *block;
  Candidate candidates[MAX_CANDIDATES]; /* They wait while their events come from memory. */
  int n_candidates;
  guint64 found; /* A bit for each lane that has a hit. */
  QsPatternHit hits[QS_BLOCK_LANES];
  Counted counted[QS_GO_N_COLORS - 1][QS_GO_N_CELLS];
};

/* Orientations */

static void
fold_points (QsPatternMatcher *self, const QsPattern *pattern, QsGoSymmetry symmetry)
{
  for (int i = 0; i < pattern->width * pattern->height; i++) {
    QsGoPoint point = qs_go_point (i % pattern->width, i / pattern->width);
    QsGoPoint image = qs_go_symmetry_map (symmetry, point, pattern->width, pattern->height);

    if (symmetry == 0 || image < self->representatives[point])
      self->representatives[point] = image;
  }
}

static void
add_orientation (QsPatternMatcher *self, const QsPattern *given, QsGoSymmetry symmetry,
                 gboolean swaps_colors)
{
  Orientation *orientation = &self->orientations[self->n_orientations];
  const QsPattern *pattern = &orientation->pattern;

  qs_pattern_transform (given, symmetry, swaps_colors, &orientation->pattern);
  if (!swaps_colors && qs_pattern_equal (pattern, given))
    fold_points (self, given, symmetry);
  for (int i = 0; i < self->n_orientations; i++)
    if (qs_pattern_equal (pattern, &self->orientations[i].pattern))
      return;

  self->n_orientations++;
  orientation->way_back = qs_go_symmetry_invert (symmetry);
  orientation->swaps_colors = swaps_colors;
  memset (orientation->wanted, OUTSIDE, sizeof orientation->wanted);
  for (int i = 0; i < pattern->width * pattern->height; i++) {
    QsGoPoint point = qs_go_point (i % pattern->width, i / pattern->width);

    orientation->wanted[QS_GO_N_CELLS + point] = pattern->cells[point];
    if (pattern->cells[point] == QS_GO_BLACK || pattern->cells[point] == QS_GO_WHITE)
      orientation->n_stones++;
  }
}

/* Returns whether the pattern fits on that board at all. */
static gboolean
enter_block (QsPatternMatcher *self, const QsBlock *block)
{
  gboolean has_same_board = self->block != NULL && self->block->width == block->width &&
                            self->block->height == block->height;
  gboolean fits = FALSE;

  for (int i = 0; i < self->n_orientations; i++) {
    Orientation *orientation = &self->orientations[i];

    if (!has_same_board)
      orientation->fits = qs_pattern_find_places (&orientation->pattern, (int) block->width,
                                                  (int) block->height, &orientation->places);
    if (!has_same_board && orientation->fits)
      qs_sieve_init (&orientation->sieve, &orientation->pattern, block);
    fits = fits || orientation->fits;
  }
  self->block = block;
  self->found = 0;
  return fits;
}

/* Counting */

static QsGoColor
as_given (const Orientation *orientation, QsGoColor color)
{
  if (color != QS_GO_BLACK && color != QS_GO_WHITE)
    return QS_GO_EMPTY;
  return orientation->swaps_colors ? qs_go_opponent (color) : color;
}

static gboolean
is_in_years (const QsPatternFilter *filter, int year)
{
  if (filter->first_year == 0 && filter->last_year == 0)
    return TRUE;
  return year >= MAX (filter->first_year, 1) &&
         (filter->last_year == 0 || year <= filter->last_year);
}

static void
count_game (QsPatternScore *score, QsGoColor winner)
{
  score->n_games++;
  score->n_wins[winner]++;
}

static void
count_continuation (QsPatternMatcher *self, guint lane, QsGoMove move, QsGoColor winner)
{
  Counted *counted = &self->counted[move.color][move.point];

  if (counted->block != self->block)
    *counted = (Counted){ .block = self->block };
  if (!(counted->lanes >> lane & 1))
    count_game (&self->result->next[move.color][move.point], winner);
  counted->lanes |= (guint64) 1 << lane;
}

/* @next is in the points and colours of @orientation, and may have no point. */
static void
count_match (QsPatternMatcher *self, const Orientation *orientation, guint lane, guint depth,
             QsGoMove next)
{
  const QsBlockGame *game = &self->block->games[lane];
  QsGoColor winner = as_given (orientation, game->winner);

  if (!(self->found >> lane & 1) || depth < self->hits[lane].depth)
    self->hits[lane] = (QsPatternHit){
      .game = game->id,
      .depth = depth,
      .day = game->day,
      .symmetry = orientation->way_back,
      .swaps_colors = orientation->swaps_colors,
      .winner = winner,
    };
  self->found |= (guint64) 1 << lane;

  if (next.point == QS_GO_NO_POINT || !is_in_years (self->filter, qs_block_game_get_year (game)))
    return;

  QsGoPoint point = self->representatives[qs_go_symmetry_map (
      orientation->way_back, next.point, orientation->pattern.width, orientation->pattern.height)];
  count_continuation (self, lane, qs_go_move (as_given (orientation, next.color), point), winner);
  count_continuation (self, lane, qs_go_move (QS_GO_EMPTY, point), winner);
}

static void
count_block (QsPatternMatcher *self, guint64 lanes)
{
  for (guint lane = 0; lane < self->block->n_games; lane++) {
    int year = MIN (qs_block_game_get_year (&self->block->games[lane]), QS_PATTERN_N_YEARS - 1);
    gboolean is_found = self->found >> lane & 1;

    self->result->n_searched[year] += lanes >> lane & 1;
    self->result->n_found[year] += is_found;
    if (is_found && is_in_years (self->filter, year)) {
      g_array_append_val (self->result->hits, self->hits[lane]);
      count_game (&self->result->score, self->hits[lane].winner);
    }
  }
}

/* Replaying */

/* By what a cell wants and the colour of a stone: how many more cells are wrong once it is there.
 */
static const int wrong_after_stone[OUTSIDE + 1][2] = {
  [QS_GO_EMPTY] = { 1, 1 },
  [QS_GO_BLACK] = { -1, 0 },
  [QS_GO_WHITE] = { 0, -1 },
};

static void
replay (QsPatternMatcher *self, Candidate candidate)
{
  const Orientation *orientation = candidate.orientation;
  const guint8 *wanted = orientation->wanted + QS_GO_N_CELLS - candidate.shift;
  const QsEvent *event = qs_block_get_events (self->block, candidate.lane);
  const QsEvent *end = qs_block_get_events (self->block, candidate.lane + 1);
  QsGoMove next = { 0 };
  int n_wrong = orientation->n_stones;
  guint depth = 0;

  for (;; event++) {
    if (event == end || depth > candidate.last_depth)
      return;

    int change =
        wrong_after_stone[wanted[qs_event_get_point (*event)]][!!(*event & QS_EVENT_WHITE)];

    n_wrong += *event & QS_EVENT_REMOVES ? -change : change;
    if (n_wrong == 0 && *event & QS_EVENT_ENDS_NODE)
      break;
    depth += !!(*event & QS_EVENT_ENDS_NODE);
  }

  do
    event++;
  while (event < end && wanted[qs_event_get_point (*event)] == OUTSIDE);
  if (event < end && *event & QS_EVENT_MOVE)
    next = qs_go_move (qs_event_get_color (*event), qs_event_get_point (*event) - candidate.shift);
  count_match (self, orientation, candidate.lane, depth, next);
}

static void
replay_candidates (QsPatternMatcher *self)
{
  for (int i = 0; i < self->n_candidates; i++)
    replay (self, self->candidates[i]);
  self->n_candidates = 0;
}

static void
add_candidate (QsPatternMatcher *self, Candidate candidate)
{
  const QsEvent *events = qs_block_get_events (self->block, candidate.lane);
  guint n_events = qs_block_get_events (self->block, candidate.lane + 1) - events;

  for (guint i = 0; i < MIN (n_events, QS_BLOCK_LATE); i += EVENTS_IN_A_CACHE_LINE)
    __builtin_prefetch (events + i);
  if (self->n_candidates == MAX_CANDIDATES)
    replay_candidates (self);
  self->candidates[self->n_candidates++] = candidate;
}

/* Sifting */

static const guint8 *
get_planes (const QsBlock *block, int column, int row)
{
  return qs_block_get_planes (block) + qs_block_get_offset (block, 0, column, row);
}

static void
search_place (QsPatternMatcher *self, const Orientation *orientation, int column, int row,
              guint64 lanes)
{
  const QsBlock *block = self->block;
  guint8 last_depths[QS_BLOCK_LANES];

  if (block->planes_size > 0)
    lanes &=
        orientation->sieve.sift (&orientation->sieve, get_planes (block, column, row), last_depths);
  else
    memset (last_depths, QS_BLOCK_LATE, sizeof last_depths);

  for (; lanes != 0; lanes &= lanes - 1) {
    guint lane = __builtin_ctzll (lanes);
    Candidate candidate = {
      .orientation = orientation,
      .shift = row * QS_GO_STRIDE + column,
      .lane = lane,
      .last_depth = last_depths[lane] < QS_BLOCK_LATE ? last_depths[lane] : G_MAXUINT,
    };

    add_candidate (self, candidate);
  }
}

static guint64
choose_lanes (const QsPatternFilter *filter, const QsBlock *block)
{
  guint64 lanes = 0;

  for (guint lane = 0; lane < block->n_games; lane++)
    if (filter->games == NULL || g_hash_table_contains (filter->games, &block->games[lane].id))
      lanes |= (guint64) 1 << lane;
  return lanes;
}

/* @next is (nullable). For a pattern with few places, the wait for memory would take longer than
 * all the rest, so what the next block needs is asked for now. */
static void
search_block (QsPatternMatcher *self, const QsBlock *block, const QsBlock *next)
{
  guint64 lanes = choose_lanes (self->filter, block);
  gboolean is_next_alike = next != NULL && next->planes_size == block->planes_size;

  if (lanes == 0 || !enter_block (self, block))
    return;

  for (int lane = 0; next != NULL && lane < QS_BLOCK_LANES; lane += GAMES_IN_A_CACHE_LINE)
    __builtin_prefetch (&next->games[lane]);

  for (int i = 0; i < self->n_orientations; i++) {
    const Orientation *orientation = &self->orientations[i];
    int left = qs_go_point_column (orientation->places.top_left);
    int top = qs_go_point_row (orientation->places.top_left);

    if (!orientation->fits)
      continue;
    if (is_next_alike && next->planes_size > 0)
      qs_sieve_prefetch (&orientation->sieve, get_planes (next, left, top));
    for (int row = top; row <= qs_go_point_row (orientation->places.bottom_right); row++)
      for (int column = left; column <= qs_go_point_column (orientation->places.bottom_right);
           column++)
        search_place (self, orientation, column, row, lanes);
  }
  replay_candidates (self);
  count_block (self, lanes);
}

void
qs_pattern_matcher_search (QsPatternMatcher *self, const QsBlock *const *blocks, guint n_blocks)
{
  for (guint i = 0; i < n_blocks; i++)
    search_block (self, blocks[i], i + 1 < n_blocks ? blocks[i + 1] : NULL);
}

QsPatternMatcher *
qs_pattern_matcher_new (const QsPattern *pattern, const QsPatternFilter *filter,
                        QsPatternResult *result)
{
  g_return_val_if_fail (pattern != NULL && filter != NULL && result != NULL, NULL);

  QsPatternMatcher *self = g_new0 (QsPatternMatcher, 1);

  self->filter = filter;
  self->result = result;
  for (int i = 0; i < MAX_ORIENTATIONS; i++)
    add_orientation (self, pattern, i % QS_GO_N_SYMMETRIES, i >= QS_GO_N_SYMMETRIES);
  return self;
}

void
qs_pattern_matcher_free (QsPatternMatcher *self)
{
  g_free (self);
}
