#include "qs-queens-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* An ID may be broken after a hyphen, and a mail program may have made its hyphens dashes. */
#define ID "\\b[QR]\\d+\\p{Pd}\\d+(?:\\p{Pd}\\s*[^\\s\\p{Pd}]*[\\pL\\pN])*"

/* A line that names the columns, and the number in front of each row. */
#define LABELS                                                                                     \
  "(?im)^[\\h|]*?(?:a[\\h|]+b[\\h|]+c|\\h+[01]\\h+[12]\\h+[23])\\b.*$|^\\h*(?:row\\h*|r)?\\d+["    \
  "\\h:.)|]"

#define ROW_END "[][(){}/\\r\\n]+"

/* Letters, digits, and pictures such as emoji, but not the characters that draw boxes. */
#define SYMBOL "(?![\\x{2500}-\\x{257F}])[\\pL\\pN\\p{So}\\p{Cn}\\x{25A0}-\\x{25FF}]"

#define WORD "(?:" SYMBOL "_?)+"

/* A way to take a text apart. */
typedef struct {
  const char *square;
  const char *row_end;
  gboolean explains; /* Whether its error is worth telling. The others find rows in any prose. */
} Reading;

/* In the order that they are tried. */
static const Reading readings[] = {
  { .square = WORD, .row_end = ROW_END, .explains = TRUE }, /* Such as 12 or red. */
  { .square = SYMBOL, .row_end = ROW_END, .explains = TRUE },
  { .square = WORD, .row_end = "[][;\\r\\n]+" },           /* A matrix. */
  { .square = SYMBOL, .row_end = "[][(){};,\\s]+" },       /* A list of strings. */
  { .square = WORD, .row_end = "[][(){}]+" },              /* Lists with an item to a line. */
  { .square = WORD "(?: " WORD ")*", .row_end = ROW_END }, /* Such as light blue. */
  { .square = "[^\\s,]", .row_end = "[\\r\\n]+" },         /* Such as # and *. */
};

/* The squares that a reading finds. */
typedef struct {
  GPtrArray *squares; /* Their names, in the order of the text. */
  GArray *lengths;    /* Of each row that has any. */
} Rows;

