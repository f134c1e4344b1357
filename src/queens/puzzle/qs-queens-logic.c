#include "qs-queens-logic.h"

#define MAX_CONFINED 4

/* Finds squares that attack all the free squares of a unit. It takes the unit with the fewest,
 * which is the easiest to see. */
static gboolean
find_blocker (const QsQueensGrid *grid, QsQueensDeduction *found)
{
  int fewest = G_MAXINT;

  QS_QUEENS_GRID_FOREACH (unit, grid) {
    QsQueensSet own = qs_queens_grid_get_free (grid, unit);
    QsQueensSet blockers = grid->free;
    int n_own = 0;

    qs_queens_set_subtract (&blockers, &own);
    QS_QUEENS_SET_FOREACH (square, &own) {
      QsQueensSet attackers = qs_queens_grid_get_attacks (grid, square);

      qs_queens_set_intersect (&blockers, &attackers);
      n_own++;
      if (n_own >= fewest || qs_queens_set_is_empty (&blockers))
        break;
    }
    if (n_own < fewest && !qs_queens_set_is_empty (&blockers)) {
      fewest = n_own;
      *found = (QsQueensDeduction){
        .reason = QS_QUEENS_REASON_BLOCKS, .unit = unit, .targets = blockers, .evidence = own
      };
    }
  }
  return fewest < G_MAXINT;
}

/* Confinement */

/* A search for @count units whose free squares all lie in @count hosts. Units are bits of masks. */
typedef struct {
  int count;
  guint32 lacking;
  guint32 hosts_of[QS_QUEENS_SET_SIZE]; /* For each unit, where its free squares lie. */
  guint32 units;
  guint32 hosts;
} Group;

/* Whether a unit other than @units has a free square in @hosts. */
static gboolean
rules_out_squares (const Group *group, guint32 units, guint32 hosts)
{
  for (guint32 rest = group->lacking & ~units; rest != 0; rest &= rest - 1)
    if ((group->hosts_of[__builtin_ctz (rest)] & hosts) != 0)
      return TRUE;
  return FALSE;
}

/* Adds units from @rest until the group is complete. */
static gboolean
extend_group (Group *group, guint32 rest, guint32 units, guint32 hosts)
{
  if (__builtin_popcount (hosts) > group->count)
    return FALSE;
  if (__builtin_popcount (units) == group->count) {
    group->units = units;
    group->hosts = hosts;
    return rules_out_squares (group, units, hosts);
  }
  for (; rest != 0; rest &= rest - 1)
    if (extend_group (group, rest & (rest - 1), units | (rest & -rest),
                      hosts | group->hosts_of[__builtin_ctz (rest)]))
      return TRUE;
  return FALSE;
}

static gboolean
find_confined_in (const QsQueensGrid *grid, int count, QsQueensUnitKind kind,
                  QsQueensUnitKind host_kind, QsQueensDeduction *found)
{
  Group group = { .count = count, .lacking = grid->lacking[kind] };

  QS_QUEENS_SET_FOREACH (square, &grid->free)
    group.hosts_of[qs_queens_grid_get_unit_index (grid, kind, square)] |=
        1U << qs_queens_grid_get_unit_index (grid, host_kind, square);
  if (!extend_group (&group, group.lacking, 0, 0))
    return FALSE;

  *found = (QsQueensDeduction){ .reason = QS_QUEENS_REASON_CONFINED,
                                .unit = { .kind = kind },
                                .units = group.units,
                                .hosts = group.hosts,
                                .host_kind = host_kind };
  QS_QUEENS_SET_FOREACH (square, &grid->free) {
    if (group.units >> qs_queens_grid_get_unit_index (grid, kind, square) & 1)
      qs_queens_set_put (&found->evidence, square, TRUE);
    else if (group.hosts >> qs_queens_grid_get_unit_index (grid, host_kind, square) & 1)
      qs_queens_set_put (&found->targets, square, TRUE);
  }
  return TRUE;
}

