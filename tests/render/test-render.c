#include "qs-go-backdrop.h"
#include "qs-go-painter.h"
#include "qs-queens-painter.h"
#include "qs-queens-picture.h"
#include "qs-queens-puzzle-sheet.h"
#include "qs-sound.h"

#define SIDE 500

typedef struct {
  int red;
  int green;
  int blue;
} Pixel;

static QsBoardStyle
style_for (gboolean dark)
{
  return (QsBoardStyle){ .dark = dark,
                         .coordinates = TRUE,
                         .font_family = g_intern_static_string ("Sans") };
}

static QsBoardShape
get_go_shape (int width, int height, gboolean coordinates)
{
  QsGoBoard board;

  qs_go_board_init (&board, width, height);
  return qs_go_backdrop_get_shape (&board, qs_go_board_get_bounds (&board), coordinates);
}

static cairo_surface_t *
new_canvas (const QsBoardLayout *layout)
{
  int side = (int) (SIDE * layout->scale);

  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
}

static Pixel
read_pixel (cairo_surface_t *image, double x, double y)
{
  const guint32 *pixels = (const void *) cairo_image_surface_get_data (image);
  guint32 argb = pixels[(int) y * cairo_image_surface_get_width (image) + (int) x];

  return (Pixel){
    .red = (int) (argb >> 16 & 0xff),
    .green = (int) (argb >> 8 & 0xff),
    .blue = (int) (argb & 0xff),
  };
}

static cairo_surface_t *
draw_go (QsGoPainter *painter, const QsGoScene *scene, const QsBoardLayout *layout, gboolean dark)
{
  cairo_surface_t *image = new_canvas (layout);
  g_autoptr (cairo_t) cr = cairo_create (image);
  QsBoardStyle style = style_for (dark);

  qs_go_painter_draw (painter, cr, scene, layout, &style);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return image;
}

/* The pixel @right of the point at @column and @row, and a little below its line. */
static Pixel
sample (const QsGoScene *scene, int column, int row, double right)
{
  QsBoardLayout layout = qs_board_layout_fit (get_go_shape (5, 5, TRUE), SIDE, SIDE, 1);
  g_autoptr (QsGoPainter) painter = qs_go_painter_new ();
  g_autoptr (cairo_surface_t) image = draw_go (painter, scene, &layout, FALSE);
  QsSpot centre = qs_go_backdrop_locate (&layout, qs_go_point (column, row));

  return read_pixel (image, centre.x + right * layout.cell, centre.y + 3);
}

/* A problem is zoomed to, and may be in any corner. */
static void
test_cropped_board (void)
{
  for (int corner = 0; corner < 4; corner++) {
    int left = corner % 2 * 14;
    int top = corner / 2 * 14;
    QsBoardShape shape = get_go_shape (5, 5, TRUE);
    QsGoBoard board;

    shape.crop = (QsBoardCrop){ .left = left, .top = top, .right = 14 - left, .bottom = 14 - top };
    qs_go_board_init (&board, 19, 19);
    qs_go_board_set (&board, qs_go_point (left + 1, top + 3), QS_GO_BLACK);

    QsGoScene scene = { .board = &board, .last_move = qs_go_point (left + 1, top + 3) };
    QsBoardLayout layout = qs_board_layout_fit (shape, SIDE, SIDE, 1);
    cairo_rectangle_int_t cell = qs_board_layout_get_cell (&layout, 1, 3);
    g_autoptr (QsGoPainter) painter = qs_go_painter_new ();
    g_autoptr (cairo_surface_t) image = draw_go (painter, &scene, &layout, FALSE);
    Pixel stone = read_pixel (image, cell.x + 0.75 * cell.width, cell.y + 0.75 * cell.height);
    Pixel ring = read_pixel (image, cell.x + 0.66 * cell.width, cell.y + 0.66 * cell.height);

    g_assert_cmpint (stone.red, <, 80);
    g_assert_cmpint (ring.blue, >, 220);
  }
}

