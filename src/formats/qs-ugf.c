/* Pandanet's UGF and UGI. Sections start with lines like "[Header]". In "[Data]", "QP,B1,7,0" is
 * move 7, by Black's first player, in column Q and row P, and move 0 is a set-up stone. Comments
 * and variations come after that, in "[Figure]" for a broadcast and in two sections for a review.
 */
#include "qs-ugf.h"

#include "qs-go-value.h"
#include "qs-import.h"
#include "qs-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FIELDS 8
#define REVIEW_BLACK 1
#define REVIEW_WHITE 2

typedef struct {
  QsImport import;
  GError **error;
  QsGoSetup setup;
  gboolean rows_count_up;
  gboolean has_data;
  GString *line;
  const char *text; /* What follows that line. */

  GPtrArray *moves;         /* The main line's nodes by move number, from the root. */
  GHashTable *review_nodes; /* By their number in the review. */
  GHashTable *annotations;  /* For each node, a block of the comments and labels to add to it. */
} Reader;

static gboolean
starts_section (const char *text)
{
  text += strspn (text, " \t");

  gsize length = text[0] == '[' ? strspn (text + 1, G_CSET_A_2_Z G_CSET_a_2_z) : 0;

  if (length == 0 || text[length + 1] != ']')
    return FALSE;

  const char *rest = text + length + 2;
  return strchr ("\r\n", rest[strspn (rest, " \t")]) != NULL;
}

/* Returns FALSE at the end of a section. */
static gboolean
next_line (Reader *self)
{
  return !starts_section (self->text) && qs_import_next_line (&self->text, self->line);
}

/* There are always MAX_FIELDS of them, of which the last may be empty. */
static GStrv
split_fields (const char *text)
{
  g_autofree char *padded = g_strconcat (text, ",,,,,,,", NULL);

  return g_strsplit (padded, ",", MAX_FIELDS);
}

/* The header */

static void
read_result (Reader *self, const char *winner, const char *reason)
{
  QsGoColor color = winner[0] == 'B' ? QS_GO_BLACK : QS_GO_WHITE;
  double points = g_ascii_strtod (reason, NULL);
  char margin[G_ASCII_DTOSTR_BUF_SIZE] = "";

  if (g_ascii_toupper (reason[0]) == 'C')
    margin[0] = 'R'; /* For "chūoshi". */
  else if (reason[0] == 'T' || reason[0] == 'F')
    margin[0] = reason[0];
  else if (points > 0)
    g_ascii_formatd (margin, sizeof margin, "%g", points);

  if (winner[0] == 'B' || winner[0] == 'W')
    qs_import_set_result (&self->import, color, margin);
  else if (winner[0] == 'D')
    qs_import_set_text (&self->import, "RE", "0");
  else if (winner[0] == 'N')
    qs_import_set_text (&self->import, "RE", "Void");
}

static void
read_player (Reader *self, const char *name_id, const char *rank_id, char **fields)
{
  qs_import_set_text (&self->import, name_id, fields[0]);
  qs_import_set_text (&self->import, rank_id, fields[1]);
}

/* From such as "2019,PANDA-NET,". */
static void
read_event (Reader *self, char **fields)
{
  g_autoptr (GString) event = g_string_new (NULL);

  for (int i = 0; i < MAX_FIELDS - 1; i++)
    if (fields[i][0] != '\0')
      g_string_append_printf (event, "%s ", fields[i]);
  qs_import_set_text (&self->import, "EV", event->str);
}

static const char *
name_rules (const char *code)
{
  if (g_str_equal (code, "JPN"))
    return "Japanese";
  return g_str_has_prefix (code, "CH") ? "Chinese" : code;
}

