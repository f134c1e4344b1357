foreach name : ['go-game', 'queens-model']
  test(
    'model-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: [model_dep, diagram_dep]),
    kwargs: tap_options,
  )
endforeach

glib_testing_dep = dependency(
  'glib-testing-0',
  required: test_tools,
  disabler: true,
  include_type: 'system',
)
test(
  'model-signals',
  executable('test-signals', 'test-signals.c', dependencies: [model_dep, glib_testing_dep]),
  kwargs: tap_options,
)
