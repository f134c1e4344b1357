# The board and the base class come first, since every mode uses them.
queens_mode_deps = [widgets_dep, queens_model_dep]

queens_mode_lib = static_library(
  'qs-queens-mode',
  'qs-chess-view.c',
  'qs-queens-mode.c',
  dependencies: queens_mode_deps,
)

queens_mode_dep = declare_dependency(
  link_with: queens_mode_lib,
  include_directories: '.',
  dependencies: queens_mode_deps,
)

subdir('browse')
subdir('watch')
subdir('solve')

queens_page_deps = [queens_browse_dep, queens_watch_dep, queens_solve_dep]

queens_page_lib = static_library(
  'qs-queens-page',
  'qs-queens-page.c',
  dependencies: queens_page_deps,
)

queens_page_dep = declare_dependency(
  link_with: queens_page_lib,
  include_directories: '.',
  dependencies: queens_page_deps,
)
