go_play_deps = [engine_dep, go_game_dep]

go_play_lib = static_library(
  'qs-go-play',
  'qs-go-adviser.c',
  'qs-go-built-in-opponent.c',
  'qs-go-computer.c',
  'qs-go-estimator.c',
  'qs-go-lineup.c',
  'qs-go-match.c',
  'qs-go-outside-opponent.c',
  'qs-go-participant.c',
  'qs-go-person.c',
  'qs-go-scorer.c',
  'qs-go-stopwatch.c',
  'qs-go-suggestion.c',
  'qs-go-teacher.c',
  dependencies: go_play_deps,
)

go_play_dep = declare_dependency(
  link_with: go_play_lib,
  include_directories: '.',
  dependencies: go_play_deps,
)
