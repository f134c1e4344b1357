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

char *
qs_prose_buffer_dup_text (QsProseBuffer *self)
{
  g_return_val_if_fail (QS_IS_PROSE_BUFFER (self), NULL);

  g_autofree char *broken = NULL;
  GString *text = g_string_new (NULL);

  g_object_get (self, "text", &broken, NULL);
  for (const char *next = broken; *next != '\0'; next = g_utf8_next_char (next))
    if (g_utf8_get_char (next) != PARAGRAPH_SEPARATOR)
      g_string_append_unichar (text, g_utf8_get_char (next));
  return g_string_free (text, FALSE);
}
