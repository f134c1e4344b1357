/* Plays seeded random games beside GNU Go, and compares the legal moves, the stones and the
 * prisoners after every move. The argument is the path of gnugo. */
#include "diagram.h"
#include "qs-go-handicap.h"

#include <gio/gio.h>

typedef struct {
  GSubprocess *process;
  GDataInputStream *replies;
} Engine;

typedef struct {
  QsGoRuleSet rule_set;
  const char *ko_option;
  const char *suicide_option;
} GnuGoRules;

static const char *gnugo_path;
static const char *const color_names[] = { [QS_GO_BLACK] = "black", [QS_GO_WHITE] = "white" };

static Engine
start_engine (const GnuGoRules *rules)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                        gnugo_path, "--mode=gtp", rules->ko_option, rules->suicide_option, NULL);

  g_assert_no_error (error);
  return (Engine){
    .process = process,
    .replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)),
  };
}

static void
stop_engine (Engine *engine)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (engine->process), NULL, NULL);
  g_assert_true (g_subprocess_wait_check (engine->process, NULL, NULL));
  g_object_unref (engine->replies);
  g_object_unref (engine->process);
}

G_GNUC_PRINTF (2, 3)
static char *
ask (Engine *engine, const char *format, ...)
{
  GOutputStream *commands = g_subprocess_get_stdin_pipe (engine->process);
  va_list arguments;

  va_start (arguments, format);
  g_assert_true (g_output_stream_vprintf (commands, NULL, NULL, NULL, format, arguments));
  va_end (arguments);

  g_autofree char *reply = g_data_input_stream_read_line (engine->replies, NULL, NULL, NULL);
  g_autofree char *blank = g_data_input_stream_read_line (engine->replies, NULL, NULL, NULL);
  g_assert_cmpstr (blank, ==, "");
  g_assert_cmpint (reply[0], ==, '=');
  return g_strdup (g_strstrip (reply + 1));
}

/* Takes over @names. GNU Go lists points in reading order, as we do. */
static void
assert_same_points (char *names, const QsGoPoints *points, int size)
{
  g_autoptr (GString) ours = g_string_new (NULL);

  for (int i = 0; i < points->length; i++)
    g_string_append_printf (ours, "%s ", qs_go_point_name (points->items[i], size).text);
  g_assert_cmpstr (g_strchomp (ours->str), ==, names);
  g_free (names);
}

static void
compare_stones (Engine *engine, const QsGoPosition *position, QsGoColor color)
{
  const QsGoBoard *board = qs_go_position_get_board (position);
  QsGoPoints stones = { 0 };

  for (int point = 0; point < QS_GO_N_CELLS; point++)
    if (qs_go_board_get (board, point) == color)
      qs_go_points_add (&stones, point);
  assert_same_points (ask (engine, "list_stones %s\n", color_names[color]), &stones, board->height);

  g_autofree char *captures = ask (engine, "captures %s\n", color_names[color]);
  g_assert_cmpint (qs_go_position_get_prisoners (position, color), ==,
                   g_ascii_strtoll (captures, NULL, 10));
}

static gboolean
is_suicide (const QsGoPosition *position, QsGoMove move)
{
  QsGoBoard board = *qs_go_position_get_board (position);
  QsGoCapture capture;

  qs_go_board_play (&board, move, &capture);
  return capture.color == move.color;
}

