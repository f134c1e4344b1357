#include "qs-go-pattern-finder.h"

#include "qs-cancellable.h"
#include "qs-go-game-properties.h"
#include "qs-library-words.h"
#include "qs-notifier.h"

#include <string.h>

#define MAX_PERIODS 6
#define SMALL_CORNER 6

/* What a thread is asked, and what it answers. */
typedef struct {
  QsGoLibrary *library;
  QsPatternSearch search;
  char *words;
  QsGoPoint top_left;

  QsGoFindings *findings;
  GArray *places;
} Question;

struct _QsGoPatternFinder {
  GObject parent_instance;

  QsGoLibrary *library;
  QsGoGame *game;
  GSignalGroup *game_signals;

  QsGoPatternScope scope;
  QsGoRectangle area; /* Zero while there is none. */
  QsGoPoint first_corner;
  guint8 wildcards[QS_GO_N_CELLS];
  gboolean is_marking_wildcards;
  char *player;
  int first_year;
  int last_year;

  QsPattern pattern; /* As last searched for. */
  GCancellable *cancellable;
  QsGoFindings *findings;
  QsGoPlaceList *hits;
};

G_DEFINE_FINAL_TYPE (QsGoPatternFinder, qs_go_pattern_finder, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (QsGoPatternScope, qs_go_pattern_scope,
                    G_DEFINE_ENUM_VALUE (QS_GO_PATTERN_OFF, "off"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PATTERN_CORNER, "corner"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PATTERN_BOARD, "board"),
                    G_DEFINE_ENUM_VALUE (QS_GO_PATTERN_AREA, "area"))

enum {
  PROP_SCOPE = 1,
  PROP_AREA,
  PROP_MARKING_WILDCARDS,
  PROP_SEARCHING,
  PROP_FINDINGS,
  PROP_PLAYER,
  PROP_FIRST_YEAR,
  PROP_LAST_YEAR,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
notify (QsGoPatternFinder *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static gboolean
has_area (QsGoPatternFinder *self)
{
  return self->area.top_left != QS_GO_NO_POINT;
}

/* In the thread */

static void
free_findings (QsGoFindings *findings)
{
  g_free (findings->failure);
  g_array_unref (findings->continuations);
  g_array_unref (findings->periods);
  g_free (findings);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  g_free (question->words);
  g_clear_pointer (&question->findings, free_findings);
  g_array_unref (question->places);
  g_free (question);
}

static void
summarise (Question *question, QsPatternResult *result)
{
  QsGoFindings *findings = question->findings = g_new0 (QsGoFindings, 1);

  findings->score = result->score;
  findings->periods = qs_pattern_result_list_periods (result, MAX_PERIODS);
  findings->continuations = qs_pattern_result_list_continuations (result, TRUE);
  for (guint i = 0; i < findings->continuations->len; i++)
    g_array_index (findings->continuations, QsContinuation, i).move.point +=
        question->top_left - qs_go_point (0, 0);
  for (int year = 0; year < QS_PATTERN_N_YEARS; year++)
    findings->n_searched += result->n_searched[year];

  qs_pattern_result_sort_newest_first (result);
  for (guint i = 0; i < result->hits->len; i++) {
    const QsPatternHit *hit = &g_array_index (result->hits, QsPatternHit, i);
    QsGoPlace place = {
      .game = hit->game,
      .depth = hit->depth,
      .symmetry = hit->symmetry,
      .swaps_colors = hit->swaps_colors,
    };

    g_array_append_val (question->places, place);
  }
}

static gboolean
find (QsLibrary *library, gpointer data, GError **error)
{
  Question *question = data;
  g_autoptr (QsPatternResult) result =
      qs_go_library_search (question->library, library, &question->search, error);

  if (result != NULL)
    summarise (question, result);
  return result != NULL;
}

/* Searching */

static void
end_search (QsGoPatternFinder *self, QsGoFindings *findings, GArray *places)
{
  qs_cancellable_clear (&self->cancellable);
  g_clear_pointer (&self->findings, free_findings);
  self->findings = findings;
  qs_go_place_list_fill (self->hits, places);
  notify (self, PROP_SEARCHING);
  notify (self, PROP_FINDINGS);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Question *question = qs_go_library_get_job_data (result);
  g_autoptr (GError) error = NULL;

  qs_go_library_run_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL) {
    g_autoptr (QsPatternResult) nothing = qs_pattern_result_new ();

    summarise (question, nothing);
    question->findings->failure = g_strdup (error->message);
  }
  end_search (user_data, g_steal_pointer (&question->findings), question->places);
}

static void
read_pattern (QsGoPatternFinder *self, QsPattern *pattern)
{
  qs_pattern_init (pattern, qs_go_game_get_board (self->game), self->area);
  for (int point = self->area.top_left; point <= self->area.bottom_right; point++)
    if (self->wildcards[point])
      pattern->cells[point - self->area.top_left + qs_go_point (0, 0)] = QS_PATTERN_ANY;
}

static void
search (QsGoPatternFinder *self)
{
  static const QsGoLibraryJob job = {
    .kind = QS_GO_JOB_READS,
    .run = find,
    .free_data = free_question,
  };

  if (!has_area (self))
    return;

  Question *question = g_new0 (Question, 1);

  read_pattern (self, &self->pattern);
  if (self->player != NULL && self->player[0] != '\0')
    question->words = qs_library_words_for_player (self->player, TRUE);
  question->library = self->library;
  question->top_left = self->area.top_left;
  question->places = qs_go_place_array_new ();
  question->search = (QsPatternSearch){
    .pattern = self->pattern,
    .words = question->words,
    .first_year = self->first_year,
    .last_year = self->last_year,
    .n_threads = g_get_num_processors (),
  };

  qs_cancellable_renew (&self->cancellable);
  qs_go_library_run_async (self->library, &job, question, self->cancellable, found_cb, self);
  notify (self, PROP_SEARCHING);
}

/* The area */

static void
set_area (QsGoPatternFinder *self, QsGoRectangle area)
{
  g_autoptr (GArray) no_places = qs_go_place_array_new ();

  self->area = area;
  self->first_corner = QS_GO_NO_POINT;
  memset (self->wildcards, FALSE, sizeof self->wildcards);
  g_object_set (self, "marking-wildcards", FALSE, NULL);
  notify (self, PROP_AREA);
  if (has_area (self))
    search (self);
  else
    end_search (self, NULL, no_places);
}

static int
measure_corner (int side)
{
  return MAX (side / 2, MIN (side - 1, SMALL_CORNER));
}

/* The corner of the last move, or the present area if that move is within it. Before any move it
 * is the top right, where games usually begin. */
static QsGoRectangle
find_corner (QsGoPatternFinder *self)
{
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  QsGoPoint last = qs_go_position_get_last_move (qs_go_game_get_position (self->game)).point;
  gboolean is_stone = qs_go_point_is_intersection (last);

  if (has_area (self) && (!is_stone || qs_go_rectangle_contains (self->area, last)))
    return self->area;

  int width = measure_corner (board->width);
  int height = measure_corner (board->height);
  int left = is_stone && 2 * qs_go_point_column (last) < board->width ? 0 : board->width - width;
  int top = is_stone && 2 * qs_go_point_row (last) >= board->height ? board->height - height : 0;

  return (QsGoRectangle){ qs_go_point (left, top),
                          qs_go_point (left + width - 1, top + height - 1) };
}

/* For a new scope, or a board that may have another size. */
static void
reset_area (QsGoPatternFinder *self)
{
  self->area = (QsGoRectangle){ 0 };
  if (self->scope == QS_GO_PATTERN_CORNER)
    set_area (self, find_corner (self));
  else if (self->scope == QS_GO_PATTERN_BOARD)
    set_area (self, qs_go_board_get_bounds (qs_go_game_get_board (self->game)));
  else
    set_area (self, self->area);
}

static void
position_changed_cb (QsGoPatternFinder *self)
{
  const QsGoBoard *board = qs_go_game_get_board (self->game);
  QsPattern pattern;

  if (!has_area (self))
    return;

  if (board->width != self->pattern.board_width || board->height != self->pattern.board_height) {
    reset_area (self);
  } else if (self->scope == QS_GO_PATTERN_CORNER &&
             find_corner (self).top_left != self->area.top_left) {
    set_area (self, find_corner (self));
  } else {
    read_pattern (self, &pattern);
    if (!qs_pattern_equal (&pattern, &self->pattern))
      search (self);
  }
}

/* GObject */

static void
qs_go_pattern_finder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoPatternFinder *self = QS_GO_PATTERN_FINDER (object);

  switch (id) {
  case PROP_SCOPE:
    g_value_set_enum (value, self->scope);
    break;
  case PROP_AREA:
    g_value_set_pointer (value, (gpointer) qs_go_pattern_finder_get_area (self));
    break;
  case PROP_MARKING_WILDCARDS:
    g_value_set_boolean (value, self->is_marking_wildcards);
    break;
  case PROP_SEARCHING:
    g_value_set_boolean (value, self->cancellable != NULL);
    break;
  case PROP_FINDINGS:
    g_value_set_pointer (value, self->findings);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_pattern_finder_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  QsGoPatternFinder *self = QS_GO_PATTERN_FINDER (object);

  switch (id) {
  case PROP_SCOPE:
    qs_go_pattern_finder_set_scope (self, g_value_get_enum (value));
    return;
  case PROP_MARKING_WILDCARDS:
    self->is_marking_wildcards = g_value_get_boolean (value);
    notify (self, id);
    return;
  case PROP_PLAYER:
    g_free (self->player);
    self->player = g_strstrip (g_value_dup_string (value));
    break;
  case PROP_FIRST_YEAR:
    self->first_year = g_value_get_int (value);
    break;
  case PROP_LAST_YEAR:
    self->last_year = g_value_get_int (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
  search (self);
}

static void
qs_go_pattern_finder_finalize (GObject *object)
{
  QsGoPatternFinder *self = QS_GO_PATTERN_FINDER (object);

  qs_cancellable_clear (&self->cancellable);
  g_object_unref (self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->findings, free_findings);
  g_object_unref (self->hits);
  g_object_unref (self->library);
  g_free (self->player);

  G_OBJECT_CLASS (qs_go_pattern_finder_parent_class)->finalize (object);
}

static void
qs_go_pattern_finder_class_init (QsGoPatternFinderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qs_go_pattern_finder_get_property;
  object_class->set_property = qs_go_pattern_finder_set_property;
  object_class->finalize = qs_go_pattern_finder_finalize;

  properties[PROP_SCOPE] = g_param_spec_enum ("scope", NULL, NULL, QS_TYPE_GO_PATTERN_SCOPE,
                                              QS_GO_PATTERN_OFF, QS_PARAM_READWRITE);
  properties[PROP_AREA] = g_param_spec_pointer ("area", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_MARKING_WILDCARDS] =
      g_param_spec_boolean ("marking-wildcards", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  properties[PROP_SEARCHING] =
      g_param_spec_boolean ("searching", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_FINDINGS] = g_param_spec_pointer ("findings", NULL, NULL, QS_PARAM_READABLE);
  properties[PROP_PLAYER] = g_param_spec_string ("player", NULL, NULL, "", writable);
  properties[PROP_FIRST_YEAR] =
      g_param_spec_int ("first-year", NULL, NULL, 0, G_MAXINT, 0, writable);
  properties[PROP_LAST_YEAR] = g_param_spec_int ("last-year", NULL, NULL, 0, G_MAXINT, 0, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_pattern_finder_init (QsGoPatternFinder *self)
{
  self->hits = qs_go_place_list_new ();
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
}

QsGoPatternFinder *
qs_go_pattern_finder_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoPatternFinder *self = g_object_new (QS_TYPE_GO_PATTERN_FINDER, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (library, "games-changed", G_CALLBACK (search), self, G_CONNECT_SWAPPED);
  return self;
}

/* What the user does */

void
qs_go_pattern_finder_set_game (QsGoPatternFinder *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_PATTERN_FINDER (self) && QS_IS_GO_GAME (game));

  qs_go_pattern_finder_set_scope (self, QS_GO_PATTERN_OFF);
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
}

void
qs_go_pattern_finder_set_scope (QsGoPatternFinder *self, QsGoPatternScope scope)
{
  g_return_if_fail (QS_IS_GO_PATTERN_FINDER (self));

  if (self->scope == scope && scope != QS_GO_PATTERN_AREA && self->first_corner == QS_GO_NO_POINT &&
      !self->is_marking_wildcards)
    return;

  self->scope = scope;
  reset_area (self);
  notify (self, PROP_SCOPE);
}

void
qs_go_pattern_finder_choose_area (QsGoPatternFinder *self, QsGoRectangle area)
{
  g_return_if_fail (QS_IS_GO_PATTERN_FINDER (self));

  const QsGoBoard *board = qs_go_game_get_board (self->game);

  if (!qs_go_board_contains (board, area.top_left) ||
      !qs_go_board_contains (board, area.bottom_right))
    return;

  self->scope = QS_GO_PATTERN_AREA;
  set_area (self, area);
  notify (self, PROP_SCOPE);
}

void
qs_go_pattern_finder_set_first_corner (QsGoPatternFinder *self, QsGoPoint corner)
{
  g_return_if_fail (QS_IS_GO_PATTERN_FINDER (self));

  self->first_corner = corner;
  notify (self, PROP_AREA);
}

gboolean
qs_go_pattern_finder_activate_point (QsGoPatternFinder *self, QsGoPoint point)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), FALSE);

  const QsContinuation *marked = qs_go_pattern_finder_get_marked (self, point);

  if (self->scope == QS_GO_PATTERN_OFF)
    return FALSE;

  if (self->first_corner != QS_GO_NO_POINT) {
    qs_go_pattern_finder_choose_area (self, qs_go_rectangle_between (self->first_corner, point));
  } else if (!has_area (self)) {
    qs_go_pattern_finder_set_first_corner (self, point);
  } else if (!self->is_marking_wildcards) {
    return marked != NULL && qs_go_pattern_finder_follow (self, marked->move, NULL);
  } else if (qs_go_rectangle_contains (self->area, point)) {
    self->wildcards[point] = !self->wildcards[point];
    notify (self, PROP_AREA);
    search (self);
  }
  return TRUE;
}

gboolean
qs_go_pattern_finder_follow (QsGoPatternFinder *self, QsGoMove move, GError **error)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), FALSE);

  const QsGoNode *known = qs_go_node_find_child (qs_go_game_get_node (self->game), move);

  if (known != NULL) {
    qs_go_game_go_to_node (self->game, known);
    return TRUE;
  }
  if (qs_go_game_get_turn (self->game) == move.color ||
      qs_go_position_check (qs_go_game_get_position (self->game), move) != QS_GO_LEGAL)
    return qs_go_game_play (self->game, move.point, error);

  /* The other side has played elsewhere. */
  guint revision = qs_go_game_get_revision (self->game);
  if (!qs_go_game_play (self->game, QS_GO_PASS, error))
    return FALSE;

  gboolean has_added_pass = qs_go_game_get_revision (self->game) != revision;
  if (!qs_go_game_play (self->game, move.point, error))
    return FALSE;
  if (has_added_pass)
    qs_go_game_join_last_edits (self->game);
  return TRUE;
}

