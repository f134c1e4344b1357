formats_deps = [base_dep, go_dep, archive_dep, m_dep]

formats_lib = static_library(
  'qs-formats',
  'qs-archive.c',
  'qs-bundle.c',
  'qs-charset.c',
  'qs-charset-guess.c',
  'qs-collection.c',
  'qs-gib.c',
  'qs-import.c',
  'qs-loader.c',
  'qs-manual.c',
  'qs-ngf.c',
  'qs-plain-board.c',
  'qs-record.c',
  'qs-record-walk.c',
  'qs-senseis.c',
  'qs-sgf-handicap.c',
  'qs-sgf-info.c',
  'qs-sgf-read.c',
  'qs-sgf-repair.c',
  'qs-sgf-scan.c',
  'qs-sgf-write.c',
  'qs-text-board.c',
  'qs-ugf.c',
  'qs-warnings.c',
  dependencies: formats_deps,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
