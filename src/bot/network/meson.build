network_deps = [gio_dep, m_dep]

# One source, built for each instruction set: its name, its floats in a vector, and its flags.
kernels = [['portable', 4, []]]
if host_machine.cpu_family() == 'x86_64'
  kernels += [['avx2', 8, ['-mavx2', '-mfma']], ['avx512', 16, ['-mavx512f', '-mfma']]]
endif

kernel_libs = []
foreach kernel : kernels
  kernel_libs += static_library(
    'qs-kernel-' + kernel[0],
    'kernel/qs-bot-matrix.c',
    'kernel/qs-bot-operations.c',
    'kernel/qs-bot-packing.c',
    'kernel/qs-bot-points.c',
    'kernel/qs-bot-softmax.c',
    'kernel/qs-bot-winograd.c',
    c_args: ['-DKERNEL=' + kernel[0], '-DLANES=@0@'.format(kernel[1]), '-ffp-contract=fast'] + kernel[2],
    override_options: ['optimization=3'],
    dependencies: [glib_dep, m_dep],
  )
endforeach

built_in_network = gnome.compile_resources(
  'qs-bot-resources',
  'bot.gresource.xml',
  source_dir: '../../../data',
  c_name: 'qs_bot',
)

network_includes = include_directories('.', 'blocks')

network_lib = static_library(
  'qs-network',
  'blocks/qs-bot-attention.c',
  'blocks/qs-bot-block.c',
  'blocks/qs-bot-bottleneck.c',
  'blocks/qs-bot-feed-forward.c',
  'blocks/qs-bot-residual.c',
  'qs-bot-barrier.c',
  'qs-bot-kernel.c',
  'qs-bot-layer.c',
  'qs-bot-memory.c',
  'qs-bot-network.c',
  'qs-bot-network-loader.c',
  'qs-bot-pass.c',
  'qs-bot-policy-head.c',
  'qs-bot-reader.c',
  'qs-bot-stem.c',
  'qs-bot-value-head.c',
  'qs-bot-workspace.c',
  built_in_network,
  include_directories: network_includes,
  link_with: kernel_libs,
  dependencies: network_deps,
)

network_dep = declare_dependency(
  link_with: network_lib,
  include_directories: network_includes,
  dependencies: network_deps,
)
