#include "qs-bot-network.h"

G_DEFINE_QUARK (qs_bot_error_quark, qs_bot_error)

QsBotNetwork *
qs_bot_network_new (const QsBotKernel *kernel)
{
  g_return_val_if_fail (kernel != NULL, NULL);

  QsBotNetwork *self = g_new0 (QsBotNetwork, 1);

  self->kernel = kernel;
  self->tensors = g_ptr_array_new_with_free_func (g_aligned_free);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (QsBotBlock));
  return self;
}

void
qs_bot_network_free (QsBotNetwork *self)
{
  g_ptr_array_unref (self->tensors);
  g_array_unref (self->blocks);
  g_free (self);
}
