#include "qs-online-games.h"

#include "qs-go-value.h"
#include "qs-record.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

#define MAX_REPLY_MEGABYTES 16
#define SITE "^\\s*(?:https?://)?(?:www\\.)?online-go\\.com/"
#define ID_AND_REST "/(\\d{1,18})(?:[/?#]\\S*)?\\s*$"
#define GAME_LINK SITE "(?:game(?:/view)?|api/v1/games)" ID_AND_REST
#define PLAYER_LINK SITE "(?:player|user/view)" ID_AND_REST

/* Returns 0 if @text does not match. */
static gint64
read_id (const char *link_pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (link_pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;

  g_autofree char *digits = g_match_info_fetch (match, 1);
  return g_ascii_strtoll (digits, NULL, 10);
}

gboolean
qs_online_games_is_link (const char *text)
{
  return read_id (GAME_LINK, text) != 0 || read_id (PLAYER_LINK, text) != 0;
}

static gboolean
import_reply (const QsOnlineGames *self, GBytes *reply, const char *origin, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (reply);

  return qs_library_import_add_stream (self->import, stream, origin, error) &&
         qs_library_import_flush (self->import, error);
}

gboolean
qs_online_games_fetch_archive (const QsOnlineGames *self, GError **error)
{
  g_autoptr (GBytes) reply =
      qs_web_get (self->web, self->address, QS_RECORD_MAX_BYTES >> 20, error);

  return reply != NULL && import_reply (self, reply, self->address, error);
}

/* The server's replies */

static gboolean
refuse_reply (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The server’s reply is not what Queenstone expects"));
  return FALSE;
}

/* Returns: (transfer full), or NULL on an error */
static JsonNode *
fetch_json (const QsOnlineGames *self, const char *address, GError **error)
{
  g_autoptr (GBytes) reply = qs_web_get (self->web, address, MAX_REPLY_MEGABYTES, error);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (reply == NULL)
    return NULL;
  if (!json_parser_load_from_data (parser, g_bytes_get_data (reply, NULL),
                                   (gssize) g_bytes_get_size (reply), NULL) ||
      json_parser_get_root (parser) == NULL) {
    refuse_reply (error);
    return NULL;
  }
  return json_node_copy (json_parser_get_root (parser));
}

/* These take a reply of any shape. What is missing, or of another type, is NULL or 0. */

static JsonNode *
get_member (JsonNode *node, const char *name, GType type)
{
  JsonNode *member = JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && json_node_get_value_type (member) == type ? member : NULL;
}

static gint64
get_id (JsonNode *node)
{
  JsonNode *member = get_member (node, "id", G_TYPE_INT64);

  return member != NULL ? json_node_get_int (member) : 0;
}

static const char *
get_text (JsonNode *node, const char *name)
{
  JsonNode *member = get_member (node, name, G_TYPE_STRING);

  return member != NULL ? json_node_get_string (member) : NULL;
}

static JsonArray *
get_results (JsonNode *page)
{
  JsonNode *member = get_member (page, "results", JSON_TYPE_ARRAY);

  return member != NULL ? json_node_get_array (member) : NULL;
}

static gboolean
has_ended (JsonNode *game)
{
  return get_text (game, "ended") != NULL;
}

/* Games */

static char *
dup_origin (const QsOnlineGames *self, gint64 id)
{
  return g_strdup_printf ("%s/game/%" G_GINT64_FORMAT, self->address, id);
}

static gboolean
import_game (const QsOnlineGames *self, GBytes *reply, const char *origin, GError **error)
{
  int n_failures = qs_library_import_count_failures (self->import);

  if (!import_reply (self, reply, origin, error))
    return FALSE;
  if (qs_library_import_count_failures (self->import) > n_failures)
    return TRUE;

  qs_library_begin (self->library);
  qs_sql_run (qs_library_get_sql (self->library), "REPLACE INTO fetched VALUES (?)",
              QS_SQL_VALUES (qs_sql_text (origin)));
  return qs_library_commit (self->library, error);
}

static gboolean
fetch_record (const QsOnlineGames *self, gint64 id, GError **error)
{
  g_autofree char *address =
      g_strdup_printf ("%s/api/v1/games/%" G_GINT64_FORMAT "/sgf", self->address, id);
  g_autofree char *origin = dup_origin (self, id);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) reply = qs_web_get (self->web, address, MAX_REPLY_MEGABYTES, &cause);

  if (reply != NULL)
    return import_game (self, reply, origin, error);

  /* One private or empty game is no reason to give up the others. */
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA)) {
    qs_library_import_add_failure (self->import, origin, cause);
    return TRUE;
  }
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
fetch_game (const QsOnlineGames *self, gint64 id, GError **error)
{
  g_autofree char *address =
      g_strdup_printf ("%s/api/v1/games/%" G_GINT64_FORMAT, self->address, id);
  g_autoptr (JsonNode) game = fetch_json (self, address, error);

  if (game == NULL)
    return FALSE;
  if (get_id (game) != id)
    return refuse_reply (error);
  if (has_ended (game))
    return fetch_record (self, id, error);

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
      _ ("That game is still being played, and the site forbids analysing it before it ends"));
  return FALSE;
}

