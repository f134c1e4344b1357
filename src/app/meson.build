subdir('export')
subdir('widgets')
subdir('networks')
subdir('watch')
subdir('go')
subdir('queens')

app_deps = [export_dep, go_page_dep, networks_ui_dep, queens_page_dep]

app_lib = static_library(
  'qs-app',
  'qs-application.c',
  'qs-engine-dialog.c',
  'qs-exporter.c',
  'qs-help-window.c',
  'qs-preferences.c',
  'qs-shortcuts-window.c',
  'qs-window.c',
  resources,
  dependencies: app_deps,
)

# Whole, because nothing refers to the resources by name.
app_dep = declare_dependency(link_whole: app_lib, include_directories: '.', dependencies: app_deps)

queenstone = executable('queenstone', 'main.c', dependencies: app_dep, install: true)
