subdir('search')
subdir('count')
subdir('large')
subdir('puzzle')
subdir('import')

queens_dep = declare_dependency(
  dependencies: [queens_search_dep, queens_count_dep, queens_large_dep, queens_puzzle_dep, queens_import_dep],
)
