#include "qs-life-prover.h"

#include "qs-life-eyes.h"
#include "qs-life-table.h"
#include "qs-life-zone.h"

#define NEVER (G_MAXUINT32 / 4)
#define MAX_DEPTH 120
#define POSITIONS_BETWEEN_CHECKS 256

/* For the first guess at how many positions a proof will take. */
#define COST_OF_UNLIKELY_MOVE 4
#define FAR_FROM_LIFE 10 /* Moves to two eyes. */

#define PATIENCE 4 /* A move is left when it costs a quarter more than the next. */

/* A position, and how many more must be proved for the side to move to win, or to lose. */
typedef struct {
  QsLifeState state;
  guint64 key;
  QsLifeSet zone; /* Once it is decided. */
  guint32 to_win;
  guint32 to_lose;
  guint32 work;
  guint8 move;           /* That led to it. */
  guint8 repeated_depth; /* Of the earliest position whose repetition its result rests on. */
} Node;

struct _QsLifeProver {
  const QsLifeArena *arena;
  QsLifeTable *table;
  QsLifeSet likely_moves;

  guint64 n_positions;
  QsLifeBudget budget;
  gboolean has_given_up;

  int depth;
  guint64 path[MAX_DEPTH + 1];
  guint32 path_sums[MAX_DEPTH + 2]; /* Of the keys above each depth. */
};

QsLifeProver *
qs_life_prover_new (const QsLifeArena *arena)
{
  g_return_val_if_fail (arena != NULL, NULL);

  QsLifeProver *self = g_new0 (QsLifeProver, 1);

  self->arena = arena;
  self->table = qs_life_table_new ();
  return self;
}

void
qs_life_prover_free (QsLifeProver *self)
{
  qs_life_table_free (self->table);
  g_free (self);
}

void
qs_life_prover_set_likely_moves (QsLifeProver *self, QsLifeSet moves)
{
  self->likely_moves = moves;
}

guint64
qs_life_prover_count_positions (const QsLifeProver *self)
{
  return self->n_positions;
}

/* Nodes */