static gboolean
find_confined (const QsQueensGrid *grid, QsQueensDeduction *found)
{
  for (int count = 2; count <= MAX_CONFINED; count++)
    for (int kind = QS_QUEENS_N_UNIT_KINDS - 1; kind >= 0; kind--)
      for (int host_kind = 0; host_kind < QS_QUEENS_N_UNIT_KINDS; host_kind++)
        if (kind != host_kind && grid->lacking[kind] != 0 && grid->lacking[host_kind] != 0 &&
            find_confined_in (grid, count, kind, host_kind, found))
          return TRUE;
  return FALSE;
}

/* Chains */

/* Puts a queen on @start, and then up to @max_length that are forced. Returns whether that leaves a
 * unit no free square. */
static gboolean
follow_chain (const QsQueensGrid *grid, QsQueensSquare start, int max_length,
              QsQueensDeduction *chain)
{
  QsQueensGrid trial = *grid;

  chain->chain_length = 0;
  qs_queens_grid_place (&trial, start);
  for (;;) {
    int n_free = qs_queens_grid_find_most_constrained (&trial, &chain->unit);

    if (n_free != 1 || chain->chain_length == max_length)
      return n_free == 0;

    QsQueensSet free = qs_queens_grid_get_free (&trial, chain->unit);
    QsQueensSquare forced = qs_queens_set_get_first (&free);

    chain->chain[chain->chain_length++] = forced;
    qs_queens_grid_place (&trial, forced);
  }
}

/* Finds the shortest chain there is. */
static gboolean
find_chain (const QsQueensGrid *grid, QsQueensDeduction *found)
{
  QsQueensDeduction chain = { .reason = QS_QUEENS_REASON_CHAIN };
  int max_length = QS_QUEENS_MAX_CHAIN;

  QS_QUEENS_SET_FOREACH (start, &grid->free) {
    if (!follow_chain (grid, start, max_length, &chain))
      continue;

    *found = chain;
    found->evidence = qs_queens_grid_get_free (grid, chain.unit);
    found->targets = qs_queens_set_of_square (start);
    max_length = chain.chain_length - 1;
    if (max_length <= 0)
      break;
  }
  return max_length < QS_QUEENS_MAX_CHAIN;
}

QsQueensDeduction
qs_queens_deduce (const QsQueensGrid *grid, QsQueensGrade limit)
{
  QsQueensDeduction found = { .reason = QS_QUEENS_REASON_NONE };
  int n_free = qs_queens_grid_find_most_constrained (grid, &found.unit);

  if (n_free <= 1) {
    found.reason = n_free == 0 ? QS_QUEENS_REASON_NO_ROOM : QS_QUEENS_REASON_LAST_SQUARE;
    found.targets = qs_queens_grid_get_free (grid, found.unit);
    found.evidence = qs_queens_grid_get_squares (grid, found.unit);
    return found;
  }
  if (limit == QS_QUEENS_EASY || find_blocker (grid, &found))
    return found;
  if (limit == QS_QUEENS_MEDIUM || find_confined (grid, &found))
    return found;
  find_chain (grid, &found);
  return found;
}

QsQueensGrade
qs_queens_deduce_all (QsQueensGrid *grid, QsQueensGrade limit)
{
  QsQueensGrade grade = QS_QUEENS_EASY;

  while (!qs_queens_grid_is_full (grid)) {
    QsQueensDeduction deduction = qs_queens_deduce (grid, limit);

    switch (deduction.reason) {
    case QS_QUEENS_REASON_NONE:
    case QS_QUEENS_REASON_NO_ROOM:
      return QS_QUEENS_UNGRADED;
    case QS_QUEENS_REASON_LAST_SQUARE:
      qs_queens_grid_place (grid, qs_queens_set_get_first (&deduction.targets));
      break;
    case QS_QUEENS_REASON_BLOCKS:
      qs_queens_set_subtract (&grid->free, &deduction.targets);
      grade = MAX (grade, QS_QUEENS_MEDIUM);
      break;
    case QS_QUEENS_REASON_CONFINED:
    case QS_QUEENS_REASON_CHAIN:
      qs_queens_set_subtract (&grid->free, &deduction.targets);
      grade = QS_QUEENS_HARD;
      break;
    }
  }
  return grade;
}

QsQueensGrade
qs_queens_grade (const QsQueensPuzzle *puzzle, QsQueensGrade limit)
{
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  return qs_queens_deduce_all (&grid, limit);
}
