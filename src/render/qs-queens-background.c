#include "qs-queens-background.h"

#include "qs-queens-palette.h"

#include <math.h>

#define MAX_EXACT_NUMBER 99999

typedef struct {
  guint32 light;
  guint32 dark;
} Squares;

static const Squares plain_squares = { .light = 0xeaeff6, .dark = 0x9bb1d0 };
static const Squares dark_style_squares = { .light = 0xd3dbe7, .dark = 0x8299bb };
static const Squares contrasting_squares = { .light = 0xffffff, .dark = 0x8299bb };
static const Squares line_squares = { .light = 0xfbeab4, .dark = 0xe6c46c };
static const Squares dark_style_line_squares = { .light = 0xedd9a0, .dark = 0xd3b05a };

/* From least used to most. It gets darker all the way, so it also reads in grey. */
static const guint32 heat_colors[] = { 0xfff8e0, 0xfee391, 0xfdb65a, 0xf08050 };

static guint32
pick_color (Squares colors, QsQueensSquare square)
{
  return (square.column + square.row) % 2 == 0 ? colors.dark : colors.light;
}

static void
fill_square (cairo_t *cr, const QsBoardLayout *layout, QsQueensSquare square, guint32 color,
             double alpha)
{
  cairo_rectangle_int_t box = qs_queens_background_locate (layout, square);

  qs_paint_set_color (cr, color, alpha);
  cairo_save (cr);
  /* Only the corners need the clip, which makes a fill much slower. */
  if (square.column % MAX (layout->columns - 1, 1) == 0 &&
      square.row % MAX (layout->rows - 1, 1) == 0) {
    qs_paint_board_outline (cr, layout, 0);
    cairo_clip (cr);
  }
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

static guint32
mix_heat (double share)
{
  double place = share * (G_N_ELEMENTS (heat_colors) - 1);
  int below = MIN ((int) place, (int) G_N_ELEMENTS (heat_colors) - 2);
  guint32 color = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    double from = heat_colors[below] >> shift & 0xff;
    double to = heat_colors[below + 1] >> shift & 0xff;

    color |= (guint32) lround (from + (to - from) * (place - below)) << shift;
  }
  return color;
}

static void
draw_heat (cairo_t *cr, const QsQueensScene *scene, const QsBoardLayout *layout)
{
  guint32 least = G_MAXUINT32;
  guint32 most = 0;

  QS_QUEENS_SET_FOREACH (square, &scene->numbered) {
    guint32 number = scene->numbers[square.row][square.column];

    /* A pin is in every solution, and would leave all the others pale. */
    if (!qs_queens_set_has (&scene->rings, square)) {
      least = MIN (least, number);
      most = MAX (most, number);
    }
  }
  QS_QUEENS_SET_FOREACH (square, &scene->numbered) {
    double above = (double) scene->numbers[square.row][square.column] - least;

    fill_square (cr, layout, square,
                 mix_heat (most > least ? CLAMP (above / (most - least), 0, 1) : 0), 1);
  }
}

static void
draw_tint (cairo_t *cr, const QsBoardLayout *layout, QsQueensSquare square, QsQueensTint tint,
           gboolean dark)
{
  static const struct {
    guint32 color;
    float alpha;
  } tints[] = {
    [QS_QUEENS_TINT_ATTACKER] = { .color = 0xf0a738, .alpha = 1 },
    [QS_QUEENS_TINT_GOOD] = { .color = 0x6fd695, .alpha = 0.9F },
    [QS_QUEENS_TINT_BAD] = { .color = 0xf4564e, .alpha = 0.85F },
    [QS_QUEENS_TINT_SHADE] = { .color = 0x676d84, .alpha = 0.78F },
    [QS_QUEENS_TINT_DIMMED] = { .color = 0x8a8fa3, .alpha = 0.56F },
  };

  if (tint == QS_QUEENS_TINT_LINE)
    fill_square (cr, layout, square,
                 pick_color (dark ? dark_style_line_squares : line_squares, square), 1);
  else if (tint != QS_QUEENS_TINT_NONE)
    fill_square (cr, layout, square, tints[tint].color, tints[tint].alpha);
}

/* The lines between all squares, or only between those of different regions. */
static void
draw_borders (cairo_t *cr, const QsQueensPuzzle *board, const QsBoardLayout *layout, int width,
              gboolean all)
{
  QsQueensSet squares = qs_queens_set_of_board (board->size);
  int before = width / 2;

  QS_QUEENS_SET_FOREACH (square, &squares) {
    cairo_rectangle_int_t box = qs_queens_background_locate (layout, square);
    int column = square.column;
    int row = square.row;
    int last = board->size - 1;
    int top = box.y - (row < last ? before : 0);
    int left = box.x - (column > 0 ? before : 0);

    if (column > 0 && (all || board->regions[row][column] != board->regions[row][column - 1]))
      cairo_rectangle (cr, left, top, width,
                       box.y + box.height + (row > 0 ? width - before : 0) - top);
    if (row < last && (all || board->regions[row][column] != board->regions[row + 1][column]))
      cairo_rectangle (cr, left, top,
                       box.x + box.width + (column < last ? width - before : 0) - left, width);
  }
  cairo_fill (cr);
}

