#include "qs-go-game-branches.h"
#include "qs-go-game-properties.h"
#include "sample.h"

#define N_SEEDS 40

#define assert_record(game, expected) assert_tree (qs_go_game_get_root (game), expected)

static QsGoGame *
open_game (const char *text)
{
  g_autoptr (QsCollection) collection = parse_sample (text);

  return qs_go_game_new_for_record (collection, 0);
}

/* Also checks that it is one step of undo, which restores every byte. */
static void
assert_transformed (const char *text, QsGoTransformKind kind, const char *expected)
{
  g_autoptr (QsGoGame) game = open_game (text);
  g_autofree char *before = write_briefly (qs_go_game_get_root (game));

  qs_go_game_transform (game, kind);
  assert_record (game, expected);
  qs_go_game_undo (game);
  assert_record (game, before);
  g_assert_false (qs_go_game_can_undo (game));
  qs_go_game_redo (game);
  assert_record (game, expected);
}

static void
test_points (void)
{
  const char *text = "(;SZ[5:3]AB[aa:ba]VW[aa:cb]DD[](;B[ea]LB[ab:aa]AR[ca:aa]C[aa];W[])"
                     "(;B[bc]TR[bc]XX[aa]QSA[1 9 2.5 0.750 aa pass eb]))";

  assert_transformed (text, QS_GO_TRANSFORM_TURN,
                      "(;SZ[3:5]AB[ca:cb]VW[ba:cc]DD[](;B[ce]LB[ba:aa]AR[cc:ca]C[aa];W[])"
                      "(;B[ab]TR[ab]XX[aa]QSA[1 9 2.5 0.750 ca pass be]))");
  assert_transformed (text, QS_GO_TRANSFORM_MIRROR,
                      "(;SZ[5:3]AB[da:ea]VW[ca:eb]DD[](;B[aa]LB[eb:aa]AR[ca:ea]C[aa];W[])"
                      "(;B[dc]TR[dc]XX[aa]QSA[1 9 2.5 0.750 ea pass ab]))");
}

static void
test_off_the_board (void)
{
  QsGoTransform turn = { .kind = QS_GO_TRANSFORM_TURN, .width = 3, .height = 5 };

  /* Left alone, it would be on the turned board. */
  g_assert_cmpint (qs_go_point_row (qs_go_transform_point (turn, qs_go_point (4, 1))), >=, 3);
  assert_transformed ("(;SZ[5]VW[da:zb])", QS_GO_TRANSFORM_MIRROR, "(;SZ[5]VW[aa:bb])");
}

