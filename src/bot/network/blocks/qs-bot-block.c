#include "qs-bot-block.h"

#define MAX_DEPTH 8

static const QsBotBlockKind *const kinds[] = {
  &qs_bot_ordinary_block,  &qs_bot_pooling_block,      &qs_bot_bottleneck_block,
  &qs_bot_attention_block, &qs_bot_feed_forward_block,
};

static QsBotBlock
read_block (QsBotReader *reader, int width)
{
  const char *keyword = qs_bot_reader_read_keyword (reader);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (g_str_equal (keyword, kinds[i]->keyword)) {
      qs_bot_reader_skip_name (reader);
      return (QsBotBlock){ .kind = kinds[i], .weights = kinds[i]->read (reader, width) };
    }
  }
  qs_bot_reader_require (reader, g_str_has_suffix (keyword, "_block"));
  qs_bot_reader_refuse (reader, keyword);
  return (QsBotBlock){ 0 };
}

const QsBotBlock *
qs_bot_read_blocks (QsBotReader *reader, int count, int width)
{
  QsBotBlock *blocks = qs_bot_reader_allocate (reader, count * sizeof (QsBotBlock));

  reader->depth++;
  reader->parts->deepest = MAX (reader->parts->deepest, reader->depth);
  if (reader->depth > MAX_DEPTH)
    qs_bot_reader_refuse (reader, "blocks nested more than " G_STRINGIFY (MAX_DEPTH) " deep");
  for (int i = 0; i < count && reader->error == NULL; i++)
    blocks[i] = read_block (reader, width);
  reader->depth--;
  return blocks;
}

void
qs_bot_block_run (const QsBotBlock *self, QsBotPass *pass, QsBotImage trunk)
{
  QsBotImage top = pass->top;

  self->kind->run (self->weights, pass, trunk);
  pass->top = top;
}
