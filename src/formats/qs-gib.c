/* A header of lines like "\[GAMEDATE=…\]", and then a line to each move: "STO 0 2 1 15 3" is move
 * 2, by Black, in column 15 and row 3. "SKI" is a pass, and "INI" gives the handicap. */
#include "qs-gib.h"

#include "qs-import.h"

#include <string.h>

#define FIRST_DAN_LEVEL 18
#define FIRST_PRO_LEVEL 27
#define LAST_LEVEL 35

/* The values of GRLT. */
enum {
  BLACK_BY_POINTS = 0,
  WHITE_BY_POINTS = 1,
  BLACK_BY_RESIGNATION = 3,
  WHITE_BY_RESIGNATION = 4,
  BLACK_ON_TIME = 7,
  WHITE_ON_TIME = 8,
};

/* From "name (rank)". */
static void
read_player (QsImport *import, const char *name_id, const char *rank_id, char *text)
{
  char *rank = strrchr (text, '(');

  if (rank != NULL && g_str_has_suffix (rank, ")")) {
    *rank++ = '\0';
    rank[strlen (rank) - 1] = '\0';
    qs_import_set_text (import, rank_id, rank);
  }
  qs_import_set_text (import, name_id, text);
}

static int
find_field (const char *fields, const char *key, int fallback)
{
  const char *field = strstr (fields, key);

  return field != NULL ? qs_import_to_number (field + strlen (key)) : fallback;
}

static char *
dup_field (const char *fields, const char *side, const char *name)
{
  g_autofree char *key = g_strconcat (side, name, ":", NULL);
  const char *field = strstr (fields, key);

  if (field == NULL)
    return g_strdup ("");
  field += strlen (key);
  return g_strndup (field, strcspn (field, ","));
}

/* Levels count from 18 kyu, which is 0, through the amateur dans to the professional ones. */
static char *
format_rank (int level)
{
  if (level < FIRST_DAN_LEVEL)
    return g_strdup_printf ("%dk", FIRST_DAN_LEVEL - level);
  if (level < FIRST_PRO_LEVEL)
    return g_strdup_printf ("%dd", level - FIRST_DAN_LEVEL + 1);
  return g_strdup_printf ("%dp", level - FIRST_PRO_LEVEL + 1);
}

/* From "WID:name,WLV:19,WNICK:name,…". It fills in only what the lines with the names leave out. */
static void
read_user (QsImport *import, QsGoColor color, const char *fields)
{
  const char *side = qs_go_color_letter (color);
  const char *name_id = color == QS_GO_BLACK ? "PB" : "PW";
  const char *rank_id = color == QS_GO_BLACK ? "BR" : "WR";
  g_autofree char *id = dup_field (fields, side, "ID");
  g_autofree char *nickname = dup_field (fields, side, "NICK");
  g_autofree char *level = dup_field (fields, side, "LV");
  guint64 number = 0;

  if (qs_go_node_get (import->record.root, name_id) == NULL)
    qs_import_set_text (import, name_id, id[0] != '\0' ? id : nickname);
  if (qs_go_node_get (import->record.root, rank_id) == NULL &&
      g_ascii_string_to_unsigned (level, 10, 0, LAST_LEVEL, &number, NULL)) {
    g_autofree char *rank = format_rank ((int) number);

    qs_import_set_text (import, rank_id, rank);
  }
}

