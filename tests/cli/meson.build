cli_env = test_env
cli_env.set('QS_CLI', queenstone_cli.full_path())

foreach name : ['queens', 'records', 'score', 'gtp']
  test(
    'cli-' + name,
    python,
    args: files(f'test_@name@.py'),
    depends: [queenstone_cli, random_network, translations[0]],
    kwargs: tap_options + {'env': cli_env},
  )
endforeach

test('setup', python, args: files('test_setup.py'), kwargs: tap_options)
