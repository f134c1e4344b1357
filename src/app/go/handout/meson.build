go_handout_ui_deps = [go_board_dep]

go_handout_ui_lib = static_library(
  'qs-go-handout-ui',
  'qs-diagram-dialog.c',
  'qs-excerpt-list.c',
  'qs-sheet-job.c',
  'qs-sheet-preview.c',
  dependencies: go_handout_ui_deps,
)

go_handout_ui_dep = declare_dependency(
  link_with: go_handout_ui_lib,
  include_directories: '.',
  dependencies: go_handout_ui_deps,
)
