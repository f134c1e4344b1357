#include "qs-life-count.h"

#include "qs-bot-dead.h"
#include "qs-life-proof.h"

#define POSITIONS_FOR_A_DEATH 3000 /* What a network misses takes little reading. */
#define POSITIONS_FOR_A_SEKI 20000
#define POSITIONS_IN_ALL 60000
#define MOST_EMPTY_POINTS 24
#define SAFE_TERRITORY 6 /* In one piece. */

/* A smaller one that can be captured may still be a sacrifice in a seki. */
#define LARGE_GROUP 12

/* The stones of one colour that the other's living stones shut in together. */
typedef struct {
  QsGoColor color;
  QsLifeMap points;
  int n_guessed_dead;
  int n_stones;
} Enclosure;

typedef struct {
  const QsBotNetwork *network;
  const QsGoBoard *board;
  QsGoDead guessed;
  QsGoDead read;
  guint64 n_positions;
} Count;

static gboolean
is_living (const Count *self, QsGoPoint point, QsGoColor color)
{
  return qs_go_board_get (self->board, point) == color && !self->guessed.at[point];
}

static QsLifeMap
spread_from (const Count *self, QsGoPoint point, const QsLifeMap *passable)
{
  QsLifeMap reached = { 0 };

  reached.at[point] = TRUE;
  qs_life_map_spread (&reached, self->board, passable);
  return reached;
}

static Enclosure
find_enclosure (const Count *self, QsGoPoint stone)
{
  Enclosure enclosure = { .color = qs_go_board_get (self->board, stone) };
  QsLifeMap passable = { 0 };

  QS_LIFE_FOREACH_POINT (point, self->board) {
    passable.at[point] = !is_living (self, point, qs_go_opponent (enclosure.color));
  }
  enclosure.points = spread_from (self, stone, &passable);
  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (enclosure.points.at[point] && qs_go_board_get (self->board, point) == enclosure.color) {
      enclosure.n_stones++;
      enclosure.n_guessed_dead += self->guessed.at[point];
    }
  }
  return enclosure;
}

/* Whether the attacker's @neighbour has two eyes, or room for them, without the enclosure. */
static gboolean
has_own_life (const Count *self, const QsLifeMap *neighbour, QsGoColor defender)
{
  QsLifeMap defenders = { 0 };
  QsLifeMap territory = { 0 };
  QsGoPoint first = QS_GO_NO_POINT;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    defenders.at[point] = is_living (self, point, defender);
  }
  QS_LIFE_FOREACH_POINT (point, self->board) {
    territory.at[point] = neighbour->at[point] &&
                          !is_living (self, point, qs_go_opponent (defender)) &&
                          !qs_life_map_touches (&defenders, point);
    if (territory.at[point])
      first = point;
  }
  if (first == QS_GO_NO_POINT)
    return FALSE;

  QsLifeMap eye = spread_from (self, first, &territory);
  int size = qs_life_map_count (&eye, self->board);
  return size >= SAFE_TERRITORY || size < qs_life_map_count (&territory, self->board);
}

/* The enclosure, and those of the groups around it whose life depends on it. */
static QsLifeMap
find_region (const Count *self, const Enclosure *enclosure)
{
  QsLifeMap region = enclosure->points;
  QsLifeMap passable = { 0 };
  QsLifeMap seen = enclosure->points;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    passable.at[point] = !region.at[point] && !is_living (self, point, enclosure->color);
  }
  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (seen.at[point] || !qs_life_map_touches (&enclosure->points, point))
      continue;

    QsLifeMap neighbour = spread_from (self, point, &passable);
    gboolean is_safe = has_own_life (self, &neighbour, enclosure->color);
    QS_LIFE_FOREACH_POINT (each, self->board) {
      seen.at[each] |= neighbour.at[each];
      region.at[each] |= neighbour.at[each] && !is_safe;
    }
  }
  return region;
}

static int
count_empty_points (const Count *self, const QsLifeMap *region)
{
  int count = 0;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    count += region->at[point] && !qs_go_board_has_stone (self->board, point);
  }
  return count;
}

/* Whether @color gets @status even though its opponent moves first. */
static gboolean
is_certain (Count *self, const QsLifeScene *scene, QsGoColor color, QsLifeStatus status)
{
  g_autoptr (QsLifeIntuition) intuition = qs_life_intuition_new (self->network, scene, self->board);
  g_autoptr (QsLifeProof) proof = qs_life_proof_new (scene, self->board, intuition);
  QsLifePosition position = { .board = *self->board, .turn = color };
  guint64 n_positions = status == QS_LIFE_SEKI ? POSITIONS_FOR_A_SEKI : POSITIONS_FOR_A_DEATH;

  qs_life_proof_set_budget (proof,
                            (QsLifeBudget){ .n_positions = n_positions, .deadline = G_MAXINT64 });

  QsLifeAnswer answer = qs_life_proof_reaches (proof, &position, QS_GO_PASS, color, status);
  self->n_positions += qs_life_proof_count_positions (proof);
  return answer == QS_LIFE_YES;
}

/* Networks miss that a large group has no eyes, and take a seki for a capture. */
static void
read_enclosure (Count *self, const Enclosure *enclosure)
{
  gboolean seems_dead = enclosure->n_guessed_dead == enclosure->n_stones;
  QsLifeScene scene;

  if ((!seems_dead && enclosure->n_stones < LARGE_GROUP) ||
      count_empty_points (self, &enclosure->points) > MOST_EMPTY_POINTS)
    return;

  QsLifeMap region = find_region (self, enclosure);
  qs_life_scene_init (&scene, self->board, enclosure->color, &enclosure->points, &region);
  if (scene.is_open || count_empty_points (self, &region) > MOST_EMPTY_POINTS)
    return;
  if (seems_dead ? !is_certain (self, &scene, enclosure->color, QS_LIFE_SEKI)
                 : !is_certain (self, &scene, qs_go_opponent (enclosure->color), QS_LIFE_DEAD))
    return;

  QS_LIFE_FOREACH_POINT (point, self->board) {
    if (!enclosure->points.at[point] || !qs_go_board_has_stone (self->board, point))
      continue;
    self->read.at[point] = !seems_dead && qs_go_board_get (self->board, point) == enclosure->color;
  }
}

void
qs_life_find_dead (const QsBotNetwork *network, const QsGoBoard *board, QsGoDead *dead)
{
  g_return_if_fail (network != NULL && board != NULL && dead != NULL);

  Count self = { .network = network, .board = board, .guessed = *dead };
  QsLifeMap seen = { 0 };

  qs_bot_find_dead (network, board, &self.guessed);
  self.read = self.guessed;
  QS_LIFE_FOREACH_POINT (stone, board) {
    if (!qs_go_board_has_stone (board, stone) || seen.at[stone] ||
        self.n_positions >= POSITIONS_IN_ALL)
      continue;

    Enclosure enclosure = find_enclosure (&self, stone);
    QS_LIFE_FOREACH_POINT (point, board) {
      seen.at[point] |=
          enclosure.points.at[point] && qs_go_board_get (board, point) == enclosure.color;
    }
    read_enclosure (&self, &enclosure);
  }

  QS_LIFE_FOREACH_POINT (point, board) {
    dead->at[point] |= self.read.at[point];
  }
}
