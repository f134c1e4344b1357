go_study_ui_deps = [go_board_dep]

go_study_ui_lib = static_library(
  'qs-go-study-ui',
  'qs-go-edit-actions.c',
  'qs-go-edit-panel.c',
  'qs-go-find-bar.c',
  'qs-go-findings.c',
  'qs-go-graph.c',
  'qs-go-review-panel.c',
  'qs-go-tools.c',
  'qs-go-tree-view.c',
  dependencies: go_study_ui_deps,
)

go_study_ui_dep = declare_dependency(
  link_with: go_study_ui_lib,
  include_directories: '.',
  dependencies: go_study_ui_deps,
)
