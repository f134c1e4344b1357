#include "qs-prose-buffer.h"

#include <string.h>

/* In characters. A paragraph is broken between words if it can be. */
#define MAX_WORD 300
#define LONG_PARAGRAPH 1800
#define MAX_PARAGRAPH 2000

/* GTK and Pango end a paragraph at this as they do at "\n", which stands for it in a text. */
#define PARAGRAPH_SEPARATOR 0x2029

struct _QsProseBuffer {
  GtkTextBuffer parent_instance;
};

G_DEFINE_FINAL_TYPE (QsProseBuffer, qs_prose_buffer, GTK_TYPE_TEXT_BUFFER)

char *
qs_prose_add_breaks (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, NULL);

  GString *broken = g_string_sized_new (length);
  int word = 0;
  int paragraph = 0;

  for (const char *next = text; next < text + length; next = g_utf8_next_char (next)) {
    gunichar c = g_utf8_get_char (next);
    gboolean ends_paragraph = c == '\n' || c == PARAGRAPH_SEPARATOR;

    if (word == MAX_WORD || paragraph >= (word == 0 ? LONG_PARAGRAPH : MAX_PARAGRAPH)) {
      g_string_append_unichar (broken, PARAGRAPH_SEPARATOR);
      word = 0;
      paragraph = 0;
    }
    g_string_append_unichar (broken, ends_paragraph ? '\n' : c);
    word = g_unichar_isspace (c) || (c > 0x7f && g_unichar_ispunct (c)) ? 0 : word + 1;
    paragraph = ends_paragraph ? 0 : paragraph + 1;
  }
  return g_string_free (broken, FALSE);
}

static void
qs_prose_buffer_insert_text (GtkTextBuffer *buffer, GtkTextIter *place, const char *text,
                             int length)
{
  g_autofree char *broken = qs_prose_add_breaks (text, length);

  GTK_TEXT_BUFFER_CLASS (qs_prose_buffer_parent_class)
      ->insert_text (buffer, place, broken, (int) strlen (broken));
}

static void
qs_prose_buffer_class_init (QsProseBufferClass *klass)
{
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = qs_prose_buffer_insert_text;
}

static void
qs_prose_buffer_init (QsProseBuffer *self)
{
}

static char *
remove_breaks (const char *broken)
{
  GString *text = g_string_new (NULL);

  for (const char *next = broken; *next != '\0'; next = g_utf8_next_char (next))
    if (g_utf8_get_char (next) != PARAGRAPH_SEPARATOR)
      g_string_append_unichar (text, g_utf8_get_char (next));
  return g_string_free (text, FALSE);
}

char *
qs_prose_buffer_dup_text (QsProseBuffer *self)
{
  g_return_val_if_fail (QS_IS_PROSE_BUFFER (self), NULL);

  g_autofree char *broken = NULL;

  g_object_get (self, "text", &broken, NULL);
  return remove_breaks (broken);
}

static void
copy_selection (GtkTextView *view)
{
  GtkTextIter start;
  GtkTextIter end;

  if (!gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (view), &start, &end))
    return;

  g_autofree char *broken = gtk_text_iter_get_text (&start, &end);
  g_autofree char *text = remove_breaks (broken);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (view)), text);
}

static void
copy_cb (GtkTextView *view)
{
  copy_selection (view);
  g_signal_stop_emission_by_name (view, "copy-clipboard");
}

static void
cut_cb (GtkTextView *view)
{
  copy_selection (view);
  gtk_text_buffer_delete_selection (gtk_text_view_get_buffer (view), TRUE,
                                    gtk_text_view_get_editable (view));
  g_signal_stop_emission_by_name (view, "cut-clipboard");
}

void
qs_prose_keep_breaks_off_clipboard (GtkTextView *view)
{
  g_return_if_fail (GTK_IS_TEXT_VIEW (view));

  g_signal_connect (view, "copy-clipboard", G_CALLBACK (copy_cb), NULL);
  g_signal_connect (view, "cut-clipboard", G_CALLBACK (cut_cb), NULL);
}
