#include "qs-go-setup.h"

#include "qs-go-handicap.h"
#include "qs-go-value.h"

#include <math.h>
#include <string.h>

#define DEFAULT_SIZE 19
#define LARGEST_NUMBER 1000000

#define CAPTURE_GOAL_ID "QSG"
#define CAPTURE_GOAL_VERSION "1 "
#define MAX_CAPTURE_GOAL 99

/* Reads the next run of digits, and moves @text past it. */
static int
read_number (const char **text, int fallback)
{
  const char *digits = *text + strcspn (*text, "0123456789");
  guint64 number = g_ascii_strtoull (digits, (char **) text, 10);

  return *digits != '\0' ? (int) MIN (number, LARGEST_NUMBER) : fallback;
}

static double
read_komi (const QsGoNode *root)
{
  double komi = g_ascii_strtod (qs_go_node_get_info (root, "KM"), NULL);

  return fabs (komi) <= QS_GO_MAX_KOMI ? round (komi * 1000) / 1000 : 0;
}

/* A value of another version leaves it an ordinary game. */
static int
read_capture_goal (const QsGoNode *root)
{
  const char *value = qs_go_node_get (root, CAPTURE_GOAL_ID);
  guint64 goal = 0;

  if (value == NULL || !g_str_has_prefix (value, CAPTURE_GOAL_VERSION) ||
      !g_ascii_string_to_unsigned (value + strlen (CAPTURE_GOAL_VERSION), 10, 1, MAX_CAPTURE_GOAL,
                                   &goal, NULL))
    return 0;
  return (int) goal;
}

/* All that happens on the main line before White first plays a stone. */
typedef struct {
  int n_black_set_up;
  int n_black_moves;
  gboolean has_white_set_up;
  QsGoColor first_mover;
} Opening;

/* Returns how many points of @board it changes. */
static int
set_up (const QsGoNode *node, QsGoColor color, QsGoBoard *board)
{
  QsGoPoints points;
  int n_changed = 0;

  qs_go_node_get_points (node, qs_go_set_up_id (color), board, &points);
  for (int i = 0; i < points.length; i++) {
    if (qs_go_board_get (board, points.items[i]) != color)
      n_changed++;
    qs_go_board_set (board, points.items[i], color);
  }
  return n_changed;
}

static Opening
read_opening (const QsGoNode *node, const QsGoSetup *setup)
{
  Opening opening = { .first_mover = QS_GO_EMPTY };
  QsGoBoard board;

  qs_go_board_init (&board, setup->width, setup->height);
  for (int depth = 0; node != NULL && depth < QS_GO_INFO_MAX_DEPTH; depth++) {
    QsGoMove move = qs_go_node_get_move (node);

    opening.n_black_set_up -= set_up (node, QS_GO_EMPTY, &board);
    opening.n_black_set_up += set_up (node, QS_GO_BLACK, &board);
    if (qs_go_node_get (node, "AW") != NULL)
      opening.has_white_set_up = TRUE;
    if (opening.first_mover == QS_GO_EMPTY)
      opening.first_mover =
          g_strcmp0 (qs_go_node_get (node, "PL"), "W") == 0 ? QS_GO_WHITE : move.color;

    if (qs_go_board_contains (&board, move.point)) {
      if (move.color == QS_GO_WHITE)
        break;
      opening.n_black_moves++;
    }
    node = node->first_child;
  }
  return opening;
}

static int
count_handicap (const QsGoNode *root, const QsGoSetup *setup)
{
  Opening opening = read_opening (root, setup);
  int named = qs_go_setup_read_named_handicap (root);
  int n_stones = 0;

  /* In a position from the middle of a game, the handicap stones cannot be told from the rest. */
  if (opening.has_white_set_up)
    return named <= MAX (opening.n_black_set_up, 1) ? named : 0;

  /* Some servers write a free handicap as moves. */
  if (named >= 2 && opening.n_black_set_up < 2)
    n_stones = MIN (named, opening.n_black_set_up + opening.n_black_moves);
  else if (named >= 2 || opening.first_mover == QS_GO_WHITE)
    n_stones = opening.n_black_set_up;

  if (n_stones >= 2)
    return n_stones;
  return named == 1 ? 1 : 0;
}

