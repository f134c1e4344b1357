export_deps = [formats_dep, render_dep]

export_dep = declare_dependency(
  link_with: static_library('qs-export', 'qs-export-job.c', dependencies: export_deps),
  include_directories: '.',
  dependencies: export_deps,
)
