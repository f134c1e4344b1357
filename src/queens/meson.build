queens_deps = [gio_dep, m_dep]

# The counter's inner loops are built for each instruction set: its name, its words in a vector, its
# flags, and the sizes of key that it has loops for.
queens_kernels = [['portable', 2, cc.get_supported_arguments('-Wno-psabi'), [64]]]
if host_machine.cpu_family() == 'x86_64'
  queens_kernels += [
    ['avx2', 4, ['-mavx2', '-mbmi2'], [32, 64]],
    ['avx512', 8, ['-mavx512f', '-mbmi2'], [32, 64]],
  ]
endif

queens_kernel_libs = []
foreach kernel : queens_kernels
  foreach bits : kernel[3]
    name = '@0@_@1@'.format(kernel[0], bits)
    queens_kernel_libs += static_library(
      'qs-queens-' + name,
      'kernel/qs-queens-join.c',
      'kernel/qs-queens-leaf.c',
      c_args: [f'-DKERNEL=@name@', f'-DKEY_BITS=@bits@', '-DLANES=@0@'.format(kernel[1])] + kernel[2],
      # Unrolled in full and sanitized, these take minutes to compile.
      override_options: [get_option('b_sanitize') == 'none' ? 'optimization=3' : 'optimization=g'],
      dependencies: glib_dep,
    )
  endforeach
endforeach

queens_lib = static_library(
  'qs-queens',
  'qs-queens-balance.c',
  'qs-queens-checkpoint.c',
  'qs-queens-classes.c',
  'qs-queens-completion.c',
  'qs-queens-count.c',
  'qs-queens-forward.c',
  'qs-queens-generate.c',
  'qs-queens-grid.c',
  'qs-queens-halves.c',
  'qs-queens-hint.c',
  'qs-queens-index.c',
  'qs-queens-kernel.c',
  'qs-queens-logic.c',
  'qs-queens-pace.c',
  'qs-queens-piece.c',
  'qs-queens-plain.c',
  'qs-queens-plan.c',
  'qs-queens-puzzle.c',
  'qs-queens-random.c',
  'qs-queens-regions.c',
  'qs-queens-repair.c',
  'qs-queens-replay.c',
  'qs-queens-scatter.c',
  'qs-queens-search.c',
  'qs-queens-set.c',
  'qs-queens-solution.c',
  'qs-queens-solve.c',
  'qs-queens-stock.c',
  'qs-queens-survey.c',
  'qs-queens-symmetry.c',
  'qs-queens-trace.c',
  'qs-queens-viewport.c',
  link_with: queens_kernel_libs,
  dependencies: queens_deps,
)

queens_dep = declare_dependency(
  link_with: queens_lib,
  include_directories: '.',
  dependencies: queens_deps,
)
