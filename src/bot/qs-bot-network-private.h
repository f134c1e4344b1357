/* A network's parts, for the files that read them and the file that runs them. */
#pragma once

#include "qs-bot-network.h"

/* Sums the whole board up in a bias for another layer's outputs. */
typedef struct {
  QsBotLayer layer;
  QsBotNorm norm;
  QsBotLayer to_bias;
} QsBotPooling;

typedef struct {
  QsBotNorm first_norm;
  QsBotLayer first;
  QsBotPooling pooling; /* All zero in an ordinary block. */
  QsBotNorm second_norm;
  QsBotLayer second;
} QsBotBlock;

typedef struct {
  QsBotLayer layer;
  float *bias;
} QsBotDense;

struct _QsBotNetwork {
  const QsBotKernel *kernel;
  GPtrArray *tensors; /* Owns all the floats below. */
  int widest;         /* The most channels anywhere, with padding. */

  QsBotLayer planes;
  QsBotLayer globals;
  GArray *blocks;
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
};

/* Needs only the first two words of a file. */
gboolean qs_bot_network_has_our_version (const char *start, gsize length);
