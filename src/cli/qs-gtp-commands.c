#include "qs-gtp-commands.h"

#include "qs-go-cursor.h"
#include "qs-go-value.h"
#include "qs-gtp-analyse.h"
#include "qs-gtp-handicap.h"
#include "qs-gtp-play.h"
#include "qs-gtp-raw.h"
#include "qs-gtp-score.h"
#include "qs-loader.h"

#include <math.h>

#define MAX_KOMI 1000

typedef struct {
  const char *name;
  guint min_arguments;
  QsGtpCommandFunc run;
  const char *answer; /* In place of a function, where it is always the same. */
} Command;

static gboolean
parse_real (const char *text, double *number)
{
  char *rest = NULL;

  *number = g_ascii_strtod (text, &rest);
  return *rest == '\0' && isfinite (*number);
}

/* The game */

static const char *
clear_board (QsGtp *self, char **arguments, GString *reply)
{
  self->game.setup.rule_set = self->rule_set;
  qs_gtp_start_game (self, self->game.setup);
  return NULL;
}

static const char *
set_size (QsGtp *self, char **arguments, GString *reply)
{
  QsGoSetup setup = self->game.setup;
  const char *width = arguments[0];
  const char *height = arguments[1] != NULL ? arguments[1] : width;

  if (!qs_gtp_parse_integer (width, &setup.width) || !qs_gtp_parse_integer (height, &setup.height))
    return QS_GTP_SYNTAX_ERROR;
  if (MIN (setup.width, setup.height) < QS_GO_MIN_SIZE ||
      MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE)
    return "unacceptable size";
  setup.rule_set = self->rule_set;
  qs_gtp_start_game (self, setup);
  return NULL;
}

static const char *
set_komi (QsGtp *self, char **arguments, GString *reply)
{
  double komi = 0;

  if (!parse_real (arguments[0], &komi) || fabs (komi) > MAX_KOMI)
    return QS_GTP_SYNTAX_ERROR;
  self->game.setup.komi = komi;
  return NULL;
}

/* The game goes on under the new rules, with the komi that it has. */
static const char *
set_kgs_rules (QsGtp *self, char **arguments, GString *reply)
{
  static const struct {
    const char *name;
    QsGoRuleSet rule_set;
  } names[] = {
    { .name = "japanese", .rule_set = QS_GO_RULES_JAPANESE },
    { .name = "chinese", .rule_set = QS_GO_RULES_CHINESE },
    { .name = "aga", .rule_set = QS_GO_RULES_AGA },
    { .name = "new_zealand", .rule_set = QS_GO_RULES_NEW_ZEALAND },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_ascii_strcasecmp (arguments[0], names[i].name) == 0) {
      self->rule_set = names[i].rule_set;
      self->game.setup.rule_set = self->rule_set;
      qs_go_position_set_rules (self->game.position, self->rule_set);
      return NULL;
    }
  }
  return "unknown rules";
}

/* Time */

static const char *
time_settings (QsGtp *self, char **arguments, GString *reply)
{
  QsGoTiming timing = { 0 };

  if (!parse_real (arguments[0], &timing.main_seconds) ||
      !parse_real (arguments[1], &timing.extra_seconds) ||
      !qs_gtp_parse_integer (arguments[2], &timing.count) ||
      MIN (timing.main_seconds, timing.extra_seconds) < 0)
    return QS_GTP_SYNTAX_ERROR;

  /* The protocol's way to say "no limit" is a period for no stones. */
  if (timing.extra_seconds == 0)
    timing.kind = QS_GO_TIMING_ABSOLUTE;
  else if (timing.count > 0)
    timing.kind = QS_GO_TIMING_CANADIAN;
  else
    timing = (QsGoTiming){ .kind = QS_GO_TIMING_NONE };
  self->timing = timing;
  qs_gtp_reset_clocks (self);
  return NULL;
}

