#include "bank.h"

#include "qs-go-setup.h"
#include "qs-go-value.h"
#include "qs-life-map.h"
#include "qs-sgf.h"

#include <stdio.h>

#define N_SYMMETRIES 8
#define PATTERN_RADIUS 2
#define VIEW_MARGIN 2

static const guint quotas[QS_LIFE_N_THEMES][QS_LIFE_N_GRADES] = {
  [QS_LIFE_THEME_CAPTURE] = { 40, 35, 25 },
  [QS_LIFE_THEME_ESCAPE] = { 35, 30, 15 },
  [QS_LIFE_THEME_LADDER] = { 0, 35, 20 },
  [QS_LIFE_THEME_NET] = { 0, 0, 20, 30 },
  [QS_LIFE_THEME_SNAPBACK] = { 0, 25, 15 },
  [QS_LIFE_THEME_LIVE] = { 0, 20, 40, 45, 40, 30 },
  [QS_LIFE_THEME_KILL] = { 0, 20, 40, 45, 40, 30 },
  [QS_LIFE_THEME_RACE] = { 0, 15, 25, 15, 10 },
};

struct _Bank {
  GHashTable *patterns;
  guint counts[QS_LIFE_N_THEMES][QS_LIFE_N_GRADES];
  GString *records[QS_LIFE_N_THEMES][QS_LIFE_N_GRADES];
};

Bank *
bank_new (void)
{
  Bank *self = g_new0 (Bank, 1);

  self->patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int theme = 0; theme < QS_LIFE_N_THEMES; theme++)
    for (int grade = 0; grade < QS_LIFE_N_GRADES; grade++)
      self->records[theme][grade] = g_string_new (NULL);
  return self;
}

void
bank_free (Bank *self)
{
  for (int theme = 0; theme < QS_LIFE_N_THEMES; theme++)
    for (int grade = 0; grade < QS_LIFE_N_GRADES; grade++)
      g_string_free (self->records[theme][grade], TRUE);
  g_hash_table_unref (self->patterns);
  g_free (self);
}

gboolean
bank_wants (const Bank *self, QsLifeTheme theme)
{
  for (int grade = 0; grade < QS_LIFE_N_GRADES; grade++)
    if (self->counts[theme][grade] < quotas[theme][grade])
      return TRUE;
  return FALSE;
}

/* Repeats */

static char
describe_point (const QsLifePosition *position, int column, int row)
{
  const QsGoBoard *board = &position->board;

  if (column < 0 || column >= board->width || row < 0 || row >= board->height)
    return '#';
  if (!qs_go_board_has_stone (board, qs_go_point (column, row)))
    return '.';
  return qs_go_board_get (board, qs_go_point (column, row)) == position->turn ? 'X' : 'O';
}

/* What lies around the key move, which no shift or swap of colours changes. */
static char *
describe_pattern (const QsLifePosition *position, QsGoPoint centre, int symmetry)
{
  GString *pattern = g_string_new (NULL);

  for (int down = -PATTERN_RADIUS; down <= PATTERN_RADIUS; down++) {
    for (int across = -PATTERN_RADIUS; across <= PATTERN_RADIUS; across++) {
      int x = (symmetry & 4 ? down : across) * (symmetry & 1 ? -1 : 1);
      int y = (symmetry & 4 ? across : down) * (symmetry & 2 ? -1 : 1);

      g_string_append_c (pattern, describe_point (position, qs_go_point_column (centre) + x,
                                                  qs_go_point_row (centre) + y));
    }
  }
  return g_string_free (pattern, FALSE);
}

static gboolean
is_repeat (const Bank *self, const Problem *problem)
{
  for (int i = 0; i < problem->n_answers; i++) {
    g_autofree char *pattern =
        describe_pattern (&problem->position, problem->answers[i].line.points[0], 0);

    if (g_hash_table_contains (self->patterns, pattern))
      return TRUE;
  }
  return FALSE;
}

