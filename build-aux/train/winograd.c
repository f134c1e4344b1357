/* The four passes over an image that training with Winograd's F(4×4, 3×3) needs, for winograd.py.
 * Images lie as [image][y][x][channel], and patches as [place][image][tile][channel]. */
#include <stdbool.h>
#include <stddef.h>

#define TILE 4
#define PATCH 6
#define LANES 8 /* The channels must be a multiple of this. */

#define INLINE static inline __attribute__ ((always_inline))
#define UNROLL _Pragma ("GCC unroll 6")

typedef float Vector __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef Vector Square[PATCH][PATCH];

typedef struct {
  int n_images;
  int height;
  int width;
  int n_channels;
} Shape;

/* Takes a square of the image, which overlaps its neighbours if it is wider than a tile, to a
 * patch. */
typedef struct {
  int side;
  float matrix[PATCH][PATCH];
} Transform;

static const Transform of_inputs = { PATCH,
                                     { { 4, 0, -5, 0, 1, 0 },
                                       { 0, -4, -4, 1, 1, 0 },
                                       { 0, 4, -4, -1, 1, 0 },
                                       { 0, -2, -1, 2, 1, 0 },
                                       { 0, 2, -1, -2, 1, 0 },
                                       { 0, 4, 0, -5, 0, 1 } } };
static const Transform of_outputs = { TILE,
                                      { { 1, 0, 0, 0 },
                                        { 1, 1, 1, 1 },
                                        { 1, -1, 1, -1 },
                                        { 1, 2, 4, 8 },
                                        { 1, -2, 4, -8 },
                                        { 0, 0, 0, 1 } } };

/* Transforms each column and makes it a row, so that twice over does both directions. */
INLINE void
transform_columns (const Transform *transform, bool backwards, Square from, Square to)
{
  for (int column = 0; column < PATCH; column++) {
    UNROLL
    for (int i = 0; i < PATCH; i++) {
      Vector sum = { 0 };

      UNROLL
      for (int j = 0; j < PATCH; j++) {
        float factor = backwards ? transform->matrix[j][i] : transform->matrix[i][j];

        if (factor != 0)
          sum += factor * from[j][column];
      }
      to[column][i] = sum;
    }
  }
}

/* One vector of channels, in one tile. */
typedef struct {
  Vector *image;
  Vector *patch;
  ptrdiff_t point_step;
  ptrdiff_t place_step;
  int left;
  int top;
} Window;

/* Returns its place in the image, or -1 if it is outside. */
INLINE ptrdiff_t
find_point (Shape shape, const Transform *transform, Window window, int row, int column)
{
  int x = window.left + column;
  int y = window.top + row;
  bool is_inside = row < transform->side && column < transform->side && x >= 0 && x < shape.width &&
                   y >= 0 && y < shape.height;

  return is_inside ? (y * shape.width + x) * window.point_step : -1;
}

INLINE void
pass_window (Shape shape, const Transform *transform, bool backwards, Window window)
{
  Square square;
  Square half_done;

  for (int row = 0; row < PATCH; row++) {
    UNROLL
    for (int column = 0; column < PATCH; column++) {
      ptrdiff_t point = find_point (shape, transform, window, row, column);

      if (backwards)
        square[row][column] = window.patch[(row * PATCH + column) * window.place_step];
      else
        square[row][column] = point >= 0 ? window.image[point] : (Vector){ 0 };
    }
  }
  transform_columns (transform, backwards, square, half_done);
  transform_columns (transform, backwards, half_done, square);
  for (int row = 0; row < PATCH; row++) {
    UNROLL
    for (int column = 0; column < PATCH; column++) {
      ptrdiff_t point = find_point (shape, transform, window, row, column);

      if (!backwards)
        window.patch[(row * PATCH + column) * window.place_step] = square[row][column];
      else if (point >= 0)
        window.image[point] += square[row][column];
    }
  }
}

INLINE void
pass (Shape shape, const Transform *transform, bool backwards, Vector *images, Vector *patches)
{
  int across = (shape.width + TILE - 1) / TILE;
  int n_tiles = across * ((shape.height + TILE - 1) / TILE);
  int margin = (transform->side - TILE) / 2;
  ptrdiff_t depth = shape.n_channels / LANES;

  for (int image = 0; image < shape.n_images; image++)
    for (int tile = 0; tile < n_tiles; tile++)
      for (int c = 0; c < depth; c++)
        pass_window (shape, transform, backwards,
                     (Window){ images + depth * image * shape.height * shape.width + c, patches++,
                               depth, depth * n_tiles * shape.n_images,
                               tile % across * TILE - margin, tile / across * TILE - margin });
}

/* Fills @patches from @images or, @backwards, adds the transpose of that map to @images. */
void winograd_pass (const Shape *shape, bool for_outputs, bool backwards, void *images,
                    void *patches);

void
winograd_pass (const Shape *shape, bool for_outputs, bool backwards, void *images, void *patches)
{
  /* Each case is compiled with its own constants. */
  if (for_outputs && backwards)
    pass (*shape, &of_outputs, true, images, patches);
  else if (for_outputs)
    pass (*shape, &of_outputs, false, images, patches);
  else if (backwards)
    pass (*shape, &of_inputs, true, images, patches);
  else
    pass (*shape, &of_inputs, false, images, patches);
}
