gui_env = test_env
gui_env.set('QS_PROGRAM', queenstone.full_path())
# The driver makes warnings fatal for the program alone; AT-SPI has harmless ones of its own.
gui_env.set('G_DEBUG', '')

foreach name : ['go', 'queens']
  test(
    'gui-' + name,
    headless,
    args: [python.full_path(), files(f'test_@name@.py')],
    depends: [queenstone, compiled_schemas, translations[0]],
    is_parallel: false,
    kwargs: tap_options + {'env': gui_env},
  )
endforeach
