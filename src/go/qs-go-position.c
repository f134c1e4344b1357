#include "qs-go-position.h"

/* The state after one step. */
typedef struct Step {
  struct Step *previous;
  guint64 hash;
  QsGoColor turn;
  QsGoMove move;
  QsGoPoint ko;
  int prisoners[QS_GO_N_COLORS]; /* By the colour of their captor. */
  int passes;
  guint first_change; /* Where this step's changes start in those of the position. */
} Step;

struct _QsGoPosition {
  QsGoBoard board;
  const QsGoRules *rules;
  Step *now;
  guint n_steps;
  GArray *changes;        /* QsGoMove: each point that a step changed, with what it held before. */
  GHashTable *situations; /* The earliest Step with each board and turn. */
};

static guint
hash_situation (gconstpointer data)
{
  const Step *step = data;

  return (guint) step->hash + step->turn;
}

static gboolean
equal_situations (gconstpointer a, gconstpointer b)
{
  const Step *first = a;
  const Step *second = b;

  return first->hash == second->hash && first->turn == second->turn;
}

static gboolean
has_occurred (const QsGoPosition *self, guint64 hash, QsGoColor turn)
{
  return g_hash_table_contains (self->situations, &(Step){ .hash = hash, .turn = turn });
}

static Step *
begin_step (QsGoPosition *self)
{
  Step *step = g_memdup2 (self->now, sizeof (Step));

  step->previous = self->now;
  step->first_change = self->changes->len;
  self->now = step;
  self->n_steps++;
  return step;
}

static void
end_step (QsGoPosition *self)
{
  self->now->hash = self->board.hash;
  if (!g_hash_table_contains (self->situations, self->now))
    g_hash_table_add (self->situations, self->now);
}

static void
record_change (QsGoPosition *self, QsGoPoint point, QsGoColor old_color)
{
  QsGoMove change = qs_go_move (old_color, point);

  g_array_append_val (self->changes, change);
}

static void
take_back_step (QsGoPosition *self)
{
  Step *step = self->now;

  for (guint i = self->changes->len; i > step->first_change; i--) {
    QsGoMove change = g_array_index (self->changes, QsGoMove, i - 1);
    qs_go_board_set (&self->board, change.point, change.color);
  }
  g_array_set_size (self->changes, step->first_change);

  if (g_hash_table_lookup (self->situations, step) == step)
    g_hash_table_remove (self->situations, step);
  self->now = step->previous;
  self->n_steps--;
  g_free (step);
}

QsGoPosition *
qs_go_position_new (int width, int height, QsGoRuleSet rule_set)
{
  QsGoPosition *self = g_new0 (QsGoPosition, 1);

  qs_go_board_init (&self->board, width, height);
  self->rules = qs_go_rules_get (rule_set);
  self->changes = g_array_new (FALSE, FALSE, sizeof (QsGoMove));
  self->situations = g_hash_table_new (hash_situation, equal_situations);
  self->now = g_new0 (Step, 1);
  self->now->turn = QS_GO_BLACK;
  end_step (self);
  return self;
}

QsGoPosition *
qs_go_position_new_for_board (const QsGoBoard *board, QsGoRuleSet rule_set, QsGoColor turn)
{
  QsGoPosition *self = qs_go_position_new (board->width, board->height, rule_set);
  g_autofree QsGoMove *stones = g_new (QsGoMove, board->width * board->height);
  guint n_stones = 0;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point))
      stones[n_stones++] = qs_go_move (qs_go_board_get (board, point), point);
  qs_go_position_set_up (self, stones, n_stones, turn);
  return self;
}

QsGoPosition *
qs_go_position_copy (const QsGoPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  QsGoPosition *copy = g_memdup2 (self, sizeof *self);

  copy->changes = g_array_copy (self->changes);
  copy->situations = g_hash_table_new (hash_situation, equal_situations);

  /* Going back in time, an earlier step takes the place of a later one in the set. */
  for (Step **link = &copy->now; *link != NULL; link = &(*link)->previous) {
    *link = g_memdup2 (*link, sizeof (Step));
    g_hash_table_add (copy->situations, *link);
  }
  return copy;
}

void
qs_go_position_free (QsGoPosition *self)
{
  while (self->now != NULL) {
    Step *previous = self->now->previous;

    g_free (self->now);
    self->now = previous;
  }
  g_array_unref (self->changes);
  g_hash_table_unref (self->situations);
  g_free (self);
}

void
qs_go_position_set_rules (QsGoPosition *self, QsGoRuleSet rule_set)
{
  self->rules = qs_go_rules_get (rule_set);
}

const QsGoBoard *
qs_go_position_get_board (const QsGoPosition *self)
{
  return &self->board;
}

QsGoColor
qs_go_position_get_turn (const QsGoPosition *self)
{
  return self->now->turn;
}

QsGoMove
qs_go_position_get_last_move (const QsGoPosition *self)
{
  return self->now->move;
}

/* Also gives how many changes had been made by the end of that step. */
static const Step *
recall_step (const QsGoPosition *self, int age, guint *n_changes)
{
  const Step *step = self->now;

  *n_changes = self->changes->len;
  for (int i = 0; i < age && step->previous != NULL; i++) {
    *n_changes = step->first_change;
    step = step->previous;
  }
  return step;
}

QsGoMove
qs_go_position_recall_move (const QsGoPosition *self, int age)
{
  guint n_changes = 0;

  return recall_step (self, age, &n_changes)->move;
}

