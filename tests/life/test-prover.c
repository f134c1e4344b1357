/* The prover against a search that plays every fight to its end on a real board, with no bit sets,
 * no eyes and no zones. */
#include "qs-life-prover.h"

#define WIDTH 7
#define HEIGHT 5
#define N_FIGHTS 30
#define MOST_EMPTY_POINTS 6

typedef struct {
  QsLifePosition position;
  guint64 targets; /* A bit for each point in reading order. */
  int threats[QS_GO_N_COLORS];
} Fight;

/* Every position that can be reached, and where its moves lead. */
typedef struct {
  const QsLifeScene *scene;
  GHashTable *numbers;
  GArray *fights;
} Graph;

static guint64
get_bit (QsGoPoint point)
{
  return (guint64) 1 << (qs_go_point_row (point) * WIDTH + qs_go_point_column (point));
}

static guint
add_fight (Graph *graph, const Fight *fight)
{
  char *key = g_strdup_printf ("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %d %d %d %d",
                               fight->position.board.hash, fight->targets, fight->position.turn,
                               fight->position.ko, fight->threats[QS_GO_BLACK],
                               fight->threats[QS_GO_WHITE]);
  gpointer number = NULL;

  if (g_hash_table_lookup_extended (graph->numbers, key, NULL, &number)) {
    g_free (key);
    return GPOINTER_TO_UINT (number);
  }
  g_hash_table_insert (graph->numbers, key, GUINT_TO_POINTER (graph->fights->len));
  g_array_append_val (graph->fights, *fight);
  return graph->fights->len - 1;
}

static gboolean
play (Fight *fight, QsGoPoint point)
{
  if (point == fight->position.ko && fight->threats[fight->position.turn] > 0) {
    fight->threats[fight->position.turn]--;
    fight->position.ko = QS_GO_NO_POINT;
  }
  if (!qs_life_position_allows (&fight->position, point))
    return FALSE;

  qs_life_position_play (&fight->position, point);
  QS_LIFE_FOREACH_POINT (each, &fight->position.board) {
    if (qs_go_board_get (&fight->position.board, each) != QS_GO_WHITE)
      fight->targets &= ~get_bit (each);
  }
  return TRUE;
}

static GArray *
list_sequels (Graph *graph, guint number)
{
  Fight fight = g_array_index (graph->fights, Fight, number);
  GArray *sequels = g_array_new (FALSE, FALSE, sizeof (guint));

  for (QsGoPoint point = QS_GO_PASS;
       point < qs_go_board_get_end (&fight.position.board) && fight.targets != 0; point++) {
    Fight after = fight;

    if ((point == QS_GO_PASS || graph->scene->roles[point] == QS_LIFE_REGION) &&
        play (&after, point)) {
      guint sequel = add_fight (graph, &after);

      g_array_append_val (sequels, sequel);
    }
  }
  return sequels;
}

static gboolean
is_won_by_black (const Fight *fight, const GArray *sequels, const gboolean *is_won)
{
  guint n_won = 0;

  for (guint i = 0; i < sequels->len; i++)
    n_won += is_won[g_array_index (sequels, guint, i)];
  return fight->targets == 0 ||
         (fight->position.turn == QS_GO_BLACK ? n_won > 0 : n_won == sequels->len);
}

/* It works back from the captures, so that repetitions need no rule. */
static gboolean
black_captures (const QsLifeScene *scene, const Fight *start)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) fights = g_array_new (FALSE, FALSE, sizeof (Fight));
  g_autoptr (GPtrArray) sequels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Graph graph = { scene, numbers, fights };

  add_fight (&graph, start);
  for (guint number = 0; number < fights->len; number++)
    g_ptr_array_add (sequels, list_sequels (&graph, number));

  g_autofree gboolean *is_won = g_new0 (gboolean, fights->len + 1);
  for (gboolean has_changed = TRUE; has_changed;) {
    has_changed = FALSE;
    for (guint number = fights->len; number-- > 0;) {
      if (!is_won[number] && is_won_by_black (&g_array_index (fights, Fight, number),
                                              sequels->pdata[number], is_won)) {
        is_won[number] = TRUE;
        has_changed = TRUE;
      }
    }
  }
  return is_won[0];
}

