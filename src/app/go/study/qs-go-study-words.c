#include "qs-go-study-words.h"

#include "qs-go-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_SHOWN 0.05 /* Less is shown as 0.0. */

char *
qs_go_words_for_lead (const QsGoRating *rating)
{
  if (fabsf (rating->lead) < LEAST_SHOWN)
    return g_strdup (_ ("Even Position"));
  return g_strdup_printf (rating->lead > 0 ? _ ("Black Leads by %.1f") : _ ("White Leads by %.1f"),
                          fabsf (rating->lead));
}

char *
qs_go_words_for_chance (const QsGoRating *rating)
{
  return g_strdup_printf (rating->win_rate >= 0.5 ? _ ("Black’s Chance Is %.0f%%")
                                                  : _ ("White’s Chance Is %.0f%%"),
                          100 * MAX (rating->win_rate, 1 - rating->win_rate));
}

char *
qs_go_words_for_loss (QsGoMove move, float loss, int board_height)
{
  g_autofree char *name = qs_go_words_for_move (move.point, board_height);
  gboolean is_black = move.color == QS_GO_BLACK;

  if (qs_go_grade_from_loss (loss) == QS_GO_GRADE_GOOD)
    return g_strdup_printf (
        is_black ? _ ("Black’s %s was a good move") : _ ("White’s %s was a good move"), name);
  return g_strdup_printf (
      is_black ? _ ("Black’s %s lost %.1f points") : _ ("White’s %s lost %.1f points"), name, loss);
}

char *
qs_go_words_for_points (float loss)
{
  if (fabsf (loss) < LEAST_SHOWN)
    return g_strdup_printf ("%.1f", 0.0);
  return g_strdup_printf ("%s%.1f", loss > 0 ? "−" : "+", fabsf (loss));
}

const char *
qs_go_css_class_for_loss (float loss)
{
  static const char *const css_classes[] = {
    [QS_GO_GRADE_GOOD] = "grade-good",         [QS_GO_GRADE_SLACK] = "grade-slack",
    [QS_GO_GRADE_DOUBTFUL] = "grade-doubtful", [QS_GO_GRADE_BAD] = "grade-bad",
    [QS_GO_GRADE_BLUNDER] = "grade-blunder",
  };

  return css_classes[qs_go_grade_from_loss (loss)];
}
