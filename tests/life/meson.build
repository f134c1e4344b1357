foreach name : ['prover', 'shapes', 'bank']
  test(
    'life-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: [life_dep, formats_dep, diagram_dep]),
    args: name == 'bank' ? files('../../data/problems.sgf') : [],
    kwargs: tap_options,
  )
endforeach
