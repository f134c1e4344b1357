model_env = test_env
model_env.set('G_TEST_SRCDIR', meson.current_source_dir())

sandbox = static_library('sandbox', 'sandbox.c', dependencies: glib_dep)

foreach name : ['go-game', 'go-editing', 'go-document', 'queens-model', 'queens-game']
  test(
    'model-' + name,
    executable('test-' + name, f'test-@name@.c', link_with: sandbox, dependencies: [model_dep, diagram_dep, sample_dep]),
    kwargs: tap_options + {'env': model_env},
  )
endforeach

test(
  'model-recorded-results',
  executable('test-recorded-results', 'test-recorded-results.c', dependencies: [model_dep, json_dep]),
  kwargs: tap_options,
)

model_env.set('QS_SCHEMA_DIR', meson.project_build_root() / 'data')
foreach name : ['go-match', 'go-engines', 'go-review', 'go-learning']
  test(
    'model-' + name,
    executable('test-' + name, f'test-@name@.c', 'table.c', link_with: sandbox, dependencies: model_dep),
    depends: [compiled_schemas, queenstone_cli, random_network],
    kwargs: tap_options + {'env': model_env},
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
