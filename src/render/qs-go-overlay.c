#include "qs-go-overlay.h"

#include "qs-go-backdrop.h"
#include "qs-go-review.h"

#include <math.h>

#define MIN_DYING_SHARE 0.3 /* How much of its point the opponent must own. */
#define BEST_COLOR 0x99c1f1
#define BEST_RING 0x1c71d8
#define LIKELY_COLOR 0x813d9c
#define CELL_FOR_PER_CENT 26 /* On smaller cells, the sign would leave the digits no room. */
#define GROUP_RADIUS 0.45
#define VITAL_RADIUS 0.28
#define DARK 0x1a1a1c
#define LIGHT 0xffffff

guint32
qs_go_overlay_get_loss_color (float loss)
{
  /* The style sheet has the same. */
  static const guint32 colors[] = {
    [QS_GO_GRADE_GOOD] = 0x8ff0a4,     [QS_GO_GRADE_SLACK] = 0xd5f08f,
    [QS_GO_GRADE_DOUBTFUL] = 0xf8d43c, [QS_GO_GRADE_BAD] = 0xffa348,
    [QS_GO_GRADE_BLUNDER] = 0xf66151,
  };

  return colors[qs_go_grade_from_loss (loss)];
}

static guint32
get_stone_color (QsGoColor color)
{
  return color == QS_GO_BLACK ? DARK : LIGHT;
}

/* Ownership */

static QsGoColor
get_owner (const QsGoAnalysis *analysis, int index)
{
  return analysis->ownership[index] > 0 ? analysis->turn : qs_go_opponent (analysis->turn);
}

void
qs_go_overlay_draw_ownership (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout)
{
  const QsGoBoard *board = scene->board;

  for (int i = 0; i < board->width * board->height; i++) {
    cairo_rectangle_int_t cell =
        qs_go_backdrop_get_cell (layout, qs_go_point (i % board->width, i / board->width));
    QsGoColor owner = get_owner (scene->ownership, i);
    double strongest = owner == QS_GO_BLACK ? 0.55 : 0.7;

    cairo_rectangle (cr, cell.x, cell.y, cell.width, cell.height);
    qs_paint_set_color (cr, get_stone_color (owner),
                        strongest * fabsf (scene->ownership->ownership[i]));
    cairo_fill (cr);
  }
}

void
qs_go_overlay_draw_dying_stones (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout)
{
  const QsGoBoard *board = scene->board;

  for (int i = 0; i < board->width * board->height; i++) {
    QsGoPoint point = qs_go_point (i % board->width, i / board->width);
    QsGoColor owner = get_owner (scene->ownership, i);
    float share = fabsf (scene->ownership->ownership[i]);
    QsSpot centre = qs_go_backdrop_locate (layout, point);
    double side = layout->cell * 0.45 * share;

    if (share < MIN_DYING_SHARE || qs_go_board_get (board, point) != qs_go_opponent (owner))
      continue;
    cairo_rectangle (cr, centre.x - side / 2, centre.y - side / 2, side, side);
    qs_paint_set_color (cr, get_stone_color (owner), 0.85);
    cairo_fill (cr);
  }
}

/* Moves */

typedef struct {
  cairo_t *cr;
  const QsGoScene *scene;
  const QsBoardLayout *layout;
  PangoLayout *text;
} Drawing;

/* Its sizes are shares of a cell. */
typedef struct {
  QsGoPoint point;
  float loss;
  double radius;
  guint32 color;
  guint32 ring_color;
  double ring_width;
} Disc;

/* Two digits are all that fit. */
static char *
format_loss (float loss)
{
  float size = fabsf (loss);
  int n_decimals = size < 9.95 ? 1 : 0;

  if (size < 0.05)
    return g_strdup ("0");
  return g_strdup_printf ("%s%.*f", loss < 0 ? "+" : "−", n_decimals, size);
}

static void
draw_disc (const Drawing *drawing, Disc disc)
{
  cairo_t *cr = drawing->cr;
  int cell = drawing->layout->cell;
  QsSpot centre = qs_go_backdrop_locate (drawing->layout, disc.point);
  g_autofree char *label = format_loss (disc.loss);

  qs_paint_circle (cr, centre, cell * disc.radius);
  qs_paint_set_color (cr, disc.color, 1);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, disc.ring_width > 0 ? disc.ring_color : DARK,
                      disc.ring_width > 0 ? 1 : 0.3);
  cairo_set_line_width (cr, MAX (cell * disc.ring_width, 1));
  cairo_stroke (cr);
  qs_paint_set_color (cr, DARK, 1);
  qs_paint_text_within (cr, drawing->text, label, centre, cell * disc.radius * 1.65);
}

