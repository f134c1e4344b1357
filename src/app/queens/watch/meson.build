queens_watch_deps = [queens_mode_dep, watch_ui_dep]

queens_watch_lib = static_library(
  'qs-queens-watch',
  'qs-queens-attack-graph.c',
  'qs-queens-cost-table.c',
  'qs-queens-playback-view.c',
  'qs-queens-watch.c',
  dependencies: queens_watch_deps,
)

queens_watch_dep = declare_dependency(
  link_with: queens_watch_lib,
  include_directories: '.',
  dependencies: queens_watch_deps,
)
