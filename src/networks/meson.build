networks_deps = [base_dep, engine_dep, notifier_dep, soup_dep]

networks_lib = static_library(
  'qs-networks',
  'qs-download.c',
  'qs-network-item.c',
  'qs-network-store.c',
  'qs-network-trial.c',
  dependencies: networks_deps,
)

networks_dep = declare_dependency(
  link_with: networks_lib,
  include_directories: '.',
  dependencies: networks_deps,
)
