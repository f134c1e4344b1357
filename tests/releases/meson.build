releases_env = gui_env
releases_env.set('QS_SOURCE', meson.project_source_root())
releases_env.set('QS_SCHEMA_DIR', meson.project_build_root() / 'data')
releases_env.append('PYTHONPATH', meson.project_source_root() / 'tests' / 'app')

test(
  'releases-command-line',
  python,
  args: files('test_command_line.py'),
  depends: queenstone_cli,
  suite: 'releases',
  kwargs: tap_options,
)

test(
  'releases-settings',
  atspi_python,
  args: files('test_settings.py'),
  depends: [compiled_schemas, quark_table],
  suite: 'releases',
  kwargs: tap_options + {'env': releases_env},
)

test(
  'gui-releases',
  headless,
  args: [atspi_python.full_path(), files('test_window.py')],
  depends: [queenstone, compiled_schemas, probe, quark_table],
  suite: ['gui', 'releases'],
  kwargs: tap_options + {'env': releases_env, 'timeout': 1800},
)
