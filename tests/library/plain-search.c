#include "plain-search.h"

#include "qs-go-cursor.h"

/* The board is turned, where the fast search turns the pattern. */
typedef struct {
  const QsPattern *pattern;
  QsGoSymmetry symmetry;
  int width; /* Of the board before it is turned. */
  int height;
  int column;
  int row;
} Place;

static gboolean
has_same_edges (const Place *place, const QsGoBoard *turned)
{
  const QsPattern *pattern = place->pattern;

  return pattern->has_edge[QS_GO_LEFT] == (place->column == 0) &&
         pattern->has_edge[QS_GO_UP] == (place->row == 0) &&
         pattern->has_edge[QS_GO_RIGHT] == (place->column + pattern->width == turned->width) &&
         pattern->has_edge[QS_GO_DOWN] == (place->row + pattern->height == turned->height);
}

static gboolean
matches (const Place *place, const QsGoBoard *turned, gboolean swaps_colors)
{
  for (int row = 0; row < place->pattern->height; row++) {
    for (int column = 0; column < place->pattern->width; column++) {
      QsGoColor wanted = place->pattern->cells[qs_go_point (column, row)];
      QsGoColor found =
          qs_go_board_get (turned, qs_go_point (place->column + column, place->row + row));

      if (swaps_colors && found != QS_GO_EMPTY)
        found = qs_go_opponent (found);
      if (wanted != QS_PATTERN_ANY && wanted != found)
        return FALSE;
    }
  }
  return TRUE;
}

/* In the pattern's points, or QS_GO_NO_POINT if it lies outside. */
static QsGoPoint
locate (const Place *place, QsGoPoint point)
{
  point = qs_go_symmetry_map (place->symmetry, point, place->width, place->height);

  int column = qs_go_point_column (point) - place->column;
  int row = qs_go_point_row (point) - place->row;
  if (column >= 0 && column < place->pattern->width && row >= 0 && row < place->pattern->height)
    return qs_go_point (column, row);
  return QS_GO_NO_POINT;
}

/* There is none if a stone of the pattern is taken first. */
static QsGoPoint
find_next_move (const Place *place, const QsGoCursor *cursor)
{
  QsGoBoard board = *qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  QsGoCapture capture;

  for (const QsGoNode *node = qs_go_cursor_get_node (cursor)->first_child; node != NULL;
       node = node->first_child) {
    QsGoMove move = qs_go_node_get_move (node);

    if (!qs_go_point_is_intersection (move.point))
      continue;
    if (locate (place, move.point) != QS_GO_NO_POINT)
      return qs_go_board_has_stone (&board, move.point) ? QS_GO_NO_POINT
                                                        : locate (place, move.point);

    qs_go_board_play (&board, move, &capture);
    for (int i = 0; i < capture.stones.length; i++)
      if (locate (place, capture.stones.items[i]) != QS_GO_NO_POINT)
        return QS_GO_NO_POINT;
  }
  return QS_GO_NO_POINT;
}

typedef struct {
  guint first_depth;
  guint8 is_next[QS_GO_N_CELLS];
  guint8 has_matched[2][QS_GO_N_CELLS]; /* In this symmetry: by swap and place. */
} Findings;

static void
search_node (Place place, const QsGoCursor *cursor, Findings *findings)
{
  QsGoBoard turned;

  qs_go_symmetry_map_board (place.symmetry,
                            qs_go_position_get_board (qs_go_cursor_get_position (cursor)), &turned);
  for (place.row = 0; place.row + place.pattern->height <= turned.height; place.row++) {
    for (place.column = 0; place.column + place.pattern->width <= turned.width; place.column++) {
      for (int swap = 0; swap < 2 && has_same_edges (&place, &turned); swap++) {
        guint8 *has_matched = &findings->has_matched[swap][qs_go_point (place.column, place.row)];

        if (*has_matched || !matches (&place, &turned, swap))
          continue;
        *has_matched = TRUE;
        findings->first_depth = MIN (findings->first_depth, qs_go_cursor_get_depth (cursor));
        findings->is_next[find_next_move (&place, cursor)] = TRUE;
      }
    }
  }
}

void
plain_search (const QsPattern *pattern, QsGoNode *root, QsPatternResult *result)
{
  QsGoSetup setup = qs_go_setup_from_root (root);
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &setup);
  Findings findings = { .first_depth = G_MAXUINT };

  for (QsGoSymmetry symmetry = 0; symmetry < QS_GO_N_SYMMETRIES; symmetry++) {
    Place place = { pattern, symmetry, setup.width, setup.height, 0, 0 };

    memset (findings.has_matched, FALSE, sizeof findings.has_matched);
    for (guint depth = 0; depth <= qs_go_cursor_get_last_depth (cursor); depth++) {
      qs_go_cursor_go_to_depth (cursor, depth);
      search_node (place, cursor, &findings);
    }
  }
  if (findings.first_depth == G_MAXUINT)
    return;

  result->score.n_games++;
  g_array_append_vals (result->hits, &(QsPatternHit){ .depth = findings.first_depth }, 1);
  for (int point = qs_go_point (0, 0); point < QS_GO_N_CELLS; point++)
    result->next[QS_GO_EMPTY][point].n_games += findings.is_next[point];
}
