queenstone_cli = executable(
  'queenstone-cli',
  'main.c',
  'qs-cli.c',
  'qs-cli-go-convert.c',
  'qs-cli-go-info.c',
  'qs-cli-go-render.c',
  'qs-cli-queens-count.c',
  'qs-cli-queens-list.c',
  'qs-cli-queens-render.c',
  'qs-cli-record.c',
  dependencies: [base_dep, model_dep, render_dep, gio_unix_dep, json_dep],
  install: true,
)
