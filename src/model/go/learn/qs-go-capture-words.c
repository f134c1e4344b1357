#include "qs-go-capture-words.h"

#include "qs-go-capture-listing.h"

#include <glib/gi18n.h>

#define MEMORY_LINES 7 /* Of a larger board, the part around the step's point is shown. */

static gboolean
is_at_edge (const QsGoCaptureReplay *replay)
{
  return !qs_go_board_contains (&replay->board, replay->last_step.point);
}

/* "#" at the edge, as in the listing. */
static QsGoName
name_point (const QsGoCaptureReplay *replay, QsGoPoint point)
{
  if (!qs_go_board_contains (&replay->board, point))
    return (QsGoName){ "#" };
  return qs_go_point_name (point, replay->board.height);
}

static char *
describe_loop (int direction, const char *point)
{
  switch (direction) {
  case 0:
    return g_strdup_printf (_ ("Look above %s."), point);
  case 1:
    return g_strdup_printf (_ ("Look to the left of %s."), point);
  case 2:
    return g_strdup_printf (_ ("Look to the right of %s."), point);
  case 3:
    return g_strdup_printf (_ ("Look below %s."), point);
  default:
    return g_strdup_printf (_ ("All four neighbours of %s have been looked at."), point);
  }
}

static char *
describe_arrival (const QsGoCaptureReplay *replay, const char *point)
{
  if (is_at_edge (replay))
    return g_strdup (_ ("That is beyond the edge of the board."));
  return g_strdup_printf (_ ("That is %s."), point);
}

static char *
describe_end (const QsGoCaptureStart *start, const QsGoCaptureReplay *replay)
{
  QsGoBoard right = start->board;
  QsGoCapture capture;
  g_autoptr (GString) wrong = g_string_new (NULL);

  qs_go_board_play (&right, start->move, &capture);
  for (QsGoPoint point = 0; point < qs_go_board_get_end (&right); point++)
    if (qs_go_board_get (&right, point) != qs_go_board_get (&replay->board, point))
      g_string_append_printf (wrong, "%s%s", wrong->len > 0 ? _ (", ") : "",
                              name_point (replay, point).text);

  if (wrong->len > 0)
    return g_strdup_printf (
        _ ("Stones were lifted before the search was over, and the result is wrong at %s."),
        wrong->str);
  if (start->lifts_early)
    return g_strdup (
        _ ("This time the mistake did no harm. Try it where the liberty is found last."));
  if (capture.stones.length == 0)
    return g_strdup (_ ("Nothing is captured."));
  if (capture.color == start->move.color)
    return g_strdup (_ ("The move was suicide, which most rules forbid."));
  if (qs_go_board_find_ko (&right, start->move, &capture) != QS_GO_NO_POINT)
    return g_strdup (_ ("1 stone is captured. Taking back at once would repeat the board, which "
                        "the rule of ko forbids."));
  return g_strdup_printf (
      ngettext ("%d stone is captured.", "%d stones are captured.", capture.stones.length),
      capture.stones.length);
}

static char *
describe_playing (const QsGoCaptureReplay *replay, const char *point)
{
  gboolean yes = replay->last_step.detail;

  switch (replay->last_step.kind) {
  case QS_GO_CAPTURE_PLAY_ENTER:
    return g_strdup_printf (_ ("A call begins for the move at %s."), point);
  case QS_GO_CAPTURE_PLAY_PUT:
    return g_strdup_printf (_ ("The stone goes on %s."), point);
  case QS_GO_CAPTURE_PLAY_LOCATE:
    return describe_arrival (replay, point);
  case QS_GO_CAPTURE_PLAY_IS_OPPONENT:
    return g_strdup (
        yes ? _ ("It is an opposing stone, whose group may have lost its last liberty.")
            : _ ("No opposing stone is there."));
  case QS_GO_CAPTURE_PLAY_UNMARK:
  case QS_GO_CAPTURE_OWN_UNMARK:
    return g_strdup (_ ("A new search begins, with no stone marked."));
  case QS_GO_CAPTURE_PLAY_ASK:
    return g_strdup_printf (_ ("Does the group of %s have a liberty?"), point);
  case QS_GO_CAPTURE_OWN_ASK:
    return g_strdup_printf (
        _ ("Last comes the check for suicide. Does the group of %s have a liberty?"), point);
  case QS_GO_CAPTURE_PLAY_ANSWER:
  case QS_GO_CAPTURE_OWN_ANSWER:
    return g_strdup_printf (yes ? _ ("The group of %s has a liberty, and stays.")
                                : _ ("The group of %s has no liberty."),
                            point);
  default:
    return g_strdup_printf (_ ("Lift the whole group, from %s."), point);
  }
}

