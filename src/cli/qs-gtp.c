#include "qs-gtp.h"

#include "config.h"

static QsBotWorkspace *
new_workspace (const QsBotNetwork *network, guint n_threads)
{
  QsBotWorkspace *workspace = qs_bot_workspace_new (network);

  if (qs_bot_network_is_large (network))
    qs_bot_workspace_set_effort (workspace, (QsBotEffort){ .n_threads = n_threads });
  return workspace;
}

QsGtp *
qs_gtp_new (QsBotNetworks networks, guint n_threads, guint32 seed, QsBotPlayOptions options,
            QsGoRuleSet rule_set)
{
  QsGtp *self = g_new0 (QsGtp, 1);
  QsGoSetup setup = {
    .width = 19,
    .height = 19,
    .komi = qs_go_rules_suggest_komi (rule_set, 0),
    .rule_set = rule_set,
  };

  self->networks = networks;
  self->player = qs_bot_player_new (networks, n_threads, seed);
  self->raw_workspace =
      new_workspace (networks.large != NULL ? networks.large : networks.quick, n_threads);
  if (networks.human != NULL)
    self->human_workspace = new_workspace (networks.human, n_threads);
  self->options = options;
  self->name = "Queenstone";
  self->version = PACKAGE_VERSION;
  self->rule_set = rule_set;
  self->moves = g_array_new (FALSE, FALSE, sizeof (QsGtpMove));
  qs_gtp_start_game (self, setup);
  return self;
}

void
qs_gtp_free (QsGtp *self)
{
  qs_bot_player_free (self->player);
  qs_bot_workspace_free (self->raw_workspace);
  g_clear_pointer (&self->human_workspace, qs_bot_workspace_free);
  qs_go_position_free (self->game.position);
  g_array_unref (self->moves);
  g_free (self);
}

void
qs_gtp_start_game (QsGtp *self, QsGoSetup setup)
{
  g_clear_pointer (&self->game.position, qs_go_position_free);
  self->game.position = qs_go_position_new (setup.width, setup.height, setup.rule_set);
  self->game.setup = setup;
  self->game.setup.handicap = 0;
  self->game.setup.capture_goal = 0; /* A controller knows only ordinary Go. */
  self->placed_handicap = 0;
  self->is_from_setup = FALSE;
  g_array_set_size (self->moves, 0);
  qs_gtp_reset_clocks (self);
}

void
qs_gtp_reset_clocks (QsGtp *self)
{
  self->clocks[QS_GO_BLACK] = qs_go_clock_start (&self->timing);
  self->clocks[QS_GO_WHITE] = qs_go_clock_start (&self->timing);
}

/* Some controllers give a handicap as moves by Black, with or without White's passes between them.
 * Others set up a position by moves, which shows when somebody plays twice in a row after White has
 * begun. KataGo tells the two apart in the same way. */
static int
count_leading_black_stones (const QsGtp *self)
{
  QsGoColor last_mover = QS_GO_EMPTY;
  gboolean white_has_begun = FALSE;
  int count = 0;

  for (guint i = 0; i < self->moves->len; i++) {
    QsGoMove move = g_array_index (self->moves, QsGtpMove, i).move;

    if (white_has_begun && move.color == last_mover)
      return 0;
    if (move.color == QS_GO_WHITE && move.point != QS_GO_PASS)
      white_has_begun = TRUE;
    if (!white_has_begun && move.point != QS_GO_PASS)
      count++;
    last_mover = move.color;
  }
  return count;
}

void
qs_gtp_update_handicap (QsGtp *self)
{
  int n_stones = self->placed_handicap;

  if (!self->is_from_setup)
    n_stones += count_leading_black_stones (self);

  /* One stone is only the first move of an even game. */
  self->game.setup.handicap = n_stones >= 2 ? n_stones : self->placed_handicap;
}

void
qs_gtp_make_move (QsGtp *self, QsGoMove move, guint steps_before)
{
  QsGtpMove made = { .move = move, .steps_before = steps_before };

  g_array_append_val (self->moves, made);
  qs_go_position_play (self->game.position, move, NULL);
  qs_gtp_update_handicap (self);
}

QsGoColor
qs_gtp_parse_color (const char *text)
{
  if (g_ascii_strcasecmp (text, "b") == 0 || g_ascii_strcasecmp (text, "black") == 0)
    return QS_GO_BLACK;
  if (g_ascii_strcasecmp (text, "w") == 0 || g_ascii_strcasecmp (text, "white") == 0)
    return QS_GO_WHITE;
  return QS_GO_EMPTY;
}

gboolean
qs_gtp_parse_integer (const char *text, int *number)
{
  gint64 parsed = 0;
  gboolean ok = g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &parsed, NULL);

  *number = (int) parsed;
  return ok;
}

QsGoPoint
qs_gtp_parse_vertex (const QsGtp *self, const char *text)
{
  return qs_go_move_from_name (text, self->game.setup.width, self->game.setup.height);
}

void
qs_gtp_append_vertex (const QsGtp *self, QsGoPoint point, GString *reply)
{
  if (reply->len > 0)
    g_string_append_c (reply, ' ');
  g_string_append (reply, qs_go_move_name (point, self->game.setup.height).text);
}
