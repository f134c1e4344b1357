#include "qs-go-painter.h"

#include "qs-backdrop.h"
#include "qs-go-backdrop.h"
#include "qs-go-marks.h"
#include "qs-go-overlay.h"
#include "qs-go-pattern-marks.h"
#include "qs-stone.h"

#include <math.h>

#define DEAD_OPACITY 0.45
#define STONE_RADIUS 0.485
#define N_SHELLS 6
#define BLUE 0x1c71d8
#define RED 0xe01b24

/* Small images, each centred on one point. */
typedef enum {
  SPRITE_SLATE,
  SPRITE_SHELL, /* The first of N_SHELLS, which differ in their grain. */
  SPRITE_BLUE_HALO = SPRITE_SHELL + N_SHELLS,
  SPRITE_RED_HALO,
  SPRITE_LIBERTY,
  N_SPRITES,
} Sprite;

struct _QsGoPainter {
  QsBackdrop backdrop;
  cairo_surface_t *sprites[N_SPRITES];
};

static void
clear_sprites (QsGoPainter *self)
{
  for (int i = 0; i < N_SPRITES; i++)
    g_clear_pointer (&self->sprites[i], cairo_surface_destroy);
}

static double
halo_width (const QsBoardLayout *layout)
{
  return CLAMP (layout->cell * 0.085, 1.5 * layout->scale, 6 * layout->scale);
}

static gboolean
is_stone (Sprite sprite)
{
  return sprite == SPRITE_SLATE || (sprite >= SPRITE_SHELL && sprite < SPRITE_SHELL + N_SHELLS);
}

/* Where a sprite lies, from the corner of its cell. The tighter this is, the faster a redraw. */
static cairo_rectangle_int_t
sprite_box (Sprite sprite, const QsBoardLayout *layout)
{
  int shadow = (int) ceil ((QS_STONE_REACH * STONE_RADIUS - 0.5) * layout->cell);
  int halo = (int) ceil (halo_width (layout) + 0.5);
  int before = is_stone (sprite) ? 1 + layout->cell / 40 : halo;
  int after = is_stone (sprite) ? shadow : halo;
  int side = before + layout->cell + after;

  return (cairo_rectangle_int_t){ .x = -before, .y = -before, .width = side, .height = side };
}

static void
draw_sprite (cairo_t *cr, Sprite sprite, QsStones stones, QsSpot centre,
             const QsBoardLayout *layout)
{
  double radius = STONE_RADIUS * layout->cell;

  if (is_stone (sprite)) {
    if (stones != QS_STONES_FLAT)
      qs_stone_draw_shadow (cr, centre, radius);
    qs_stone_draw (cr, stones, sprite == SPRITE_SLATE ? QS_GO_BLACK : QS_GO_WHITE, (int) sprite,
                   centre, radius);
  } else if (sprite == SPRITE_LIBERTY) {
    double dot = MIN (radius * 0.36, 14 * layout->scale);

    qs_paint_circle (cr, centre, dot);
    qs_paint_set_color (cr, BLUE, 1);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, 0xffffff, 0.9);
    cairo_set_line_width (cr, dot / 4);
    cairo_stroke (cr);
  } else {
    qs_paint_circle (cr, centre, radius + halo_width (layout));
    qs_paint_set_color (cr, sprite == SPRITE_RED_HALO ? RED : BLUE, 1);
    cairo_fill (cr);
  }
}

static cairo_surface_t *
new_sprite (Sprite sprite, QsStones stones, const QsBoardLayout *layout)
{
  cairo_rectangle_int_t box = sprite_box (sprite, layout);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_rectangle_int_t cell = qs_go_backdrop_get_cell (layout, qs_go_point (0, 0));

  cairo_translate (cr, -cell.x - box.x, -cell.y - box.y);
  draw_sprite (cr, sprite, stones, qs_go_backdrop_locate (layout, qs_go_point (0, 0)), layout);
  return image;
}

static void
paint_sprite (QsGoPainter *self, cairo_t *cr, Sprite sprite, QsGoPoint point, double opacity)
{
  const QsBoardLayout *layout = &self->backdrop.layout;
  cairo_rectangle_int_t box = sprite_box (sprite, layout);
  cairo_rectangle_int_t cell = qs_go_backdrop_get_cell (layout, point);

  if (!qs_go_backdrop_shows (layout, point))
    return;
  if (self->sprites[sprite] == NULL)
    self->sprites[sprite] = new_sprite (sprite, self->backdrop.style.stones, layout);
  cairo_set_source_surface (cr, self->sprites[sprite], cell.x + box.x, cell.y + box.y);
  cairo_paint_with_alpha (cr, opacity);
}

