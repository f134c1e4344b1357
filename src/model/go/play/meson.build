go_play_deps = [engine_dep, go_game_dep]

go_play_lib = static_library(
  'qs-go-play',
  'qs-go-adviser.c',
  'qs-go-match.c',
  'qs-go-match-clock.c',
  'qs-go-match-engines.c',
  'qs-go-match-undo.c',
  'qs-go-scorer.c',
  'qs-go-teacher.c',
  dependencies: go_play_deps,
)

go_play_dep = declare_dependency(
  link_with: go_play_lib,
  include_directories: '.',
  dependencies: go_play_deps,
)
