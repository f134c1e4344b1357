queens_model_env = test_env
queens_model_env.set('G_TEST_SRCDIR', meson.current_source_dir())

foreach name : ['queens-model', 'queens-game', 'queens-days', 'queens-signals']
  test(
    'model-' + name,
    executable(
      'test-' + name,
      f'test-@name@.c',
      dependencies: [queens_model_dep, sandbox_dep, signal_log_dep],
    ),
    kwargs: tap_options + {'env': queens_model_env},
  )
endforeach
