bot_deps = [gio_dep, go_dep, m_dep]

# One source, built for each instruction set: its name, its floats in a vector, and its flags.
kernels = [['portable', 4, []]]
if host_machine.cpu_family() == 'x86_64'
  kernels += [['avx2', 8, ['-mavx2', '-mfma']], ['avx512', 16, ['-mavx512f', '-mfma']]]
endif

kernel_libs = []
foreach kernel : kernels
  kernel_libs += static_library(
    'qs-kernel-' + kernel[0],
    'qs-bot-kernel.c',
    c_args: ['-DKERNEL=' + kernel[0], '-DLANES=@0@'.format(kernel[1]), '-ffp-contract=fast'] + kernel[2],
    override_options: ['optimization=3'],
    dependencies: glib_dep,
  )
endforeach

built_in_network = gnome.compile_resources(
  'qs-bot-resources',
  'bot.gresource.xml',
  source_dir: '../../data',
  c_name: 'qs_bot',
)

bot_lib = static_library(
  'qs-bot',
  'qs-bot-cache.c',
  'qs-bot-capture-go.c',
  'qs-bot-dead.c',
  'qs-bot-ending.c',
  'qs-bot-evaluator.c',
  'qs-bot-game.c',
  'qs-bot-inputs.c',
  'qs-bot-layer.c',
  'qs-bot-network.c',
  'qs-bot-network-file.c',
  'qs-bot-network-loader.c',
  'qs-bot-player.c',
  'qs-bot-report.c',
  'qs-bot-restrictions.c',
  'qs-bot-search.c',
  'qs-bot-tree.c',
  'qs-bot-weak-policy.c',
  'qs-bot-workspace.c',
  built_in_network,
  link_with: kernel_libs,
  dependencies: bot_deps,
)

bot_dep = declare_dependency(link_with: bot_lib, include_directories: '.', dependencies: bot_deps)
