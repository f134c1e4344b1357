#include "qs-queens-lattice.h"

#include "qs-queens-puzzle.h"

#include <math.h>

#define MIN_CONTRAST 11    /* Of 255, in any channel. */
#define MIN_EDGE_LENGTH 10 /* In pixels, like the next three. */
#define MIN_SQUARE 10
#define LINE_WIDTH 2
#define MAX_FRAME 24

#define MAX_LINES 80
#define MAX_STRETCH 0.03 /* How much wider than high a board may be, or the other way round. */
#define MIN_OUTLINE 0.6  /* The share of each side that must be an edge. */
#define MIN_RIVAL 0.3    /* The share of the best fit that another must have. */
#define MIN_FIT 0.25     /* The share of all the edges inside by which the lines must win. */

/* The straight edges that run one way. For upright ones a line is a column of pixels, and a place
 * is a row; for level ones it is the other way round. The picture's own borders count as edges. */
typedef struct {
  int n_lines;
  int n_places;
  guint16 *before;   /* For each place and line, how many pixels of edge the line has before it. */
  GArray *strongest; /* The lines with the most, in their order. */
} Edges;

static void
clear_edges (Edges *edges)
{
  g_free (edges->before);
  g_array_unref (edges->strongest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edges, clear_edges)

/* From one side of the board to the other, in pixels. */
typedef struct {
  int start;
  int end;
} Span;

static int
count_edge (const Edges *edges, int line, Span places)
{
  return edges->before[places.end * edges->n_lines + line] -
         edges->before[places.start * edges->n_lines + line];
}

static int
count_whole_edge (const Edges *edges, int line)
{
  return count_edge (edges, line, (Span){ .end = edges->n_places });
}

/* Finding the edges */

static gboolean
pixels_differ (const guint8 *a, const guint8 *b)
{
  return ABS (a[0] - b[0]) > MIN_CONTRAST || ABS (a[1] - b[1]) > MIN_CONTRAST ||
         ABS (a[2] - b[2]) > MIN_CONTRAST;
}

static gboolean
is_edge (const QsImage *image, gboolean upright, int line, int place)
{
  const guint8 *here =
      upright ? qs_image_get_pixel (image, line, place) : qs_image_get_pixel (image, place, line);
  gsize step = upright ? 4 : image->stride;

  if (line == 0 || line == (upright ? image->width : image->height) - 1)
    return TRUE;
  return pixels_differ (here - step, here) || pixels_differ (here - step, here + step);
}

static void
trace_line (Edges *edges, const QsImage *image, gboolean upright, int line)
{
  guint16 *before = edges->before + line;
  gsize step = edges->n_lines;
  int length = 0;

  for (int place = 0; place < edges->n_places; place++) {
    length = is_edge (image, upright, line, place) ? length + 1 : 0;

    /* An edge counts, whole, from the moment that it is long enough. */
    int gain = length == MIN_EDGE_LENGTH ? MIN_EDGE_LENGTH : length > MIN_EDGE_LENGTH;
    before[(place + 1) * step] = before[place * step] + gain;
  }
}

static gboolean
is_peak (const Edges *edges, int line)
{
  int count = count_whole_edge (edges, line);

  for (int other = MAX (line - LINE_WIDTH, 0); other <= MIN (line + LINE_WIDTH, edges->n_lines - 1);
       other++) {
    int other_count = count_whole_edge (edges, other);

    if (other_count > count || (other_count == count && other < line))
      return FALSE;
  }
  return count >= MIN_OUTLINE * MIN_SQUARE * QS_QUEENS_MIN_PUZZLE_SIZE;
}

static int
compare_strengths (gconstpointer a, gconstpointer b, gpointer edges)
{
  return count_whole_edge (edges, *(const int *) b) - count_whole_edge (edges, *(const int *) a);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static Edges
find_edges (const QsImage *image, gboolean upright)
{
  Edges edges = {
    .n_lines = upright ? image->width : image->height,
    .n_places = upright ? image->height : image->width,
    .strongest = g_array_new (FALSE, FALSE, sizeof (int)),
  };

  edges.before = g_new0 (guint16, (gsize) (edges.n_places + 1) * edges.n_lines);
  for (int line = 0; line < edges.n_lines; line++)
    trace_line (&edges, image, upright, line);

  for (int line = 0; line < edges.n_lines; line++)
    if (is_peak (&edges, line))
      g_array_append_val (edges.strongest, line);
  g_array_sort_with_data (edges.strongest, compare_strengths, &edges);
  g_array_set_size (edges.strongest, MIN (edges.strongest->len, MAX_LINES));
  g_array_sort (edges.strongest, compare_lines);
  return edges;
}

/* Returns: (transfer full) (element-type Span): each pair of strong lines that a board fits between
 */
static GArray *
list_spans (const Edges *edges)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));

  for (guint i = 0; i < edges->strongest->len; i++) {
    for (guint k = i + 1; k < edges->strongest->len; k++) {
      Span span = { .start = g_array_index (edges->strongest, int, i),
                    .end = g_array_index (edges->strongest, int, k) };

      if (span.end - span.start >= MIN_SQUARE * QS_QUEENS_MIN_PUZZLE_SIZE)
        g_array_append_val (spans, span);
    }
  }
  return spans;
}

/* Judging an outline */

/* The share of the worse of two opposite sides that is an edge. */
static double
measure_sides (const Edges *edges, Span lines, Span places)
{
  int least = MIN (count_edge (edges, lines.start, places), count_edge (edges, lines.end, places));

  return MIN ((double) least / (places.end - places.start), 1);
}

/* Adds up the edges inside an outline: for @size squares, those on the lines between squares count
 * for it, and those halfway between the lines as much against it. */