static gboolean
is_free (const QsGoScene *scene, QsGoPoint point)
{
  return qs_go_board_get (scene->board, point) == QS_GO_EMPTY;
}

static void
draw_candidates (const Drawing *drawing)
{
  const QsGoAnalysis *analysis = drawing->scene->candidates;

  for (int i = 0; i < analysis->n_candidates; i++) {
    Disc disc = {
      .point = analysis->candidates[i].line.points[0],
      .loss = -qs_go_analysis_get_gain (analysis, i),
      .radius = 0.45,
      .ring_color = BEST_RING,
      .ring_width = i == 0 ? 0.07 : 0,
    };

    disc.color = i == 0 ? BEST_COLOR : qs_go_overlay_get_loss_color (disc.loss);
    if (qs_go_analysis_is_reliable (analysis, i) && is_free (drawing->scene, disc.point))
      draw_disc (drawing, disc);
  }
}

static gboolean
has_disc (const QsGoScene *scene, QsGoPoint point)
{
  for (int i = 0; scene->candidates != NULL && i < scene->candidates->n_candidates; i++)
    if (scene->candidates->candidates[i].line.points[0] == point &&
        qs_go_analysis_is_reliable (scene->candidates, i))
      return TRUE;
  return point == scene->next_loss.move.point;
}

/* A tag with its chance, which moves up to leave the figure of a disc in sight. */
static void
draw_likely_move (const Drawing *drawing, QsGoPoint point, float chance)
{
  double cell = drawing->layout->cell;
  QsSpot centre = qs_go_backdrop_locate (drawing->layout, point);
  g_autofree char *label =
      g_strdup_printf ("%.0f%s", 100 * chance, cell >= CELL_FOR_PER_CENT ? "%" : "");

  if (has_disc (drawing->scene, point))
    centre.y -= 0.42 * cell;
  cairo_save (drawing->cr);
  cairo_new_path (drawing->cr);
  cairo_move_to (drawing->cr, centre.x - 0.25 * cell, centre.y);
  cairo_rel_line_to (drawing->cr, 0.5 * cell, 0);
  cairo_set_line_width (drawing->cr, 0.46 * cell);
  cairo_set_line_cap (drawing->cr, CAIRO_LINE_CAP_ROUND);
  qs_paint_set_color (drawing->cr, LIKELY_COLOR, 1);
  cairo_stroke (drawing->cr);
  cairo_restore (drawing->cr);
  qs_paint_set_color (drawing->cr, LIGHT, 1);
  qs_paint_text_within (drawing->cr, drawing->text, label, centre, 0.76 * cell);
}

/* A played move has a rim of its stone's colour: the stone itself, or dashes where it is to come.
 */
static void
draw_played (const Drawing *drawing, QsGoLoss played)
{
  Disc disc = {
    .point = played.move.point,
    .loss = played.loss,
    .radius = 0.36,
    .color = qs_go_overlay_get_loss_color (played.loss),
  };

  if (is_free (drawing->scene, disc.point)) {
    disc.radius = 0.43;
    disc.ring_color = get_stone_color (played.move.color);
    disc.ring_width = 0.07;
    cairo_set_dash (drawing->cr, (double[]){ G_PI * disc.radius * drawing->layout->cell / 10 }, 1,
                    0);
  }
  draw_disc (drawing, disc);
  cairo_set_dash (drawing->cr, NULL, 0, 0);
}

static void
draw_better (const Drawing *drawing)
{
  double cell = drawing->layout->cell;
  double dash = G_PI * 0.47 * cell / 8;

  qs_paint_circle (drawing->cr, qs_go_backdrop_locate (drawing->layout, drawing->scene->better),
                   cell * 0.47);
  qs_paint_set_color (drawing->cr, BEST_RING, 1);
  cairo_set_line_width (drawing->cr, MAX (cell * 0.09, 1));
  cairo_set_dash (drawing->cr, &dash, 1, 0);
  cairo_stroke (drawing->cr);
  cairo_set_dash (drawing->cr, NULL, 0, 0);
}