static void
read_definition (Reader *self, const char *key, const char *value)
{
  static const char *const plain_texts[][2] = {
    { "Place", "PC" },     { "Writer", "US" },  { "Commentator", "AN" },
    { "Copyright", "CP" }, { "Comment", "GC" },
  };
  g_auto (GStrv) fields = split_fields (value);

  for (gsize i = 0; i < G_N_ELEMENTS (plain_texts); i++)
    if (g_str_equal (key, plain_texts[i][0]))
      qs_import_set_text (&self->import, plain_texts[i][1], value);

  if (g_str_equal (key, "PlayerB") || g_str_equal (key, "BMemb1")) {
    read_player (self, "PB", "BR", fields);
  } else if (g_str_equal (key, "PlayerW") || g_str_equal (key, "WMemb1")) {
    read_player (self, "PW", "WR", fields);
  } else if (g_str_equal (key, "Title")) {
    read_event (self, fields);
  } else if (g_str_equal (key, "Date")) {
    qs_import_set_date (&self->import, fields[0]);
  } else if (g_str_equal (key, "Rule")) {
    qs_import_set_text (&self->import, "RU", name_rules (value));
  } else if (g_str_equal (key, "Winner")) {
    read_result (self, fields[0], fields[1]);
  } else if (g_str_equal (key, "Size") && value[0] != '\0') {
    self->setup.width = qs_import_to_number (value);
    self->setup.height = self->setup.width;
  } else if (g_str_equal (key, "Hdcp")) {
    self->setup.handicap = qs_import_to_number (fields[0]);
    self->setup.komi = g_ascii_strtod (fields[1], NULL);
  } else if (g_str_equal (key, "CoordinateType")) {
    self->rows_count_up = g_str_equal (value, "IGS");
  }
}

static void
read_header (Reader *self)
{
  while (next_line (self)) {
    char *equals = strchr (self->line->str, '=');

    if (equals != NULL) {
      *equals = '\0';
      read_definition (self, self->line->str, equals + 1);
    }
  }
}

/* Moves */

/* Both count from 0, the row from the top. Anything off the board is a pass. */
static QsGoPoint
find_point (const Reader *self, int column, int row)
{
  if (MIN (column, row) < 0 || MAX (column, row) >= self->setup.width)
    return QS_GO_PASS;
  return qs_go_point (column, row);
}

/* The same for a row that counts as the header says. */
static QsGoPoint
find_data_point (const Reader *self, int column, int row)
{
  return find_point (self, column, self->rows_count_up ? self->setup.height - 1 - row : row);
}

/* Returns the move's number, or -1 if the line holds no move. */
static int
parse_move (Reader *self, QsGoMove *move)
{
  const char *line = self->line->str;

  if (!g_ascii_isupper (line[0]) || !g_ascii_isupper (line[1]) || line[2] != ',')
    return -1;

  g_auto (GStrv) fields = split_fields (line);
  if ((fields[1][0] != 'B' && fields[1][0] != 'W') || !g_ascii_isdigit (fields[2][0]))
    return -1;

  move->color = fields[1][0] == 'B' ? QS_GO_BLACK : QS_GO_WHITE;
  move->point = find_data_point (self, line[0] - 'A', line[1] - 'A');
  if (move->point == QS_GO_PASS && line[0] != 'Y' && line[0] != 'Z')
    self->import.record.repairs |= QS_REPAIR_BAD_POINT;
  return qs_import_to_number (fields[2]);
}

static gboolean
read_data (Reader *self)
{
  QsGoBoard stones;
  QsGoMove move;

  qs_go_board_init (&stones, self->setup.width, self->setup.height);
  self->has_data = TRUE;
  while (next_line (self)) {
    int number = parse_move (self, &move);

    /* "MK" stands where a player's colour would, at the end of some games. */
    if (number < 0 && self->line->len > 0 && strstr (self->line->str, ",MK,") == NULL) {
      gboolean is_last = self->text[0] == '\0';

      self->import.record.repairs |= is_last ? QS_REPAIR_CUT_SHORT : QS_REPAIR_STRAY_TEXT;
    } else if (number == 0 && move.point != QS_GO_PASS) {
      qs_go_board_set (&stones, move.point, move.color);
    } else if (number > 0) {
      if (!qs_import_add_move (&self->import, move.color, move.point, self->error))
        return FALSE;
      g_ptr_array_add (self->moves, self->import.last);
    }
  }

  if (self->moves->len == 1 && stones.hash == 0 &&
      (self->import.record.repairs & QS_REPAIR_STRAY_TEXT)) {
    g_set_error_literal (self->error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED,
                         _ ("Its moves are encrypted or damaged"));
    return FALSE;
  }
  qs_import_set_stones (self->import.record.root, &stones);
  return TRUE;
}

/* Comments */

static void
free_block (gpointer block)
{
  g_string_free (block, TRUE);
}

static void
keep_annotations (Reader *self, QsGoNode *node, const GString *block)
{
  if (!g_hash_table_contains (self->annotations, node))
    g_hash_table_insert (self->annotations, node, g_string_new (NULL));
  g_string_append_len (g_hash_table_lookup (self->annotations, node), block->str,
                       (gssize) block->len);
}

