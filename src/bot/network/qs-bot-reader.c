#include "qs-bot-reader.h"

#include "qs-bot-memory.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_FILE_BYTES G_GUINT64_CONSTANT (2000000000)
#define MAX_MEMORY_BYTES G_GUINT64_CONSTANT (4000000000)
#define MAX_TENSOR_FLOATS (64 * 1024 * 1024)
#define ALIGNMENT 64
#define BINARY_MARK "@BIN@"
#define END (-1)

G_DEFINE_QUARK (qs_bot_error_quark, qs_bot_error)

static void
fail (QsBotReader *self, QsBotError code, const char *message)
{
  if (self->error == NULL)
    self->error = g_error_new_literal (QS_BOT_ERROR, code, message);
}

void
qs_bot_reader_require (QsBotReader *self, gboolean condition)
{
  if (!condition)
    fail (self, QS_BOT_ERROR_DAMAGED, _ ("The network is damaged, or is not one of KataGo’s"));
}

void
qs_bot_reader_refuse (QsBotReader *self, const char *feature)
{
  g_autofree char *printable = g_strescape (feature, NULL);
  g_autofree char *message = g_strdup_printf (
      _ ("The network uses “%s”, which this version of Queenstone does not know"), printable);

  fail (self, QS_BOT_ERROR_UNSUPPORTED, message);
}

/* Bytes */

static void
read_chunk (QsBotReader *self)
{
  g_autoptr (GError) error = NULL;
  gssize n_read = -1;

  if (!g_cancellable_set_error_if_cancelled (self->cancellable, &error))
    n_read = g_input_stream_read (self->stream, self->chunk, sizeof self->chunk, NULL, &error);
  self->next = 0;
  self->end = MAX (n_read, 0);
  self->n_bytes_read += self->end;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    fail (self, QS_BOT_ERROR_DAMAGED,
          _ ("The network is cut short or damaged, and cannot be unpacked"));
  else if (error != NULL)
    self->error = g_steal_pointer (&error);
  else if (self->n_bytes_read > MAX_FILE_BYTES)
    fail (self, QS_BOT_ERROR_UNSUPPORTED, _ ("The network is larger than 2 GB"));
  else if (self->progressed != NULL)
    self->progressed (self->user_data);
}

static int
peek (QsBotReader *self)
{
  if (self->error == NULL && self->next == self->end)
    read_chunk (self);
  return self->error == NULL && self->next < self->end ? (guchar) self->chunk[self->next] : END;
}

static void
require_more (QsBotReader *self)
{
  if (peek (self) == END)
    fail (self, QS_BOT_ERROR_DAMAGED, _ ("The network is cut short"));
}

static void
read_bytes (QsBotReader *self, gpointer to, gsize count)
{
  for (gsize n_done = 0; n_done < count && self->error == NULL;) {
    require_more (self);

    gsize n_more = MIN (count - n_done, self->end - self->next);
    memcpy ((char *) to + n_done, self->chunk + self->next, n_more);
    self->next += n_more;
    n_done += n_more;
  }
}

static void
skip_space (QsBotReader *self)
{
  while (peek (self) != END && g_ascii_isspace (peek (self)))
    self->next++;
  require_more (self);
}

/* Tokens */

const char *
qs_bot_reader_read_word (QsBotReader *self)
{
  gsize length = 0;

  skip_space (self);
  while (peek (self) != END && !g_ascii_isspace (peek (self)) && length < sizeof self->word - 1)
    self->word[length++] = self->chunk[self->next++];
  self->word[length] = '\0';
  qs_bot_reader_require (self, length < sizeof self->word - 1);
  return self->word;
}

const char *
qs_bot_reader_read_keyword (QsBotReader *self)
{
  qs_bot_reader_read_word (self);
  require_more (self);
  return self->word;
}

void
qs_bot_reader_skip_name (QsBotReader *self)
{
  qs_bot_reader_read_word (self);
}

int
qs_bot_reader_read_integer (QsBotReader *self, int min, int max)
{
  gint64 number = 0;

  qs_bot_reader_require (self, g_ascii_string_to_signed (qs_bot_reader_read_keyword (self), 10, min,
                                                         max, &number, NULL));
  return self->error == NULL ? (int) number : 0;
}

