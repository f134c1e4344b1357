/* Convolutions of 3×3. Patches lie as [place in the patch][tile][channel]. */
#include "qs-bot-operations.h"

#define TILE QS_BOT_TILE
#define PATCH QS_BOT_PATCH

typedef struct {
  QsBotImage board;
  int left;
  int top;
} Tile;

INLINE int
count_tiles (QsBotImage image)
{
  return image.n_boards * qs_bot_count_tiles (image.width) * qs_bot_count_tiles (image.height);
}

INLINE Tile
locate_tile (QsBotImage image, int index)
{
  int across = qs_bot_count_tiles (image.width);
  int down = qs_bot_count_tiles (image.height);

  return (Tile){
    .board = qs_bot_image_get_board (image, index / across / down),
    .left = index % across * TILE,
    .top = index / across % down * TILE,
  };
}

/* Bᵀ, along a row or a column of a patch. */
INLINE void
transform_line (Vector *line, int step)
{
  Vector d[PATCH];

  for (int i = 0; i < PATCH; i++)
    d[i] = line[i * step];
  line[0] = 4 * d[0] - 5 * d[2] + d[4];
  line[step] = (d[4] - 4 * d[2]) + (d[3] - 4 * d[1]);
  line[2 * step] = (d[4] - 4 * d[2]) - (d[3] - 4 * d[1]);
  line[3 * step] = (d[4] - d[2]) + 2 * (d[3] - d[1]);
  line[4 * step] = (d[4] - d[2]) - 2 * (d[3] - d[1]);
  line[5 * step] = 4 * d[1] - 5 * d[3] + d[5];
}

/* Aᵀ, which leaves four values at the start of the line. */
INLINE void
inverse_transform_line (Vector *line, int step)
{
  Vector near_sum = line[step] + line[2 * step];
  Vector near_difference = line[step] - line[2 * step];
  Vector far_sum = line[3 * step] + line[4 * step];
  Vector far_difference = line[3 * step] - line[4 * step];

  line[0] += near_sum + far_sum;
  line[step] = near_difference + 2 * far_difference;
  line[2 * step] = near_sum + 4 * far_sum;
  line[3 * step] = near_difference + 8 * far_difference + line[5 * step];
}

INLINE void
gather_patch (Tile tile, int channel, Vector *patch)
{
  QsBotImage board = tile.board;

  for (int row = 0; row < PATCH; row++, patch += PATCH) {
    for (int column = 0; column < PATCH; column++) {
      int x = tile.left + column - 1;
      int y = tile.top + row - 1;

      patch[column] = (Vector){ 0 };
      if (x >= 0 && x < board.width && y >= 0 && y < board.height)
        patch[column] = load (board.values + (y * board.width + x) * board.stride + channel);
    }
    transform_line (patch, 1);
  }
}

void
NAMED (transform) (QsBotImage input, float *patches, QsBotShare share)
{
  int n_tiles = count_tiles (input);
  Vector patch[QS_BOT_N_PLACES];

  for (int index = get_first (share, n_tiles); index < get_end (share, n_tiles); index++) {
    Tile tile = locate_tile (input, index);

    for (int c = 0; c < input.stride; c += LANES) {
      gather_patch (tile, c, patch);
      for (int x = 0; x < PATCH; x++) {
        transform_line (patch + x, PATCH);
        for (int place = x; place < QS_BOT_N_PLACES; place += PATCH)
          store (patches + (place * n_tiles + index) * input.stride + c, patch[place]);
      }
    }
  }
}

INLINE void
inverse_transform_tile (const float *products, Tile tile, int channel, gboolean adds)
{
  QsBotImage board = tile.board;
  Vector patch[QS_BOT_N_PLACES];

  for (int x = 0; x < PATCH; x++) {
    for (int place = x; place < QS_BOT_N_PLACES; place += PATCH)
      patch[place] = load (products + place * PANEL);
    inverse_transform_line (patch + x, PATCH);
  }
  for (int y = 0; y < MIN (TILE, board.height - tile.top); y++) {
    float *row = board.values + ((tile.top + y) * board.width + tile.left) * board.stride + channel;

    inverse_transform_line (patch + y * PATCH, 1);
    for (int x = 0; x < MIN (TILE, board.width - tile.left); x++) {
      if (adds)
        patch[y * PATCH + x] += load (row + x * board.stride);
      store (row + x * board.stride, patch[y * PATCH + x]);
    }
  }
}

/* A panel of outputs at a time, so that its products are still in the cache when they are read. */
void
NAMED (convolve) (const QsBotLayer *layer, const float *patches, int patch_stride,
                  QsBotImage output, QsBotOutputMode mode, QsBotShare share)
{
  _Alignas(64) float products[QS_BOT_MAX_TILES][QS_BOT_N_PLACES * PANEL];
  int n_panels = layer->stride / PANEL;
  Product product = {
    .depth = layer->n_inputs,
    .row_step = patch_stride,
    .n_rows = count_tiles (output),
    .output_step = G_N_ELEMENTS (products[0]),
  };

  for (int panel = get_first (share, n_panels); panel < get_end (share, n_panels); panel++) {
    for (int place = 0; place < QS_BOT_N_PLACES; place++) {
      gsize index = panel * QS_BOT_N_PLACES + place;

      product.pairs = layer->pairs + index * layer->n_inputs * LANES;
      product.scales = layer->scales + index * PANEL;
      product.input = patches + place * product.n_rows * patch_stride;
      product.output = (float *) products + place * PANEL;
      NAMED (multiply_panel) (&product);
    }
    for (int tile = 0; tile < product.n_rows; tile++)
      for (int c = 0; c < PANEL; c += LANES)
        inverse_transform_tile (products[tile] + c, locate_tile (output, tile), panel * PANEL + c,
                                mode == QS_BOT_OUTPUT_ADD);
  }
}
