foreach name : ['search', 'count']
  test(
    'queens-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: queens_dep),
    kwargs: tap_options,
  )
endforeach
