/* What is remembered of puzzles other than the one in hand: each day's board and result, and the
 * best times. Days are a GDate's Julian days. */
#pragma once

#include "qs-queens-logic.h"
#include "qs-queens-progress.h"

typedef struct _QsQueensHistory QsQueensHistory;

typedef enum {
  QS_QUEENS_DAY_UNTOUCHED,
  QS_QUEENS_DAY_BEGUN,
  QS_QUEENS_DAY_SOLVED_LATE, /* After the day was over, which adds to no streak. */
  QS_QUEENS_DAY_SOLVED,
} QsQueensDayState;

/* For a day that is solved, the figures are those of the first solve. */
typedef struct {
  QsQueensDayState state;
  guint seconds;
  guint n_hints;
} QsQueensDay;

typedef struct {
  guint n_solved;
  guint streak; /* It lasts until today is over. */
  guint longest_streak;
} QsQueensTally;

/* Returns: (transfer full): an empty one if there is no file, or if @error is set */
QsQueensHistory *qs_queens_history_load (GError **error);
void qs_queens_history_free (QsQueensHistory *self);

/* Returns: (transfer full) (nullable): the file's contents, if they have changed since the last
 * call
 */
GBytes *qs_queens_history_take_changes (QsQueensHistory *self);

/* Keeps the board of a day's puzzle, and passes over any other. */
void qs_queens_history_keep (QsQueensHistory *self, const QsQueensProgress *progress);

/* Leaves @progress alone if nothing was kept for @day. */
gboolean qs_queens_history_find (QsQueensHistory *self, guint32 day, QsQueensProgress *progress);

/* The day whose kept board is @puzzle, or 0. */
guint32 qs_queens_history_find_day_of (QsQueensHistory *self, const QsQueensPuzzle *puzzle);

/* Notes that a puzzle was solved, on the day that it was last played. Only a time without hints can
 * be a best time.
 *
 * Returns: whether it has beaten an earlier best time
 */
gboolean qs_queens_history_add_solve (QsQueensHistory *self, const QsQueensProgress *progress,
                                      QsQueensGrade grade);

QsQueensDay qs_queens_history_get_day (QsQueensHistory *self, guint32 day);
QsQueensTally qs_queens_history_tally (QsQueensHistory *self, guint32 today);

/* In seconds, or 0 if there is none. */
guint qs_queens_history_get_best_time (QsQueensHistory *self, gboolean regions, int size,
                                       QsQueensGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsQueensHistory, qs_queens_history_free)
