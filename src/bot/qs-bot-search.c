#include "qs-bot-search.h"

#include "qs-bot-cache.h"
#include "qs-bot-report.h"

#include <math.h>
#include <string.h>

#define MAX_TREE_BYTES (256 * 1024 * 1024)
#define MAX_VISITS 100000000
#define MAX_DEPTH 400
#define MAX_REUSED_MOVES 4
#define WAIT_MICROSECONDS 100
#define VISITS_PER_BATCHED_VISIT 4
#define EXPECTED_SCORE_SHARE 0.8 /* Of the root's mean score. */

typedef struct {
  QsBotGame game; /* Its own copy, to play moves on. */
  QsBotNode *path[MAX_DEPTH];
  int length;
  QsBotQuery query;
} Visit;

typedef struct {
  QsBotSearch *search;
  QsBotWorkspace *workspace;
  Visit visits[QS_BOT_MAX_BATCH];
  GRand *random;
  GThread *thread;
} Worker;

struct _QsBotSearch {
  QsBotCache *cache;
  Worker *workers;
  guint n_workers;
  gboolean is_large;
  QsBotRefinements refinements;

  GMutex mutex; /* Guards the tree, and is let go while the network runs. */
  QsBotNode *root;
  QsBotGame root_game;
  gsize tree_bytes;
  QsBotUtility utility;
  GArray *restrictions; /* Those that the tree was grown under. */

  QsBotObserver observer;
  float ownership[QS_BOT_MAX_AREA]; /* At the root, for the side to move. */
  guint max_visits;
  gint64 deadline;
  gint64 strict_deadline; /* At which even the network is stopped; or 0. */
  GCancellable *cancellable;
};

/* One visit */

/* Plays down to a node without edges. */
static void
descend (QsBotSearch *search, Visit *visit)
{
  QsBotNode *node = search->root;

  for (visit->length = 1;; visit->length++) {
    visit->path[visit->length - 1] = node;
    node->n_in_flight++;
    if (node->n_edges == 0 || visit->length == MAX_DEPTH)
      return;

    QsGoColor turn = qs_go_position_get_turn (visit->game.position);
    QsBotEdge *edge = qs_bot_node_choose_visit (node, turn, search->utility);
    if (edge->node == NULL) {
      edge->node = qs_bot_node_new ();
      search->tree_bytes += sizeof (QsBotNode);
    }
    qs_go_position_play (visit->game.position, qs_go_move (turn, edge->point), NULL);
    node = edge->node;
  }
}

static QsBotNode *
get_leaf (const Visit *visit)
{
  return visit->path[visit->length - 1];
}

static gboolean
ends_game (const Visit *visit)
{
  return visit->length > 1 && (qs_go_position_get_passes (visit->game.position) >= 2 ||
                               qs_go_position_is_in_cycle (visit->game.position));
}

/* Under territory rules dead stones stay on the board, and only the network can tell them. */
static gboolean
needs_network (const Visit *visit)
{
  return !ends_game (visit) || (qs_go_rules_get (visit->game.setup.rule_set)->counts_territory &&
                                !qs_go_position_is_in_cycle (visit->game.position));
}

/* A cycle has no result. */
static void
count_finished_game (const QsBotGame *game, QsBotEvaluation *evaluation)
{
  float score = qs_go_position_is_in_cycle (game->position) ? 0 : (float) qs_bot_game_count (game);

  *evaluation = (QsBotEvaluation){
    .win = score > 0 ? 1 : 0,
    .loss = score < 0 ? 1 : 0,
    .score = score,
    .lead = score,
  };
}

static void
prepare_query (Worker *worker, Visit *visit, gboolean is_root)
{
  qs_bot_query_init (&visit->query, &visit->game,
                     g_rand_int_range (worker->random, 0, QS_BOT_N_SYMMETRIES));
  if (!(worker->search->refinements & QS_BOT_REFINE_BY_OPTIMISM))
    visit->query.optimism = 0;
  else if (!is_root)
    visit->query.optimism = 1;
}

/* Is called without the lock. Returns FALSE if the network has given up. */
static gboolean
evaluate_leaves (Worker *worker, int count)
{
  QsBotQuery *queries[QS_BOT_MAX_BATCH] = { NULL };
  int n_queries = 0;

  for (Visit *visit = worker->visits; visit < worker->visits + count; visit++) {
    if (needs_network (visit)) {
      prepare_query (worker, visit, visit->length == 1);
      queries[n_queries++] = &visit->query;
    } else {
      count_finished_game (&visit->game, &visit->query.evaluation);
    }
  }
  if (!qs_bot_cache_answer (worker->search->cache, worker->workspace, queries, n_queries))
    return FALSE;

  for (Visit *visit = worker->visits; visit < worker->visits + count; visit++)
    if (!ends_game (visit))
      qs_bot_restrictions_apply (worker->search->restrictions, &visit->game, visit->length - 1,
                                 &visit->query.evaluation);
  return TRUE;
}

