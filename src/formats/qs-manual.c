#include "qs-manual.h"

#include <string.h>

#define FENCE "```"
#define INDENT "    "
#define INLINE_PATTERN "`([^`]+)`|\\*\\*(.+?)\\*\\*|\\[([^]]+)\\]\\(([^)]+)\\)"

typedef struct {
  GArray *blocks;
  GRegex *inlines;
  char **line;
} Reader;

/* Within a line */

static gboolean
replace_inline_cb (const GMatchInfo *match, GString *markup, gpointer inlines)
{
  g_auto (GStrv) parts = g_match_info_fetch_all (match);

  if (parts[0][0] == '`') {
    g_string_append_printf (markup, "<tt>%s</tt>", parts[1]);
    return FALSE;
  }

  gboolean is_bold = parts[0][0] == '*';
  g_autofree char *inner = g_regex_replace_eval (inlines, parts[is_bold ? 2 : 3], -1, 0, 0,
                                                 replace_inline_cb, inlines, NULL);
  if (is_bold)
    g_string_append_printf (markup, "<b>%s</b>", inner);
  else
    g_string_append_printf (markup, "<a href=\"%s\">%s</a>", parts[4], inner);
  return FALSE;
}

static char *
mark_up (const Reader *self, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return g_regex_replace_eval (self->inlines, g_strstrip (escaped), -1, 0, 0, replace_inline_cb,
                               self->inlines, NULL);
}

static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (; *heading != '\0'; heading++)
    if (g_ascii_isalnum (*heading) || *heading == ' ' || *heading == '-')
      g_string_append_c (anchor, *heading == ' ' ? '-' : g_ascii_tolower (*heading));
  return g_string_free (anchor, FALSE);
}

/* Blocks */

/* Takes @markup. */
static void
add_block (Reader *self, QsManualKind kind, char *markup)
{
  QsManualBlock block = { .kind = kind, .markup = markup };

  g_array_append_val (self->blocks, block);
}

static gboolean
begins_with (const Reader *self, const char *prefix)
{
  return *self->line != NULL && g_str_has_prefix (*self->line, prefix);
}

static char *
take_line (Reader *self)
{
  return *self->line++;
}

static void
skip_line_with (Reader *self, const char *prefix)
{
  if (begins_with (self, prefix))
    self->line++;
}

static void
read_heading (Reader *self)
{
  char *line = take_line (self);
  int level = (int) strspn (line, "#");
  const char *text = g_strchug (line + level);
  QsManualBlock block = {
    .kind = QS_MANUAL_HEADING,
    .level = level,
    .markup = mark_up (self, text),
    .anchor = make_anchor (text),
  };

  g_array_append_val (self->blocks, block);
}

static void
read_code (Reader *self)
{
  g_autoptr (GString) code = g_string_new (NULL);

  if (begins_with (self, FENCE)) {
    take_line (self);
    while (*self->line != NULL && !begins_with (self, FENCE))
      g_string_append_printf (code, "%s\n", take_line (self));
    skip_line_with (self, FENCE);
  } else {
    while (begins_with (self, INDENT))
      g_string_append_printf (code, "%s\n", take_line (self) + strlen (INDENT));
  }
  add_block (self, QS_MANUAL_CODE, g_markup_escape_text (g_strchomp (code->str), -1));
}

static void
read_row (Reader *self, GStrv headings)
{
  g_auto (GStrv) cells = g_strsplit (take_line (self) + strlen ("|"), "|", -1);
  guint n_columns = g_strv_length (headings) - 1;
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < n_columns && cells[i] != NULL; i++) {
    g_autofree char *heading = mark_up (self, headings[i]);
    g_autofree char *cell = mark_up (self, cells[i]);

    if (i == 0)
      g_string_append_printf (markup, "<b>%s</b>", cell);
    else if (cell[0] != '\0' && n_columns == 2)
      g_string_append_printf (markup, "\n%s", cell);
    else if (cell[0] != '\0')
      g_string_append_printf (markup, "\n<i>%s:</i> %s", heading, cell);
  }
  add_block (self, QS_MANUAL_ROW, g_string_free (markup, FALSE));
}

static void
read_table (Reader *self)
{
  g_auto (GStrv) headings = g_strsplit (take_line (self), "|", -1);

  skip_line_with (self, "| ---");
  while (begins_with (self, "|"))
    read_row (self, headings + 1);
}

static gboolean
begins_item (const char *line)
{
  gsize n_digits = strspn (line, "0123456789");

  return g_str_has_prefix (line + n_digits, n_digits > 0 ? ". " : "- ");
}

/* Reads a paragraph, or one item of a list. */
static void
read_paragraph (Reader *self)
{
  gboolean is_item = begins_item (*self->line);
  g_autoptr (GString) text = g_string_new (take_line (self));

  if (g_str_has_prefix (text->str, "- "))
    g_string_replace (text, "-", "•", 1);
  while (*self->line != NULL && **self->line != '\0' && !(is_item && begins_item (*self->line)))
    g_string_append_printf (text, " %s", g_strchug (take_line (self)));
  add_block (self, QS_MANUAL_PARAGRAPH, mark_up (self, text->str));
}

static void
clear_block (gpointer data)
{
  QsManualBlock *block = data;

  g_free (block->markup);
  g_free (block->anchor);
}

GArray *
qs_manual_parse (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GRegex) inlines = g_regex_new (INLINE_PATTERN, 0, 0, NULL);
  Reader self = {
    .blocks = g_array_new (FALSE, FALSE, sizeof (QsManualBlock)),
    .inlines = inlines,
    .line = lines,
  };

  g_array_set_clear_func (self.blocks, clear_block);
  while (*self.line != NULL) {
    if (**self.line == '\0' || begins_with (&self, "!["))
      self.line++;
    else if (begins_with (&self, "#"))
      read_heading (&self);
    else if (begins_with (&self, FENCE) || begins_with (&self, INDENT))
      read_code (&self);
    else if (begins_with (&self, "|"))
      read_table (&self);
    else
      read_paragraph (&self);
  }
  return self.blocks;
}