static void
test_layout_fits_and_picks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 5000; i++) {
    int columns = g_rand_int_range (random, 2, 53);
    int rows = g_rand_int_range (random, 2, 53);
    int width = g_rand_int_range (random, 180, 2000);
    int height = g_rand_int_range (random, 180, 2000);
    double scale = g_rand_int_range (random, 4, 13) / 4.0;
    QsBoardLayout layout =
        qs_board_layout_fit (get_go_shape (columns, rows, i % 2), width, height, scale);
    cairo_rectangle_int_t last = qs_board_layout_get_cell (&layout, columns - 1, rows - 1);
    int column = -1;
    int row = -1;

    g_assert_cmpint (MIN (layout.board.x, layout.board.y), >=, layout.margin);
    g_assert_cmpint (layout.board.x + layout.board.width + layout.margin, <=, width * scale);
    g_assert_cmpint (layout.board.y + layout.board.height + layout.margin, <=, height * scale);

    g_assert_true (qs_board_layout_pick (&layout, (last.x + 0.5) / scale,
                                         (last.y + last.height - 0.5) / scale, &column, &row));
    g_assert_true (column == columns - 1 && row == rows - 1);
    g_assert_false (qs_board_layout_pick (&layout, (last.x + last.width + 0.5) / scale,
                                          last.y / scale, &column, &row));
    g_assert_false (qs_board_layout_pick (&layout, (layout.board.x + layout.rim - 0.5) / scale,
                                          last.y / scale, &column, &row));
  }
}

/* Across a row of lines, every pixel is either wood or ink, never a blend of the two. */
static void
test_lines_are_crisp (void)
{
  static const double scales[] = { 1, 1.25, 2 };
  g_autoptr (QsGoPainter) painter = qs_go_painter_new ();

  for (int size = 5; size <= 19; size += 2) {
    for (gsize i = 0; i < G_N_ELEMENTS (scales); i++) {
      QsBoardLayout layout =
          qs_board_layout_fit (get_go_shape (size, size, TRUE), SIDE, SIDE, scales[i]);
      QsGoBoard board;

      qs_go_board_init (&board, size, size);
      g_autoptr (cairo_surface_t) image =
          draw_go (painter, &(QsGoScene){ .board = &board }, &layout, FALSE);
      cairo_rectangle_int_t start = qs_board_layout_get_cell (&layout, 0, 1);
      gboolean was_ink = FALSE;
      int n_lines = 0;

      for (int x = start.x; x < start.x + size * layout.cell; x++) {
        int red = read_pixel (image, x, start.y).red;

        g_assert_true (red < 120 || red > 195);
        if (red < 120 && !was_ink)
          n_lines++;
        was_ink = red < 120;
      }
      g_assert_cmpint (n_lines, ==, size);
    }
  }
}

static void
test_stones_and_marks (void)
{
  QsGoBoard board;
  QsGoScene scene = { .board = &board };

  qs_go_board_init (&board, 5, 5);
  qs_go_board_set (&board, qs_go_point (1, 1), QS_GO_BLACK);
  qs_go_board_set (&board, qs_go_point (3, 1), QS_GO_WHITE);
  int wood = sample (&scene, 1, 3, 0.23).red;
  int slate = sample (&scene, 1, 1, 0.23).red;
  g_assert_cmpint (slate, <, 70);
  g_assert_cmpint (sample (&scene, 3, 1, 0.23).blue, >, 200);

  scene.last_move = qs_go_point (1, 1);
  g_assert_cmpint (sample (&scene, 1, 1, 0.23).red, >, 200);

  scene.ghost = qs_go_move (QS_GO_BLACK, qs_go_point (1, 3));
  int ghost = sample (&scene, 1, 3, 0.23).red;
  g_assert_true (slate + 40 < ghost && ghost < wood - 40);

  scene.ghost.point = QS_GO_NO_POINT;
  scene.fading = &(QsGoCapture){
    .color = QS_GO_BLACK,
    .stones = { .length = 1, .items = { qs_go_point (1, 3) } },
  };
  scene.fading_opacity = 0.9;
  g_assert_cmpint (sample (&scene, 1, 3, 0.23).red, <, ghost);
  scene.fading_opacity = 0;
  g_assert_cmpint (sample (&scene, 1, 3, 0.23).red, ==, wood);
}

static void
test_liberties (void)
{
  QsGoBoard board;
  QsGoGroup group;
  QsGoPoints in_atari;
  QsGoScene scene = { .board = &board, .outlined = &group, .in_atari = &in_atari };

  qs_go_board_init (&board, 5, 5);
  qs_go_board_set (&board, qs_go_point (0, 0), QS_GO_WHITE);
  qs_go_board_set (&board, qs_go_point (1, 0), QS_GO_BLACK);
  qs_go_board_find_group (&board, qs_go_point (1, 0), &group);
  qs_go_board_find_atari (&board, &in_atari);

  Pixel atari = sample (&scene, 0, 0, -0.53);
  Pixel outline = sample (&scene, 1, 0, 0.53);
  Pixel liberty = sample (&scene, 1, 1, 0.05);
  g_assert_cmpint (atari.red, >, 4 * atari.green);
  g_assert_cmpint (outline.blue, >, 4 * outline.red);
  g_assert_cmpint (liberty.blue, >, 4 * liberty.red);
}