QsGoSetup
qs_go_setup_from_root (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, (QsGoSetup){ 0 });

  const char *size = qs_go_node_get (root, "SZ") != NULL ? qs_go_node_get (root, "SZ") : "";
  QsGoSetup self = { .komi = read_komi (root), .capture_goal = read_capture_goal (root) };

  self.width = read_number (&size, DEFAULT_SIZE);
  self.height = read_number (&size, self.width);
  if (qs_go_setup_has_valid_size (&self))
    self.handicap = count_handicap (root, &self);
  self.rule_set = qs_go_rules_recognize (qs_go_node_get_info (root, "RU"), NULL);
  self.free_handicap = qs_go_rules_get (self.rule_set)->free_handicap;
  return self;
}

int
qs_go_setup_read_named_handicap (const QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, 0);

  const char *value = qs_go_node_get_info (root, "HA");

  return g_ascii_isdigit (value[strspn (value, " ")]) ? read_number (&value, 0) : 0;
}

gboolean
qs_go_setup_has_valid_size (const QsGoSetup *self)
{
  return MIN (self->width, self->height) >= QS_GO_MIN_SIZE &&
         MAX (self->width, self->height) <= QS_GO_MAX_SIZE;
}

gboolean
qs_go_setup_equal (const QsGoSetup *a, const QsGoSetup *b)
{
  return a->width == b->width && a->height == b->height && a->handicap == b->handicap &&
         a->free_handicap == b->free_handicap && a->komi == b->komi && a->rule_set == b->rule_set &&
         a->capture_goal == b->capture_goal;
}

QsGoColor
qs_go_setup_find_capture_winner (const QsGoSetup *self, const QsGoPosition *position)
{
  QS_GO_FOREACH_PLAYER (color)
    if (self->capture_goal > 0 &&
        qs_go_position_get_prisoners (position, color) >= self->capture_goal)
      return color;
  return QS_GO_EMPTY;
}

void
qs_go_setup_fit_handicap (QsGoSetup *self)
{
  int max_handicap = qs_go_handicap_get_max (self->width, self->height, self->free_handicap);

  self->handicap = MIN (self->handicap, max_handicap);
}

void
qs_go_setup_write_size (const QsGoSetup *self, QsGoNode *root)
{
  g_autofree char *text = self->width == self->height
                              ? g_strdup_printf ("%d", self->width)
                              : g_strdup_printf ("%d:%d", self->width, self->height);

  qs_go_node_set (root, "SZ", text);
}

void
qs_go_setup_write_komi (const QsGoSetup *self, QsGoNode *root)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (text, sizeof text, "%g", self->komi);
  qs_go_node_set (qs_go_node_find_info (root, "KM"), "KM", text);
}

void
qs_go_setup_write_named_handicap (const QsGoSetup *self, QsGoNode *root)
{
  g_autofree char *text = g_strdup_printf ("%d", self->handicap);

  qs_go_node_set (root, "HA", text);
}

void
qs_go_setup_write_fixed_handicap (const QsGoSetup *self, QsGoNode *root)
{
  QsGoPoints points;

  qs_go_handicap_find_points (self->width, self->height, self->handicap, &points);
  qs_go_setup_write_named_handicap (self, root);
  qs_go_node_set_points (root, "AB", &points);
}

QsGoNode *
qs_go_setup_new_root (const QsGoSetup *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  QsGoNode *root = qs_go_node_new ();

  qs_go_setup_write_size (self, root);
  qs_go_setup_write_komi (self, root);
  qs_go_node_set (root, "RU", qs_go_rules_get (self->rule_set)->sgf_name);
  if (self->capture_goal > 0) {
    g_autofree char *goal = g_strdup_printf (CAPTURE_GOAL_VERSION "%d", self->capture_goal);

    qs_go_node_set (root, CAPTURE_GOAL_ID, goal);
  }

  if (self->handicap >= 2 && !self->free_handicap) {
    qs_go_setup_write_fixed_handicap (self, root);
    qs_go_node_set (root, "PL", "W");
  } else if (self->handicap > 0) {
    qs_go_setup_write_named_handicap (self, root);
  }
  return root;
}
