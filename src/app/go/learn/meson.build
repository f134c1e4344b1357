go_learn_ui_deps = [go_board_dep, go_learn_dep, watch_ui_dep]

go_learn_ui_lib = static_library(
  'qs-go-learn-ui',
  'qs-go-capture-view.c',
  'qs-go-capture-watch.c',
  'qs-go-card-view.c',
  'qs-go-exercise-tile.c',
  'qs-go-exercise-view.c',
  'qs-go-learn-home.c',
  'qs-go-learn-page.c',
  'qs-go-lesson-list.c',
  'qs-go-theme-grid.c',
  'qs-go-vignette.c',
  dependencies: go_learn_ui_deps,
)

go_learn_ui_dep = declare_dependency(
  link_with: go_learn_ui_lib,
  include_directories: '.',
  dependencies: go_learn_ui_deps,
)
