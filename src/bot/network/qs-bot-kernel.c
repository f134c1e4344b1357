#include "qs-bot-kernel.h"

const QsBotKernel *const *
qs_bot_list_kernels (void)
{
#ifdef __x86_64__
  static const QsBotKernel *const kernels[] = { &qs_bot_kernel_avx512, &qs_bot_kernel_avx2,
                                                &qs_bot_kernel_portable, NULL };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("fma"))
    return kernels + 2;
  return __builtin_cpu_supports ("avx512f") ? kernels : kernels + 1;
#else
  static const QsBotKernel *const kernels[] = { &qs_bot_kernel_portable, NULL };

  return kernels;
#endif
}
