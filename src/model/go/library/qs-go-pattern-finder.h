/* Looks for a part of a game's current position in the library, and again whenever that part
 * changes. The session owns it, and gives it each game to share. All its points are those of the
 * board.
 *
 * Properties:
 *   scope
 *   area                  a const QsGoRectangle *, or NULL; it is also notified for its wildcards
 *   marking-wildcards     a click in the area makes a point a wildcard, or no longer one
 *   searching
 *   findings              a const QsGoFindings *, or NULL before the first
 *   player, first-year, last-year    write-only; the years may be 0
 */
#pragma once

#include "qs-go-game.h"
#include "qs-go-library.h"
#include "qs-go-place-list.h"

/* Of the continuations, so many are marked on the board, if one game in a hundred has them. */
#define QS_GO_MAX_MARKED_CONTINUATIONS 10

typedef enum {
  QS_GO_PATTERN_OFF,
  QS_GO_PATTERN_CORNER, /* That of the last move. */
  QS_GO_PATTERN_BOARD,
  QS_GO_PATTERN_AREA, /* Of the user's choosing. */
} QsGoPatternScope;

#define QS_TYPE_GO_PATTERN_SCOPE (qs_go_pattern_scope_get_type ())
GType qs_go_pattern_scope_get_type (void);

typedef struct {
  char *failure; /* If there is one, the rest is empty. */
  guint n_searched;
  QsPatternScore score;
  GArray *continuations; /* QsContinuation, each of one colour, and the most played first. */
  GArray *periods;       /* QsPatternPeriod */
} QsGoFindings;

#define QS_TYPE_GO_PATTERN_FINDER (qs_go_pattern_finder_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPatternFinder, qs_go_pattern_finder, QS, GO_PATTERN_FINDER, GObject)

/* It shares @library. Returns: (transfer full). */
QsGoPatternFinder *qs_go_pattern_finder_new (QsGoLibrary *library);

/* An area of the user's choosing ends with its game. */
void qs_go_pattern_finder_set_game (QsGoPatternFinder *self, QsGoGame *game);

QsGoPatternScope qs_go_pattern_finder_get_scope (QsGoPatternFinder *self);

/* After QS_GO_PATTERN_AREA it waits for one to be chosen. */
void qs_go_pattern_finder_set_scope (QsGoPatternFinder *self, QsGoPatternScope scope);
void qs_go_pattern_finder_choose_area (QsGoPatternFinder *self, QsGoRectangle area);

/* Takes a click as a corner of the area, as a wildcard or as a continuation to play. Returns FALSE
 * if it is none of these. */
gboolean qs_go_pattern_finder_activate_point (QsGoPatternFinder *self, QsGoPoint point);

/* Plays a continuation, even if it is the other side's turn. */
gboolean qs_go_pattern_finder_follow (QsGoPatternFinder *self, QsGoMove move, GError **error);

/* Returns: (transfer none) (nullable): the one that is marked on @point */
const QsContinuation *qs_go_pattern_finder_get_marked (QsGoPatternFinder *self, QsGoPoint point);

/* The rest return (transfer none). The wildcards are a flag for each point. */
const QsGoRectangle *qs_go_pattern_finder_get_area (QsGoPatternFinder *self);
const guint8 *qs_go_pattern_finder_get_wildcards (QsGoPatternFinder *self);
const QsGoFindings *qs_go_pattern_finder_get_findings (QsGoPatternFinder *self);
QsGoPlaceList *qs_go_pattern_finder_get_hits (QsGoPatternFinder *self);

/* The corner that has been given while it waits for the other, or QS_GO_NO_POINT. */
QsGoPoint qs_go_pattern_finder_get_first_corner (QsGoPatternFinder *self);
void qs_go_pattern_finder_set_first_corner (QsGoPatternFinder *self, QsGoPoint corner);

gboolean qs_go_pattern_finder_is_marking_wildcards (QsGoPatternFinder *self);

/* Whether it waits for a corner or a wildcard. */
gboolean qs_go_pattern_finder_is_choosing (QsGoPatternFinder *self);
