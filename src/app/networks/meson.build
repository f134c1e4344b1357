networks_ui_deps = [networks_dep, widgets_dep]

networks_ui_lib = static_library(
  'qs-networks-ui',
  'qs-network-group.c',
  'qs-network-notices.c',
  'qs-network-row.c',
  dependencies: networks_ui_deps,
)

networks_ui_dep = declare_dependency(
  link_with: networks_ui_lib,
  include_directories: '.',
  dependencies: networks_ui_deps,
)
