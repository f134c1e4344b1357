playback_deps = [notifier_dep, watch_dep]

playback_lib = static_library(
  'qs-playback',
  'qs-playback.c',
  'qs-quiz.c',
  dependencies: playback_deps,
)

playback_dep = declare_dependency(
  link_with: playback_lib,
  include_directories: '.',
  dependencies: playback_deps,
)
