/* A text buffer for text that anyone may have written. Pango takes time that grows with the square
 * of a word or a paragraph, so the buffer breaks the very long ones, for the eye only. */
#pragma once

#include <gtk/gtk.h>

#define QS_TYPE_PROSE_BUFFER (qs_prose_buffer_get_type ())
G_DECLARE_FINAL_TYPE (QsProseBuffer, qs_prose_buffer, QS, PROSE_BUFFER, GtkTextBuffer)

/* Returns: (transfer full): the text without those breaks */
char *qs_prose_buffer_dup_text (QsProseBuffer *self);

/* For a view of such a buffer. */
void qs_prose_keep_breaks_off_clipboard (GtkTextView *view);

/* Returns: (transfer full): the first @length bytes of @text with such breaks, as for a label */
char *qs_prose_add_breaks (const char *text, gsize length);