static double
measure_fit (const Edges *edges, Span lines, Span places, int size, double *total)
{
  double square = (double) (lines.end - lines.start) / size;
  double fit = 0;

  for (int line = lines.start + (int) (square / 4); line < lines.end - square / 4; line++) {
    int count = count_edge (edges, line, places);

    if (count > 0) {
      double position = (line - lines.start) / square;

      fit += count * (1 - 4 * fabs (position - floor (position + 0.5)));
      *total += count;
    }
  }
  return fit;
}

/* How many of the lines between @size squares have an edge as long as one of them. */
static int
count_drawn_lines (const Edges *edges, Span lines, Span places, int size)
{
  double square = (double) (lines.end - lines.start) / size;
  int reach = LINE_WIDTH + (int) (square / 16);
  int n_drawn = 0;

  for (int i = 1; i < size; i++) {
    int middle = lines.start + (int) lround (i * square);
    int longest = 0;

    for (int line = middle - reach; line <= middle + reach; line++)
      longest = MAX (longest, count_edge (edges, line, places));
    if (longest >= MIN_OUTLINE * square)
      n_drawn++;
  }
  return n_drawn;
}

typedef struct {
  const Edges *upright;
  const Edges *level;
  QsQueensLattice best[QS_QUEENS_MAX_REGIONS + 1]; /* By size. */
  double best_fit;
} Search;

static void
try_size (Search *search, Span across, Span down, int size, double outline)
{
  /* A lattice that is too fine has the true lines too, and blank ones between them. */
  double drawn = (count_drawn_lines (search->upright, across, down, size) +
                  count_drawn_lines (search->level, down, across, size)) /
                 (2.0 * (size - 1));

  if (drawn < MIN_OUTLINE)
    return;

  double total = 0;
  double fit = measure_fit (search->upright, across, down, size, &total) +
               measure_fit (search->level, down, across, size, &total);
  double weight = drawn * outline * outline;

  if (fit < MIN_FIT * total || fit * weight <= search->best[size].fit)
    return;
  search->best[size] = (QsQueensLattice){
    .size = size,
    .left = across.start,
    .top = down.start,
    .width = across.end - across.start,
    .height = down.end - down.start,
    .fit = fit * weight,
  };
  search->best_fit = MAX (search->best_fit, fit * weight);
}

static void
try_outline (Search *search, Span across, Span down)
{
  int width = across.end - across.start;

  if (ABS (width - (down.end - down.start)) > MAX_STRETCH * width + LINE_WIDTH)
    return;

  double outline = MIN (measure_sides (search->upright, across, down),
                        measure_sides (search->level, down, across));

  if (outline < MIN_OUTLINE)
    return;

  for (int size = QS_QUEENS_MIN_PUZZLE_SIZE;
       size <= MIN (width / MIN_SQUARE, QS_QUEENS_MAX_REGIONS); size++)
    try_size (search, across, down, size, outline);
}

/* The outline that was found may be that of a frame, a little outside the squares. This moves its
 * two @lines to where the lines between the squares put them. */
static Span
tighten (const Edges *edges, Span lines, Span places, int size)
{
  int reach = MIN ((lines.end - lines.start) / size / 3, MAX_FRAME);
  Span best = lines;
  double best_fit = 0;

  for (int start = MAX (lines.start - reach, 0); start <= lines.start + reach; start++) {
    for (int end = lines.end - reach; end <= MIN (lines.end + reach, edges->n_lines - 1); end++) {
      Span moved = { .start = start, .end = end };
      double total = 0;
      double fit = measure_fit (edges, moved, places, size, &total);

      if (fit > best_fit) {
        best = moved;
        best_fit = fit;
      }
    }
  }
  return best;
}

static void
tighten_lattice (Search *search, int size)
{
  QsQueensLattice *lattice = &search->best[size];
  Span across = { .start = lattice->left, .end = lattice->left + lattice->width };
  Span down = { .start = lattice->top, .end = lattice->top + lattice->height };

  across = tighten (search->upright, across, down, size);
  down = tighten (search->level, down, across, size);
  lattice->left = across.start;
  lattice->top = down.start;
  lattice->width = across.end - across.start;
  lattice->height = down.end - down.start;
}

static int
compare_fits (gconstpointer a, gconstpointer b)
{
  return ((const QsQueensLattice *) a)->fit < ((const QsQueensLattice *) b)->fit ? 1 : -1;
}

GArray *
qs_queens_find_lattices (const QsImage *image, GCancellable *cancellable)
{
  g_return_val_if_fail (MAX (image->width, image->height) <= G_MAXUINT16, NULL);

  g_auto (Edges) upright = find_edges (image, TRUE);
  g_auto (Edges) level = find_edges (image, FALSE);
  g_autoptr (GArray) acrosses = list_spans (&upright);
  g_autoptr (GArray) downs = list_spans (&level);
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (QsQueensLattice));
  Search search = { .upright = &upright, .level = &level };

  for (guint i = 0; i < acrosses->len; i++) {
    if (g_cancellable_is_cancelled (cancellable))
      return lattices;
    for (guint k = 0; k < downs->len; k++)
      try_outline (&search, g_array_index (acrosses, Span, i), g_array_index (downs, Span, k));
  }

  for (int size = QS_QUEENS_MIN_PUZZLE_SIZE; size <= QS_QUEENS_MAX_REGIONS; size++) {
    if (search.best[size].fit > MIN_RIVAL * search.best_fit) {
      tighten_lattice (&search, size);
      g_array_append_val (lattices, search.best[size]);
    }
  }
  g_array_sort (lattices, compare_fits);
  return lattices;
}
