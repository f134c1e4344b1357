model_deps = [gio_dep, go_dep, queens_dep]

model_lib = static_library(
  'qs-model',
  'qs-go-boxed.c',
  'qs-go-game.c',
  'qs-go-table.c',
  'qs-queens-item.c',
  'qs-queens-model.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: model_deps,
)
