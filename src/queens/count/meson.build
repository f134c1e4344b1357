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

queens_count_deps = [base_dep, queens_search_dep]

queens_count_lib = static_library(
  'qs-queens-count',
  'qs-queens-checkpoint.c',
  'qs-queens-classes.c',
  'qs-queens-count.c',
  'qs-queens-halves.c',
  'qs-queens-kernel.c',
  'qs-queens-piece.c',
  'qs-queens-plan.c',
  'qs-queens-row-table.c',
  'qs-queens-time-left.c',
  link_with: queens_kernel_libs,
  dependencies: queens_count_deps,
)

queens_count_dep = declare_dependency(
  link_with: queens_count_lib,
  include_directories: '.',
  dependencies: queens_count_deps,
)
