#include "qs-bot-search.h"

#include "qs-bot-cache.h"
#include "qs-bot-report.h"

#include <math.h>

#define MAX_TREE_BYTES (256 * 1024 * 1024)
#define MAX_VISITS 100000000
#define MAX_DEPTH 400
#define MAX_REUSED_MOVES 4
#define WAIT_MICROSECONDS 100
#define EXPECTED_SCORE_SHARE 0.8 /* Of the root's mean score. */

typedef struct {
  QsBotSearch *search;
  QsBotWorkspace *workspace;
  QsBotGame game; /* Its own copy, to play moves on. */
  GRand *random;
  GThread *thread;
} Worker;

struct _QsBotSearch {
  QsBotCache *cache;
  Worker *workers;
  guint n_workers;

  GMutex mutex; /* Guards the tree, and is let go while the network runs. */
  QsBotNode *root;
  QsBotGame root_game;
  gsize tree_bytes;
  QsBotUtility utility;
  GArray *restrictions; /* Those that the tree was grown under. */

  QsBotObserver observer;
  guint max_visits;
  gint64 deadline;
  GCancellable *cancellable;
};

/* One visit */

static QsBotValue
evaluate (Worker *worker, QsBotEvaluation *evaluation)
{
  qs_bot_cache_evaluate (worker->search->cache, worker->workspace, &worker->game,
                         g_rand_int_range (worker->random, 0, QS_BOT_N_SYMMETRIES), evaluation);
  return (QsBotValue){
    .outcome = evaluation->win - evaluation->loss,
    .score = evaluation->score,
    .lead = evaluation->lead,
  };
}

/* A cycle has no result. Under territory rules dead stones stay on the board, and only the network
 * can tell them. */
static QsBotValue
evaluate_finished_game (Worker *worker)
{
  QsBotEvaluation evaluation;

  if (qs_go_position_is_in_cycle (worker->game.position))
    return (QsBotValue){ 0 };
  if (qs_go_rules_get (worker->game.setup.rule_set)->counts_territory)
    return evaluate (worker, &evaluation);

  double score = qs_bot_game_count (&worker->game);
  if (score == 0)
    return (QsBotValue){ 0 };
  return (QsBotValue){ .outcome = score > 0 ? 1 : -1, .score = score, .lead = score };
}

/* Plays down to a node without edges, and returns the length of the path. */
static int
descend (Worker *worker, QsBotNode **path)
{
  QsBotSearch *search = worker->search;
  QsBotNode *node = search->root;

  for (int length = 1;; length++) {
    path[length - 1] = node;
    node->n_in_flight++;
    if (node->n_edges == 0 || length == MAX_DEPTH)
      return length;

    QsGoColor turn = qs_go_position_get_turn (worker->game.position);
    QsBotEdge *edge = qs_bot_node_choose_visit (node, turn, search->utility);
    if (edge->node == NULL) {
      edge->node = qs_bot_node_new ();
      search->tree_bytes += sizeof (QsBotNode);
    }
    qs_go_position_play (worker->game.position, qs_go_move (turn, edge->point), NULL);
    node = edge->node;
  }
}

/* Is called with the lock held. Returns FALSE if another thread is evaluating the leaf. */
static gboolean
find_value (Worker *worker, QsBotNode *leaf, int depth, QsBotValue *value)
{
  QsBotSearch *search = worker->search;
  gboolean ends = leaf != search->root && (qs_go_position_get_passes (worker->game.position) >= 2 ||
                                           qs_go_position_is_in_cycle (worker->game.position));
  QsBotEvaluation evaluation;

  if (leaf->n_visits > 0 && leaf != search->root) {
    *value = qs_bot_node_get_mean (leaf);
    return TRUE;
  }
  if (leaf->n_in_flight > 1)
    return FALSE;

  g_mutex_unlock (&search->mutex);
  *value = ends ? evaluate_finished_game (worker) : evaluate (worker, &evaluation);
  if (!ends)
    qs_bot_restrictions_apply (search->restrictions, &worker->game, depth, &evaluation);
  g_mutex_lock (&search->mutex);

  if (!ends) {
    qs_bot_node_expand (leaf, &worker->game.setup, &evaluation);
    search->tree_bytes += leaf->n_edges * sizeof (QsBotEdge);
  }
  return TRUE;
}

/* Returns whether the tree grew. */
static gboolean
visit (Worker *worker)
{
  guint n_steps = qs_go_position_get_n_steps (worker->game.position);
  QsBotNode *path[MAX_DEPTH];
  int length = descend (worker, path);
  gboolean is_new = path[length - 1]->n_visits == 0;
  QsBotValue value;
  gboolean found = find_value (worker, path[length - 1], length - 1, &value);

  for (int i = 0; i < length; i++) {
    path[i]->n_in_flight--;
    if (found)
      qs_bot_node_add_visit (path[i], value);
  }
  qs_go_position_rewind (worker->game.position, n_steps);
  return found && is_new;
}

