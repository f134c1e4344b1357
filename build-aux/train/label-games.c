/* One network plays itself, and another gives its opinion of the positions. Writes them to standard
 * output for samples.py. */
#include "self-play.h"

#include "qs-bot-dead.h"
#include "qs-bot-ending.h"
#include "qs-bot-network-loader.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#define HIDDEN_PAST_CHANCE 0.06
#define PASS_WEIGHT 3 /* Positions after a pass are few, and decide games. */

typedef struct {
  QsBotWorkspace *player;
  QsBotWorkspace *teacher; /* The player itself, if both are one file. */
  double share;            /* Of the positions, to be labelled as they are. */
  double count_share; /* Of the late ones, to be counted: people stop before a network would. */
  GRand *random;
  guint32 game;
} Labeller;

static void
consult (const Labeller *self, QsBotWorkspace *network, const QsBotGame *game,
         QsBotEvaluation *opinion)
{
  qs_bot_evaluate (network, game, g_rand_int_range (self->random, 0, QS_BOT_N_SYMMETRIES), opinion);
}

static void
write_part (gconstpointer part, gsize size)
{
  if (fwrite (part, size, 1, stdout) != 1) {
    perror ("label-games");
    exit (EXIT_FAILURE);
  }
}

/* samples.py has the layout. @known is the teacher's opinion, or NULL if it has not been asked. */
static void
write_sample (const Labeller *self, const QsBotGame *game, const QsBotEvaluation *known,
              gboolean is_count)
{
  guint32 labels[] = { self->game, qs_go_position_get_turn (game->position) == QS_GO_WHITE,
                       is_count };
  QsBotLegality legality;
  QsBotInputs inputs;
  QsBotEvaluation opinion;

  qs_bot_game_check_moves (game, &legality);
  qs_bot_inputs_fill (&inputs, &(QsBotHeader){ 0 }, game, &legality);
  if (known != NULL)
    opinion = *known;
  else
    consult (self, self->teacher, game, &opinion);

  /* A network of model version 8 has no use for the fields at their ends. */
  write_part (labels, sizeof labels);
  write_part (&inputs, offsetof (QsBotInputs, metadata));
  write_part (&opinion, offsetof (QsBotEvaluation, outcome_error));
}

static void
label_without_past (const Labeller *self, const QsBotGame *game)
{
  g_autoptr (QsGoPosition) position = qs_go_position_copy (game->position);

  qs_go_position_set_up (position, NULL, 0, qs_go_position_get_turn (position));
  write_sample (self, &(QsBotGame){ game->setup, position }, NULL, FALSE);
}

/* The question that the program asks in order to find dead stones. */
static void
label_count (const Labeller *self, const QsGoBoard *board, QsGoColor turn)
{
  QsBotGame game = qs_bot_game_for_scoring (self->player, board);
  g_autoptr (QsGoPosition) position = game.position;

  qs_go_position_set_up (position, NULL, 0, turn);
  write_sample (self, &game, NULL, TRUE);
}

static void
label_position (const Labeller *self, const QsBotGame *game, const QsBotEvaluation *players_opinion)
{
  gboolean follows_pass = qs_go_position_get_passes (game->position) > 0;

  if (happens (self->random, self->share * (follows_pass ? PASS_WEIGHT : 1)))
    write_sample (self, game, self->teacher == self->player ? players_opinion : NULL, FALSE);
  if (happens (self->random, self->share * HIDDEN_PAST_CHANCE))
    label_without_past (self, game);
  if (qs_bot_ending_is_near (game, players_opinion) && happens (self->random, self->count_share))
    label_count (self, qs_go_position_get_board (game->position),
                 g_rand_boolean (self->random) ? QS_GO_BLACK : QS_GO_WHITE);
}

static void
label_game (const Labeller *self)
{
  QsBotEvaluation opinion = { 0 };
  SelfPlay play;

  self_play_init (&play, self->random);
  do {
    consult (self, self->player, &play.game, &opinion);
    label_position (self, &play.game, &opinion);
  } while (self_play_advance (&play, &opinion));

  for (QsGoColor turn = QS_GO_BLACK; turn <= QS_GO_WHITE; turn++)
    label_count (self, qs_go_position_get_board (play.game.position), turn);
  self_play_clear (&play);
}

static QsBotNetwork *
load_network (const char *path)
{
  g_autoptr (GError) error = NULL;
  QsBotNetwork *network = qs_bot_network_load (path, (QsBotLoading){ 0 }, &error);

  if (network == NULL) {
    g_printerr ("%s: %s\n", path, error->message);
    exit (EXIT_FAILURE);
  }
  return network;
}

static gboolean
parse_share (const char *text, double *share)
{
  char *rest = NULL;

  *share = g_ascii_strtod (text, &rest);
  return rest != text && *rest == '\0' && *share >= 0 && *share <= 1;
}

int
main (int argc, char **argv)
{
  Labeller self = { 0 };
  guint64 first = 0;
  guint64 n_games = 0;

  if (argc != 7 || !parse_share (argv[3], &self.share) ||
      !parse_share (argv[4], &self.count_share) ||
      !g_ascii_string_to_unsigned (argv[5], 10, 0, G_MAXINT32, &first, NULL) ||
      !g_ascii_string_to_unsigned (argv[6], 10, 1, G_MAXINT32, &n_games, NULL)) {
    g_printerr ("Usage: label-games PLAYER TEACHER SHARE COUNT_SHARE FIRST_GAME N_GAMES > FILE\n"
                "The shares are from 0 to 1. A game's number is its seed.\n");
    return EXIT_FAILURE;
  }

  g_autoptr (QsBotNetwork) player_network = load_network (argv[1]);
  g_autoptr (QsBotNetwork) teacher_network = load_network (argv[2]);
  g_autoptr (QsBotWorkspace) player = qs_bot_workspace_new (player_network);
  g_autoptr (QsBotWorkspace) teacher = qs_bot_workspace_new (teacher_network);

  self.player = player;
  self.teacher = g_str_equal (argv[1], argv[2]) ? player : teacher;
  for (self.game = first; self.game < first + n_games; self.game++) {
    self.random = g_rand_new_with_seed (self.game);
    label_game (&self);
    g_rand_free (self.random);
  }
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