static void
play_game (Engine *engine, QsGoRuleSet rule_set, int size, GRand *random, guint *verdicts_seen)
{
  g_autoptr (QsGoPosition) position = qs_go_position_new (size, size, rule_set);

  g_free (ask (engine, "boardsize %d\n", size));
  g_free (ask (engine, "clear_board\n"));
  for (int i = 0; i < MIN (4 * size * size + 60, 480); i++) {
    QsGoColor turn = qs_go_position_get_turn (position);
    QsGoPoints legal = { 0 };
    QsGoPoints expected = { 0 };

    for (int index = 0; index < size * size; index++) {
      QsGoPoint point = qs_go_point (index % size, index / size);
      QsGoVerdict verdict = qs_go_position_check (position, qs_go_move (turn, point));

      verdicts_seen[verdict]++;
      if (verdict == QS_GO_LEGAL)
        qs_go_points_add (&legal, point);
      /* GNU Go overlooks a repetition that comes about by suicide. */
      if (verdict == QS_GO_LEGAL ||
          (verdict == QS_GO_ILLEGAL_SUPERKO && is_suicide (position, qs_go_move (turn, point))))
        qs_go_points_add (&expected, point);
    }
    assert_same_points (ask (engine, "all_legal %s\n", color_names[turn]), &expected, size);

    int choice = g_rand_int_range (random, 0, legal.length + 1);
    QsGoMove move = qs_go_move (turn, choice < legal.length ? legal.items[choice] : QS_GO_PASS);
    g_free (
        ask (engine, "play %s %s\n", color_names[turn], qs_go_move_name (move.point, size).text));
    qs_go_position_play (position, move, NULL);

    compare_stones (engine, position, QS_GO_BLACK);
    compare_stones (engine, position, QS_GO_WHITE);
  }
}

static void
test_random_games (gconstpointer data)
{
  static const int sizes[] = { 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 7, 9, 13, 19 };
  const GnuGoRules *rules = data;
  Engine engine = start_engine (rules);
  g_autoptr (GRand) random = g_rand_new_with_seed (rules->rule_set);
  guint verdicts_seen[QS_GO_ILLEGAL_SUPERKO + 1] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    play_game (&engine, rules->rule_set, sizes[i], random, verdicts_seen);
  stop_engine (&engine);

  /* The games must have reached the cases that matter. */
  g_assert_cmpuint (verdicts_seen[QS_GO_ILLEGAL_SUICIDE], >, 0);
  g_assert_cmpuint (verdicts_seen[QS_GO_ILLEGAL_KO], >, 0);
  g_assert_cmpint (verdicts_seen[QS_GO_ILLEGAL_SUPERKO] > 0, ==,
                   qs_go_rules_get (rules->rule_set)->ko != QS_GO_KO_SIMPLE);
}

static void
test_fixed_handicap (gconstpointer data)
{
  Engine engine = start_engine (data);

  for (int size = 7; size <= 19; size++) {
    /* On 12×12 GNU Go takes the fourth line, where GTP specifies the third. */
    for (int count = 2; size != 12 && count <= qs_go_handicap_get_max (size, size, FALSE);
         count++) {
      g_autoptr (QsGoPosition) position = qs_go_position_new (size, size, QS_GO_RULES_JAPANESE);
      QsGoPoints points;

      qs_go_handicap_find_points (size, size, count, &points);
      for (int i = 0; i < points.length; i++)
        qs_go_position_play (position, qs_go_move (QS_GO_BLACK, points.items[i]), NULL);

      g_free (ask (&engine, "boardsize %d\n", size));
      g_free (ask (&engine, "clear_board\n"));
      g_free (ask (&engine, "fixed_handicap %d\n", count));
      compare_stones (&engine, position, QS_GO_BLACK);
    }
  }
  stop_engine (&engine);
}

int
main (int argc, char **argv)
{
  static const GnuGoRules all_rules[] = {
    { QS_GO_RULES_JAPANESE, "--simple-ko", "--forbid-suicide" },
    { QS_GO_RULES_KOREAN, "--simple-ko", "--forbid-suicide" },
    { QS_GO_RULES_CHINESE, "--positional-superko", "--forbid-suicide" },
    { QS_GO_RULES_AGA, "--situational-superko", "--forbid-suicide" },
    { QS_GO_RULES_NEW_ZEALAND, "--situational-superko", "--allow-suicide" },
    { QS_GO_RULES_TROMP_TAYLOR, "--positional-superko", "--allow-suicide" },
  };

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  gnugo_path = argv[1];

  for (gsize i = 0; i < G_N_ELEMENTS (all_rules); i++) {
    g_autofree char *path = g_strconcat ("/gnugo/random-games/",
                                         qs_go_rules_get (all_rules[i].rule_set)->sgf_name, NULL);
    g_test_add_data_func (path, &all_rules[i], test_random_games);
  }
  g_test_add_data_func ("/gnugo/fixed-handicap", &all_rules[0], test_fixed_handicap);
  return g_test_run ();
}