static void
test_colors (void)
{
  static const char *const cases[][2] = {
    { "(;SZ[9]KM[6.5]PB[Ann]BR[3k]PW[Ben]WT[Club]RE[W+R];B[aa]BL[30]OB[2]GB[1]V[+3];W[bb]"
      "TB[cc]TE[1]QSA[1 9 -2.5 0.250 aa])",
      "(;SZ[9]KM[-6.5]PW[Ann]WR[3k]PB[Ben]BT[Club]RE[B+R];W[aa]WL[30]OW[2]GW[1]V[-3];B[bb]"
      "TW[cc]TE[1]QSA[1 9 2.5 0.750 aa])" },
    { "(;SZ[9]AB[aa]AW[bb]PL[W]RE[0])", "(;SZ[9]AW[aa]AB[bb]PL[B]RE[0])" },
    { "(;SZ[9]AB[aa]AW[bb])", "(;SZ[9]AW[aa]AB[bb]PL[W])" },
    { "(;SZ[9]RU[Chinese]HA[2]KM[0.5]AB[cc][gg];W[ee])",
      "(;SZ[9]RU[Chinese]KM[-2.5]AW[cc][gg];B[ee])" },
    { "(;SZ[9]RU[Chinese]KM[-2.5]AW[cc][gg];B[ee])", "(;SZ[9]RU[Chinese]KM[0.5]AB[cc][gg];W[ee])" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_transformed (cases[i][0], QS_GO_TRANSFORM_SWAP_COLORS, cases[i][1]);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_ratings_written_later (void)
{
  g_autoptr (QsGoGame) game = open_game ("(;SZ[5:3];B[aa])");
  QsGoRating rating = { .visits = 9,
                        .lead = 4,
                        .win_rate = 0.75F,
                        .best = { .length = 1, .points = { qs_go_point (0, 0) } } };
  guint n_signals = 0;

  g_signal_connect_swapped (game, "record-transformed", G_CALLBACK (count_cb), &n_signals);
  qs_go_game_set_text (game, "C", "x", FALSE);
  qs_go_game_transform (game, QS_GO_TRANSFORM_TURN);
  qs_go_game_transform (game, QS_GO_TRANSFORM_SWAP_COLORS);
  qs_go_game_rate_node (game, (QsGoNode *) qs_go_game_get_root (game), &rating);
  while (qs_go_game_can_undo (game))
    qs_go_game_undo (game);
  assert_record (game, "(;SZ[5:3]QSA[1 9 -4.0 0.250 ac];B[aa])");
  while (qs_go_game_can_redo (game))
    qs_go_game_redo (game);
  assert_record (game, "(;SZ[3:5]C[x]QSA[1 9 4.0 0.750 aa];W[ca])");
  g_assert_cmpuint (n_signals, ==, 6);
}

static QsGoGame *
make_random_game (GRand *random)
{
  int width = g_rand_int_range (random, 2, 9);
  int height = g_rand_int_range (random, 2, 9);
  g_autofree char *text = g_strdup_printf ("(;SZ[%d:%d]KM[5.5]PL[B])", width, height);
  QsGoGame *game = open_game (text);

  for (int i = 0; i < 80; i++) {
    QsGoPoint point =
        qs_go_point (g_rand_int_range (random, 0, width), g_rand_int_range (random, 0, height));

    if (i % 25 == 24)
      qs_go_game_go_to_depth (game, qs_go_game_get_depth (game) / 2);
    else if (i % 11 == 10)
      qs_go_game_set_stone (game, point, g_rand_int_range (random, QS_GO_EMPTY, QS_GO_OFF_BOARD));
    else if (i % 3 == 0)
      qs_go_game_set_mark (game, point, g_rand_int_range (random, 1, QS_GO_MARK_LABEL + 1), "a");
    else
      qs_go_game_play (game, point, NULL);
  }
  return game;
}

/* The rules know no direction and no colour, so playing the new record gives the new position. */
static void
assert_position_follows (QsGoGame *game, QsGoTransformKind kind)
{
  QsGoBoard old = *qs_go_game_get_board (game);
  QsGoColor turn = qs_go_game_get_turn (game);
  g_autoptr (QsGoMarkup) old_markup = qs_go_markup_new (qs_go_game_get_node (game), &old);
  gboolean swaps = kind == QS_GO_TRANSFORM_SWAP_COLORS;

  qs_go_game_transform (game, kind);

  const QsGoBoard *board = qs_go_game_get_board (game);
  g_autoptr (QsGoMarkup) markup = qs_go_markup_new (qs_go_game_get_node (game), board);

  g_assert_cmpint (qs_go_game_get_turn (game), ==, swaps ? qs_go_opponent (turn) : turn);
  for (int row = 0; row < old.height; row++) {
    for (int column = 0; column < old.width; column++) {
      QsGoPoint from = qs_go_point (column, row);
      QsGoPoint to = from;
      QsGoColor color = qs_go_board_get (&old, from);

      if (kind == QS_GO_TRANSFORM_TURN)
        to = qs_go_point (old.height - 1 - row, column);
      else if (kind == QS_GO_TRANSFORM_MIRROR)
        to = qs_go_point (old.width - 1 - column, row);
      else if (color != QS_GO_EMPTY)
        color = qs_go_opponent (color);
      g_assert_cmpint (qs_go_board_get (board, to), ==, color);
      if (!swaps)
        g_assert_cmpint (markup->marks[to], ==, old_markup->marks[from]);
    }
  }
}

static void
test_random_records (void)
{
  static const struct {
    QsGoTransformKind kind;
    int order;
  } transforms[] = {
    { .kind = QS_GO_TRANSFORM_TURN, .order = 4 },
    { .kind = QS_GO_TRANSFORM_MIRROR, .order = 2 },
    { .kind = QS_GO_TRANSFORM_SWAP_COLORS, .order = 2 },
  };

  for (guint seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (QsGoGame) game = make_random_game (random);
    g_autofree char *original = write_briefly (qs_go_game_get_root (game));

    for (gsize i = 0; i < G_N_ELEMENTS (transforms); i++) {
      for (int n = 0; n < transforms[i].order; n++)
        assert_position_follows (game, transforms[i].kind);
      assert_record (game, original);
    }

    /* A branch that is out of the record meanwhile must come back the right way round. */
    guint revision = qs_go_game_get_revision (game);
    for (int n = 0; n < 6; n++) {
      if (n % 2 == 0 && qs_go_game_get_depth (game) > 0)
        qs_go_game_delete_branch (game);
      qs_go_game_transform (game, transforms[g_rand_int_range (random, 0, 3)].kind);
    }
    while (qs_go_game_get_revision (game) != revision)
      qs_go_game_undo (game);
    assert_record (game, original);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/transforms/points", test_points);
  g_test_add_func ("/transforms/off-the-board", test_off_the_board);
  g_test_add_func ("/transforms/colors", test_colors);
  g_test_add_func ("/transforms/ratings-written-later", test_ratings_written_later);
  g_test_add_func ("/transforms/random-records", test_random_records);
  return g_test_run ();
}
