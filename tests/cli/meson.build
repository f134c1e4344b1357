foreach name : ['queens', 'records', 'archives', 'score', 'life', 'library', 'gtp', 'networks', 'manuals']
  test(
    'cli-' + name,
    python,
    args: files(f'test_@name@.py'),
    depends: [queenstone_cli, random_network, random_human_network, translations[0]],
    kwargs: tap_options,
  )
endforeach

test('setup', python, args: files('test_setup.py'), kwargs: tap_options)

test(
  'cli-gtp-child',
  executable('test-gtp-child', 'test-gtp-child.c', dependencies: engine_dep),
  depends: queenstone_cli,
  kwargs: tap_options,
)
