#include "qs-queens-text.h"

#include <string.h>

#define ID "R1-5-AABBB-CBBBD-CCEED-CCEED-CCCDD"

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  QsQueensPuzzle puzzle;

  g_test_message ("%s", text);
  qs_queens_read_text (&puzzle, text, strlen (text), &error);
  g_assert_no_error (error);

  g_autofree char *id = qs_queens_puzzle_to_id (&puzzle);
  g_assert_cmpstr (id, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "PPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR",
    "\xef\xbb\xbf  PPGGG\r\n\r\nYGGGR \r\nYYBBR\r\nYYBBR\r\nYYYRR\r\n",
    "PPGGG\rYGGGR\rYYBBR\rYYBBR\rYYYRR",
    "PpGgG\nyGGGR\nYYBBr\nYYbBR\nYYYRR",
    "bbGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR",
    "PPGGGYGGGRYYBBRYYBBRYYYRR",
    "PPGGG YGGGR YYBBR YYBBR YYYRR",
    "PPGGG/YGGGR/YYBBR/YYBBR/YYYRR",
    "PPGGG-YGGGR-YYBBR-YYBBR-YYYRR",
    "ＰＰＧＧＧ\nＹＧＧＧＲ\nＹＹＢＢＲ\nＹＹＢＢＲ\nＹＹＹＲＲ",
    "红红绿绿绿\n黄绿绿绿紫\n黄黄蓝蓝紫\n黄黄蓝蓝紫\n黄黄黄紫紫",
    "5\n0 0 1 1 1\n2 1 1 1 3\n2 2 4 4 3\n2 2 4 4 3\n2 2 2 3 3\n",
    "9\t9\t10\t10\t10\n11\t10\t10\t10\t1\n11\t11\t0\t0\t1\n11\t11\t0\t0\t1\n11\t11\t11\t1\t1",
    "0;0;1;1;1\n2;1;1;1;3\n2;2;4;4;3\n2;2;4;4;3\n2;2;2;3;3",
    "grid = [[0,0,1,1,1],[2,1,1,1,3],[2,2,4,4,3],[2,2,4,4,3],[2,2,2,3,3]];",
    "{\"size\": 5, \"rows\": [\"PPGGG\", \"YGGGR\", \"YYBBR\", \"YYBBR\", \"YYYRR\"]}",
    "[0 0 1 1 1; 2 1 1 1 3; 2 2 4 4 3; 2 2 4 4 3; 2 2 2 3 3]",
    "['PPGGG',\n 'YGGGR',\n 'YYBBR',\n 'YYBBR',\n 'YYYRR']",
    "[P][P][G][G][G]\n[Y][G][G][G][R]\n[Y][Y][B][B][R]\n[Y][Y][B][B][R]\n[Y][Y][Y][R][R]",
    "|P|P|G|G|G|\n|-|-|-|-|-|\n|Y|G|G|G|R|\n|Y|Y|B|B|R|\n|Y|Y|B|B|R|\n|Y|Y|Y|R|R|",
    "┌─────┐\n│PPGGG│\n│YGGGR│\n│YYBBR│\n│YYBBR│\n│YYYRR│\n└─────┘",
    "Queens #123, from today\n```\nPPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR\n```\nGood luck!",
    "  a b c d e\n5 P P G G G\n4 Y G G G R\n3 Y Y B B R\n2 Y Y B B R\n1 Y Y Y R R",
    "1. PPGGG\n2. YGGGR\n3. YYBBR\n4. YYBBR\n5. YYYRR",
    "Today\nPPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR",
    "PPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR\nEnjoy",
    "Row 1: P P G G G\nRow 2: Y G G G R\nRow 3: Y Y B B R\nRow 4: Y Y B B R\nRow 5: Y Y Y R R",
    "a b,a b,a c,a c,a c\nd,a c,a c,a c,e\nd,d,f,f,e\nd,d,f,f,e\nd,d,d,e,e",
    "##...\n*...+\n**@@+\n**@@+\n***++",
    "a a red red red\nc red red red d\nc c sky_blue sky_blue d\nc c sky_blue sky_blue d\nc c c d d",
    "🟪🟪🟩🟩🟩\n⬜️🟩🟩🟩🟥\n⬜⬜️🟦🟦🟥\n⬜️⬜🟦🟦🟥\n"
    "⬜"
    "️"
    "⬜"
    "️"
    "⬜"
    "️"
    "🟥🟥",
    "🟪 🟪 🟩 🟩 🟩\n⬜️ 🟩 🟩 🟩 🟥\n⬜ ⬜️ ◼️ ◼️ 🟥\n⬜️ "
    "⬜ "
    "◼️ "
    "◼️ "
    "🟥\n⬜️ ⬜️ ⬜️ 🟥 🟥",
    "“r1–5–aabbb–cbbbd–\ncceed–cceed–cccdd”",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as (texts[i], ID);
  assert_reads_as (
      "{\"id\": 7,\n\"a\": [[0,\n0,1,1,1],[2,1,\n1,1,3],[2,2,4,4,\n3],[2,\n2,4,4,3],[2,2,2,3,3]]}",
      ID);
  assert_reads_as ("Queenstone · Regions · 5 × 5\n👑 Solved in 0:20\n" ID "\n", ID);
  assert_reads_as ("Try " ID ". It took me a minute!", ID);
  assert_reads_as ("Look: " ID " - it is fun\n- Bob", ID);
  assert_reads_as ("How about Q1-8-e1-h6-d8, then?", "Q1-8-e1-h6-d8");
}