static gboolean
is_over (const QsBotSearch *self, gint64 deadline)
{
  return self->root->n_visits + self->root->n_in_flight >= self->max_visits ||
         self->tree_bytes > MAX_TREE_BYTES || g_get_monotonic_time () >= deadline ||
         g_cancellable_is_cancelled (self->cancellable);
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  QsBotSearch *search = worker->search;

  g_mutex_lock (&search->mutex);
  while (!is_over (search, search->deadline)) {
    /* Visits that cost nothing must not swamp those that are waiting for the network. */
    gboolean has_grown = visit (worker);
    gboolean should_wait = !has_grown && search->root->n_in_flight > 0;

    g_mutex_unlock (&search->mutex);
    if (should_wait)
      g_usleep (WAIT_MICROSECONDS);
    g_mutex_lock (&search->mutex);
  }
  g_mutex_unlock (&search->mutex);
  return NULL;
}

static void
work_until (QsBotSearch *self, gint64 deadline)
{
  self->deadline = deadline;
  for (guint i = 1; i < self->n_workers; i++)
    self->workers[i].thread = g_thread_new ("search", work, &self->workers[i]);
  work (&self->workers[0]);
  for (guint i = 1; i < self->n_workers; i++)
    g_thread_join (self->workers[i].thread);
}

static gint64
get_time_in (double seconds)
{
  return g_get_monotonic_time () + (gint64) (MIN (seconds, G_MAXINT) * G_USEC_PER_SEC);
}

/* Reports */

/* No visit may be in flight. */
static void
report (QsBotSearch *self, QsGoAnalysis *analysis)
{
  QsGoColor turn = qs_go_position_get_turn (self->root_game.position);
  QsBotEvaluation evaluation;

  qs_bot_report_tree (self->root, turn, self->utility, analysis);
  evaluate (&self->workers[0], &evaluation);
  for (int i = 0; i < qs_bot_game_get_area (&self->root_game); i++)
    analysis->ownership[i] =
        turn == QS_GO_WHITE ? evaluation.ownership[i] : -evaluation.ownership[i];
}

static void
work_and_report_until (QsBotSearch *self, gint64 deadline)
{
  QsGoAnalysis analysis;

  do {
    gint64 next_report = get_time_in (self->observer.interval_seconds);

    work_until (self, MIN (next_report, deadline));
    report (self, &analysis);
    self->observer.func (&analysis, self->observer.user_data);
  } while (!is_over (self, deadline));
}

/* Keeping the tree */

static void
copy_game (QsBotGame *to, const QsBotGame *from)
{
  g_clear_pointer (&to->position, qs_go_position_free);
  to->setup = from->setup;
  to->position = qs_go_position_copy (from->position);
}

static QsBotNode **
find_child (QsBotNode *node, QsGoPoint point)
{
  for (int i = 0; i < node->n_edges; i++)
    if (node->edges[i].point == point && node->edges[i].node != NULL)
      return &node->edges[i].node;
  return NULL;
}

/* Takes out the part of the tree that @game has gone on to, if there is one. */
static QsBotNode *
take_subtree (QsBotSearch *self, const QsBotGame *game)
{
  QsGoPosition *old = self->root_game.position;
  QsBotNode **link = &self->root;

  if (old == NULL || !qs_go_setup_equal (&self->root_game.setup, &game->setup))
    return NULL;

  gint64 n_moves =
      (gint64) qs_go_position_get_n_steps (game->position) - qs_go_position_get_n_steps (old);
  if (n_moves < 0 || n_moves > MAX_REUSED_MOVES)
    return NULL;

  /* The depth of a restriction counts from the root. */
  if (n_moves > 0 && self->restrictions != NULL)
    return NULL;
  for (int age = (int) n_moves - 1; age >= 0; age--) {
    QsGoMove move = qs_go_position_recall_move (game->position, age);

    if (move.color != qs_go_position_get_turn (old))
      return NULL;
    link = find_child (*link, move.point);
    if (link == NULL)
      return NULL;
    qs_go_position_play (old, move, NULL);
  }

  if ((*link)->n_edges == 0 || !qs_go_position_equal (old, game->position))
    return NULL;
  return g_steal_pointer (link);
}

