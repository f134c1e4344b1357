#include "qs-go-study-scene.h"

#include <math.h>

/* Returns -1 if no candidate is shown on @point. */
static int
find_candidate (const QsGoAnalysis *analysis, QsGoPoint point)
{
  for (int i = 0; analysis != NULL && i < analysis->n_candidates; i++)
    if (qs_go_analysis_is_reliable (analysis, i) && analysis->candidates[i].line.points[0] == point)
      return i;
  return -1;
}

/* A mark or a number on the stone comes first. */
static void
add_last_loss (QsGoScene *scene, QsGoSession *session)
{
  QsGoMove move = qs_go_node_get_move (qs_go_game_get_node (qs_go_session_get_game (session)));
  QsGoSequence better;
  float loss = qs_go_reviewer_judge_move (qs_go_session_get_reviewer (session), &better);

  if (isnan (loss) || !qs_go_board_has_stone (scene->board, move.point) ||
      scene->markup->marks[move.point] != QS_GO_MARK_NONE || scene->numbers != NULL)
    return;

  scene->last_loss = (QsGoLoss){ .move = move, .loss = loss };
  if (loss >= QS_GO_MIN_MISTAKE_LOSS)
    scene->better = better.points[0];
}

static void
add_next_loss (QsGoScene *scene)
{
  QsGoMove move = qs_go_node_get_move (scene->next);
  int candidate = find_candidate (scene->candidates, move.point);
  float loss = candidate >= 0 ? -qs_go_analysis_get_gain (scene->candidates, candidate)
                              : qs_go_node_get_loss (scene->next);

  if (!isnan (loss))
    scene->next_loss = (QsGoLoss){ .move = move, .loss = loss };
}

static void
add_region (QsGoScene *scene, QsGoAnalyst *analyst, QsGoPoint pointed)
{
  const QsGoRectangle *region = qs_go_analyst_get_region (analyst);
  QsGoPoint corner = qs_go_analyst_get_first_corner (analyst);

  if (region != NULL)
    scene->region = *region;
  else if (corner != QS_GO_NO_POINT)
    scene->region = qs_go_rectangle_between (corner, pointed != QS_GO_NO_POINT ? pointed : corner);
  else if (qs_go_analyst_is_choosing (analyst))
    scene->region = (QsGoRectangle){ .top_left = pointed, .bottom_right = pointed };
}

static void
add_life (QsGoScene *scene, QsGoLifeReader *reader)
{
  const QsLifeScene *life = qs_go_life_reader_get_scene (reader);

  if (life == NULL)
    return;

  scene->group = life->is_in_group;
  scene->group_color = life->defender;
  QS_GO_FOREACH_PLAYER (first) {
    const QsLifeVerdict *verdict = qs_go_life_reader_get_verdict (reader, first);

    if (verdict != NULL)
      scene->vital[first] =
          (QsGoVitalPoints){ .points = verdict->vital_points, .length = verdict->n_vital_points };
  }
}

static void
add_pattern (QsGoScene *scene, QsGoPatternFinder *finder, QsGoPoint pointed)
{
  const QsGoRectangle *area = qs_go_pattern_finder_get_area (finder);
  QsGoPoint corner = qs_go_pattern_finder_get_first_corner (finder);

  if (corner != QS_GO_NO_POINT) {
    scene->region = qs_go_rectangle_between (corner, pointed != QS_GO_NO_POINT ? pointed : corner);
    return;
  }
  if (area == NULL)
    return;

  if (qs_go_pattern_finder_get_scope (finder) != QS_GO_PATTERN_BOARD)
    scene->region = *area;
  scene->wildcards = qs_go_pattern_finder_get_wildcards (finder);
  if (qs_go_pattern_finder_is_marking_wildcards (finder))
    return;

  G_STATIC_ASSERT (QS_GO_MAX_MARKED_CONTINUATIONS <= QS_GO_MAX_CONTINUATION_MARKS);
  for (int point = area->top_left; point <= area->bottom_right; point++) {
    const QsContinuation *marked = qs_go_pattern_finder_get_marked (finder, point);
    if (marked == NULL)
      continue;

    const guint *n_wins = marked->score.n_wins;
    guint n_decided = n_wins[QS_GO_BLACK] + n_wins[QS_GO_WHITE];
    scene->continuations[scene->n_continuations++] = (QsGoContinuationMark){
      .move = marked->move,
      .share = (double) marked->score.n_games /
               qs_go_pattern_finder_get_findings (finder)->score.n_games,
      .share_won = n_decided > 0 ? (double) n_wins[marked->move.color] / n_decided : NAN,
    };
  }
}

void
qs_go_study_scene_fill (QsGoScene *scene, QsGoSession *session, QsGoPoint pointed)
{
  g_return_if_fail (QS_IS_GO_SESSION (session));

  GSettings *settings = qs_go_session_get_settings (session);
  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);
  QsGoPatternFinder *finder = qs_go_session_get_pattern_finder (session);

  scene->is_variation =
      !qs_go_node_is_on_main_line (qs_go_game_get_node (qs_go_session_get_game (session)));

  /* The discs of the analysis and the next moves would be taken for continuations or vital points.
   */
  if (qs_go_pattern_finder_get_scope (finder) != QS_GO_PATTERN_OFF ||
      qs_go_pattern_finder_get_first_corner (finder) != QS_GO_NO_POINT) {
    scene->next_moves_of = NULL;
    add_pattern (scene, finder, pointed);
    return;
  }
  if (qs_go_life_reader_get_state (qs_go_session_get_life_reader (session)) != QS_GO_LIFE_IDLE) {
    scene->next_moves_of = NULL;
    add_life (scene, qs_go_session_get_life_reader (session));
    add_region (scene, analyst, pointed);
    return;
  }

  if (qs_go_session_is_analysing (session)) {
    if (g_settings_get_boolean (settings, "show-candidates"))
      scene->candidates = qs_go_analyst_get_analysis (analyst);
    if (g_settings_get_boolean (settings, "show-ownership"))
      scene->ownership = qs_go_analyst_get_analysis (analyst);
    add_region (scene, analyst, pointed);
  }

  scene->likely_moves = qs_go_rank_guide_get_likely_moves (qs_go_session_get_rank_guide (session));
  add_last_loss (scene, session);
  if (scene->next != NULL)
    add_next_loss (scene);
}

gboolean
qs_go_study_scene_find_line (const QsGoScene *scene, QsGoSession *session, QsGoPoint pointed,
                             QsGoColor *turn, QsGoSequence *line)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), FALSE);

  QsGoAnalyst *analyst = qs_go_session_get_analyst (session);
  QsGoPreview *preview = qs_go_analyst_get_preview (analyst);

  if (qs_go_preview_is_active (preview)) {
    *turn = qs_go_preview_get_turn (preview);
    *line = qs_go_preview_get_shown (preview);
    return TRUE;
  }

  /* Someone who marks points wants to see them. */
  int candidate = find_candidate (scene->candidates, pointed);
  if (candidate < 0 || qs_go_analyst_is_choosing (analyst) ||
      qs_go_editor_get_tool (qs_go_session_get_editor (session)) != QS_GO_TOOL_PLAY)
    return FALSE;

  *turn = scene->candidates->turn;
  *line = scene->candidates->candidates[candidate].line;
  return TRUE;
}
