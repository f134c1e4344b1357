#include "qs-listing.h"

#include <glib/gi18n.h>
#include <string.h>

#define WORDS_INDENT 2

static void
clear_line (gpointer line)
{
  g_free (((QsListingLine *) line)->text);
}

QsListing *
qs_listing_new (QsLanguage language)
{
  QsListing *self = g_new (QsListing, 1);

  self->language = language;
  self->lines = g_array_new (FALSE, FALSE, sizeof (QsListingLine));
  g_array_set_clear_func (self->lines, clear_line);
  return self;
}

void
qs_listing_free (QsListing *self)
{
  g_array_unref (self->lines);
  g_free (self);
}

static void
add_line (QsListing *self, const QsSourceLine *source)
{
  gboolean is_prose = self->language == QS_LANGUAGE_WORDS && source->text[0] != '\0';
  GString *text = g_string_new (NULL);
  QsListingLine line = {
    .steps = source->steps,
    .is_mistake = source->only_in == QS_VARIANT_MISTAKEN,
  };

  g_string_printf (text, "%*s%s", WORDS_INDENT * source->depth, "",
                   is_prose ? _ (source->text) : source->text);
  line.comment_start = text->len;
  if (source->comment != NULL) {
    gboolean follows_code = strspn (text->str, " ") < text->len;

    g_string_append_printf (text, "%s%s %s", follows_code ? "  " : "",
                            self->language == QS_LANGUAGE_C ? "//" : "#", _ (source->comment));
  }
  line.text = g_string_free (text, FALSE);
  g_array_append_val (self->lines, line);
}

void
qs_listing_add (QsListing *self, const QsSourceLine *lines, QsVariant variants)
{
  for (const QsSourceLine *line = lines; line->text != NULL; line++)
    if (line->only_in == 0 || (line->only_in & variants) != 0)
      add_line (self, line);
}

void
qs_listing_add_printf (QsListing *self, guint64 steps, const char *format, ...)
{
  QsListingLine line = { .steps = steps };
  va_list arguments;

  va_start (arguments, format);
  line.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  line.comment_start = strlen (line.text);
  g_array_append_val (self->lines, line);
}

int
qs_listing_find_line (const QsListing *self, guint kind)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (qs_listing_get_line (self, i)->steps & QS_STEP_BIT (kind))
      return (int) i;
  return -1;
}

char *
qs_listing_dup_text (const QsListing *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->lines->len; i++)
    g_string_append_printf (text, "%s\n", qs_listing_get_line (self, i)->text);
  return g_string_free (text, FALSE);
}
