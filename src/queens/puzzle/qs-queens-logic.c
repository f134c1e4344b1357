#include "qs-queens-logic.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_CONFINED 4
#define MAX_HARD_CHAIN 1
#define MIN_HARD_FOR_EXPERT 4

static const struct {
  const char *name;
  const char *label;
} grades[] = {
  [QS_QUEENS_EASY] = { .name = "easy", .label = N_ ("Easy") },
  [QS_QUEENS_MEDIUM] = { .name = "medium", .label = N_ ("Medium") },
  [QS_QUEENS_HARD] = { .name = "hard", .label = N_ ("Hard") },
  [QS_QUEENS_EXPERT] = { .name = "expert", .label = N_ ("Expert") },
};

const char *
qs_queens_grade_get_name (QsQueensGrade grade)
{
  return grades[grade].name;
}

const char *
qs_queens_grade_get_label (QsQueensGrade grade)
{
  return _ (grades[grade].label);
}

/* Blockers */

/* Finds the squares that attack all the free squares of @unit, unless it has more than @max_free.
 */
static gboolean
find_blockers_of (const QsQueensGrid *grid, QsQueensUnit unit, int max_free,
                  QsQueensDeduction *found)
{
  QsQueensSet own = qs_queens_grid_get_free (grid, unit);
  QsQueensSet blockers = grid->free;
  int n_own = 0;

  qs_queens_set_subtract (&blockers, &own);
  QS_QUEENS_SET_FOREACH (square, &own) {
    QsQueensSet attackers = qs_queens_grid_get_attacks (grid, square);

    qs_queens_set_intersect (&blockers, &attackers);
    n_own++;
    if (n_own > max_free || qs_queens_set_is_empty (&blockers))
      return FALSE;
  }
  *found = (QsQueensDeduction){
    .reason = QS_QUEENS_REASON_BLOCKS, .unit = unit, .targets = blockers, .evidence = own
  };
  return TRUE;
}

/* It takes the unit with the fewest free squares, which is the easiest to see. */
static gboolean
find_blockers (const QsQueensGrid *grid, QsQueensDeduction *found)
{
  int max_free = G_MAXINT;

  QS_QUEENS_GRID_FOREACH (unit, grid)
    if (find_blockers_of (grid, unit, max_free, found))
      max_free = qs_queens_set_count (&found->evidence) - 1;
  return max_free < G_MAXINT;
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

  if (kind == host_kind || grid->lacking[kind] == 0 || grid->lacking[host_kind] == 0)
    return FALSE;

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
        if (find_confined_in (grid, count, kind, host_kind, found))
          return TRUE;
  return FALSE;
}

/* Chains */

static int
get_max_chain (QsQueensGrade limit)
{
  return limit == QS_QUEENS_HARD ? MAX_HARD_CHAIN : QS_QUEENS_MAX_CHAIN;
}

/* Puts a queen on @start, and then up to @max_length that are forced. Succeeds if that leaves a
 * unit no free square. */
static gboolean
find_chain_from (const QsQueensGrid *grid, QsQueensSquare start, int max_length,
                 QsQueensDeduction *found)
{
  QsQueensDeduction chain = { .reason = QS_QUEENS_REASON_CHAIN };
  QsQueensGrid trial = *grid;

  qs_queens_grid_place (&trial, start);

  int n_free = qs_queens_grid_find_most_constrained (&trial, &chain.unit);
  while (n_free == 1 && chain.chain_length < max_length) {
    QsQueensSet free = qs_queens_grid_get_free (&trial, chain.unit);
    QsQueensSquare forced = qs_queens_set_get_first (&free);

    chain.chain[chain.chain_length++] = forced;
    qs_queens_grid_place (&trial, forced);
    n_free = qs_queens_grid_find_most_constrained (&trial, &chain.unit);
  }
  if (n_free != 0)
    return FALSE;

  chain.targets = qs_queens_set_of_square (start);
  chain.evidence = qs_queens_grid_get_free (grid, chain.unit);
  *found = chain;
  return TRUE;
}

static void
find_shortest_chain (const QsQueensGrid *grid, int max_length, QsQueensDeduction *found)
{
  QS_QUEENS_SET_FOREACH (start, &grid->free)
    if (max_length > 0 && find_chain_from (grid, start, max_length, found))
      max_length = found->chain_length - 1;
}

static void
find_hard_deduction (const QsQueensGrid *grid, QsQueensGrade limit, QsQueensDeduction *found)
{
  if (limit >= QS_QUEENS_HARD && !find_confined (grid, found))
    find_shortest_chain (grid, get_max_chain (limit), found);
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
  if (limit != QS_QUEENS_EASY && !find_blockers (grid, &found))
    find_hard_deduction (grid, limit, &found);
  return found;
}

void
qs_queens_widen_chain (const QsQueensGrid *grid, QsQueensDeduction *chain)
{
  QsQueensDeduction other;

  QS_QUEENS_SET_FOREACH (start, &grid->free)
    if (find_chain_from (grid, start, chain->chain_length, &other) &&
        other.chain_length == chain->chain_length && other.unit.kind == chain->unit.kind &&
        other.unit.index == chain->unit.index &&
        memcmp (other.chain, chain->chain, chain->chain_length * sizeof (QsQueensSquare)) == 0)
      qs_queens_set_put (&chain->targets, start, TRUE);
}

