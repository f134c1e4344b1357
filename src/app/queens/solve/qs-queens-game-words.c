#include "qs-queens-game-words.h"

#include "qs-queens-hint-words.h"
#include "qs-sentence.h"
#include "qs-words.h"

#include <glib/gi18n.h>

static char *
describe_board (QsQueensGame *game)
{
  const QsQueensProgress *progress = qs_queens_game_get_progress (game);
  QsQueensSquare a;
  QsQueensSquare b;

  if (qs_queens_find_conflict (&progress->puzzle, &progress->queens, &a, &b))
    return qs_queens_words_for_conflict (&progress->puzzle, a, b);
  if (!qs_queens_game_is_solved (game))
    return NULL;
  if (!qs_queens_game_has_best_time (game))
    return qs_queens_words_for_solve (progress->seconds, progress->n_hints);

  g_autofree char *time = qs_words_format_duration (progress->seconds);
  return g_strdup_printf (_ ("Solved in %s, a new best time!"), time);
}

char *
qs_queens_words_for_coach (QsQueensCoach *coach, QsQueensGame *game, gboolean has_letters)
{
  g_return_val_if_fail (QS_IS_QUEENS_COACH (coach), NULL);
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  switch (qs_queens_coach_get_state (coach)) {
  case QS_QUEENS_COACH_PREPARING:
    return g_strdup (_ ("Setting up the puzzle…"));
  case QS_QUEENS_COACH_SEARCHING:
    return g_strdup (_ ("Searching…"));
  case QS_QUEENS_COACH_HINTING:
    return qs_queens_words_for_hint (&qs_queens_game_get_progress (game)->puzzle,
                                     qs_queens_coach_get_hint (coach), has_letters);
  case QS_QUEENS_COACH_CAN_FINISH:
    return g_strdup (_ ("Yes, this can still be finished."));
  case QS_QUEENS_COACH_CANNOT_FINISH:
    return g_strdup (qs_queens_set_is_empty (&qs_queens_game_get_progress (game)->queens)
                         ? _ ("The given queens leave no room for all the others.")
                         : _ ("No, there is no solution with all these queens."));
  case QS_QUEENS_COACH_GRADE_UNAVAILABLE:
    return g_strdup (
        _ ("A board this small has no puzzle of that difficulty. This is the nearest."));
  default:
    return describe_board (game);
  }
}

char *
qs_queens_words_for_rules (const QsQueensPuzzle *puzzle, gboolean cycles)
{
  return qs_sentence_join (qs_queens_puzzle_get_rules (puzzle),
                           cycles ? _ ("Click once for ×, twice for a queen, or drag.")
                                  : _ ("Click for a queen; right-click or drag for ×."));
}

char *
qs_queens_words_for_day (guint32 day)
{
  g_autoptr (GDateTime) first_day = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first_day, (int) day - 1);

  /* Translators: see g_date_time_format(). This gives “December 25”. */
  return g_date_time_format (date != NULL ? date : first_day, _ ("%B %-d"));
}

char *
qs_queens_words_for_puzzle (const QsQueensPuzzle *puzzle, guint32 day)
{
  if (day != 0) {
    g_autofree char *date = qs_queens_words_for_day (day);

    /* Translators: %s is a day, such as “December 25”. */
    return g_strdup_printf (_ ("Puzzle of %s"), date);
  }
  if (puzzle->has_regions)
    return g_strdup (_ ("Regions"));
  if (qs_queens_set_is_empty (&puzzle->givens))
    return g_strdup (_ ("Empty Board"));
  return g_strdup (_ ("Given Queens"));
}

char *
qs_queens_words_for_grade (int size, QsQueensGrade grade)
{
  if (grade == QS_QUEENS_UNGRADED)
    return g_strdup_printf ("%d × %d", size, size);
  return g_strdup_printf ("%d × %d · %s", size, size, qs_queens_grade_get_label (grade));
}

char *
qs_queens_words_for_solve (guint seconds, guint n_hints)
{
  g_autofree char *time = qs_words_format_duration (seconds);

  if (n_hints == 0)
    return g_strdup_printf (_ ("Solved in %s, without a hint!"), time);
  return g_strdup_printf (
      ngettext ("Solved in %s, with %u hint.", "Solved in %s, with %u hints.", n_hints), time,
      n_hints);
}

char *
qs_queens_words_for_streak (guint n_days)
{
  return g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", n_days), n_days);
}

char *
qs_queens_words_for_result (QsQueensGame *game)
{
  g_return_val_if_fail (QS_IS_QUEENS_GAME (game), NULL);

  const QsQueensProgress *progress = qs_queens_game_get_progress (game);
  QsQueensHistory *history = qs_queens_game_get_history (game);
  QsQueensDay day = qs_queens_history_get_day (history, progress->day);
  guint streak = qs_queens_history_tally (history, progress->day).streak;
  g_autofree char *title = qs_queens_words_for_puzzle (&progress->puzzle, progress->day);
  g_autofree char *grade =
      qs_queens_words_for_grade (progress->puzzle.size, qs_queens_game_get_grade (game));
  g_autofree char *solve = progress->day != 0
                               ? qs_queens_words_for_solve (day.seconds, day.n_hints)
                               : qs_queens_words_for_solve (progress->seconds, progress->n_hints);
  g_autofree char *id = qs_queens_puzzle_to_id (&progress->puzzle);
  GString *result = g_string_new (NULL);

  g_string_append_printf (result, "Queenstone · %s · %s\n👑 %s\n", title, grade, solve);
  if (day.state == QS_QUEENS_DAY_SOLVED && streak > 1) {
    g_autofree char *days = qs_queens_words_for_streak (streak);

    g_string_append_printf (result, "🔥 %s\n", days);
  }
  g_string_append (result, id);
  return g_string_free (result, FALSE);
}
