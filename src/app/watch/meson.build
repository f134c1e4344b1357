watch_ui_deps = [export_dep, playback_dep, widgets_dep]

watch_ui_lib = static_library(
  'qs-watch-ui',
  'qs-call-tree-view.c',
  'qs-code-view.c',
  'qs-quiz-panel.c',
  'qs-stack-view.c',
  'qs-watch-exporter.c',
  'qs-watch-view.c',
  dependencies: watch_ui_deps,
)

watch_ui_dep = declare_dependency(
  link_with: watch_ui_lib,
  include_directories: '.',
  dependencies: watch_ui_deps,
)
