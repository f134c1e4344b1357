# Only the slow way of following the stack gets through GLib to the names in leaks.supp.
networks_env = go_model_env
networks_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0', separator: ':')

test(
  'networks-store',
  executable('test-store', 'test-store.c', dependencies: [networks_dep, table_dep]),
  depends: [compiled_schemas, random_network],
  kwargs: tap_options + {'env': networks_env},
)