static void
back_up (const Visit *visit, QsBotValue value, double weight)
{
  for (int i = 0; i < visit->length; i++)
    qs_bot_node_add_visit (visit->path[i], value, weight);
}

static void
grow_leaf (QsBotSearch *search, const Visit *visit)
{
  const QsBotEvaluation *evaluation = &visit->query.evaluation;
  gboolean is_weighed = search->refinements & QS_BOT_REFINE_BY_UNCERTAINTY;
  QsBotValue value = {
    .outcome = evaluation->win - evaluation->loss,
    .score = evaluation->score,
    .lead = evaluation->lead,
  };

  if (!ends_game (visit)) {
    qs_bot_node_expand (get_leaf (visit), &visit->game.setup, evaluation);
    search->tree_bytes += get_leaf (visit)->n_edges * sizeof (QsBotEdge);
  }
  back_up (visit, value, is_weighed ? qs_bot_weigh_evaluation (evaluation, search->utility) : 1);
}

static void
end_visit (QsBotSearch *search, Visit *visit)
{
  for (int i = 0; i < visit->length; i++)
    visit->path[i]->n_in_flight--;
  qs_go_position_rewind (visit->game.position,
                         qs_go_position_get_n_steps (search->root_game.position));
}

/* Returns whether it has come to a new leaf that nobody else is evaluating. Otherwise the visit has
 * ended, and a finished game has been backed up once more. */
static gboolean
begin_visit (QsBotSearch *search, Visit *visit)
{
  descend (search, visit);

  const QsBotNode *leaf = get_leaf (visit);
  if (leaf->n_visits == 0 && leaf->n_in_flight == 1)
    return TRUE;
  if (leaf->n_visits > 0)
    back_up (visit, qs_bot_node_get_mean (leaf), leaf->weight / leaf->n_visits);
  end_visit (search, visit);
  return FALSE;
}

/* Makes up to @most visits, with one pass of the network. Is called with the lock held, and returns
 * whether the tree grew. */
static gboolean
visit_batch (Worker *worker, int most)
{
  QsBotSearch *search = worker->search;
  int count = 0;

  while (count < most && begin_visit (search, &worker->visits[count]))
    count++;
  if (count == 0)
    return FALSE;

  g_mutex_unlock (&search->mutex);
  gboolean are_evaluated = evaluate_leaves (worker, count);
  g_mutex_lock (&search->mutex);

  for (int i = 0; i < count; i++) {
    if (are_evaluated)
      grow_leaf (search, &worker->visits[i]);
    end_visit (search, &worker->visits[i]);
  }
  return are_evaluated;
}

/* Many visits */

/* A batch chooses its leaves blindly, so it pays only where reading the weights takes long, and
 * must stay small beside the tree. */
