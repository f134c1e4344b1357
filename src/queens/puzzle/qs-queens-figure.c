#include "qs-queens-figure.h"

#include <string.h>

#define MIN_SIZE_FOR_LARGE_FIGURES 11

/* Rows from the top, with a slash after each. */
/* clang-format off */
static const char *const small_figures[] = {
  "##.##/" /* A heart */
  "#####/"
  ".###./"
  "..#../",

  "#.#.#/" /* A crown */
  "#####/"
  ".###./",

  "..#../" /* A diamond */
  ".###./"
  "#####/"
  ".###./"
  "..#../",

  "..#../" /* A house */
  ".###./"
  "#####/"
  ".#.#./",

  "#####/" /* A cup */
  ".###./"
  "..#../"
  ".###./",
};

static const char *const large_figures[] = {
  ".##.##./" /* A heart */
  "#######/"
  "#######/"
  ".#####./"
  "..###../"
  "...#.../",

  "#..#..#/" /* A crown */
  "#.###.#/"
  "#######/"
  ".#####./"
  ".#####./",

  "...#.../" /* A fir */
  "..###../"
  ".#####./"
  "..###../"
  ".#####./"
  "#######/"
  "...#.../",

  "..##..#/" /* A fish */
  ".####.#/"
  "#######/"
  ".####.#/"
  "..##..#/",

  "...#.../" /* A boat */
  "...##../"
  "...###./"
  "...#.../"
  "#######/"
  ".#####./",

  "..###../" /* A mushroom */
  ".#####./"
  "#######/"
  "...#.../"
  "...#.../"
  "..###../",
};
/* clang-format on */

QsQueensSet
qs_queens_pick_figure (int size, GRand *random)
{
  const char *picture =
      size < MIN_SIZE_FOR_LARGE_FIGURES
          ? small_figures[g_rand_int_range (random, 0, G_N_ELEMENTS (small_figures))]
          : large_figures[g_rand_int_range (random, 0, G_N_ELEMENTS (large_figures))];
  int width = (int) strcspn (picture, "/");
  int height = (int) strlen (picture) / (width + 1);
  int left = (size - width) / 2;
  int top = (size + height) / 2 - 1;
  QsQueensSet figure = { 0 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      qs_queens_set_put (&figure, (QsQueensSquare){ .column = left + x, .row = top - y },
                         picture[y * (width + 1) + x] == '#');
  return figure;
}
