queens_reference = static_library('reference', 'reference.c', dependencies: queens_dep)

foreach name : ['search', 'index', 'count', 'trace', 'solve', 'puzzles']
  test(
    'queens-' + name,
    executable('test-' + name, f'test-@name@.c', link_with: queens_reference, dependencies: queens_dep),
    kwargs: tap_options,
  )
endforeach