static void
paint_sprites (QsGoPainter *self, cairo_t *cr, Sprite sprite, const QsGoPoints *points)
{
  for (int i = 0; i < points->length; i++)
    paint_sprite (self, cr, sprite, points->items[i], 1);
}

static void
paint_stone (QsGoPainter *self, cairo_t *cr, QsGoMove stone, double opacity)
{
  guint hash = stone.point * 0x9e3779b1U >> 16;

  paint_sprite (self, cr,
                stone.color == QS_GO_BLACK ? SPRITE_SLATE : SPRITE_SHELL + hash % N_SHELLS,
                stone.point, opacity);
}

/* Layers from the bottom: plain stones, then those in atari, then the outlined group. A halo lies
 * under the stones of its own layer, so that only its outer edge shows. */
typedef enum {
  LAYER_PLAIN,
  LAYER_ATARI,
  LAYER_OUTLINED
} Layer;

static void
assign_layer (guint8 *layers, const QsGoPoints *stones, Layer layer)
{
  for (int i = 0; i < stones->length; i++)
    layers[stones->items[i]] = layer;
}

/* Shadows fall down and to the right, so reading order puts each under the stones that it meets. */
static void
draw_layer (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene, const guint8 *layers,
            Layer layer)
{
  const QsGoBoard *board = scene->board;

  for (QsGoPoint point = qs_go_point (0, 0); point < qs_go_board_get_end (board); point++) {
    if (layers[point] != layer || !qs_go_board_has_stone (board, point))
      continue;

    gboolean is_dead = scene->markup != NULL && qs_go_markup_is_dead (scene->markup, board, point);
    paint_stone (self, cr, qs_go_move (qs_go_board_get (board, point), point),
                 is_dead ? DEAD_OPACITY : 1);
  }
}

static void
draw_stones (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene)
{
  guint8 layers[QS_GO_N_CELLS] = { LAYER_PLAIN };

  if (scene->in_atari != NULL)
    assign_layer (layers, scene->in_atari, LAYER_ATARI);
  if (scene->outlined != NULL && scene->outlined->liberties.length != 1)
    assign_layer (layers, &scene->outlined->stones, LAYER_OUTLINED);

  draw_layer (self, cr, scene, layers, LAYER_PLAIN);
  if (scene->in_atari != NULL) {
    paint_sprites (self, cr, SPRITE_RED_HALO, scene->in_atari);
    draw_layer (self, cr, scene, layers, LAYER_ATARI);
  }
  if (scene->outlined != NULL && scene->outlined->liberties.length != 1) {
    paint_sprites (self, cr, SPRITE_BLUE_HALO, &scene->outlined->stones);
    draw_layer (self, cr, scene, layers, LAYER_OUTLINED);
  }
}

static void
set_ink_for_stone (cairo_t *cr, const QsGoBoard *board, QsGoPoint point)
{
  qs_paint_set_color (cr, qs_go_board_get (board, point) == QS_GO_BLACK ? 0xffffff : 0x1a1a1c,
                      0.92);
}

static void
draw_liberties (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene)
{
  const QsBoardLayout *layout = &self->backdrop.layout;
  const QsGoGroup *group = scene->outlined;
  QsGoPoint pointed = group->stones.items[0];
  double size = layout->cell * (group->liberties.length < 100 ? 0.54 : 0.4);
  g_autofree char *count = g_strdup_printf ("%d", group->liberties.length);
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, &self->backdrop.style, size, PANGO_WEIGHT_BOLD);

  paint_sprites (self, cr, SPRITE_LIBERTY, &group->liberties);
  set_ink_for_stone (cr, scene->board, pointed);
  qs_paint_text (cr, text, count, qs_go_backdrop_locate (layout, pointed));
}

