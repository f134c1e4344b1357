go_learn_ui_deps = [go_board_dep, go_learn_dep]

go_learn_ui_lib = static_library(
  'qs-go-learn-ui',
  'qs-exercise-window.c',
  'qs-go-card-view.c',
  'qs-go-learn-page.c',
  dependencies: go_learn_ui_deps,
)

go_learn_ui_dep = declare_dependency(
  link_with: go_learn_ui_lib,
  include_directories: '.',
  dependencies: go_learn_ui_deps,
)