static int
choose_batch_size (const QsBotSearch *self)
{
  const QsGoSetup *setup = &self->root_game.setup;
  guint n_left = self->max_visits - self->root->n_visits - self->root->n_in_flight;
  guint most = MIN (n_left, 1 + self->root->n_visits / self->n_workers / VISITS_PER_BATCHED_VISIT);

  return self->is_large ? MIN ((int) most, qs_bot_count_batch (setup->width, setup->height)) : 1;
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
  QsBotEffort effort = { .deadline = search->strict_deadline, .cancellable = search->cancellable };

  qs_bot_workspace_set_effort (worker->workspace, effort);
  g_mutex_lock (&search->mutex);
  while (!is_over (search, search->deadline)) {
    /* Visits that cost nothing must not swamp those that are waiting for the network. */
    gboolean has_grown = visit_batch (worker, choose_batch_size (search));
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

/* The root is evaluated alone, so a large network shares that among the threads. */
static Worker *
prepare_for_root (QsBotSearch *self)
{
  QsBotEffort effort = { .n_threads = self->is_large ? self->n_workers : 1,
                         .deadline = self->strict_deadline };

  qs_bot_workspace_set_effort (self->workers[0].workspace, effort);
  return &self->workers[0];
}

/* Reports */

/* The tree keeps no ownership, so the root is asked again. No visit may be in flight. */
static void
find_ownership (QsBotSearch *self)
{
  float sign = qs_go_position_get_turn (self->root_game.position) == QS_GO_WHITE ? 1 : -1;
  Worker *worker = prepare_for_root (self);
  QsBotQuery *query = &worker->visits[0].query;

  prepare_query (worker, &worker->visits[0], TRUE);

  gboolean is_in_time = qs_bot_cache_answer (self->cache, worker->workspace, &query, 1);
  memset (self->ownership, 0, sizeof self->ownership);
  for (int i = 0; is_in_time && i < qs_bot_game_get_area (&self->root_game); i++)
    self->ownership[i] = sign * query->evaluation.ownership[i];
}

static void
report (const QsBotSearch *self, QsGoAnalysis *analysis)
{
  qs_bot_report_tree (self->root, qs_go_position_get_turn (self->root_game.position), self->utility,
                      analysis);
  memcpy (analysis->ownership, self->ownership, sizeof self->ownership);
}

static void
work_and_report_until (QsBotSearch *self, gint64 deadline)
{
  QsGoAnalysis analysis;

  find_ownership (self);
  do {
    gint64 next_report = qs_bot_get_time_in (self->observer.interval_seconds);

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

/* Returns FALSE if there was no time to evaluate it. */
static gboolean
move_root (QsBotSearch *self, const QsBotGame *game)
{
  QsBotNode *subtree = take_subtree (self, game);

  g_clear_pointer (&self->root, qs_bot_node_free);
  self->root = subtree != NULL ? subtree : qs_bot_node_new ();
  self->tree_bytes = qs_bot_node_measure (self->root);
  copy_game (&self->root_game, game);
  for (guint i = 0; i < self->n_workers; i++)
    for (int j = 0; j < (self->is_large ? QS_BOT_MAX_BATCH : 1); j++)
      copy_game (&self->workers[i].visits[j].game, game);

  self->utility.scale = sqrt (qs_bot_game_get_area (game));
  if (subtree == NULL) {
    g_mutex_lock (&self->mutex);
    visit_batch (prepare_for_root (self), 1);
    g_mutex_unlock (&self->mutex);
  }
  if (self->root->n_visits == 0)
    return FALSE;

  self->utility.expected_score = EXPECTED_SCORE_SHARE * qs_bot_node_get_mean (self->root).score;
  return TRUE;
}

QsBotSearch *
qs_bot_search_new (const QsBotNetwork *network, guint n_threads, guint32 seed)
{
  g_return_val_if_fail (network != NULL, NULL);
  g_return_val_if_fail (n_threads > 0, NULL);

  QsBotSearch *self = g_new0 (QsBotSearch, 1);

  g_mutex_init (&self->mutex);
  self->cache = qs_bot_cache_new ();
  self->is_large = qs_bot_network_is_large (network);
  self->n_workers = n_threads;
  self->workers = g_new (Worker, n_threads);
  for (guint i = 0; i < n_threads; i++)
    self->workers[i] = (Worker){
      .search = self,
      .workspace = qs_bot_workspace_new (network),
      .random = g_rand_new_with_seed (seed + i),
    };
  qs_bot_search_set_refinements (self, QS_BOT_REFINE_BY_OPTIMISM | QS_BOT_REFINE_BY_UNCERTAINTY);
  return self;
}

void
qs_bot_search_free (QsBotSearch *self)
{
  for (guint i = 0; i < self->n_workers; i++) {
    qs_bot_workspace_free (self->workers[i].workspace);
    for (int j = 0; j < QS_BOT_MAX_BATCH; j++)
      g_clear_pointer (&self->workers[i].visits[j].game.position, qs_go_position_free);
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
qs_bot_search_set_refinements (QsBotSearch *self, QsBotRefinements refinements)
{
  g_return_if_fail (self != NULL);

  const QsBotNetwork *network = qs_bot_workspace_get_network (self->workers[0].workspace);

  self->refinements = refinements;
  if (!qs_bot_value_head_knows_its_errors (&network->value))
    self->refinements &= ~QS_BOT_REFINE_BY_UNCERTAINTY;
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
  gint64 deadline = qs_bot_get_time_in (limits.seconds);

  self->max_visits = MIN (limits.visits, MAX_VISITS);
  self->cancellable = cancellable;
  self->strict_deadline = limits.is_strict ? deadline : 0;
  if (!move_root (self, game))
    return (QsBotChoice){ .point = QS_GO_PASS };

  if (self->observer.func != NULL)
    work_and_report_until (self, deadline);
  else
    work_until (self, deadline);

  const QsBotEdge *edge = qs_bot_node_choose_move (self->root, turn, self->utility);
  QsBotValue value = qs_bot_node_get_mean (qs_bot_edge_is_visited (edge) ? edge->node : self->root);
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

  limits.is_strict = FALSE;
  qs_bot_search_run (self, &open_game, limits, cancellable);
  find_ownership (self);
  report (self, analysis);
}
