bench_options = {'verbose': true, 'timeout': 300}

benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', 'samples.c', dependencies: render_dep),
  kwargs: bench_options,
)

bench_window = executable('bench-window', 'bench-window.c', 'samples.c', dependencies: app_dep)
benchmark('window', headless, args: bench_window, depends: compiled_schemas, kwargs: bench_options)
