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

subdir('go')
subdir('queens')
