#include "qs-pattern-index.h"

#include <glib/gstdio.h>
#include <string.h>

#define FOLDER_NAME "index"
#define MAGIC 0x0001584449505351U /* "QSPIDX" and a version, in this machine's order of bytes. */

/* Each file is a segment: this, and then its blocks. */
typedef struct {
  guint64 magic;
  gint64 stamp; /* The database has another for the segment after each change to its games. */
  guint64 checksum;
  guint8 padding[40];
} Header;

G_STATIC_ASSERT (sizeof (Header) == QS_BLOCK_LANES);

typedef struct {
  gint64 number;
  gint64 stamp;
} SegmentName;

struct _QsPatternIndex {
  GHashTable *segments; /* GBytes, by their numbers. */
  GPtrArray *blocks;
  GArray *names; /* Of the segments that those are of, or NULL. */
};

/* A segment's bytes */

/* Fletcher's, in 64 bits. GChecksum would take longer than any search. */
static guint64
compute_checksum (const char *segment, gsize size)
{
  const guint64 *words = (const guint64 *) (segment + sizeof (Header));
  guint64 sum = size;
  guint64 sum_of_sums = 0;

  for (gsize i = 0; i < (size - sizeof (Header)) / sizeof *words; i++) {
    sum += words[i];
    sum_of_sums += sum;
  }
  return sum * MAGIC ^ sum_of_sums;
}

static gboolean
is_current (GBytes *segment, SegmentName name)
{
  gsize size = 0;
  const Header *header = segment != NULL ? g_bytes_get_data (segment, &size) : NULL;

  return size >= sizeof (Header) && header->magic == MAGIC && header->stamp == name.stamp;
}

static gboolean
is_intact (GBytes *segment)
{
  gsize size = 0;
  const Header *header = g_bytes_get_data (segment, &size);

  return header->checksum == compute_checksum ((const char *) header, size);
}

static void
end_block (QsBlock *block, GArray *events, GString *bytes)
{
  if (block->n_games > 0)
    qs_block_write (block, events, bytes);
  *block = (QsBlock){ 0 };
  g_array_set_size (events, 0);
}

static void
write_blocks (QsSql *sql, gint64 number, GString *bytes)
{
  g_auto (QsSqlRows) rows = qs_sql_select (
      sql,
      "SELECT width, height, id, day, winner, timeline FROM games JOIN records ON game = id"
      "  WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2 AND removed = 0"
      "  AND min (width, height) > 0 AND max (width, height) <= ?3 ORDER BY width, height, id",
      QS_SQL_VALUES (qs_sql_int (number), qs_sql_int (QS_LIBRARY_SEGMENT_GAMES),
                     qs_sql_int (QS_GO_MAX_SIZE)));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (QsEvent));
  QsBlock block = { 0 };

  while (qs_sql_rows_next (&rows)) {
    guint width = qs_sql_rows_read_int (&rows);
    guint height = qs_sql_rows_read_int (&rows);

    if (block.n_games == QS_BLOCK_LANES || block.width != width || block.height != height)
      end_block (&block, events, bytes);
    block.width = width;
    block.height = height;

    QsBlockGame *game = &block.games[block.n_games++];
    game->id = qs_sql_rows_read_int (&rows);
    game->day = qs_sql_rows_read_int (&rows);
    game->winner = qs_sql_rows_read_int (&rows);
    game->first_event = events->len;

    g_autoptr (GArray) timeline = qs_sql_rows_read_array (&rows, sizeof (QsEvent));
    g_array_append_vals (events, timeline->data, timeline->len);
  }
  end_block (&block, events, bytes);
}

/* Its file */

static char *
dup_path (QsLibrary *library, SegmentName name)
{
  return g_strdup_printf ("%s/" FOLDER_NAME "/%" G_GINT64_FORMAT, qs_library_get_folder (library),
                          name.number);
}

