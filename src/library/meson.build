library_deps = [formats_dep, life_dep, sqlite_dep]
library_includes = include_directories('.', 'pattern', 'review')

# At this level the compiler turns the sieve's loops into vector instructions.
sieve_lib = static_library(
  'qs-pattern-sieve',
  'pattern/qs-pattern-sieve.c',
  override_options: ['optimization=3'],
  include_directories: library_includes,
  dependencies: library_deps,
)

library_lib = static_library(
  'qs-library',
  'pattern/qs-pattern.c',
  'pattern/qs-pattern-block.c',
  'pattern/qs-pattern-index.c',
  'pattern/qs-pattern-matcher.c',
  'pattern/qs-pattern-result.c',
  'pattern/qs-pattern-search.c',
  'qs-library.c',
  'qs-library-duplicates.c',
  'qs-library-edit.c',
  'qs-library-export.c',
  'qs-library-game.c',
  'qs-library-import.c',
  'qs-library-query.c',
  'qs-library-words.c',
  'qs-record-merge.c',
  'qs-sql.c',
  'qs-timeline.c',
  'review/qs-library-report.c',
  'review/qs-library-review.c',
  'review/qs-mistake-kind.c',
  'review/qs-own-problems.c',
  link_with: sieve_lib,
  include_directories: library_includes,
  dependencies: library_deps,
)

library_dep = declare_dependency(
  link_with: library_lib,
  include_directories: library_includes,
  dependencies: library_deps,
)

# Apart, so that the command line need not load libsoup.
online_deps = [library_dep, json_dep, soup_dep]

online_lib = static_library(
  'qs-online',
  'online/qs-online-games.c',
  'online/qs-web.c',
  dependencies: online_deps,
)

online_dep = declare_dependency(
  link_with: online_lib,
  include_directories: 'online',
  dependencies: online_deps,
)
