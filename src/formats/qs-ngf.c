/* A header whose lines have their meaning by position, and then a line to each move: "PMABBREER" is
 * move AB, by Black, in column R and row E, where B is the first. */
#include "qs-ngf.h"

#include "qs-import.h"

#include <string.h>

#define MAX_HEADER_LINES 12

/* Which line of the header holds what, counted from 0; -1 if none does. */
typedef struct {
  const char *prefix;
  int size, white, black, handicap, komi, date, result, n_moves;
} Dialect;

static const Dialect plain = {
  .prefix = "",
  .size = 1,
  .white = 2,
  .black = 3,
  .handicap = 5,
  .komi = 7,
  .date = 8,
  .result = 10,
  .n_moves = 11,
};
static const Dialect prefixed = {
  .prefix = "GI",
  .black = 1,
  .white = 2,
  .date = 5,
  .size = 6,
  .handicap = 7,
  .komi = 9,
  .n_moves = 10,
  .result = -1,
};

static gboolean
is_move (const GString *line)
{
  return line->len >= 7 && g_str_has_prefix (line->str, "PM") &&
         (line->str[4] == 'B' || line->str[4] == 'W');
}

/* Anything off the board is a pass. */
static QsGoPoint
read_point (const GString *line, int size)
{
  int column = line->str[5] - 'B';
  int row = line->str[6] - 'B';

  if (MIN (column, row) < 0 || MAX (column, row) >= MIN (size, QS_GO_MAX_SIZE))
    return QS_GO_PASS;
  return qs_go_point (column, row);
}

/* Leaves @text at the first move. */
static GPtrArray *
read_header (const char **text)
{
  GPtrArray *header = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) line = g_string_new (NULL);
  const char *rest = *text;

  while (header->len < MAX_HEADER_LINES && qs_import_next_line (&rest, line) && !is_move (line)) {
    g_ptr_array_add (header, g_strdup (line->str));
    *text = rest;
  }
  return header;
}

static const Dialect *
choose_dialect (const GPtrArray *header)
{
  return header->len > 1 && g_str_has_prefix (header->pdata[1], prefixed.prefix) ? &prefixed
                                                                                 : &plain;
}

static const char *
get_field (const GPtrArray *header, int index)
{
  const char *prefix = choose_dialect (header)->prefix;

  if (index < 0 || index >= (int) header->len || !g_str_has_prefix (header->pdata[index], prefix))
    return "";
  return (const char *) header->pdata[index] + strlen (prefix);
}

/* From "name   7D*". */
static void
read_player (QsImport *import, const char *name_id, const char *rank_id, const char *field)
{
  const char *space = strrchr (field, ' ');
  g_autofree char *name = space != NULL ? g_strndup (field, space - field) : g_strdup (field);

  qs_import_set_text (import, name_id, name);
  if (space != NULL) {
    g_autofree char *rank = g_strndup (space, strcspn (space, "*"));
    qs_import_set_text (import, rank_id, rank);
  }
}

/* From "Black wins by 0.5!" or "White loses on time". */
static void
read_result (QsImport *import, const char *field)
{
  g_autofree char *text = g_ascii_strdown (field, -1);
  gboolean about_black = g_str_has_prefix (text, "black");
  const char *digits = text + strcspn (text, "0123456789");
  g_autofree char *points = g_strndup (digits, strspn (digits, "0123456789."));

  if (!about_black && !g_str_has_prefix (text, "white"))
    return;
  QsGoColor subject = about_black ? QS_GO_BLACK : QS_GO_WHITE;
  QsGoColor winner = strstr (text, "lose") != NULL ? qs_go_opponent (subject) : subject;
  if (strstr (text, "resign") != NULL)
    qs_import_set_result (import, winner, "R");
  else if (strstr (text, "time") != NULL)
    qs_import_set_result (import, winner, "T");
  else
    qs_import_set_result (import, winner, points);
}

static gboolean
is_number (const char *field)
{
  return field[0] != '\0' && field[strspn (field, "0123456789")] == '\0';
}

/* Any file may have numbers on two of its lines, so it takes a date or a move as well. */
static gboolean
starts_header (const char *text)
{
  g_autoptr (GPtrArray) header = read_header (&text);
  g_autoptr (GString) line = g_string_new (NULL);
  const Dialect *dialect = choose_dialect (header);

  if (!is_number (get_field (header, dialect->size)) ||
      !is_number (get_field (header, dialect->handicap)))
    return FALSE;
  return (qs_import_next_line (&text, line) && is_move (line)) ||
         g_regex_match_simple ("^(19|20)[0-9]{2}[-./]?[01][0-9][-./]?[0-3][0-9]($|[^0-9])",
                               get_field (header, dialect->date), 0, 0);
}

/* An empty first line is either the title or a stray one. */
static const char *
find_header (const char *text)
{
  return starts_header (text) ? text : text + strspn (text, " \t\r\n");
}

gboolean
qs_ngf_recognize (const char *text)
{
  return text[strspn (text, " \t\r\n")] != '(' && starts_header (find_header (text));
}

GArray *
qs_ngf_read (const char *text, GError **error)
{
  text = find_header (text);

  g_autoptr (GPtrArray) header = read_header (&text);
  g_autoptr (GString) line = g_string_new (NULL);
  const Dialect *dialect = choose_dialect (header);
  int size = qs_import_to_number (get_field (header, dialect->size));
  QsGoSetup setup = {
    .width = size,
    .height = size,
    .handicap = qs_import_to_number (get_field (header, dialect->handicap)),
    .komi = qs_import_to_number (get_field (header, dialect->komi)),
  };
  gboolean ok = TRUE;
  QsImport import;

  /* The half point of an even game is not written. */
  if (setup.handicap == 0)
    setup.komi += 0.5;

  qs_import_begin (&import);
  qs_import_set_text (&import, "GN", get_field (header, 0));
  read_player (&import, "PB", "BR", get_field (header, dialect->black));
  read_player (&import, "PW", "WR", get_field (header, dialect->white));
  qs_import_set_date (&import, get_field (header, dialect->date));
  read_result (&import, get_field (header, dialect->result));

  while (ok && qs_import_next_line (&text, line)) {
    if (is_move (line)) {
      QsGoColor color = line->str[4] == 'B' ? QS_GO_BLACK : QS_GO_WHITE;

      ok = qs_import_add_move (&import, color, read_point (line, size), error);
    } else if (g_str_has_prefix (line->str, "PM")) {
      import.record.repairs |= QS_REPAIR_STRAY_TEXT;
    }
  }

  if ((int) import.n_nodes <= qs_import_to_number (get_field (header, dialect->n_moves)))
    import.record.repairs |= QS_REPAIR_CUT_SHORT;
  return qs_import_end (&import, &setup, ok);
}
