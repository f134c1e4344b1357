#include "qs-go-words.h"

#include "qs-go-info.h"
#include "qs-go-region.h"
#include "qs-go-units.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "
#define MAX_NAME_LENGTH 200

char *
qs_go_words_for_phase (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  gboolean black = qs_go_game_get_turn (game) == QS_GO_BLACK;
  int due = qs_go_game_get_handicap_due (game);

  if (qs_go_game_is_result_at (game, qs_go_game_get_node (game)))
    return qs_go_info_dup_result (qs_go_game_get_root (game));

  switch (qs_go_game_get_phase (game)) {
  case QS_GO_PHASE_HANDICAP:
    return g_strdup_printf (
        ngettext ("Black Places %d Handicap Stone", "Black Places %d Handicap Stones", due), due);
  case QS_GO_PHASE_BOTH_PASSED:
    return g_strdup (_ ("Both Players Passed"));
  default:
    return g_strdup (black ? _ ("Black to Play") : _ ("White to Play"));
  }
}

char *
qs_go_words_for_status (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsGoMove move = qs_go_position_get_last_move (qs_go_game_get_position (game));
  QsGoPhase phase = qs_go_game_get_phase (game);
  QsGoVerdict verdict =
      qs_go_cursor_get_verdict (qs_go_game_get_cursor (game), qs_go_game_get_depth (game));

  if (phase == QS_GO_PHASE_CONCEDED)
    return g_strdup (_ ("Undo takes the result back"));
  if (verdict != QS_GO_LEGAL)
    return g_strdup_printf (_ ("This move breaks the rules: %s"),
                            qs_go_info_name_violation (verdict));
  if (phase == QS_GO_PHASE_BOTH_PASSED)
    return g_strdup (qs_go_game_is_result_at (game, qs_go_game_get_node (game))
                         ? _ ("The game is over")
                         : _ ("Count the game to see who won"));
  if (move.point == QS_GO_NO_POINT && qs_go_game_get_node (game)->first_child == NULL)
    return g_strdup (_ ("Click a point to place a stone"));
  return qs_go_words_for_last_move (game);
}

char *
qs_go_words_for_last_move (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsGoMove move = qs_go_position_get_last_move (qs_go_game_get_position (game));

  if (move.point == QS_GO_NO_POINT)
    return g_strdup (qs_go_game_get_depth (game) == 0 ? _ ("Start of the record")
                                                      : _ ("No move here"));
  if (move.point == QS_GO_PASS)
    return g_strdup (move.color == QS_GO_BLACK ? _ ("Black passed") : _ ("White passed"));

  QsGoName name = qs_go_point_name (move.point, qs_go_game_get_setup (game)->height);
  return g_strdup_printf (move.color == QS_GO_BLACK ? _ ("Black played %s") : _ ("White played %s"),
                          name.text);
}

char *
qs_go_words_for_move (QsGoPoint point, int board_height)
{
  if (point == QS_GO_PASS || point == QS_GO_NO_POINT)
    return g_strdup (C_ ("Go move", "pass"));
  return g_strdup (qs_go_point_name (point, board_height).text);
}

char *
qs_go_words_for_player (QsGoGame *game, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  int prisoners = qs_go_position_get_prisoners (qs_go_game_get_position (game), color);
  int goal = qs_go_game_get_setup (game)->capture_goal;

  if (goal > 0)
    /* Translators: the stones that a player has taken, and how many win the game. */
    return g_strdup_printf (_ ("Captured %d of %d"), MIN (prisoners, goal), goal);

  GString *text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%d prisoner", "%d prisoners", prisoners), prisoners);
  if (color == QS_GO_WHITE) {
    const QsGoSetup *setup = qs_go_game_get_setup (game);
    g_autofree char *komi = qs_go_units_describe_komi (setup->komi, setup->rule_set);

    g_string_append (text, SEPARATOR);
    g_string_append (text, komi);
  }
  return g_string_free (text, FALSE);
}

char *
qs_go_words_for_board (QsGoGame *game)
{
  const QsGoSetup *setup = qs_go_game_get_setup (game);
  int handicap = qs_go_game_get_handicap_due (game) > 0
                     ? qs_go_setup_read_named_handicap (qs_go_game_get_root (game))
                     : setup->handicap;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d × %d", setup->width, setup->height);
  if (handicap > 0) {
    g_string_append (text, SEPARATOR);
    g_string_append_printf (text, _ ("handicap %d"), handicap);
  }
  return g_string_free (text, FALSE);
}

char *
qs_go_words_for_rules (QsGoRuleSet rule_set)
{
  static const char *const ko_rules[] = {
    [QS_GO_KO_SIMPLE] = N_ ("Simple ko"),
    [QS_GO_KO_POSITIONAL] = N_ ("Positional superko"),
    [QS_GO_KO_SITUATIONAL] = N_ ("Situational superko"),
  };
  const QsGoRules *rules = qs_go_rules_get (rule_set);

  return g_strjoin (SEPARATOR, _ (ko_rules[rules->ko]),
                    rules->allows_suicide ? _ ("suicide allowed") : _ ("no suicide"), NULL);
}

