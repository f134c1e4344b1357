/* print-run SUBJECT VARIANT {c,python}: prints a program of Watch, a form feed, the number of each
 * line that Watch lights within its functions, a form feed, and what Watch says that it comes to.
 *
 * SUBJECT is "queens", or the number of an example of capture. VARIANT has any of "given" and
 * "mistake". */
#include "qs-go-capture-examples.h"
#include "qs-go-capture-listing.h"
#include "qs-queens-listing.h"

#include <stdio.h>
#include <string.h>

static void
print_listing (const QsListing *listing)
{
  g_autofree char *text = qs_listing_dup_text (listing);

  printf ("%s\f", text);
}

static void
print_queens (const char *variant, QsLanguage language)
{
  QsQueensStart start = { .size = 8, .forgets = strstr (variant, "mistake") != NULL };

  if (strstr (variant, "given") != NULL)
    start.givens = qs_queens_set_of_square ((QsQueensSquare){ .column = 3, .row = 4 });

  g_autoptr (QsQueensTrace) trace = qs_queens_trace_new (&start, QS_QUEENS_METHOD_PLAIN, 0);
  g_autoptr (QsListing) listing = qs_queens_listing_new (&start, QS_QUEENS_METHOD_PLAIN, language);

  print_listing (listing);
  for (guint i = 0; i < trace->steps->len; i++) {
    const QsQueensStep *step = qs_queens_trace_get_step (trace, i);

    /* A line is lit again when its call has answered, and so is the place of a missing line. */
    if (step->depth > 0 && step->kind != QS_QUEENS_STEP_SAFE &&
        step->kind != QS_QUEENS_STEP_ATTACKED && step->kind != QS_QUEENS_STEP_FORGET)
      printf ("%d ", qs_listing_find_line (listing, step->kind) + 1);
  }
  printf ("\f%u\n", trace->in_all.solutions);
}

static void
print_capture (QsGoExample example, const char *variant, QsLanguage language)
{
  QsGoCaptureStart start = qs_go_example_get_start (example);

  start.lifts_early = strstr (variant, "mistake") != NULL;

  g_autoptr (QsGoCaptureTrace) trace = qs_go_capture_trace_new (&start);
  g_autoptr (QsListing) listing = qs_go_capture_listing_new (&start, language);
  g_autofree QsGoCaptureReplay *replay = g_new0 (QsGoCaptureReplay, 1);

  print_listing (listing);
  for (guint i = 0; i < trace->steps->len; i++) {
    const QsGoCaptureStep *step = qs_go_capture_trace_get_step (trace, i);

    if (step->depth > 0 && step->kind != QS_GO_CAPTURE_PLAY_ANSWER &&
        step->kind != QS_GO_CAPTURE_OWN_ANSWER && step->kind != QS_GO_CAPTURE_SEEK_ANSWER)
      printf ("%d ", qs_listing_find_line (listing, step->kind) + 1);
  }

  putchar ('\f');
  qs_go_capture_trace_seek (trace, replay, G_MAXUINT);
  for (int row = -1; row <= start.board.height; row++) {
    for (int column = -1; column <= start.board.width; column++)
      putchar (qs_go_capture_listing_get_sign (
          qs_go_board_get (&replay->board, qs_go_point (column, row))));
    putchar ('\n');
  }
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, 1);

  QsLanguage language = g_str_equal (argv[3], "c") ? QS_LANGUAGE_C : QS_LANGUAGE_PYTHON;

  if (g_str_equal (argv[1], "queens"))
    print_queens (argv[2], language);
  else
    print_capture (g_ascii_digit_value (argv[1][0]), argv[2], language);
  return 0;
}
