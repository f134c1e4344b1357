#include "qs-bot-network-loader.h"

#include "qs-bot-network-file.h"
#include "qs-bot-resources.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define MAX_BYTES (1024 * 1024 * 1024)
#define MAX_COMPRESSION_RATIO 4
#define CHUNK_BYTES (1024 * 1024)

/* Loading */

QsBotNetwork *
qs_bot_network_parse (const char *bytes, gsize length, const QsBotKernel *kernel, GError **error)
{
  g_return_val_if_fail (bytes != NULL || length == 0, NULL);
  g_return_val_if_fail (kernel != NULL, NULL);

  g_autoptr (QsBotNetwork) self = qs_bot_network_new (kernel);

  if (!qs_bot_network_file_read (length > 0 ? bytes : "", length, self, error))
    return NULL;
  return g_steal_pointer (&self);
}

static GBytes *
get_built_in (void)
{
  return g_resource_lookup_data (qs_bot_get_resource (), "/bot/network.bin.gz",
                                 G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static GBytes *
map_file (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

static GInputStream *
new_inflating_stream (GInputStream *source)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

  return g_converter_input_stream_new (source, G_CONVERTER (gzip));
}

static GBytes *
inflate (GBytes *packed, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (GInputStream) stream = new_inflating_stream (source);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (gssize n_read = 1; n_read > 0;) {
    guint length = bytes->len;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;

    g_byte_array_set_size (bytes, length + CHUNK_BYTES);
    n_read = g_input_stream_read (stream, bytes->data + length, CHUNK_BYTES, NULL, NULL);
    if (n_read < 0) {
      g_set_error_literal (error, QS_BOT_ERROR, QS_BOT_ERROR_DAMAGED,
                           _ ("The network is cut short or damaged, and cannot be unpacked"));
      return NULL;
    }
    if (length > MAX_BYTES) {
      g_set_error_literal (error, QS_BOT_ERROR, QS_BOT_ERROR_DAMAGED,
                           _ ("The network is larger than 1 GB"));
      return NULL;
    }
    g_byte_array_set_size (bytes, length + n_read);
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

QsBotNetwork *
qs_bot_network_load (const char *path, const QsBotKernel *kernel, GCancellable *cancellable,
                     GError **error)
{
  g_return_val_if_fail (kernel != NULL, NULL);

  g_autoptr (GBytes) stored = path != NULL ? map_file (path, error) : get_built_in ();
  if (stored == NULL)
    return NULL;

  gboolean is_gzip =
      g_bytes_get_size (stored) > 2 && memcmp (g_bytes_get_data (stored, NULL), "\x1f\x8b", 2) == 0;
  g_autoptr (GBytes) bytes = is_gzip ? inflate (stored, cancellable, error) : g_bytes_ref (stored);
  if (bytes == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  gsize length = 0;
  const char *data = g_bytes_get_data (bytes, &length);
  return qs_bot_network_parse (data, length, kernel, error);
}

/* Finding */

/* Gzip ends with the unpacked size, and a download that broke off has any number there. */
static gboolean
seems_complete (const char *path)
{
  g_autoptr (GBytes) packed = map_file (path, NULL);
  gsize size = packed != NULL ? g_bytes_get_size (packed) : 0;
  guint32 unpacked_size = 0;

  if (size < sizeof unpacked_size)
    return FALSE;
  memcpy (&unpacked_size,
          (const char *) g_bytes_get_data (packed, NULL) + size - sizeof unpacked_size,
          sizeof unpacked_size);
  unpacked_size = GUINT32_FROM_LE (unpacked_size);
  return unpacked_size > size / 2 && unpacked_size / MAX_COMPRESSION_RATIO < size;
}

/* The version is the second word. Reading no further keeps this quick. */
static gboolean
is_usable (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) packed = g_file_read (file, NULL, NULL);
  if (packed == NULL)
    return FALSE;

  g_autoptr (GInputStream) stream = new_inflating_stream (G_INPUT_STREAM (packed));
  char start[256];
  gsize length = 0;

  g_input_stream_read_all (stream, start, sizeof start, &length, NULL, NULL);
  return qs_bot_network_file_is_supported (start, length) && seems_complete (path);
}

static void
find_larger (const char *data_dir, char **best, goffset *best_size)
{
  g_autofree char *folder = g_build_filename (data_dir, "queenstone", "networks", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  if (listing == NULL)
    return;

  for (const char *name = g_dir_read_name (listing); name != NULL;
       name = g_dir_read_name (listing)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if (g_stat (path, &status) == 0 && status.st_size > *best_size && is_usable (path)) {
      *best_size = status.st_size;
      g_free (*best);
      *best = g_steal_pointer (&path);
    }
  }
}

char *
qs_bot_network_find (void)
{
  g_autoptr (GBytes) built_in = get_built_in ();
  goffset best_size = (goffset) g_bytes_get_size (built_in);
  char *best = NULL;

  find_larger (g_get_user_data_dir (), &best, &best_size);
  for (const char *const *dir = g_get_system_data_dirs (); *dir != NULL; dir++)
    find_larger (*dir, &best, &best_size);
  return best;
}