int
qs_bot_reader_read_count (QsBotReader *self, int expected)
{
  int count = qs_bot_reader_read_integer (self, 1, QS_BOT_MAX_CHANNELS);

  qs_bot_reader_require (self, expected == QS_BOT_ANY || count == expected);
  return self->error == NULL ? count : 0;
}

static int
read_known_option (QsBotReader *self, const char *name, int highest)
{
  int value = qs_bot_reader_read_integer (self, G_MININT, G_MAXINT);

  if (value < 0 || value > highest) {
    g_autofree char *feature = g_strdup_printf ("%s = %d", name, value);

    qs_bot_reader_refuse (self, feature);
  }
  return value;
}

gboolean
qs_bot_reader_read_option (QsBotReader *self, const char *name)
{
  return read_known_option (self, name, 1) == 1;
}

void
qs_bot_reader_read_spare_options (QsBotReader *self, const char *part, int count)
{
  for (int i = 1; i <= count; i++) {
    g_autofree char *name = g_strdup_printf ("%s option %d", part, i);

    read_known_option (self, name, 0);
  }
}

static float
read_number (QsBotReader *self)
{
  char *rest = NULL;
  double number = g_ascii_strtod (qs_bot_reader_read_word (self), &rest);

  /* A malformed number at the very end means that the file is cut short. */
  if (*rest != '\0')
    require_more (self);
  qs_bot_reader_require (self, *rest == '\0' && fabs (number) <= G_MAXFLOAT);
  return self->error == NULL ? (float) number : 0;
}

float
qs_bot_reader_read_float (QsBotReader *self)
{
  float number = read_number (self);

  require_more (self);
  return number;
}

static void
read_binary_floats (QsBotReader *self, float *values, gsize count)
{
  char mark[sizeof BINARY_MARK] = "";
  gboolean are_finite = TRUE;

  read_bytes (self, mark, strlen (BINARY_MARK));
  qs_bot_reader_require (self, g_str_equal (mark, BINARY_MARK));
  read_bytes (self, values, count * sizeof (float));
  if (self->error != NULL)
    return;

  for (gsize i = 0; i < count; i++) {
    guint32 bits = 0;

    memcpy (&bits, &values[i], sizeof bits);
    bits = GUINT32_FROM_LE (bits);
    memcpy (&values[i], &bits, sizeof bits);
    are_finite &= isfinite (values[i]) != 0;
  }
  qs_bot_reader_require (self, are_finite);
}

static void
fail_for_memory (QsBotReader *self)
{
  fail (self, QS_BOT_ERROR_UNSUPPORTED, _ ("The network would take more than 4 GB of memory"));
}

float *
qs_bot_reader_read_tensor (QsBotReader *self, gsize count)
{
  skip_space (self);
  if (count > MAX_TENSOR_FLOATS)
    fail_for_memory (self);
  if (self->error != NULL)
    return NULL;

  g_autofree float *values = g_new0 (float, count);
  if (peek (self) == BINARY_MARK[0])
    read_binary_floats (self, values, count);
  else
    for (gsize i = 0; i < count && self->error == NULL; i++)
      values[i] = read_number (self);

  self->parts->n_weights += count;
  return self->error == NULL ? g_steal_pointer (&values) : NULL;
}

void
qs_bot_reader_skip_rest (QsBotReader *self)
{
  while (peek (self) != END)
    self->next = self->end;
}

/* Memory */

gpointer
qs_bot_reader_allocate (QsBotReader *self, gsize size)
{
  /* Padding and Winograd's transform can make a small file large. */
  self->parts->n_bytes += size;
  if (self->parts->n_bytes > MAX_MEMORY_BYTES)
    fail_for_memory (self);
  if (self->error != NULL)
    return NULL;

  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > self->slab_room) {
    /* Each slab doubles the memory, so that little is left over at their ends. */
    self->slab_room = MAX (self->parts->n_bytes + ALIGNMENT, QS_BOT_LARGE_PAGE_BYTES);
    self->slab = qs_bot_memory_reserve (self->slab_room);
    g_ptr_array_add (self->parts->memory, self->slab);
  }

  gpointer memory = memset (self->slab, 0, size);
  self->slab += size;
  self->slab_room -= size;
  return memory;
}

gpointer
qs_bot_reader_keep (QsBotReader *self, gconstpointer part, gsize size)
{
  gpointer memory = qs_bot_reader_allocate (self, size);

  return memory != NULL ? memcpy (memory, part, size) : NULL;
}
