plain_search_dep = declare_dependency(
  link_with: static_library('plain-search', 'plain-search.c', dependencies: library_dep),
  include_directories: '.',
  dependencies: library_dep,
)
