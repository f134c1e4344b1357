queens_deps = [gio_dep, m_dep]

queens_lib = static_library(
  'qs-queens',
  'qs-queens-balance.c',
  'qs-queens-checkpoint.c',
  'qs-queens-completion.c',
  'qs-queens-count.c',
  'qs-queens-forward.c',
  'qs-queens-generate.c',
  'qs-queens-grid.c',
  'qs-queens-hint.c',
  'qs-queens-index.c',
  'qs-queens-logic.c',
  'qs-queens-plain.c',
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
  'qs-queens-survey.c',
  'qs-queens-symmetry.c',
  'qs-queens-trace.c',
  'qs-queens-viewport.c',
  dependencies: queens_deps,
)

queens_dep = declare_dependency(
  link_with: queens_lib,
  include_directories: '.',
  dependencies: queens_deps,
)