static void
clear_rows (Rows *rows)
{
  g_ptr_array_unref (rows->squares);
  g_array_unref (rows->lengths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rows, clear_rows)

static Rows
find_rows (const char *text, const Reading *reading)
{
  g_autoptr (GRegex) square = g_regex_new (reading->square, 0, 0, NULL);
  g_auto (GStrv) lines = g_regex_split_simple (reading->row_end, text, 0, 0);
  Rows rows = {
    .squares = g_ptr_array_new_with_free_func (g_free),
    .lengths = g_array_new (FALSE, FALSE, sizeof (int)),
  };

  for (char **line = lines; line != NULL && *line != NULL; line++) {
    g_autoptr (GMatchInfo) match = NULL;
    int length = 0;

    for (g_regex_match (square, *line, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL)) {
      g_ptr_array_add (rows.squares, g_match_info_fetch (match, 0));
      length++;
    }
    if (length > 0)
      g_array_append_val (rows.lengths, length);
  }
  return rows;
}

static int
get_length (const Rows *rows, guint row)
{
  return g_array_index (rows->lengths, int, row);
}

/* The part of the rows that is the grid, without a heading or a footer. */
typedef struct {
  int width;
  int n_rows;
  guint first_row;
  guint first_square;
  gboolean is_flat; /* Nothing in the text tells its rows apart. */
} Block;

/* The length that most rows have, or the greater of two. */
static int
find_usual_length (const Rows *rows, int *n_usual)
{
  g_autofree int *counts = g_new0 (int, rows->squares->len + 1);
  int usual = 0;

  for (guint row = 0; row < rows->lengths->len; row++) {
    int length = get_length (rows, row);

    counts[length]++;
    if (counts[length] > counts[usual] || (counts[length] == counts[usual] && length > usual))
      usual = length;
  }
  *n_usual = counts[usual];
  return usual;
}

/* A row at either end that is a square or two out is no heading if the grid is short of a row. */
static gboolean
is_mistyped_row (const Rows *rows, guint row, const Block *block)
{
  return row < rows->lengths->len && block->n_rows < block->width &&
         ABS (get_length (rows, row) - block->width) <= 2;
}

/* Whether most squares of a row of @block, which begins at @first, have names that no other has. */
static gboolean
is_foreign_row (const Rows *rows, const Block *block, guint first)
{
  guint end = MIN (block->first_square + block->width * block->n_rows, rows->squares->len);
  int n_foreign = 0;

  for (guint own = first; own < MIN (first + block->width, end); own++) {
    gboolean is_foreign = TRUE;

    for (guint other = block->first_square; other < end && is_foreign; other++)
      is_foreign = (other >= first && other < first + block->width) ||
                   !g_str_equal (rows->squares->pdata[own], rows->squares->pdata[other]);
    if (is_foreign)
      n_foreign++;
  }
  return n_foreign > block->width / 2;
}

/* A heading or a footer may happen to be as long as a row. */
static void
drop_foreign_row (const Rows *rows, Block *block)
{
  if (block->n_rows != block->width + 1 || block->width > QS_QUEENS_MAX_REGIONS)
    return;
  if (is_foreign_row (rows, block, block->first_square)) {
    block->first_row++;
    block->first_square += block->width;
    block->n_rows--;
  } else if (is_foreign_row (rows, block, block->first_square + block->width * block->width)) {
    block->n_rows--;
  }
}

static Block
find_block (const Rows *rows)
{
  int n_usual = 0;
  Block block = { .width = find_usual_length (rows, &n_usual) };
  guint end = rows->lengths->len;

  /* All the squares are in one row, or each is in its own. */
  if (end == 1 || (block.width == 1 && n_usual == (int) end)) {
    for (int size = 1; size * size <= (int) rows->squares->len; size++)
      if (size * size == (int) rows->squares->len)
        return (Block){ .width = size, .n_rows = size, .is_flat = TRUE };
  }

  while (block.first_row < end && get_length (rows, block.first_row) != block.width)
    block.first_row++;
  while (end > block.first_row && get_length (rows, end - 1) != block.width)
    end--;
  block.n_rows = (int) (end - block.first_row);

  if (is_mistyped_row (rows, end, &block))
    block.n_rows++;
  if (block.first_row > 0 && is_mistyped_row (rows, block.first_row - 1, &block)) {
    block.first_row--;
    block.n_rows++;
  }
  for (guint row = 0; row < block.first_row; row++)
    block.first_square += get_length (rows, row);
  drop_foreign_row (rows, &block);
  return block;
}

static gboolean
refuse_as_no_board (GError **error)
{
  g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NO_BOARD,
                       _ ("That is not a puzzle ID, nor a grid of at least 4 × 4 squares"));
  return FALSE;
}

static gboolean
check_block (const Rows *rows, const Block *block, GError **error)
{
  if (block->width < QS_QUEENS_MIN_PUZZLE_SIZE || block->n_rows <= block->width / 2)
    return refuse_as_no_board (error);
  if (block->width > QS_QUEENS_MAX_REGIONS) {
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                 _ ("The grid is %d squares wide, and the limit is %d"), block->width,
                 QS_QUEENS_MAX_REGIONS);
    return FALSE;
  }

  for (int i = 0; !block->is_flat && i < block->n_rows; i++) {
    int length = get_length (rows, block->first_row + i);

    if (length != block->width) {
      g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                   _ ("Row %d from the top needs %d squares, but has %d"), i + 1, block->width,
                   length);
      return FALSE;
    }
  }
  if (block->n_rows != block->width) {
    g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
                 _ ("The grid needs %d rows, but has %d"), block->width, block->n_rows);
    return FALSE;
  }
  return TRUE;
}

