plain_search_dep = declare_dependency(
  link_with: static_library('plain-search', 'plain-search.c', dependencies: library_dep),
  include_directories: '.',
  dependencies: library_dep,
)

sample_library_dep = declare_dependency(
  link_with: static_library('sample-library', 'sample-library.c', dependencies: library_dep),
  dependencies: [library_dep, sandbox_dep],
)

# Those that begin with "model" also run under ThreadSanitizer.
library_tests = {
  'library-store': ['test-store.c', []],
  'library-mistakes': ['test-mistakes.c', [diagram_dep]],
  'model-library-patterns': ['test-patterns.c', [plain_search_dep]],
  'model-go-library': ['test-go-library.c', [table_dep, go_learn_dep]],
}
foreach name, parts : library_tests
  test(
    name,
    executable('test-' + name, parts[0], dependencies: [sample_library_dep] + parts[1]),
    depends: [compiled_schemas, random_network],
    kwargs: tap_options + {'env': go_model_env},
  )
endforeach

test(
  'library-online',
  executable('test-online', 'test-online.c', dependencies: [sample_library_dep, table_dep]),
  depends: compiled_schemas,
  kwargs: tap_options + {'env': networks_env},
)
