#include "qs-cli-library.h"
#include "qs-library-words.h"
#include "qs-pattern-search.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MAX_PATTERN_BYTES (1024 * 1024)
#define MAX_THREADS 256

typedef struct {
  char *folder;
  char *player;
  char *size;
  char *since;
  char *until;
  char *threads;
  gboolean json;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->folder);
  g_free (options->player);
  g_free (options->size);
  g_free (options->since);
  g_free (options->until);
  g_free (options->threads);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
read_pattern (const char *path, QsPattern *pattern, GError **error)
{
  g_autoptr (GString) bytes = qs_cli_read_input (path, MAX_PATTERN_BYTES, error);

  return bytes != NULL && qs_pattern_parse (pattern, bytes->str, bytes->len, error);
}

/* @size is left alone unless the options have one. */
static gboolean
read_numbers (const Options *options, QsPatternSearch *search, guint64 *size, GError **error)
{
  guint64 first_year = 0;
  guint64 last_year = 0;
  guint64 n_threads = g_get_num_processors ();

  if (!qs_cli_parse_number ("--size", options->size, QS_GO_MIN_SIZE, QS_GO_MAX_SIZE, size, error) ||
      !qs_cli_parse_number ("--since", options->since, 1, QS_PATTERN_N_YEARS, &first_year, error) ||
      !qs_cli_parse_number ("--until", options->until, 1, QS_PATTERN_N_YEARS, &last_year, error) ||
      !qs_cli_parse_number ("--threads", options->threads, 1, MAX_THREADS, &n_threads, error))
    return FALSE;

  search->first_year = (int) first_year;
  search->last_year = (int) last_year;
  search->n_threads = n_threads;
  return TRUE;
}

static void
set_score (JsonObject *object, const QsPatternScore *score)
{
  json_object_set_int_member (object, "games", score->n_games);
  json_object_set_int_member (object, "black_wins", score->n_wins[QS_GO_BLACK]);
  json_object_set_int_member (object, "white_wins", score->n_wins[QS_GO_WHITE]);
}

static void
print_json (const QsPatternResult *result, const GArray *continuations)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < continuations->len; i++) {
    const QsContinuation *continuation = &g_array_index (continuations, QsContinuation, i);
    QsGoPoint point = continuation->move.point;
    JsonObject *entry = json_object_new ();

    json_object_set_string_member (entry, "point", qs_go_point_to_sgf (point).text);
    set_score (entry, &continuation->score);
    json_object_set_int_member (entry, "by_black", result->next[QS_GO_BLACK][point].n_games);
    json_object_set_int_member (entry, "by_white", result->next[QS_GO_WHITE][point].n_games);
    json_array_add_object_element (array, entry);
  }
  set_score (object, &result->score);
  json_object_set_array_member (object, "continuations", array);
  qs_cli_print_json (object);
}

static void
print_score (const char *name, const QsPatternScore *score)
{
  printf ("%-4s %7u games, %u won by Black, %u by White\n", name, score->n_games,
          score->n_wins[QS_GO_BLACK], score->n_wins[QS_GO_WHITE]);
}

static void
print_text (const QsPatternResult *result, const GArray *continuations)
{
  print_score ("All", &result->score);
  for (guint i = 0; i < continuations->len; i++) {
    const QsContinuation *continuation = &g_array_index (continuations, QsContinuation, i);

    print_score (qs_go_point_to_sgf (continuation->move.point).text, &continuation->score);
  }
}

static QsExit
search_library (const Options *options, QsPatternSearch *search)
{
  g_autoptr (QsLibrary) library = qs_cli_open_library (options->folder, QS_LIBRARY_IF_PRESENT);
  if (library == NULL)
    return QS_EXIT_ERROR;

  g_autoptr (QsPatternIndex) index = qs_pattern_index_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *words =
      options->player != NULL ? qs_library_words_for_player (options->player, FALSE) : NULL;

  search->words = words;

  g_autoptr (QsPatternResult) result = qs_pattern_search_run (search, library, index, &error);
  if (result == NULL)
    return qs_cli_fail ("%s", error->message);

  g_autoptr (GArray) continuations = qs_pattern_result_list_continuations (result, FALSE);
  if (options->json)
    print_json (result, continuations);
  else
    print_text (result, continuations);
  return result->score.n_games > 0 ? QS_EXIT_DONE : QS_EXIT_NONE;
}

static QsExit
run (const QsCliCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    QS_CLI_PLAYER_OPTION (options.player),
    { "size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_ ("Only games on a board of this size"),
      "N" },
    { "since", 0, 0, G_OPTION_ARG_STRING, &options.since, N_ ("Only games from this year on"),
      "YEAR" },
    { "until", 0, 0, G_OPTION_ARG_STRING, &options.until, N_ ("Only games up to this year"),
      "YEAR" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &options.threads,
      N_ ("Use T threads; the default is one for each core"), "T" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print one JSON object"), NULL },
    QS_CLI_LIBRARY_OPTION (options.folder),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  QsPatternSearch search = { 0 };
  guint64 size = 0;

  if (!qs_cli_parse (command, entries, arguments, &error) ||
      !read_numbers (&options, &search, &size, &error))
    return qs_cli_fail_usage (error);
  if (!read_pattern ((*arguments)[1], &search.pattern, &error))
    return qs_cli_fail ("%s: %s", (*arguments)[1], error->message);

  if (size != 0) {
    search.pattern.board_width = (int) size;
    search.pattern.board_height = (int) size;
  }
  return search_library (&options, &search);
}

const QsCliCommand qs_cli_library_search = {
  .name = "library search",
  .operands = "PATTERN",
  .summary = N_ ("Count the games that have a pattern, and what was played next"),
  .run = run,
};
