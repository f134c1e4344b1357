queens_large_deps = [queens_search_dep]

queens_large_lib = static_library(
  'qs-queens-large',
  'qs-queens-balance.c',
  'qs-queens-check.c',
  'qs-queens-completion.c',
  'qs-queens-scatter.c',
  'qs-queens-solve.c',
  'qs-queens-viewport.c',
  dependencies: queens_large_deps,
)

queens_large_dep = declare_dependency(
  link_with: queens_large_lib,
  include_directories: '.',
  dependencies: queens_large_deps,
)
