go_learn_deps = [engine_dep, go_game_dep, playback_dep]

go_learn_lib = static_library(
  'qs-go-learn',
  'qs-go-capture-playback.c',
  'qs-go-capture-words.c',
  'qs-go-exercise.c',
  'qs-go-goal.c',
  'qs-go-guessing.c',
  'qs-go-lessons.c',
  'qs-go-problems.c',
  'qs-go-reading.c',
  'qs-go-retrying.c',
  'qs-go-solved.c',
  'qs-go-syllabus.c',
  dependencies: go_learn_deps,
)

go_learn_dep = declare_dependency(
  link_with: go_learn_lib,
  include_directories: '.',
  dependencies: go_learn_deps,
)
