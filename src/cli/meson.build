queenstone_cli = executable(
  'queenstone-cli',
  'main.c',
  'qs-cli.c',
  'qs-cli-queens-count.c',
  'qs-cli-queens-list.c',
  dependencies: [base_dep, queens_dep],
  install: true,
)