/* A painter that has drawn other things gives the same picture as a new one. */
static void
test_cache_is_never_stale (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (QsGoPainter) used = qs_go_painter_new ();

  for (int i = 0; i < 30; i++) {
    int size = g_rand_boolean (random) ? 9 : 52;
    gboolean dark = g_rand_boolean (random);
    QsBoardLayout layout = qs_board_layout_fit (get_go_shape (size, size, TRUE), SIDE,
                                                g_rand_boolean (random) ? SIDE : 300, 1);
    g_autoptr (QsGoPainter) fresh = qs_go_painter_new ();
    QsGoBoard board;
    QsGoScene scene = { .board = &board };

    qs_go_board_init (&board, size, size);
    qs_go_board_set (&board, qs_go_point (i % 9, 4), i % 2 == 0 ? QS_GO_BLACK : QS_GO_WHITE);
    g_autoptr (cairo_surface_t) actual = draw_go (used, &scene, &layout, dark);
    g_autoptr (cairo_surface_t) expected = draw_go (fresh, &scene, &layout, dark);
    g_assert_cmpmem (cairo_image_surface_get_data (actual), SIDE * SIDE * 4,
                     cairo_image_surface_get_data (expected), SIDE * SIDE * 4);
  }
}

/* 'Q' for a queen, '*' for a square that she attacks and '.' for any other. */
static char
get_symbol (Pixel pixel)
{
  if (pixel.red < 90)
    return 'Q';
  return pixel.red > pixel.blue ? '*' : '.';
}

static void
test_queen_and_her_lines (void)
{
  static const char *const expected[] = { ".*.*", "***.", "*Q**", "***." };
  QsBoardLayout layout =
      qs_board_layout_fit ((QsBoardShape){ .columns = 4, .rows = 4 }, SIDE, SIDE, 1);
  QsBoardStyle style = style_for (FALSE);
  QsQueensScene scene = { .board.size = 4, .queens.rows[1] = 1 << 1 };
  QsQueensSet lines = qs_queens_set_of_lines ((QsQueensSquare){ 1, 1 }, 4);
  g_autoptr (QsQueensPainter) painter = qs_queens_painter_new ();
  g_autoptr (cairo_surface_t) image = new_canvas (&layout);
  g_autoptr (cairo_t) cr = cairo_create (image);

  qs_queens_scene_tint (&scene, &lines, QS_QUEENS_TINT_LINE);
  qs_queens_painter_draw (painter, cr, &scene, &layout, &style);
  cairo_surface_flush (image);
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 4; column++) {
      cairo_rectangle_int_t cell = qs_board_layout_get_cell (&layout, column, row);
      Pixel pixel = read_pixel (image, cell.x + cell.width * 0.5, cell.y + cell.height * 0.55);

      g_assert_cmpint (get_symbol (pixel), ==, expected[row][column]);
    }
  }
}

static void
assert_text (const QsQueensPicture *picture, const char *expected)
{
  g_autoptr (GBytes) text = qs_queens_picture_to_text (picture);

  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), expected,
                   strlen (expected));
}

static void
test_queens_as_text (void)
{
  static const guint32 columns[] = { 1, 3, 0, 2 };
  g_autoptr (GBytes) bytes = g_bytes_new_static (columns, sizeof columns);
  QsQueensPicture picture = { .scene.board.size = 4, .scene.queens = { { 2, 8 } } };

  assert_text (&picture, "4 . . . .\n3 . . . .\n2 . . . Q\n1 . Q . .\n  a b c d\n");
  assert_text (&(QsQueensPicture){ .viewport = { 4, columns, .span = 4 }, .columns = bytes },
               "2 4 1 3\n");
}

