test(
  'networks-store',
  executable('test-store', 'test-store.c', dependencies: [networks_dep, table_dep]),
  depends: [compiled_schemas, random_network],
  kwargs: tap_options + {'env': go_model_env},
)
