go_deps = [glib_dep, m_dep]

go_lib = static_library(
  'qs-go',
  'qs-go-annotator.c',
  'qs-go-area.c',
  'qs-go-board.c',
  'qs-go-clock.c',
  'qs-go-cursor.c',
  'qs-go-figure.c',
  'qs-go-handicap.c',
  'qs-go-history.c',
  'qs-go-info.c',
  'qs-go-ladder.c',
  'qs-go-markup.c',
  'qs-go-node.c',
  'qs-go-point.c',
  'qs-go-position.c',
  'qs-go-problem.c',
  'qs-go-region.c',
  'qs-go-result.c',
  'qs-go-review.c',
  'qs-go-rules.c',
  'qs-go-score.c',
  'qs-go-search.c',
  'qs-go-seki.c',
  'qs-go-setup.c',
  'qs-go-tree-map.c',
  'qs-go-value.c',
  dependencies: go_deps,
)

go_dep = declare_dependency(
  link_with: go_lib,
  include_directories: '.',
  dependencies: go_deps,
)
