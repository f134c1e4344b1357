#include "qs-queens-puzzle-sheet.h"

#include "qs-queens-background.h"
#include "qs-queens-painter.h"

#include <glib/gi18n.h>

#define PUZZLES_PER_PAGE 6

/* In points. */
#define HEADING_SIZE 15
#define TEXT_SIZE 9
#define HEADING_HEIGHT 50
#define CAPTION_HEIGHT 24
#define GAP 18

/* Boards are drawn with squares of this size and then scaled, so that their lines are in
 * proportion.
 */
#define CELL 48

static const QsBoardStyle style = { .font_family = QS_EXPORT_FONT };

typedef struct {
  guint columns;
  double side;
} Grid;

/* The grid with the largest boards that has room for @count. */
static Grid
fit_grid (guint count, double width, double height)
{
  Grid best = { .columns = 1 };

  for (guint columns = 1; columns <= count; columns++) {
    guint rows = (count + columns - 1) / columns;
    double side = MIN ((width + GAP) / columns - GAP, height / rows - CAPTION_HEIGHT);

    if (side > best.side)
      best = (Grid){ .columns = columns, .side = side };
  }
  return best;
}

static void
draw_words (cairo_t *cr, const char *words, double size, PangoWeight weight, QsSpot centre,
            double width)
{
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, &style, size, weight);

  qs_paint_set_color (cr, QS_QUEENS_INK, 1);
  qs_paint_text_within (cr, text, words, centre, width);
}

static void
draw_board (cairo_t *cr, const QsQueensSheetPuzzle *item, gboolean answered, double side)
{
  g_autofree QsQueensScene *scene = g_new0 (QsQueensScene, 1);
  double scale = side / (CELL * item->puzzle.size);

  scene->board = item->puzzle;
  scene->queens = answered ? item->solution : item->puzzle.givens;
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  qs_queens_draw_bare_board (cr, scene, CELL);
  cairo_restore (cr);
}

static char *
make_caption (const QsQueensSheetPuzzle *item, guint index, gboolean answered)
{
  if (answered || item->grade == QS_QUEENS_UNGRADED)
    return g_strdup_printf ("%u", index + 1);
  return g_strdup_printf ("%u · %s", index + 1, qs_queens_grade_get_label (item->grade));
}

guint
qs_queens_puzzle_sheet_count_pages (const GArray *puzzles)
{
  return (puzzles->len + PUZZLES_PER_PAGE - 1) / PUZZLES_PER_PAGE + 1;
}

void
qs_queens_puzzle_sheet_draw_page (const GArray *puzzles, cairo_t *cr, guint page, double width,
                                  double height)
{
  g_return_if_fail (puzzles->len > 0 && page < qs_queens_puzzle_sheet_count_pages (puzzles));

  const QsQueensSheetPuzzle *items = &g_array_index (puzzles, QsQueensSheetPuzzle, 0);
  gboolean answered = page == qs_queens_puzzle_sheet_count_pages (puzzles) - 1;
  guint per_page = answered ? puzzles->len : MIN (PUZZLES_PER_PAGE, puzzles->len);
  guint first = answered ? 0 : page * per_page;
  Grid grid = fit_grid (per_page, width, height - HEADING_HEIGHT);
  double left = (width + GAP - grid.columns * (grid.side + GAP)) / 2;

  draw_words (cr, answered ? _ ("Answers") : _ ("Queens Puzzles"), HEADING_SIZE, PANGO_WEIGHT_BOLD,
              (QsSpot){ .x = width / 2, .y = HEADING_SIZE * 0.7 }, width);
  if (!answered)
    draw_words (cr, qs_queens_puzzle_get_rules (&items[0].puzzle), TEXT_SIZE, PANGO_WEIGHT_NORMAL,
                (QsSpot){ .x = width / 2, .y = HEADING_SIZE * 2.1 }, width);

  for (guint i = 0; i < MIN (per_page, puzzles->len - first); i++) {
    g_autofree char *caption = make_caption (&items[first + i], first + i, answered);
    guint row = i / grid.columns;
    guint column = i % grid.columns;

    cairo_save (cr);
    cairo_translate (cr, left + column * (grid.side + GAP),
                     HEADING_HEIGHT + row * (grid.side + CAPTION_HEIGHT));
    draw_board (cr, &items[first + i], answered, grid.side);
    draw_words (cr, caption, TEXT_SIZE, PANGO_WEIGHT_NORMAL,
                (QsSpot){ .x = grid.side / 2, .y = grid.side + TEXT_SIZE }, grid.side);
    cairo_restore (cr);
  }
}
