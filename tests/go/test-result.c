#include "qs-go-result.h"

static void
test_reading_and_writing (void)
{
  static const struct {
    const char *text;
    QsGoResultKind kind;
    QsGoColor winner;
    const char *written;
  } results[] = {
    { NULL, QS_GO_RESULT_NONE, QS_GO_EMPTY, "" },
    { "?", QS_GO_RESULT_NONE, QS_GO_EMPTY, "" },
    { "jigo", QS_GO_RESULT_DRAW, QS_GO_EMPTY, "0" },
    { "B+17.5", QS_GO_RESULT_POINTS, QS_GO_BLACK, "B+17.5" },
    { "W+3,50", QS_GO_RESULT_POINTS, QS_GO_WHITE, "W+3.5" },
    { "W+Resign", QS_GO_RESULT_RESIGNATION, QS_GO_WHITE, "W+R" },
    { "B+t", QS_GO_RESULT_TIME, QS_GO_BLACK, "B+T" },
    { "B+Forfeit", QS_GO_RESULT_FORFEIT, QS_GO_BLACK, "B+F" },
    { "W+", QS_GO_RESULT_WIN, QS_GO_WHITE, "W+" },
    { "Void", QS_GO_RESULT_VOID, QS_GO_EMPTY, "Void" },
    { "void", QS_GO_RESULT_VOID, QS_GO_EMPTY, "Void" },
    { "Adjourned", QS_GO_RESULT_OTHER, QS_GO_EMPTY, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    QsGoResult result = qs_go_result_parse (results[i].text);
    g_autofree char *written = qs_go_result_format (result);

    g_assert_cmpint (result.kind, ==, results[i].kind);
    g_assert_cmpint (result.winner, ==, results[i].winner);
    g_assert_cmpstr (written, ==, results[i].written);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/result/reading-and-writing", test_reading_and_writing);
  return g_test_run ();
}
