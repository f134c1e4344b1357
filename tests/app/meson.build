# The first python3 on the PATH need not be the one that the distribution's modules belong to.
atspi_python = import('python').find_installation('python3', modules: ['pyatspi'], required: false)
if not atspi_python.found()
  atspi_python = import('python').find_installation(
    '/usr/bin/python3',
    modules: ['pyatspi'],
    required: test_tools,
    disabler: true,
  )
endif

gui_env = test_env
gui_env.set('QS_PROGRAM', queenstone.full_path())
# The driver makes warnings fatal for the program alone; AT-SPI has harmless ones of its own.
gui_env.set('G_DEBUG', '')

# The tests draw with cairo. Mesa would be slow to load, and on AMD processors it leaks a block that
# no suppression can name.
gui_env.set('GDK_DEBUG', 'gl-disable')
gui_env.set('GDK_DISABLE', 'gl')

quark_table = shared_library('quark-table', 'quark-table.c', override_options: ['b_sanitize=none'])
if get_option('b_sanitize').contains('address')
  gui_env.set('LD_PRELOAD', quark_table.full_path())
  gui_env.append('ASAN_OPTIONS', 'verify_asan_link_order=0', separator: ':')
endif

mock_pulse = shared_library(
  'pulse-simple',
  'mock-pulse.c',
  soversion: 0,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'mock-pulse.map',
)
if pulse_dep.found()
  gui_env.set('QS_MOCK_PULSE_DIR', meson.current_build_dir())
endif

test(
  'prose-buffer',
  executable('test-prose-buffer', 'test-prose-buffer.c', dependencies: widgets_dep),
  kwargs: tap_options,
)

subdir('probe')

# The longest first.
foreach name : ['queens', 'match', 'modals', 'go', 'puzzles', 'files', 'study', 'learn', 'life', 'library', 'watch', 'handouts', 'gallery', 'networks', 'access', 'editing', 'desktop']
  test(
    'gui-' + name,
    headless,
    args: [atspi_python.full_path(), files(f'test_@name@.py')],
    depends: [queenstone, queenstone_cli, compiled_schemas, random_network, random_human_network, mock_pulse, probe, quark_table, translations[0]],
    suite: ['gui', name],
    priority: 1,
    kwargs: tap_options + {'env': gui_env, 'timeout': 1800},
  )
endforeach

monkey = executable(
  'monkey',
  'monkey.c',
  'monkey-moves.c',
  link_args: [
    '-Wl,--wrap=qs_compat_choose_files_async',
    '-Wl,--wrap=qs_compat_choose_files_finish',
    '-Wl,--wrap=gtk_print_operation_run',
  ],
  dependencies: app_dep,
)
test('gui-monkey', headless, args: [monkey, '1', '250'], depends: [compiled_schemas, quark_table], env: gui_env, suite: 'gui', timeout: 1800)

run_target(
  'screenshots',
  command: [headless, atspi_python, files('screenshots.py'), meson.project_source_root() / 'docs' / 'images'],
  depends: [queenstone, compiled_schemas, probe],
  env: gui_env,
)
