#include "sample.h"

#include <string.h>

static void
assert_names (const char *encoding, const char *header, const char *black, const char *white,
              QsRepairs repairs)
{
  g_autofree char *text = g_strdup_printf ("(;%sPB[%s]PW[%s];B[aa])", header, black, white);
  gsize length = 0;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autoptr (QsCollection) collection = qs_collection_parse (bytes, length, NULL, NULL);
  const QsRecord *record = qs_collection_get (collection, 0);

  g_assert_cmpstr (qs_go_node_get (record->root, "PB"), ==, black);
  g_assert_cmpstr (qs_go_node_get (record->root, "PW"), ==, white);
  g_assert_cmphex (record->repairs, ==, repairs);
}

static void
test_guesses (void)
{
  static const char *const games[][3] = {
    { "GB18030", "柯洁", "连笑" },
    { "GB18030", "聂卫平", "马晓春" },
    { "GB18030", "芈昱廷", "时越" },
    { "CP949", "이세돌", "박정환" },
    { "CP949", "신진서", "변상일" },
    { "CP950", "周俊勳", "林海峰" },
    { "CP950", "許皓鋐", "王元均" },
    { "CP932", "井山裕太", "一力遼" },
    { "CP932", "藤沢里菜", "上野愛咲美" },
    { "CP932", "本因坊秀策", "能" },
    { "CP1251", "Илья Шикшин", "Динерштейн" },
    { "CP1252", "Jörg Müller", "François" },
    { "CP1252", "créé par", "TurboGo" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    assert_names (games[i][0], "", games[i][1], games[i][2], QS_REPAIR_GUESSED_ENCODING);
}

static void
test_declarations (void)
{
  assert_names ("EUC-JP", "CA[euc-jp]", "井山裕太", "一力遼", 0);
  assert_names ("CP932", "CA[Shift_JIS]", "表", "ソ", 0);
  assert_names ("ISO-8859-2", "CA[ISO-8859-2]", "Łukasz", "Lukáš", 0);
  assert_names ("CP1252", "CA[ISO-8859-1]", "Jörg", "José", 0);
  assert_names ("CP1252", "CA[ISO-8859-1]", "B+½", "©A. Smith", 0);
  assert_names ("GB18030", "CA[ISO-8859-1]", "古力", "b", QS_REPAIR_WRONG_ENCODING);
  assert_names ("UTF-16", "", "柯洁", "Jörg", 0);
  assert_names ("UTF-16BE", "", "柯洁", "Jörg", 0);
  assert_names ("UTF-8", "CA[GB2312]", "柯洁", "连笑", QS_REPAIR_WRONG_ENCODING);
  assert_names ("GB18030", "CA[UTF-8]", "柯洁", "连笑", QS_REPAIR_WRONG_ENCODING);
  assert_names ("CP949", "CA[nonsense]", "이세돌", "박정환", QS_REPAIR_WRONG_ENCODING);
}

static void
test_damaged_utf8 (void)
{
  g_autoptr (QsCollection) collection = parse_sample ("(;PB[聂卫平]PW[马晓\xe6])");

  assert_tree (qs_collection_get (collection, 0)->root, "(;PB[聂卫平]PW[马晓�])");
  g_assert_cmphex (qs_collection_get (collection, 0)->repairs, ==, QS_REPAIR_DAMAGED_TEXT);
}

static void
test_cut_in_a_character (void)
{
  g_autofree char *bytes =
      g_convert ("(;CA[EUC-JP]PB[井山裕太]PW[一力遼]C[碁", -1, "EUC-JP", "UTF-8", NULL, NULL, NULL);

  bytes[strlen (bytes) - 1] = '\0';
  g_autoptr (QsCollection) collection = parse_sample (bytes);
  assert_tree (qs_collection_get (collection, 0)->root, "(;PB[井山裕太]PW[一力遼]C[�])");
}

static void
test_joined_files (void)
{
  g_autofree char *first =
      g_convert ("(;CA[GB2312]PB[柯洁])", -1, "GBK", "UTF-8", NULL, NULL, NULL);
  g_autofree char *second =
      g_convert ("(;CA[EUC-KR]PB[이세돌])", -1, "EUC-KR", "UTF-8", NULL, NULL, NULL);
  g_autofree char *bytes = g_strconcat (first, second, "(;CA[UTF-8]PB[Jörg])", NULL);
  g_autoptr (QsCollection) collection = parse_sample (bytes);

  assert_tree (qs_collection_get (collection, 0)->root, "(;PB[柯洁])");
  assert_tree (qs_collection_get (collection, 1)->root, "(;PB[이세돌])");
  assert_tree (qs_collection_get (collection, 2)->root, "(;PB[Jörg])");
}

static void
test_override (void)
{
  const char *bytes = "(;PB[\xe9\xe9])";
  g_autoptr (GError) error = NULL;
  g_autoptr (QsCollection) collection = qs_collection_parse (bytes, strlen (bytes), "cp1251", NULL);

  assert_tree (qs_collection_get (collection, 0)->root, "(;PB[йй])");
  g_assert_false (qs_collection_differs_from_file (collection));

  g_assert_null (qs_collection_parse (bytes, strlen (bytes), "klingon", &error));
  g_assert_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_ENCODING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/charset/guesses", test_guesses);
  g_test_add_func ("/charset/declarations", test_declarations);
  g_test_add_func ("/charset/damaged-utf8", test_damaged_utf8);
  g_test_add_func ("/charset/cut-in-a-character", test_cut_in_a_character);
  g_test_add_func ("/charset/joined-files", test_joined_files);
  g_test_add_func ("/charset/override", test_override);
  return g_test_run ();
}
