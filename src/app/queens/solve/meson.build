queens_solve_deps = [queens_mode_dep]

queens_solve_lib = static_library(
  'qs-queens-solve',
  'qs-queens-board-reader.c',
  'qs-queens-brushes.c',
  'qs-queens-calendar.c',
  'qs-queens-design-dialog.c',
  'qs-queens-design-view.c',
  'qs-queens-game-view.c',
  'qs-queens-game-words.c',
  'qs-queens-hint-words.c',
  'qs-queens-month.c',
  'qs-queens-opener.c',
  'qs-queens-puzzle-form.c',
  'qs-queens-puzzle-sheet-dialog.c',
  'qs-queens-solve-mode.c',
  dependencies: queens_solve_deps,
)

queens_solve_dep = declare_dependency(
  link_with: queens_solve_lib,
  include_directories: '.',
  dependencies: queens_solve_deps,
)