static const char *
time_left (QsGtp *self, char **arguments, GString *reply)
{
  QsGoColor color = qs_gtp_parse_color (arguments[0]);
  QsGoClock clock = { 0 };

  if (color == QS_GO_EMPTY || !parse_real (arguments[1], &clock.seconds) ||
      !qs_gtp_parse_integer (arguments[2], &clock.count))
    return QS_GTP_SYNTAX_ERROR;
  clock.seconds = MAX (clock.seconds, 0);
  self->clocks[color] = clock;
  return NULL;
}

/* Loading and showing */

/* It stops before the move whose number is given, if one is. */
static const char *
load_sgf (QsGtp *self, char **arguments, GString *reply)
{
  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  int number = G_MAXINT;

  if (arguments[1] != NULL && !qs_gtp_parse_integer (arguments[1], &number))
    return QS_GTP_SYNTAX_ERROR;

  g_autoptr (QsCollection) collection = qs_load_file (file, NULL, NULL, NULL);
  if (collection == NULL)
    return "cannot load file";

  QsGoNode *root = qs_collection_get (collection, qs_collection_find_game (collection))->root;
  QsGoSetup setup = qs_go_setup_from_root (root);
  if (MAX (setup.width, setup.height) > QS_BOT_MAX_SIZE || fabs (setup.komi) > MAX_KOMI)
    return "cannot load file";
  if (qs_go_node_get_info (root, "RU")[0] == '\0')
    setup.rule_set = self->rule_set;

  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new (root, &setup);
  qs_gtp_start_game (self, setup);
  self->placed_handicap = setup.handicap;
  self->is_from_setup = setup.handicap > 0 || qs_go_node_sets_up (root);
  for (guint depth = 1; depth <= qs_go_cursor_get_last_depth (cursor) &&
                        qs_go_cursor_count_moves (cursor, depth) < (guint) number;
       depth++) {
    guint steps_before = qs_go_position_get_n_steps (qs_go_cursor_get_position (cursor));

    qs_go_cursor_go_to_depth (cursor, depth);
    if (qs_go_node_sets_up (qs_go_cursor_get_node (cursor)))
      self->is_from_setup = TRUE;
    if (qs_go_cursor_count_moves (cursor, depth) > qs_go_cursor_count_moves (cursor, depth - 1)) {
      QsGtpMove move = {
        .move = qs_go_position_get_last_move (qs_go_cursor_get_position (cursor)),
        .steps_before = steps_before,
      };

      g_array_append_val (self->moves, move);
    }
  }

  qs_go_position_free (self->game.position);
  self->game.position = qs_go_position_copy (qs_go_cursor_get_position (cursor));
  qs_gtp_update_handicap (self);

  QsGoColor turn = qs_go_position_get_turn (self->game.position);
  g_string_append (reply, turn == QS_GO_BLACK ? "black" : "white");
  return NULL;
}

static const char *
show_board (QsGtp *self, char **arguments, GString *reply)
{
  const QsGoBoard *board = qs_go_position_get_board (self->game.position);

  g_string_append (reply, "\n  ");
  for (int column = 0; column < board->width; column++)
    g_string_append_printf (reply, " %s", qs_go_column_name (column).text);
  for (int row = 0; row < board->height; row++) {
    g_string_append_printf (reply, "\n%2d", board->height - row);
    for (int column = 0; column < board->width; column++) {
      QsGoColor color = qs_go_board_get (board, qs_go_point (column, row));

      g_string_append_printf (reply, " %c", qs_go_color_symbol (color));
    }
  }
  return NULL;
}

/* The protocol */

static const char *
tell_name (QsGtp *self, char **arguments, GString *reply)
{
  g_string_append (reply, self->name);
  return NULL;
}

static const char *
tell_version (QsGtp *self, char **arguments, GString *reply)
{
  g_string_append (reply, self->version);
  return NULL;
}