static void
annotate_cb (gpointer node, gpointer annotations, gpointer user_data)
{
  g_autoptr (GString) block = qs_go_node_dup_block (node);
  const GString *added = annotations;

  g_string_append_len (block, added->str, (gssize) added->len);
  qs_go_node_set_block (node, block);
  qs_go_node_merge_repeats (node);
}

static void
add_label (Reader *self, GString *block, const char *definition)
{
  g_auto (GStrv) fields = split_fields (definition);
  QsGoPoint point = find_data_point (self, qs_import_to_number (fields[0]) - 1,
                                     qs_import_to_number (fields[1]) - 1);

  if (point != QS_GO_PASS) {
    g_autofree char *text = qs_go_value_escape (fields[2]);
    g_autofree char *value = g_strjoin (":", qs_go_point_to_sgf (point).text, text, NULL);

    qs_go_block_append (block, "LB", value);
  }
}

/* Reads up to a line that starts with @end, which it leaves unread. @node may be NULL. */
static void
read_comment (Reader *self, QsGoNode *node, const char *end)
{
  g_autoptr (GString) comment = g_string_new (NULL);
  g_autoptr (GString) block = g_string_new (NULL);

  while (!qs_text_starts_with (self->text, end) && next_line (self)) {
    if (g_str_has_prefix (self->line->str, ".#,"))
      add_label (self, block, self->line->str + strlen (".#,"));
    else
      g_string_append_printf (comment, "%s\n", self->line->str);
  }

  g_autofree char *value = qs_go_value_escape (g_strstrip (comment->str));
  if (value[0] != '\0')
    qs_go_block_append (block, "C", value);
  if (node != NULL)
    keep_annotations (self, node, block);
  else if (block->len > 0)
    self->import.record.repairs |= QS_REPAIR_STRAY_TEXT;
}

/* From a line like ".Text,45". Returns NULL if the game has no such move. */
static QsGoNode *
find_move (Reader *self)
{
  int number = qs_import_to_number (strchr (self->line->str, ',') + 1);

  return number >= 0 && number < (int) self->moves->len ? self->moves->pdata[number] : NULL;
}

/* A figure is a position with moves of its own. It becomes a variation in place of @subject, which
 * first clears the board. */
static gboolean
read_figure (Reader *self, QsGoNode *subject)
{
  QsGoNode *fork = subject->parent != NULL ? subject->parent : subject;
  QsGoName corner =
      qs_go_point_to_sgf (qs_go_point (self->setup.width - 1, self->setup.height - 1));
  g_autofree char *whole_board = g_strconcat ("aa:", corner.text, NULL);
  QsGoBoard stones;
  QsGoMove move;

  qs_import_branch (&self->import, fork);
  if (!qs_import_add_node (&self->import, self->error))
    return FALSE;
  qs_go_node_set (self->import.last, "AE", whole_board);
  if (!qs_import_add_node (&self->import, self->error))
    return FALSE;

  QsGoNode *position = self->import.last;
  qs_go_board_init (&stones, self->setup.width, self->setup.height);
  while (next_line (self) && !g_str_has_prefix (self->line->str, ".EndFig")) {
    int number = parse_move (self, &move);

    if (g_str_has_prefix (self->line->str, ".Text"))
      read_comment (self, self->import.last, ".EndText");
    else if (number == 0 && move.point != QS_GO_PASS)
      qs_go_board_set (&stones, move.point, move.color);
    else if (number > 0 && !qs_import_add_move (&self->import, move.color, move.point, self->error))
      return FALSE;
  }
  qs_import_set_stones (position, &stones);
  return TRUE;
}

static gboolean
read_figures (Reader *self)
{
  while (next_line (self)) {
    if (g_str_has_prefix (self->line->str, ".Text,")) {
      read_comment (self, find_move (self), ".EndText");
    } else if (g_str_has_prefix (self->line->str, ".Fig,")) {
      QsGoNode *subject = find_move (self);

      if (!read_figure (self, subject != NULL ? subject : self->import.record.root))
        return FALSE;
    }
  }
  return TRUE;
}

/* A review */

/* "NODE,12,1,17,4" is the review's node 12, a black move in column 17 and row 4 from the top. */
static gboolean
read_review_node (Reader *self)
{
  g_auto (GStrv) fields = split_fields (self->line->str);
  int color = qs_import_to_number (fields[2]);

  if (color == REVIEW_BLACK || color == REVIEW_WHITE) {
    QsGoMove move = {
      .color = color == REVIEW_BLACK ? QS_GO_BLACK : QS_GO_WHITE,
      .point = find_point (self, qs_import_to_number (fields[3]) - 1,
                           qs_import_to_number (fields[4]) - 1),
    };

    if (!qs_import_follow_move (&self->import, move, self->error))
      return FALSE;
  }
  g_hash_table_insert (self->review_nodes, GINT_TO_POINTER (qs_import_to_number (fields[1])),
                       self->import.last);
  return TRUE;
}