/* Players */

static gboolean
was_fetched (const QsOnlineGames *self, gint64 id)
{
  g_autofree char *origin = dup_origin (self, id);

  return qs_sql_select_int (qs_library_get_sql (self->library),
                            "SELECT 1 FROM fetched WHERE address = ?",
                            QS_SQL_VALUES (qs_sql_text (origin)));
}

static gboolean
fetch_listed (const QsOnlineGames *self, JsonNode *page, GError **error)
{
  JsonArray *games = get_results (page);

  if (games == NULL)
    return refuse_reply (error);

  for (guint i = 0; i < json_array_get_length (games); i++) {
    JsonNode *game = json_array_get_element (games, i);
    gint64 id = get_id (game);

    if (id > 0 && has_ended (game) && !was_fetched (self, id) && !fetch_record (self, id, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
fetch_games_of (const QsOnlineGames *self, gint64 player, GError **error)
{
  g_autoptr (GHashTable) pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *list =
      g_strdup_printf ("%s/api/v1/players/%" G_GINT64_FORMAT "/games/", self->address, player);
  g_autofree char *query = g_strdup ("?ended__isnull=false&ordering=-ended&page_size=50");

  /* Only the query is taken from the next page's address, so that it cannot lead elsewhere. */
  while (query != NULL && g_hash_table_add (pages, g_strdup (query))) {
    g_autofree char *address = g_strconcat (list, query, NULL);
    g_autoptr (JsonNode) page = fetch_json (self, address, error);

    if (page == NULL || !fetch_listed (self, page, error))
      return FALSE;

    const char *next = get_text (page, "next");
    g_free (query);
    query = next != NULL ? g_strdup (strchr (next, '?')) : NULL;
  }
  return qs_sql_check (qs_library_get_sql (self->library), error);
}

/* Returns 0 on an error. */
static gint64
find_player (const QsOnlineGames *self, const char *name, char **user_name, GError **error)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);
  g_autofree char *address =
      g_strconcat (self->address, "/api/v1/players/?username=", escaped, NULL);
  g_autofree char *wanted_key = qs_go_fold_text (name);
  g_autoptr (JsonNode) page = fetch_json (self, address, error);

  if (page == NULL)
    return 0;

  JsonArray *players = get_results (page);
  if (players == NULL) {
    refuse_reply (error);
    return 0;
  }

  for (guint i = 0; i < json_array_get_length (players); i++) {
    JsonNode *player = json_array_get_element (players, i);
    const char *found = get_text (player, "username");
    g_autofree char *key = qs_go_fold_text (found != NULL ? found : "");

    if (g_str_equal (key, wanted_key) && get_id (player) > 0) {
      *user_name = g_strdup (found);
      return get_id (player);
    }
  }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("No player there is named “%s”"), name);
  return 0;
}

gboolean
qs_online_games_fetch (const QsOnlineGames *self, const char *wanted, char **user_name,
                       GError **error)
{
  g_return_val_if_fail (self != NULL && wanted != NULL && user_name != NULL, FALSE);

  g_autofree char *name = g_strstrip (g_strdup (wanted));
  gint64 game = read_id (GAME_LINK, wanted);
  gint64 player = read_id (PLAYER_LINK, wanted);

  if (game != 0)
    return fetch_game (self, game, error);
  if (player == 0 && (strstr (name, "://") != NULL || strstr (name, ".com/") != NULL)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("That is not the link of a game or a player on online-go.com"));
    return FALSE;
  }

  if (player == 0)
    player = find_player (self, name, user_name, error);
  return player != 0 && fetch_games_of (self, player, error);
}
