/* Draws boards in our own style and in those of other programs, and reads them back. */
#include "qs-queen-shape.h"
#include "qs-queens-generate.h"
#include "qs-queens-painter.h"
#include "qs-queens-palette.h"
#include "qs-queens-screenshot.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
  STYLE_OURS,
  STYLE_LINES, /* Thin black lines between all squares, and none thicker. */
  STYLE_TILES, /* With gaps. */
  STYLE_BARE,  /* Only the colours. */
  N_STYLES,
} Style;

typedef struct {
  Style style;
  int side; /* Of the board, in pixels. */
  int margin;
  gboolean dark;
  gboolean has_marks;
  int jpeg_quality; /* Or 0. */
} Picture;

static QsQueensPuzzle
make_board (int size, GRand *random)
{
  QsQueensMap map;

  qs_queens_map_init (&map, size, QS_QUEENS_SHAPE_FREE, random);
  for (int i = 0; i < 100 * size * size; i++) {
    QsQueensMap moved = map;

    if (qs_queens_map_move_border (&moved, 1, random))
      map = moved;
  }
  qs_queens_puzzle_renumber (&map.puzzle);
  return map.puzzle;
}

static void
draw_other_style (cairo_t *cr, const QsQueensScene *scene, const Picture *picture)
{
  int size = scene->board.size;
  double cell = (double) picture->side / size;
  double gap = picture->style == STYLE_TILES ? MAX (cell * 0.04, 1) : 0;
  QsQueensSet board = qs_queens_set_of_board (size);

  QS_QUEENS_SET_FOREACH (square, &board) {
    cairo_save (cr);
    cairo_translate (cr, square.column * cell, (size - 1 - square.row) * cell);
    cairo_rectangle (cr, gap, gap, cell - 2 * gap, cell - 2 * gap);
    qs_paint_set_color (
        cr, qs_queens_palette_get_color (scene->board.regions[square.row][square.column]),
        picture->dark ? 0.7 : 1);
    cairo_fill_preserve (cr);
    qs_paint_set_color (cr, 0, picture->style == STYLE_LINES ? 1 : 0);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);

    if (qs_queens_set_has (&scene->queens, square)) {
      qs_queen_shape_draw (cr, cell);
    } else if (qs_queens_set_has (&scene->crosses, square)) {
      qs_paint_circle (cr, (QsSpot){ .x = cell / 2, .y = cell / 2 }, cell / 8);
      qs_paint_set_color (cr, 0, 1);
      cairo_fill (cr);
    }
    cairo_restore (cr);
  }
}

/* A bar across the top, a square card around the board, and a row of buttons under it. */
static void
draw_surroundings (cairo_t *cr, const Picture *picture, int width)
{
  int margin = picture->margin;

  qs_paint_set_color (cr, picture->dark ? 0x1b1f23 : 0xf4f2ee, 1);
  cairo_paint (cr);
  qs_paint_set_color (cr, picture->dark ? 0x38434f : 0xffffff, 1);
  cairo_rectangle (cr, 0, 0, width, margin / 2.0);
  cairo_rectangle (cr, margin * 0.75, margin * 1.25, picture->side + margin / 2.0,
                   picture->side + margin / 2.0);
  cairo_fill (cr);
  qs_paint_set_color (cr, 0x0a66c2, 1);
  for (int i = 0; i < 3; i++)
    cairo_rectangle (cr, margin + i * picture->side / 3.0, picture->side + 2 * margin,
                     picture->side / 4.0, margin / 2.0);
  cairo_fill (cr);
}

static GdkPixbuf *
decode (GBytes *contents)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (contents);

  return gdk_pixbuf_new_from_stream (stream, NULL, NULL);
}

static GdkPixbuf *
add_jpeg_noise (GdkPixbuf *pixbuf, int quality)
{
  g_autofree char *number = g_strdup_printf ("%d", quality);
  char *jpeg = NULL;
  gsize length = 0;

  g_assert_true (
      gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &length, "jpeg", NULL, "quality", number, NULL));

  g_autoptr (GBytes) contents = g_bytes_new_take (jpeg, length);
  return decode (contents);
}

static GdkPixbuf *
take_picture (const QsQueensScene *scene, const Picture *picture)
{
  int width = picture->side + 4 * picture->margin;
  cairo_t *cr = qs_export_begin (QS_EXPORT_PNG, width, picture->side + 3 * picture->margin);
  int cell = (picture->side + scene->board.size - 1) / scene->board.size;
  double scale = (double) picture->side / (cell * scene->board.size);

  draw_surroundings (cr, picture, width);
  cairo_translate (cr, picture->margin, picture->margin * 1.5);
  if (picture->style == STYLE_OURS) {
    cairo_scale (cr, scale, scale);
    qs_queens_draw_board (cr, scene, cell);
  } else {
    draw_other_style (cr, scene, picture);
  }

  g_autoptr (GBytes) png = qs_export_end (cr, NULL);
  g_autoptr (GdkPixbuf) clean = decode (png);
  g_autoptr (GdkPixbuf) pixbuf = picture->jpeg_quality > 0
                                     ? add_jpeg_noise (clean, picture->jpeg_quality)
                                     : g_object_ref (clean);

  return gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
}

