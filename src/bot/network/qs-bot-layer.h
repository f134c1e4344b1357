/* Reading the layers and normalisations that all parts of a network are made of. The network owns
 * what they point to. A size that is given must be the file's, unless it is QS_BOT_ANY. */
#pragma once

#include "qs-bot-reader.h"

/* A layer as the file has it. */
typedef struct {
  int size;
  int n_inputs;
  int n_outputs;
  float *values; /* [y][x][input][output]; NULL after a failure. */
} QsBotWeights;

void qs_bot_weights_clear (QsBotWeights *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsBotWeights, qs_bot_weights_clear)

/* Returns: (transfer full) */
QsBotWeights qs_bot_read_matrix_weights (QsBotReader *reader, int n_inputs, int n_outputs);

/* One matrix with the outputs of several, in order. */
QsBotLayer qs_bot_layer_join (QsBotReader *reader, const QsBotWeights *parts, int n_parts);

/* One matrix of two with the same shape, for QS_BOT_OUTPUT_GATE. */
QsBotLayer qs_bot_layer_interleave (QsBotReader *reader, const QsBotWeights *first,
                                    const QsBotWeights *second);

QsBotLayer qs_bot_read_matrix (QsBotReader *reader, int n_inputs, int n_outputs);
QsBotLayer qs_bot_read_convolution (QsBotReader *reader, int n_inputs, int n_outputs);
QsBotSparseLayer qs_bot_read_sparse_convolution (QsBotReader *reader, int n_inputs, int n_outputs);

QsBotActivation qs_bot_read_activation (QsBotReader *reader);

/* These two include the activation that follows. */
QsBotNorm qs_bot_read_batch_norm (QsBotReader *reader, int n_channels);
QsBotNorm qs_bot_read_final_rms_norm (QsBotReader *reader, int n_channels);

/* That of a transformer, which has no bias and no activation. */
QsBotNorm qs_bot_read_rms_norm (QsBotReader *reader, int n_channels);

/* A fully connected layer. Its activation is the identity until the caller sets another. */
typedef struct {
  QsBotLayer matrix;
  QsBotNorm bias;
} QsBotDense;

QsBotDense qs_bot_read_dense (QsBotReader *reader, int n_inputs, int n_outputs);

/* Global pooling, which reduces the whole board to a bias for the outputs of another layer. */
typedef struct {
  QsBotLayer layer;
  QsBotNorm norm;
  QsBotLayer to_bias;
} QsBotPooling;

QsBotPooling qs_bot_read_pooling (QsBotReader *reader, const QsBotLayer *beside);
