diagram_dep = declare_dependency(
  link_with: static_library('diagram', 'diagram.c', dependencies: go_dep),
  include_directories: '.',
  dependencies: go_dep,
)

sample_dep = declare_dependency(
  link_with: static_library('sample', 'sample.c', dependencies: formats_dep),
  include_directories: '.',
  dependencies: formats_dep,
)

foreach name : ['board', 'clock', 'position', 'handicap', 'record', 'result', 'score', 'reading', 'handout', 'life']
  test(
    'go-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: [diagram_dep, sample_dep]),
    kwargs: tap_options,
  )
endforeach

test(
  'go-legal-positions',
  executable('test-legal-positions', 'test-legal-positions.c', dependencies: go_dep),
  # The 43 million boards of 4×4 take minutes under a sanitizer.
  args: get_option('b_sanitize') == 'none' ? ['-m', 'thorough'] : [],
  kwargs: tap_options,
)

gnugo = find_program('gnugo', dirs: ['/usr/games'], required: false)
if gnugo.found()
  test(
    'go-gnugo',
    executable('test-gnugo', 'test-gnugo.c', dependencies: [diagram_dep, gio_dep]),
    args: gnugo.full_path(),
    kwargs: tap_options,
  )
elif test_tools.enabled()
  error('The comparison with GNU Go needs the program gnugo')
endif