static void
read_result (QsImport *import, const char *fields)
{
  int code = find_field (fields, "GRLT:", -1);
  char margin[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (margin, sizeof margin, "%g", find_field (fields, "ZIPSU:", 0) / 10.0);
  if (code == BLACK_BY_POINTS || code == WHITE_BY_POINTS)
    qs_import_set_result (import, code == BLACK_BY_POINTS ? QS_GO_BLACK : QS_GO_WHITE, margin);
  else if (code == BLACK_BY_RESIGNATION || code == WHITE_BY_RESIGNATION)
    qs_import_set_result (import, code == BLACK_BY_RESIGNATION ? QS_GO_BLACK : QS_GO_WHITE, "R");
  else if (code == BLACK_ON_TIME || code == WHITE_ON_TIME)
    qs_import_set_result (import, code == BLACK_ON_TIME ? QS_GO_BLACK : QS_GO_WHITE, "T");
}

static void
read_header_line (QsImport *import, QsGoSetup *setup, char *key)
{
  char *value = strchr (key, '=');
  if (value == NULL)
    return;

  *value++ = '\0';
  if (g_str_has_suffix (value, "\\]"))
    value[strlen (value) - 2] = '\0';

  if (g_str_equal (key, "GAMEBLACKNAME"))
    read_player (import, "PB", "BR", g_strstrip (value));
  else if (g_str_equal (key, "GAMEWHITENAME"))
    read_player (import, "PW", "WR", g_strstrip (value));
  else if (g_str_equal (key, "BUSERINFO"))
    read_user (import, QS_GO_BLACK, value);
  else if (g_str_equal (key, "WUSERINFO"))
    read_user (import, QS_GO_WHITE, value);
  else if (g_str_equal (key, "GAMENAME"))
    qs_import_set_text (import, "GN", value);
  else if (g_str_equal (key, "GAMEPLACE"))
    qs_import_set_text (import, "PC", value);
  else if (g_str_equal (key, "GAMEDATE"))
    qs_import_set_date (import, value);
  else if (g_str_equal (key, "GAMEGONGJE"))
    setup->komi = qs_import_to_number (value) / 10.0;
  else if (g_str_equal (key, "GAMEINFOMAIN")) {
    setup->komi = find_field (value, "GONGJE:", (int) (setup->komi * 10)) / 10.0;
    read_result (import, value);
  }
}

/* Reads the numbers after a line's first word, and returns how many there were. */
static int
read_numbers (const char *line, int *numbers, int max_count)
{
  int count = 0;

  for (line += strcspn (line, " \t"); count < max_count; line += strcspn (line, " \t")) {
    line += strspn (line, " \t");
    if (!g_ascii_isdigit (*line))
      break;
    numbers[count++] = qs_import_to_number (line);
  }
  return count;
}

gboolean
qs_gib_recognize (const char *text)
{
  text += strspn (text, " \t\r\n");
  return g_str_has_prefix (text, "\\HS") || g_str_has_prefix (text, "\\[GAME");
}

GArray *
qs_gib_read (const char *text, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  QsGoSetup setup = { .width = 19, .height = 19 };
  QsGoColor turn = QS_GO_BLACK;
  gboolean ok = TRUE;
  gboolean ended = FALSE;
  QsImport import;
  int numbers[5];

  qs_import_begin (&import);
  while (ok && qs_import_next_line (&text, line)) {
    int n_numbers = read_numbers (line->str, numbers, G_N_ELEMENTS (numbers));

    if (g_str_equal (line->str, "\\GE")) {
      ended = TRUE;
    } else if (g_str_has_prefix (line->str, "\\[")) {
      read_header_line (&import, &setup, line->str + 2);
    } else if (g_str_has_prefix (line->str, "INI") && n_numbers >= 3) {
      setup.handicap = numbers[2];
      turn = setup.handicap >= 2 ? QS_GO_WHITE : QS_GO_BLACK;
    } else if (g_str_has_prefix (line->str, "STO") && n_numbers == 5) {
      QsGoColor color = numbers[2] == 1 ? QS_GO_BLACK : QS_GO_WHITE;
      QsGoPoint point = QS_GO_PASS;

      if (numbers[3] < setup.width && numbers[4] < setup.height)
        point = qs_go_point (numbers[3], numbers[4]);
      else
        import.record.repairs |= QS_REPAIR_BAD_POINT;
      ok = qs_import_add_move (&import, color, point, error);
      turn = qs_go_opponent (color);
    } else if (g_str_has_prefix (line->str, "SKI")) {
      ok = qs_import_add_move (&import, turn, QS_GO_PASS, error);
      turn = qs_go_opponent (turn);
    } else if (g_str_has_prefix (line->str, "STO") && *text != '\0') {
      import.record.repairs |= QS_REPAIR_STRAY_TEXT;
    }
  }

  if (!ended)
    import.record.repairs |= QS_REPAIR_CUT_SHORT;
  return qs_import_end (&import, &setup, ok);
}
