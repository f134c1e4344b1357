foreach name : ['sgf', 'charset', 'import']
  test(
    'formats-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: sample_dep),
    kwargs: tap_options,
  )
endforeach
