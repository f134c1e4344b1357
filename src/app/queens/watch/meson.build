queens_watch_deps = [queens_mode_dep]

queens_watch_lib = static_library(
  'qs-queens-watch',
  'qs-queens-call-stack.c',
  'qs-queens-code-view.c',
  'qs-queens-cost-table.c',
  'qs-queens-playback-view.c',
  'qs-queens-playback-words.c',
  'qs-queens-tree-view.c',
  'qs-queens-watch.c',
  dependencies: queens_watch_deps,
)

queens_watch_dep = declare_dependency(
  link_with: queens_watch_lib,
  include_directories: '.',
  dependencies: queens_watch_deps,
)
