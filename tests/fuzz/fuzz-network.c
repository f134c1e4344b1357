/* Loads any bytes as a network, and runs it if that succeeds. */
#include "qs-bot-evaluator.h"
#include "qs-bot-network-loader.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (QsBotNetwork) network =
      qs_bot_network_parse ((const char *) data, length, qs_bot_list_kernels ()[0], NULL);
  if (network == NULL)
    return 0;

  g_autoptr (QsBotWorkspace) workspace = qs_bot_workspace_new (network);
  g_autoptr (QsGoPosition) position = qs_go_position_new (5, 3, QS_GO_RULES_JAPANESE);
  QsBotEvaluation evaluation;

  qs_bot_evaluate (workspace,
                   &(QsBotGame){ .setup = { .width = 5, .height = 3 }, .position = position }, 5,
                   &evaluation);
  g_assert_cmpfloat (evaluation.win + evaluation.loss, <=, 1.001);
  g_assert_cmpfloat (evaluation.policy[0], <=, 1);
  return 0;
}
