#include "qs-queens-screenshot.h"

#include "qs-queens-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_CHANNELS 3
#define MAX_SQUARES (QS_QUEENS_MAX_REGIONS * QS_QUEENS_MAX_REGIONS)

/* A larger picture is shrunk, which bounds the time and keeps its lines a few pixels wide. */
#define MAX_SIDE 2000

/* A square's colour is taken from a ring of points that keeps clear of its borders, and of most of
 * a queen or a cross. */
#define RING_INSET 0.17
#define RING_STEPS 8
#define N_SAMPLES (4 * RING_STEPS)

/* Colours that are closer than this are one, even if that leaves too few regions. */
#define SAME_COLOR 7.0
/* Samples of one square that are closer than this are of the same colour. */
#define NOISE 32.0
/* Colours stand well apart if the closest two are this many times further than any that merged. */
#define CLEAR_GAP 1.5
/* The share of the best lattice's fit or width that another needs in order to be tried. */
#define RIVAL_SHARE 0.8

/* Returns: (transfer full): pixels that are each the mean of @factor × @factor of @image */
static guint8 *
shrink (const QsImage *image, int factor)
{
  int width = image->width / factor;
  int height = image->height / factor;
  guint8 *pixels = g_malloc0_n ((gsize) width * height, 4);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      for (int channel = 0; channel < N_CHANNELS; channel++) {
        int sum = 0;

        for (int down = 0; down < factor; down++)
          for (int across = 0; across < factor; across++)
            sum += qs_image_get_pixel (image, x * factor + across, y * factor + down)[channel];
        pixels[((gsize) y * width + x) * 4 + channel] = sum / (factor * factor);
      }
    }
  }
  return pixels;
}

/* The colours of the squares */

/* Pixels or squares of about one colour. It is empty once it has been merged into another. */
typedef struct {
  double color[N_CHANNELS];
  int count;
} Cluster;

static double
measure_distance (const Cluster *a, const Cluster *b)
{
  double sum = 0;

  for (int channel = 0; channel < N_CHANNELS; channel++)
    sum += (a->color[channel] - b->color[channel]) * (a->color[channel] - b->color[channel]);
  return sqrt (sum);
}

static void
add_to_cluster (Cluster *self, const Cluster *other)
{
  self->count += other->count;
  for (int channel = 0; channel < N_CHANNELS; channel++)
    self->color[channel] +=
        (other->color[channel] - self->color[channel]) * other->count / self->count;
}

/* The mean of the largest group of samples that are alike. */
static Cluster
find_commonest (const Cluster samples[N_SAMPLES])
{
  Cluster commonest = { 0 };

  for (int i = 0; i < N_SAMPLES; i++) {
    Cluster alike = { 0 };

    for (int k = 0; k < N_SAMPLES; k++)
      if (measure_distance (&samples[i], &samples[k]) < NOISE)
        add_to_cluster (&alike, &samples[k]);
    if (alike.count > commonest.count)
      commonest = alike;
  }
  commonest.count = 1;
  return commonest;
}

/* @column and @row count from the top left. */
static Cluster
sample_square (const QsImage *image, const QsQueensLattice *lattice, int column, int row)
{
  Cluster samples[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++) {
    int side = i / RING_STEPS;
    double along = RING_INSET + (1 - 2 * RING_INSET) * (i % RING_STEPS) / (RING_STEPS - 1);
    double beside = side % 2 == 0 ? RING_INSET : 1 - RING_INSET;
    double x = (column + (side < 2 ? along : beside)) * lattice->width / lattice->size;
    double y = (row + (side < 2 ? beside : along)) * lattice->height / lattice->size;
    const guint8 *pixel = qs_image_get_pixel (image, lattice->left + (int) lround (x),
                                              lattice->top + (int) lround (y));

    samples[i] = (Cluster){ .color = { pixel[0], pixel[1], pixel[2] }, .count = 1 };
  }
  return find_commonest (samples);
}

/* Grouping them */

typedef struct {
  int n_squares;
  int cluster_of[MAX_SQUARES];
  Cluster clusters[MAX_SQUARES];
} Clustering;

/* Returns their distance. */
static double
find_closest (const Clustering *self, int *first, int *second)
{
  double least = G_MAXDOUBLE;

  for (int a = 0; a < self->n_squares; a++) {
    for (int b = a + 1; b < self->n_squares && self->clusters[a].count > 0; b++) {
      if (self->clusters[b].count == 0)
        continue;

      double distance = measure_distance (&self->clusters[a], &self->clusters[b]);
      if (distance < least) {
        least = distance;
        *first = a;
        *second = b;
      }
    }
  }
  return least;
}

static void
merge (Clustering *self, int first, int second)
{
  add_to_cluster (&self->clusters[first], &self->clusters[second]);
  self->clusters[second].count = 0;
  for (int square = 0; square < self->n_squares; square++)
    if (self->cluster_of[square] == second)
      self->cluster_of[square] = first;
}

/* Merges the closest colours until @wanted are left, and no two of those are the same. Returns
 * whether there are that many, and they stand well apart. */