/* White's one chain of targets goes round a room at the top edge, with holes in it. Black's wall
 * around that has two eyes below. The room is kept off the corner, where bent four has its own
 * rule. */
static gboolean
make_fight (GRand *random, Fight *fight, QsLifeScene *scene)
{
  static const char *const rows[HEIGHT] = { "Xo???oX", "XO???OX", "XOOOOOX", "XXXXXXX", ".X.X.XX" };
  QsGoBoard *board = &fight->position.board;
  QsLifeMap region = { 0 };
  QsLifeMap group = { 0 };
  QsGoGroup chain;
  int n_empty = 0;

  qs_go_board_init (board, WIDTH, HEIGHT);
  QS_LIFE_FOREACH_POINT (point, board) {
    char kind = rows[qs_go_point_row (point)][qs_go_point_column (point)];
    QsGoColor any = g_rand_boolean (random)
                        ? QS_GO_EMPTY
                        : g_rand_int_range (random, QS_GO_BLACK, QS_GO_OFF_BOARD);

    region.at[point] = kind != 'X' && kind != '.';
    group.at[point] = kind == 'O';
    if (kind == 'X' || kind == 'O')
      qs_go_board_set (board, point, kind == 'X' ? QS_GO_BLACK : QS_GO_WHITE);
    else if (kind != '.')
      qs_go_board_set (board, point, any);
    n_empty += region.at[point] && !qs_go_board_has_stone (board, point);
  }

  qs_life_scene_init (scene, board, QS_GO_WHITE, &group, &region);
  QS_LIFE_FOREACH_POINT (point, board) {
    if (scene->is_target[point])
      fight->targets |= get_bit (point);
    if (!qs_go_board_has_stone (board, point))
      continue;
    qs_go_board_find_group (board, point, &chain);
    if (chain.liberties.length == 0)
      return FALSE;
  }
  return n_empty <= MOST_EMPTY_POINTS;
}

static void
test_agrees_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree QsLifeArena *arena = g_new (QsLifeArena, 1);
  int n_wanted = g_test_thorough () ? 50 * N_FIGHTS : N_FIGHTS;
  int n_captured = 0;

  for (int n_fights = 0; n_fights < n_wanted;) {
    Fight fight = { .position.turn = g_rand_int_range (random, QS_GO_BLACK, QS_GO_OFF_BOARD) };
    QsLifeScene scene;

    if (!make_fight (random, &fight, &scene))
      continue;
    fight.threats[g_rand_int_range (random, QS_GO_EMPTY, QS_GO_OFF_BOARD)] = 1;
    qs_life_arena_init (arena, &scene, &fight.position.board);

    g_autoptr (QsLifeProver) prover = qs_life_prover_new (arena);
    QsLifeTerms terms = { .threats = { fight.threats[QS_GO_BLACK], fight.threats[QS_GO_WHITE] } };
    QsLifeState state = qs_life_arena_read (arena, &fight.position, terms);
    gboolean is_captured = black_captures (&scene, &fight);

    g_assert_cmpint (
        qs_life_prover_prove (prover, &state, (QsLifeBudget){ G_MAXUINT64, G_MAXINT64, NULL }), ==,
        is_captured ? QS_LIFE_ATTACKER : QS_LIFE_DEFENDER);
    n_captured += is_captured;
    n_fights++;
  }
  g_assert_cmpint (n_captured, >, n_wanted / 5);
  g_assert_cmpint (n_captured, <, n_wanted - n_wanted / 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/life/agrees-with-brute-force", test_agrees_with_brute_force);
  return g_test_run ();
}
