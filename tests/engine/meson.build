test(
  'engine-network-cache',
  executable('test-network-cache', 'test-network-cache.c', dependencies: [engine_dep, sandbox_dep]),
  depends: random_network,
  kwargs: tap_options,
)

test(
  'engine-gtp-script',
  executable('test-gtp-script', 'test-gtp-script.c', dependencies: [engine_dep, formats_dep]),
  kwargs: tap_options,
)

test(
  'engine-gtp-command',
  executable('test-gtp-command', 'test-gtp-command.c', dependencies: engine_dep),
  kwargs: tap_options,
)
