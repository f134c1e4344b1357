/* One thread's view of a forward pass. Every thread of the pass makes the same calls. In each call
 * that works on images it does its share and waits for the others; vectors are its own. */
#pragma once

#include "qs-bot-barrier.h"
#include "qs-bot-layer.h"

/* Three for each channel of an image, after pooling. */
typedef struct {
  float values[3 * QS_BOT_MAX_CHANNELS];
} QsBotVector;

typedef struct {
  const QsBotKernel *kernel;
  QsBotShare share;
  QsBotBarrier *barrier;
  float *patches;

  /* The shape of every image. Its values are the top of a stack, and setting them back frees the
   * images that were made since. */
  QsBotImage top;
} QsBotPass;

/* The most images that the heads or one block need, besides one for each block around it. */
#define QS_BOT_PASS_MAX_IMAGES 12

QsBotImage qs_bot_pass_new_image (QsBotPass *self, int stride);
void qs_bot_pass_wait (QsBotPass *self);

/* These two give a new image. */
QsBotImage qs_bot_pass_normalise (QsBotPass *self, const QsBotNorm *norm, QsBotImage input);
QsBotImage qs_bot_pass_apply (QsBotPass *self, const QsBotLayer *layer, QsBotImage input);

void qs_bot_pass_normalise_in_place (QsBotPass *self, const QsBotNorm *norm, QsBotImage image);
void qs_bot_pass_apply_to (QsBotPass *self, const QsBotLayer *layer, QsBotImage input,
                           QsBotImage output, QsBotOutputMode mode);

/* The image that @pooling reduces, from the same input as the layer beside it. */
QsBotImage qs_bot_pass_prepare_pooling (QsBotPass *self, const QsBotPooling *pooling,
                                        QsBotImage input);

/* Adds to each board of @image the bias that comes of pooling @side, and normalises it in place. */
void qs_bot_pass_normalise_pooled (QsBotPass *self, const QsBotPooling *pooling, QsBotImage side,
                                   const QsBotNorm *norm, QsBotImage image);

/* Gives each channel's mean, the mean scaled by the board's size, and then the maximum or, for the
 * value head, the mean scaled in another way. */
void qs_bot_pass_pool (QsBotPass *self, QsBotImage board, int n_channels, gboolean for_value,
                       QsBotVector *pooled);

void qs_bot_pass_multiply_vector (QsBotPass *self, const QsBotLayer *layer, const float *input,
                                  QsBotVector *output);
void qs_bot_pass_apply_dense (QsBotPass *self, const QsBotDense *dense, const float *input,
                              QsBotVector *output);
