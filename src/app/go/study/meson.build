go_study_ui_deps = [go_board_dep]

go_study_ui_lib = static_library(
  'qs-go-study-ui',
  'qs-go-analysis-box.c',
  'qs-go-candidate-list.c',
  'qs-go-comment-box.c',
  'qs-go-edit-actions.c',
  'qs-go-find-bar.c',
  'qs-go-graph.c',
  'qs-go-life-card.c',
  'qs-go-mistake-list.c',
  'qs-go-move-card.c',
  'qs-go-players-strip.c',
  'qs-go-rank-box.c',
  'qs-go-stage-table.c',
  'qs-go-study-actions.c',
  'qs-go-study-panel.c',
  'qs-go-study-words.c',
  'qs-go-table.c',
  'qs-go-tools.c',
  'qs-go-tree-view.c',
  dependencies: go_study_ui_deps,
)

go_study_ui_dep = declare_dependency(
  link_with: go_study_ui_lib,
  include_directories: '.',
  dependencies: go_study_ui_deps,
)
