go_study_deps = [engine_dep, go_game_dep]

go_study_lib = static_library(
  'qs-go-study',
  'qs-go-analyst.c',
  'qs-go-life-reader.c',
  'qs-go-preview.c',
  'qs-go-rank-guide.c',
  'qs-go-reviewer.c',
  'qs-go-strength-meter.c',
  dependencies: go_study_deps,
)

go_study_dep = declare_dependency(
  link_with: go_study_lib,
  include_directories: '.',
  dependencies: go_study_deps,
)
