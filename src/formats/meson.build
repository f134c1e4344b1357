formats_deps = [go_dep, m_dep]

formats_lib = static_library(
  'qs-formats',
  'qs-charset.c',
  'qs-charset-guess.c',
  'qs-collection.c',
  'qs-gib.c',
  'qs-import.c',
  'qs-manual.c',
  'qs-ngf.c',
  'qs-record.c',
  'qs-sgf-read.c',
  'qs-sgf-repair.c',
  'qs-sgf-scan.c',
  'qs-sgf-write.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