static void
list_confinements (const QsQueensGrid *grid, GArray *deductions)
{
  QsQueensDeduction found;

  for (int count = 2; count <= MAX_CONFINED; count++)
    for (int kind = QS_QUEENS_N_UNIT_KINDS - 1; kind >= 0; kind--)
      for (int host_kind = 0; host_kind < QS_QUEENS_N_UNIT_KINDS; host_kind++)
        if (find_confined_in (grid, count, kind, host_kind, &found))
          g_array_append_val (deductions, found);
}

/* A chain that forces no queen is among the blockers. */
static void
list_chains (const QsQueensGrid *grid, int max_length, GArray *deductions)
{
  QsQueensSet unlisted = grid->free;
  QsQueensDeduction found;

  QS_QUEENS_SET_FOREACH (start, &unlisted) {
    if (find_chain_from (grid, start, max_length, &found) && found.chain_length > 0) {
      qs_queens_widen_chain (grid, &found);
      qs_queens_set_subtract (&unlisted, &found.targets);
      g_array_append_val (deductions, found);
    }
  }
}

GArray *
qs_queens_list_deductions (const QsQueensGrid *grid, QsQueensGrade limit)
{
  GArray *deductions = g_array_new (FALSE, FALSE, sizeof (QsQueensDeduction));
  QsQueensDeduction found;

  if (limit < QS_QUEENS_MEDIUM)
    return deductions;
  QS_QUEENS_GRID_FOREACH (unit, grid)
    if (find_blockers_of (grid, unit, G_MAXINT, &found))
      g_array_append_val (deductions, found);

  if (limit < QS_QUEENS_HARD)
    return deductions;
  list_confinements (grid, deductions);
  list_chains (grid, get_max_chain (limit), deductions);
  return deductions;
}

static QsQueensGrade
get_deduction_grade (const QsQueensDeduction *deduction)
{
  switch (deduction->reason) {
  case QS_QUEENS_REASON_LAST_SQUARE:
    return QS_QUEENS_EASY;
  case QS_QUEENS_REASON_BLOCKS:
    return QS_QUEENS_MEDIUM;
  case QS_QUEENS_REASON_CONFINED:
    return QS_QUEENS_HARD;
  case QS_QUEENS_REASON_CHAIN:
    return deduction->chain_length <= MAX_HARD_CHAIN ? QS_QUEENS_HARD : QS_QUEENS_EXPERT;
  default:
    return QS_QUEENS_UNGRADED;
  }
}

void
qs_queens_deduction_apply (const QsQueensDeduction *deduction, QsQueensGrid *grid)
{
  if (deduction->reason == QS_QUEENS_REASON_LAST_SQUARE)
    qs_queens_grid_place (grid, qs_queens_set_get_first (&deduction->targets));
  else
    qs_queens_set_subtract (&grid->free, &deduction->targets);
}

/* In whatever order they are ruled out, the same squares are left in the end. So this takes all at
 * once, which is much quicker than to look for the easiest each time. */
static gboolean
rule_out_blockers (QsQueensGrid *grid)
{
  QsQueensDeduction found;
  gboolean has_found = FALSE;

  QS_QUEENS_GRID_FOREACH (unit, grid) {
    if (find_blockers_of (grid, unit, G_MAXINT, &found)) {
      qs_queens_deduction_apply (&found, grid);
      has_found = TRUE;
    }
  }
  return has_found;
}

static QsQueensRating
fill_grid (QsQueensGrid *grid, QsQueensGrade limit)
{
  QsQueensRating rating = { .grade = QS_QUEENS_EASY };

  while (!qs_queens_grid_is_full (grid)) {
    QsQueensDeduction deduction = qs_queens_deduce (grid, QS_QUEENS_EASY);

    if (deduction.reason == QS_QUEENS_REASON_NONE && limit != QS_QUEENS_EASY) {
      if (rule_out_blockers (grid)) {
        rating.grade = MAX (rating.grade, QS_QUEENS_MEDIUM);
        continue;
      }
      find_hard_deduction (grid, limit, &deduction);
    }

    QsQueensGrade grade = get_deduction_grade (&deduction);

    rating.grade = MAX (rating.grade, grade);
    if (grade == QS_QUEENS_UNGRADED)
      return rating;
    if (grade >= QS_QUEENS_HARD)
      rating.n_hard++;
    qs_queens_deduction_apply (&deduction, grid);
  }
  if (rating.n_hard >= MIN_HARD_FOR_EXPERT)
    rating.grade = QS_QUEENS_EXPERT;
  return rating;
}

gboolean
qs_queens_deduce_all (QsQueensGrid *grid, QsQueensGrade limit)
{
  return fill_grid (grid, limit).grade != QS_QUEENS_UNGRADED;
}

QsQueensRating
qs_queens_rate (const QsQueensPuzzle *puzzle, QsQueensGrade limit)
{
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  return fill_grid (&grid, limit);
}

QsQueensGrade
qs_queens_grade (const QsQueensPuzzle *puzzle, QsQueensGrade limit)
{
  return qs_queens_rate (puzzle, limit).grade;
}
