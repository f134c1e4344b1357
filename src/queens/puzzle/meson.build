queens_puzzle_deps = [queens_large_dep]

queens_puzzle_lib = static_library(
  'qs-queens-puzzle',
  'qs-queens-answer.c',
  'qs-queens-figure.c',
  'qs-queens-generate.c',
  'qs-queens-grid.c',
  'qs-queens-hint.c',
  'qs-queens-logic.c',
  'qs-queens-map.c',
  'qs-queens-proof.c',
  'qs-queens-puzzle.c',
  'qs-queens-regions.c',
  dependencies: queens_puzzle_deps,
)

queens_puzzle_dep = declare_dependency(
  link_with: queens_puzzle_lib,
  include_directories: '.',
  dependencies: queens_puzzle_deps,
)
