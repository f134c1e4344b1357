#include "qs-queens-count.h"

#include "qs-queens-search.h"
#include "qs-queens-symmetry.h"

/* Parts and checkpoints are defined by the pieces: changing this needs a new checkpoint version. */
#define PIECE_ROWS 4

typedef struct {
  QsQueensSolution start;
  guint64 found;
  gboolean done; /* Only the calling thread touches this. */
} Piece;

typedef struct {
  const QsQueensCount *count;
  GArray *pieces;
  guint n_dealt;
} Deal;

typedef struct {
  const QsQueensCount *count;
  GAsyncQueue *finished;
} Crew;

static gboolean
deal_piece (const QsQueensSolution *start, gpointer user_data)
{
  Deal *deal = user_data;
  Piece piece = { .start = *start };

  /* The right half mirrors the left. */
  if (2 * start->columns[0] >= start->size)
    return FALSE;
  if (deal->n_dealt++ % deal->count->n_parts == deal->count->part - 1)
    g_array_append_val (deal->pieces, piece);
  return TRUE;
}

static GArray *
cut_into_pieces (const QsQueensCount *count)
{
  Deal deal = { count, g_array_new (FALSE, FALSE, sizeof (Piece)), 0 };
  QsQueensSolution empty = { .size = count->size };

  g_assert (count->part >= 1 && count->part <= count->n_parts);

  QsQueensSet board = qs_queens_set_of_board (count->size);

  qs_queens_search_rows (&board, &empty, 0, MIN (PIECE_ROWS, count->size), deal_piece, &deal);
  return deal.pieces;
}

static gboolean
add_with_mirror_image (const QsQueensSolution *solution, gpointer found)
{
  gboolean starts_in_middle = 2 * solution->columns[0] + 1 == solution->size;

  *(guint64 *) found += starts_in_middle ? 1 : 2;
  return TRUE;
}

static gboolean
add_if_first_of_class (const QsQueensSolution *solution, gpointer found)
{
  *(guint64 *) found += qs_queens_is_first_of_class (solution);
  return TRUE;
}

static void
count_piece (gpointer data, gpointer user_data)
{
  Piece *piece = data;
  const Crew *crew = user_data;
  int size = crew->count->size;
  guint64 found = 0; /* Local, so that threads do not fight over a cache line. */

  QsQueensSet board = qs_queens_set_of_board (size);

  qs_queens_search_rows (&board, &piece->start, MIN (PIECE_ROWS, size), size,
                         crew->count->distinct ? add_if_first_of_class : add_with_mirror_image,
                         &found);
  piece->found = found;
  g_async_queue_push (crew->finished, piece);
}

guint
qs_queens_count_get_n_pieces (const QsQueensCount *count)
{
  g_autoptr (GArray) pieces = cut_into_pieces (count);

  return pieces->len;
}

gboolean
qs_queens_count_run (const QsQueensCount *count, guint n_threads, QsQueensTally *tally,
                     QsQueensCountFunc progress, gpointer user_data)
{
  g_autoptr (GArray) pieces = cut_into_pieces (count);
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Crew crew = { count, finished };
  GThreadPool *pool = g_thread_pool_new (count_piece, &crew, (int) n_threads, FALSE, NULL);

  for (guint i = tally->n_done; i < pieces->len; i++)
    g_thread_pool_push (pool, &g_array_index (pieces, Piece, i), NULL);

  gboolean wanted = TRUE;
  while (wanted && tally->n_done < pieces->len) {
    const Piece *next = &g_array_index (pieces, Piece, tally->n_done);

    while (!next->done) {
      Piece *piece = g_async_queue_pop (finished);
      piece->done = TRUE;
    }
    tally->found += next->found;
    tally->n_done++;
    wanted = progress == NULL || progress (tally, pieces->len, user_data);
  }

  g_thread_pool_free (pool, TRUE, TRUE);
  return wanted;
}
