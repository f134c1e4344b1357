go_model_env = test_env
go_model_env.set('G_TEST_SRCDIR', meson.current_source_dir())
go_model_env.set('QS_SCHEMA_DIR', meson.project_build_root() / 'data')

table_dep = declare_dependency(
  link_with: static_library('table', 'table.c', dependencies: [go_model_dep, sandbox_dep]),
  include_directories: '.',
  dependencies: [go_model_dep, sandbox_dep],
)

go_model_tests = {
  'go-game': 'test-go-game.c',
  'go-editing': 'test-go-editing.c',
  'go-transforms': 'test-go-transforms.c',
  'go-document': 'test-go-document.c',
  'go-session': 'test-go-session.c',
  'go-match': 'play/test-go-match.c',
  'go-capture': 'play/test-go-capture.c',
  'go-endings': 'play/test-go-endings.c',
  'go-cycles': 'play/test-go-cycles.c',
  'go-engines': 'play/test-go-engines.c',
  'recorded-results': 'play/test-recorded-results.c',
  'go-review': 'study/test-go-review.c',
  'go-networks': 'study/test-go-networks.c',
  'go-analysers': 'study/test-go-analysers.c',
  'go-lessons': 'learn/test-go-lessons.c',
  'go-practice': 'learn/test-go-practice.c',
  'go-learning': 'learn/test-go-learning.c',
}
foreach name, source : go_model_tests
  test(
    'model-' + name,
    executable(
      'test-' + name,
      source,
      dependencies: [table_dep, go_learn_dep, diagram_dep, sample_dep, json_dep],
    ),
    depends: [compiled_schemas, queenstone_cli, random_network, random_human_network],
    kwargs: tap_options + {'env': go_model_env},
  )
endforeach

test(
  'model-go-signals',
  executable('test-go-signals', 'test-go-signals.c', dependencies: [go_model_dep, signal_log_dep]),
  kwargs: tap_options,
)
