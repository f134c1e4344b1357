go_learn_deps = [engine_dep, go_game_dep, library_dep, playback_dep]

own_problems = gnome.compile_resources(
  'qs-go-problem-resources',
  'problems.gresource.xml',
  source_dir: '../../../../data',
  c_name: 'qs_go_problem',
)

go_learn_lib = static_library(
  'qs-go-learn',
  'qs-go-capture-playback.c',
  'qs-go-capture-words.c',
  'qs-go-diary.c',
  'qs-go-exercise.c',
  'qs-go-guessing.c',
  'qs-go-lessons.c',
  'qs-go-practice.c',
  'qs-go-problem-set.c',
  'qs-go-problem-words.c',
  'qs-go-problems.c',
  'qs-go-referee.c',
  'qs-go-retrying.c',
  'qs-go-solved.c',
  'qs-go-state-file.c',
  'qs-go-syllabus.c',
  own_problems,
  dependencies: go_learn_deps,
)

go_learn_dep = declare_dependency(
  link_with: go_learn_lib,
  include_directories: '.',
  dependencies: go_learn_deps,
)
