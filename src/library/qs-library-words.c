#include "qs-library-words.h"

#include "qs-go-value.h"

#include <string.h>

#define MAX_TYPED_LENGTH 500
#define PLAYERS "{black white}"

static const struct {
  const char *name;
  const char *columns;
} fields[] = {
  { "player", PLAYERS }, { "opponent", PLAYERS }, { "black", "black" },
  { "white", "white" },  { "event", "event" },    { "date", "date" },
  { "size", "size" },    { "result", "result" },  { "tag", "tag" },
};

/* Chinese, Japanese and Korean names have no spaces, so each of their characters is a word. */
char *
qs_library_words_prepare (const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  GString *words = g_string_new (NULL);

  for (const char *c = normal; c != NULL && *c != '\0'; c = g_utf8_next_char (c)) {
    gunichar character = g_utf8_get_char (c);
    const char *space = g_unichar_iswide (character) ? " " : "";

    g_string_append (words, space);
    g_string_append_unichar (words, character == g_utf8_get_char ("×") ? 'x' : character);
    g_string_append (words, space);
  }
  return g_string_free (words, FALSE);
}

static gboolean
has_word (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalnum (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* Within a quoted phrase, only a quotation mark is special to FTS5. */
static void
append_phrase (GString *query, const char *columns, const char *text, gboolean is_unfinished)
{
  g_autofree char *words = g_strdelimit (qs_library_words_prepare (text), "\"", ' ');

  if (query->len > 0)
    g_string_append (query, " AND ");
  if (columns != NULL)
    g_string_append_printf (query, "%s : ", columns);
  g_string_append_printf (query, "\"%s\"%s", words, is_unfinished ? " *" : "");
}

static const char *
find_columns (const char *field)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (g_ascii_strcasecmp (field, fields[i].name) == 0)
      return fields[i].columns;
  return NULL;
}

static char *
dup_valid (const char *typed)
{
  return qs_go_shorten_text (g_utf8_make_valid (typed, -1), MAX_TYPED_LENGTH);
}

char *
qs_library_words_parse (const char *typed)
{
  g_autoptr (GRegex) term = g_regex_new ("(?:(\\w+):\\s*)?(\"[^\"]*\"?|[^\\s\"]*)", 0, 0, NULL);
  g_autofree char *text = dup_valid (typed);
  g_autoptr (GMatchInfo) match = NULL;
  GString *query = g_string_new (NULL);

  for (g_regex_match (term, text, G_REGEX_MATCH_NOTEMPTY, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *field = g_match_info_fetch (match, 1);
    const char *columns = find_columns (field);
    g_autofree char *words = g_match_info_fetch (match, 2);
    gboolean is_closed = words[0] == '"' && g_str_has_suffix (words + 1, "\"");

    if (columns == NULL && has_word (field))
      append_phrase (query, NULL, field, TRUE);
    if (has_word (words))
      append_phrase (query, columns, words, !is_closed);
  }
  return g_string_free (query, FALSE);
}

char *
qs_library_words_for_player (const char *name, gboolean is_unfinished)
{
  g_autofree char *text = dup_valid (name);
  GString *query = g_string_new (NULL);

  append_phrase (query, PLAYERS, text, is_unfinished);
  return g_string_free (query, FALSE);
}
