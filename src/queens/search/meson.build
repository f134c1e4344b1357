queens_search_deps = [gio_dep, m_dep, watch_dep]

queens_search_lib = static_library(
  'qs-queens-search',
  'qs-queens-forward.c',
  'qs-queens-index.c',
  'qs-queens-listing.c',
  'qs-queens-plain.c',
  'qs-queens-published.c',
  'qs-queens-random.c',
  'qs-queens-range.c',
  'qs-queens-repair.c',
  'qs-queens-replay.c',
  'qs-queens-search.c',
  'qs-queens-set.c',
  'qs-queens-solution.c',
  'qs-queens-subtree-counts.c',
  'qs-queens-symmetry.c',
  'qs-queens-trace.c',
  dependencies: queens_search_deps,
)

queens_search_dep = declare_dependency(
  link_with: queens_search_lib,
  include_directories: '.',
  dependencies: queens_search_deps,
)