static void
draw_region_outlines (cairo_t *cr, const QsQueensPuzzle *board, const QsBoardLayout *layout)
{
  int width = MAX (layout->cell / 20, (int) (2 * layout->scale));

  qs_paint_set_color (cr, QS_QUEENS_INK, 0.2);
  draw_borders (cr, board, layout, (int) layout->scale, TRUE);
  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  draw_borders (cr, board, layout, width, FALSE);
  qs_paint_board_outline (cr, layout, width / 2.0);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_region_letters (cairo_t *cr, const QsQueensPuzzle *board, const QsBoardLayout *layout,
                     const QsBoardStyle *style)
{
  double size = CLAMP (layout->cell * 0.2, 7 * layout->scale, 15 * layout->scale);
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, size, PANGO_WEIGHT_NORMAL);
  QsQueensSet squares = qs_queens_set_of_board (board->size);

  qs_paint_set_color (cr, QS_QUEENS_INK, style->high_contrast ? 1 : 0.6);
  QS_QUEENS_SET_FOREACH (square, &squares) {
    cairo_rectangle_int_t box = qs_queens_background_locate (layout, square);
    const char letter[] = { 'A' + board->regions[square.row][square.column], '\0' };

    qs_paint_text (cr, text, letter,
                   (QsSpot){ .x = box.x + box.width - size * 0.8, .y = box.y + size * 0.85 });
  }
}

static void
draw_coordinates (cairo_t *cr, const QsBoardLayout *layout, const QsBoardStyle *style)
{
  double size = CLAMP (layout->cell * 0.16, 8 * layout->scale, 16 * layout->scale);
  double inset = size * 0.8 + layout->cell * 0.02;
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, size, PANGO_WEIGHT_BOLD);

  qs_paint_set_color (cr, QS_QUEENS_INK, style->high_contrast ? 1 : 0.68);
  for (int i = 0; i < layout->rows; i++) {
    cairo_rectangle_int_t rank =
        qs_queens_background_locate (layout, (QsQueensSquare){ .column = 0, .row = i });
    cairo_rectangle_int_t file =
        qs_queens_background_locate (layout, (QsQueensSquare){ .column = i, .row = 0 });
    g_autofree char *number = g_strdup_printf ("%d", i + 1);

    qs_paint_text (
        cr, text, number,
        (QsSpot){ .x = rank.x + inset + (i >= 9 ? size * 0.3 : 0), .y = rank.y + inset });
    qs_paint_text (
        cr, text, qs_queens_name_column (i).text,
        (QsSpot){ .x = file.x + file.width - inset * 0.9, .y = file.y + file.height - inset });
  }
}

/* Under a queen, a number moves down to make room. */
void
qs_queens_background_draw_numbers (cairo_t *cr, const QsQueensScene *scene,
                                   const QsBoardLayout *layout, const QsBoardStyle *style)
{
  g_autoptr (PangoLayout) text =
      qs_paint_new_text (cr, style, layout->cell * 0.3, PANGO_WEIGHT_BOLD);

  qs_paint_set_color (cr, QS_QUEENS_INK, 0.9);
  QS_QUEENS_SET_FOREACH (square, &scene->numbered) {
    cairo_rectangle_int_t box = qs_queens_background_locate (layout, square);
    guint32 number = scene->numbers[square.row][square.column];
    g_autofree char *digits = number > MAX_EXACT_NUMBER
                                  ? g_strdup_printf ("%uk", (number + 500) / 1000)
                                  : g_strdup_printf ("%u", number);
    double height = qs_queens_set_has (&scene->queens, square) ? 0.74 : 0.5;

    qs_paint_text_within (
        cr, text, digits,
        (QsSpot){ .x = box.x + box.width / 2.0, .y = box.y + box.height * height },
        box.width * 0.84);
  }
}

cairo_rectangle_int_t
qs_queens_background_locate (const QsBoardLayout *layout, QsQueensSquare square)
{
  return qs_board_layout_get_cell (layout, square.column, layout->rows - 1 - square.row);
}

guint32
qs_queens_background_get_color (QsQueensSquare square, gboolean dark)
{
  return pick_color (dark ? dark_style_squares : plain_squares, square);
}

void
qs_queens_background_draw_squares (cairo_t *cr, const QsBoardLayout *layout,
                                   const QsBoardStyle *style)
{
  QsQueensSet squares = qs_queens_set_of_board (layout->rows);
  Squares colors = plain_squares;

  if (style->high_contrast)
    colors = contrasting_squares;
  else if (style->dark)
    colors = dark_style_squares;

  QS_QUEENS_SET_FOREACH (square, &squares)
    fill_square (cr, layout, square, pick_color (colors, square), 1);
  if (style->high_contrast) {
    qs_paint_set_color (cr, QS_QUEENS_INK, 1);
    draw_borders (cr, &(QsQueensPuzzle){ .size = layout->rows }, layout, (int) ceil (layout->scale),
                  TRUE);
    qs_paint_board_outline (cr, layout, layout->scale / 2);
    cairo_set_line_width (cr, layout->scale);
    cairo_stroke (cr);
  }
}

void
qs_queens_background_draw (cairo_t *cr, const QsQueensScene *scene, const QsBoardLayout *layout,
                           const QsBoardStyle *style)
{
  const QsQueensPuzzle *board = &scene->board;
  QsQueensSet squares = qs_queens_set_of_board (board->size);

  if (scene->is_heat_map)
    draw_heat (cr, scene, layout);
  QS_QUEENS_SET_FOREACH (square, &squares) {
    QsQueensTint tint = scene->tints[square.row][square.column];

    if (board->has_regions) {
      fill_square (cr, layout, square,
                   qs_queens_palette_get_color (board->regions[square.row][square.column]), 1);

      /* The shade that a chessboard needs would hide the regions. */
      if (tint == QS_QUEENS_TINT_SHADE)
        tint = QS_QUEENS_TINT_DIMMED;
    }
    draw_tint (cr, layout, square, tint, style->dark);
  }

  if (board->has_regions)
    draw_region_outlines (cr, board, layout);
  if (board->has_regions && scene->has_letters)
    draw_region_letters (cr, board, layout, style);
  if (style->coordinates)
    draw_coordinates (cr, layout, style);
}
