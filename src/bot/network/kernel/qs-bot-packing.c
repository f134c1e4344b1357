/* Weights are held as integers of 16 bits, with a scale for each output. One word holds a weight of
 * a panel's first half above one of its second half. The first is read as the whole word, so it is
 * rounded with the second already in place. */
#include "qs-bot-operations.h"

#define WORD_STEP 65536.0F
#define LARGEST_WORD (32765 * WORD_STEP)
#define SMALLEST_RANGE 1e-20F

/* Winograd's G, which takes a line of a filter to a line of a patch. */
static const float filter_to_patch[QS_BOT_PATCH][3] = {
  { 1 / 4.0F, 0, 0 },
  { -1 / 6.0F, -1 / 6.0F, -1 / 6.0F },
  { -1 / 6.0F, 1 / 6.0F, -1 / 6.0F },
  { 1 / 24.0F, 1 / 12.0F, 1 / 6.0F },
  { 1 / 24.0F, -1 / 12.0F, 1 / 6.0F },
  { 0, 0, 1 },
};

/* Gives [tap][input][PANEL], close enough together to stay in the cache. */
static void
gather_panel (const QsBotLayer *layer, const float *weights, float *taps)
{
  for (int row = 0; row < layer->size * layer->size * layer->n_inputs; row++)
    for (int c = 0; c < PANEL; c += LANES)
      store (taps + row * PANEL + c, load (weights + (gsize) row * layer->stride + c));
}

/* One place of G g Gᵀ, for @count weights of each tap. */
static void
transform_filters (const float *taps, int count, int place, float *panel)
{
  const float *down = filter_to_patch[place / QS_BOT_PATCH];
  const float *across = filter_to_patch[place % QS_BOT_PATCH];

  for (int i = 0; i < count; i += LANES) {
    Vector sum = { 0 };

    for (int tap = 0; tap < 9; tap++)
      sum += down[tap / 3] * across[tap % 3] * load (taps + tap * count + i);
    store (panel + i, sum);
  }
}

static Vector
choose_scale (const float *half_panel, int n_inputs)
{
  Vector range = repeat (SMALLEST_RANGE);

  for (int input = 0; input < n_inputs; input++) {
    Vector weight = load (half_panel + input * PANEL);

    range = maximum (range, maximum (weight, -weight));
  }
  return range / LARGEST_WORD;
}

INLINE Bits
round_to_half_word (Vector value)
{
  return (Bits) (value / WORD_STEP + ROUNDER) & 0xffff;
}

static void
quantise (const float *panel, int n_inputs, guint32 *pairs, float *scales)
{
  store (scales, choose_scale (panel, n_inputs));
  store (scales + LANES, choose_scale (panel + LANES, n_inputs));

  Vector first_factor = 1 / load (scales);
  Vector second_factor = 1 / load (scales + LANES);
  for (int input = 0; input < n_inputs; input++, panel += PANEL, pairs += LANES) {
    Bits low = round_to_half_word (load (panel + LANES) * second_factor);
    Bits high = round_to_half_word (load (panel) * first_factor -
                                    __builtin_convertvector((Integers) low, Vector));

    *(Bits *) pairs = high << 16 | low;
  }
}

/* As [panel][place in the patch][input][LANES], which is the order of use. */
void
NAMED (pack) (const QsBotLayer *layer, const float *weights)
{
  int count = layer->n_inputs * PANEL;
  g_autofree float *taps = g_new0 (float, layer->size * layer->size * count);
  g_autofree float *transformed = g_new0 (float, count);
  guint32 *pairs = layer->pairs;
  float *scales = layer->scales;

  for (int first = 0; first < layer->stride; first += PANEL) {
    gather_panel (layer, weights + first, taps);
    for (int place = 0; place < (layer->size == 3 ? QS_BOT_N_PLACES : 1); place++) {
      if (layer->size == 3)
        transform_filters (taps, count, place, transformed);
      quantise (layer->size == 3 ? transformed : taps, layer->n_inputs, pairs, scales);
      pairs += count / 2;
      scales += PANEL;
    }
  }
}
