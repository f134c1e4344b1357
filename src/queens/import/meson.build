queens_import_deps = [queens_puzzle_dep]

queens_import_lib = static_library(
  'qs-queens-import',
  'qs-queens-lattice.c',
  'qs-queens-screenshot.c',
  'qs-queens-text.c',
  dependencies: queens_import_deps,
)

queens_import_dep = declare_dependency(
  link_with: queens_import_lib,
  include_directories: '.',
  dependencies: queens_import_deps,
)
