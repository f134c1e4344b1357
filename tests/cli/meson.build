cli_env = test_env
cli_env.set('QS_CLI', queenstone_cli.full_path())

test(
  'cli',
  python,
  args: files('test_cli.py'),
  depends: [queenstone_cli, translations[0]],
  kwargs: tap_options + {'env': cli_env},
)

test('setup', python, args: files('test_setup.py'), kwargs: tap_options)