static gboolean
reduce_colors (Clustering *self, int wanted)
{
  double widest_merge = SAME_COLOR;

  for (int n_clusters = self->n_squares; n_clusters > 1; n_clusters--) {
    int first = 0;
    int second = 0;
    double distance = find_closest (self, &first, &second);

    if (distance > SAME_COLOR && n_clusters <= wanted)
      return n_clusters == wanted && distance > CLEAR_GAP * widest_merge;
    merge (self, first, second);
    widest_merge = MAX (widest_merge, distance);
  }
  return FALSE;
}

/* Gives each cluster a different one of the first @size colours of @palette, the closest pairs
 * first. A cluster has the number of its first square. */
static void
match_colors (const Clustering *self, const guint32 *palette, int size, int *region_of)
{
  guint32 taken = 0;

  for (int square = 0; square < self->n_squares; square++)
    region_of[square] = -1;

  for (int n_matched = 0; n_matched < size; n_matched++) {
    double least = G_MAXDOUBLE;
    int best_cluster = -1;
    int best_region = 0;

    for (int pair = 0; pair < self->n_squares * size; pair++) {
      int cluster = pair / size;
      int region = pair % size;
      guint32 rgb = palette[region];
      Cluster swatch = { .color = { rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff } };
      double distance = measure_distance (&self->clusters[cluster], &swatch);

      if (self->clusters[cluster].count > 0 && region_of[cluster] < 0 &&
          (taken >> region & 1) == 0 && distance < least) {
        least = distance;
        best_cluster = cluster;
        best_region = region;
      }
    }
    if (best_cluster < 0)
      return;
    region_of[best_cluster] = best_region;
    taken |= 1U << best_region;
  }
}

static QsQueensPuzzle
read_regions (const QsImage *image, const QsQueensLattice *lattice, const guint32 *palette,
              gboolean *is_clear)
{
  int size = lattice->size;
  QsQueensPuzzle puzzle = { .size = size, .has_regions = TRUE };
  g_autofree Clustering *clustering = g_new0 (Clustering, 1);
  int region_of[MAX_SQUARES] = { 0 };

  clustering->n_squares = size * size;
  for (int square = 0; square < size * size; square++) {
    clustering->cluster_of[square] = square;
    clustering->clusters[square] = sample_square (image, lattice, square % size, square / size);
  }
  *is_clear = reduce_colors (clustering, size);
  match_colors (clustering, palette, size, region_of);

  for (int square = 0; square < size * size; square++)
    puzzle.regions[size - 1 - square / size][square % size] =
        region_of[clustering->cluster_of[square]];
  return puzzle;
}

/* Choosing a lattice */

/* Whether one region has two whole sides of the board and nothing inside, as the margin would if a
 * lattice took it in. */
static gboolean
has_margin (const QsQueensPuzzle *puzzle)
{
  int last = puzzle->size - 1;
  QsQueensSet inside = qs_queens_set_of_board (last);
  QsQueensGrid grid;

  qs_queens_grid_init (&grid, puzzle, NULL);
  inside.rows[0] = 0;
  for (int row = 1; row < last; row++)
    inside.rows[row] &= ~1U;

  for (int region = 0; region < puzzle->size; region++) {
    QsQueensSet within = grid.regions[region];

    qs_queens_set_intersect (&within, &inside);
    if (qs_queens_set_is_empty (&within) && qs_queens_set_count (&grid.regions[region]) > 2 * last)
      return TRUE;
  }
  return FALSE;
}

/* One that is both weaker and smaller is likely to be a mere part of the board. */
static gboolean
can_rival (const QsQueensLattice *lattice, const QsQueensLattice *first)
{
  return lattice->fit > RIVAL_SHARE * first->fit || lattice->width > RIVAL_SHARE * first->width;
}

/* Takes the first lattice that gives as many clear colours as rows, or else the very first. */
static QsQueensPuzzle
read_best_lattice (const QsImage *image, const GArray *lattices, const guint32 *palette)
{
  const QsQueensLattice *first = &g_array_index (lattices, QsQueensLattice, 0);
  gboolean is_clear = FALSE;

  for (const QsQueensLattice *lattice = first; lattice < first + lattices->len; lattice++) {
    if (!can_rival (lattice, first))
      continue;

    QsQueensPuzzle puzzle = read_regions (image, lattice, palette, &is_clear);
    if (is_clear && !has_margin (&puzzle))
      return puzzle;
  }
  return read_regions (image, first, palette, &is_clear);
}

gboolean
qs_queens_read_screenshot (QsQueensPuzzle *puzzle, const QsImage *image, const guint32 *palette,
                           GCancellable *cancellable, GError **error)
{
  int factor = MAX ((MAX (image->width, image->height) + MAX_SIDE - 1) / MAX_SIDE, 1);
  g_autofree guint8 *pixels = shrink (image, factor);
  QsImage small = {
    .pixels = pixels,
    .width = image->width / factor,
    .height = image->height / factor,
    .stride = 4UL * (image->width / factor),
  };
  g_autoptr (GArray) lattices = qs_queens_find_lattices (&small, cancellable);

  if (lattices->len > 0) {
    *puzzle = read_best_lattice (&small, lattices, palette);

    /* A chessboard or a table has squares too, but hardly any colours. */
    if (qs_queens_puzzle_count_regions (puzzle) > puzzle->size / 2)
      return TRUE;
  }
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NO_BOARD,
                         _ ("No board of coloured regions was found in the picture"));
  return FALSE;
}
