life_deps = [base_dep, bot_dep]

life_lib = static_library(
  'qs-life',
  'qs-go-goal.c',
  'qs-go-reading.c',
  'qs-life-arena.c',
  'qs-life-count.c',
  'qs-life-eyes.c',
  'qs-life-frame.c',
  'qs-life-intuition.c',
  'qs-life-map.c',
  'qs-life-position.c',
  'qs-life-proof.c',
  'qs-life-prover.c',
  'qs-life-scene.c',
  'qs-life-solver.c',
  'qs-life-space.c',
  'qs-life-subject.c',
  'qs-life-table.c',
  'qs-life-task.c',
  'qs-life-theme.c',
  'qs-life-zone.c',
  dependencies: life_deps,
)

life_dep = declare_dependency(link_with: life_lib, include_directories: '.', dependencies: life_deps)
