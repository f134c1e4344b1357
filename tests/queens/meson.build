queens_reference_dep = declare_dependency(
  link_with: static_library('reference', 'reference.c', dependencies: queens_dep),
  include_directories: '.',
  dependencies: queens_dep,
)

queens_tests = {
  'search': 'search/test-search.c',
  'index': 'search/test-index.c',
  'trace': 'search/test-trace.c',
  'count': 'count/test-count.c',
  'solve': 'large/test-solve.c',
  'puzzles': 'puzzle/test-puzzles.c',
  'boards': 'puzzle/test-boards.c',
  'text': 'import/test-text.c',
}
foreach name, source : queens_tests
  test(
    'queens-' + name,
    executable('test-' + name, source, dependencies: queens_reference_dep),
    kwargs: tap_options,
  )
endforeach

test(
  'queens-screenshot',
  executable(
    'test-screenshot',
    'import/test-screenshot.c',
    dependencies: [render_dep, dependency('gdk-pixbuf-2.0')],
  ),
  kwargs: tap_options,
)
