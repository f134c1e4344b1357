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

subdir('go')
subdir('queens')

test(
  'model-signals',
  executable(
    'test-signals',
    'test-signals.c',
    dependencies: [go_model_dep, queens_model_dep, glib_testing_dep],
  ),
  kwargs: tap_options,
)