static void
draw_next_moves (cairo_t *cr, const QsGoScene *scene, const QsBoardLayout *layout)
{
  guint8 has_dot[QS_GO_N_CELLS] = { FALSE };

  for (const QsGoNode *child = scene->next_moves_of->first_child; child != NULL;
       child = child->next_sibling) {
    QsGoMove move = qs_go_node_get_move (child);

    if (qs_go_board_get (scene->board, move.point) != QS_GO_EMPTY || has_dot[move.point])
      continue;
    has_dot[move.point] = TRUE;
    qs_paint_circle (cr, qs_go_backdrop_locate (layout, move.point), layout->cell * 0.23);
    qs_paint_set_color (cr, move.color == QS_GO_BLACK ? 0x1a1a1c : 0xffffff, 0.6);
    cairo_fill_preserve (cr);

    /* Among candidates, blue is the best move's. */
    gboolean is_blue = child == scene->next && scene->candidates == NULL;
    qs_paint_set_color (cr, is_blue ? BLUE : 0xffffff, child == scene->next ? 1 : 0.8);
    cairo_set_line_width (cr, MAX (layout->cell * (child == scene->next ? 0.08 : 0.04), 1));
    cairo_stroke (cr);
  }
}

static void
draw_choice (cairo_t *cr, QsGoPoint point, const QsBoardLayout *layout)
{
  qs_paint_circle (cr, qs_go_backdrop_locate (layout, point), layout->cell * STONE_RADIUS);
  qs_paint_set_color (cr, BLUE, 1);
  cairo_set_line_width (cr, 1.4 * halo_width (layout));
  cairo_stroke (cr);
}

static void
draw_border (cairo_t *cr, const QsBoardLayout *layout)
{
  double width = 3 * layout->scale;

  qs_paint_board_outline (cr, layout, width / 2);
  qs_paint_set_color (cr, BLUE, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_refusal (cairo_t *cr, QsGoPoint point, const QsBoardLayout *layout)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, layout->cell * 0.12);
  qs_paint_set_color (cr, RED, 1);
  qs_go_marks_draw_shape (cr, QS_GO_MARK_CROSS, qs_go_backdrop_locate (layout, point),
                          layout->cell);
}

QsGoPainter *
qs_go_painter_new (void)
{
  return g_new0 (QsGoPainter, 1);
}

void
qs_go_painter_free (QsGoPainter *self)
{
  qs_backdrop_clear (&self->backdrop);
  clear_sprites (self);
  g_free (self);
}

void
qs_go_painter_draw (QsGoPainter *self, cairo_t *cr, const QsGoScene *scene,
                    const QsBoardLayout *layout, const QsBoardStyle *style)
{
  g_return_if_fail (self != NULL && cr != NULL);
  g_return_if_fail (scene != NULL && scene->board != NULL);

  QsGoPoint counted = scene->outlined != NULL ? scene->outlined->stones.items[0] : QS_GO_NO_POINT;

  cairo_save (cr);
  if (qs_backdrop_paint (&self->backdrop, cr, layout, style, qs_go_backdrop_draw))
    clear_sprites (self);
  if (scene->is_variation)
    draw_border (cr, layout);
  if (scene->ownership != NULL) {
    cairo_save (cr);
    qs_go_backdrop_clip (cr, layout);
    qs_go_overlay_draw_ownership (cr, scene, layout);
    cairo_restore (cr);
  }

  for (int i = 0; scene->fading != NULL && i < scene->fading->stones.length; i++)
    paint_stone (self, cr, qs_go_move (scene->fading->color, scene->fading->stones.items[i]),
                 scene->fading_opacity);
  draw_stones (self, cr, scene);
  qs_go_backdrop_clip (cr, layout);
  if (scene->ownership != NULL)
    qs_go_overlay_draw_dying_stones (cr, scene, layout);
  if (scene->next_moves_of != NULL)
    draw_next_moves (cr, scene, layout);
  if (qs_go_point_is_intersection (scene->suggested.point)) {
    paint_stone (self, cr, scene->suggested, 0.5);
    draw_choice (cr, scene->suggested.point, layout);
  }
  if (scene->ghost.point != QS_GO_NO_POINT)
    paint_stone (self, cr, scene->ghost, scene->ghost.color == QS_GO_BLACK ? 0.45 : 0.62);

  qs_go_marks_draw (cr, scene, layout, style, counted != QS_GO_NO_POINT ? counted : scene->refused);
  qs_go_overlay_draw_moves (cr, scene, layout, style);
  if (scene->wildcards != NULL)
    qs_go_pattern_marks_draw (cr, scene, layout, style);
  if (scene->chosen != QS_GO_NO_POINT)
    draw_choice (cr, scene->chosen, layout);
  if (counted != QS_GO_NO_POINT)
    draw_liberties (self, cr, scene);
  if (scene->refused != QS_GO_NO_POINT && scene->refused != counted)
    draw_refusal (cr, scene->refused, layout);
  cairo_restore (cr);
}