static char *
describe_seeking (const QsGoCaptureReplay *replay, const char *point)
{
  gboolean yes = replay->last_step.detail;

  switch (replay->last_step.kind) {
  case QS_GO_CAPTURE_SEEK_IS_EMPTY:
    return g_strdup (yes ? _ ("The point is empty.") : _ ("It is not an empty point."));
  case QS_GO_CAPTURE_SEEK_RETURN_LIBERTY:
    return g_strdup_printf (_ ("%s is a liberty! The answer is yes."), point);
  case QS_GO_CAPTURE_SEEK_IS_OTHER:
    if (is_at_edge (replay))
      return g_strdup (_ ("It is the edge."));
    return g_strdup (yes ? _ ("It is a stone of the other colour.")
                         : _ ("It is a stone of the same group."));
  case QS_GO_CAPTURE_SEEK_RETURN_OTHER:
    return g_strdup (_ ("There is no liberty this way. The answer is no."));
  case QS_GO_CAPTURE_SEEK_IS_MARKED:
    return g_strdup_printf (
        yes ? _ ("%s is marked: the search has been here.") : _ ("%s is not marked yet."), point);
  case QS_GO_CAPTURE_SEEK_RETURN_MARKED:
    return g_strdup (_ ("Going on would go round in circles. The answer is no."));
  case QS_GO_CAPTURE_SEEK_MARK:
    return g_strdup_printf (_ ("Mark %s, so that it is searched only once."), point);
  case QS_GO_CAPTURE_SEEK_ANSWER:
    return g_strdup_printf (yes ? _ ("The answer “yes” comes back to %s.")
                                : _ ("The answer “no” comes back to %s."),
                            point);
  case QS_GO_CAPTURE_SEEK_RETURN_FOUND:
    return g_strdup_printf (_ ("One liberty is enough, so %s passes the yes on."), point);
  case QS_GO_CAPTURE_SEEK_LIFT_EARLY:
    return g_strdup_printf (
        _ ("%s is lifted, though the rest of its group may yet have a liberty."), point);
  default:
    return g_strdup_printf (_ ("No liberty was found from %s. The answer is no."), point);
  }
}

char *
qs_go_capture_words_for_step (const QsGoCaptureStart *start, const QsGoCaptureReplay *replay)
{
  const QsGoCaptureStep *step = &replay->last_step;
  QsGoName point = name_point (replay, replay->n_steps > 0 ? step->point : start->move.point);

  if (replay->n_steps == 0)
    return g_strdup_printf (
        _ ("What does a stone on %s capture? Press Play or step, or click another point."),
        point.text);

  switch (step->kind) {
  case QS_GO_CAPTURE_BEGIN:
    return g_strdup (_ ("The program begins with the move."));
  case QS_GO_CAPTURE_END:
    return describe_end (start, replay);
  case QS_GO_CAPTURE_PLAY_NEXT:
  case QS_GO_CAPTURE_SEEK_NEXT:
  case QS_GO_CAPTURE_LIFT_NEXT:
    return describe_loop (step->detail, point.text);
  case QS_GO_CAPTURE_SEEK_ENTER:
  case QS_GO_CAPTURE_LIFT_ENTER:
    if (is_at_edge (replay))
      return g_strdup (_ ("A call begins, beyond the edge of the board."));
    return g_strdup_printf (_ ("A call begins at %s."), point.text);
  case QS_GO_CAPTURE_SEEK_ASK:
  case QS_GO_CAPTURE_LIFT_CALL:
    return g_strdup (_ ("The function calls itself for that neighbour, and this call waits."));
  case QS_GO_CAPTURE_LIFT_IS_OTHER:
    return g_strdup (step->detail ? _ ("No stone of the group is there.")
                                  : _ ("It is a stone of the same group."));
  case QS_GO_CAPTURE_LIFT_RETURN:
    return g_strdup (_ ("There is nothing to lift, and the call returns."));
  case QS_GO_CAPTURE_LIFT_STONE:
    return g_strdup_printf (_ ("%s comes off the board."), point.text);
  default:
    return step->kind < QS_GO_CAPTURE_SEEK_ENTER ? describe_playing (replay, point.text)
                                                 : describe_seeking (replay, point.text);
  }
}

