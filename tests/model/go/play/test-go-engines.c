#include "qs-engine-settings.h"
#include "qs-gtp-command.h"
#include "table.h"

#include <string.h>

static void
assert_holds (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("No “%s” in “%s”", part, text);
}

static void
test_is_told_only_what_is_new (void)
{
  QsGoTerms terms = { .setup = { .handicap = 2, .komi = 0.5 }, .players.white = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, "E5 flood:D5 chatty:F5");

  table_wait (table);
  table_play (table, "A1");
  qs_go_match_undo (table->match);
  table_play (table, "B2");
  g_assert_null (table_get_trouble (table));

  g_autofree char *log = table_dup_log (table);
  assert_holds (log, "name; list_commands; boardsize 9; clear_board; komi 0.5; "
                     "set_free_handicap G7 C3; genmove W; play B A1; genmove W; "
                     "boardsize 9; clear_board; komi 0.5; set_free_handicap G7 C3; "
                     "play W E5; play B B2; genmove W");
  table_assert_record (table, ";W[ee];B[bh];W[fe])");
}

static gboolean
has_been_asked (Table *table)
{
  g_autofree char *log = table_dup_log (table);

  return strstr (log, "genmove") != NULL;
}

/* Plays E5, and returns once the engine has been asked for its reply. */
static void
play_until_asked (Table *table)
{
  qs_go_match_play (table->match, qs_go_point (4, 4), NULL);
  while (!has_been_asked (table)) {
    g_main_context_iteration (NULL, FALSE);
    g_usleep (1000);
  }
}

static void
test_late_reply_is_dropped (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "slow:A1 C3");

  play_until_asked (table);
  qs_go_match_undo (table->match);
  table_play (table, "D4");
  table_assert_record (table, ";B[df];W[cg])");
}

static void
test_refused_move_is_left_out (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "C3 D3 E3");

  table_play (table, "E5 pass F5");

  g_autofree char *log = table_dup_log (table);
  assert_holds (log, "play B pass; boardsize 9; clear_board; komi 0; play W C3; play B E5; "
                     "genmove W; play B F5; genmove W");
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "die", "The program has ended.\nIt printed: Welcome! / Out of � memory" },
    { "rubbish", "not the Go Text Protocol.\nIt printed: Welcome! / Segmentation salad" },
    { "spew", "not the Go Text Protocol.\nIt printed: lala" },
    { "refuse", "It refused “genmove W”: not today" },
    { "E5", "Its move E5 breaks the rules: " },
    { "T19", "It answered “T19”, which is no move on this board" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *steps = g_strconcat ("C3 ", faults[i][0], " G7", NULL);
    g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, steps);

    table_play (table, "E5");
    table_play (table, "D4");
    assert_holds (table_get_trouble (table), faults[i][1]);
    table_assert_record (table, ";B[ee];W[cg];B[df])");

    qs_go_match_restart_engine (table->match);
    table_wait (table);
    g_assert_null (table_get_trouble (table));
    table_assert_record (table, ";B[df];W[gc])");
  }
}

/* The patience is short only once the engine has its question, so a slow machine changes nothing.
 */
static void
test_silent_engine_is_reported_and_restarted (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "hang G7");

  play_until_asked (table);
  g_settings_set_int (table->settings, "engine-patience", 1);

  /* Each warning quotes what the engine has printed by then. */
  do {
    qs_go_match_pause (table->match);
    qs_go_match_resume (table->match);
    table_wait (table);
    assert_holds (table_get_trouble (table), "may be stuck.\nIt printed: Welcome!");
  } while (strstr (table_get_trouble (table), "Thinking") == NULL);
  assert_holds (table_get_trouble (table), "Welcome! / Thinking <b>hard</b> %s");

  g_settings_reset (table->settings, "engine-patience");
  qs_go_match_restart_engine (table->match);
  table_wait (table);
  g_assert_null (table_get_trouble (table));
  table_assert_record (table, ";B[ee];W[gc])");
}

static void
test_undo_gives_another_chance (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "E5 E5");

  table_play (table, "E5");
  qs_go_match_undo (table->match);
  g_assert_null (table_get_trouble (table));
  table_play (table, "D4");
  table_assert_record (table, ";B[df];W[ee])");
}

static void
test_clock_waits_for_a_late_reply (void)
{
  QsGoTerms terms = { .timing = { .kind = QS_GO_TIMING_ABSOLUTE, .main_seconds = 600 },
                      .players.white = SCRIPTED };
  g_autoptr (Table) table = table_new (terms, "hang");

  play_until_asked (table);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_WHITE);

  g_settings_set_int (table->settings, "engine-patience", 1);
  qs_go_match_pause (table->match);
  qs_go_match_resume (table->match);
  table_wait (table);
  g_assert_cmpint (qs_go_match_get_ticking (table->match), ==, QS_GO_EMPTY);
}

