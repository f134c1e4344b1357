/* The tokens of SGF: where games, names and values begin and end, even in faulty text. It keeps
 * no state, and every pointer that it returns points into the caller's text. */
#pragma once

#include "qs-record.h"

static inline const char *
qs_sgf_skip_space (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

/* Returns the first "[" of the property that starts at @text, or NULL if none does. */
const char *qs_sgf_match_property (const char *text);

/* Whether @text is at the ";" of a node that begins with a move. */
gboolean qs_sgf_starts_move (const char *text);

gboolean qs_sgf_starts_root_property (const char *text);

/* Returns where the next game starts, or the end of the text. */
const char *qs_sgf_find_game (const char *text);

/* Whether the game that starts at @text follows SGF's grammar, and nothing after it looks like the
 * rest of a value.
 * @stop: (out): how far it has looked */
gboolean qs_sgf_is_valid_game (const char *text, const char **stop);

/* Puts the standard form of the property name at @text into @id. */
void qs_sgf_scan_name (const char *text, GString *id, QsRepairs *repairs);

/* Appends the value that opens at @text to @value, with its escapes, and returns what follows
 * it. Returns NULL if the text ends first. With no @repairs it reads strictly, and looks for no
 * faults. */
const char *qs_sgf_scan_value (const char *text, const char *id, GString *value,
                               QsRepairs *repairs);

/* Whether property @id places or removes stones. */
gboolean qs_sgf_holds_stones (const char *id);

static inline gboolean
qs_sgf_is_move (const char *id)
{
  return (id[0] == 'B' || id[0] == 'W') && id[1] == '\0';
}