/* Returns how many different names there are, which may be more than a puzzle can hold. */
static int
number_regions (QsQueensPuzzle *puzzle, char **names, gboolean ignores_case)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func (g_free);
  int size = puzzle->size;

  for (int i = 0; i < size * size; i++) {
    g_autofree char *name = ignores_case ? g_utf8_casefold (names[i], -1) : g_strdup (names[i]);
    guint region = known->len;

    if (!g_ptr_array_find_with_equal_func (known, name, g_str_equal, &region))
      g_ptr_array_add (known, g_steal_pointer (&name));
    puzzle->regions[size - 1 - i / size][i % size] = region;
  }
  return (int) known->len;
}

static gboolean
read_grid (QsQueensPuzzle *puzzle, const char *text, const Reading *reading, GError **error)
{
  g_auto (Rows) rows = find_rows (text, reading);
  Block block = find_block (&rows);

  if (!check_block (&rows, &block, error))
    return FALSE;

  char **names = (char **) rows.squares->pdata + block.first_square;

  *puzzle = (QsQueensPuzzle){ .size = block.width, .has_regions = TRUE };

  /* B and b may be blue and brown, or a slip of the finger. */
  int n_regions = number_regions (puzzle, names, FALSE);
  if (n_regions == puzzle->size || number_regions (puzzle, names, TRUE) == puzzle->size)
    return TRUE;

  /* Any sentence may happen to have a square number of letters. */
  if (n_regions > 2 * puzzle->size)
    return refuse_as_no_board (error);

  g_set_error (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_INVALID,
               _ ("The grid needs %d regions, but has %d"), puzzle->size, n_regions);
  return FALSE;
}

/* Returns: (transfer full): @text with every match of @pattern replaced */
static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *replaced = g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);

  /* The matcher gives up on a text that takes it too many steps, and no board is like that. */
  return replaced != NULL ? replaced : g_strdup ("");
}

/* The error is that of the first reading that saw a grid at all. */
static gboolean
read_any_grid (QsQueensPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (GError) best_error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    g_autoptr (GError) new_error = NULL;

    if (read_grid (puzzle, text, &readings[i], &new_error))
      return TRUE;
    if (best_error == NULL ||
        (best_error->code == QS_QUEENS_PUZZLE_ERROR_NO_BOARD && readings[i].explains)) {
      g_clear_error (&best_error);
      best_error = g_steal_pointer (&new_error);
    }
  }

  g_autofree char *unlabelled = replace_all (text, LABELS, "");

  if (read_grid (puzzle, unlabelled, &readings[0], NULL) ||
      read_grid (puzzle, unlabelled, &readings[1], NULL))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&best_error));
  return FALSE;
}

/* Makes full-width letters and unbreakable spaces plain, and drops what is invisible, such as the
 * mark that asks for an emoji in colour. */
static char *
make_plain (const char *text, gsize length)
{
  g_autofree char *normal =
      g_utf8_normalize (length > 0 ? text : "", (gssize) length, G_NORMALIZE_ALL_COMPOSE);

  return replace_all (normal, "[\\pM\\p{Cf}]", "");
}

gboolean
qs_queens_read_text (QsQueensPuzzle *puzzle, const char *text, gsize length, GError **error)
{
  if (length > QS_QUEENS_MAX_TEXT_BYTES) {
    g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NO_BOARD,
                         _ ("That is too long to be a puzzle"));
    return FALSE;
  }
  if (length > 0 && !g_utf8_validate_len (text, length, NULL)) {
    g_set_error_literal (error, QS_QUEENS_PUZZLE_ERROR, QS_QUEENS_PUZZLE_ERROR_NO_BOARD,
                         _ ("That is not text in UTF-8"));
    return FALSE;
  }

  g_autofree char *plain = make_plain (text, length);

  /* An ID on its own may have white space anywhere. */
  if (qs_queens_puzzle_from_id (puzzle, plain, NULL))
    return TRUE;

  g_autoptr (GRegex) id_pattern = g_regex_new (ID, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (id_pattern, plain, 0, &match))
    return read_any_grid (puzzle, plain, error);

  g_autofree char *found = g_match_info_fetch (match, 0);
  g_autofree char *id = replace_all (found, "\\p{Pd}", "-");

  return qs_queens_puzzle_from_id (puzzle, id, error);
}
