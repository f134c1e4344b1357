test(
  'watch-capture',
  executable('test-capture', 'test-capture.c', dependencies: go_dep),
  kwargs: tap_options,
)

test(
  'watch-playback',
  executable(
    'test-playback',
    'test-playback.c',
    dependencies: [go_learn_dep, queens_model_dep, sandbox_dep],
  ),
  kwargs: tap_options,
)

print_run = executable('print-run', 'print-run.c', dependencies: [go_dep, queens_dep])
listings_env = test_env
listings_env.set('QS_PRINT_RUN', print_run.full_path())
test(
  'watch-listings',
  python,
  args: [files('test_listings.py')],
  depends: [print_run, queenstone_cli, translations[0]],
  kwargs: tap_options + {'env': listings_env},
)
