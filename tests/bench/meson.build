bench_options = {'verbose': true, 'timeout': 300}

benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', 'samples.c', dependencies: render_dep),
  kwargs: bench_options,
)

bench_window = executable('bench-window', 'bench-window.c', 'samples.c', dependencies: app_dep)
benchmark('window', headless, args: bench_window, depends: compiled_schemas, kwargs: bench_options)

bench_parse = executable('bench-parse', 'bench-parse.c', 'samples.c', dependencies: formats_dep)
bench_open = executable('bench-open', 'bench-open.c', 'samples.c', dependencies: app_dep)
benchmark(
  'records',
  headless,
  args: [python.full_path(), files('bench_records.py'), bench_parse, bench_open],
  depends: compiled_schemas,
  env: {'NODE_PATH': meson.project_source_root() / '_build' / 'node_modules'},
  kwargs: bench_options,
)

# These need a network, so they are run by hand.
executable('bench-refinements', 'bench-refinements.c', dependencies: bot_dep)
executable('bench-search', 'bench-search.c', 'samples.c', dependencies: bot_dep)

# This needs a library.
executable('bench-patterns', 'bench-patterns.c', dependencies: plain_search_dep)

benchmark(
  'puzzles',
  executable('bench-puzzles', 'bench-puzzles.c', dependencies: queens_dep),
  kwargs: bench_options,
)

bench_queens = executable('bench-queens', 'bench-queens.c', 'samples.c', dependencies: app_dep)
benchmark('queens', headless, args: bench_queens, depends: compiled_schemas, kwargs: bench_options)

benchmark(
  'counting',
  python,
  args: [files('bench_counting.py'), queenstone_cli, executable('count-plainly', 'count-plainly.c')],
  kwargs: bench_options,
)
