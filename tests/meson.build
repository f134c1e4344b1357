test_tools = get_option('test_tools')

test_env = environment({
  # A proxy would stand between the tests and their own servers.
  'GIO_USE_PROXY_RESOLVER': 'dummy',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'XDG_STATE_HOME': meson.current_build_dir() / 'state',
})
subdir('tsan')
tap_options = {'protocol': 'tap', 'env': test_env, 'timeout': 300}

python = find_program('python3')

headless = find_program('headless')
foreach tool : ['Xvfb', 'dbus-run-session', 'xdotool']
  if not find_program(tool, required: test_tools).found()
    headless = disabler()
  endif
endforeach

subdir('go')
subdir('formats')
subdir('bot')
test_env.set('QS_RANDOM_NETWORK', random_network.full_path())
test_env.set('QS_RANDOM_HUMAN_NETWORK', random_human_network.full_path())
test_env.set('QS_WRITE_NETWORK', write_network.full_path())
test_env.set('QS_BUILT_IN_NETWORK', meson.project_source_root() / 'data' / 'network.bin.gz')
test_env.set('QS_CLI', queenstone_cli.full_path())
test_env.set('QS_SCRIPTED_ENGINE', meson.current_source_dir() / 'scripted_engine.py')
test_env.set('QS_SCRIPTED_ANALYSER', meson.current_source_dir() / 'scripted_analyser.py')
subdir('life')
subdir('queens')
subdir('model')
subdir('watch')
subdir('base')
subdir('engine')
subdir('networks')
subdir('library')
subdir('render')
subdir('cli')
subdir('data')
subdir('app')
subdir('releases')
subdir('bench')
subdir('fuzz')
