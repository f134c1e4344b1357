go_library_ui_deps = [go_study_ui_dep]

go_library_ui_lib = static_library(
  'qs-go-library-ui',
  'qs-go-column-chart.c',
  'qs-go-games-view.c',
  'qs-go-library-page.c',
  'qs-go-pattern-actions.c',
  'qs-go-pattern-panel.c',
  'qs-go-place-view.c',
  'qs-go-report-view.c',
  'qs-go-report-words.c',
  'qs-go-thumbnail.c',
  dependencies: go_library_ui_deps,
)

go_library_ui_dep = declare_dependency(
  link_with: go_library_ui_lib,
  include_directories: '.',
  dependencies: go_library_ui_deps,
)
