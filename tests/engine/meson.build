test(
  'engine-network-cache',
  executable('test-network-cache', 'test-network-cache.c', dependencies: [engine_dep, sandbox_dep]),
  depends: random_network,
  kwargs: tap_options,
)
