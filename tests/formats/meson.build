foreach name : ['sgf', 'charset', 'import', 'diagrams', 'manual']
  test(
    'formats-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: sample_dep),
    suite: 'formats',
    kwargs: tap_options,
  )
endforeach
