#include "qs-prose-buffer.h"

#include <string.h>

#define MOST_FOR_PANGO 2000

static char *
repeat (const char *piece, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static int
measure_longest_paragraph (GtkTextBuffer *buffer)
{
  GtkTextIter line;
  int longest = 0;

  gtk_text_buffer_get_start_iter (buffer, &line);
  do
    longest = MAX (longest, gtk_text_iter_get_chars_in_line (&line) - 1);
  while (gtk_text_iter_forward_line (&line));
  return longest;
}

static void
test_long_runs_are_broken_for_the_eye_only (void)
{
  static const char *const pieces[] = { "x", "word ", "aא", "a א ", "\u0301", "碁。", " " };

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++) {
    g_autoptr (QsProseBuffer) buffer = g_object_new (QS_TYPE_PROSE_BUFFER, NULL);
    g_autofree char *text = repeat (pieces[i], 10000);

    gtk_text_buffer_set_text (GTK_TEXT_BUFFER (buffer), text, -1);
    g_assert_cmpint (measure_longest_paragraph (GTK_TEXT_BUFFER (buffer)), <=, MOST_FOR_PANGO);

    g_autofree char *kept = qs_prose_buffer_dup_text (buffer);
    g_assert_true (g_str_equal (kept, text));
  }
}

static void
test_ordinary_text_is_left_alone (void)
{
  g_autofree char *text = repeat ("Black should hane, and then connect.\n", 500);
  g_autofree char *broken = qs_prose_add_breaks (text, strlen (text));

  g_assert_cmpstr (broken, ==, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/prose/long-runs-are-broken-for-the-eye-only",
                   test_long_runs_are_broken_for_the_eye_only);
  g_test_add_func ("/prose/ordinary-text-is-left-alone", test_ordinary_text_is_left_alone);
  return g_test_run ();
}
