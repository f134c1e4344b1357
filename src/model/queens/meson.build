queens_model_deps = [playback_dep, queens_dep]

queens_model_lib = static_library(
  'qs-queens-model',
  'qs-queens-autosave.c',
  'qs-queens-coach.c',
  'qs-queens-counter.c',
  'qs-queens-design.c',
  'qs-queens-finder.c',
  'qs-queens-game.c',
  'qs-queens-history.c',
  'qs-queens-item.c',
  'qs-queens-model.c',
  'qs-queens-playback.c',
  'qs-queens-playback-words.c',
  'qs-queens-progress.c',
  'qs-queens-slide-show.c',
  'qs-queens-store.c',
  'qs-queens-walkthrough.c',
  dependencies: queens_model_deps,
)

queens_model_dep = declare_dependency(
  link_with: queens_model_lib,
  include_directories: '.',
  dependencies: queens_model_deps,
)