static void
note_patterns (Bank *self, const Problem *problem)
{
  for (int i = 0; i < problem->n_answers; i++)
    for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
      g_hash_table_add (
          self->patterns,
          describe_pattern (&problem->position, problem->answers[i].line.points[0], symmetry));
}

/* Records, in which the solver is Black */

static void
write_stones (QsGoNode *root, const char *id, const QsGoBoard *board, QsGoColor color)
{
  QsGoPoints stones = { 0 };

  QS_LIFE_FOREACH_POINT (point, board) {
    if (qs_go_board_get (board, point) == color)
      qs_go_points_add (&stones, point);
  }
  qs_go_node_set_points (root, id, &stones);
}

static void
write_answer (QsGoNode *root, const Answer *answer)
{
  QsGoNode *node = root;

  for (int i = 0; i < answer->line.length; i++) {
    QsGoColor color = i % 2 == 0 ? QS_GO_BLACK : QS_GO_WHITE;
    QsGoNode *next = qs_go_node_new_move (qs_go_move (color, answer->line.points[i]));

    qs_go_node_insert (node, next, G_MAXUINT);
    if (i + 1 == answer->n_asked)
      qs_go_node_set (next, "C", "RIGHT");
    node = next;
  }
}

/* A large board is cut to the fight, unless a ladder may run across it. */
static void
write_view (QsGoNode *root, const Problem *problem)
{
  const QsGoBoard *board = &problem->position.board;
  QsGoRectangle fight = problem->region;

  if (board->width <= SMALL_BOARD || fight.top_left == QS_GO_NO_POINT)
    return;

  int left = qs_go_point_column (fight.top_left) - VIEW_MARGIN;
  int top = qs_go_point_row (fight.top_left) - VIEW_MARGIN;
  int right = qs_go_point_column (fight.bottom_right) + VIEW_MARGIN;
  int bottom = qs_go_point_row (fight.bottom_right) + VIEW_MARGIN;
  QsGoPoint first = qs_go_point (left > 1 ? left : 0, top > 1 ? top : 0);
  QsGoPoint last = qs_go_point (right < board->width - 2 ? right : board->width - 1,
                                bottom < board->height - 2 ? bottom : board->height - 1);
  g_autofree char *view =
      g_strjoin (":", qs_go_point_to_sgf (first).text, qs_go_point_to_sgf (last).text, NULL);

  qs_go_node_set (root, "VW", view);
}

static void
write_record (const Problem *problem, GString *text)
{
  const QsGoBoard *board = &problem->position.board;
  QsGoSetup setup = { .width = board->width, .height = board->height };
  g_autoptr (QsGoNode) root = qs_go_node_new ();
  QsGoGroup chain;

  qs_go_setup_write_size (&setup, root);
  qs_life_label_write (problem->label, root);
  write_stones (root, "AB", board, problem->position.turn);
  write_stones (root, "AW", board, qs_go_opponent (problem->position.turn));
  qs_go_board_find_group (board, problem->target, &chain);
  qs_go_node_set_points (root, "TR", &chain.stones);
  write_view (root, problem);
  for (int i = 0; i < problem->n_answers; i++)
    write_answer (root, &problem->answers[i]);
  qs_sgf_write (root, text);
}

gboolean
bank_offer (Bank *self, const Problem *problem)
{
  QsLifeTheme theme = problem->label.theme;
  int grade = problem->label.grade - 1;

  if (self->counts[theme][grade] >= quotas[theme][grade] || is_repeat (self, problem))
    return FALSE;

  note_patterns (self, problem);
  write_record (problem, self->records[theme][grade]);
  self->counts[theme][grade]++;
  return TRUE;
}

void
bank_print (const Bank *self)
{
  for (int theme = 0; theme < QS_LIFE_N_THEMES; theme++) {
    g_printerr ("%-9s", qs_life_theme_get_id (theme));
    for (int grade = 0; grade < QS_LIFE_N_GRADES; grade++) {
      printf ("%s", self->records[theme][grade]->str);
      g_printerr (" %3u", self->counts[theme][grade]);
    }
    g_printerr ("\n");
  }
}