QsGoPoint
qs_go_position_recall_board (const QsGoPosition *self, int age, QsGoBoard *board)
{
  guint n_changes = 0;
  const Step *step = recall_step (self, age, &n_changes);

  *board = self->board;
  for (guint i = self->changes->len; i > n_changes; i--) {
    QsGoMove change = g_array_index (self->changes, QsGoMove, i - 1);

    qs_go_board_set (board, change.point, change.color);
  }
  return step->ko;
}

/* Without passes both sides have lost as many stones on the way round, so neither gains by it. */
static gboolean
closes_cycle (const QsGoPosition *self, const Step *last)
{
  if (self->rules->ko != QS_GO_KO_SIMPLE)
    return FALSE;

  for (const Step *step = last;
       step->previous != NULL && qs_go_point_is_intersection (step->move.point);
       step = step->previous)
    if (equal_situations (step->previous, last))
      return TRUE;
  return FALSE;
}

gboolean
qs_go_position_is_in_cycle (const QsGoPosition *self)
{
  return closes_cycle (self, self->now);
}

gboolean
qs_go_position_has_stopped_in_cycle (const QsGoPosition *self)
{
  const Step *step = self->now;

  while (step->previous != NULL && step->previous->hash == step->hash)
    step = step->previous;
  return closes_cycle (self, step);
}

gboolean
qs_go_position_equal (const QsGoPosition *a, const QsGoPosition *b)
{
  const Step *first = a->now;
  const Step *second = b->now;

  for (; first != NULL && second != NULL; first = first->previous, second = second->previous)
    if (!equal_situations (first, second) || first->move.point != second->move.point)
      return FALSE;
  return first == NULL && second == NULL;
}

int
qs_go_position_get_prisoners (const QsGoPosition *self, QsGoColor captor)
{
  g_return_val_if_fail (captor == QS_GO_BLACK || captor == QS_GO_WHITE, 0);

  return self->now->prisoners[captor];
}

int
qs_go_position_get_passes (const QsGoPosition *self)
{
  return self->now->passes;
}

static QsGoVerdict
check_repetition (const QsGoPosition *self, QsGoColor mover, guint64 hash)
{
  const Step *now = self->now;
  QsGoKoRule ko = self->rules->ko;

  if (now->move.color == qs_go_opponent (mover) && now->previous->hash == hash)
    return QS_GO_ILLEGAL_KO;
  if (ko != QS_GO_KO_SIMPLE && has_occurred (self, hash, qs_go_opponent (mover)))
    return QS_GO_ILLEGAL_SUPERKO;
  if (ko == QS_GO_KO_POSITIONAL && has_occurred (self, hash, mover))
    return QS_GO_ILLEGAL_SUPERKO;
  return QS_GO_LEGAL;
}

QsGoVerdict
qs_go_position_check (const QsGoPosition *self, QsGoMove move)
{
  if (move.point == QS_GO_PASS)
    return QS_GO_LEGAL;
  if (qs_go_board_get (&self->board, move.point) == QS_GO_OFF_BOARD)
    return QS_GO_ILLEGAL_OFF_BOARD;
  if (qs_go_board_has_stone (&self->board, move.point))
    return QS_GO_ILLEGAL_OCCUPIED;

  QsGoBoard after = self->board;
  QsGoCapture capture;
  qs_go_board_play (&after, move, &capture);

  /* The suicide of a lone stone changes nothing, so all rules ask for a pass instead. */
  if (capture.color == move.color && (!self->rules->allows_suicide || capture.stones.length == 1))
    return QS_GO_ILLEGAL_SUICIDE;

  return check_repetition (self, move.color, after.hash);
}

void
qs_go_position_play (QsGoPosition *self, QsGoMove move, QsGoCapture *capture)
{
  Step *step = begin_step (self);
  QsGoCapture ignored;

  if (capture == NULL)
    capture = &ignored;

  if (move.point != QS_GO_PASS)
    record_change (self, move.point, qs_go_board_get (&self->board, move.point));
  qs_go_board_play (&self->board, move, capture);
  for (int i = 0; i < capture->stones.length; i++)
    record_change (self, capture->stones.items[i], capture->color);

  step->move = move;
  step->ko = qs_go_board_find_ko (&self->board, move, capture);
  step->turn = qs_go_opponent (move.color);
  step->passes = move.point == QS_GO_PASS ? step->passes + 1 : 0;
  step->prisoners[qs_go_opponent (capture->color)] += capture->stones.length;
  end_step (self);
}

void
qs_go_position_set_up (QsGoPosition *self, const QsGoMove *stones, guint n_stones, QsGoColor turn)
{
  Step *step = begin_step (self);

  for (guint i = 0; i < n_stones; i++) {
    if (qs_go_board_get (&self->board, stones[i].point) == stones[i].color)
      continue;
    record_change (self, stones[i].point, qs_go_board_get (&self->board, stones[i].point));
    qs_go_board_set (&self->board, stones[i].point, stones[i].color);
  }

  step->move = qs_go_move (QS_GO_EMPTY, QS_GO_NO_POINT);
  step->ko = QS_GO_NO_POINT;
  step->turn = turn;
  step->passes = 0;
  end_step (self);
}

guint
qs_go_position_get_n_steps (const QsGoPosition *self)
{
  return self->n_steps;
}

void
qs_go_position_rewind (QsGoPosition *self, guint n_steps)
{
  while (self->n_steps > n_steps)
    take_back_step (self);
}