static char *
write_stripes (int size)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < size * size; i++)
    g_string_append_printf (text, "%d%c", i / size + 1, (i + 1) % size == 0 ? '\n' : ',');
  return g_string_free (text, FALSE);
}

static void
test_every_size (void)
{
  for (int size = QS_QUEENS_MIN_PUZZLE_SIZE; size <= QS_QUEENS_MAX_REGIONS; size++) {
    g_autofree char *text = write_stripes (size);
    QsQueensPuzzle puzzle;

    g_assert_true (qs_queens_read_text (&puzzle, text, strlen (text), NULL));
    g_assert_cmpint (puzzle.size, ==, size);
    g_assert_cmpint (puzzle.regions[0][size - 1], ==, size - 1);
  }
}

static void
test_errors_name_their_cause (void)
{
  g_autofree char *too_large = write_stripes (QS_QUEENS_MAX_REGIONS + 1);
  g_autofree char *huge = g_strnfill (QS_QUEENS_MAX_TEXT_BYTES + 1, 'A');
  g_autofree char *blank = g_strnfill (QS_QUEENS_MAX_TEXT_BYTES, ' ');
  const char *const refusals[][2] = {
    { "", "not a puzzle ID" },
    { "Milk, eggs and bread", "not a puzzle ID" },
    { "AB\nBA", "not a puzzle ID" },
    { "\xff\xfeP", "UTF-8" },
    { blank, "not a puzzle ID" },
    { huge, "too long" },
    { too_large, "21 squares wide" },
    { "PPGGG\nYGGGR\nYYBB\nYYBBRR\nYYYRR", "Row 3 from the top needs 5 squares, but has 4" },
    { "PPGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR", "Row 1 from the top" },
    { "P P G G G\nY G G G R\nY Y B B R\nY Y B B R\nY Y Y R R R", "Row 5 from the top" },
    { "PPGGG\nYGGGR\nYYBBR\nYYBBR", "needs 5 rows, but has 4" },
    { "PPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRR\nYYYRR", "needs 5 rows, but has 6" },
    { "PPGGG\nYGGGR\nYYBBR\nYYBBR\nYYYRX", "needs 5 regions, but has 6" },
    { "R1-5-AABBB-CBBBD-CCED-CCEED-CCCDD", "Row 3 from the top" },
    { "R1-5-AABBB-CBBBD-CC?ED-CCEED-CCCDD", "Row 3 from the top" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GError) error = NULL;
    QsQueensPuzzle puzzle;

    g_assert_false (qs_queens_read_text (&puzzle, refusals[i][0], strlen (refusals[i][0]), &error));
    if (strstr (error->message, refusals[i][1]) == NULL)
      g_test_fail_printf ("“%s” lacks “%s”", error->message, refusals[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/text/spellings", test_spellings);
  g_test_add_func ("/text/every-size", test_every_size);
  g_test_add_func ("/text/errors-name-their-cause", test_errors_name_their_cause);
  return g_test_run ();
}
