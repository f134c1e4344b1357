queens_browse_deps = [queens_mode_dep]

queens_browse_lib = static_library(
  'qs-queens-browse',
  'qs-queens-browse.c',
  'qs-queens-browse-sidebar.c',
  'qs-queens-browse-words.c',
  'qs-queens-chart-view.c',
  'qs-queens-class-view.c',
  'qs-queens-count-panel.c',
  'qs-queens-gallery.c',
  'qs-queens-large-board.c',
  'qs-queens-overview.c',
  'qs-queens-sheet-dialog.c',
  'qs-queens-thumbnail.c',
  'qs-queens-tile-grid.c',
  'qs-queens-view.c',
  dependencies: queens_browse_deps,
)

queens_browse_dep = declare_dependency(
  link_with: queens_browse_lib,
  include_directories: '.',
  dependencies: queens_browse_deps,
)
