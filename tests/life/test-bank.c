/* Our own problems, from the file that is the argument. */
#include "qs-bot-network-loader.h"
#include "qs-collection.h"
#include "qs-go-cursor.h"
#include "qs-go-problem.h"
#include "qs-go-reading.h"
#include "qs-go-transform.h"
#include "qs-life-proof.h"
#include "qs-life-task.h"
#include "qs-life-theme.h"

#define FEWEST_PROBLEMS 600
#define FEWEST_OF_A_KIND 20

static QsCollection *bank;

static void
test_themes_and_grades (void)
{
  guint n_of_theme[QS_LIFE_N_THEMES] = { 0 };
  guint n_of_grade[QS_LIFE_N_GRADES + 1] = { 0 };

  g_assert_cmpuint (bank->records->len, >=, FEWEST_PROBLEMS);
  for (guint i = 0; i < bank->records->len; i++) {
    QsLifeLabel label = qs_life_label_read (qs_collection_get (bank, i)->root);

    n_of_theme[label.theme]++;
    n_of_grade[label.grade]++;
  }
  g_assert_cmpuint (n_of_grade[0], ==, 0);
  for (int grade = 1; grade <= QS_LIFE_N_GRADES; grade++)
    g_assert_cmpuint (n_of_grade[grade], >=, FEWEST_OF_A_KIND);
  for (int theme = 0; theme < QS_LIFE_N_THEMES; theme++)
    g_assert_cmpuint (n_of_theme[theme], >=, FEWEST_OF_A_KIND);
}

/* The stones, from the corner of the rectangle that holds them. */
static char *
describe_stones (QsGoNode *root)
{
  g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (root);
  const QsGoBoard *board = qs_go_position_get_board (qs_go_cursor_get_position (cursor));
  GString *text = g_string_new (NULL);
  QsGoPoint first = QS_GO_NO_POINT;

  QS_LIFE_FOREACH_POINT (point, board) {
    if (!qs_go_board_has_stone (board, point))
      continue;
    first = first == QS_GO_NO_POINT ? point : first;
    g_string_append_printf (text, "%d%c", point - first,
                            qs_go_color_symbol (qs_go_board_get (board, point)));
  }
  return g_string_free (text, FALSE);
}

static void
test_none_is_a_mirror_or_shift_of_another (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < bank->records->len; i++) {
    QsGoNode *root = qs_collection_get (bank, i)->root;
    int size = qs_go_setup_from_root (root).width;
    g_autofree char *stones = describe_stones (root);

    g_assert_false (g_hash_table_contains (seen, stones));
    for (int view = 0; view < 8; view++) {
      g_hash_table_add (seen, describe_stones (root));
      qs_go_transform_tree ((QsGoTransform){ QS_GO_TRANSFORM_TURN, size, size }, root);
      if (view % 4 == 3)
        qs_go_transform_tree ((QsGoTransform){ QS_GO_TRANSFORM_MIRROR, size, size }, root);
    }
  }
}

static gboolean
is_marked (const QsGoNode *root, QsGoPoint point)
{
  const QsGoNode *move = qs_go_node_find_child (root, qs_go_move (QS_GO_BLACK, point));

  return move != NULL && qs_go_problem_is_good (move);
}

static void
check_tactics (const QsGoNode *root, const QsLifeTask *task)
{
  QS_LIFE_FOREACH_POINT (point, &task->first_board) {
    QsGoAttempt attempt = { task->first_board, qs_go_move (QS_GO_BLACK, point),
                            .goal = task->goal };

    if (qs_life_position_allows (&task->position, point))
      g_assert_cmpint (qs_go_goal_judge (&attempt).outcome, ==,
                       is_marked (root, point) ? QS_GO_OUTCOME_REACHED : QS_GO_OUTCOME_MISSED);
  }
}

static void
check_life (const QsBotNetwork *network, const QsGoNode *root, const QsLifeTask *task)
{
  QsLifeScene scene;

  qs_life_scene_find (&scene, &task->first_board, task->goal.target);

  g_autoptr (QsLifeIntuition) intuition =
      qs_life_intuition_new (network, &scene, &task->first_board);
  g_autoptr (QsLifeProof) proof = qs_life_proof_new (&scene, &task->first_board, intuition);
  QsLifeStatus wanted = scene.defender == QS_GO_BLACK ? QS_LIFE_SEKI : QS_LIFE_DEAD;

  QS_LIFE_FOREACH_POINT (point, &task->first_board) {
    if (scene.roles[point] == QS_LIFE_REGION && qs_life_position_allows (&task->position, point))
      g_assert_cmpint (qs_life_proof_reaches (proof, &task->position, point, QS_GO_BLACK, wanted),
                       ==, is_marked (root, point) ? QS_LIFE_YES : QS_LIFE_NO);
  }
}

static void
test_exactly_the_right_moves_are_marked (void)
{
  g_autoptr (QsBotNetwork) network = qs_bot_network_load (NULL, (QsBotLoading){ 0 }, NULL);

  for (guint i = 0; i < bank->records->len; i++) {
    QsGoNode *root = qs_collection_get (bank, i)->root;
    g_autoptr (QsGoCursor) cursor = qs_go_cursor_new_for_record (root);
    QsLifeTask task;

    g_test_message ("Problem %u", i + 1);
    qs_life_task_init (&task, root, qs_go_cursor_get_position (cursor));
    g_assert_nonnull (qs_go_problem_find_answer (root));
    if (task.goal.kind == QS_GO_GOAL_NONE)
      check_life (network, root, &task);
    else
      check_tactics (root, &task);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *text = NULL;

  g_test_init (&argc, &argv, NULL);
  g_assert_true (g_file_get_contents (argv[1], &text, NULL, NULL));

  g_autoptr (QsCollection) loaded = qs_collection_restore (text, NULL);
  bank = loaded;
  g_test_add_func ("/life/bank/themes-and-grades", test_themes_and_grades);
  g_test_add_func ("/life/bank/none-repeats", test_none_is_a_mirror_or_shift_of_another);
  g_test_add_func ("/life/bank/right-moves", test_exactly_the_right_moves_are_marked);
  return g_test_run ();
}