/* It repeats the main line, and has variations between its nodes. */
static gboolean
read_review (Reader *self)
{
  g_autoptr (GPtrArray) forks = g_ptr_array_new ();

  qs_import_branch (&self->import, self->import.record.root);
  while (next_line (self)) {
    if (g_str_has_prefix (self->line->str, "VARIATION,"))
      g_ptr_array_add (forks, self->import.last);
    else if (g_str_has_prefix (self->line->str, "VARIATIONEND") && forks->len > 0)
      qs_import_branch (&self->import, g_ptr_array_steal_index (forks, forks->len - 1));
    else if (g_str_has_prefix (self->line->str, "NODE,") && !read_review_node (self))
      return FALSE;
  }
  return TRUE;
}

static void
read_review_comments (Reader *self)
{
  while (next_line (self)) {
    if (g_str_has_prefix (self->line->str, ".Comment,")) {
      int number = qs_import_to_number (self->line->str + strlen (".Comment,"));

      read_comment (self, g_hash_table_lookup (self->review_nodes, GINT_TO_POINTER (number)),
                    ".Comment,");
    }
  }
}

/* Sections */

static gboolean
read_sections (Reader *self)
{
  gboolean ok = TRUE;

  while (ok && qs_import_next_line (&self->text, self->line)) {
    if (g_str_equal (self->line->str, "[Data]") && !self->has_data)
      ok = read_data (self);
    else if (g_str_equal (self->line->str, "[Figure]"))
      ok = read_figures (self);
    else if (g_str_equal (self->line->str, "[ReviewNode]"))
      ok = read_review (self);
    else if (g_str_equal (self->line->str, "[ReviewComment]"))
      read_review_comments (self);
    else if (g_str_equal (self->line->str, "[Header]"))
      break;
  }
  if (!self->has_data)
    self->import.record.repairs |= QS_REPAIR_CUT_SHORT;
  return ok;
}

/* Returns what follows the line "[Header]", or NULL. Mail may come before it. */
static const char *
find_header (const char *text)
{
  const char *header = strstr (text, "[Header]");

  if (header == NULL || !starts_section (header))
    return NULL;
  return header + strlen ("[Header]");
}

gboolean
qs_ugf_recognize (const char *text)
{
  static const char *const keys[] = { "Hdcp=", "PlayerB=", "BMemb1=", "Ver=UGF" };
  const char *header = text[strspn (text, " \t\r\n")] != '(' ? find_header (text) : NULL;

  for (gsize i = 0; header != NULL && i < G_N_ELEMENTS (keys); i++)
    if (strstr (header, keys[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* Leaves @text after the next game's "[Header]", or at the end. */
static GArray *
read_game (const char **text, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (GPtrArray) moves = g_ptr_array_new ();
  g_autoptr (GHashTable) review_nodes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) annotations = g_hash_table_new_full (NULL, NULL, NULL, free_block);
  Reader reader = {
    .error = error,
    .setup = { .width = 19, .height = 19 },
    .line = line,
    .text = *text,
    .moves = moves,
    .review_nodes = review_nodes,
    .annotations = annotations,
  };

  qs_import_begin (&reader.import);
  g_ptr_array_add (moves, reader.import.record.root);
  read_header (&reader);

  /* A board out of range is refused later, by its size. */
  gboolean is_readable = qs_go_setup_has_valid_size (&reader.setup);
  gboolean ok = !is_readable || read_sections (&reader);
  *text = is_readable ? reader.text : "";
  g_hash_table_foreach (annotations, annotate_cb, NULL);
  return qs_import_end (&reader.import, &reader.setup, ok);
}

GArray *
qs_ugf_read (const char *text, GError **error)
{
  g_autoptr (GArray) records = qs_record_array_new ();
  guint n_nodes = 0;

  for (text = find_header (text); text[0] != '\0';) {
    g_autoptr (GArray) game = read_game (&text, error);

    if (game == NULL || !qs_import_collect (records, game, &n_nodes, error))
      return NULL;
  }
  return g_steal_pointer (&records);
}