/* Returns: (transfer full) (nullable) */
static GBytes *
map_segment (QsLibrary *library, SegmentName name)
{
  g_autofree char *path = dup_path (library, name);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

/* Another program may have the old file mapped, so that is replaced and never written into. */
static void
save_segment (QsLibrary *library, SegmentName name, const GString *bytes)
{
  g_autofree char *path = dup_path (library, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir (folder, 0777);
  g_file_set_contents_full (path, bytes->str, (gssize) bytes->len, G_FILE_SET_CONTENTS_CONSISTENT,
                            0666, NULL);
}

/* If the games change meanwhile, the segment is newer than its stamp. That does no harm: the next
 * update makes it again.
 * Returns: (transfer full), or NULL on an error */
static GBytes *
make_segment (QsLibrary *library, SegmentName name, GError **error)
{
  g_autoptr (GString) bytes = g_string_set_size (g_string_new (NULL), sizeof (Header));

  write_blocks (qs_library_get_sql (library), name.number, bytes);
  if (!qs_sql_check (qs_library_get_sql (library), error))
    return NULL;

  *(Header *) bytes->str = (Header){
    .magic = MAGIC,
    .stamp = name.stamp,
    .checksum = compute_checksum (bytes->str, bytes->len),
  };
  save_segment (library, name, bytes);

  g_autoptr (GBytes) mapped = map_segment (library, name);
  if (is_current (mapped, name) && g_bytes_get_size (mapped) == bytes->len &&
      memcmp (g_bytes_get_data (mapped, NULL), bytes->str, bytes->len) == 0)
    return g_steal_pointer (&mapped);
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

/* The whole index */

/* Returns: (transfer full) (element-type SegmentName), or NULL on an error */
static GArray *
list_segments (QsLibrary *library, GError **error)
{
  QsSql *sql = qs_library_get_sql (library);
  g_auto (QsSqlRows) rows = qs_sql_select (sql, "SELECT number, stamp FROM segments", NULL);
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SegmentName));

  while (qs_sql_rows_next (&rows)) {
    SegmentName name = { .number = qs_sql_rows_read_int (&rows) };

    name.stamp = qs_sql_rows_read_int (&rows);
    g_array_append_val (names, name);
  }
  return qs_sql_check (sql, error) ? g_steal_pointer (&names) : NULL;
}

/* Returns: (transfer none), or NULL on an error */
static GBytes *
find_segment (QsPatternIndex *self, QsLibrary *library, SegmentName name, GError **error)
{
  GBytes *segment = g_hash_table_lookup (self->segments, &name.number);

  if (is_current (segment, name))
    return segment;

  segment = map_segment (library, name);
  if (!is_current (segment, name) || !is_intact (segment)) {
    g_clear_pointer (&segment, g_bytes_unref);
    segment = make_segment (library, name, error);
  }
  if (segment != NULL)
    g_hash_table_insert (self->segments, g_memdup2 (&name.number, sizeof name.number), segment);
  return segment;
}

static int
compare_boards (gconstpointer a, gconstpointer b)
{
  const QsBlock *first = *(const QsBlock *const *) a;
  const QsBlock *second = *(const QsBlock *const *) b;

  if (first->width != second->width)
    return (int) first->width - (int) second->width;
  return (int) first->height - (int) second->height;
}

gboolean
qs_pattern_index_update (QsPatternIndex *self, QsLibrary *library, GError **error)
{
  g_return_val_if_fail (self != NULL && library != NULL, FALSE);

  g_autoptr (GArray) names = list_segments (library, error);

  if (names == NULL)
    return FALSE;
  if (self->names != NULL && self->names->len == names->len &&
      (names->len == 0 ||
       memcmp (self->names->data, names->data, names->len * sizeof (SegmentName)) == 0))
    return TRUE;

  g_clear_pointer (&self->names, g_array_unref);
  g_ptr_array_set_size (self->blocks, 0);
  for (guint i = 0; i < names->len; i++) {
    GBytes *segment = find_segment (self, library, g_array_index (names, SegmentName, i), error);
    if (segment == NULL)
      return FALSE;

    gsize size = 0;
    const char *bytes = g_bytes_get_data (segment, &size);
    for (gsize at = sizeof (Header); at < size; at += ((const QsBlock *) (bytes + at))->size)
      g_ptr_array_add (self->blocks, (gpointer) (bytes + at));
  }
  g_ptr_array_sort (self->blocks, compare_boards);
  self->names = g_steal_pointer (&names);
  return TRUE;
}

gboolean
qs_pattern_index_prepare (QsLibrary *library, GError **error)
{
  g_return_val_if_fail (library != NULL, FALSE);

  g_autoptr (GArray) names = list_segments (library, error);

  for (guint i = 0; names != NULL && i < names->len; i++) {
    SegmentName name = g_array_index (names, SegmentName, i);
    g_autoptr (GBytes) old = map_segment (library, name);

    if (is_current (old, name))
      continue;

    g_autoptr (GBytes) made = make_segment (library, name, error);
    if (made == NULL)
      return FALSE;
  }
  return names != NULL;
}

const GPtrArray *
qs_pattern_index_get_blocks (QsPatternIndex *self)
{
  return self->blocks;
}

QsPatternIndex *
qs_pattern_index_new (void)
{
  QsPatternIndex *self = g_new0 (QsPatternIndex, 1);

  self->segments =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_bytes_unref);
  self->blocks = g_ptr_array_new ();
  return self;
}

void
qs_pattern_index_free (QsPatternIndex *self)
{
  g_hash_table_unref (self->segments);
  g_ptr_array_unref (self->blocks);
  g_clear_pointer (&self->names, g_array_unref);
  g_free (self);
}
