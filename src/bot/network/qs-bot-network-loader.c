#include "qs-bot-network-loader.h"

#include "qs-bot-resources.h"

#include <string.h>

#define BUILT_IN "/bot/network.bin.gz"
#define GZIP_MARK "\x1f\x8b"
#define BUFFER_BYTES 65536

typedef struct {
  QsBotLoading loading;
  GInputStream *file;
  goffset size;
} Source;

static void
report_progress (gpointer user_data)
{
  const Source *source = user_data;

  if (source->loading.progressed != NULL && source->size > 0)
    source->loading.progressed ((double) g_seekable_tell (G_SEEKABLE (source->file)) /
                                    (double) source->size,
                                source->loading.user_data);
}

/* The file is never in memory as a whole, since a large one would double what a network needs. */
static GInputStream *
unpack (GInputStream *file)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new_sized (file, BUFFER_BYTES);
  char start[sizeof GZIP_MARK] = "";

  g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (buffered), -1, NULL, NULL);
  g_buffered_input_stream_peek (G_BUFFERED_INPUT_STREAM (buffered), start, 0, strlen (GZIP_MARK));
  if (!g_str_equal (start, GZIP_MARK))
    return g_steal_pointer (&buffered);

  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  return g_converter_input_stream_new (buffered, G_CONVERTER (gzip));
}

static QsBotNetwork *
read_network (Source source, GError **error)
{
  g_autoptr (GInputStream) stream = unpack (source.file);
  const QsBotKernel *kernel = source.loading.kernel;
  QsBotReader reader = {
    .stream = stream,
    .cancellable = source.loading.cancellable,
    .progressed = report_progress,
    .user_data = &source,
  };

  return qs_bot_network_read (&reader, kernel != NULL ? kernel : qs_bot_list_kernels ()[0], error);
}

static GInputStream *
open_file (const char *path, goffset *size, GError **error)
{
  if (path == NULL) {
    *size = (goffset) qs_bot_network_measure_built_in ();
    return g_resource_open_stream (qs_bot_get_resource (), BUILT_IN, 0, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  *size = info != NULL ? g_file_info_get_size (info) : 0;
  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

QsBotNetwork *
qs_bot_network_load (const char *path, QsBotLoading loading, GError **error)
{
  goffset size = 0;
  g_autoptr (GInputStream) file = open_file (path, &size, error);

  if (file == NULL)
    return NULL;
  return read_network ((Source){ .loading = loading, .file = file, .size = size }, error);
}

QsBotNetwork *
qs_bot_network_parse (const char *bytes, gsize length, const QsBotKernel *kernel, GError **error)
{
  g_return_val_if_fail (bytes != NULL || length == 0, NULL);

  g_autoptr (GInputStream) file =
      g_memory_input_stream_new_from_data (length > 0 ? bytes : "", (gssize) length, NULL);

  return read_network ((Source){ .loading.kernel = kernel, .file = file }, error);
}

gboolean
qs_bot_header_load (const char *path, QsBotHeader *header, GError **error)
{
  goffset size = 0;
  g_autoptr (GInputStream) file = open_file (path, &size, error);
  if (file == NULL)
    return FALSE;

  g_autoptr (GInputStream) stream = unpack (file);
  QsBotReader reader = { .stream = stream };
  return qs_bot_header_read (header, &reader, error);
}

gsize
qs_bot_network_measure_built_in (void)
{
  gsize size = 0;

  g_resource_get_info (qs_bot_get_resource (), BUILT_IN, 0, &size, NULL, NULL);
  return size;
}
