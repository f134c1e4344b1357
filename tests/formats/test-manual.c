#include "qs-manual.h"

static void
test_blocks (void)
{
  static const QsManualBlock expected[] = {
    { .kind = QS_MANUAL_HEADING,
      .level = 2,
      .markup = (char *) "Ko, &amp; <tt>more</tt>",
      .anchor = (char *) "ko--more" },
    { .kind = QS_MANUAL_PARAGRAPH,
      .markup = (char *) "<b>See <a href=\"go.md#keys\">the "
                         "<tt>keys</tt></a></b> <tt>**&lt;b&gt;**</tt>" },
    { .kind = QS_MANUAL_PARAGRAPH, .markup = (char *) "• one more" },
    { .kind = QS_MANUAL_PARAGRAPH, .markup = (char *) "• two" },
    { .kind = QS_MANUAL_ROW, .markup = (char *) "<b>a</b>\nb" },
    { .kind = QS_MANUAL_ROW, .markup = (char *) "<b>1</b>\n<i>Z:</i> 3" },
    { .kind = QS_MANUAL_CODE, .markup = (char *) "# a &gt; b\n\n| c" },
    { .kind = QS_MANUAL_CODE, .markup = (char *) "indented" },
  };
  g_autoptr (GArray) blocks = qs_manual_parse ("## Ko, & `more`\n\n"
                                               "**See [the `keys`](go.md#keys)**\n`**<b>**`\n\n"
                                               "![picture](a.svg)\n\n"
                                               "- one\n  more\n- two\n\n"
                                               "| X | Y |\n| --- | --- |\n| a | b |\n\n"
                                               "| X | Y | Z |\n| --- | --- | --- |\n| 1 | | 3 |\n\n"
                                               "```sh\n# a > b\n\n| c\n```\n\n"
                                               "    indented");

  g_assert_cmpuint (blocks->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < blocks->len; i++) {
    const QsManualBlock *block = &g_array_index (blocks, QsManualBlock, i);

    g_assert_cmpint (block->kind, ==, expected[i].kind);
    g_assert_cmpstr (block->markup, ==, expected[i].markup);
    g_assert_cmpint (block->level, ==, expected[i].level);
    g_assert_cmpstr (block->anchor, ==, expected[i].anchor);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manual/blocks", test_blocks);
  return g_test_run ();
}