char *
qs_go_words_for_annotations (QsGoGame *game)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  static const struct {
    const char *id;
    const char *words;
  } meanings[] = {
    { "TE", N_ ("Good Move") },      { "IT", N_ ("Interesting Move") },
    { "DO", N_ ("Doubtful Move") },  { "BM", N_ ("Bad Move") },
    { "GB", N_ ("Good for Black") }, { "DM", N_ ("Even Position") },
    { "GW", N_ ("Good for White") }, { "UC", N_ ("Unclear Position") },
    { "HO", N_ ("Key Moment") },
  };
  const QsGoNode *node = qs_go_game_get_node (game);
  g_autofree char *name = qs_go_node_dup_text (node, "N");
  GString *text = g_string_new (qs_go_shorten_text (name, MAX_NAME_LENGTH));

  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++) {
    if (qs_go_node_get (node, meanings[i].id) == NULL)
      continue;
    if (text->len > 0)
      g_string_append (text, SEPARATOR);
    g_string_append (text, _ (meanings[i].words));
  }
  return g_string_free (text, FALSE);
}

/* Names the first chosen stone of each group that has one. */
static char *
name_groups (const QsGoBoard *board, const guint8 chosen[QS_GO_N_CELLS])
{
  GString *names = g_string_new (NULL);

  QS_GO_FOREACH_PLAYER (color) {
    QsGoRegionWalk groups = { .board = board, .contents = QS_GO_BIT (color) };
    const QsGoPoint *stones = groups.region.points.items;

    while (qs_go_region_walk_next (&groups)) {
      for (int i = 0; i < groups.region.points.length; i++) {
        if (chosen[stones[i]]) {
          g_string_append_printf (names, "%s%s", names->len > 0 ? _ (", ") : "",
                                  qs_go_point_name (stones[i], board->height).text);
          break;
        }
      }
    }
  }
  return g_string_free (names, FALSE);
}

char *
qs_go_words_for_dead (const QsGoBoard *board, const QsGoDead *dead)
{
  g_autofree char *names = name_groups (board, dead->at);

  if (names[0] == '\0')
    return g_strdup (_ ("No dead stones"));
  /* Translators: a list with one point of each group, such as “A1, Q16”. */
  return g_strdup_printf (_ ("Dead groups: %s"), names);
}

char *
qs_go_words_for_marked (const QsGoBoard *board, const QsGoMarkup *markup)
{
  g_autofree char *names = name_groups (board, markup->marks);

  return names[0] != '\0' ? g_strdup_printf (_ ("Marked groups: %s"), names) : NULL;
}

static char *
describe_content (const QsGoBoard *board, QsGoPoint point, gboolean liberties)
{
  gboolean black = qs_go_board_get (board, point) == QS_GO_BLACK;
  QsGoGroup group;

  if (!qs_go_board_has_stone (board, point))
    return g_strdup (C_ ("Go point", "empty"));
  if (!liberties)
    return g_strdup (black ? C_ ("Go point", "black") : C_ ("Go point", "white"));

  qs_go_board_find_group (board, point, &group);
  int count = group.liberties.length;
  return g_strdup_printf (black ? ngettext ("black, %d liberty", "black, %d liberties", count)
                                : ngettext ("white, %d liberty", "white, %d liberties", count),
                          count);
}

char *
qs_go_words_for_point (const QsGoBoard *board, const QsGoMarkup *markup, QsGoPoint point,
                       gboolean liberties)
{
  static const char *const marks[] = {
    [QS_GO_MARK_BLACK_TERRITORY] = N_ ("Black’s Territory"),
    [QS_GO_MARK_WHITE_TERRITORY] = N_ ("White’s Territory"),
    [QS_GO_MARK_SELECTED] = N_ ("Selected"),
    [QS_GO_MARK_TRIANGLE] = N_ ("Triangle"),
    [QS_GO_MARK_SQUARE] = N_ ("Square"),
    [QS_GO_MARK_CIRCLE] = N_ ("Circle"),
    [QS_GO_MARK_CROSS] = N_ ("Cross"),
  };
  g_autofree char *content = describe_content (board, point, liberties);
  QsGoMark mark = markup->marks[point];

  if (mark == QS_GO_MARK_NONE)
    return g_steal_pointer (&content);
  if (qs_go_markup_is_dead (markup, board, point))
    return g_strjoin (", ", content, C_ ("Go point", "dead"), NULL);
  return g_strjoin (", ", content,
                    mark == QS_GO_MARK_LABEL ? markup->labels[point] : _ (marks[mark]), NULL);
}