static void
move_root (QsBotSearch *self, const QsBotGame *game)
{
  QsBotNode *subtree = take_subtree (self, game);

  g_clear_pointer (&self->root, qs_bot_node_free);
  self->root = subtree != NULL ? subtree : qs_bot_node_new ();
  self->tree_bytes = qs_bot_node_measure (self->root);
  copy_game (&self->root_game, game);
  for (guint i = 0; i < self->n_workers; i++)
    copy_game (&self->workers[i].game, game);

  if (subtree == NULL) {
    g_mutex_lock (&self->mutex);
    visit (&self->workers[0]);
    g_mutex_unlock (&self->mutex);
  }
  self->utility.expected_score = EXPECTED_SCORE_SHARE * qs_bot_node_get_mean (self->root).score;
  self->utility.scale = sqrt (qs_bot_game_get_area (game));
}

QsBotSearch *
qs_bot_search_new (const QsBotNetwork *network, guint n_threads, guint32 seed)
{
  g_return_val_if_fail (network != NULL, NULL);
  g_return_val_if_fail (n_threads > 0, NULL);

  QsBotSearch *self = g_new0 (QsBotSearch, 1);

  g_mutex_init (&self->mutex);
  self->cache = qs_bot_cache_new ();
  self->n_workers = n_threads;
  self->workers = g_new (Worker, n_threads);
  for (guint i = 0; i < n_threads; i++)
    self->workers[i] = (Worker){
      .search = self,
      .workspace = qs_bot_workspace_new (network),
      .random = g_rand_new_with_seed (seed + i),
    };
  return self;
}

void
qs_bot_search_free (QsBotSearch *self)
{
  for (guint i = 0; i < self->n_workers; i++) {
    qs_bot_workspace_free (self->workers[i].workspace);
    g_clear_pointer (&self->workers[i].game.position, qs_go_position_free);
    g_rand_free (self->workers[i].random);
  }
  g_free (self->workers);
  g_clear_pointer (&self->root, qs_bot_node_free);
  g_clear_pointer (&self->root_game.position, qs_go_position_free);
  g_clear_pointer (&self->restrictions, g_array_unref);
  qs_bot_cache_free (self->cache);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

void
qs_bot_search_set_restrictions (QsBotSearch *self, GArray *restrictions)
{
  g_return_if_fail (self != NULL);

  if (qs_bot_restrictions_equal (self->restrictions, restrictions))
    return;

  g_clear_pointer (&self->restrictions, g_array_unref);
  if (restrictions != NULL && restrictions->len > 0)
    self->restrictions = g_array_copy (restrictions);
  g_clear_pointer (&self->root, qs_bot_node_free);
  g_clear_pointer (&self->root_game.position, qs_go_position_free);
}

void
qs_bot_search_set_observer (QsBotSearch *self, QsBotObserver observer)
{
  g_return_if_fail (self != NULL);

  self->observer = observer;
}

QsBotChoice
qs_bot_search_run (QsBotSearch *self, const QsBotGame *game, QsBotLimits limits,
                   GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL, (QsBotChoice){ .point = QS_GO_PASS });
  g_return_val_if_fail (MAX (game->setup.width, game->setup.height) <= QS_BOT_MAX_SIZE,
                        (QsBotChoice){ .point = QS_GO_PASS });

  QsGoColor turn = qs_go_position_get_turn (game->position);
  gint64 deadline = get_time_in (limits.seconds);

  self->max_visits = MIN (limits.visits, MAX_VISITS);
  self->cancellable = cancellable;
  move_root (self, game);

  if (self->observer.func != NULL)
    work_and_report_until (self, deadline);
  else
    work_until (self, deadline);

  const QsBotEdge *edge = qs_bot_node_choose_move (self->root, turn, self->utility);
  QsBotValue value = qs_bot_node_get_mean (edge->node != NULL ? edge->node : self->root);
  double sign = turn == QS_GO_WHITE ? 1 : -1;
  return (QsBotChoice){
    .point = edge->point,
    .win_rate = (1 + sign * value.outcome) / 2,
    .score = sign * value.score,
    .n_visits = self->root->n_visits,
  };
}

void
qs_bot_search_analyse (QsBotSearch *self, const QsBotGame *game, QsBotLimits limits,
                       GCancellable *cancellable, QsGoAnalysis *analysis)
{
  g_return_if_fail (self != NULL && analysis != NULL);
  g_return_if_fail (MAX (game->setup.width, game->setup.height) <= QS_BOT_MAX_SIZE);

  g_autoptr (QsGoPosition) position = qs_go_position_copy (game->position);
  QsBotGame open_game = { .setup = game->setup, .position = position };
  QsGoColor turn = qs_go_position_get_turn (position);

  /* People pass with dead stones on the board, which the search would count as alive. */
  if (qs_go_position_get_passes (position) > 0)
    qs_go_position_set_up (position, NULL, 0, turn);

  qs_bot_search_run (self, &open_game, limits, cancellable);
  report (self, analysis);
}