static const char *
quit (QsGtp *self, char **arguments, GString *reply)
{
  self->has_quit = TRUE;
  return NULL;
}

static const char *known_command (QsGtp *self, char **arguments, GString *reply);
static const char *list_commands (QsGtp *self, char **arguments, GString *reply);

static const Command commands[] = {
  { .name = "protocol_version", .answer = "2" },
  { .name = "name", .run = tell_name },
  { .name = "version", .run = tell_version },
  { .name = "known_command", .min_arguments = 1, .run = known_command },
  { .name = "list_commands", .run = list_commands },
  { .name = "quit", .run = quit },
  { .name = "boardsize", .min_arguments = 1, .run = set_size },
  { .name = "rectangular_boardsize", .min_arguments = 2, .run = set_size },
  { .name = "clear_board", .run = clear_board },
  { .name = "komi", .min_arguments = 1, .run = set_komi },
  { .name = "play", .min_arguments = 2, .run = qs_gtp_play },
  { .name = "genmove", .min_arguments = 1, .run = qs_gtp_genmove },
  { .name = "undo", .run = qs_gtp_undo },
  { .name = "fixed_handicap", .min_arguments = 1, .run = qs_gtp_fixed_handicap },
  { .name = "place_free_handicap", .min_arguments = 1, .run = qs_gtp_place_free_handicap },
  { .name = "set_free_handicap", .run = qs_gtp_set_free_handicap },
  { .name = "time_settings", .min_arguments = 3, .run = time_settings },
  { .name = "time_left", .min_arguments = 3, .run = time_left },
  { .name = "final_score", .run = qs_gtp_final_score },
  { .name = "final_status_list", .min_arguments = 1, .run = qs_gtp_final_status_list },
  { .name = "loadsgf", .min_arguments = 1, .run = load_sgf },
  { .name = "showboard", .run = show_board },
  { .name = "kata-analyze", .run = qs_gtp_kata_analyze },
  { .name = "lz-analyze", .run = qs_gtp_lz_analyze },
  { .name = "kata-raw-nn", .min_arguments = 1, .run = qs_gtp_kata_raw_nn },
  { .name = "kata-raw-human-nn", .min_arguments = 1, .run = qs_gtp_kata_raw_human_nn },
  { .name = "kata-set-param", .min_arguments = 2, .run = qs_gtp_kata_set_param },
  { .name = "kata-get-param", .min_arguments = 1, .run = qs_gtp_kata_get_param },
  { .name = "kata-genmove_analyze", .run = qs_gtp_kata_genmove_analyze },
  { .name = "lz-genmove_analyze", .run = qs_gtp_lz_genmove_analyze },
  { .name = "kgs-rules", .min_arguments = 1, .run = set_kgs_rules },
  { .name = "kgs-genmove_cleanup", .min_arguments = 1, .run = qs_gtp_genmove_cleanup },
};

static const Command *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (commands[i].name, name) == 0)
      return &commands[i];
  return NULL;
}

static const char *
known_command (QsGtp *self, char **arguments, GString *reply)
{
  g_string_append (reply, find_command (arguments[0]) != NULL ? "true" : "false");
  return NULL;
}

static const char *
list_commands (QsGtp *self, char **arguments, GString *reply)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (i > 0)
      g_string_append_c (reply, '\n');
    g_string_append (reply, commands[i].name);
  }
  return NULL;
}

gboolean
qs_gtp_run (QsGtp *self, char **words, GString *reply)
{
  const Command *command = find_command (words[0]);
  const char *failure = NULL;

  if (command == NULL)
    failure = "unknown command";
  else if (g_strv_length (words + 1) < command->min_arguments)
    failure = QS_GTP_SYNTAX_ERROR;
  else if (command->run != NULL)
    failure = command->run (self, words + 1, reply);
  else
    g_string_append (reply, command->answer);

  if (failure != NULL)
    g_string_assign (reply, failure);
  return failure == NULL;
}
