#include "sample.h"

static void
assert_import (const char *text, const char *expected, QsRepairs repairs)
{
  g_autoptr (QsCollection) collection = parse_sample (text);

  assert_tree (qs_collection_get (collection, 0)->root, expected);
  g_assert_cmphex (qs_collection_get (collection, 0)->repairs, ==, repairs);
  g_assert_true (qs_collection_differs_from_file (collection));
}

static void
test_gib (void)
{
  assert_import (
      "\\HS\r\n\\[GAMEBLACKNAME=b]1 (2D)\\]\r\n\\[GAMEWHITENAME=w (4D)\\]\r\n"
      "\\[GAMEDATE=2016- 3-26-17-29\\]\r\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5\\]\r\n"
      "\\HE\r\n\\GS\r\nINI 0 1 2 &4\r\nSTO 0 2 2 15 15\r\nSKI 0 3\r\nSTO 0 4 2 3 3\r\n\\GE\r\n",
      "(;BR[2D]PB[b\\]1]WR[4D]PW[w]DT[2016-03-26]RE[W+3.5]SZ[19]KM[0.5]HA[2]AB[dp][pd];W[pp];B[];W["
      "dd])",
      0);
}

static void
test_gib_cut_short (void)
{
  assert_import ("\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\nSTO 0 3 2 1", "(;SZ[19]KM[0];B[pd])",
                 QS_REPAIR_CUT_SHORT);
}

static void
test_ngf (void)
{
  assert_import (
      "Rated game\n13\nw   7D*\nb   6D*\nsite\n0\n0\n6\n20170316 [09:37]\n5\nWhite loses on "
      "time\n3\n"
      "PMABBKEEK\nPMACWAAAA\nPMADBBBBB\n",
      "(;GN[Rated game]PB[b]BR[6D]PW[w]WR[7D]DT[2017-03-16]RE[B+T]SZ[13]KM[6.5];B[jd];W[];B[aa])",
      0);
}

static void
test_damage_is_told (void)
{
  assert_import ("\\HS\nSTO 0 2 1 28 16\nSTO 0 3 2 x\n\\GE\n", "(;SZ[19]KM[0];B[])",
                 QS_REPAIR_BAD_POINT | QS_REPAIR_STRAY_TEXT);
  assert_import ("\nGame\n9\nw\nb\nsite\n0\n0\n6\n\n5\n\n2\nPMABBBBBB\nPMAC\n",
                 "(;GN[Game]PB[b]PW[w]SZ[9]KM[6.5];B[aa])",
                 QS_REPAIR_CUT_SHORT | QS_REPAIR_STRAY_TEXT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/gib", test_gib);
  g_test_add_func ("/import/gib-cut-short", test_gib_cut_short);
  g_test_add_func ("/import/ngf", test_ngf);
  g_test_add_func ("/import/damage-is-told", test_damage_is_told);
  return g_test_run ();
}
