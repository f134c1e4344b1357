queens_deps = [glib_dep]

queens_lib = static_library(
  'qs-queens',
  'qs-queens-checkpoint.c',
  'qs-queens-count.c',
  'qs-queens-plain.c',
  'qs-queens-search.c',
  'qs-queens-solution.c',
  'qs-queens-symmetry.c',
  dependencies: queens_deps,
)

queens_dep = declare_dependency(
  link_with: queens_lib,
  include_directories: '.',
  dependencies: queens_deps,
)