static gboolean
read_picture (QsQueensPuzzle *puzzle, const QsQueensScene *scene, const Picture *picture)
{
  g_autoptr (GdkPixbuf) pixbuf = take_picture (scene, picture);
  QsImage image = {
    .pixels = gdk_pixbuf_read_pixels (pixbuf),
    .width = gdk_pixbuf_get_width (pixbuf),
    .height = gdk_pixbuf_get_height (pixbuf),
    .stride = gdk_pixbuf_get_rowstride (pixbuf),
  };
  guint32 palette[QS_QUEENS_MAX_REGIONS];

  for (int region = 0; region < QS_QUEENS_MAX_REGIONS; region++)
    palette[region] = qs_queens_palette_get_color (region);
  return qs_queens_read_screenshot (puzzle, &image, palette, NULL, NULL);
}

static void
add_marks (QsQueensScene *scene, GRand *random)
{
  QsQueensSet board = qs_queens_set_of_board (scene->board.size);

  QS_QUEENS_SET_FOREACH (square, &board) {
    int chance = g_rand_int_range (random, 0, 2 * scene->board.size);

    qs_queens_set_put (&scene->queens, square, chance < 2);
    qs_queens_set_put (&scene->crosses, square, chance > scene->board.size);
  }
  scene->has_letters = g_rand_boolean (random);
}

/* With -m slow it tries many more. Most of those that are misread have marks but no lines. */
static void
test_boards_are_read_exactly (void)
{
  int n_pictures = g_test_slow () ? 680 : 34;
  int n_misread = 0;

  for (int seed = 0; seed < n_pictures; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autofree QsQueensScene *scene = g_new0 (QsQueensScene, 1);
    int size = QS_QUEENS_MIN_PUZZLE_SIZE + seed % 17;
    Picture picture = { .style = seed % N_STYLES };
    QsQueensPuzzle read = { 0 };

    picture.side = g_rand_int_range (random, 24 * size, 40 * size + 200);
    picture.margin = seed % 5 == 0 ? 0 : g_rand_int_range (random, 10, 120);
    picture.dark = g_rand_boolean (random);
    picture.has_marks = g_rand_boolean (random);
    picture.jpeg_quality = g_rand_boolean (random) ? g_rand_int_range (random, 50, 95) : 0;
    scene->board = make_board (size, random);
    if (picture.has_marks)
      add_marks (scene, random);

    if (read_picture (&read, scene, &picture))
      qs_queens_puzzle_renumber (&read);
    if (!qs_queens_puzzle_equal (&read, &scene->board)) {
      g_test_message (
          "Seed %d: %d×%d in style %d, %d pixels, margin %d, dark %d, marks %d, JPEG %d", seed,
          size, size, picture.style, picture.side, picture.margin, picture.dark, picture.has_marks,
          picture.jpeg_quality);
      n_misread++;
    }
  }
  g_test_message ("%d of %d misread", n_misread, n_pictures);
  g_assert_cmpint (n_misread * 25, <=, n_pictures);
}

static void
test_a_large_picture_keeps_its_colors (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autofree QsQueensScene *scene = g_new0 (QsQueensScene, 1);
  QsQueensPuzzle read;

  /* The colours are not in the order that a reader meets them. */
  scene->board = make_board (9, random);
  for (int i = 0; i < 9 * 9; i++)
    scene->board.regions[i / 9][i % 9] = 8 - scene->board.regions[i / 9][i % 9];
  g_assert_true (read_picture (&read, scene, &(Picture){ .side = 1000, .margin = 300 }));
  g_assert_true (qs_queens_puzzle_equal (&read, &scene->board));
}

static void
test_other_pictures_are_refused (void)
{
  g_autofree QsQueensScene *chessboard = g_new0 (QsQueensScene, 1);
  const guint8 pixel[4] = { 0 };
  QsImage dot = { .pixels = pixel, .width = 1, .height = 1, .stride = 4 };
  QsQueensPuzzle read;

  chessboard->board.size = 8;
  g_assert_false (read_picture (&read, chessboard, &(Picture){ .side = 400, .margin = 30 }));
  g_assert_false (qs_queens_read_screenshot (&read, &dot, NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/screenshot/boards-are-read-exactly", test_boards_are_read_exactly);
  g_test_add_func ("/screenshot/a-large-picture-keeps-its-colors",
                   test_a_large_picture_keeps_its_colors);
  g_test_add_func ("/screenshot/other-pictures-are-refused", test_other_pictures_are_refused);
  return g_test_run ();
}