/* The finaliser of SplitMix64. */
static guint64
mix (guint64 bits)
{
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

static guint64
hash_state (const QsLifeState *state)
{
  const QsLifeTerms *terms = &state->terms;
  guint64 small = state->ko | state->turn << 7 | terms->needs_eyes << 8 |
                  terms->gaps_lead_out << 9 | terms->threats[0] << 10 | terms->threats[1] << 18;
  guint64 key = mix (mix (small + 1) ^ state->targets);

  return mix (mix (key ^ state->stones[0]) ^ state->stones[1]) | 1;
}

static Node
make_node (const QsLifeState *state, int move)
{
  return (Node){
    .state = *state,
    .key = hash_state (state),
    .to_win = 1,
    .to_lose = 1,
    .move = move,
    .repeated_depth = MAX_DEPTH,
  };
}

static void
decide (Node *node, QsLifeSide winner)
{
  node->to_win = winner == node->state.turn ? 0 : NEVER;
  node->to_lose = winner == node->state.turn ? NEVER : 0;
}

static gboolean
is_decided (const Node *node)
{
  return node->to_win == 0 || node->to_lose == 0;
}

/* In these three, @node is at the prover's depth. */

static gboolean
decide_by_repetition (const QsLifeProver *self, Node *node)
{
  for (int depth = self->depth - 2; depth >= 0; depth -= 2) {
    if (self->path[depth] == node->key) {
      decide (node, qs_life_get_waiting_side (&node->state));
      node->repeated_depth = depth;
      node->zone = self->arena->all;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
recall (const QsLifeProver *self, Node *node)
{
  const QsLifeEntry *entry = qs_life_table_look_up (self->table, node->key);
  if (entry == NULL)
    return FALSE;

  int start = self->depth - entry->path_length;
  if (start < 0 || self->path_sums[self->depth] - self->path_sums[start] != entry->path_signature)
    return FALSE;

  node->zone = entry->zone;
  node->to_win = entry->to_win;
  node->to_lose = entry->to_lose;
  node->work = entry->work;
  node->repeated_depth = entry->path_length > 0 ? start : MAX_DEPTH;
  return TRUE;
}

static void
remember (QsLifeProver *self, const Node *node)
{
  int start = MIN (node->repeated_depth, self->depth);
  QsLifeEntry entry = {
    .key = node->key,
    .zone = node->zone,
    .to_win = node->to_win,
    .to_lose = node->to_lose,
    .path_signature = self->path_sums[self->depth] - self->path_sums[start],
    .path_length = self->depth - start,
    .work = MIN (node->work, G_MAXUINT16),
  };

  qs_life_table_store (self->table, &entry);
}

/* Children */

/* Killing takes long where eyes are many or near, and living where they are far. */
static void
guess_costs (const QsLifeProver *self, Node *child, QsLifeSet eye_space)
{
  const QsLifeState *state = &child->state;
  int n_moves = qs_life_count_moves_to_live (self->arena, state, eye_space);
  int to_kill = qs_life_set_count (eye_space & ~state->stones[QS_LIFE_DEFENDER]) +
                MAX (FAR_FROM_LIFE - n_moves, 0);
  int to_live = 2 * n_moves;
  int to_win = state->turn == QS_LIFE_DEFENDER ? to_live : to_kill;
  int to_lose = state->turn == QS_LIFE_DEFENDER ? to_kill : to_live;

  child->to_win = 1 + to_win * to_win / 2;
  child->to_lose = 1 + to_lose * to_lose / 2;
  if (child->move < QS_LIFE_PASS && (self->likely_moves & qs_life_bit (child->move)) == 0)
    child->to_lose += COST_OF_UNLIKELY_MOVE;
}

static void
evaluate_node (const QsLifeProver *self, Node *child)
{
  if (decide_by_repetition (self, child) || recall (self, child))
    return;

  QsLifeEyes eyes = qs_life_find_eyes (self->arena, &child->state);
  if (eyes.winner == QS_LIFE_NOBODY) {
    guess_costs (self, child, eyes.eye_space);
    return;
  }
  decide (child, eyes.winner);
  child->zone = qs_life_zone_close (self->arena, &child->state, eyes.winner, eyes.grounds);
}

/* Returns how many it added: none, if the move is not allowed. */
static int
add_child (const QsLifeProver *self, const Node *node, int move, Node *child)
{
  QsLifeState state = node->state;

  if (!qs_life_arena_play (self->arena, &state, move))
    return 0;
  *child = make_node (&state, move);
  qs_life_table_prefetch (self->table, child->key);
  return 1;
}

/* Returns how many there are. */
static int
list_children (const QsLifeProver *self, const Node *node, Node *children)
{
  const QsLifeState *state = &node->state;
  QsLifeEyes eyes = qs_life_find_eyes (self->arena, state);
  QsLifeSet moves = eyes.room & qs_life_arena_get_empty (self->arena, state);
  int n_children = 0;

  for (; moves != 0; moves = qs_life_set_drop_first (moves))
    n_children += add_child (self, node, qs_life_set_get_first (moves), &children[n_children]);
  if (state->turn == qs_life_get_waiting_side (state) || state->ko != QS_LIFE_NO_MOVE)
    n_children += add_child (self, node, QS_LIFE_PASS, &children[n_children]);

  for (int i = 0; i < n_children; i++)
    evaluate_node (self, &children[i]);
  return n_children;
}

/* Zones */

static QsLifeSet
get_stone (const Node *child)
{
  return child->move >= QS_LIFE_PASS ? 0 : qs_life_bit (child->move);
}

static gboolean
is_outside (const Node *node, const Node *child, QsLifeSet zone)
{
  QsLifeSet captured =
      node->state.stones[child->state.turn] & ~child->state.stones[child->state.turn];

  return ((get_stone (child) | captured) & zone) == 0;
}

/* If the move to @beaten has lost and had no part in its defeat, any other move outside that zone
 * loses too. */
static void
refute_moves_outside_zone (const Node *node, const Node *beaten, Node *children, int n_children)
{
  if (beaten->to_win != 0 || !is_outside (node, beaten, beaten->zone))
    return;

  for (Node *child = children; child < children + n_children; child++) {
    if (!is_decided (child) && is_outside (node, child, beaten->zone)) {
      decide (child, beaten->state.turn);
      child->zone = beaten->zone;
      child->repeated_depth = beaten->repeated_depth;
    }
  }
}

static QsLifeSet
find_zone_of_win (const QsLifeProver *self, const Node *node, const Node *best)
{
  QsLifeSide winner = node->state.turn;
  QsLifeSet zone =
      qs_life_zone_close (self->arena, &best->state, winner, best->zone | get_stone (best));

  return qs_life_zone_close (self->arena, &node->state, winner, zone);
}

/* It begins with the zone of a move that did nothing, and takes in those of the moves inside it. */
static QsLifeSet
find_zone_of_loss (const QsLifeProver *self, const Node *node, const Node *children, int n_children)
{
  QsLifeSet zone = self->arena->all;

  for (const Node *child = children; child < children + n_children; child++)
    if (is_outside (node, child, child->zone) &&
        qs_life_set_count (child->zone) < qs_life_set_count (zone))
      zone = child->zone;

  QsLifeSet inner = zone;
  for (const Node *child = children; child < children + n_children; child++)
    if (!is_outside (node, child, inner))
      zone |= child->zone | get_stone (child);
  return qs_life_zone_close (self->arena, &node->state, qs_life_other_side (node->state.turn),
                             zone);
}

/* The search */

/* Works out @node's numbers from its children's. Returns the most promising, or NULL if there is
 * none, and in @runner_up the number of the next. */
static Node *
update_proof_numbers (Node *node, Node *children, int n_children, guint32 *runner_up)
{
  Node *best = NULL;
  guint64 sum = 0;
  guint8 repeated_depth = MAX_DEPTH;

  node->to_win = NEVER;
  *runner_up = NEVER;
  for (Node *child = children; child < children + n_children; child++) {
    if (child->to_lose < node->to_win) {
      *runner_up = node->to_win;
      node->to_win = child->to_lose;
      best = child;
    } else {
      *runner_up = MIN (*runner_up, child->to_lose);
    }
    sum += child->to_win;
    repeated_depth = MIN (repeated_depth, child->repeated_depth);
  }

  node->to_lose = MIN (sum, NEVER - 1);
  node->repeated_depth = node->to_lose == 0 ? repeated_depth : MAX_DEPTH;
  if (best != NULL && node->to_win == 0) {
    node->to_lose = NEVER;
    node->repeated_depth = best->repeated_depth;
  }
  return best;
}

static gboolean
is_time_up (const QsLifeProver *self)
{
  return (self->n_positions > QS_LIFE_FREE_POSITIONS &&
          g_get_monotonic_time () >= self->budget.deadline) ||
         g_cancellable_is_cancelled (self->budget.cancellable);
}

static void
count_position (QsLifeProver *self)
{
  if (++self->n_positions >= self->budget.n_positions || self->depth >= MAX_DEPTH - 1)
    self->has_given_up = TRUE;
  if (self->n_positions % POSITIONS_BETWEEN_CHECKS == 0 && is_time_up (self))
    self->has_given_up = TRUE;
}

/* Works on @node until it is decided, or one of its numbers has reached its limit. */
static void
search (QsLifeProver *self, Node *node, guint32 win_limit, guint32 lose_limit)
{
  Node children[QS_LIFE_MAX_POINTS + 1];
  guint64 n_before = self->n_positions;
  Node *best = NULL;

  count_position (self);
  self->path[self->depth] = node->key;
  self->path_sums[self->depth + 1] = self->path_sums[self->depth] + (guint32) node->key;
  self->depth++;

  int n_children = list_children (self, node, children);
  for (int i = 0; i < n_children; i++)
    refute_moves_outside_zone (node, &children[i], children, n_children);

  while (TRUE) {
    guint32 runner_up = 0;
    best = update_proof_numbers (node, children, n_children, &runner_up);

    if (is_decided (node) || node->to_win >= win_limit || node->to_lose >= lose_limit ||
        self->has_given_up)
      break;

    search (self, best, lose_limit - node->to_lose + best->to_win,
            MIN (win_limit, runner_up + runner_up / PATIENCE + 1));
    refute_moves_outside_zone (node, best, children, n_children);
  }

  if (best != NULL && node->to_win == 0)
    node->zone = find_zone_of_win (self, node, best);
  else if (node->to_lose == 0)
    node->zone = find_zone_of_loss (self, node, children, n_children);

  self->depth--;
  node->work += self->n_positions - n_before;
  if (node->repeated_depth >= self->depth)
    node->repeated_depth = MAX_DEPTH;
  remember (self, node);
}

QsLifeSide
qs_life_prover_prove (QsLifeProver *self, const QsLifeState *state, QsLifeBudget budget)
{
  g_return_val_if_fail (self != NULL && state != NULL, QS_LIFE_NOBODY);

  Node root = make_node (state, QS_LIFE_NO_MOVE);

  self->budget = budget;
  self->budget.n_positions += MIN (self->n_positions, G_MAXUINT64 - budget.n_positions);
  self->has_given_up = is_time_up (self);
  evaluate_node (self, &root);
  if (!is_decided (&root))
    search (self, &root, NEVER - 1, NEVER - 1);

  if (!is_decided (&root))
    return QS_LIFE_NOBODY;
  return root.to_win == 0 ? state->turn : qs_life_other_side (state->turn);
}