static void
draw_region (const Drawing *drawing)
{
  cairo_rectangle_int_t first =
      qs_go_backdrop_get_cell (drawing->layout, drawing->scene->region.top_left);
  cairo_rectangle_int_t last =
      qs_go_backdrop_get_cell (drawing->layout, drawing->scene->region.bottom_right);

  cairo_rectangle (drawing->cr, first.x, first.y, last.x + last.width - first.x,
                   last.y + last.height - first.y);
  qs_paint_set_color (drawing->cr, BEST_RING, 0.12);
  cairo_fill_preserve (drawing->cr);
  qs_paint_set_color (drawing->cr, BEST_RING, 1);
  cairo_set_line_width (drawing->cr, 2 * drawing->layout->scale);
  cairo_stroke (drawing->cr);
}

static void
draw_ring (const Drawing *drawing, QsGoPoint point, double radius)
{
  qs_paint_circle (drawing->cr, qs_go_backdrop_locate (drawing->layout, point),
                   radius * drawing->layout->cell);
  qs_paint_set_color (drawing->cr, BEST_RING, 1);
  cairo_set_line_width (drawing->cr, MAX (drawing->layout->cell * 0.09, 1));
  cairo_stroke (drawing->cr);
}

static gboolean
is_vital (const QsGoScene *scene, QsGoColor color, QsGoPoint point)
{
  for (int i = 0; i < scene->vital[color].length; i++)
    if (scene->vital[color].points[i] == point)
      return TRUE;
  return FALSE;
}

/* A small stone of the side that should play there, and half of each where both should. */
static void
draw_vital_point (const Drawing *drawing, QsGoColor color, QsGoPoint point)
{
  QsSpot centre = qs_go_backdrop_locate (drawing->layout, point);
  gboolean is_shared = is_vital (drawing->scene, qs_go_opponent (color), point);
  double start = color == QS_GO_BLACK ? G_PI_2 : -G_PI_2;

  cairo_new_path (drawing->cr);
  cairo_arc (drawing->cr, centre.x, centre.y, VITAL_RADIUS * drawing->layout->cell, start,
             start + (is_shared ? G_PI : 2 * G_PI));
  qs_paint_set_color (drawing->cr, get_stone_color (color), 1);
  cairo_fill (drawing->cr);
  draw_ring (drawing, point, VITAL_RADIUS);
}

static void
draw_life (const Drawing *drawing)
{
  const QsGoScene *scene = drawing->scene;

  for (QsGoPoint point = 0; point < qs_go_board_get_end (scene->board); point++)
    if (scene->group[point] && qs_go_board_get (scene->board, point) == scene->group_color)
      draw_ring (drawing, point, GROUP_RADIUS);

  QS_GO_FOREACH_PLAYER (color) {
    for (int i = 0; i < scene->vital[color].length; i++)
      draw_vital_point (drawing, color, scene->vital[color].points[i]);
  }
}

void
qs_go_overlay_draw_moves (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout,
                          const QsBoardStyle *style)
{
  gboolean has_last = qs_go_board_contains (scene->board, scene->last_loss.move.point);
  gboolean has_next = is_free (scene, scene->next_loss.move.point);
  Drawing drawing = { .cr = cr, .scene = scene, .layout = layout };

  if (scene->region.top_left != QS_GO_NO_POINT)
    draw_region (&drawing);
  if (scene->group != NULL)
    draw_life (&drawing);
  if (scene->candidates == NULL && scene->likely_moves == NULL && !has_last && !has_next)
    return;

  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, MAX (layout->cell * 0.36, 1), PANGO_WEIGHT_BOLD);
  drawing.text = text;
  if (scene->candidates != NULL)
    draw_candidates (&drawing);
  if (has_next)
    draw_played (&drawing, scene->next_loss);
  if (has_last)
    draw_played (&drawing, scene->last_loss);
  if (is_free (scene, scene->better))
    draw_better (&drawing);
  for (int i = 0; scene->likely_moves != NULL && i < scene->likely_moves->length; i++)
    if (is_free (scene, scene->likely_moves->points[i]))
      draw_likely_move (&drawing, scene->likely_moves->points[i], scene->likely_moves->chances[i]);
}
