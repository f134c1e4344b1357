go_library_deps = [engine_dep, go_game_dep, online_dep]

go_library_lib = static_library(
  'qs-go-library',
  'qs-go-batch-reviewer.c',
  'qs-go-game-finder.c',
  'qs-go-library.c',
  'qs-go-pattern-finder.c',
  'qs-go-place-list.c',
  'qs-go-selection.c',
  'qs-go-transfer.c',
  dependencies: go_library_deps,
)

go_library_dep = declare_dependency(
  link_with: go_library_lib,
  include_directories: '.',
  dependencies: go_library_deps,
)