/* One painter draws them all, so it must notice each change. */
static void
test_themes_differ_and_keep_stones_apart (void)
{
  QsBoardLayout layout = qs_board_layout_fit (get_go_shape (5, 5, TRUE), SIDE, SIDE, 1);
  g_autoptr (QsGoPainter) painter = qs_go_painter_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  QsBoardStyle style = style_for (FALSE);
  QsGoBoard board;

  qs_go_board_init (&board, 5, 5);
  qs_go_board_set (&board, qs_go_point (0, 1), QS_GO_BLACK);
  qs_go_board_set (&board, qs_go_point (2, 1), QS_GO_WHITE);
  for (int theme = 0; theme < QS_N_WOODS * QS_N_STONES; theme++) {
    g_autoptr (cairo_surface_t) image = new_canvas (&layout);
    g_autoptr (cairo_t) cr = cairo_create (image);
    Pixel pixels[3]; /* On black, on white, and on the wood. */

    style.wood = theme / QS_N_STONES;
    style.stones = theme % QS_N_STONES;
    qs_go_painter_draw (painter, cr, &(QsGoScene){ .board = &board }, &layout, &style);
    cairo_surface_flush (image);
    for (int i = 0; i < 3; i++) {
      QsSpot centre = qs_go_backdrop_locate (&layout, qs_go_point (2 * i, 1));

      pixels[i] = read_pixel (image, centre.x - 8, centre.y - 8);
    }
    g_assert_cmpint (pixels[0].green + 15, <, pixels[2].green);
    g_assert_cmpint (pixels[2].green + 15, <, pixels[1].green);
    g_assert_true (g_hash_table_add (
        seen, GINT_TO_POINTER (pixels[0].green << 16 | pixels[2].green << 8 | pixels[2].blue)));
  }
}

static float
find_peak (const GArray *samples, guint from)
{
  float peak = 0;

  for (guint i = from; i < samples->len; i++)
    peak = MAX (peak, ABS (g_array_index (samples, float, i)));
  return peak;
}

static void
test_sounds_are_quiet_and_die_away (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int n_captured = 0; n_captured < 400; n_captured = 3 * n_captured + 1) {
    g_autoptr (GArray) samples = qs_sound_new_stone (n_captured, random);

    g_assert_cmpfloat_with_epsilon (find_peak (samples, 0), 0.2, 0.1);
    g_assert_cmpint (find_peak (samples, QS_SOUND_RATE / 8) > 0.02, ==, n_captured > 0);
    g_assert_cmpfloat (find_peak (samples, samples->len - 100), <, 0.0001);
    g_assert_cmpuint (samples->len, <, QS_SOUND_RATE);
  }
}

/* Counts the pixels that are as dark as a queen. */
static int
count_ink (const GArray *puzzles, guint page)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 500, 750);
  g_autoptr (cairo_t) cr = cairo_create (image);
  int count = 0;

  qs_queens_puzzle_sheet_draw_page (puzzles, cr, page, 500, 750);
  cairo_surface_flush (image);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  for (int i = 0; i < 500 * 750; i++)
    if (pixels[i] >> 24 == 0xff && (pixels[i] & 0xff) < 0x60)
      count++;
  return count;
}

static void
test_answers_are_only_on_the_last_page (void)
{
  g_autoptr (GArray) solved = g_array_new (FALSE, FALSE, sizeof (QsQueensSheetPuzzle));
  g_autoptr (GArray) unsolved = g_array_new (FALSE, FALSE, sizeof (QsQueensSheetPuzzle));

  for (int i = 0; i < 7; i++) {
    QsQueensSheetPuzzle item = { .puzzle.size = 4 };

    g_array_append_val (unsolved, item);
    item.solution = (QsQueensSet){ .rows = { 2, 8, 1, 4 } };
    g_array_append_val (solved, item);
  }
  g_assert_cmpuint (qs_queens_puzzle_sheet_count_pages (solved), ==, 3);
  g_assert_cmpint (count_ink (solved, 0), ==, count_ink (unsolved, 0));
  g_assert_cmpint (count_ink (solved, 1), ==, count_ink (unsolved, 1));
  g_assert_cmpint (count_ink (solved, 2), >, count_ink (unsolved, 2) + 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/render/layout-fits-and-picks", test_layout_fits_and_picks);
  g_test_add_func ("/render/go/lines-are-crisp", test_lines_are_crisp);
  g_test_add_func ("/render/go/stones-and-marks", test_stones_and_marks);
  g_test_add_func ("/render/go/cropped-board", test_cropped_board);
  g_test_add_func ("/render/go/liberties", test_liberties);
  g_test_add_func ("/render/go/cache-is-never-stale", test_cache_is_never_stale);
  g_test_add_func ("/render/queens/queen-and-her-lines", test_queen_and_her_lines);
  g_test_add_func ("/render/queens/as-text", test_queens_as_text);
  g_test_add_func ("/render/queens/answers-are-only-on-the-last-page",
                   test_answers_are_only_on_the_last_page);
  g_test_add_func ("/render/themes", test_themes_differ_and_keep_stones_apart);
  g_test_add_func ("/render/sounds", test_sounds_are_quiet_and_die_away);
  return g_test_run ();
}
