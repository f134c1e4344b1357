sandbox_dep = declare_dependency(
  link_with: static_library('sandbox', 'sandbox.c', dependencies: glib_dep),
  include_directories: '.',
)

glib_testing_dep = dependency(
  'glib-testing-0',
  required: test_tools,
  disabler: true,
  include_type: 'system',
)
signal_log_dep = declare_dependency(
  link_with: static_library('signal-log', 'signal-log.c', dependencies: glib_testing_dep),
  include_directories: '.',
  dependencies: glib_testing_dep,
)

subdir('go')
subdir('queens')
