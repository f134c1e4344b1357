/* The tokens of a KataGo network's file, from a stream. The format has no specification;
 * docs/reference/formats.md describes it. After the first failure every read gives zeros, so that
 * only the end needs a check. */
#pragma once

#include "qs-bot-kernel.h"

#include <gio/gio.h>

#define QS_BOT_ERROR (qs_bot_error_quark ())
GQuark qs_bot_error_quark (void);

typedef enum {
  QS_BOT_ERROR_DAMAGED,
  QS_BOT_ERROR_UNSUPPORTED,
} QsBotError;

#define QS_BOT_MAX_CHANNELS 4096
#define QS_BOT_ANY 0 /* In place of a size that the file must have. */

/* What all the parts of one network have in common. */
typedef struct {
  const QsBotKernel *kernel;
  int version;
  GPtrArray *memory; /* Owns every part. */
  guint64 n_bytes;
  guint64 n_weights;
  int widest;  /* The most channels anywhere, with padding. */
  int deepest; /* The most blocks that lie within each other. */
} QsBotParts;

/* The caller sets the first four, and zeroes the rest. */
typedef struct {
  GInputStream *stream;
  GCancellable *cancellable;
  void (*progressed) (gpointer user_data); /* (nullable): is called after each chunk. */
  gpointer user_data;

  QsBotParts *parts;
  GError *error;
  int depth; /* Of the block that is being read. */

  char *slab; /* What is not yet given out of the newest memory. */
  gsize slab_room;

  guint64 n_bytes_read;
  gsize next;
  gsize end;
  char word[100];
  char chunk[32768];
} QsBotReader;

/* Fails unless @condition holds. Only the first failure is kept. */
void qs_bot_reader_require (QsBotReader *self, gboolean condition);

/* Fails because of a @feature that we do not know. */
void qs_bot_reader_refuse (QsBotReader *self, const char *feature);

/* Returns: (transfer none): good until the next read */
const char *qs_bot_reader_read_word (QsBotReader *self);

/* The same for a word that cannot be the last, and so may have been cut short if it is. */
const char *qs_bot_reader_read_keyword (QsBotReader *self);

/* Every part starts with a name, which does not matter to us. */
void qs_bot_reader_skip_name (QsBotReader *self);

int qs_bot_reader_read_integer (QsBotReader *self, int min, int max);

/* Reads a size, which must be @expected unless that is QS_BOT_ANY. */
int qs_bot_reader_read_count (QsBotReader *self, int expected);

/* Reads a number that is 0 or 1 in the networks that we know. KataGo calls it @name. */
gboolean qs_bot_reader_read_option (QsBotReader *self, const char *name);

/* Later features will announce themselves in these, so each must be 0. */
void qs_bot_reader_read_spare_options (QsBotReader *self, const char *part, int count);

float qs_bot_reader_read_float (QsBotReader *self);

/* Reads @count floats, in text or binary.
 * Returns: (transfer full) (nullable): NULL on failure */
float *qs_bot_reader_read_tensor (QsBotReader *self, gsize count);

/* The checksum of a compressed file comes at its end. */
void qs_bot_reader_skip_rest (QsBotReader *self);

/* Returns: (transfer none) (nullable): zeros, aligned for any vector, that the network owns; or
 * NULL if it would grow too large */
gpointer qs_bot_reader_allocate (QsBotReader *self, gsize size);

/* Returns: (transfer none) (nullable): the same, with a copy of @part in it */
gpointer qs_bot_reader_keep (QsBotReader *self, gconstpointer part, gsize size);
