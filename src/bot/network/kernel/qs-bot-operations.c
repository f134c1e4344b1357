#include "qs-bot-operations.h"

const QsBotKernel G_PASTE (qs_bot_kernel_, KERNEL) = {
  .name = G_STRINGIFY (KERNEL),
  .panel = PANEL,
  .pack = NAMED (pack),
  .scatter = NAMED (scatter),
  .normalise = NAMED (normalise),
  .pool = NAMED (pool),
  .multiply = NAMED (multiply),
  .transform = NAMED (transform),
  .convolve = NAMED (convolve),
  .rotate = NAMED (rotate),
  .attend = NAMED (attend),
};
