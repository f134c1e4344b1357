render_deps = [go_dep, queens_dep, gio_dep, pangocairo_dep, m_dep]

render_lib = static_library(
  'qs-render',
  'qs-backdrop.c',
  'qs-board-layout.c',
  'qs-call-tree-painter.c',
  'qs-confetti.c',
  'qs-export.c',
  'qs-go-backdrop.c',
  'qs-go-book.c',
  'qs-go-book-text.c',
  'qs-go-capture-painter.c',
  'qs-go-figure-painter.c',
  'qs-go-graph-painter.c',
  'qs-go-marks.c',
  'qs-go-overlay.c',
  'qs-go-painter.c',
  'qs-go-sheet.c',
  'qs-go-tree-painter.c',
  'qs-paint.c',
  'qs-queen-shape.c',
  'qs-queens-background.c',
  'qs-queens-chart.c',
  'qs-queens-painter.c',
  'qs-queens-picture.c',
  'qs-queens-sheet.c',
  'qs-sound.c',
  'qs-stone.c',
  'qs-storyboard.c',
  'qs-wood.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