static void
test_missing (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ .players.white = SCRIPTED }, "");

  qs_engine_settings_set_engine (table->settings, "Scripted", "Scripted",
                                 (const char *[]){ "/no/such; echo", NULL });
  table_play (table, "E5");
  assert_holds (table_get_trouble (table),
                "“Scripted” cannot play on. There is no program “/no/such; echo”.");

  qs_engine_settings_set_engine (table->settings, "Scripted", NULL, NULL);
  table_wait (table);
  assert_holds (table_get_trouble (table), "Preferences has no engine of that name");

  qs_go_match_set_seating (table->match,
                           (QsGoSeating){ .players.white = qs_go_player_built_in (1) });
  table_wait (table);
  g_assert_null (table_get_trouble (table));
  table_assert_record (table, ";B[ee];W[??])");
}

static void
test_list_keeps_its_order (void)
{
  g_autoptr (Table) table = table_new ((QsGoTerms){ 0 }, "");

  qs_engine_settings_set_engine (table->settings, NULL, "Another", (const char *[]){ "go", NULL });

  g_auto (GStrv) names = qs_engine_settings_list_engines (table->settings);
  g_assert_cmpstr (names[0], ==, "Scripted");
  g_assert_cmpstr (names[1], ==, "Another");
}

static void
test_gnu_go (void)
{
  QsGoTerms terms = { .setup = { .handicap = 2 },
                      .timing = { .kind = QS_GO_TIMING_BYO_YOMI,
                                  .main_seconds = 600,
                                  .extra_seconds = 30,
                                  .count = 3 },
                      .players.white = qs_go_player_outside ("GNU Go") };
  g_autoptr (Table) table = table_new (terms, "");
  g_auto (GStrv) names = qs_engine_settings_list_engines (table->settings);

  if (!g_strv_contains ((const char *const *) names, "GNU Go")) {
    g_test_skip ("GNU Go is not installed");
    return;
  }
  table_wait (table);
  table_play (table, "A1");
  qs_go_match_undo (table->match);
  table_play (table, "J9");
  g_assert_null (table_get_trouble (table));
  table_assert_record (table, ";W[??]WL[*];B[ia]BL[*];W[??]WL[*])");
}

static void
test_commands (void)
{
  g_autofree char *network = g_build_filename (g_get_home_dir (), "net", NULL);
  const char *words[] = { "/my engines/go", network, "$HOME;", "*", "it's", "", "#1", NULL };
  g_auto (GStrv) command =
      qs_gtp_command_parse ("'/my engines/go' ~/net $HOME; * \"it's\" '' \\#1", NULL);
  g_autofree char *text = qs_gtp_command_format (words);
  g_auto (GStrv) again = qs_gtp_command_parse (text, NULL);

  g_assert_cmpstrv (command, words);
  g_assert_cmpstrv (again, words);
  g_assert_null (qs_gtp_command_parse (" ", NULL));

  g_autofree char *plain = qs_gtp_command_dup_name ((const char *const *) words);
  g_autofree char *on_host = qs_gtp_command_dup_name (
      (const char *[]){ "flatpak-spawn", "--host", "/opt/katago", "gtp", NULL });
  g_assert_cmpstr (plain, ==, "go");
  g_assert_cmpstr (on_host, ==, "katago");
  g_assert_null (qs_gtp_command_parse ("go 'on", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engines/is-told-only-what-is-new", test_is_told_only_what_is_new);
  g_test_add_func ("/engines/late-reply-is-dropped", test_late_reply_is_dropped);
  g_test_add_func ("/engines/refused-move-is-left-out", test_refused_move_is_left_out);
  g_test_add_func ("/engines/faults", test_faults);
  g_test_add_func ("/engines/silent", test_silent_engine_is_reported_and_restarted);
  g_test_add_func ("/engines/undo-gives-another-chance", test_undo_gives_another_chance);
  g_test_add_func ("/engines/clock-waits-for-a-late-reply", test_clock_waits_for_a_late_reply);
  g_test_add_func ("/engines/missing", test_missing);
  g_test_add_func ("/engines/list-keeps-its-order", test_list_keeps_its_order);
  g_test_add_func ("/engines/gnu-go", test_gnu_go);
  g_test_add_func ("/engines/commands", test_commands);
  return sandbox_run_tests ();
}
