#include "qs-gtp-analysis-request.h"

#include <string.h>

#define DEFAULT_INTERVAL_SECONDS 1
#define MAX_CENTISECONDS 360000
#define N_RESTRICTION_WORDS 4

static gboolean
parse_interval (const char *text, double *seconds)
{
  guint64 centiseconds = 0;

  if (!g_ascii_string_to_unsigned (text, 10, 0, MAX_CENTISECONDS, &centiseconds, NULL))
    return FALSE;
  *seconds = (double) centiseconds / 100;
  return TRUE;
}

/* Lists one point, or the rectangle between two such as "A1:C3". */
static gboolean
list_points (const QsGtp *self, const char *text, QsBotRestriction *restriction)
{
  g_auto (GStrv) corners = g_strsplit (text, ":", 2);
  QsGoPoint a = qs_gtp_parse_vertex (self, corners[0]);
  QsGoPoint b = corners[1] != NULL ? qs_gtp_parse_vertex (self, corners[1]) : a;

  if (!qs_go_point_is_intersection (a) || !qs_go_point_is_intersection (b))
    return FALSE;

  QsGoRectangle rectangle = qs_go_rectangle_between (a, b);
  for (QsGoPoint point = rectangle.top_left; point <= rectangle.bottom_right; point++)
    if (qs_go_rectangle_contains (rectangle, point))
      restriction->listed[qs_bot_index_of (&self->game.setup, point)] = TRUE;
  return TRUE;
}

/* @words are "allow" or "avoid", a colour, moves with commas between them, and a depth. */
static gboolean
add_restriction (const QsGtp *self, char **words, QsGtpAnalysisRequest *request)
{
  for (int i = 0; i < N_RESTRICTION_WORDS; i++)
    if (words[i] == NULL)
      return FALSE;

  g_auto (GStrv) moves = g_strsplit (words[2], ",", -1);
  int pass = qs_bot_game_get_area (&self->game);
  QsBotRestriction restriction = {
    .kind = g_str_equal (words[0], "allow") ? QS_BOT_ALLOW : QS_BOT_AVOID,
    .color = qs_gtp_parse_color (words[1]),
  };

  if (restriction.color == QS_GO_EMPTY || !qs_gtp_parse_integer (words[3], &restriction.depth) ||
      restriction.depth < 1)
    return FALSE;

  for (char **move = moves; *move != NULL; move++) {
    if (g_ascii_strcasecmp (*move, "pass") == 0) {
      restriction.listed[pass] = TRUE;
    } else if (g_ascii_strcasecmp (*move, "resign") == 0) {
      if (restriction.kind == QS_BOT_AVOID)
        request->avoids_resigning[restriction.color] = TRUE;
    } else if (**move != '\0' && !list_points (self, *move, &restriction)) {
      return FALSE;
    }
  }

  /* Leela Zero's "allow" speaks only of the board, and KataGo's of the pass too. */
  if (restriction.kind == QS_BOT_ALLOW && !request->is_katago)
    restriction.listed[pass] = TRUE;
  g_array_append_val (request->restrictions, restriction);
  return TRUE;
}

/* Both engines refuse to give one colour points to allow and points to avoid. */
static gboolean
mixes_allow_and_avoid (const QsGtp *self, const GArray *restrictions, QsGoColor color)
{
  gboolean allows = FALSE;
  gboolean avoids_points = FALSE;

  for (guint i = 0; i < restrictions->len; i++) {
    const QsBotRestriction *restriction = &g_array_index (restrictions, QsBotRestriction, i);

    if (restriction->color != color)
      continue;
    if (restriction->kind == QS_BOT_ALLOW)
      allows = TRUE;
    else if (memchr (restriction->listed, TRUE, qs_bot_game_get_area (&self->game)) != NULL)
      avoids_points = TRUE;
  }
  return allows && avoids_points;
}

/* Returns how many of @words the option takes, or 0 if it is malformed. */
static int
read_option (const QsGtp *self, char **words, QsGtpAnalysisRequest *request)
{
  const char *key = words[0];
  const char *value = words[1];

  if (g_str_equal (key, "allow") || g_str_equal (key, "avoid"))
    return add_restriction (self, words, request) ? N_RESTRICTION_WORDS : 0;
  if (qs_gtp_parse_color (key) != QS_GO_EMPTY) {
    request->turn = qs_gtp_parse_color (key);
    return 1;
  }
  if (parse_interval (key, &request->interval_seconds))
    return 1;
  if (value == NULL)
    return 0;
  if (g_str_equal (key, "interval") && !parse_interval (value, &request->interval_seconds))
    return 0;
  if (g_str_equal (key, "ownership"))
    request->with_ownership = request->is_katago && g_str_equal (value, "true");

  /* Unknown options only shape the report, so it can do without them. */
  return 2;
}

const char *
qs_gtp_request_analysis (QsGtp *self, char **arguments, QsGtpAnalysisRequest request)
{
  g_autoptr (GArray) restrictions = g_array_new (FALSE, FALSE, sizeof (QsBotRestriction));

  request.restrictions = restrictions;
  request.interval_seconds = DEFAULT_INTERVAL_SECONDS;
  request.turn = qs_go_position_get_turn (self->game.position);

  while (*arguments != NULL) {
    int n_words = read_option (self, arguments, &request);

    if (n_words == 0)
      return QS_GTP_SYNTAX_ERROR;
    arguments += n_words;
  }
  QS_GO_FOREACH_PLAYER (color) {
    if (mixes_allow_and_avoid (self, restrictions, color))
      return "cannot both allow and avoid";
  }

  self->analysis = request;
  self->analysis.restrictions = g_steal_pointer (&restrictions);
  self->analysis.is_pending = TRUE;
  return NULL;
}
