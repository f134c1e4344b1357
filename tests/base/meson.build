files_dep = declare_dependency(
  link_with: static_library('files', 'files.c', dependencies: glib_dep),
  dependencies: [base_dep, sandbox_dep],
)

foreach name : ['file', 'sandbox', 'task', 'temporary', 'writer']
  test(
    'base-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: files_dep),
    kwargs: tap_options,
  )
endforeach

test(
  'base-sandboxed-cli',
  python,
  args: files('test_sandboxed_cli.py'),
  depends: queenstone_cli,
  kwargs: tap_options,
)
