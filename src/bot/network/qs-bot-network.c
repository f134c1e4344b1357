#include "qs-bot-network.h"

#define FIRST_VERSION 8
#define LAST_VERSION 17
#define MAX_VERSION 1000
#define MAX_SMALL_WEIGHTS 4000000

static QsBotHeader
read_header (QsBotReader *reader)
{
  QsBotHeader header = { 0 };

  g_strlcpy (header.name, qs_bot_reader_read_word (reader), sizeof header.name);
  header.version = qs_bot_reader_read_integer (reader, 0, MAX_VERSION);
  reader->parts->version = header.version;
  if (header.version < FIRST_VERSION || header.version > LAST_VERSION) {
    g_autofree char *feature = g_strdup_printf ("model version %d", header.version);

    qs_bot_reader_refuse (reader, feature);
  }

  qs_bot_reader_read_count (reader, QS_BOT_N_PLANES);
  qs_bot_reader_read_count (reader, QS_BOT_N_GLOBALS);
  header.units = qs_bot_read_units (reader);
  if (header.version >= 15) {
    header.is_human = qs_bot_reader_read_option (reader, "metaEncoderVersion");
    header.assumes_suicide = qs_bot_reader_read_option (reader, "preferPassAlive");
    qs_bot_reader_read_spare_options (reader, "model", 6);
  }
  return header;
}

/* Returns its number of channels. */
static int
read_trunk (QsBotNetwork *self, QsBotReader *reader)
{
  gboolean ends_in_rms = FALSE;

  qs_bot_reader_skip_name (reader);
  self->n_blocks = qs_bot_reader_read_count (reader, QS_BOT_ANY);

  /* Four further widths follow, which each layer gives again. */
  int width = qs_bot_reader_read_count (reader, QS_BOT_ANY);
  for (int i = 0; i < 4; i++)
    qs_bot_reader_read_integer (reader, 0, QS_BOT_MAX_CHANNELS);
  if (self->header.version >= 15) {
    ends_in_rms = qs_bot_reader_read_option (reader, "trunkNormKind");
    qs_bot_reader_read_spare_options (reader, "trunk", 5);
  }

  self->stem = qs_bot_read_stem (reader, width, self->header.is_human);
  self->blocks = qs_bot_read_blocks (reader, self->n_blocks, width);
  self->trunk_norm = ends_in_rms ? qs_bot_read_final_rms_norm (reader, width)
                                 : qs_bot_read_batch_norm (reader, width);
  return width;
}

static gboolean
finish (QsBotReader *reader, GError **error)
{
  reader->parts = NULL;
  if (reader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->error));
  return FALSE;
}

gboolean
qs_bot_header_read (QsBotHeader *header, QsBotReader *reader, GError **error)
{
  QsBotParts parts = { 0 };

  reader->parts = &parts;
  *header = read_header (reader);
  return finish (reader, error);
}

QsBotNetwork *
qs_bot_network_read (QsBotReader *reader, const QsBotKernel *kernel, GError **error)
{
  g_return_val_if_fail (kernel != NULL, NULL);

  g_autoptr (QsBotNetwork) self = g_new0 (QsBotNetwork, 1);

  self->parts.kernel = kernel;
  self->parts.memory = g_ptr_array_new_with_free_func (g_aligned_free);
  reader->parts = &self->parts;
  self->header = read_header (reader);

  int width = read_trunk (self, reader);
  self->policy = qs_bot_read_policy_head (reader, width);
  self->value = qs_bot_read_value_head (reader, width, self->header.units);
  qs_bot_reader_skip_rest (reader);
  return finish (reader, error) ? g_steal_pointer (&self) : NULL;
}

void
qs_bot_network_free (QsBotNetwork *self)
{
  g_ptr_array_unref (self->parts.memory);
  g_free (self);
}

gboolean
qs_bot_network_is_large (const QsBotNetwork *self)
{
  return self->parts.n_weights > MAX_SMALL_WEIGHTS;
}
