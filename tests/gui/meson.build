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
    kwargs: tap_options + {'env': gui_env},
  )
endforeach

run_target(
  'screenshots',
  command: [headless, python, files('screenshots.py'), meson.project_source_root() / 'docs' / 'images'],
  depends: [queenstone, compiled_schemas],
  env: gui_env,
)
