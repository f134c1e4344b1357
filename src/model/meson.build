file_deps = [gio_dep, formats_dep]

file_lib = static_library(
  'qs-file',
  'qs-file.c',
  dependencies: file_deps,
)

file_dep = declare_dependency(
  link_with: file_lib,
  include_directories: '.',
  dependencies: file_deps,
)

notifier_dep = declare_dependency(
  link_with: static_library('qs-notifier', 'qs-notifier.c', dependencies: gio_dep),
  include_directories: '.',
  dependencies: gio_dep,
)

subdir('go')
subdir('queens')
