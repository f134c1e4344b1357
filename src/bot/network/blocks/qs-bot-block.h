/* The trunk of a network is a tree of blocks, each of which adds something to the image that it is
 * given. Every kind has a file in this folder, and an entry in the table of qs-bot-block.c. The
 * network owns its blocks. */
#pragma once

#include "qs-bot-pass.h"

typedef struct {
  const char *keyword;

  /* Reads what follows the keyword and the name. @width is the number of channels.
   * Returns: (transfer none) (nullable): the weights, from qs_bot_reader_keep() */
  gconstpointer (*read) (QsBotReader *reader, int width);

  void (*run) (gconstpointer weights, QsBotPass *pass, QsBotImage trunk);
} QsBotBlockKind;

extern const QsBotBlockKind qs_bot_ordinary_block;
extern const QsBotBlockKind qs_bot_pooling_block;
extern const QsBotBlockKind qs_bot_bottleneck_block;
extern const QsBotBlockKind qs_bot_attention_block;
extern const QsBotBlockKind qs_bot_feed_forward_block;

typedef struct {
  const QsBotBlockKind *kind;
  gconstpointer weights;
} QsBotBlock;

/* Returns: (transfer none) (nullable): @count blocks of any kinds */
const QsBotBlock *qs_bot_read_blocks (QsBotReader *reader, int count, int width);

void qs_bot_block_run (const QsBotBlock *self, QsBotPass *pass, QsBotImage trunk);
