#include "qs-queens-view.h"

#include "qs-notifier.h"

#define GLIDE_MILLISECONDS 420

struct _QsQueensView {
  QsChessView parent_instance;

  QsQueensModel *model;
  gboolean shows_heat_map;

  /* The queen that ends in each row glides in from this far away. */
  AdwAnimation *glide;
  QsSpot starts[QS_QUEENS_SET_SIZE];
};

G_DEFINE_FINAL_TYPE (QsQueensView, qs_queens_view, QS_TYPE_CHESS_VIEW)

enum {
  PROP_SHOWS_HEAT_MAP = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static QsSpot
get_offset (QsQueensView *self, int row)
{
  double rest = 1 - adw_animation_get_value (self->glide);

  return (QsSpot){ .x = self->starts[row].x * rest, .y = self->starts[row].y * rest };
}

/* After a turn or a flip each queen goes to her image; otherwise she keeps to her row. She sets out
 * from where she is seen, which may be halfway through the glide before. */
static void
start_glide (QsQueensView *self, const QsQueensSet *from, const QsQueensSolution *to,
             QsQueensSymmetry symmetry)
{
  QsSpot starts[QS_QUEENS_SET_SIZE] = { 0 };

  QS_QUEENS_SET_FOREACH (queen, from) {
    int row = qs_queens_transform_square (queen, to->size, symmetry).row;
    QsSpot offset = get_offset (self, queen.row);

    starts[row].x = queen.column + offset.x - to->columns[row];
    starts[row].y = queen.row + offset.y - row;
  }
  memcpy (self->starts, starts, sizeof starts);
  adw_animation_play (self->glide);
}

static void
solution_changed_cb (QsQueensView *self, QsQueensSymmetry symmetry)
{
  const QsQueensScene *before = qs_chess_view_get_scene (QS_CHESS_VIEW (self));
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);

  if (solution != NULL && solution->size == before->board.size)
    start_glide (self, &before->queens, solution, symmetry);
  else
    memset (self->starts, 0, sizeof self->starts);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
complete_changed_cb (QsQueensView *self)
{
  if (self->shows_heat_map)
    qs_chess_view_refresh (QS_CHESS_VIEW (self));
}

static void
compose_heat_map (QsQueensView *self, QsQueensScene *scene)
{
  const QsQueensStatistics *statistics = qs_queens_model_get_statistics (self->model);
  QsQueensList list =
      qs_queens_model_get_distinct (self->model) ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL;
  QsQueensSet squares = qs_queens_set_of_board (scene->board.size);

  scene->is_heat_map = TRUE;
  QS_QUEENS_SET_FOREACH (square, &squares)
    qs_queens_scene_set_number (scene, square, statistics->uses[list][square.row][square.column]);
}

static void
qs_queens_view_compose_scene (QsChessView *view, QsQueensScene *scene)
{
  QsQueensView *self = QS_QUEENS_VIEW (view);
  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);

  if (!qs_queens_model_is_listed (self->model))
    return;

  scene->board.size = qs_queens_model_get_size (self->model);
  scene->rings = *qs_queens_model_get_pins (self->model);
  scene->queens = scene->rings;
  if (solution != NULL)
    qs_queens_scene_set_solution (scene, solution);

  /* Half a count would show squares as unused that are not. */
  if (self->shows_heat_map && qs_queens_model_is_complete (self->model))
    compose_heat_map (self, scene);
}

static void
qs_queens_view_compose_frame (QsChessView *view, QsQueensScene *scene)
{
  QsQueensSquare pointed;

  for (int row = 0; row < scene->board.size; row++)
    scene->offsets[row] = get_offset (QS_QUEENS_VIEW (view), row);

  if (!scene->is_heat_map && qs_chess_view_get_pointed (view, &pointed) &&
      qs_queens_set_has (&scene->queens, pointed)) {
    QsQueensSet lines = qs_queens_set_of_lines (pointed, scene->board.size);

    qs_queens_scene_tint (scene, &lines, QS_QUEENS_TINT_LINE);
    scene->tints[pointed.row][pointed.column] = QS_QUEENS_TINT_ATTACKER;
  }
}

static void
qs_queens_view_activate_square (QsChessView *view, QsQueensSquare square)
{
  qs_queens_model_toggle_pin (QS_QUEENS_VIEW (view)->model, square);
}

static void
set_shows_heat_map (QsQueensView *self, gboolean shown)
{
  if (self->shows_heat_map == shown)
    return;

  self->shows_heat_map = shown;
  if (self->model != NULL)
    qs_chess_view_refresh (QS_CHESS_VIEW (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWS_HEAT_MAP]);
}

static void
qs_queens_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWS_HEAT_MAP)
    g_value_set_boolean (value, QS_QUEENS_VIEW (object)->shows_heat_map);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWS_HEAT_MAP)
    set_shows_heat_map (QS_QUEENS_VIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_view_dispose (GObject *object)
{
  QsQueensView *self = QS_QUEENS_VIEW (object);

  g_clear_object (&self->glide);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (qs_queens_view_parent_class)->dispose (object);
}

static void
qs_queens_view_class_init (QsQueensViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsChessViewClass *view_class = QS_CHESS_VIEW_CLASS (klass);

  object_class->get_property = qs_queens_view_get_property;
  object_class->set_property = qs_queens_view_set_property;
  object_class->dispose = qs_queens_view_dispose;
  view_class->compose_scene = qs_queens_view_compose_scene;
  view_class->compose_frame = qs_queens_view_compose_frame;
  view_class->activate_square = qs_queens_view_activate_square;

  properties[PROP_SHOWS_HEAT_MAP] =
      g_param_spec_boolean ("shows-heat-map", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_queens_view_init (QsQueensView *self)
{
  self->glide = qs_board_view_new_animation (QS_BOARD_VIEW (self), 0, 1, GLIDE_MILLISECONDS);
}

void
qs_queens_view_set_model (QsQueensView *self, QsQueensModel *model)
{
  g_return_if_fail (QS_IS_QUEENS_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_MODEL (model));
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::complete", G_CALLBACK (complete_changed_cb), self,
                           G_CONNECT_SWAPPED);
  qs_chess_view_refresh (QS_CHESS_VIEW (self));
}
