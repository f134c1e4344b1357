watch_deps = [glib_dep]

watch_lib = static_library(
  'qs-watch',
  'qs-call-tree.c',
  'qs-listing.c',
  dependencies: watch_deps,
)

watch_dep = declare_dependency(
  link_with: watch_lib,
  include_directories: '.',
  dependencies: watch_deps,
)