/* Getters */

/* Where both sides have played a point, it is that of the side to move. */
const QsContinuation *
qs_go_pattern_finder_get_marked (QsGoPatternFinder *self, QsGoPoint point)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), NULL);

  const QsContinuation *marked = NULL;

  if (self->findings == NULL || !qs_go_rectangle_contains (self->area, point) ||
      qs_go_board_get (qs_go_game_get_board (self->game), point) != QS_GO_EMPTY)
    return NULL;

  for (guint i = 0; i < MIN (self->findings->continuations->len, QS_GO_MAX_MARKED_CONTINUATIONS);
       i++) {
    const QsContinuation *each = &g_array_index (self->findings->continuations, QsContinuation, i);

    if (each->move.point == point && 100 * each->score.n_games >= self->findings->score.n_games &&
        (marked == NULL || each->move.color == qs_go_game_get_turn (self->game)))
      marked = each;
  }
  return marked;
}

QsGoPatternScope
qs_go_pattern_finder_get_scope (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), QS_GO_PATTERN_OFF);

  return self->scope;
}

const QsGoRectangle *
qs_go_pattern_finder_get_area (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), NULL);

  return has_area (self) ? &self->area : NULL;
}

const guint8 *
qs_go_pattern_finder_get_wildcards (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), NULL);

  return self->wildcards;
}

const QsGoFindings *
qs_go_pattern_finder_get_findings (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), NULL);

  return self->findings;
}

QsGoPlaceList *
qs_go_pattern_finder_get_hits (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), NULL);

  return self->hits;
}

QsGoPoint
qs_go_pattern_finder_get_first_corner (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), QS_GO_NO_POINT);

  return self->first_corner;
}

gboolean
qs_go_pattern_finder_is_marking_wildcards (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), FALSE);

  return self->is_marking_wildcards;
}

gboolean
qs_go_pattern_finder_is_choosing (QsGoPatternFinder *self)
{
  g_return_val_if_fail (QS_IS_GO_PATTERN_FINDER (self), FALSE);

  return self->first_corner != QS_GO_NO_POINT ||
         (self->scope != QS_GO_PATTERN_OFF && (self->is_marking_wildcards || !has_area (self)));
}