QsFrame
qs_go_capture_words_for_frame (const QsGoCaptureReplay *replay, guint index)
{
  static const char *const arrows[QS_GO_N_DIRECTIONS] = { "↑", "←", "→", "↓" };
  const QsGoCaptureCall *call = &replay->calls[index];
  const char *function = call->entry == QS_GO_CAPTURE_SEEK_ENTER ? "has_liberty" : "lift";
  int row = qs_go_point_row (call->point) + 1;
  int column = qs_go_point_column (call->point) + 1;
  QsFrame frame = { 0 };

  if (index == 0)
    g_snprintf (frame.call, sizeof frame.call, "play(%d, %d, %c, %c)", row, column,
                qs_go_capture_listing_get_sign (replay->mover),
                qs_go_capture_listing_get_sign (qs_go_opponent (replay->mover)));
  else
    g_snprintf (frame.call, sizeof frame.call, "%s(%d, %d, %c)", function, row, column,
                qs_go_capture_listing_get_sign (replay->color));
  if (call->direction != QS_GO_NO_DIRECTION)
    g_snprintf (frame.variables, sizeof frame.variables, "d=%d%s", call->direction,
                arrows[call->direction]);
  g_strlcpy (frame.place, name_point (replay, call->point).text, sizeof frame.place);
  return frame;
}

/* The first of the lines that are shown around @line. The border is line -1. */
static int
find_first_line (int line, int n_lines)
{
  return MAX (-1, MIN (line - MEMORY_LINES / 2, n_lines + 1 - MEMORY_LINES));
}

void
qs_go_capture_words_for_memory (const QsGoCaptureStart *start, const QsGoCaptureReplay *replay,
                                QsMemory *memory)
{
  const QsGoBoard *board = &replay->board;
  QsGoPoint centre = replay->n_steps > 0 ? replay->last_step.point : start->move.point;
  int top = find_first_line (qs_go_point_row (centre), board->height);
  int left = find_first_line (qs_go_point_column (centre), board->width);
  int right = MIN (left + MEMORY_LINES, board->width + 1);

  g_string_append (memory->text, "board =\n  ");
  for (int column = left; column < right; column++)
    g_string_append_printf (memory->text, "%3d", column + 1);
  for (int row = top; row < MIN (top + MEMORY_LINES, board->height + 1); row++) {
    g_string_append_printf (memory->text, "\n%2d", row + 1);
    for (int column = left; column < right; column++) {
      QsGoPoint point = qs_go_point (column, row);

      g_string_append_printf (memory->text, "  %c",
                              qs_go_capture_listing_get_sign (qs_go_board_get (board, point)));
      if (point == centre) {
        memory->lit_start = memory->text->len - 1;
        memory->lit_end = memory->text->len;
      }
    }
  }
}

QsQuizQuestion
qs_go_capture_words_for_question (const QsGoCaptureReplay *replay, const QsGoCaptureStep *outcome)
{
  static const QsGoCaptureStepKind outcomes[QS_MAX_ANSWERS] = {
    QS_GO_CAPTURE_SEEK_RETURN_LIBERTY,
    QS_GO_CAPTURE_SEEK_RETURN_OTHER,
    QS_GO_CAPTURE_SEEK_RETURN_MARKED,
    QS_GO_CAPTURE_SEEK_MARK,
  };

  if (replay->last_step.kind != QS_GO_CAPTURE_SEEK_ENTER) {
    QsQuizQuestion question = { .answers = { _ ("It stays"), _ ("It is lifted") },
                                .right_answer = outcome->detail ? 0 : 1 };

    g_snprintf (question.text, sizeof question.text, _ ("What happens to the group of %s?"),
                name_point (replay, outcome->point).text);
    return question;
  }

  QsQuizQuestion question = { .answers = { _ ("Yes: a liberty"), _ ("No: not of the group"),
                                           _ ("No: marked"), _ ("It searches on") } };
  g_strlcpy (question.text, _ ("What does this call answer?"), sizeof question.text);
  while (outcomes[question.right_answer] != outcome->kind)
    question.right_answer++;
  return question;
}
