/* The weights of a KataGo network of model version 8: a trunk of residual blocks, a head for the
 * policy and one for the value. A network owns its weights and never changes once it is loaded, so
 * any number of threads may run it, each with a QsBotWorkspace of its own. */
#pragma once

#include "qs-bot-layer.h"

#include <gio/gio.h>

#define QS_BOT_N_PLANES 22
#define QS_BOT_N_GLOBALS 19

#define QS_BOT_ERROR (qs_bot_error_quark ())
GQuark qs_bot_error_quark (void);

typedef enum {
  QS_BOT_ERROR_DAMAGED,
  QS_BOT_ERROR_UNSUPPORTED,
} QsBotError;

/* Global pooling, which reduces the whole board to a bias for another layer's outputs. */
typedef struct {
  QsBotLayer layer;
  QsBotNorm norm;
  QsBotLayer to_bias;
} QsBotPooling;

/* A residual block of the trunk. */
typedef struct {
  QsBotNorm first_norm;
  QsBotLayer first;
  QsBotPooling pooling; /* All zero in an ordinary block. */
  QsBotNorm second_norm;
  QsBotLayer second;
} QsBotBlock;

/* A fully connected layer. */
typedef struct {
  QsBotLayer layer;
  float *bias;
} QsBotDense;

typedef struct {
  const QsBotKernel *kernel;
  GPtrArray *tensors; /* Owns all the floats below. */
  int widest;         /* The most channels anywhere, with padding. */

  QsBotLayer planes;
  QsBotLayer globals;
  GArray *blocks; /* QsBotBlock */
  QsBotNorm trunk_norm;

  struct {
    QsBotLayer first;
    QsBotPooling pooling;
    QsBotNorm norm;
    QsBotLayer points;
    QsBotLayer pass;
  } policy;

  struct {
    QsBotLayer first;
    QsBotNorm norm;
    QsBotDense hidden;
    QsBotDense outcomes;
    QsBotDense scores;
    QsBotLayer ownership;
  } value;
} QsBotNetwork;

/* A network without weights, for a reader to fill in. qs-bot-network-loader.h has whole ones.
 * Returns: (transfer full) */
QsBotNetwork *qs_bot_network_new (const QsBotKernel *kernel);
void qs_bot_network_free (QsBotNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsBotNetwork, qs_bot_network_free)
